//! Frames and draws the zone, with the highlights that lie between its ground and its objects.

use bevy::prelude::*;

use super::{letters::draw_letters, markers::draw_edge_markers, picture_map::draw_pictures};
use crate::{
    games::eschaton::player::{aiming::forecast_aim, player_view::PlayerView},
    grid::sim::game::Game,
    view::{
        assets::SpriteId,
        rendering::canvas::{CameraFraming, Canvas, Layer, tile_centre},
        theme::GOLD,
    },
};

const UNEXPLORED_COLOUR: Color = Color::srgb_u8(4, 5, 10);
const DANGER_COLOUR: Color = Color::srgb_u8(255, 40, 40);
const BLAST_COLOUR: Color = Color::srgba_u8(255, 90, 30, 80);
const TRAJECTORY_COLOUR: Color = Color::srgba_u8(255, 214, 64, 80);

/// Returns the part of the map that a rectangle of cells covers.
fn covered_area(cells: IRect) -> Rect {
    Rect::from_corners(cells.min.as_vec2(), cells.max.as_vec2() + 1.0)
}

/// Keeps the camera close to the player, with the whole range of a throw or a power in view.
pub(super) fn frame_camera(game: &Game) -> CameraFraming {
    let view = PlayerView::of(game.world());
    let aiming_range = view
        .prompt
        .aimed_ability()
        .and_then(|ability| ability.range(&view.player));
    let radius = aiming_range.unwrap_or(0).max(1);
    let important = IRect::from_center_half_size(view.player.at, IVec2::splat(radius));
    CameraFraming {
        bounds: Rect::from_corners(Vec2::ZERO, view.size().as_vec2()),
        focus: tile_centre(view.player.at),
        keep_visible: Some(covered_area(important)),
        draws_outside_bounds: true,
        may_transpose: false,
    }
}

pub(super) fn draw_zone(world: &World, canvas: &mut Canvas) {
    let view = PlayerView::of(world);
    canvas.fill_rect(Layer::Scenery, canvas.visible_area, UNEXPLORED_COLOUR);
    if canvas.theme.shows_letters {
        draw_letters(world, &view, canvas);
    } else {
        draw_pictures(world, &view, canvas);
    }
    draw_edge_markers(&view, canvas);
    if let Some(set_piece) = view.knowledge.set_piece {
        let area = covered_area(set_piece.area).inflate(0.06);
        draw_outline(canvas, area, 0.08, GOLD.with_alpha(0.5));
    }
    draw_aim(&view, canvas);
    if view.player.is_badly_hurt() {
        // Three nested borders make a red glow at the edge of the board.
        let board = canvas.visible_area;
        for (thickness, alpha) in [(0.8, 0.12), (0.4, 0.25), (0.15, 0.9)] {
            draw_outline(canvas, board, thickness, DANGER_COLOUR.with_alpha(alpha));
        }
        highlight_cell(canvas, view.player.at, DANGER_COLOUR.with_alpha(0.55));
    }
}

/// Tints a cell. Squares in this layer lie under all objects, so the highlight hides nothing.
fn highlight_cell(canvas: &mut Canvas, tile: IVec2, colour: Color) {
    canvas
        .draw_sprite(Layer::Objects, SpriteId::SQUARE, tile_centre(tile))
        .tint(colour);
}

/// Draws a border just inside an area, as four rectangles that do not overlap.
fn draw_outline(canvas: &mut Canvas, area: Rect, thickness: f32, colour: Color) {
    let Rect { min, max } = area;
    let inner_min = min + thickness;
    let inner_max = max - thickness;
    for side in [
        Rect::new(min.x, min.y, max.x, inner_min.y),
        Rect::new(min.x, inner_max.y, max.x, max.y),
        Rect::new(min.x, inner_min.y, inner_min.x, inner_max.y),
        Rect::new(inner_max.x, inner_min.y, max.x, inner_max.y),
    ] {
        canvas.fill_rect(Layer::Effects, side, colour);
    }
}

/// Shows the path, the blast area and the end point of whatever the player is aiming.
fn draw_aim(view: &PlayerView, canvas: &mut Canvas) {
    let Some((ability, cursor)) = view.prompt.aimed_ability().zip(canvas.cursor_tile) else {
        return;
    };
    let Some(forecast) = forecast_aim(view, ability, cursor) else {
        return;
    };
    for &tile in &forecast.blast_area {
        highlight_cell(canvas, tile, BLAST_COLOUR);
    }
    for &tile in &forecast.path {
        if !forecast.blast_area.contains(&tile) {
            highlight_cell(canvas, tile, TRAJECTORY_COLOUR);
        }
    }
    let end = covered_area(IRect::from_corners(forecast.end, forecast.end));
    let colour = if forecast.harms_player {
        DANGER_COLOUR
    } else {
        GOLD
    };
    draw_outline(canvas, end, 0.1, colour);
}
