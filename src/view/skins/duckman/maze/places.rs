//! A maze as a place: its floor, its solid walls, the ground round it and the bridges over its tunnels.

use std::f32::consts::FRAC_PI_2;

use super::{
    backdrop::{BackdropTile, MazeBackdrop, lit},
    props, scenery, walls,
};
use crate::{
    games::duckman::level::look::MazeSetting,
    view::{
        assets::SheetName,
        rendering::canvas::{Canvas, Layer, SpriteId, tile_centre},
    },
};

/// A place's row of the sheet has the shapes of wall, and then two squares of four cells.
const FLOOR: usize = walls::SHAPES;
const GROUND: usize = FLOOR + 4;
const COLUMNS: usize = GROUND + 4;

/// `flash`, from 0 to 1, lights the walls up.
pub(super) fn draw(canvas: &mut Canvas, site: &MazeBackdrop, venue: MazeSetting, flash: f32) {
    let row = SpriteId::new(SheetName::Places, 0).offset(venue as usize * COLUMNS);
    // These sit on corners, as the walls do, so that floor meets ground under the middle of a wall.
    for corner in canvas.visible_tiles() {
        let lots = walls::tiles_round(corner).map(|tile| site.lot(tile));
        if lots != [BackdropTile::Wall; 4] {
            let square = if lots.contains(&BackdropTile::Corridor) {
                FLOOR
            } else {
                GROUND
            };
            let quarter = ((corner.x & 1) + 2 * (corner.y & 1)) as usize;
            let at = corner.as_vec2();
            canvas
                .draw_sprite(Layer::Scenery, row.offset(square + quarter), at)
                .tint(lit(site.light(at)));
        }
    }
    walls::draw(
        canvas,
        row,
        |at| lit(site.light(at) * (1.0 + 1.2 * flash)),
        |tile| site.is_wall(tile),
    );
    draw_bridges(canvas, site, venue);
    props::draw_surroundings(canvas, site, venue);
    props::draw_wall_ornaments(canvas, site, venue);
}

/// Whoever goes through a tunnel is cut off at the map's edge, so a bridge hides that line.
fn draw_bridges(canvas: &mut Canvas, site: &MazeBackdrop, venue: MazeSetting) {
    let picture = match venue {
        MazeSetting::Pond | MazeSetting::Hedges | MazeSetting::Gardens | MazeSetting::Keep => {
            scenery::WOODEN_BRIDGE
        }
        MazeSetting::Canals | MazeSetting::Lane | MazeSetting::Well | MazeSetting::Staircase => {
            scenery::STONE_BRIDGE
        }
    };
    for tile in canvas.visible_tiles() {
        let Some(way_in) = site.way_in(tile) else {
            continue;
        };
        let at = tile_centre(tile) + way_in.as_vec2() * 0.1;
        // A turned picture is not cut off at the side of the board, so one that would stick out is left off.
        if way_in.y == 0 {
            canvas.draw_sprite(Layer::Effects, picture, at).size(2.2);
        } else if canvas.visible_area.inflate(-0.6).contains(at) {
            canvas
                .draw_sprite(Layer::Effects, picture, at)
                .size(2.2)
                .rotate(FRAC_PI_2);
        }
    }
}
