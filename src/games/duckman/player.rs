//! The ducks: steering and moving.

use bevy::{
    ecs::{entity::MapEntities, system::SystemParam},
    prelude::*,
};

use super::{
    maze::{Ground, Maze},
    rules::{Rules, Tempo},
};
use crate::grid::{
    motion::{Body, Desired, mover},
    seats::{Lots, Seat, SeatKeys},
    space::{Direction, Position},
};

/// A duck in a Duck-Man maze.
#[derive(Component, Clone)]
pub struct Player;

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) enum DuckState {
    Up,
    /// Nothing can harm her for so many more ticks.
    Safe(u16),
    /// She has been caught. After so many more ticks a partner can hatch her.
    Egg(u16),
}

impl DuckState {
    pub(crate) fn is_egg(self) -> bool {
        matches!(self, Self::Egg(_))
    }

    pub(super) fn wear_off(&mut self) {
        *self = match *self {
            Self::Up | Self::Safe(0) => Self::Up,
            Self::Safe(ticks) => Self::Safe(ticks - 1),
            Self::Egg(ticks) => Self::Egg(ticks.saturating_sub(1)),
        }
    }
}

/// The ducks who are about, in the order in which they get to things on this tick.
#[derive(Resource, Clone, Default, MapEntities)]
#[component(map_entities)]
pub(crate) struct Flock(#[entities] pub Vec<Entity>);

impl Flock {
    /// Puts these ducks in an order that is drawn afresh on each tick, so that no seat wins every tie.
    pub(super) fn line_up<'a>(
        &mut self,
        lots: &Lots,
        ducks: impl Iterator<Item = (Entity, &'a Seat)>,
    ) {
        let mut ducks: Vec<_> = ducks
            .map(|(duck, &seat)| (lots.place_in_line(seat), seat, duck))
            .collect();
        ducks.sort_unstable();
        self.0 = ducks.into_iter().map(|(.., duck)| duck).collect();
    }
}

/// Partners set off in opposite directions.
pub(super) fn spawn_facing(seat: Seat) -> Direction {
    [Direction::Left, Direction::Right][seat.0 % 2]
}

/// Puts a duck on each of these tiles, in seat order.
pub(super) fn spawn(world: &mut World, starts: &[IVec2], rules: &Rules, tempo: Tempo) {
    let ducks = starts.iter().zip((0..).map(Seat)).map(|(&tile, seat)| {
        let body = mover(
            tile,
            spawn_facing(seat),
            tempo.duck_speed,
            rules.duck.turning,
        );
        world.spawn((Player, seat, DuckState::Up, body)).id()
    });
    let flock = Flock(ducks.collect());
    world.insert_resource(flock);
}

pub(super) fn steer(keys: SeatKeys, mut steered: Query<(&Seat, &mut Desired)>) {
    for (&seat, mut desired) in &mut steered {
        if let Some(direction) = keys.of(seat).direction() {
            desired.0 = direction;
        }
    }
}

pub(super) fn advance(maze: Res<Maze>, mut ducks: Query<(Body, &DuckState)>) {
    for (mut duck, _) in ducks.iter_mut().filter(|(_, state)| !state.is_egg()) {
        duck.advance(&maze.ground, Ground::admits_duck);
    }
}

/// The ducks as their enemies see them.
#[derive(SystemParam)]
pub(super) struct Prey<'w, 's> {
    flock: Res<'w, Flock>,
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
