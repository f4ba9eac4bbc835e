//! The game on show, be it played, replayed, demonstrated or only pictured.

use bevy::prelude::*;

use super::{
    feedback::Feedback,
    rendering::canvas::FrameTime,
    skins::{Skin, puzzle_aids::HintOverlay, skin_of},
};
use crate::grid::sim::{game::Game, seats::Seat, tick::Key};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedFirst, |mut staged: Single<&mut StagedGame>| {
        staged.is_interpolating = false
    });
}

/// A game with its skin. At most one entity has this, and the board draws it.
#[derive(Component)]
pub(crate) struct StagedGame {
    pub game: Game,
    pub skin: &'static Skin,
    pub feedback: Feedback,
    pub shows_enemy_plans: bool,
    /// Whether the whole map is shown, however small that makes it.
    pub is_zoomed_out: bool,
    /// Who holds each seat of a party, in a word or two.
    pub seat_labels: Vec<String>,
    /// Where each of a party's ducks was last drawn.
    pub duck_positions: Vec<(Seat, Vec2)>,
    /// The cell that the player is examining or aiming at.
    pub cursor_tile: Option<IVec2>,
    /// Why a walk has gone no further.
    pub stop_reason: Option<String>,
    pub hint: Option<HintOverlay>,
    /// A move that has been asked for once, and what it would set off.
    pub move_preview: Option<(Key, HintOverlay)>,
    /// Whether the latest beat of the fixed clock was a tick, whose move is still being shown.
    is_interpolating: bool,
}

impl StagedGame {
    pub(crate) fn new(game: Game) -> Self {
        let skin = skin_of(game.level().kind);
        Self {
            game,
            skin,
            feedback: default(),
            shows_enemy_plans: false,
            is_zoomed_out: false,
            seat_labels: Vec::new(),
            duck_positions: Vec::new(),
            cursor_tile: None,
            stop_reason: None,
            hint: None,
            move_preview: None,
            is_interpolating: false,
        }
    }

    /// Plays a tick, with its sounds and effects.
    pub(crate) fn step(&mut self, key: Key) {
        self.step_all(&[key]);
    }

    /// The same with a key for each seat.
    pub(crate) fn step_all(&mut self, keys: &[Key]) {
        self.game.step_all(keys);
        self.trigger_feedback();
        (self.is_interpolating, self.feedback.seconds_since_tick) = (true, 0.0);
    }

    /// Lets the skin answer what has just happened, which may be the start of the game.
    pub(crate) fn trigger_feedback(&mut self) {
        (self.skin.trigger_feedback)(&self.game, &mut self.feedback);
    }

    /// Drops all effects, after the game has jumped to another tick.
    pub(crate) fn clear_feedback(&mut self) {
        (self.feedback, self.is_interpolating) = (default(), false);
    }

    /// What to show over a puzzle.
    pub(crate) fn hint_overlay(&self) -> Option<&HintOverlay> {
        self.move_preview
            .as_ref()
            .map(|(_, preview)| preview)
            .or(self.hint.as_ref())
    }

    /// A sentence on how the game ended.
    pub(crate) fn ending_text(&mut self) -> String {
        (self.skin.ending_text)(&mut self.game.reader())
    }

    pub(super) fn frame_time(&self, overstep: f32) -> FrameTime {
        FrameTime {
            interpolation: if self.is_interpolating { overstep } else { 1.0 },
            seconds: self.feedback.seconds,
            seconds_since_tick: self.feedback.seconds_since_tick,
            pause: self.feedback.current_pause(),
        }
    }
}
