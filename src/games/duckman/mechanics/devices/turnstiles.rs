//! Turnstiles: enemies pass only along the bar, and a duck turns the bar each time that it passes.

use bevy::prelude::*;
use serde::Serialize;

use crate::{
    games::duckman::{
        components::{Enemy, Player},
        level::part_tiles,
        maze::{Maze, MazeTerrain},
        mechanics::{
            events::{PartEvent, PartEventKind},
            occupants::overlaps_tile,
            part::{LastUse, PartSystems, entered_tile, level_has_tile, part_bundle},
        },
        resources::DuckOrder,
    },
    grid::{
        sim::{seats::Seat, state_registry::StateRegistry, tick::TickCount},
        space::{movement::PreviousPosition, position::Position},
    },
};

pub(crate) fn plugin(app: &mut App) {
    if level_has_tile(app, part_tiles::TURNSTILES) {
        app.add_systems(FixedUpdate, turn_turnstiles.in_set(PartSystems::Turnstiles));
    }
}

pub(crate) fn register_state(registry: &mut StateRegistry) {
    registry.component::<Turnstile>();
}

/// A turnstile. The direction of its bar is in the maze's terrain.
#[derive(Component, Clone, Default, Serialize)]
pub(crate) struct Turnstile {
    /// The tick on which the turnstile last turned, so that the skin can animate it.
    pub turned_tick: Option<usize>,
    last_use: LastUse,
}

/// Forgets when the turnstiles were used, which only the skin and a second player need to know.
pub(crate) fn forget_route(mut turnstiles: Query<&mut Turnstile>) {
    for mut turnstile in &mut turnstiles {
        *turnstile = default();
    }
}

pub(crate) fn start_round(world: &mut World, maze: &Maze) {
    for tile in maze.symbols.find(part_tiles::TURNSTILES) {
        world.spawn((part_bundle(tile), Turnstile::default()));
    }
}

/// Gives the turnstile on `tile` a quarter turn.
pub(crate) fn turn(maze: &mut Maze, tile: IVec2) {
    if let MazeTerrain::Turnstile { is_vertical } = maze.terrain[tile] {
        let is_vertical = !is_vertical;
        maze.set_terrain(tile, MazeTerrain::Turnstile { is_vertical });
    }
}

fn turn_turnstiles(
    mut maze: ResMut<Maze>,
    tick: Res<TickCount>,
    duck_order: Res<DuckOrder>,
    ducks: Query<(&Seat, &PreviousPosition, &Position), With<Player>>,
    enemies: Query<&Position, With<Enemy>>,
    mut turnstiles: Query<(&Position, &mut Turnstile)>,
    mut events: MessageWriter<PartEvent>,
) {
    for (&seat, previous, position) in ducks.iter_many(&duck_order.0) {
        let Some(tile) = entered_tile(previous, position) else {
            continue;
        };
        let Some((_, mut turnstile)) = turnstiles.iter_mut().find(|(at, _)| at.tile() == tile)
        else {
            continue;
        };
        // An enemy that is already in the turnstile jams it, so the bar never cuts through one.
        let is_jammed = enemies
            .iter()
            .any(|&enemy| overlaps_tile(&maze, enemy, tile));
        if is_jammed || !turnstile.last_use.try_use(seat, tick.0) {
            continue;
        }
        turn(&mut maze, tile);
        turnstile.turned_tick = Some(tick.0);
        events.write(PartEventKind::TurnstileTurned.on_tile(tile));
    }
}
