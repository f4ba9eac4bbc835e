//! Switches and coloured doors: a switch opens the shut doors of its colour, and shuts the rest.

use bevy::prelude::*;
use serde::Serialize;

use crate::{
    games::duckman::{
        components::Player,
        level::part_tiles,
        maze::{DoorColour, Maze, MazeTerrain, MoverKind},
        mechanics::{
            events::{PartEvent, PartEventKind},
            occupants::Occupants,
            part::{LastUse, PartSystems, entered_tile, level_has_tile, part_bundle},
        },
        resources::DuckOrder,
    },
    grid::{
        sim::{seats::Seat, state_registry::StateRegistry, tick::TickCount},
        space::{movement::PreviousPosition, paths::UNREACHABLE, position::Position},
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
#[derive(Component, Clone, Serialize)]
pub(crate) struct ColouredDoor {
    pub colour: DoorColour,
    /// What the switches ask for. A door that should be shut waits until nobody is in the way.
    pub should_be_open: bool,
    /// The tick on which the door last opened or shut, so that the skin can animate it.
    pub moved_tick: Option<usize>,
    last_use: LastUse,
}

/// Forgets when the doors were used, which only the skin and a second player need to know.
pub(crate) fn forget_route(mut doors: Query<&mut ColouredDoor>) {
    for mut door in &mut doors {
        door.moved_tick = None;
        door.last_use = default();
    }
}

pub(crate) fn start_round(world: &mut World, maze: &Maze) {
    for (tile, terrain) in maze.terrain.iter() {
        if let &MazeTerrain::ColouredDoor { colour, is_open } = terrain {
            let door = ColouredDoor {
                colour,
                should_be_open: is_open,
                moved_tick: None,
                last_use: default(),
            };
            world.spawn((part_bundle(tile), door));
        }
    }
}

fn work_doors(
    mut maze: ResMut<Maze>,
    tick: Res<TickCount>,
    occupants: Occupants,
    duck_order: Res<DuckOrder>,
    ducks: Query<(&Seat, &PreviousPosition, &Position), With<Player>>,
    mut doors: Query<(&Position, &mut ColouredDoor)>,
    mut events: MessageWriter<PartEvent>,
) {
    let mut pressed = Vec::new();
    for (&seat, previous, position) in ducks.iter_many(&duck_order.0) {
        if let Some(tile) = entered_tile(previous, position)
            && let MazeTerrain::Switch(colour) = maze.terrain[tile]
        {
            let mut has_worked = false;
            for (_, mut door) in &mut doors {
                if colour == door.colour && door.last_use.try_use(seat, tick.0) {
                    door.should_be_open = !door.should_be_open;
                    has_worked = true;
                }
            }
            if has_worked {
                pressed.push(colour);
                events.write(PartEventKind::SwitchPressed.on_tile(tile));
            }
        }
    }
    let mut moving = Vec::new();
    for (position, door) in &mut doors {
        let tile = position.tile();
        let is_open = door.should_be_open;
        let wanted = MazeTerrain::ColouredDoor {
            colour: door.colour,
            is_open,
        };
        if maze.terrain[tile] != wanted {
            moving.push((tile, wanted, door));
        }
    }

    // Whether a door may shut can depend on the doors before it, so the order matters.
    moving.sort_by_key(|(tile, ..)| tile.to_array());
    let mut is_any_held = false;
    for (tile, wanted, mut door) in moving {
        let is_open = door.should_be_open;
        if !is_open && !occupants.is_clear(&maze, tile) {
            continue;
        }
        let is_late = !pressed.contains(&door.colour);
        if !is_open && is_late {
            // Once one door is held, the rest wait too, which saves a search for each.
            let duck_tiles = ducks.iter().map(|(.., position)| position.tile());
            is_any_held = is_any_held || would_strand(&maze, tile, door.colour, duck_tiles);
            if is_any_held {
                continue;
            }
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

/// Returns whether shutting the door on `tile` would cut every duck off from its switches.
///
/// A duck that has just pressed a switch can always press it again. But while a door waits to shut,
/// the ducks can slip through it to the wrong side.
fn would_strand(
    maze: &Maze,
    tile: IVec2,
    colour: DoorColour,
    duck_tiles: impl Iterator<Item = IVec2>,
) -> bool {
    let mut maze = maze.clone();
    maze.set_terrain(tile, MazeTerrain::Wall);
    let (_, reached) = maze.distances_within(duck_tiles, UNREACHABLE, MoverKind::Duck);
    !reached
        .into_iter()
        .any(|tile| maze.terrain[tile] == MazeTerrain::Switch(colour))
}
