//! Draws a maze that has a setting, such as a pond or a keep, which its level file calls a `place`.
//!
//! Such a maze has a floor, solid walls, ground around it and bridges over its tunnels.

use std::f32::consts::FRAC_PI_2;

use super::{
    backdrop::{BackdropTile, MazeBackdrop, brightness_tint},
    props, walls,
};
use crate::{
    games::duckman::level::look::MazeSetting,
    view::{
        rendering::canvas::{Canvas, Layer, tile_centre},
        skins::duckman::scenery,
    },
};

/// Draws the maze and its surroundings. `flash` brightens the walls, from 0 to 1.
pub(super) fn draw_setting(
    canvas: &mut Canvas,
    backdrop: &MazeBackdrop,
    setting: MazeSetting,
    flash: f32,
) {
    draw_floor_and_ground(canvas, backdrop, setting);
    walls::draw_wall_shapes(
        canvas,
        scenery::solid_walls(setting),
        |point| brightness_tint(backdrop.brightness_at(point) * (1.0 + 1.2 * flash)),
        |tile| backdrop.is_wall(tile),
    );
    draw_bridges(canvas, backdrop, setting);
    props::draw_props(canvas, backdrop, setting);
    props::draw_wall_ornaments(canvas, backdrop, setting);
}

fn draw_floor_and_ground(canvas: &mut Canvas, backdrop: &MazeBackdrop, setting: MazeSetting) {
    // These sprites sit on corners, as the walls do, so floor meets ground under a wall's middle.
    for corner in canvas.visible_tiles() {
        let tiles = walls::tiles_around(corner).map(|tile| backdrop.tile_at(tile));
        if tiles == [BackdropTile::Wall; 4] {
            continue;
        }
        let sprite = if tiles.contains(&BackdropTile::Corridor) {
            scenery::floor(setting, corner)
        } else {
            scenery::ground(setting, corner)
        };
        let centre = corner.as_vec2();
        canvas
            .draw_sprite(Layer::Scenery, sprite, centre)
            .tint(brightness_tint(backdrop.brightness_at(centre)));
    }
}

/// Draws a bridge over each tunnel, to hide the line where actors are cut off at the map's edge.
fn draw_bridges(canvas: &mut Canvas, backdrop: &MazeBackdrop, setting: MazeSetting) {
    use MazeSetting::*;
    let sprite = match setting {
        Pond | Hedges | Gardens | Keep | Fair | River | Farm => scenery::WOODEN_BRIDGE,
        Canals | Lane | Well | Staircase | Glacier | Press => scenery::STONE_BRIDGE,
    };
    for tile in canvas.visible_tiles() {
        let Some(towards_map) = backdrop.lane_entrance(tile) else {
            continue;
        };
        let centre = tile_centre(tile) + towards_map.as_vec2() * 0.1;
        let is_rotated = towards_map.y != 0;
        // The board cannot clip a rotated sprite, so a bridge that would stick out is left off.
        if is_rotated && !canvas.visible_area.inflate(-0.6).contains(centre) {
            continue;
        }
        canvas
            .draw_sprite(Layer::Effects, sprite, centre)
            .size(2.2)
            .rotate(if is_rotated { FRAC_PI_2 } else { 0.0 });
    }
}
