//! Labels each egg with what the stack is worth, which shows the player what an egg is for.

use bevy::prelude::*;

use crate::{
    games::duckman::{
        components::Egg,
        maze::Maze,
        modes::overflow::{resources::Stack, stack_value::StackValue},
    },
    grid::space::position::Position,
    view::{
        formatting::format_number,
        rendering::canvas::{Canvas, Layer, clamp_inside, position_in_tiles},
        theme::{NAVY, SUCCESS},
    },
};

/// The font size of a label, in tiles.
const TEXT_HEIGHT: f32 = 0.9;
/// The width of a character of a label, in tiles, which is a little more than a digit's.
const CHARACTER_WIDTH: f32 = 0.55;

pub(super) fn draw_egg_labels(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    stack: Res<Stack>,
    stack_value: StackValue,
    eggs: Query<&Position, With<Egg>>,
) {
    // While the stack is edible, the player needs no egg.
    if stack.followers.is_empty() || stack.can_be_eaten() {
        return;
    }
    let text = format!("+{}", format_number(stack_value.current()));
    let mut size = Vec2::new(CHARACTER_WIDTH * text.len() as f32, TEXT_HEIGHT);
    if canvas.is_transposed {
        size = size.yx();
    }
    let map_area = Rect::from_corners(Vec2::ZERO, maze.terrain.size().as_vec2());
    for &egg in &eggs {
        let above_egg = position_in_tiles(egg) + canvas.screen_up();
        let centre = clamp_inside(above_egg, size, map_area);
        // The background covers only walls, so that it never hides a dot or an enemy.
        let background = Rect::from_center_size(centre, size);
        canvas.fill_rect(Layer::GroundEffects, background, NAVY.with_alpha(0.9));
        canvas.draw_text(text.clone(), centre, TEXT_HEIGHT, SUCCESS);
    }
}
