//! Draws the snakes, and makes the camera follow them.
//!
//! The rules move a snake a whole cell at a time. Here its ducks glide smoothly between the cells.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::sprites::{
    BREAD, BREAD_SIZE, CRASH, DIZZY_DUCK, DUCK, DUCK_SIZE, DUCKLING, DUCKLING_SIZE,
};
use crate::{
    games::snake::{components::Snake, pond::Pond},
    grid::{
        sim::{seats::Seat, tick::Status},
        space::{
            direction::Direction,
            movement::Speed,
            position::{Position, TILE},
        },
    },
    view::{
        assets::SpriteId,
        rendering::{
            canvas::{CameraFraming, Canvas, FrameTime, Layer, tile_centre, with_wrapped_copy},
            party::{self, DuckPose},
        },
    },
};

/// The cells that a snake has passed through, as a continuous path.
///
/// A place on the path is given as its distance, in cells, behind the head's cell.
struct SnakePath<'a> {
    snake: &'a Snake,
    pond: &'a Pond,
    /// How far behind the rules the snake is drawn. The rules put the head in a cell at the moment
    /// when the drawn head starts to swim towards that cell.
    lag: f32,
}

impl<'a> SnakePath<'a> {
    fn new(
        snake: &'a Snake,
        speed: &Speed,
        pond: &'a Pond,
        status: Status,
        time: FrameTime,
    ) -> Self {
        let not_yet_shown = speed.0 as f32 * (1.0 - time.interpolation);
        let progress = (snake.progress as f32 - not_yet_shown) / TILE as f32;
        let is_moving = status == Status::Playing && !snake.is_out();
        let lag = if is_moving { 1.0 - progress } else { 0.0 };
        Self { snake, pond, lag }
    }

    /// The path's cell at `index`. Past the tail, the path goes on through the vacated cells.
    fn cell(&self, index: usize) -> IVec2 {
        let Snake { body, vacated, .. } = self.snake;
        if let Some(&cell) = body.get(index) {
            return cell;
        }
        let cells_past_tail = index + 1 - body.len();
        let furthest_known = vacated.iter().take(cells_past_tail).flatten().last();
        *furthest_known.unwrap_or(&body[body.len() - 1])
    }

    /// The step that took the snake into the cell at `index`, allowing for edges that wrap.
    fn step_into(&self, index: usize) -> Vec2 {
        let from = Position::centre_of(self.cell(index + 1));
        let to = Position::centre_of(self.cell(index));
        self.pond.cells.offset(from, to).as_vec2() / TILE as f32
    }

    fn point_at(&self, distance: f32) -> Vec2 {
        let index = distance as usize;
        let point = tile_centre(self.cell(index)) - self.step_into(index) * distance.fract();
        point.rem_euclid(self.pond.cells.size().as_vec2())
    }

    fn head(&self) -> Vec2 {
        self.point_at(self.lag)
    }

    /// The way that a duck faces at `distance`. It turns during the half cell after a corner.
    fn heading_at(&self, distance: f32) -> Option<Vec2> {
        let index = distance as usize;
        let turn_left_to_do = (distance.fract() * 2.0 - 1.0).max(0.0);
        self.step_into(index)
            .lerp(self.step_into(index + 1), turn_left_to_do)
            .try_normalize()
    }
}

/// The sprites that one snake is drawn with.
struct SnakeSprites {
    duck: SpriteId,
    duckling: SpriteId,
    dizzy_duck: SpriteId,
    /// Sprites with a hat have a smaller body, so they are drawn larger.
    zoom: f32,
}

impl SnakeSprites {
    const SOLO: Self = Self {
        duck: DUCK,
        duckling: DUCKLING,
        dizzy_duck: DIZZY_DUCK,
        zoom: 1.0,
    };

    fn for_seat(seat: Seat) -> Self {
        Self {
            duck: party::duck_sprite(seat, DuckPose::Swimming),
            duckling: party::duck_sprite(seat, DuckPose::Duckling),
            dizzy_duck: party::duck_sprite(seat, DuckPose::Dizzy),
            zoom: 1.2,
        }
    }
}

