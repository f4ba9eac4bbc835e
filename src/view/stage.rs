//! The game on show, be it played, replayed, demonstrated or only pictured.

use bevy::prelude::*;

use super::{
    canvas::Moment,
    feedback::Feedback,
    skins::{Skin, puzzle_aids::Guidance, skin_of},
};
use crate::grid::{runner::Game, seats::Seat, tick::Key};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedFirst, |mut staged: Single<&mut StagedGame>| {
        staged.is_gliding = false
    });
}

/// A game with its skin. At most one entity has this, and the board draws it.
#[derive(Component)]
pub(crate) struct StagedGame {
    pub game: Game,
    pub skin: &'static Skin,
    pub feedback: Feedback,
    pub shows_plans: bool,
    /// Whether the whole map is shown, however small that makes it.
    pub is_zoomed_out: bool,
    /// Who holds each seat of a party, in a word or two.
    pub holders: Vec<String>,
    /// Where each of a party's ducks was last drawn.
    pub spots: Vec<(Seat, Vec2)>,
    /// The cell that the player is examining or aiming at.
    pub pointed: Option<IVec2>,
    /// Why a walk has gone no further.
    pub excuse: Option<String>,
    pub hint: Option<Guidance>,
    /// A move that has been asked for once, and what it would set off.
    pub preview: Option<(Key, Guidance)>,
    /// Whether the latest beat of the fixed clock was a tick, whose move is still being shown.
    is_gliding: bool,
}

impl StagedGame {
    pub(crate) fn new(game: Game) -> Self {
        let skin = skin_of(game.level().kind);
        Self {
            game,
            skin,
            feedback: default(),
            shows_plans: false,
            is_zoomed_out: false,
            holders: Vec::new(),
            spots: Vec::new(),
            pointed: None,
            excuse: None,
            hint: None,
            preview: None,
            is_gliding: false,
        }
    }

    /// Plays a tick, with its sounds and effects.
    pub(crate) fn step(&mut self, key: Key) {
        self.step_all(&[key]);
    }

    /// The same with a key for each seat.
    pub(crate) fn step_all(&mut self, keys: &[Key]) {
        self.game.step_all(keys);
        self.react();
        (self.is_gliding, self.feedback.idle) = (true, 0.0);
    }

    /// Lets the skin answer what has just happened, which may be the start of the game.
    pub(crate) fn react(&mut self) {
        (self.skin.react)(&self.game, &mut self.feedback);
    }

    /// Drops all effects, after the game has jumped to another tick.
    pub(crate) fn cut(&mut self) {
        (self.feedback, self.is_gliding) = (default(), false);
    }

    /// What to show over a puzzle.
    pub(crate) fn guidance(&self) -> Option<&Guidance> {
        self.preview
            .as_ref()
            .map(|(_, preview)| preview)
            .or(self.hint.as_ref())
    }

    /// A sentence on how the game ended.
    pub(crate) fn ending(&mut self) -> String {
        (self.skin.ending)(&mut self.game.reader())
    }

    pub(super) fn moment(&self, overstep: f32) -> Moment {
        Moment {
            blend: if self.is_gliding { overstep } else { 1.0 },
            seconds: self.feedback.seconds,
            idle: self.feedback.idle,
            beat: self.feedback.beat(),
        }
    }
}
