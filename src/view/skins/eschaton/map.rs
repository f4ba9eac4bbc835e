//! The zone: a square and a glyph for every cell, and the marks that lie between the two.

use bevy::prelude::*;

use super::shading::{Flicker, shade};
use crate::{
    games::eschaton::{
        actors::actor::{Actor, ActorRole},
        player::{
            aiming::forecast, describe::appearance, player_view::PlayerView,
            prompt_state::PromptKind,
        },
    },
    grid::sim::game::Game,
    view::{
        rendering::canvas::{CameraFraming, Canvas, Layer, SpriteId, tile_centre},
        theme::GOLD,
    },
};

const UNKNOWN: Color = Color::srgb_u8(4, 5, 10);
const PERIL: Color = Color::srgb_u8(255, 40, 40);
const BLAST: Color = Color::srgba_u8(255, 90, 30, 80);
const FLIGHT: Color = Color::srgba_u8(255, 214, 64, 80);

/// The player is the `@` whatever body she is in, so her own needs another glyph meanwhile.
pub(super) fn glyph_of(actor: &Actor) -> char {
    match actor.role {
        ActorRole::Hero | ActorRole::Host => '@',
        ActorRole::EmptyBody => 'Ø',
        ActorRole::Other => actor.kind.glyph,
    }
}

/// From one cell to another, both included.
fn cells(area: IRect) -> Rect {
    Rect::from_corners(area.min.as_vec2(), area.max.as_vec2() + 1.0)
}

pub(super) fn frame(game: &Game) -> CameraFraming {
    let view = PlayerView::of(game.world());
    let aim = view
        .prompt
        .topic
        .and_then(PromptKind::ability)
        .and_then(|means| means.range(&view.player));
    let near = IRect::from_center_half_size(view.player.at, IVec2::splat(aim.unwrap_or(0).max(1)));
    let company = view
        .visible_creatures
        .iter()
        .fold(near, |area, other| area.union_point(other.at));
    CameraFraming {
        bounds: Rect::from_corners(Vec2::ZERO, view.size().as_vec2()),
        focus: tile_centre(view.player.at),
        keep_visible: Some(cells(company).inflate(0.5)),
        draws_outside_bounds: false,
        may_transpose: false,
    }
}

/// The cells always make the same stamps in the same order, so that only the sprites of those that changed are touched.
pub(super) fn draw(world: &World, canvas: &mut Canvas) {
    let (flicker, view) = (Flicker::on(canvas), PlayerView::of(world));
    for tile in view.knowledge.memory.tiles() {
        let (glyph, [fg, bg]) = match appearance(world, tile) {
            Some(look) => {
                let actor = if tile == view.player.at {
                    Some(&view.player)
                } else {
                    view.creature_at(tile)
                };
                (
                    actor.map_or(look.glyph, glyph_of),
                    shade(look, tile, flicker),
                )
            }
            None => (' ', [Color::NONE, UNKNOWN]),
        };
        canvas
            .draw_sprite(Layer::Ground, SpriteId::SQUARE, tile_centre(tile))
            .tint(bg);
        canvas
            .draw_sprite(
                Layer::Objects,
                SpriteId::glyph(if glyph == '.' { '·' } else { glyph }),
                tile_centre(tile),
            )
            .tint(fg);
    }
    if let Some(room) = view.knowledge.set_piece {
        outline(
            canvas,
            cells(room.area).inflate(0.06),
            0.08,
            GOLD.with_alpha(0.5),
        );
    }
    draw_aim(&view, canvas);
    if view.player.is_badly_hurt() {
        let shown = canvas.visible_area;
        for (thickness, alpha) in [(1.6, 0.12), (0.8, 0.25), (0.3, 0.9)] {
            outline(canvas, shown, thickness, PERIL.with_alpha(alpha));
        }
        mark(canvas, view.player.at, PERIL.with_alpha(0.55));
    }
}

/// A square of this layer lies under every glyph, so it hides nobody.
fn mark(canvas: &mut Canvas, tile: IVec2, colour: Color) {
    canvas
        .draw_sprite(Layer::Objects, SpriteId::SQUARE, tile_centre(tile))
        .tint(colour);
}

fn outline(canvas: &mut Canvas, Rect { min, max }: Rect, thickness: f32, colour: Color) {
    let (low, high) = (min + thickness, max - thickness);
    for side in [
        Rect::new(min.x, min.y, max.x, low.y),
        Rect::new(min.x, high.y, max.x, max.y),
        Rect::new(min.x, low.y, low.x, high.y),
        Rect::new(high.x, low.y, max.x, high.y),
    ] {
        canvas.fill_rect(Layer::Objects, side, colour);
    }
}

fn draw_aim(view: &PlayerView, canvas: &mut Canvas) {
    let means = view.prompt.topic.and_then(PromptKind::ability);
    let Some(aim) = means
        .zip(canvas.cursor_tile)
        .and_then(|(means, tile)| forecast(view, means, tile))
    else {
        return;
    };
    aim.blast_area
        .iter()
        .for_each(|&tile| mark(canvas, tile, BLAST));
    aim.path
        .iter()
        .filter(|tile| !aim.blast_area.contains(tile))
        .for_each(|&tile| mark(canvas, tile, FLIGHT));
    outline(
        canvas,
        cells(IRect::from_corners(aim.end, aim.end)),
        0.1,
        if aim.harms_player { PERIL } else { GOLD },
    );
}
