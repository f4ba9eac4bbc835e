//! Draws the arena and its food, the rings that have closed, and a warning on those that will.

use bevy::prelude::*;

use crate::{
    games::duckman::{
        components::Egg,
        modes::pecking_order::resources::{ArenaRound, RoundClock},
        resources::Food,
    },
    grid::{sim::tick::TICKS_PER_SECOND, space::position::Position},
    view::{
        rendering::{
            canvas::{Canvas, Layer, position_in_tiles, tile_centre},
            party::{BLOCK, STRIPES},
        },
        skins::duckman::{
            animation::pulse,
            maze::{
                draw_walls,
                food::{draw_food, draw_highlight},
            },
        },
    },
};

/// A ring is striped for this long before it closes.
const RING_WARNING_TICKS: usize = 4 * TICKS_PER_SECOND as usize;

pub(super) fn draw_arena(
    InMut(canvas): InMut<Canvas>,
    round: Res<ArenaRound>,
    food: Res<Food>,
    clock: RoundClock,
    eggs: Query<&Position, With<Egg>>,
) {
    // The walls stay as they were at the start, and closed tiles are covered with blocks.
    draw_walls(canvas, &round.arena.full_maze, 0.0);
    draw_food(canvas, &food, false);
    for &egg in &eggs {
        draw_highlight(canvas, position_in_tiles(egg));
    }
    for tile in canvas.visible_tiles() {
        let Some(&Some(ring)) = round.arena.ring_of.get(tile) else {
            continue;
        };
        let ticks_left = clock.ticks_until_closed(ring, &round.arena);
        if ring <= round.rings_closed {
            canvas.draw_sprite(Layer::Objects, BLOCK, tile_centre(tile));
        } else if ticks_left <= RING_WARNING_TICKS {
            let urgency = 1.0 - ticks_left as f32 / RING_WARNING_TICKS as f32;
            let opacity = 0.45 + 0.45 * urgency + 0.1 * pulse(canvas);
            canvas
                .draw_sprite(Layer::GroundEffects, STRIPES, tile_centre(tile))
                .tint(Color::WHITE.with_alpha(opacity));
        }
    }
}
