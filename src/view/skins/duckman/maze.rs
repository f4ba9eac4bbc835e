//! The walls, doors, food and bonus.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;

use super::{BONUS_KINDS, BONUSES, DOOR, DOT, EGG, SPRITE_SIZE, walls};
use crate::{
    games::duckman::{
        bonus::Bonus,
        collisions::{Egg, Food},
        maze::{Ground, Maze},
        player::Player,
    },
    grid::{motion::Previous, space::Position},
    view::{
        canvas::{Canvas, Framing, Layer, Moment, centre, glide, in_tiles},
        feedback::Cue,
    },
};

const DOOR_TINT: Color = Color::srgb(1.0, 0.78, 0.86);
const FLASHES: f32 = 3.0;

/// A maze whose edge is open, and does not wrap, is drawn inside a wall of its own.
fn needs_frame(maze: &Maze) -> bool {
    let last = maze.ground.size() - 1;
    let sides = (0..=last.y).flat_map(|y| [IVec2::new(0, y), last.with_y(y)]);
    let mut edge = sides.chain((0..=last.x).flat_map(|x| [IVec2::new(x, 0), last.with_x(x)]));
    !maze.ground.wraps() && edge.any(|tile| maze.ground[tile] != Ground::Wall)
}

pub(super) fn frame(
    In(now): In<Moment>,
    maze: Res<Maze>,
    duck: Single<(&Previous, &Position), With<Player>>,
) -> Framing {
    let bounds = Rect::from_corners(Vec2::ZERO, maze.ground.size().as_vec2());
    let focus = match now.beat.map(|beat| beat.cue) {
        Some(Cue::Death(at)) => at,
        _ => glide(&maze.ground, duck.0.0, *duck.1, now.blend),
    };
    Framing { bounds: bounds.inflate(if needs_frame(&maze) { 1.0 } else { 0.0 }), focus, has_surroundings: false }
}

pub(super) fn draw(
    InMut(canvas): InMut<Canvas>,
    (maze, food): (Res<Maze>, Res<Food>),
    eggs: Query<(), With<Egg>>,
    bonus: Option<Single<(&Position, &Bonus)>>,
) {
    draw_walls(canvas, &maze);
    let pulse = if canvas.theme.calm { 0.0 } else { (canvas.now.seconds * TAU).sin() };
    for tile in canvas.visible_tiles() {
        match food.at.get(tile).copied().flatten() {
            Some(egg) if eggs.contains(egg) => {
                canvas.stamp(Layer::Things, EGG, centre(tile)).size(1.5).scale(1.0 + 0.12 * pulse);
            }
            Some(_) => _ = canvas.stamp(Layer::Things, DOT, centre(tile)).size(SPRITE_SIZE),
            None => {}
        }
    }
    if let Some((at, bonus)) = bonus.map(Single::into_inner) {
        let picture = BONUSES.plus(bonus.grade.min(BONUS_KINDS - 1));
        let dwindling = (f32::from(bonus.ticks_left) / 45.0).clamp(0.3, 1.0);
        canvas.stamp(Layer::Things, picture, in_tiles(*at)).size(SPRITE_SIZE).scale(dwindling).turn(0.12 * pulse);
    }
}

fn draw_walls(canvas: &mut Canvas, maze: &Maze) {
    let (red, green, blue) = maze.look.colour;
    let flash = canvas.now.beat.filter(|beat| beat.cue == Cue::Victory).map_or(0.0, |beat| {
        let waves = if canvas.theme.calm { 1.0 } else { FLASHES };
        (1.0 - (beat.progress() * waves * TAU).cos()) / 2.0
    });
    let tint = Color::srgb_u8(red, green, blue).mix(&Color::WHITE, flash);
    let frame = needs_frame(maze).then(|| IRect::from_corners(IVec2::NEG_ONE, maze.ground.size()));
    let is_wall = |tile: IVec2| match maze.ground.get(tile) {
        Some(&ground) => ground == Ground::Wall,
        None => frame.is_some_and(|frame| frame.contains(tile)),
    };
    walls::draw(canvas, maze.look.walls as usize, tint, is_wall);

    for tile in canvas.visible_tiles().filter(|&tile| maze.ground.get(tile) == Some(&Ground::Door)) {
        let turn = if is_wall(tile + IVec2::Y) && is_wall(tile - IVec2::Y) { FRAC_PI_2 } else { 0.0 };
        canvas.stamp(Layer::Things, DOOR, centre(tile)).size(1.8).turn(turn).tint(DOOR_TINT);
    }
    for &(_, home) in maze.enemies.iter().filter(|&&(_, home)| is_wall(home)) {
        canvas.stamp(Layer::Things, DOOR, centre(home) + Vec2::Y * 0.28).size(1.3).tint(DOOR_TINT);
    }
}
