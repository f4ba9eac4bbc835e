//! Draws the zone as pictures: the terrain under its light, then items, fires and creatures.

use bevy::prelude::*;

use super::{
    letters::actor_glyph,
    pictures::{self, is_full_cell, picture_of},
    shading::{Flicker, noise, shade_cell, terrain_tint, unlit_colour},
};
use crate::{
    games::eschaton::{
        actors::{
            actor::{Actor, ActorRole},
            ai_state::AiMode,
            perception::{Disposition, disposition},
        },
        content::{CellFlags, KindId, ObjectKind},
        player::{
            describe::{CellAppearance, CellContents, cell_contents},
            player_view::PlayerView,
        },
    },
    view::{
        assets::SpriteId,
        rendering::canvas::{Canvas, Layer, tile_centre},
        theme::{GOLD, NAVY},
    },
};

pub(super) const ENEMY_COLOUR: Color = Color::srgb_u8(255, 70, 70);
const REMEMBERED_ITEM_TINT: Color = Color::srgb(0.62, 0.66, 0.82);
const EMPTY_BODY_TINT: Color = Color::srgb(0.55, 0.62, 0.9);
const POISONED_TINT: Color = Color::srgb(0.65, 1.0, 0.55);
const FOG_TINT: Color = Color::srgb_u8(17, 21, 40);

// These sizes are in tiles. Items are smaller than creatures, which tells the two apart.
const ITEM_SIZE: f32 = 0.84;
const CREATURE_SIZE: f32 = 1.1;
const RING_SIZE: f32 = 1.2;
const BADGE_SIZE: f32 = 0.5;
const HAT_SIZE: f32 = 0.8;

pub(super) fn draw_pictures(world: &World, view: &PlayerView, canvas: &mut Canvas) {
    let flicker = Flicker::from_canvas(canvas);
    for tile in canvas.visible_tiles() {
        let centre = tile_centre(tile);
        let Some(cell) = cell_contents(world, tile) else {
            // Fog shows where the zone goes on, and that the view scrolls.
            if view.knowledge.memory.get(tile).is_some() && noise(tile, 7) > 0.3 {
                canvas
                    .draw_sprite(Layer::Ground, pictures::FOG, centre)
                    .tint(FOG_TINT);
            }
            continue;
        };
        draw_terrain(view, &cell, tile, flicker, canvas);
        if let Some(item) = cell.item {
            let tint = cell.light.map_or(REMEMBERED_ITEM_TINT, |_| Color::WHITE);
            let kind = &view.content[item];
            draw_kind(canvas, Layer::Objects, kind, centre, ITEM_SIZE, tint);
        }
        if let Some(fire) = cell.fire {
            let size = 1.0 + 0.1 * flicker.sample(tile, 1).round();
            let kind = &view.content[fire];
            draw_kind(canvas, Layer::Player, kind, centre, size, Color::WHITE);
        }
    }
    for actor in view.visible_creatures.iter().chain([&view.player]) {
        draw_actor(view, actor, canvas);
    }
}

fn draw_terrain(
    view: &PlayerView,
    cell: &CellContents,
    tile: IVec2,
    flicker: Flicker,
    canvas: &mut Canvas,
) {
    let kind = &view.content[cell.terrain];
    let centre = tile_centre(tile);
    // The light on a cell in view flickers, so that cell is not part of the background.
    let layer = match cell.light {
        Some(_) => Layer::GroundEffects,
        None => Layer::Ground,
    };
    let Some(picture) = picture_of(kind) else {
        let appearance = CellAppearance {
            glyph: kind.glyph,
            fg: kind.fg,
            bg: kind.bg.unwrap_or_default(),
            flags: kind.all_flags(),
            light: cell.light,
        };
        let [fg, bg] = shade_cell(appearance, tile, flicker);
        let glyph = SpriteId::glyph(kind.glyph);
        canvas.draw_sprite(layer, SpriteId::SQUARE, centre).tint(bg);
        canvas.draw_sprite(layer, glyph, centre).tint(fg);
        return;
    };

    let tint = |flags| terrain_tint(cell.light, flags, tile, flicker);
    if !is_full_cell(picture) {
        let floor = &view.content[floor_under(view, tile)];
        let (sprite, colour) = match picture_of(floor) {
            Some(sprite) => (sprite, tint(CellFlags::empty())),
            None => (SpriteId::SQUARE, unlit_colour(floor.bg.unwrap_or_default())),
        };
        canvas.draw_sprite(layer, sprite, centre).tint(colour);
    }
    canvas
        .draw_sprite(layer, picture, centre)
        .tint(tint(kind.flags));

    // A shadow under each wall makes the walls stand up from the floor.
    let is_wall = |flags: CellFlags| flags.contains(CellFlags::SOLID | CellFlags::OPAQUE);
    let above = view.knowledge.remembered(tile + IVec2::Y);
    if !is_wall(kind.flags) && above.is_some_and(|cell| is_wall(view.content[cell.terrain].flags)) {
        canvas.draw_sprite(layer, pictures::WALL_SHADOW, centre);
    }
}

