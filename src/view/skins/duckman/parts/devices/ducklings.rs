//! Draws ducklings as they wait, follow a duck and sit in a nest.

use bevy::prelude::*;

use crate::{
    games::duckman::{
        level::part_tiles,
        maze::Maze,
        mechanics::{devices::ducklings::Duckling, loot::Loot},
    },
    grid::space::{direction::Direction, movement::PreviousPosition, position::Position},
    view::{
        rendering::canvas::{Canvas, Layer, tile_centre},
        skins::duckman::{
            animation::{drawn_position, wobble_frame},
            maze::food::draw_highlight,
            part_sprites::{DUCKLING_FRONT, DUCKLING_LEFT, DUCKLING_RIGHT},
            parts::effects::{cycle, draw_loot},
        },
    },
};

const DUCKLING_SIZE: f32 = 1.05;
/// Where ducklings sit in a nest. Any more than this share the places.
const NEST_PLACES: [Vec2; 5] = [
    vec2(0.0, 0.12),
    vec2(-0.36, 0.22),
    vec2(0.36, 0.22),
    vec2(-0.2, -0.1),
    vec2(0.2, -0.1),
];

pub(crate) fn draw_ducklings(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    ducklings: Query<(&Duckling, &Loot, &PreviousPosition, &Position, &Direction)>,
) {
    let mut home_count = 0;
    let mut is_any_following = false;
    for (duckling, loot, previous, &position, &facing) in &ducklings {
        let centre = drawn_position(&maze, previous, position, canvas.time);
        match duckling {
            Duckling::Waiting => {
                let is_calling = loot.is_carried() || cycle(canvas, 0.9) < 0.3;
                let sprite = DUCKLING_FRONT.offset(is_calling.into());
                draw_loot(canvas, sprite, centre, DUCKLING_SIZE, Some(loot));
            }
            Duckling::Following { .. } => {
                is_any_following = true;
                let frames = match canvas.screen_direction(facing) {
                    Direction::Left => DUCKLING_LEFT,
                    Direction::Right | Direction::Up => DUCKLING_RIGHT,
                    Direction::Down => DUCKLING_FRONT,
                };
                let sprite = frames.offset(wobble_frame(canvas));
                canvas
                    .draw_sprite(Layer::Objects, sprite, centre)
                    .size(DUCKLING_SIZE);
            }
            Duckling::Home(_) => {
                let place = centre + NEST_PLACES[home_count % NEST_PLACES.len()];
                home_count += 1;
                canvas
                    .draw_sprite(Layer::Objects, DUCKLING_FRONT.offset(1), place)
                    .size(0.7);
            }
        }
    }
    if is_any_following {
        for nest in maze.tiles_with(part_tiles::NEST) {
            draw_highlight(canvas, tile_centre(nest));
        }
    }
}
