//! What answers a tick: sounds, pauses for effect, floating points and particles. No rule sees any of it.

use std::{collections::VecDeque, f32::consts::TAU};

use bevy::prelude::*;

use super::{
    assets::Sound,
    audio::sound_effects::PitchedSound,
    rendering::canvas::{Canvas, Icon, Layer, SpriteId},
    theme::{GOLD, NAVY, Theme, WARNING},
};
use crate::grid::sim::random::GameRng;

const POPUP_SECONDS: f32 = 1.1;
const PARTICLE_SECONDS: f32 = 0.6;
const OPENING_SECONDS: f32 = 1.8;
const READY_COUNT: f32 = 3.0;
/// How far from the hero the count stands, in tiles.
pub(super) const COUNTDOWN_OFFSET: f32 = 2.0;
const HEADLINE_WIDTH: f32 = 5.8;
const FLIGHT_SECONDS: f32 = 0.55;
const SHAKE_SECONDS: f32 = 0.18;
/// In the game's own time, which is the one that slows.
const SLOW_SECONDS: f32 = 0.25;
/// From one slowing to the next, so that a long scrape is not all in slow motion.
const SLOW_GAP_SECONDS: f32 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PauseKind {
    /// A count down before play.
    Countdown,
    /// A hit-stop.
    HitStop,
    /// What happened in a turn, played out in order.
    TurnAnimation,
    Death(Vec2),
    Victory,
    /// The figures of a round that has been cleared.
    RoundSummary,
    /// A short scene between two rounds.
    Interlude,
}

/// A pause for effect, which holds the next tick back.
#[derive(Clone, Copy)]
pub(crate) struct EffectPause {
    pub kind: PauseKind,
    seconds: f32,
    pub elapsed: f32,
    /// Whether it has a jingle or a silence of its own, which the music must leave room for.
    pub stops_music: bool,
}

