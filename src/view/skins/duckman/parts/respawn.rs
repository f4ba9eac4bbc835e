//! Draws the marker that counts down to a knocked-out enemy's return.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    games::duckman::{
        maze::Maze,
        mechanics::respawn::{RESPAWN_TICKS, Respawning},
    },
    view::{
        assets::SpriteId,
        rendering::canvas::{Canvas, Layer, tile_centre},
        skins::duckman::sprites::{SPRITE_SIZE, enemy_icon},
        theme::WARNING,
    },
};

/// The marker is a ring of this many pips, which go out one by one like a clock's hours.
const PIP_COUNT: u16 = 10;

pub(super) fn draw_markers(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    markers: Query<&Respawning>,
) {
    for marker in &markers {
        let (kind, home) = maze.enemies[marker.index];
        let centre = tile_centre(home);
        let readiness = 1.0 - f32::from(marker.ticks_left) / f32::from(RESPAWN_TICKS);
        let icon = enemy_icon(kind);
        let tint = canvas.theme.icon_tint(icon.accent);
        canvas
            .draw_sprite(Layer::GroundEffects, icon.sprite, centre)
            .size(SPRITE_SIZE)
            .scale(0.35 + 0.35 * readiness)
            .tint(tint.with_alpha(0.45));

        let lit_count = (marker.ticks_left * PIP_COUNT).div_ceil(RESPAWN_TICKS);
        let colour = if lit_count <= 2 {
            WARNING
        } else {
            Color::WHITE
        };
        for pip in 0..PIP_COUNT {
            let turn = Vec2::from_angle(f32::from(pip) / f32::from(PIP_COUNT) * TAU);
            let opacity = if pip < lit_count { 1.0 } else { 0.15 };
            canvas
                .draw_sprite(
                    Layer::GroundEffects,
                    SpriteId::DISC,
                    centre + turn.perp() * 0.56,
                )
                .size(0.22)
                .tint(colour.with_alpha(opacity));
        }
    }
}
