//! The sounds and visual effects that a skin starts after a tick. No game rule can see any of them.

mod particles;
pub(super) mod pauses;
mod popups;
mod prompt;
mod sound_queue;

use std::{collections::VecDeque, f32::consts::TAU};

use bevy::prelude::*;

pub(crate) use self::pauses::{EffectPause, PauseKind};
use self::{
    particles::{FlyingIcon, Particle},
    popups::{Popup, PopupStyle},
    sound_queue::SoundQueue,
};
use super::{
    assets::{Icon, Sound, SpriteId},
    rendering::canvas::{Canvas, Layer, clamp_inside},
    theme::{GOLD, NAVY, Theme, WARNING},
};
use crate::grid::sim::random::GameRng;

/// How far above the player the countdown is drawn, in tiles.
pub(super) const COUNTDOWN_OFFSET: f32 = 2.0;
const COUNTDOWN_FROM: f32 = 3.0;
const ROUND_COUNTDOWN_SECONDS: f32 = 1.8;
const SHAKE_SECONDS: f32 = 0.18;
/// The length of slow motion, measured on the slowed clock.
const SLOW_MOTION_SECONDS: f32 = 0.25;
/// The shortest time between two slow motions, so that a long chase is not slow throughout.
const SLOW_MOTION_COOLDOWN_SECONDS: f32 = 0.9;
/// The animation clock wraps round at this time.
const CLOCK_WRAP_SECONDS: f32 = 600.0;

/// The effects of one staged game that are playing or waiting to play.
pub(crate) struct Feedback {
    pub sounds: SoundQueue,
    /// Whether the game will stand still until a player presses a direction. Such a game needs no
    /// countdown, and a key from before the wait must not start it.
    pub is_waiting_for_player: bool,
    /// What the player must do to start the game, while the shell holds its ticks back.
    pub prompt: Option<&'static str>,
    /// The animation clock. Each effect records its start time on this clock.
    pub(super) seconds: f32,
    pub(crate) seconds_since_tick: f32,
    /// The first pause is running, and the others wait for their turn.
    pauses: VecDeque<EffectPause>,
    popups: Vec<Popup>,
    particles: Vec<Particle>,
    flying_icons: Vec<FlyingIcon>,
    /// How far the screen shakes at the start of a shake, in tiles.
    shake_tiles: f32,
    seconds_since_shake: f32,
    seconds_since_slow_motion: f32,
    /// Particles have their own generator, so that they never use up the game's random numbers.
    rng: GameRng,
}

impl Default for Feedback {
    fn default() -> Self {
        Self {
            sounds: default(),
            is_waiting_for_player: false,
            prompt: None,
            seconds: 0.0,
            seconds_since_tick: 0.0,
            pauses: VecDeque::new(),
            popups: Vec::new(),
            particles: Vec::new(),
            flying_icons: Vec::new(),
            shake_tiles: 0.0,
            seconds_since_shake: 0.0,
            seconds_since_slow_motion: SLOW_MOTION_COOLDOWN_SECONDS,
            rng: GameRng::new(0),
        }
    }
}

// Pauses
impl Feedback {
    /// Delays the next tick by `seconds`, after any pauses that are already queued.
    pub(crate) fn pause_for(&mut self, kind: PauseKind, seconds: f32) {
        self.pauses.push_back(EffectPause::new(kind, seconds));
    }

    /// Counts down to the start of a round, with a jingle in place of the music.
    pub(crate) fn start_round_countdown(&mut self) {
        self.start_round_countdown_of(ROUND_COUNTDOWN_SECONDS);
    }

    /// Like [`Self::start_round_countdown`], but takes this many seconds.
    pub(crate) fn start_round_countdown_of(&mut self, seconds: f32) {
        self.sounds.push(Sound::Start);
        let mut countdown = EffectPause::new(PauseKind::Countdown, seconds);
        countdown.stops_music = true;
        self.pauses.push_back(countdown);
    }

    pub(crate) fn current_pause(&self) -> Option<EffectPause> {
        self.pauses.front().copied()
    }

    /// Returns the time until the last queued pause ends.
    pub(crate) fn pause_seconds_left(&self) -> f32 {
        self.pauses.iter().map(|pause| pause.seconds_left()).sum()
    }

    /// Ends every pause, and cancels the delayed sounds and particles that have not started yet.
    pub(crate) fn skip_all_pauses(&mut self) {
        self.pauses.clear();
        self.sounds.cancel_delayed();
        self.particles
            .retain(|particle| particle.start_time <= self.seconds);
    }

