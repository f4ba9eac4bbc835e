//! The game on show, be it played, replayed, demonstrated or only pictured.

use bevy::math::IVec2;

use super::{canvas::Moment, show::Show, skin::Skin, skin_of};
use crate::grid::{runner::Game, tick::Key};

/// Non-send data, because a [`Game`] holds an `App` of its own.
#[derive(Default)]
pub(crate) struct Stage(pub Option<Scene>);

pub(crate) struct Scene {
    pub game: Game,
    pub skin: &'static Skin,
    pub show: Show,
    pub shows_plans: bool,
    /// The cell that the player is examining.
    pub pointed: Option<IVec2>,
    /// Whether the latest beat of the fixed clock was a tick, whose move is still being shown.
    is_gliding: bool,
}

impl Scene {
    pub(crate) fn new(game: Game) -> Self {
        Self {
            skin: skin_of(game.level().kind),
            game,
            show: Show::default(),
            shows_plans: false,
            pointed: None,
            is_gliding: false,
        }
    }

    pub(crate) fn step(&mut self, key: Key) {
        self.game.step(key);
        (self.skin.react)(&mut self.game, &mut self.show);
        (self.is_gliding, self.show.idle) = (true, 0.0);
    }

    /// Call on every beat of the fixed clock, before any [`Self::step`].
    pub(crate) fn settle(&mut self) {
        self.is_gliding = false;
    }

    /// Drops all effects, after the game has jumped to another tick.
    pub(crate) fn cut(&mut self) {
        self.show = Show::default();
        self.settle();
    }

    pub(super) fn moment(&self, overstep: f32) -> Moment {
        Moment {
            blend: if self.is_gliding { overstep } else { 1.0 },
            seconds: self.show.seconds,
            idle: self.show.idle,
            beat: self.show.beat(),
        }
    }
}
