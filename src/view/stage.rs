//! The game that the window shows: one being played, a replay, the demo or a level preview.

use bevy::prelude::*;

use super::{
    feedback::Feedback,
    rendering::{canvas::FrameTime, seat_names::SeatNames, smoothing::CorrectionSmoothing},
    skins::{puzzle_aids::HintOverlay, skin::Skin, skin_of},
};
use crate::grid::sim::{
    game::Game,
    seats::{MAX_SEATS, Seat},
    tick::Key,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedFirst, stop_interpolating);
}

/// A game with its skin and its visual effects. At most one entity has this component, and the
/// board draws that entity's game.
#[derive(Component)]
#[require(Name = Name::new("Staged game"))]
pub(crate) struct StagedGame {
    pub game: Game,
    pub skin: &'static Skin,
    pub feedback: Feedback,
    pub shows_enemy_paths: bool,
    /// Whether the whole map is shown, however small that makes its tiles.
    pub is_zoomed_out: bool,
    /// A word or two for each seat of a party, saying which controller or bot plays it.
    pub seat_labels: Vec<String>,
    pub seat_names: SeatNames,
    /// Whether a bot plays each seat of a party.
    pub bot_seats: [bool; MAX_SEATS],
    /// Where each duck of a party was last drawn, in tiles.
    pub duck_positions: Vec<(Seat, Vec2)>,
    /// The tile that the player is examining or aiming at.
    pub cursor_tile: Option<IVec2>,
    /// The tile that the camera keeps in view while the player examines. Pointing with the mouse
    /// does not change it, or the map would slide away under the pointer.
    pub examined_tile: Option<IVec2>,
    /// A message that says why an automatic walk stopped.
    pub stop_reason: Option<String>,
    pub hint: Option<HintOverlay>,
    /// A move that the player has pressed once but not confirmed, and what the move would cause.
    pub move_preview: Option<(Key, HintOverlay)>,
    pub(super) smoothing: CorrectionSmoothing,
    /// Whether the latest fixed timestep ran a tick, so that sprites are between two positions.
    is_interpolating: bool,
}

impl StagedGame {
    pub(crate) fn new(game: Game) -> Self {
        let skin = skin_of(game.level().kind);
        Self {
            game,
            skin,
            feedback: default(),
            shows_enemy_paths: false,
            is_zoomed_out: false,
            seat_labels: Vec::new(),
            seat_names: default(),
            bot_seats: default(),
            duck_positions: Vec::new(),
            cursor_tile: None,
            examined_tile: None,
            stop_reason: None,
            hint: None,
            move_preview: None,
            smoothing: default(),
            is_interpolating: false,
        }
    }

    /// Runs one tick of a single-player game, and starts the tick's sounds and effects.
    pub(crate) fn step(&mut self, key: Key) {
        self.step_all(&[key]);
    }

    /// Runs one tick with a key for each seat, and starts the tick's sounds and effects.
    pub(crate) fn step_all(&mut self, keys: &[Key]) {
        self.game.step_all(keys);
        self.trigger_feedback();
        self.is_interpolating = true;
        self.feedback.seconds_since_tick = 0.0;
    }

    /// Shows a game that is run elsewhere. If `is_corrected` is set, or the game has not simply
    /// moved on by one tick, the actors slide to their new places.
    pub(crate) fn show_copy_of(&mut self, game: &Game, is_corrected: bool) {
        let old_tick = self.game.tick();
        if game.tick() == old_tick && !is_corrected {
            return;
        }
        self.game.restore(&game.checkpoint());
        if is_corrected || game.tick() != old_tick + 1 {
            self.smoothing.start();
        }
        if game.tick() > old_tick {
            self.is_interpolating = true;
            self.feedback.seconds_since_tick = 0.0;
        }
    }

    /// Lets the skin start sounds and effects for the latest tick, or for the start of the game.
    pub(crate) fn trigger_feedback(&mut self) {
        (self.skin.trigger_feedback)(&self.game, &mut self.feedback);
    }

    /// Removes all effects. Call this after the game has jumped to another tick.
    pub(crate) fn clear_feedback(&mut self) {
        self.feedback = default();
        self.is_interpolating = false;
    }

    /// Returns what to draw over a puzzle. A move preview takes priority over a hint.
    pub(crate) fn hint_overlay(&self) -> Option<&HintOverlay> {
        let preview = self.move_preview.as_ref().map(|(_, overlay)| overlay);
        preview.or(self.hint.as_ref())
    }

    /// Returns a sentence that says how the game ended.
    pub(crate) fn ending_text(&mut self) -> String {
        (self.skin.ending_text)(&mut self.game.reader())
    }

    /// Returns the timing of this frame. `overstep` is how much of the fixed timestep has passed.
    pub(super) fn frame_time(&self, overstep: f32) -> FrameTime {
        FrameTime {
            interpolation: if self.is_interpolating { overstep } else { 1.0 },
            seconds: self.feedback.seconds,
            seconds_since_tick: self.feedback.seconds_since_tick,
            pause: self.feedback.current_pause(),
        }
    }
}

/// Ends the last tick's movement. Without this, sprites would repeat that movement on every fixed
/// timestep in which no tick runs, such as during a pause.
fn stop_interpolating(mut staged: Single<&mut StagedGame>) {
    staged.is_interpolating = false;
}
