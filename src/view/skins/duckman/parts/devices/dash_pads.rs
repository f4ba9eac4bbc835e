//! Draws the streak behind anyone who is dashing.

use bevy::prelude::*;

use crate::{
    games::duckman::{components::Player, maze::Maze, mechanics::devices::dash_pads::Dash},
    grid::space::{direction::Direction, movement::PreviousPosition, position::Position},
    view::{
        rendering::canvas::{Canvas, Layer},
        skins::duckman::{
            animation::drawn_position,
            part_sprites::BLAST,
            parts::effects::{DANGER, draw_streak, wave},
        },
        theme::GOLD,
    },
};

pub(crate) fn draw_dashes(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    actors: Query<(&Dash, &PreviousPosition, &Position, &Direction, Has<Player>)>,
) {
    for (dash, previous, &position, &facing, is_duck) in &actors {
        if !dash.is_dashing() {
            continue;
        }
        let centre = drawn_position(&maze, previous, position, canvas.time);
        draw_streak(canvas, centre, facing, if is_duck { GOLD } else { DANGER });
        // The flames say that the duck is the dangerous one for now.
        if is_duck {
            let flicker = 0.3 * wave(canvas, 4.0);
            canvas
                .draw_sprite(Layer::Objects, BLAST, centre)
                .size(1.9)
                .rotate(flicker);
        }
    }
}
