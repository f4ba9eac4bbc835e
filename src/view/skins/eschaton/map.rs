//! The zone: a square and a glyph for every cell, and the marks that lie between the two.

use bevy::prelude::*;

use super::shading::{Flicker, shade};
use crate::{
    games::eschaton::{
        actors::actor::{Actor, Role},
        player::{aiming::forecast, describe::look, topics::Topic, viewpoint::Viewpoint},
    },
    grid::runner::Game,
    view::{
        canvas::{Canvas, Framing, Layer, Picture, centre},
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
        Role::Hero | Role::Host => '@',
        Role::EmptyBody => 'Ø',
        Role::Other => actor.kind.glyph,
    }
}

/// From one cell to another, both included.
fn cells(area: IRect) -> Rect {
    Rect::from_corners(area.min.as_vec2(), area.max.as_vec2() + 1.0)
}

pub(super) fn frame(game: &Game) -> Framing {
    let view = Viewpoint::of(game.world());
    let aim = view
        .asking
        .topic
        .and_then(Topic::means)
        .and_then(|means| means.range(&view.me));
    let near = IRect::from_center_half_size(view.me.at, IVec2::splat(aim.unwrap_or(0).max(1)));
    let company = view
        .company
        .iter()
        .fold(near, |area, other| area.union_point(other.at));
    Framing {
        bounds: Rect::from_corners(Vec2::ZERO, view.size().as_vec2()),
        focus: centre(view.me.at),
        also_shown: Some(cells(company).inflate(0.5)),
        has_surroundings: false,
        may_flip: false,
    }
}

/// The cells always make the same stamps in the same order, so that only the sprites of those that changed are touched.
pub(super) fn draw(world: &World, canvas: &mut Canvas) {
    let (flicker, view) = (Flicker::on(canvas), Viewpoint::of(world));
    for tile in view.knowledge.memory.tiles() {
        let (glyph, [fg, bg]) = match look(world, tile) {
            Some(look) => {
                let actor = if tile == view.me.at {
                    Some(&view.me)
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
            .stamp(Layer::Ground, Picture::SQUARE, centre(tile))
            .tint(bg);
        canvas
            .stamp(
                Layer::Things,
                Picture::glyph(if glyph == '.' { '·' } else { glyph }),
                centre(tile),
            )
            .tint(fg);
    }
    if let Some(room) = view.knowledge.room {
        outline(
            canvas,
            cells(room.area).inflate(0.06),
            0.08,
            GOLD.with_alpha(0.5),
        );
    }
    draw_aim(&view, canvas);
    if view.me.is_badly_hurt() {
        let shown = canvas.visible;
        for (thickness, alpha) in [(1.6, 0.12), (0.8, 0.25), (0.3, 0.9)] {
            outline(canvas, shown, thickness, PERIL.with_alpha(alpha));
        }
        mark(canvas, view.me.at, PERIL.with_alpha(0.55));
    }
}

/// A square of this layer lies under every glyph, so it hides nobody.
fn mark(canvas: &mut Canvas, tile: IVec2, colour: Color) {
    canvas
        .stamp(Layer::Things, Picture::SQUARE, centre(tile))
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
        canvas.fill(Layer::Things, side, colour);
    }
}

fn draw_aim(view: &Viewpoint, canvas: &mut Canvas) {
    let means = view.asking.topic.and_then(Topic::means);
    let Some(aim) = means
        .zip(canvas.pointed)
        .and_then(|(means, tile)| forecast(view, means, tile))
    else {
        return;
    };
    aim.reach.iter().for_each(|&tile| mark(canvas, tile, BLAST));
    aim.path
        .iter()
        .filter(|tile| !aim.reach.contains(tile))
        .for_each(|&tile| mark(canvas, tile, FLIGHT));
    outline(
        canvas,
        cells(IRect::from_corners(aim.end, aim.end)),
        0.1,
        if aim.harms_me { PERIL } else { GOLD },
    );
}
