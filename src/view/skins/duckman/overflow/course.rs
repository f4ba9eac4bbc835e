//! The walls and the food of a course, the sweep of light that rebuilds a half, and the last seconds.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{BEAM, FINAL_TICKS, GLOW, billboard, dim_billboard, ticks_since};
use crate::{
    games::duckman::{
        components::Egg,
        maze::{Maze, MazeTerrain},
        mechanics::bonus::Bonus,
        modes::overflow::{
            clock::ticks_left,
            course::Course,
            halves::{CourseSide, Halves},
            pending_walls::PendingWalls,
            rules::RunRules,
            stack::Stack,
        },
        resources::Food,
    },
    grid::{
        sim::{
            reader::InspectParam,
            tick::{Status, TICKS_PER_SECOND, TickCount},
        },
        space::position::Position,
    },
    view::{
        rendering::canvas::{Canvas, Layer, SpriteId, position_in_tiles, tile_centre},
        skins::duckman::{
            BONUS_KINDS, BONUSES, DOT, EGG,
            maze::{MazeBackdrop, food, tiles},
            walls,
        },
        theme::GOLD,
    },
};

const SWEEP_TICKS: f32 = 18.0;
/// How many tiles behind the beam the walls still glow.
const AFTERGLOW: f32 = 5.0;
/// Each rebuild gives a half the next of these. None is the duck's yellow, an edible enemy's blue or the alarm's red.
const COLOURS: [Color; 5] = [
    Color::srgb_u8(190, 120, 255),
    Color::srgb_u8(70, 240, 150),
    Color::srgb_u8(255, 150, 70),
    Color::srgb_u8(110, 150, 255),
    Color::srgb_u8(255, 110, 220),
];
const EMERGENCY: Color = Color::srgb(1.0, 0.2, 0.2);
/// When a half has no more dots than these, they are made easy to find.
const LAST_FEW: usize = 4;

/// How the halves are lit, which follows their rebuilds.
#[derive(SystemParam)]
pub(super) struct RebuildSweep<'w> {
    course: Res<'w, Course>,
    halves: Res<'w, Halves>,
    tick: Res<'w, TickCount>,
    status: Res<'w, Status>,
}

impl InspectParam for RebuildSweep<'static> {}

impl RebuildSweep<'_> {
    /// How far the sweep of that side has got, from 0 to 1, while it lasts.
    fn sweep(&self, canvas: &Canvas, side: CourseSide) -> Option<f32> {
        let progress =
            ticks_since(canvas, *self.tick, self.halves.rebuilt_at[side as usize]) / SWEEP_TICKS;
        // It goes by ticks, so at the end of a run it would stand still.
        (self.halves.rebuilds[side as usize] > 0
            && progress < 1.0
            && *self.status == Status::Playing)
            .then_some(progress)
    }

    /// How many tiles the beam is from the middle of the maze.
    fn beam(&self, progress: f32) -> f32 {
        let edge = self.course.size().x as f32 / 2.0;
        (edge - self.course.half_width() as f32).lerp(edge + AFTERGLOW, progress)
    }

    /// Gives, for any point, how visible it is and how much the beam whitens it, each from 0 to 1.
    pub(super) fn at(&self, canvas: &Canvas) -> impl Fn(Vec2) -> (f32, f32) + use<'_> {
        let (sweeps, is_calm) = (
            CourseSide::BOTH.map(|side| self.sweep(canvas, side)),
            canvas.theme.reduced_motion,
        );
        move |point| match self
            .course
            .side_of(point.as_ivec2())
            .and_then(|side| sweeps[side as usize])
        {
            None => (1.0, 0.0),
            Some(progress) if is_calm => (0.3.lerp(1.0, progress), 0.0),
            Some(progress) => {
                match self.beam(progress) - (point.x - self.course.size().x as f32 / 2.0).abs() {
                    ..0.0 => (0.15, 0.0),
                    behind => (1.0, (1.0 - behind / AFTERGLOW).max(0.0)),
                }
            }
        }
    }

    fn draw_beams(&self, canvas: &mut Canvas) {
        let size = self.course.size().as_vec2();
        for (side, way) in CourseSide::BOTH.into_iter().zip([-1.0, 1.0]) {
            if let Some(progress) = self
                .sweep(canvas, side)
                .filter(|_| !canvas.theme.reduced_motion)
            {
                let (at, turn) = (
                    size / 2.0 + Vec2::X * way * self.beam(progress),
                    FRAC_PI_2 * canvas.screen_up().x,
                );
                canvas
                    .draw_sprite(Layer::Effects, BEAM, at)
                    .size(3.0)
                    .rotate(turn)
                    .stretch
                    .y = size.y / 3.0;
            }
        }
    }
}