impl EffectPause {
    /// From 0 to 1.
    pub(crate) fn progress(self) -> f32 {
        (self.elapsed / self.seconds).min(0.9999)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum PopupStyle {
    Rising,
    Headline,
    /// It stays on its cell, in this colour.
    Figure(Color),
}

struct Popup {
    text: String,
    style: PopupStyle,
    at: Vec2,
    born: f32,
}

struct Particle {
    picture: SpriteId,
    at: Vec2,
    reach: Vec2,
    tint: Color,
    born: f32,
}

/// A picture that tumbles from one place to another.
struct FlyingIcon {
    icon: Icon,
    from: Vec2,
    to: Vec2,
    born: f32,
}

pub(crate) struct Feedback {
    pub sounds: Vec<Sound>,
    pub pitched: Vec<PitchedSound>,
    pub(super) seconds: f32,
    /// Seconds since the last tick.
    pub(crate) seconds_since_tick: f32,
    /// Each with the time when it is due.
    later_sounds: Vec<(f32, Sound)>,
    beats: VecDeque<EffectPause>,
    popups: Vec<Popup>,
    particles: Vec<Particle>,
    flights: Vec<FlyingIcon>,
    /// How far the board shakes at first, in tiles, and the seconds since.
    shake: (f32, f32),
    since_slowing: f32,
    dice: GameRng,
}

impl Default for Feedback {
    fn default() -> Self {
        let (sounds, pitched, later_sounds, beats, popups, particles, flights, shake) = default();
        let (seconds, idle, since_slowing, dice) = (0.0, 0.0, SLOW_GAP_SECONDS, GameRng::new(0));
        Self {
            sounds,
            pitched,
            seconds,
            seconds_since_tick: idle,
            later_sounds,
            beats,
            popups,
            particles,
            flights,
            shake,
            since_slowing,
            dice,
        }
    }
}

impl Feedback {
    pub(crate) fn pause_for(&mut self, cue: PauseKind, seconds: f32) {
        let stops_music = !matches!(
            cue,
            PauseKind::Countdown | PauseKind::HitStop | PauseKind::TurnAnimation
        );
        self.beats.push_back(EffectPause {
            kind: cue,
            seconds,
            elapsed: 0.0,
            stops_music,
        });
    }

    /// Counts down to the start of a round, with a jingle.
    pub(crate) fn start_round_countdown(&mut self) {
        self.sounds.push(Sound::Start);
        self.beats.push_back(EffectPause {
            kind: PauseKind::Countdown,
            seconds: OPENING_SECONDS,
            elapsed: 0.0,
            stops_music: true,
        });
    }

    pub(crate) fn current_pause(&self) -> Option<EffectPause> {
        self.beats.front().copied()
    }

    /// How long it is until the last of the beats ends.
    pub(crate) fn pause_seconds_left(&self) -> f32 {
        self.beats
            .iter()
            .map(|beat| beat.seconds - beat.elapsed)
            .sum()
    }

    /// Also drops the effects that were still to come in them.
    pub(crate) fn skip_all_pauses(&mut self) {
        self.beats.clear();
        self.later_sounds.clear();
        self.particles
            .retain(|particle| particle.born <= self.seconds);
    }

    /// Skips the beats if the present one has this cue.
    pub(crate) fn skip_pause(&mut self, cue: PauseKind) {
        if self.current_pause().is_some_and(|beat| beat.kind == cue) {
            self.skip_all_pauses();
        }
    }

    /// Whether what is holding play back is a show that the player may skip.
    pub(crate) fn is_in_cutscene(&self) -> bool {
        self.current_pause()
            .is_some_and(|beat| matches!(beat.kind, PauseKind::RoundSummary | PauseKind::Interlude))
    }

    /// Ends such a show, with the sounds that were still to come in it.
    pub(crate) fn skip_cutscene(&mut self) {
        if self.is_in_cutscene() {
            self.skip_all_pauses();
        }
    }

    /// Puts off the sounds and particles that `effects` makes.
    pub(crate) fn delay_effects(&mut self, delay: f32, effects: impl FnOnce(&mut Self)) {
        let (sounds, particles, due) = (
            self.sounds.len(),
            self.particles.len(),
            self.seconds + delay,
        );
        effects(self);
        self.later_sounds
            .extend(self.sounds.drain(sounds..).map(|sound| (due, sound)));
        self.particles[particles..]
            .iter_mut()
            .for_each(|particle| particle.born = due);
    }

    pub(crate) fn show_popup(&mut self, text: impl Into<String>, at: Vec2) {
        self.popups.push(Popup {
            text: text.into(),
            style: PopupStyle::Rising,
            at,
            born: self.seconds,
        });
    }

    pub(crate) fn show_tile_number(&mut self, text: impl Into<String>, at: Vec2, colour: Color) {
        self.popups.push(Popup {
            text: text.into(),
            style: PopupStyle::Figure(colour),
            at,
            born: self.seconds,
        });
    }

    /// Takes the figures away, before anyone can walk under one.
    pub(crate) fn clear_tile_numbers(&mut self) {
        self.popups
            .retain(|popup| !matches!(popup.style, PopupStyle::Figure(_)));
    }

    /// A popup of one or two short lines on a dark disc, in place of any other words there.
    pub(crate) fn show_headline(&mut self, text: impl Into<String>, at: Vec2) {
        self.popups
            .retain(|popup| popup.style != PopupStyle::Headline);
        self.popups.push(Popup {
            text: text.into(),
            style: PopupStyle::Headline,
            at,
            born: self.seconds,
        });
    }

    pub(crate) fn spawn_particles(
        &mut self,
        picture: SpriteId,
        tint: Color,
        at: Vec2,
        count: usize,
        radius: f32,
    ) {
        for _ in 0..count {
            let mut fraction = || self.dice.next_below(1000) as f32 / 1000.0;
            let reach = Vec2::from_angle(fraction() * TAU) * radius * (0.5 + fraction() / 2.0);
            self.particles.push(Particle {
                picture,
                at,
                reach,
                tint,
                born: self.seconds,
            });
        }
    }

    pub(crate) fn throw_icon(&mut self, icon: Icon, from: Vec2, to: Vec2) {
        self.flights.push(FlyingIcon {
            icon,
            from,
            to,
            born: self.seconds,
        });
    }

    pub(crate) fn shake_screen(&mut self, tiles: f32) {
        self.shake = (tiles, 0.0);
    }

    /// How far the board is shaken from its place, in tiles.
    pub(crate) fn shake_offset(&self, theme: Theme) -> Vec2 {
        let (tiles, age) = self.shake;
        let left = if theme.reduced_motion {
            0.0
        } else {
            (1.0 - age / SHAKE_SECONDS).max(0.0)
        };
        Vec2::new((self.seconds * 83.0).sin(), (self.seconds * 61.0).cos()) * tiles * left
    }

    /// Slows the clock for a moment, unless that has just been done.
    pub(crate) fn start_slow_motion(&mut self) {
        if self.since_slowing >= SLOW_GAP_SECONDS {
            self.since_slowing = 0.0;
            self.sounds.push(Sound::CloseCall);
        }
    }

    /// How fast the clock should run, where 1 is as usual.
    pub(crate) fn time_scale(&self, theme: Theme) -> f32 {
        match (self.since_slowing < SLOW_SECONDS, theme.reduced_motion) {
            (false, _) => 1.0,
            (true, false) => 0.35,
            (true, true) => 0.6,
        }
    }

    pub(crate) fn clear_sounds(&mut self) {
        self.sounds.clear();
        self.pitched.clear();
    }

    pub(crate) fn is_animating(&self) -> bool {
        let is_drawing =
            !(self.popups.is_empty() && self.particles.is_empty() && self.flights.is_empty());
        is_drawing || !(self.beats.is_empty() && self.later_sounds.is_empty())
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        // Wrapped while nothing refers to it, since a float that grows all day gets too coarse to animate by.
        self.seconds = if self.is_animating() {
            self.seconds
        } else {
            self.seconds % 600.0
        } + seconds;
        self.seconds_since_tick += seconds;
        self.shake.1 += seconds;
        self.since_slowing += seconds;
        self.flights
            .retain(|flight| self.seconds - flight.born < FLIGHT_SECONDS);
        let due = self
            .later_sounds
            .extract_if(.., |(due, _)| *due <= self.seconds);
        self.sounds.extend(due.map(|(_, sound)| sound));
        self.popups
            .retain(|popup| self.seconds - popup.born < POPUP_SECONDS);
        self.particles
            .retain(|particle| self.seconds - particle.born < PARTICLE_SECONDS);
        if let Some(beat) = self.beats.front_mut() {
            beat.elapsed += seconds;
        }
        self.beats.pop_front_if(|beat| beat.elapsed >= beat.seconds);
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, hero: Vec2) {
        let motion = if canvas.theme.reduced_motion {
            0.0
        } else {
            1.0
        };
        for Popup {
            text,
            style,
            at,
            born,
        } in &self.popups
        {
            let age = (self.seconds - born) / POPUP_SECONDS;
            if let PopupStyle::Figure(colour) = style {
                let alpha = 1.0 - age.powi(6);
                canvas
                    .draw_sprite(Layer::Overlay, SpriteId::DISC, *at)
                    .size(1.3)
                    .tint(NAVY.with_alpha(0.9 * alpha));
                canvas.draw_text(text, *at, 0.95, colour.with_alpha(alpha));
            } else if *style == PopupStyle::Headline {
                canvas
                    .texts
                    .retain(|label| label.position.distance(*at) > HEADLINE_WIDTH / 2.0);
                canvas
                    .draw_sprite(Layer::Overlay, SpriteId::DISC, *at)
                    .size(HEADLINE_WIDTH)
                    .tint(GOLD);
                canvas
                    .draw_sprite(Layer::OverlayFront, SpriteId::DISC, *at)
                    .size(HEADLINE_WIDTH - 0.3)
                    .tint(NAVY);
                canvas.draw_text(text, *at, 1.0, GOLD);
            } else {
                let at = *at + canvas.screen_up() * (0.9 + age * 0.7 * motion);
                canvas.draw_text(text, at, 0.7, Color::WHITE.with_alpha(1.0 - age.powi(4)));
            }
        }
        for particle in self
            .particles
            .iter()
            .filter(|particle| motion > 0.0 && particle.born <= self.seconds)
        {
            let age = (self.seconds - particle.born) / PARTICLE_SECONDS;
            let at = particle.at + particle.reach * (1.0 - (1.0 - age).powi(3));
            let stamp = canvas
                .draw_sprite(Layer::Effects, particle.picture, at)
                .size(0.6)
                .scale(1.0 - age);
            stamp
                .rotate(particle.reach.to_angle() + age * 3.0)
                .tint(particle.tint);
        }
        for FlyingIcon {
            icon,
            from,
            to,
            born,
        } in &self.flights
        {
            let age = (self.seconds - born) / FLIGHT_SECONDS;
            let tint = icon
                .accent
                .map_or(Color::WHITE, |accent| canvas.theme.accent(accent));
            let stamp = canvas
                .draw_sprite(Layer::Effects, icon.sprite, from.lerp(*to, age * motion))
                .size(1.2);
            stamp
                .scale(1.0 - 0.6 * age)
                .rotate(age * TAU * motion)
                .tint(tint.with_alpha(1.0 - age.powi(4)));
        }
        if self.since_slowing < SLOW_SECONDS {
            let closing = 1.0 - 0.5 * motion * self.since_slowing / SLOW_SECONDS;
            canvas
                .draw_sprite(Layer::Effects, SpriteId::RETICLE, hero)
                .size(3.4)
                .scale(closing)
                .tint(WARNING);
        }
        if let Some(beat) = self
            .current_pause()
            .filter(|beat| beat.kind == PauseKind::Countdown)
        {
            let count = (READY_COUNT * (1.0 - beat.progress())).ceil();
            // Beside the hero, so that the eye is in the right place when play starts.
            let above = if hero.y + 3.0 < canvas.visible_area.max.y {
                COUNTDOWN_OFFSET
            } else {
                -COUNTDOWN_OFFSET
            };
            let leeway = (canvas.visible_area.half_size() - Vec2::new(3.0, 1.0)).max(Vec2::ZERO);
            let at = (hero + Vec2::Y * above).clamp(
                canvas.visible_area.center() - leeway,
                canvas.visible_area.center() + leeway,
            );
            canvas
                .draw_sprite(Layer::Effects, SpriteId::DISC, at)
                .size(1.9)
                .tint(NAVY.with_alpha(0.9));
            canvas
                .draw_sprite(Layer::Effects, SpriteId::DISC.offset(1), at)
                .size(1.9)
                .tint(GOLD);
            canvas.draw_text(count.to_string(), at, 1.1, GOLD);
        }
    }
}