/// Returns the floor to draw under a tree, a lamp or the like, which has no floor in the rules.
fn floor_under(view: &PlayerView, tile: IVec2) -> KindId {
    let zone = view.run.zone(view.content);
    let is_beside = |floor: &KindId| {
        [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y]
            .into_iter()
            .filter_map(|step| view.knowledge.remembered(tile + step))
            .any(|cell| cell.terrain == *floor)
    };
    let indoors = zone.indoors.as_ref().map(|floor| floor.id);
    indoors.filter(is_beside).unwrap_or(zone.floor.id)
}

/// Draws a kind's picture, or else its letter on a dark disc.
fn draw_kind(
    canvas: &mut Canvas,
    layer: Layer,
    kind: &ObjectKind,
    centre: Vec2,
    size: f32,
    tint: Color,
) {
    match picture_of(kind) {
        Some(picture) => {
            canvas
                .draw_sprite(layer, picture, centre)
                .size(size)
                .tint(tint);
        }
        None => draw_letter(canvas, layer, kind.glyph, unlit_colour(kind.fg), centre),
    }
}

fn draw_letter(canvas: &mut Canvas, layer: Layer, glyph: char, colour: Color, centre: Vec2) {
    canvas
        .draw_sprite(layer, SpriteId::DISC, centre)
        .tint(NAVY.with_alpha(0.8));
    canvas
        .draw_sprite(layer, SpriteId::glyph(glyph), centre)
        .size(ITEM_SIZE)
        .tint(colour);
}

fn draw_actor(view: &PlayerView, actor: &Actor, canvas: &mut Canvas) {
    let centre = tile_centre(actor.at);
    let is_player = actor.role.is_player();
    let is_hostile = !is_player && disposition(actor, &view.player) == Disposition::Hostile;
    if is_hostile || actor.role == ActorRole::Host {
        let colour = if is_hostile { ENEMY_COLOUR } else { GOLD };
        canvas
            .draw_sprite(Layer::Objects, pictures::BASE_RING, centre)
            .size(RING_SIZE)
            .tint(colour);
    }

    let tint = match actor.role {
        ActorRole::EmptyBody => EMPTY_BODY_TINT,
        _ if actor.body.poisoned > 0 => POISONED_TINT,
        _ => Color::WHITE,
    };
    let picture = picture_of(actor.kind);
    let is_player_duck = is_player && picture == Some(pictures::DUCK);
    match picture {
        _ if is_player_duck => {
            let duck = match view.knowledge.faces_left {
                true => pictures::DUCK_FACING_LEFT,
                false => pictures::DUCK,
            };
            canvas
                .draw_player(Layer::Enemies, duck, centre)
                .size(CREATURE_SIZE)
                .tint(tint);
        }
        Some(_) => draw_kind(
            canvas,
            Layer::Enemies,
            actor.kind,
            centre,
            CREATURE_SIZE,
            tint,
        ),
        None => {
            let colour = unlit_colour(actor.kind.fg);
            draw_letter(canvas, Layer::Enemies, actor_glyph(actor), colour, centre);
        }
    }
    // The duck's hat is part of its sprite.
    if let Some(hat) = canvas.theme.hat.filter(|_| is_player && !is_player_duck) {
        let position = centre + Vec2::Y * 0.55;
        canvas
            .draw_sprite(Layer::Faces, SpriteId::of_hat(hat), position)
            .size(HAT_SIZE);
    }

    if let Some(badge) = badge_of(actor, is_hostile) {
        canvas
            .draw_sprite(Layer::Faces, badge, centre + Vec2::splat(0.36))
            .size(BADGE_SIZE);
    }
    draw_health_bar(actor, canvas);
}

/// Returns the small picture that shows an actor's most important state, if it has one.
fn badge_of(actor: &Actor, is_hostile: bool) -> Option<SpriteId> {
    let is_asleep = actor.role == ActorRole::Other && actor.ai.mode == AiMode::Asleep;
    if actor.body.burning > 0 {
        Some(pictures::FIRE)
    } else if actor.body.stunned > 0 {
        Some(pictures::STUNNED)
    } else if is_asleep || actor.role == ActorRole::EmptyBody {
        Some(pictures::ASLEEP)
    } else {
        (is_hostile && actor.ai.mode == AiMode::Hunting).then_some(pictures::HUNTING)
    }
}

/// Draws a bar at the feet of an actor that is hurt.
fn draw_health_bar(actor: &Actor, canvas: &mut Canvas) {
    let fraction = f32::from(actor.body.hp) / actor.stats.health as f32;
    if fraction >= 1.0 {
        return;
    }
    let corner = actor.at.as_vec2() + Vec2::new(0.1, 0.0);
    let bar = |fraction: f32| Rect::from_corners(corner, corner + Vec2::new(0.8 * fraction, 0.08));
    let colour = match actor.is_badly_hurt() {
        true => ENEMY_COLOUR,
        false => Color::srgb_u8(110, 230, 120),
    };
    canvas.fill_rect(Layer::Faces, bar(1.0).inflate(0.03), NAVY);
    canvas.fill_rect(Layer::Effects, bar(fraction), colour);
}
