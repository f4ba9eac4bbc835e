//! Draws keys and golden feathers.

use bevy::prelude::*;

use super::effects::{draw_loot, wave};
use crate::{
    games::duckman::{
        maze::Maze,
        mechanics::{collectables::Collectable, loot::Loot},
    },
    grid::space::{movement::PreviousPosition, position::Position},
    view::{
        rendering::canvas::Canvas,
        skins::duckman::{
            animation::drawn_position,
            part_sprites::{GOLDEN_FEATHER, KEY},
        },
    },
};

pub(super) fn draw_pickups(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    pickups: Query<(&Collectable, &PreviousPosition, &Position, Option<&Loot>)>,
) {
    let sway = 0.14 * wave(canvas, 0.8);
    for (collectable, previous, &position, loot) in &pickups {
        let sprite = match collectable {
            Collectable::Key => KEY,
            Collectable::Feather => GOLDEN_FEATHER,
        };
        let centre = drawn_position(&maze, previous, position, canvas.time);
        draw_loot(canvas, sprite, centre, 1.25, loot).rotate(sway);
    }
}
