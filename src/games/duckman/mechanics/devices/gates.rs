//! One-way gates, which nobody passes against the arrow. `Maze::step` has that rule.

use bevy::prelude::*;

use crate::{
    games::duckman::{
        components::Player,
        level::part_tiles,
        maze::{Maze, MazeTerrain},
        mechanics::{
            events::{PartEvent, PartEventKind},
            part::{PartSystems, entered_tile, level_has_tile},
        },
    },
    grid::space::{movement::PreviousPosition, position::Position},
};

pub(crate) fn plugin(app: &mut App) {
    if level_has_tile(app, part_tiles::GATES) {
        app.add_systems(FixedUpdate, report_passed_gates.in_set(PartSystems::Gates));
    }
}

fn report_passed_gates(
    maze: Res<Maze>,
    ducks: Query<(&PreviousPosition, &Position), With<Player>>,
    mut events: MessageWriter<PartEvent>,
) {
    for (previous, position) in &ducks {
        if let Some(tile) = entered_tile(previous, position)
            && matches!(maze.terrain[tile], MazeTerrain::Gate(_))
        {
            events.write(PartEventKind::GatePassed.on_tile(tile));
        }
    }
}