pub(super) fn draw_walls(
    InMut(canvas): InMut<Canvas>,
    (maze, late_walls, run, stack): (Res<Maze>, Res<PendingWalls>, Res<RunRules>, Res<Stack>),
    lighting: RebuildSweep,
) {
    let (halves, left) = (&lighting.halves, ticks_left(&run, lighting.tick.0));
    let alarm = alarm(canvas, left);
    let (red, green, blue) = maze.look.colour;
    let own = Color::srgb_u8(red, green, blue);
    let colours = CourseSide::BOTH.map(|side| {
        let rebuilds = halves.rebuilds[side as usize];
        let colour = if rebuilds == 0 {
            own
        } else {
            COLOURS[(2 * rebuilds + side as usize) % COLOURS.len()]
        };
        // A cleared half goes dull, which sends the eye to the other one.
        colour
            .mix(&EMERGENCY, alarm)
            .darker(if halves.dots_left[side as usize] == 0 {
                0.12
            } else {
                0.0
            })
    });
    let (middle, light) = (own.mix(&EMERGENCY, alarm), lighting.at(canvas));
    let tint = |corner: Vec2| {
        // A corner is in a half if the tile on either side of it is.
        let [one, other] = [-0.5, 0.5].map(|step| {
            lighting
                .course
                .side_of((corner + Vec2::X * step).as_ivec2())
        });
        let (visible, white) = light(corner);
        let colour = one.or(other).map_or(middle, |side| colours[side as usize]);
        colour.mix(&Color::WHITE, white).with_alpha(visible)
    };
    walls::draw(canvas, walls::outlines(maze.look.walls), tint, |tile| {
        maze.terrain.get(tile) == Some(&MazeTerrain::Wall)
    });
    tiles::draw_terrain(canvas, &maze, &MazeBackdrop::of(&maze));
    for tile in late_walls.tiles() {
        canvas
            .draw_sprite(Layer::Scenery, SpriteId::SQUARE, tile_centre(tile))
            .size(0.7)
            .tint(tint(tile_centre(tile)).with_alpha(0.12));
    }
    lighting.draw_beams(canvas);
    // During a meal its count has this place.
    if (1..=FINAL_TICKS).contains(&left) && !stack.can_be_eaten() {
        dim_billboard(canvas, &maze);
        canvas.draw_text(
            left.div_ceil(TICKS_PER_SECOND as usize).to_string(),
            billboard(&maze),
            2.6,
            Color::WHITE,
        );
    }
}

/// How red the walls are, from 0 to 1. In the last stretch they throb once a second.
fn alarm(canvas: &Canvas, ticks_left: usize) -> f32 {
    let throb = (ticks_left as f32 / TICKS_PER_SECOND as f32 * TAU).cos();
    match ticks_left {
        1..=FINAL_TICKS => {
            0.85 + if canvas.theme.reduced_motion {
                0.0
            } else {
                0.15 * throb
            }
        }
        _ => 0.0,
    }
}

pub(super) fn draw_food(
    InMut(canvas): InMut<Canvas>,
    (food, lighting): (Res<Food>, RebuildSweep),
    eggs: Query<(), With<Egg>>,
    bonuses: Query<(&Position, &Bonus)>,
) {
    let (light, pulse) = (lighting.at(canvas), food::pulse(canvas));
    for tile in canvas.visible_tiles() {
        let Some(morsel) = food.by_tile.get(tile).copied().flatten() else {
            continue;
        };
        let (at, tint) = (
            tile_centre(tile),
            Color::WHITE.with_alpha(light(tile_centre(tile)).0),
        );
        if eggs.contains(morsel) {
            canvas
                .draw_sprite(Layer::Scenery, GLOW, at)
                .size(3.0)
                .tint(Color::WHITE.with_alpha(0.35));
            canvas
                .draw_sprite(Layer::Objects, EGG, at)
                .size(2.0)
                .scale(1.0 + 0.12 * pulse)
                .tint(tint);
            continue;
        }
        canvas
            .draw_sprite(Layer::Objects, DOT, at)
            .size(1.8)
            .tint(tint);
        if lighting
            .course
            .side_of(tile)
            .is_some_and(|side| lighting.halves.dots_left[side as usize] <= LAST_FEW)
        {
            food::draw_ring(canvas, at);
        }
    }
    for (&at, bonus) in &bonuses {
        canvas
            .draw_sprite(Layer::Scenery, GLOW, position_in_tiles(at))
            .size(3.6)
            .tint(GOLD.with_alpha(0.5));
        food::draw_ring(canvas, position_in_tiles(at));
        canvas
            .draw_sprite(
                Layer::Objects,
                BONUSES.offset(bonus.tier % BONUS_KINDS),
                position_in_tiles(at),
            )
            .size(1.5)
            .rotate(0.15 * pulse);
    }
}