    /// Ends every pause, but only if the current pause is of this kind.
    pub(crate) fn skip_pause(&mut self, kind: PauseKind) {
        if self.current_pause().is_some_and(|pause| pause.kind == kind) {
            self.skip_all_pauses();
        }
    }

    /// Returns whether the current pause is a cutscene, which the player may skip.
    pub(crate) fn is_in_cutscene(&self) -> bool {
        self.current_pause()
            .is_some_and(|pause| pause.kind.is_cutscene())
    }

    /// Ends every pause, but only if the current pause is a cutscene.
    pub(crate) fn skip_cutscene(&mut self) {
        if self.is_in_cutscene() {
            self.skip_all_pauses();
        }
    }
}

// Starting effects
impl Feedback {
    /// Calls `start_effects`, and delays the sounds and particles that it starts.
    pub(crate) fn delay_effects(&mut self, delay: f32, start_effects: impl FnOnce(&mut Self)) {
        let first_new_sound = self.sounds.len();
        let first_new_particle = self.particles.len();
        let start_time = self.seconds + delay;
        start_effects(self);
        self.sounds.delay_from(first_new_sound, start_time);
        for particle in &mut self.particles[first_new_particle..] {
            particle.start_time = start_time;
        }
    }

    /// Shows text, such as points, that floats up from a position and fades.
    pub(crate) fn show_popup(&mut self, text: impl Into<String>, position: Vec2) {
        self.add_popup(text.into(), PopupStyle::Rising, position);
    }

    /// Shows a number, such as damage, that stays on its tile and fades.
    pub(crate) fn show_tile_number(
        &mut self,
        text: impl Into<String>,
        position: Vec2,
        colour: Color,
    ) {
        self.add_popup(text.into(), PopupStyle::TileNumber(colour), position);
    }

    /// Removes the numbers on tiles, so that they do not hide a creature that moves there.
    pub(crate) fn clear_tile_numbers(&mut self) {
        self.popups
            .retain(|popup| !matches!(popup.style, PopupStyle::TileNumber(_)));
    }

    /// Shows one or two short lines on a dark disc, in place of any earlier headline.
    pub(crate) fn show_headline(&mut self, text: impl Into<String>, position: Vec2) {
        self.popups
            .retain(|popup| popup.style != PopupStyle::Headline);
        self.add_popup(text.into(), PopupStyle::Headline, position);
    }

    fn add_popup(&mut self, text: String, style: PopupStyle, position: Vec2) {
        self.popups.push(Popup {
            text,
            style,
            position,
            start_time: self.seconds,
        });
    }

    /// Sends `count` particles out from `origin` in random directions, up to `radius` tiles away.
    pub(crate) fn spawn_particles(
        &mut self,
        sprite: SpriteId,
        tint: Color,
        origin: Vec2,
        count: usize,
        radius: f32,
    ) {
        for _ in 0..count {
            let direction = Vec2::from_angle(self.random_fraction() * TAU);
            let share_of_radius = 0.5 + self.random_fraction() / 2.0;
            self.particles.push(Particle {
                sprite,
                origin,
                travel: direction * radius * share_of_radius,
                tint,
                start_time: self.seconds,
            });
        }
    }

    fn random_fraction(&mut self) -> f32 {
        self.rng.next_below(1000) as f32 / 1000.0
    }

    /// Shows an icon that spins and shrinks as it flies between two positions.
    pub(crate) fn throw_icon(&mut self, icon: Icon, from: Vec2, to: Vec2) {
        self.flying_icons.push(FlyingIcon {
            icon,
            from,
            to,
            start_time: self.seconds,
        });
    }

    /// Starts a screen shake that moves the board by up to this many tiles.
    pub(crate) fn shake_screen(&mut self, tiles: f32) {
        self.shake_tiles = tiles;
        self.seconds_since_shake = 0.0;
    }

    /// Slows the clock briefly, unless the last slow motion was too recent.
    pub(crate) fn start_slow_motion(&mut self) {
        if self.seconds_since_slow_motion >= SLOW_MOTION_COOLDOWN_SECONDS {
            self.seconds_since_slow_motion = 0.0;
            self.sounds.push(Sound::CloseCall);
        }
    }

    /// Drops the sounds that are ready to play. Delayed sounds stay queued.
    pub(crate) fn clear_sounds(&mut self) {
        self.sounds.clear_ready();
    }
}