/// Centres the camera on the snake's head, or in a party keeps all the heads in view.
pub(super) fn frame_camera(
    In(time): In<FrameTime>,
    pond: Res<Pond>,
    status: Res<Status>,
    snakes: Query<(&Snake, &Speed)>,
) -> CameraFraming {
    let head_of = |(snake, speed)| SnakePath::new(snake, speed, &pond, *status, time).head();
    // The extra tile shows the bank.
    let whole_pond = Rect::from_corners(Vec2::ZERO, pond.cells.size().as_vec2()).inflate(1.0);
    let (bounds, focus) = match snakes.single() {
        Ok(snake) => (whole_pond, head_of(snake)),
        Err(_) => {
            let on_pond = snakes.iter().filter(|(snake, _)| !snake.body.is_empty());
            party::frame_ducks(whole_pond, on_pond.map(head_of))
        }
    };
    CameraFraming {
        bounds,
        focus,
        keep_visible: None,
        draws_outside_bounds: true,
        may_transpose: false,
    }
}

pub(super) fn draw_snakes(
    InMut(canvas): InMut<Canvas>,
    pond: Res<Pond>,
    status: Res<Status>,
    snakes: Query<(&Seat, &Snake, &Speed, &Direction)>,
) {
    let is_party = snakes.count() > 1;
    let mut heads = Vec::new();
    for (&seat, snake, speed, facing) in &snakes {
        if snake.body.is_empty() {
            continue;
        }
        let path = SnakePath::new(snake, speed, &pond, *status, canvas.time);
        let facing = facing.step().as_vec2();
        let sprites = if is_party {
            SnakeSprites::for_seat(seat)
        } else {
            SnakeSprites::SOLO
        };
        draw_snake(canvas, &path, facing, &sprites);
        if let Some(crash) = snake.crash {
            draw_crash(canvas, tile_centre(crash.cell), facing);
        }
        heads.push((seat, path.head()));
    }
    party::draw_name_tags(canvas, &heads);
}

fn draw_snake(canvas: &mut Canvas, path: &SnakePath, facing: Vec2, sprites: &SnakeSprites) {
    let snake = path.snake;
    let move_progress = (1.0 - path.lag).max(0.0);
    // The rules have already moved the eaten bread, so a copy shrinks as the duck reaches it.
    if snake.has_eaten && move_progress < 1.0 {
        canvas
            .draw_sprite(Layer::Objects, BREAD, tile_centre(snake.body[0]))
            .size(BREAD_SIZE)
            .scale(1.0 - move_progress);
    }
    let tail_index = snake.body.len() - 1;
    for index in 0..=tail_index {
        // A new duckling grows in place instead of swimming in.
        let is_new = index == tail_index && snake.has_grown;
        let distance = index as f32 + if is_new { 0.0 } else { path.lag };
        let scale = if is_new { move_progress } else { 1.0 };

        let is_dizzy = index == 0 && snake.is_out();
        let frame = ((canvas.time.seconds * 8.0) as usize + index) % 4;
        let (layer, sprite, size) = match index {
            0 if is_dizzy => (Layer::Enemies, sprites.dizzy_duck, DUCK_SIZE),
            0 => (Layer::Enemies, sprites.duck.offset(frame), DUCK_SIZE),
            _ => (Layer::Player, sprites.duckling.offset(frame), DUCKLING_SIZE),
        };
        let heading = path
            .heading_at(distance)
            .filter(|_| !is_dizzy)
            .unwrap_or(facing);
        for point in with_wrapped_copy(&path.pond.cells, path.point_at(distance)) {
            canvas
                .draw_player(layer, sprite, point)
                .size(size * sprites.zoom)
                .rotate(heading.to_angle())
                .scale(scale);
        }
    }
}

/// Marks the cell that a snake crashed into.
fn draw_crash(canvas: &mut Canvas, centre: Vec2, facing: Vec2) {
    let pulse = if canvas.theme.reduced_motion {
        0.0
    } else {
        (canvas.time.seconds * 2.0 * TAU).sin()
    };
    canvas
        .draw_sprite(Layer::Effects, CRASH, centre - facing * 0.5)
        .size(0.9);
    canvas
        .draw_sprite(Layer::Effects, SpriteId::RETICLE, centre)
        .size(2.2)
        .scale(1.0 + 0.1 * pulse)
        .tint(Color::srgb(1.0, 0.3, 0.25));
}
