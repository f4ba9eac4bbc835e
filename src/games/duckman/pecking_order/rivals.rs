//! What each seat steers: a duck, small or big, or the enemy that a beaten duck comes back as.

use bevy::prelude::*;

use super::{
    rounds::{Bout, MatchDice, RoundClock},
    rules::MatchRules,
};
use crate::{
    games::duckman::{
        maze::{Ground, Maze},
        player::{Flock, Player},
    },
    grid::{
        motion::{Body, Previous, Speed, Turning, mover},
        paths::distances,
        seats::{Lots, Seat},
        space::{Direction, Position},
    },
};

/// As forgiving as Arcade's.
const TURNING: Turning = Turning::Crossing { late: 30 };
const BOUNCE_SPEED: i32 = 24;

#[derive(Component, Clone, Copy)]
pub(crate) struct Rival {
    pub form: Form,
    /// Eaten in this round.
    pub dots: u16,
    /// For how many more ticks she is thrown back, and cannot steer.
    pub bouncing: u8,
}

/// A number is the ticks that the form has left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Form {
    Small,
    /// Small, and just back from being an enemy.
    Safe(u16),
    /// She stands still, and can neither eat nor be eaten. That gives whoever lost the race for the egg a head start.
    Growing(u16),
    Big(u16),
    /// An enemy that has yet to set off, and touches nothing.
    Waiting(u16),
    Enemy,
}

impl Form {
    pub(crate) fn is_duck(self) -> bool {
        !matches!(self, Self::Waiting(_) | Self::Enemy)
    }

    fn a_tick_later(self, rules: &MatchRules) -> Self {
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

#[derive(Message)]
pub(crate) struct Shrunk;

/// A seat has been sent off, to come back as an enemy.
#[derive(Message, Clone, Copy)]
pub(crate) struct Beaten {
    pub seat: Seat,
    pub at: Position,
    pub how: Defeat,
    pub was_duck: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Defeat {
    EatenBy(Seat),
    CaughtBy(Seat),
    Crushed,
}

impl Rival {
    pub(super) fn beat(
        &mut self,
        seat: Seat,
        at: Position,
        how: Defeat,
        rules: &MatchRules,
    ) -> Beaten {
        let was_duck = self.form.is_duck();
        (self.form, self.bouncing) = (Form::Waiting(rules.waiting_ticks), 0);
        Beaten {
            seat,
            at,
            how,
            was_duck,
        }
    }

    /// Once she is on the move.
    pub(super) fn speed(self, rules: &MatchRules) -> i32 {
        let speeds = rules.speeds;
        match self.form {
            Form::Growing(_) | Form::Big(_) => speeds.big.into(),
            Form::Waiting(_) | Form::Enemy => speeds.enemy.into(),
            _ => (i32::from(speeds.small) + i32::from(self.dots / rules.dots_to_speed_up))
                .min(speeds.well_fed.into()),
        }
    }
}

fn towards_middle(tile: IVec2, maze: &Maze) -> Direction {
    if 2 * tile.x < maze.ground.size().x {
        Direction::Right
    } else {
        Direction::Left
    }
}

pub(super) fn duck(
    seat: Seat,
    start: IVec2,
    maze: &Maze,
    rules: &MatchRules,
) -> impl Bundle + use<> {
    let body = mover(
        start,
        towards_middle(start, maze),
        rules.speeds.small.into(),
        TURNING,
    );
    (
        Player,
        seat,
        Rival {
            form: Form::Small,
            dots: 0,
            bouncing: 0,
        },
        body,
    )
}

pub(super) fn wear_off(
    rules: Res<MatchRules>,
    mut rivals: Query<&mut Rival>,
    mut shrunk: MessageWriter<Shrunk>,
) {
    for mut rival in &mut rivals {
        let form = rival.form.a_tick_later(&rules);
        shrunk.write_batch(
            matches!((rival.form, form), (Form::Big(_), Form::Small)).then_some(Shrunk),
        );
        (rival.form, rival.bouncing) = (form, rival.bouncing.saturating_sub(1));
    }
}

pub(super) fn line_up(
    lots: Lots,
    mut flock: ResMut<Flock>,
    rivals: Query<(Entity, &Seat, &Rival)>,
) {
    flock.line_up(
        &lots,
        rivals
            .iter()
            .filter(|(.., rival)| rival.form.is_duck())
            .map(|(duck, seat, _)| (duck, seat)),
    );
}

pub(super) fn set_speeds(rules: Res<MatchRules>, mut rivals: Query<(&Rival, &mut Speed)>) {
    for (rival, mut speed) in &mut rivals {
        speed.0 = match rival.form {
            _ if rival.bouncing > 0 => BOUNCE_SPEED,
            Form::Waiting(_) | Form::Growing(_) => 0,
            _ => rival.speed(&rules),
        };
    }
}

pub(super) fn advance(maze: Res<Maze>, mut rivals: Query<(&Rival, Body)>) {
    for (rival, mut body) in rivals.iter_mut() {
        // A turn that is pressed during a bounce is kept for afterwards.
        let wanted = body.desired.0;
        if rival.bouncing > 0 {
            body.desired.0 = *body.facing;
        }
        body.advance(&maze.ground, Ground::admits_duck);
        body.desired.0 = wanted;
    }
}

/// Puts the beaten as far as can be from everyone else, and not where the arena is about to close.
pub(super) fn send_back(
    mut beaten: MessageReader<Beaten>,
    (maze, bout, clock, rules): (Res<Maze>, Res<Bout>, RoundClock, Res<MatchRules>),
    mut dice: ResMut<MatchDice>,
    mut rivals: Query<(&Seat, Body, &mut Previous)>,
) {
    let stays_open = |tile: IVec2| {
        let ring = bout.arena.closes_with[tile];
        ring.is_none_or(|ring| {
            clock.ticks_until_closed(ring, &bout.arena) > 3 * usize::from(rules.waiting_ticks)
        })
    };
    for &Beaten { seat, .. } in beaten.read() {
        let others = rivals
            .iter()
            .filter(|(other, ..)| **other != seat)
            .map(|(_, body, _)| body.position.tile());
        let steps = distances(&maze.ground, others, Ground::admits_duck);
        let mut tiles = maze.roamable.to_vec();
        dice.0.shuffle(&mut tiles);
        let furthest = tiles
            .into_iter()
            .max_by_key(|&tile| (stays_open(tile), steps[tile]));
        if let (Some(tile), Some((_, mut body, mut previous))) =
            (furthest, rivals.iter_mut().find(|it| *it.0 == seat))
        {
            body.place(tile, towards_middle(tile, &maze));
            previous.0 = *body.position;
        }
    }
}
