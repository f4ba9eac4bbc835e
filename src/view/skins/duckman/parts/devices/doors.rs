//! Draws switches, and the coloured doors that slide in and out of the floor.

use bevy::prelude::*;

use crate::{
    games::duckman::{
        maze::{DoorColour, Maze, MazeTerrain},
        mechanics::devices::doors::ColouredDoor,
    },
    grid::{sim::tick::TickCount, space::position::Position},
    view::{
        rendering::canvas::{Canvas, Layer, tile_centre},
        skins::duckman::{
            part_sprites::{DOORWAYS, SHUT_DOORS, SWITCHES},
            parts::effects::{draw_on_floor, progress_since},
        },
    },
};

const DOOR_SIZE: f32 = 1.2;
const SLIDE_TICKS: f32 = 6.0;
/// How far a door rises while it waits for someone to get out of its way.
const WAITING_HEIGHT: f32 = 0.25;

pub(crate) fn draw_switch(canvas: &mut Canvas, tile: IVec2, colour: DoorColour) {
    draw_on_floor(canvas, SWITCHES.offset(colour as usize), tile, 1.15);
}

pub(crate) fn draw_doorway(canvas: &mut Canvas, tile: IVec2, colour: DoorColour) {
    draw_on_floor(canvas, DOORWAYS.offset(colour as usize), tile, DOOR_SIZE);
}

pub(crate) fn draw_doors(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    tick: Res<TickCount>,
    doors: Query<(&ColouredDoor, &Position)>,
) {
    for (door, position) in &doors {
        let tile = position.tile();
        let progress = progress_since(canvas, *tick, door.moved_tick, SLIDE_TICKS);
        let height = match maze.terrain[tile] {
            MazeTerrain::ColouredDoor { is_open: false, .. } => progress,
            _ if door.should_be_open => 1.0 - progress,
            _ => WAITING_HEIGHT,
        };
        if height > 0.0 {
            draw_door(canvas, tile, door.colour, height);
        }
    }
}

/// Draws a door that has risen to `height`, where 1 is shut.
pub(crate) fn draw_door(canvas: &mut Canvas, tile: IVec2, colour: DoorColour, height: f32) {
    let centre = tile_centre(tile) - canvas.screen_up() * (1.0 - height) * DOOR_SIZE / 2.0;
    let door = canvas.draw_sprite(Layer::Objects, SHUT_DOORS.offset(colour as usize), centre);
    door.size(DOOR_SIZE).stretch.y = height;
}
