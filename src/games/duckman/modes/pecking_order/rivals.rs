//! What each seat steers: a duck, small or big, or the enemy that a beaten duck comes back as.

use bevy::prelude::*;

use super::{
    rounds::{ArenaRound, MatchRng, RoundClock},
    rules::MatchRules,
};
use crate::{
    games::duckman::{
        components::Player,
        maze::{Maze, Mover},
        movement::move_actor,
        resources::ActivePlayers,
    },
    grid::{
        sim::seats::{Seat, TieBreaker},
        space::{
            movement::{MoverQuery, PreviousPosition, Speed, TurnRule, mover_bundle},
            position::{Direction, Position},
        },
    },
};

/// As forgiving as Arcade's.
const TURNING: TurnRule = TurnRule::Crossing { late: 30 };
const BOUNCE_SPEED: i32 = 24;

#[derive(Component, Clone, Copy)]
pub(crate) struct Rival {
    pub form: RivalForm,
    /// Eaten in this round.
    pub dots: u16,
    /// For how many more ticks she is thrown back, and cannot steer.
    pub bounce_ticks: u8,
}

/// A number is the ticks that the form has left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RivalForm {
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

impl RivalForm {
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
pub(crate) struct RivalShrunk;

/// A seat has been sent off, to come back as an enemy.
#[derive(Message, Clone, Copy)]
pub(crate) struct RivalBeaten {
    pub seat: Seat,
    pub at: Position,
    pub cause: Defeat,
    pub was_duck: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Defeat {
    EatenBy(Seat),
    CaughtBy(Seat),
    Crushed,
}

impl Rival {
    pub(crate) fn beat(
        &mut self,
        seat: Seat,
        at: Position,
        how: Defeat,
        rules: &MatchRules,
    ) -> RivalBeaten {
        let was_duck = self.form.is_duck();
        (self.form, self.bounce_ticks) = (RivalForm::Waiting(rules.waiting_ticks), 0);
        RivalBeaten {
            seat,
            at,
            cause: how,
            was_duck,
        }
    }

    /// Once she is on the move.
    pub(crate) fn speed(self, rules: &MatchRules) -> i32 {
        let speeds = rules.speeds;
        match self.form {
            RivalForm::Growing(_) | RivalForm::Big(_) => speeds.big.into(),
            RivalForm::Waiting(_) | RivalForm::Enemy => speeds.enemy.into(),
            _ => (i32::from(speeds.small) + i32::from(self.dots / rules.dots_to_speed_up))
                .min(speeds.well_fed.into()),
        }
    }
}

fn towards_middle(tile: IVec2, maze: &Maze) -> Direction {
    if 2 * tile.x < maze.terrain.size().x {
        Direction::Right
    } else {
        Direction::Left
    }
}

pub(crate) fn duck(
    seat: Seat,
    start: IVec2,
    maze: &Maze,
    rules: &MatchRules,
) -> impl Bundle + use<> {
    let body = mover_bundle(
        start,
        towards_middle(start, maze),
        rules.speeds.small.into(),
        TURNING,
    );
    (
        Player,
        seat,
        Rival {
            form: RivalForm::Small,
            dots: 0,
            bounce_ticks: 0,
        },
        body,
    )
}

pub(crate) fn wear_off(
    rules: Res<MatchRules>,
    mut rivals: Query<&mut Rival>,
    mut shrunk: MessageWriter<RivalShrunk>,
) {
    for mut rival in &mut rivals {
        let form = rival.form.a_tick_later(&rules);
        shrunk.write_batch(
            matches!((rival.form, form), (RivalForm::Big(_), RivalForm::Small))
                .then_some(RivalShrunk),
        );
        (rival.form, rival.bounce_ticks) = (form, rival.bounce_ticks.saturating_sub(1));
    }
}

pub(crate) fn line_up(
    lots: TieBreaker,
    mut flock: ResMut<ActivePlayers>,
    rivals: Query<(Entity, &Seat, &Rival)>,
) {
    flock.set_in_random_order(
        &lots,
        rivals
            .iter()
            .filter(|(.., rival)| rival.form.is_duck())
            .map(|(duck, seat, _)| (duck, seat)),
    );
}

pub(crate) fn set_speeds(rules: Res<MatchRules>, mut rivals: Query<(&Rival, &mut Speed)>) {
    for (rival, mut speed) in &mut rivals {
        speed.0 = match rival.form {
            _ if rival.bounce_ticks > 0 => BOUNCE_SPEED,
            RivalForm::Waiting(_) | RivalForm::Growing(_) => 0,
            _ => rival.speed(&rules),
        };
    }
}

pub(crate) fn advance(maze: Res<Maze>, mut rivals: Query<(&Rival, MoverQuery)>) {
    for (rival, mut body) in rivals.iter_mut() {
        // A turn that is pressed during a bounce is kept for afterwards.
        let wanted = body.desired.0;
        if rival.bounce_ticks > 0 {
            body.desired.0 = *body.facing;
        }
        move_actor(&mut body, &maze, Mover::Duck);
        body.desired.0 = wanted;
    }
}

/// Puts the beaten as far as can be from everyone else, and not where the arena is about to close.
pub(crate) fn send_back(
    mut beaten: MessageReader<RivalBeaten>,
    (maze, bout, clock, rules): (Res<Maze>, Res<ArenaRound>, RoundClock, Res<MatchRules>),
    mut dice: ResMut<MatchRng>,
    mut rivals: Query<(&Seat, MoverQuery, &mut PreviousPosition)>,
) {
    let stays_open = |tile: IVec2| {
        let ring = bout.arena.closes_with[tile];
        ring.is_none_or(|ring| {
            clock.ticks_until_closed(ring, &bout.arena) > 3 * usize::from(rules.waiting_ticks)
        })
    };
    for &RivalBeaten { seat, .. } in beaten.read() {
        let others = rivals
            .iter()
            .filter(|(other, ..)| **other != seat)
            .map(|(_, body, _)| body.position.tile());
        let steps = maze.distances_from(others, Mover::Duck);
        let mut tiles = maze.reachable_tiles.to_vec();
        dice.0.shuffle(&mut tiles);
        let furthest = tiles
            .into_iter()
            .max_by_key(|&tile| (stays_open(tile), steps[tile]));
        if let (Some(tile), Some((_, mut body, mut previous))) =
            (furthest, rivals.iter_mut().find(|it| *it.0 == seat))
        {
            body.teleport_to(tile, towards_middle(tile, &maze));
            previous.0 = *body.position;
        }
    }
}
