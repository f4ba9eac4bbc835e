//! Dash pads: whoever steps on one rushes straight on, and a dashing duck knocks enemies out.

use bevy::prelude::*;
use serde::Serialize;

use crate::{
    games::duckman::{
        components::{DuckState, Enemy},
        level::part_tiles,
        maze::{Maze, MazeTerrain},
        mechanics::{
            events::{PartEvent, PartEventKind},
            knockouts::Knockouts,
            part::{PartSystems, entered_tile, level_has_tile},
        },
    },
    grid::{
        sim::{seats::Seat, state_registry::StateRegistry},
        space::{
            movement::{PreviousPosition, Stopped},
            position::Position,
        },
    },
};

pub(crate) const DASH_SPEED: i32 = 38;

/// A dash ends after this many tiles, so that it cannot circle a map whose edges are joined.
const DASH_TILES: u8 = 16;

/// A dashing duck hits an enemy this close on both axes, which is before the enemy could catch it.
const RAM_RANGE: i32 = 75;

pub(crate) fn plugin(app: &mut App) {
    if level_has_tile(app, &part_tiles::DASH_PAD.to_string()) {
        app.add_systems(
            FixedUpdate,
            (update_dashes, ram_enemies)
                .chain()
                .in_set(PartSystems::DashPads),
        );
    }
}

pub(crate) fn register_state(registry: &mut StateRegistry) {
    registry.component::<Dash>();
}

/// The tiles left in an actor's dash, during which it cannot steer. Every actor in a maze with
/// parts has this component.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Dash(u8);

impl Dash {
    pub(crate) fn is_dashing(self) -> bool {
        self.0 > 0
    }

    /// Returns the dash of an actor that has just entered a tile with this terrain.
    pub(crate) fn after_entering(self, terrain: MazeTerrain) -> Self {
        match terrain {
            MazeTerrain::DashPad => Self(DASH_TILES),
            MazeTerrain::Current(_) => Self(0),
            _ => Self(self.0.saturating_sub(1)),
        }
    }
}

fn update_dashes(
    maze: Res<Maze>,
    mut actors: Query<(
        &mut Dash,
        &PreviousPosition,
        &Position,
        &Stopped,
        Option<&DuckState>,
    )>,
    mut events: MessageWriter<PartEvent>,
) {
    for (mut dash, previous, position, stopped, duck_state) in &mut actors {
        if stopped.0 || duck_state.is_some_and(|state| state.is_egg()) {
            *dash = Dash::default();
        } else if let Some(tile) = entered_tile(previous, position) {
            *dash = dash.after_entering(maze.terrain[tile]);
            if maze.terrain[tile] == MazeTerrain::DashPad {
                events.write(PartEventKind::DashStarted.on_tile(tile));
            }
        }
    }
}

fn ram_enemies(
    maze: Res<Maze>,
    ducks: Query<(&Dash, &Position, &Seat)>,
    enemies: Query<(Entity, &Enemy, &Position)>,
    mut knockouts: ResMut<Knockouts>,
    mut events: MessageWriter<PartEvent>,
) {
    for (_, &duck, &seat) in ducks.iter().filter(|(dash, ..)| dash.is_dashing()) {
        for (entity, enemy, &position) in &enemies {
            if maze.is_within(duck, position, RAM_RANGE) {
                knockouts.add(enemy.index, entity, seat);
                events.write(PartEventKind::EnemyRammed.at(position));
            }
        }
    }
}
