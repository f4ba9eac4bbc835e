//! The ducks: steering and moving.

use bevy::{
    ecs::{entity::MapEntities, system::SystemParam},
    prelude::*,
};

use super::{
    maze::{Maze, MazeTerrain},
    rules::{MazeRules, RoundParams},
};
use crate::grid::{
    sim::seats::{Seat, SeatKeys, TieBreaker},
    space::{
        movement::{Desired, MoverQuery, mover_bundle},
        position::{Direction, Position},
    },
};

/// A duck in a Duck-Man maze.
#[derive(Component, Clone)]
pub struct Player;

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) enum DuckState {
    Active,
    /// Nothing can harm her for so many more ticks.
    Invulnerable(u16),
    /// She has been caught. After so many more ticks a partner can hatch her.
    Egg(u16),
}

impl DuckState {
    pub(crate) fn is_egg(self) -> bool {
        matches!(self, Self::Egg(_))
    }

    pub(super) fn wear_off(&mut self) {
        *self = match *self {
            Self::Active | Self::Invulnerable(0) => Self::Active,
            Self::Invulnerable(ticks) => Self::Invulnerable(ticks - 1),
            Self::Egg(ticks) => Self::Egg(ticks.saturating_sub(1)),
        }
    }
}

/// The ducks who are about, in the order in which they get to things on this tick.
#[derive(Resource, Clone, Default, MapEntities)]
#[component(map_entities)]
pub(crate) struct ActivePlayers(#[entities] pub Vec<Entity>);

impl ActivePlayers {
    /// Puts these ducks in an order that is drawn afresh on each tick, so that no seat wins every tie.
    pub(super) fn set_in_random_order<'a>(
        &mut self,
        lots: &TieBreaker,
        ducks: impl Iterator<Item = (Entity, &'a Seat)>,
    ) {
        let mut ducks: Vec<_> = ducks
            .map(|(duck, &seat)| (lots.rank(seat), seat, duck))
            .collect();
        ducks.sort_unstable();
        self.0 = ducks.into_iter().map(|(.., duck)| duck).collect();
    }
}

/// Partners set off in opposite directions.
pub(super) fn duck_spawn_direction(seat: Seat) -> Direction {
    [Direction::Left, Direction::Right][seat.0 % 2]
}

/// Puts a duck on each of these tiles, in seat order.
pub(super) fn spawn(world: &mut World, starts: &[IVec2], rules: &MazeRules, tempo: RoundParams) {
    let ducks = starts.iter().zip((0..).map(Seat)).map(|(&tile, seat)| {
        let body = mover_bundle(
            tile,
            duck_spawn_direction(seat),
            tempo.duck_speed,
            rules.duck.turning,
        );
        world.spawn((Player, seat, DuckState::Active, body)).id()
    });
    let flock = ActivePlayers(ducks.collect());
    world.insert_resource(flock);
}

pub(super) fn steer_by_keys(keys: SeatKeys, mut steered: Query<(&Seat, &mut Desired)>) {
    for (&seat, mut desired) in &mut steered {
        if let Some(direction) = keys.get(seat).direction() {
            desired.0 = direction;
        }
    }
}

pub(super) fn advance(maze: Res<Maze>, mut ducks: Query<(MoverQuery, &DuckState)>) {
    for (mut duck, _) in ducks.iter_mut().filter(|(_, state)| !state.is_egg()) {
        duck.advance(&maze.terrain, MazeTerrain::admits_duck);
    }
}

/// The ducks as their enemies see them.
#[derive(SystemParam)]
pub(crate) struct Prey<'w, 's> {
    flock: Res<'w, ActivePlayers>,
    ducks: Query<'w, 's, (&'static Position, &'static Direction)>,
}

impl Prey<'_, '_> {
    /// Where the nearest of them is as the crow flies, and which way she faces.
    pub(super) fn nearest(&self, to: Position) -> Option<(Position, Direction)> {
        let ducks = self
            .ducks
            .iter_many(&self.flock.0)
            .map(|(&at, &facing)| (at, facing));
        ducks.min_by_key(|(at, _)| at.point().manhattan_distance(to.point()))
    }
}
