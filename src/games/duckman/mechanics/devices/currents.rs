//! Currents, which carry everyone along, and whirlpools, which sink the enemies that drift in.
//!
//! A duck can step off a current sideways, but an enemy stays in it to the end.

use bevy::prelude::*;

use crate::{
    games::duckman::{
        components::{Enemy, Player},
        level::part_tiles,
        maze::{Maze, MazeTerrain},
        mechanics::{
            events::{PartEvent, PartEventKind},
            knockouts::Knockouts,
            part::{PartSystems, entered_tile, level_has_tile},
        },
    },
    grid::{
        sim::seats::Seat,
        space::{
            movement::{MoverQueryItem, PreviousPosition},
            position::Position,
        },
    },
};

/// The speed of anyone in a current, unless their own speed is higher.
pub(crate) const CURRENT_SPEED: i32 = 26;

pub(crate) fn plugin(app: &mut App) {
    if level_has_tile(app, part_tiles::CURRENTS) {
        app.add_systems(FixedUpdate, enter_water.in_set(PartSystems::Currents));
    }
}

/// Returns how far an actor whose own speed is `speed` moves in a tick on `tile`.
pub(crate) fn speed_on(maze: &Maze, tile: IVec2, speed: i32) -> i32 {
    match maze.current_at(tile) {
        Some(_) => speed.max(CURRENT_SPEED),
        None => speed,
    }
}

/// Turns an actor that is at a centre, and cannot go the way it wants, along any current there.
pub(crate) fn follow_current(actor: &mut MoverQueryItem, maze: &Maze) {
    let Some(flow) = maze.current_at(actor.position.tile()) else {
        return;
    };
    // A turn that was pressed early is kept. Any other wish would turn the actor back later on.
    if actor.desired.0 == *actor.facing || actor.desired.0 == flow.opposite() {
        actor.desired.0 = flow;
    }
    *actor.facing = flow;
}

fn enter_water(
    maze: Res<Maze>,
    ducks: Query<(&PreviousPosition, &Position), With<Player>>,
    enemies: Query<(Entity, &Enemy, &PreviousPosition, &Position)>,
    mut knockouts: ResMut<Knockouts>,
    mut events: MessageWriter<PartEvent>,
) {
    for (previous, position) in &ducks {
        if let Some(tile) = entered_tile(previous, position)
            && maze.current_at(tile).is_some()
            && maze.current_at(previous.0.tile()).is_none()
        {
            events.write(PartEventKind::CurrentEntered.on_tile(tile));
        }
    }
    for (entity, enemy, previous, position) in &enemies {
        if let Some(tile) = entered_tile(previous, position)
            && maze.terrain[tile] == MazeTerrain::Whirlpool
        {
            knockouts.add(enemy.index, entity, Seat::FIRST);
            events.write(PartEventKind::EnemySunk.on_tile(tile));
        }
    }
}
