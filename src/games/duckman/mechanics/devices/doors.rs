//! Switches and coloured doors: a switch opens the shut doors of its colour, and shuts the rest.

use bevy::prelude::*;

use crate::{
    games::duckman::{
        components::Player,
        level::part_tiles,
        maze::{DoorColour, Maze, MazeTerrain},
        mechanics::{
            events::{PartEvent, PartEventKind},
            occupants::Occupants,
            part::{PartSystems, entered_tile, level_has_tile, part_bundle},
        },
    },
    grid::{
        sim::{state_registry::StateRegistry, tick::TickCount},
        space::{movement::PreviousPosition, position::Position},
    },
};

pub(crate) fn plugin(app: &mut App) {
    if level_has_tile(app, part_tiles::SWITCHES) {
        app.add_systems(FixedUpdate, work_doors.in_set(PartSystems::Doors));
    }
}

pub(crate) fn register_state(registry: &mut StateRegistry) {
    registry.component::<ColouredDoor>();
}

/// A coloured door. Whether it is open right now is in the maze's terrain.
#[derive(Component, Clone)]
pub(crate) struct ColouredDoor {
    pub colour: DoorColour,
    /// What the switches ask for. A door that should be shut waits until nobody is in the way.
    pub should_be_open: bool,
    /// The tick on which the door last opened or shut, so that the skin can animate it.
    pub moved_tick: Option<usize>,
}

pub(crate) fn start_round(world: &mut World, maze: &Maze) {
    for (tile, terrain) in maze.terrain.iter() {
        if let &MazeTerrain::ColouredDoor { colour, is_open } = terrain {
            let door = ColouredDoor {
                colour,
                should_be_open: is_open,
                moved_tick: None,
            };
            world.spawn((part_bundle(tile), door));
        }
    }
}

fn work_doors(
    mut maze: ResMut<Maze>,
    tick: Res<TickCount>,
    occupants: Occupants,
    ducks: Query<(&PreviousPosition, &Position), With<Player>>,
    mut doors: Query<(&Position, &mut ColouredDoor)>,
    mut events: MessageWriter<PartEvent>,
) {
    // Partners that press one colour together count once, or the second would undo the first.
    let mut pressed = Vec::new();
    for (previous, position) in &ducks {
        if let Some(tile) = entered_tile(previous, position)
            && let MazeTerrain::Switch(colour) = maze.terrain[tile]
        {
            pressed.push(colour);
            events.write(PartEventKind::SwitchPressed.on_tile(tile));
        }
    }
    for (position, mut door) in &mut doors {
        if pressed.contains(&door.colour) {
            door.should_be_open = !door.should_be_open;
        }
        let tile = position.tile();
        let is_open = door.should_be_open;
        let wanted = MazeTerrain::ColouredDoor {
            colour: door.colour,
            is_open,
        };
        if maze.terrain[tile] == wanted || (!is_open && !occupants.is_clear(&maze, tile)) {
            continue;
        }
        maze.set_terrain(tile, wanted);
        door.moved_tick = Some(tick.0);
        let kind = if is_open {
            PartEventKind::DoorOpened
        } else {
            PartEventKind::DoorShut
        };
        events.write(kind.on_tile(tile));
    }
}
