//! The component for whatever a seat steers: a duck, or the enemy that a beaten duck comes back as.

use bevy::prelude::*;
use serde::Serialize;

use super::{
    messages::{Defeat, RivalBeaten},
    rules::MatchRules,
};
use crate::grid::{
    sim::{seats::Seat, teams::Sides},
    space::position::Position,
};

/// One seat's duck or enemy. The entity lasts for a whole round, and only its form changes.
#[derive(Component, Clone, Copy, Serialize)]
pub(crate) struct Rival {
    pub form: RivalForm,
    /// The number of dots eaten in this round.
    pub dots: u16,
    /// For this many more ticks the rival is bouncing off another, and cannot steer.
    pub bounce_ticks: u8,
}

impl Rival {
    /// Turns this rival into a waiting enemy, and returns the message that reports it.
    pub(super) fn defeat(
        &mut self,
        seat: Seat,
        position: Position,
        cause: Defeat,
        rules: &MatchRules,
    ) -> RivalBeaten {
        let was_duck = self.form.is_duck();
        self.form = RivalForm::Waiting(rules.waiting_ticks);
        self.bounce_ticks = 0;
        RivalBeaten {
            seat,
            position,
            cause,
            was_duck,
        }
    }

    /// Returns the rival's speed. If it is growing or waiting, this is the speed that it will have.
    pub(super) fn speed(self, rules: &MatchRules) -> i32 {
        let speeds = rules.speeds;
        match self.form {
            RivalForm::Growing(_) | RivalForm::Big(_) => speeds.big.into(),
            RivalForm::Waiting(_) | RivalForm::Enemy => speeds.enemy.into(),
            RivalForm::Small | RivalForm::Safe(_) => {
                let gained = i32::from(self.dots / rules.dots_to_speed_up);
                (i32::from(speeds.small) + gained).min(speeds.well_fed.into())
            }
        }
    }
}

/// Returns the dots that a seat and its partner, if it has one, have eaten in this round.
pub(crate) fn side_dots(seat: Seat, sides: Sides, rivals: Query<(&Seat, &Rival)>) -> usize {
    rivals
        .iter()
        .filter(|(other, _)| sides.are_allies(seat, **other))
        .map(|(_, rival)| usize::from(rival.dots))
        .sum()
}

/// What a rival is at the moment. Each number is the ticks left until the form changes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum RivalForm {
    /// An ordinary duck.
    Small,
    /// A small duck that has just stopped being an enemy, and cannot be eaten or caught.
    Safe(u16),
    /// A duck that has just eaten an egg. It stands still, and can neither eat rivals nor be eaten.
    /// That gives a head start to whoever lost the race for the egg.
    Growing(u16),
    /// A duck that can eat small ducks and enemies.
    Big(u16),
    /// An enemy that has not set off yet, and touches nothing.
    Waiting(u16),
    /// An enemy, which becomes a duck again by catching a small one.
    Enemy,
}

impl RivalForm {
    pub(crate) fn is_duck(self) -> bool {
        !matches!(self, Self::Waiting(_) | Self::Enemy)
    }

    /// Returns the form one tick later.
    pub(super) fn after_tick(self, rules: &MatchRules) -> Self {
        match self {
            Self::Small | Self::Safe(..=1) | Self::Big(..=1) => Self::Small,
            Self::Enemy | Self::Waiting(..=1) => Self::Enemy,
            Self::Growing(..=1) => Self::Big(rules.big_ticks),
            Self::Safe(ticks) => Self::Safe(ticks - 1),
            Self::Growing(ticks) => Self::Growing(ticks - 1),
            Self::Big(ticks) => Self::Big(ticks - 1),
            Self::Waiting(ticks) => Self::Waiting(ticks - 1),
        }
    }
}
