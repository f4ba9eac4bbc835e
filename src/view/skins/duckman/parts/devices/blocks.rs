//! Draws blocks as they rest, slide and grow back.

use bevy::prelude::*;

use crate::{
    games::duckman::{
        maze::Maze,
        mechanics::devices::blocks::{Block, BlockState, REGROW_TICKS},
    },
    grid::space::{movement::PreviousPosition, position::Position},
    view::{
        rendering::canvas::{Canvas, Layer},
        skins::duckman::{
            animation::drawn_position, part_sprites::BLOCK, parts::effects::draw_streak,
        },
    },
};

pub(crate) fn draw_blocks(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    blocks: Query<(&Block, &PreviousPosition, &Position)>,
) {
    for (block, previous, &position) in &blocks {
        let centre = drawn_position(&maze, previous, position, canvas.time);
        let (scale, opacity) = match block.state {
            BlockState::Resting => (1.0, 1.0),
            BlockState::Sliding { direction, .. } => {
                draw_streak(canvas, centre, direction, Color::WHITE);
                (1.0, 1.0)
            }
            // A growing block stays small and faint, because it is not yet in anyone's way.
            BlockState::Regrowing(ticks_left) => {
                let growth = 1.0 - f32::from(ticks_left) / f32::from(REGROW_TICKS);
                (0.7 * growth, 0.55)
            }
        };
        canvas
            .draw_sprite(Layer::Objects, BLOCK, centre)
            .size(1.25)
            .scale(scale)
            .tint(Color::WHITE.with_alpha(opacity));
    }
}