// Updating and drawing
impl Feedback {
    /// Returns how far the screen shake moves the board in this frame, in tiles.
    pub(crate) fn shake_offset(&self, theme: Theme) -> Vec2 {
        let strength = (1.0 - self.seconds_since_shake / SHAKE_SECONDS).max(0.0);
        // Two unrelated frequencies make the movement look random.
        let wobble = Vec2::new((self.seconds * 83.0).sin(), (self.seconds * 61.0).cos());
        wobble * self.shake_tiles * (strength * theme.motion_factor())
    }

    /// Returns how fast the clock should run, where 1 is normal speed.
    pub(crate) fn time_scale(&self, theme: Theme) -> f32 {
        if !self.is_in_slow_motion() {
            1.0
        } else if theme.reduced_motion {
            0.6
        } else {
            0.35
        }
    }

    fn is_in_slow_motion(&self) -> bool {
        self.seconds_since_slow_motion < SLOW_MOTION_SECONDS
    }

    /// Returns whether any effect is running or waiting, so that more frames are needed.
    pub(crate) fn is_animating(&self) -> bool {
        !self.popups.is_empty()
            || !self.particles.is_empty()
            || !self.flying_icons.is_empty()
            || !self.pauses.is_empty()
            || self.sounds.has_delayed()
    }

    /// Advances every effect by one frame, and removes those that have finished.
    pub(crate) fn advance(&mut self, delta_seconds: f32) {
        // A float that grows all day becomes too coarse for animation. The clock can wrap round
        // only while no effect has a start time on it.
        if !self.is_animating() {
            self.seconds %= CLOCK_WRAP_SECONDS;
        }
        self.seconds += delta_seconds;
        self.seconds_since_tick += delta_seconds;
        self.seconds_since_shake += delta_seconds;
        self.seconds_since_slow_motion += delta_seconds;

        let now = self.seconds;
        self.sounds.release_due(now);
        self.popups.retain(|popup| !popup.is_finished(now));
        self.particles.retain(|particle| !particle.is_finished(now));
        self.flying_icons.retain(|icon| !icon.is_finished(now));

        if let Some(pause) = self.pauses.front_mut() {
            pause.elapsed += delta_seconds;
        }
        self.pauses.pop_front_if(|pause| pause.is_finished());
    }

    /// Draws every visual effect. `player` is the player's position, in tiles.
    pub(super) fn draw(&self, canvas: &mut Canvas, player: Vec2) {
        for popup in &self.popups {
            popup.draw(canvas, self.seconds);
        }
        for particle in &self.particles {
            particle.draw(canvas, self.seconds);
        }
        for icon in &self.flying_icons {
            icon.draw(canvas, self.seconds);
        }
        if let Some(text) = self.prompt {
            prompt::draw_prompt(canvas, text, player);
        }
        if self.is_in_slow_motion() {
            self.draw_slow_motion_reticle(canvas, player);
        }
        if let Some(pause) = self.current_pause()
            && pause.kind == PauseKind::Countdown
        {
            draw_countdown(canvas, player, pause.progress());
        }
    }

    /// Draws a reticle that closes in on the player.
    fn draw_slow_motion_reticle(&self, canvas: &mut Canvas, player: Vec2) {
        let progress = self.seconds_since_slow_motion / SLOW_MOTION_SECONDS;
        let scale = 1.0 - 0.5 * canvas.theme.motion_factor() * progress;
        canvas
            .draw_sprite(Layer::Effects, SpriteId::RETICLE, player)
            .size(3.4)
            .scale(scale)
            .tint(WARNING);
    }
}

/// Draws "3", "2" or "1" next to the player, so that the eye is in the right place when play
/// starts.
fn draw_countdown(canvas: &mut Canvas, player: Vec2, progress: f32) {
    let number = (COUNTDOWN_FROM * (1.0 - progress)).ceil();
    let visible = canvas.visible_area;
    let has_room_above = player.y + 3.0 < visible.max.y;
    let offset = if has_room_above {
        COUNTDOWN_OFFSET
    } else {
        -COUNTDOWN_OFFSET
    };
    // Keep the whole disc on screen when the player starts near an edge.
    let position = clamp_inside(player + Vec2::Y * offset, Vec2::new(6.0, 2.0), visible);

    canvas
        .draw_sprite(Layer::Effects, SpriteId::DISC, position)
        .size(1.9)
        .tint(NAVY.with_alpha(0.9));
    canvas
        .draw_sprite(Layer::Effects, SpriteId::RING, position)
        .size(1.9)
        .tint(GOLD);
    canvas.draw_text(number.to_string(), position, 1.1, GOLD);
}
