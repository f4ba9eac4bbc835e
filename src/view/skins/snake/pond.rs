//! The water and the bread, and the ducks gliding between the cells that the rules put them in.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{BREAD, CRASH, DIZZY, DUCKLING, MOTHER, OBSTACLES, RIPPLE, WATER};
use crate::{
    games::snake::{
        movement::Snake,
        pond::{Bread, Pond, PondCell},
    },
    grid::{
        sim::{seats::Seat, tick::Status},
        space::{
            movement::Speed,
            piles::Tile,
            position::{Direction, Position, TILE},
        },
    },
    view::rendering::{
        canvas::{
            CameraFraming, Canvas, FrameTime, Layer, SpriteId, tile_centre, with_wrapped_copy,
        },
        party::{self, DuckPose},
    },
};

/// The cells that the line has passed through, head first, as one path.
struct SnakePath<'a> {
    brood: &'a Snake,
    pond: &'a Pond,
    /// How many cells the picture is behind the rules, which put the head in a cell as it sets out for it.
    lag: f32,
}

impl<'a> SnakePath<'a> {
    fn new(
        brood: &'a Snake,
        speed: &Speed,
        pond: &'a Pond,
        status: Status,
        now: FrameTime,
    ) -> Self {
        let progress =
            (brood.progress as f32 - speed.0 as f32 * (1.0 - now.interpolation)) / TILE as f32;
        Self {
            brood,
            pond,
            lag: if status == Status::Playing && !brood.is_out() {
                1.0 - progress
            } else {
                0.0
            },
        }
    }

    fn cell(&self, index: usize) -> IVec2 {
        let Snake {
            body,
            vacated: wake,
            ..
        } = self.brood;
        let beyond = || {
            wake.iter()
                .take(index + 1 - body.len())
                .rev()
                .find_map(|&cell| cell)
        };
        body.get(index)
            .copied()
            .or_else(beyond)
            .unwrap_or(body[body.len() - 1])
    }

    /// The way that the line went into cell `index`.
    fn step(&self, index: usize) -> Vec2 {
        let [from, to] = [index + 1, index].map(|index| Position::centre_of(self.cell(index)));
        self.pond.cells.offset(from, to).as_vec2() / TILE as f32
    }

    fn point(&self, back: f32) -> Vec2 {
        let point = tile_centre(self.cell(back as usize)) - self.step(back as usize) * back.fract();
        point.rem_euclid(self.pond.cells.size().as_vec2())
    }

    /// Swings round in the first half of the cell after a corner.
    fn heading(&self, back: f32) -> Option<Vec2> {
        let (now, before) = (self.step(back as usize), self.step(back as usize + 1));
        now.lerp(before, (back.fract() * 2.0 - 1.0).max(0.0))
            .try_normalize()
    }
}

pub(super) fn frame(
    In(now): In<FrameTime>,
    (pond, status): (Res<Pond>, Res<Status>),
    broods: Query<(&Snake, &Speed)>,
) -> CameraFraming {
    let head = |(brood, speed)| {
        let trail = SnakePath::new(brood, speed, &pond, *status, now);
        trail.point(trail.lag)
    };
    let whole = Rect::from_corners(Vec2::ZERO, pond.cells.size().as_vec2()).inflate(1.0);
    let (bounds, focus) = match broods.single() {
        Ok(line) => (whole, head(line)),
        Err(_) => party::frame_ducks(
            whole,
            broods
                .iter()
                .filter(|(brood, _)| !brood.body.is_empty())
                .map(head),
        ),
    };
    CameraFraming {
        bounds,
        focus,
        keep_visible: None,
        draws_outside_bounds: true,
        may_transpose: false,
    }
}

/// Which of four pictures a tile gets.
pub(super) fn variant(tile: IVec2) -> usize {
    (tile.x * 31 + tile.y * 17 + (tile.x * tile.y * 7) / 3).rem_euclid(4) as usize
}

pub(super) fn draw_cell(canvas: &mut Canvas, tile: IVec2, is_wall: bool) {
    // A faint chequer makes it easier to line up with distant bread.
    let shade = if (tile.x + tile.y) % 2 == 0 {
        1.0
    } else {
        0.95
    };
    canvas
        .draw_sprite(
            Layer::Ground,
            WATER.offset(variant(tile)),
            tile_centre(tile),
        )
        .tint(Color::srgb(shade, shade, shade));
    if is_wall {
        canvas
            .draw_sprite(
                Layer::Objects,
                OBSTACLES.offset(variant(tile)),
                tile_centre(tile),
            )
            .size(1.2);
    }
}

