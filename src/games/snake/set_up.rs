//! Setting up a game: the pond, the snakes and the first piece of bread.

use bevy::prelude::*;

use super::{
    components::{Bread, Snake},
    pond::Pond,
    speeds::SnakeSpeeds,
    starts::SnakeStart,
};
use crate::grid::{
    sim::{options::Options, random::GameRng, seats::Seat},
    space::{map::Grid, movement::Speed, position::Tile},
};

/// The part of a game's start that does not depend on the seed.
#[derive(Resource)]
pub(super) struct PondLayout {
    empty_pond: Pond,
    pub walls: Grid<bool>,
    /// One start for each player.
    starts: Vec<SnakeStart>,
}

impl PondLayout {
    /// Creates a layout in which no bread falls on the `cut_off` water.
    pub(super) fn new(walls: &Grid<bool>, cut_off: &[IVec2], starts: Vec<SnakeStart>) -> Self {
        let mut empty_pond = Pond::new(walls, 0);
        for &tile in cut_off {
            empty_pond.cut_off(tile);
        }
        Self {
            empty_pond,
            walls: walls.clone(),
            starts,
        }
    }
}

/// Spawns the snakes and the first piece of bread, and inserts the pond.
pub(super) fn set_up_game(world: &mut World) {
    for index in 0..world.resource::<Options>().players() {
        world.spawn(Seat(index));
    }
    world.spawn(Bread);
    place_pieces(world);
}

/// Puts the snakes and the bread where the seed says, in a game that has not begun.
pub(super) fn place_pieces(world: &mut World) {
    let options: Options = *world.resource();
    let speeds: SnakeSpeeds = *world.resource();
    let layout: &PondLayout = world.resource();
    let mut pond = layout.empty_pond.with_seed(options.seed);
    let speed = Speed(speeds.at_start(options.difficulty()));
    // Some starts may be better than others, so seats get them at random.
    let mut starts = layout.starts.clone();
    GameRng::new(options.seed).fork().shuffle(&mut starts);
    for start in &starts {
        pond.occupy(start.tile);
    }
    let bread_cell = pond
        .random_free_cell()
        .expect("a board has more free cells than starts");
    world.insert_resource(pond);

    let mut pieces =
        world.query_filtered::<(Entity, Option<&Seat>), Or<(With<Seat>, With<Bread>)>>();
    let pieces: Vec<_> = pieces
        .iter(world)
        .map(|(it, seat)| (it, seat.copied()))
        .collect();
    for (entity, seat) in pieces {
        let Some(seat) = seat else {
            world.entity_mut(entity).insert(Tile(bread_cell));
            continue;
        };
        let SnakeStart { tile, heading } = starts[seat.0];
        let snake = Snake {
            body: [tile].into(),
            ..default()
        };
        world.entity_mut(entity).insert((snake, heading, speed));
    }
}
