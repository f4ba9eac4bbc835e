//! Ducks who play a maze together. One who is caught becomes an egg, which any other hatches by reaching it.

use bevy::prelude::*;

use crate::{
    games::duckman::{
        collisions::{EnemyEaten, FoodEaten, are_touching},
        maze::Maze,
        player::{ActivePlayers, DuckState},
    },
    grid::{
        sim::seats::{MAX_SEATS, Seat, TieBreaker},
        space::position::Position,
    },
};

/// Long enough to get clear of the enemy that caught her.
const SAFE_TICKS: u16 = 45;
/// Until an egg can be hatched. Without it, two in close file could hatch each other through any enemy.
pub(crate) const HATCH_DELAY_TICKS: u16 = 15;

/// A duck has been caught while a partner is still up, which costs no life.
#[derive(Message)]
pub(crate) struct TurnedToEgg {
    pub position: Position,
    pub seat: Seat,
}

#[derive(Message)]
pub(crate) struct Hatched {
    pub position: Position,
    pub rescuer: Seat,
}

/// What each seat has done, for the podium. No rule reads it.
#[derive(Resource, Clone, Default)]
pub(crate) struct CoopStats(pub [CoopSeatStats; MAX_SEATS]);

#[derive(Clone, Copy, Default)]
pub(crate) struct CoopSeatStats {
    pub dots: usize,
    pub enemies: usize,
    pub rescues: usize,
}

pub(crate) fn line_up(
    lots: TieBreaker,
    mut flock: ResMut<ActivePlayers>,
    mut ducks: Query<(Entity, &Seat, &mut DuckState)>,
) {
    ducks
        .iter_mut()
        .for_each(|(.., mut state)| state.wear_off());
    let up = ducks.iter().filter(|(.., state)| !state.is_egg());
    flock.set_in_random_order(&lots, up.map(|(duck, seat, _)| (duck, seat)));
}

pub(crate) fn hatch(
    maze: Res<Maze>,
    mut flock: ResMut<ActivePlayers>,
    ducks: Query<(&Seat, &Position)>,
    mut eggs: Query<(Entity, &Seat, &Position, &mut DuckState)>,
    mut hatched: MessageWriter<Hatched>,
) {
    for (egg, _, &at, mut state) in eggs
        .iter_mut()
        .sort::<&Seat>()
        .filter(|(.., state)| **state == DuckState::Egg(0))
    {
        if let Some((&by, _)) = ducks
            .iter_many(&flock.0)
            .find(|&(_, &duck)| are_touching(&maze, duck, at))
        {
            *state = DuckState::Invulnerable(SAFE_TICKS);
            flock.0.push(egg);
            hatched.write(Hatched {
                position: at,
                rescuer: by,
            });
        }
    }
}

pub(crate) fn count(
    mut tally: ResMut<CoopStats>,
    (mut food, mut enemies): (MessageReader<FoodEaten>, MessageReader<EnemyEaten>),
    mut hatched: MessageReader<Hatched>,
) {
    food.read().for_each(|food| tally.0[food.seat.0].dots += 1);
    enemies
        .read()
        .for_each(|enemy| tally.0[enemy.seat.0].enemies += 1);
    hatched
        .read()
        .for_each(|hatched| tally.0[hatched.rescuer.0].rescues += 1);
}
