//! Draws the zone: a square and a glyph for each cell, and the highlights between those two layers.

use bevy::prelude::*;

use super::shading::{Flicker, shade_cell};
use crate::{
    games::eschaton::{
        actors::actor::{Actor, ActorRole},
        player::{aiming::forecast_aim, describe::cell_appearance, player_view::PlayerView},
    },
    grid::sim::game::Game,
    view::{
        assets::{Icon, SpriteId},
        rendering::canvas::{CameraFraming, Canvas, Layer, tile_centre},
        theme::GOLD,
    },
};

const UNEXPLORED_COLOUR: Color = Color::srgb_u8(4, 5, 10);
const DANGER_COLOUR: Color = Color::srgb_u8(255, 40, 40);
const BLAST_COLOUR: Color = Color::srgba_u8(255, 90, 30, 80);
const TRAJECTORY_COLOUR: Color = Color::srgba_u8(255, 214, 64, 80);
/// The player's `@` wears a hat that is small enough not to hide the glyph in the cell above.
const HAT_SIZE: f32 = 0.9;
/// How far the centre of the hat's sprite is above that of the player's cell, in tiles.
const HAT_RISE: f32 = 0.47;

/// Returns an actor's glyph. The player is the `@` in any body, so the empty hero needs
/// another glyph.
pub(super) fn actor_glyph(actor: &Actor) -> char {
    match actor.role {
        ActorRole::Hero | ActorRole::Host => '@',
        ActorRole::EmptyBody => 'Ø',
        ActorRole::Other => actor.kind.glyph,
    }
}

/// Returns an icon that shows a glyph, optionally in one of the theme's accent colours.
pub(super) const fn glyph_icon(glyph: char, accent: Option<usize>) -> Icon {
    Icon {
        accent,
        ..Icon::new(SpriteId::glyph(glyph))
    }
}

/// Returns the part of the map that a rectangle of cells covers.
fn covered_area(cells: IRect) -> Rect {
    Rect::from_corners(cells.min.as_vec2(), cells.max.as_vec2() + 1.0)
}

/// Centres the camera on the player, keeping every visible creature and the aiming range on screen.
pub(super) fn frame_camera(game: &Game) -> CameraFraming {
    let view = PlayerView::of(game.world());
    let aiming_range = view
        .prompt
        .aimed_ability()
        .and_then(|ability| ability.range(&view.player));
    let radius = aiming_range.unwrap_or(0).max(1);
    let mut important = IRect::from_center_half_size(view.player.at, IVec2::splat(radius));
    for creature in &view.visible_creatures {
        important = important.union_point(creature.at);
    }
    CameraFraming {
        bounds: Rect::from_corners(Vec2::ZERO, view.size().as_vec2()),
        focus: tile_centre(view.player.at),
        keep_visible: Some(covered_area(important).inflate(0.5)),
        draws_outside_bounds: false,
        may_transpose: false,
    }
}

pub(super) fn draw_zone(world: &World, canvas: &mut Canvas) {
    let view = PlayerView::of(world);
    draw_cells(world, &view, canvas);
    if let Some(hat) = canvas.theme.hat {
        let position = tile_centre(view.player.at) + Vec2::Y * HAT_RISE;
        canvas
            .draw_sprite(Layer::Effects, SpriteId::of_hat(hat), position)
            .size(HAT_SIZE);
    }
    if let Some(set_piece) = view.knowledge.set_piece {
        let area = covered_area(set_piece.area).inflate(0.06);
        draw_outline(canvas, area, 0.08, GOLD.with_alpha(0.5));
    }
    draw_aim(&view, canvas);
    if view.player.is_badly_hurt() {
        // Three nested borders make a red glow at the edge of the board.
        let board = canvas.visible_area;
        for (thickness, alpha) in [(1.6, 0.12), (0.8, 0.25), (0.3, 0.9)] {
            draw_outline(canvas, board, thickness, DANGER_COLOUR.with_alpha(alpha));
        }
        highlight_cell(canvas, view.player.at, DANGER_COLOUR.with_alpha(0.55));
    }
}

/// Draws a square and a glyph for each cell that the player has seen.
fn draw_cells(world: &World, view: &PlayerView, canvas: &mut Canvas) {
    let whole_zone = Rect::from_corners(Vec2::ZERO, view.size().as_vec2());
    canvas.fill_rect(Layer::Scenery, whole_zone, UNEXPLORED_COLOUR);
    let flicker = Flicker::from_canvas(canvas);
    for tile in view.knowledge.memory.tiles() {
        let Some(cell) = cell_appearance(world, tile) else {
            continue;
        };
        let actor = if tile == view.player.at {
            Some(&view.player)
        } else {
            view.creature_at(tile)
        };
        let glyph = actor.map_or(cell.glyph, actor_glyph);
        let [fg, bg] = shade_cell(cell, tile, flicker);
        // The light on a cell in view flickers, so that cell is not part of the background.
        let layer = if cell.light.is_some() {
            Layer::GroundEffects
        } else {
            Layer::Ground
        };
        // A full stop would sit at the bottom of its cell.
        let glyph = if glyph == '.' { '·' } else { glyph };
        let centre = tile_centre(tile);
        canvas.draw_sprite(layer, SpriteId::SQUARE, centre).tint(bg);
        canvas
            .draw_sprite(Layer::Objects, SpriteId::glyph(glyph), centre)
            .tint(fg);
    }
}

/// Tints a cell. Squares in this layer lie under glyphs, so the highlight hides nothing.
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
        canvas.fill_rect(Layer::Objects, side, colour);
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
