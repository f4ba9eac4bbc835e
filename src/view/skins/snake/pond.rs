//! The water and the bread, and the ducks gliding between the cells that the rules put them in.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{BREAD, CRASH, DIZZY, DUCKLING, MOTHER, OBSTACLES, RIPPLE, WATER};
use crate::{
    games::snake::{
        pond::{Bread, Cell, Pond},
        swimming::Brood,
    },
    grid::{
        motion::Speed,
        piles::Tile,
        seats::Seat,
        space::{Direction, Position, TILE},
        tick::Status,
    },
    view::{
        canvas::{Canvas, Framing, Layer, Moment, Picture, centre, with_twin},
        party::{self, Pose},
    },
};

/// The cells that the line has passed through, head first, as one path.
struct Trail<'a> {
    brood: &'a Brood,
    pond: &'a Pond,
    /// How many cells the picture is behind the rules, which put the head in a cell as it sets out for it.
    lag: f32,
}

impl<'a> Trail<'a> {
    fn new(brood: &'a Brood, speed: &Speed, pond: &'a Pond, status: Status, now: Moment) -> Self {
        let progress = (brood.progress as f32 - speed.0 as f32 * (1.0 - now.blend)) / TILE as f32;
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
        let Brood { body, wake, .. } = self.brood;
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
        let point = centre(self.cell(back as usize)) - self.step(back as usize) * back.fract();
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
    In(now): In<Moment>,
    (pond, status): (Res<Pond>, Res<Status>),
    broods: Query<(&Brood, &Speed)>,
) -> Framing {
    let head = |(brood, speed)| {
        let trail = Trail::new(brood, speed, &pond, *status, now);
        trail.point(trail.lag)
    };
    let whole = Rect::from_corners(Vec2::ZERO, pond.cells.size().as_vec2()).inflate(1.0);
    let (bounds, focus) = match broods.single() {
        Ok(line) => (whole, head(line)),
        Err(_) => party::in_view(
            whole,
            broods
                .iter()
                .filter(|(brood, _)| !brood.body.is_empty())
                .map(head),
        ),
    };
    Framing {
        bounds,
        focus,
        also_shown: None,
        has_surroundings: true,
        may_flip: false,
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
        .stamp(Layer::Ground, WATER.plus(variant(tile)), centre(tile))
        .tint(Color::srgb(shade, shade, shade));
    if is_wall {
        canvas
            .stamp(Layer::Things, OBSTACLES.plus(variant(tile)), centre(tile))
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
        draw_cell(canvas, tile, pond.cells[tile] == Cell::Wall);
    }
    if let Some(at) = bread.map(|tile| centre(tile.0)) {
        let spread = if canvas.theme.calm {
            0.4
        } else {
            canvas.now.seconds.fract()
        };
        let ripple = canvas.stamp(Layer::Ground, RIPPLE, at).size(2.6);
        ripple
            .scale(0.4 + 0.6 * spread)
            .tint(Color::WHITE.with_alpha(1.0 - spread));
        canvas.stamp(Layer::Things, BREAD, at).size(1.25);
    }
}

pub(super) fn draw_broods(
    InMut(canvas): InMut<Canvas>,
    (pond, status): (Res<Pond>, Res<Status>),
    broods: Query<(&Seat, &Brood, &Speed, &Direction)>,
) {
    let mut heads = Vec::new();
    for (&seat, brood, speed, facing) in broods
        .iter()
        .filter(|(_, brood, ..)| !brood.body.is_empty())
    {
        let trail = Trail::new(brood, speed, &pond, *status, canvas.now);
        let hatted =
            [Pose::Swimming, Pose::Duckling, Pose::Dizzy].map(|pose| party::picture(seat, pose));
        let looks = if broods.count() > 1 {
            (hatted, 1.2)
        } else {
            ([MOTHER, DUCKLING, DIZZY], 1.0)
        };
        draw_line(canvas, &trail, facing.step().as_vec2(), looks);
        heads.push((seat, trail.point(trail.lag)));
    }
    party::point_out(canvas, &heads);
}

/// `zoom` makes up for pictures that leave room for a hat.
fn draw_line(
    canvas: &mut Canvas,
    trail: &Trail,
    facing: Vec2,
    ([mother, duckling, dizzy], zoom): ([Picture; 3], f32),
) {
    let Trail { brood, pond, .. } = *trail;
    let (last, arrived) = (brood.body.len() - 1, (1.0 - trail.lag).max(0.0));
    if brood.has_eaten && arrived < 1.0 {
        canvas
            .stamp(Layer::Things, BREAD, centre(brood.body[0]))
            .size(1.25)
            .scale(1.0 - arrived);
    }
    for index in 0..=last {
        let is_hatching = index == last && brood.has_grown;
        let back = index as f32 + if is_hatching { 0.0 } else { trail.lag };
        let paddle = ((canvas.now.seconds * 8.0) as usize + index) % 4;
        let (layer, picture, size, heading) = match (index, brood.crash) {
            (0, Some(_)) => (Layer::Foes, dizzy, 1.45, None),
            (0, None) => (Layer::Foes, mother.plus(paddle), 1.45, trail.heading(back)),
            _ => (
                Layer::Hero,
                duckling.plus(paddle),
                1.12,
                trail.heading(back),
            ),
        };
        for at in with_twin(&pond.cells, trail.point(back)) {
            let stamp = canvas
                .stamp(layer, picture, at)
                .size(size * zoom)
                .turn(heading.unwrap_or(facing).to_angle());
            stamp.scale(if is_hatching { arrived } else { 1.0 });
        }
    }
    if let Some(hit) = brood.crash.map(|crash| centre(crash.cell)) {
        let pulse = if canvas.theme.calm {
            0.0
        } else {
            (canvas.now.seconds * 2.0 * TAU).sin()
        };
        canvas
            .stamp(Layer::Effects, CRASH, hit - facing * 0.5)
            .size(0.9);
        let reticle = canvas
            .stamp(Layer::Effects, Picture::RETICLE, hit)
            .size(2.2);
        reticle
            .scale(1.0 + 0.1 * pulse)
            .tint(Color::srgb(1.0, 0.3, 0.25));
    }
}
