//! The arena and its food, the rings that have closed, and the warning on the next.

use bevy::prelude::*;

use crate::{
    games::duckman::{
        components::Egg,
        modes::pecking_order::rounds::{ArenaRound, RoundClock},
        resources::Food,
    },
    grid::{sim::tick::TICKS_PER_SECOND, space::position::Position},
    view::{
        rendering::{
            canvas::{Canvas, Layer, position_in_tiles, tile_centre},
            party::{BLOCK, STRIPES},
        },
        skins::duckman::maze::{self, food},
    },
};

const WARNING_TICKS: usize = 4 * TICKS_PER_SECOND as usize;

pub(super) fn draw(
    InMut(canvas): InMut<Canvas>,
    (bout, food, clock): (Res<ArenaRound>, Res<Food>, RoundClock),
    eggs: Query<&Position, With<Egg>>,
) {
    maze::draw_walls(canvas, &bout.arena.full_maze, 0.0);
    food::draw(canvas, &food, None, |morsel| eggs.contains(morsel));
    for &egg in &eggs {
        food::draw_ring(canvas, position_in_tiles(egg));
    }
    for tile in canvas.visible_tiles() {
        let Some(&Some(ring)) = bout.arena.closes_with.get(tile) else {
            continue;
        };
        let ticks = clock.ticks_until_closed(ring, &bout.arena);
        if ring <= bout.rings_closed {
            canvas.draw_sprite(Layer::Objects, BLOCK, tile_centre(tile));
        } else if ticks <= WARNING_TICKS {
            let nearness = 1.0 - ticks as f32 / WARNING_TICKS as f32;
            let strength = 0.45 + 0.45 * nearness + 0.1 * food::pulse(canvas);
            canvas
                .draw_sprite(Layer::Ground, STRIPES, tile_centre(tile))
                .tint(Color::WHITE.with_alpha(strength));
        }
    }
}