pub(super) fn draw_water(
    InMut(canvas): InMut<Canvas>,
    pond: Res<Pond>,
    bread: Option<Single<&Tile, With<Bread>>>,
) {
    for tile in canvas
        .visible_tiles()
        .filter(|&tile| pond.cells.contains(tile))
    {
        draw_cell(canvas, tile, pond.cells[tile] == PondCell::Wall);
    }
    if let Some(at) = bread.map(|tile| tile_centre(tile.0)) {
        let spread = if canvas.theme.reduced_motion {
            0.4
        } else {
            canvas.time.seconds.fract()
        };
        let ripple = canvas.draw_sprite(Layer::Ground, RIPPLE, at).size(2.6);
        ripple
            .scale(0.4 + 0.6 * spread)
            .tint(Color::WHITE.with_alpha(1.0 - spread));
        canvas.draw_sprite(Layer::Objects, BREAD, at).size(1.25);
    }
}

pub(super) fn draw_broods(
    InMut(canvas): InMut<Canvas>,
    (pond, status): (Res<Pond>, Res<Status>),
    broods: Query<(&Seat, &Snake, &Speed, &Direction)>,
) {
    let mut heads = Vec::new();
    for (&seat, brood, speed, facing) in broods
        .iter()
        .filter(|(_, brood, ..)| !brood.body.is_empty())
    {
        let trail = SnakePath::new(brood, speed, &pond, *status, canvas.time);
        let hatted = [DuckPose::Swimming, DuckPose::Duckling, DuckPose::Dizzy]
            .map(|pose| party::duck_sprite(seat, pose));
        let looks = if broods.count() > 1 {
            (hatted, 1.2)
        } else {
            ([MOTHER, DUCKLING, DIZZY], 1.0)
        };
        draw_line(canvas, &trail, facing.step().as_vec2(), looks);
        heads.push((seat, trail.point(trail.lag)));
    }
    party::draw_name_tags(canvas, &heads);
}

/// `zoom` makes up for pictures that leave room for a hat.
fn draw_line(
    canvas: &mut Canvas,
    trail: &SnakePath,
    facing: Vec2,
    ([mother, duckling, dizzy], zoom): ([SpriteId; 3], f32),
) {
    let SnakePath { brood, pond, .. } = *trail;
    let (last, arrived) = (brood.body.len() - 1, (1.0 - trail.lag).max(0.0));
    if brood.has_eaten && arrived < 1.0 {
        canvas
            .draw_sprite(Layer::Objects, BREAD, tile_centre(brood.body[0]))
            .size(1.25)
            .scale(1.0 - arrived);
    }
    for index in 0..=last {
        let is_hatching = index == last && brood.has_grown;
        let back = index as f32 + if is_hatching { 0.0 } else { trail.lag };
        let paddle = ((canvas.time.seconds * 8.0) as usize + index) % 4;
        let (layer, picture, size, heading) = match (index, brood.crash) {
            (0, Some(_)) => (Layer::Enemies, dizzy, 1.45, None),
            (0, None) => (
                Layer::Enemies,
                mother.offset(paddle),
                1.45,
                trail.heading(back),
            ),
            _ => (
                Layer::Player,
                duckling.offset(paddle),
                1.12,
                trail.heading(back),
            ),
        };
        for at in with_wrapped_copy(&pond.cells, trail.point(back)) {
            let stamp = canvas
                .draw_sprite(layer, picture, at)
                .size(size * zoom)
                .rotate(heading.unwrap_or(facing).to_angle());
            stamp.scale(if is_hatching { arrived } else { 1.0 });
        }
    }
    if let Some(hit) = brood.crash.map(|crash| tile_centre(crash.cell)) {
        let pulse = if canvas.theme.reduced_motion {
            0.0
        } else {
            (canvas.time.seconds * 2.0 * TAU).sin()
        };
        canvas
            .draw_sprite(Layer::Effects, CRASH, hit - facing * 0.5)
            .size(0.9);
        let reticle = canvas
            .draw_sprite(Layer::Effects, SpriteId::RETICLE, hit)
            .size(2.2);
        reticle
            .scale(1.0 + 0.1 * pulse)
            .tint(Color::srgb(1.0, 0.3, 0.25));
    }
}
