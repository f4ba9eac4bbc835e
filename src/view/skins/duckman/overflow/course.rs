//! Draws a course's walls, food and bonuses.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{sprites::GLOW, sweep::RebuildSweep, timing::FINALE_TICKS};
use crate::{
    games::duckman::{
        maze::{Maze, MazeTerrain},
        mechanics::bonus::Bonus,
        modes::overflow::{
            course::{Course, CourseSide},
            pending_walls::PendingWalls,
            resources::Halves,
            rules::RunRules,
        },
        resources::{Food, FoodKind},
    },
    grid::{
        sim::tick::{TICKS_PER_SECOND, TickCount},
        space::position::Position,
    },
    view::{
        assets::SpriteId,
        rendering::canvas::{Canvas, Layer, position_in_tiles, tile_centre},
        skins::duckman::{
            animation::pulse,
            maze::{backdrop::MazeBackdrop, food::draw_highlight, tiles, walls},
            sprites::{BONUS_SPRITE_COUNT, BONUSES, DOT, EGG},
        },
        theme::GOLD,
    },
};

/// Each rebuild gives a half another of these colours. None is like the duck's yellow, an edible
/// enemy's blue or the alarm's red.
const HALF_COLOURS: [Color; 5] = [
    Color::srgb_u8(190, 120, 255),
    Color::srgb_u8(70, 240, 150),
    Color::srgb_u8(255, 150, 70),
    Color::srgb_u8(110, 150, 255),
    Color::srgb_u8(255, 110, 220),
];
const ALARM_COLOUR: Color = Color::srgb(1.0, 0.2, 0.2);
/// When a half has this few dots left, they are highlighted.
const LAST_DOTS: usize = 4;

pub(super) fn draw_walls(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    course: Res<Course>,
    halves: Res<Halves>,
    pending_walls: Res<PendingWalls>,
    run: Res<RunRules>,
    tick: Res<TickCount>,
    sweep: RebuildSweep,
) {
    let alarm = alarm_strength(canvas, run.ticks_left(tick.0));
    let course_colour = walls::outline_colour(&maze);
    let middle_colour = course_colour.mix(&ALARM_COLOUR, alarm);
    let side_colours = CourseSide::BOTH.map(|side| {
        let colour = match halves.rebuilds[side as usize] {
            0 => course_colour,
            rebuilds => HALF_COLOURS[(2 * rebuilds + side as usize) % HALF_COLOURS.len()],
        };
        // A cleared half goes dull, which sends the eye to the other one.
        let is_cleared = halves.dots_left[side as usize] == 0;
        let darkening = if is_cleared { 0.12 } else { 0.0 };
        colour.mix(&ALARM_COLOUR, alarm).darker(darkening)
    });

    let light_at = sweep.lighting(canvas);
    let tint_at = |corner: Vec2| {
        // A corner belongs to a half if the tile to its left or to its right does.
        let side_at = |offset: f32| course.side_of((corner + Vec2::X * offset).as_ivec2());
        let colour = match side_at(-0.5).or(side_at(0.5)) {
            Some(side) => side_colours[side as usize],
            None => middle_colour,
        };
        let light = light_at(corner);
        colour
            .mix(&Color::WHITE, light.glow)
            .with_alpha(light.opacity)
    };
    let is_wall = |tile| maze.terrain.get(tile) == Some(&MazeTerrain::Wall);
    walls::draw_wall_shapes(canvas, walls::outline_shapes(&maze), tint_at, is_wall);
    tiles::draw_terrain(canvas, &maze, &MazeBackdrop::of(&maze));

    // A faint square shows each wall that is waiting for the stack to pass.
    for centre in pending_walls.tiles().map(tile_centre) {
        canvas
            .draw_sprite(Layer::Scenery, SpriteId::SQUARE, centre)
            .size(0.7)
            .tint(tint_at(centre).with_alpha(0.12));
    }
    sweep.draw_beams(canvas);
}

/// Returns how red the walls are, from 0 to 1. Near the end of a run they throb once a second.
fn alarm_strength(canvas: &Canvas, ticks_left: usize) -> f32 {
    if !(1..=FINALE_TICKS).contains(&ticks_left) {
        return 0.0;
    }
    let throb = if canvas.theme.reduced_motion {
        0.0
    } else {
        (ticks_left as f32 / TICKS_PER_SECOND as f32 * TAU).cos()
    };
    0.85 + 0.15 * throb
}

/// Draws the dots, eggs and bonuses. They are larger than in Duck-Man, because the tiles are
/// smaller.
pub(super) fn draw_food(
    InMut(canvas): InMut<Canvas>,
    food: Res<Food>,
    course: Res<Course>,
    halves: Res<Halves>,
    sweep: RebuildSweep,
    bonuses: Query<(&Position, &Bonus)>,
) {
    let light_at = sweep.lighting(canvas);
    let pulse = pulse(canvas);
    for tile in canvas.visible_tiles() {
        let Some(&Some(kind)) = food.by_tile.get(tile) else {
            continue;
        };
        let centre = tile_centre(tile);
        let tint = Color::WHITE.with_alpha(light_at(centre).opacity);
        if kind == FoodKind::Egg {
            canvas
                .draw_sprite(Layer::Scenery, GLOW, centre)
                .size(3.0)
                .tint(Color::WHITE.with_alpha(0.35));
            canvas
                .draw_sprite(Layer::Objects, EGG, centre)
                .size(2.0)
                .scale(1.0 + 0.12 * pulse)
                .tint(tint);
        } else {
            canvas
                .draw_sprite(Layer::Objects, DOT, centre)
                .size(1.8)
                .tint(tint);
            let side = course.side_of(tile);
            if side.is_some_and(|side| halves.dots_left[side as usize] <= LAST_DOTS) {
                draw_highlight(canvas, centre);
            }
        }
    }
    for (&position, bonus) in &bonuses {
        let centre = position_in_tiles(position);
        let sprite = BONUSES.offset(bonus.tier % BONUS_SPRITE_COUNT);
        canvas
            .draw_sprite(Layer::Scenery, GLOW, centre)
            .size(3.6)
            .tint(GOLD.with_alpha(0.5));
        draw_highlight(canvas, centre);
        canvas
            .draw_sprite(Layer::Objects, sprite, centre)
            .size(1.5)
            .rotate(0.15 * pulse);
    }
}
