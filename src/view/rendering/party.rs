//! The four ducks of a party, who are the same in every game: their names, pictures, and the tags that point them out.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::canvas::{Canvas, Layer, SpriteId};
use crate::{
    grid::{
        sim::seats::{MAX_SEATS, Seat},
        space::position::Direction,
    },
    view::{
        assets::SheetName,
        feedback::{COUNTDOWN_OFFSET, PauseKind},
        theme::NAVY,
    },
};

const NAMES: [&str; MAX_SEATS] = ["Sunny", "Skye", "Rosie", "Minty"];
const COLOURS: [Color; MAX_SEATS] = [
    Color::srgb_u8(255, 214, 64),
    Color::srgb_u8(90, 170, 255),
    Color::srgb_u8(255, 110, 170),
    Color::srgb_u8(150, 245, 190),
];
const CELLS_A_SEAT: usize = 40;
/// A map of up to this many tiles a side is shown whole. Of a larger one, only the part with the ducks is.
const LARGEST_WHOLE: f32 = 40.0;

const fn shared(cell: u16) -> SpriteId {
    SpriteId::new(SheetName::Party, (MAX_SEATS * CELLS_A_SEAT) as u16 + cell)
}

const ARROW: SpriteId = shared(0);
pub(crate) const STAR: SpriteId = shared(1);
pub(crate) const NO_STAR: SpriteId = shared(2);
pub(crate) const BLOCK: SpriteId = shared(3);
pub(crate) const STRIPES: SpriteId = shared(4);
pub(crate) const AURA: SpriteId = shared(5);
pub(crate) const BUBBLE: SpriteId = shared(6);
pub(crate) const BUMP: SpriteId = shared(7);

/// Each is its first cell among a seat's.
#[derive(Clone, Copy)]
pub(crate) enum DuckPose {
    Walking = 0,
    Enemy = 16,
    Swimming = 24,
    Duckling = 28,
    Dizzy = 32,
    Egg,
    Portrait,
    Cheering,
    Dazed,
    Absent,
}

pub(crate) fn duck_name(seat: Seat) -> &'static str {
    NAMES[seat.0]
}

pub(crate) fn duck_colour(seat: Seat) -> Color {
    COLOURS[seat.0]
}

pub(crate) const fn duck_sprite(seat: Seat, pose: DuckPose) -> SpriteId {
    SpriteId::new(SheetName::Party, 0).offset(seat.0 * CELLS_A_SEAT + pose as usize)
}

/// Which of a walk's four sets of frames faces that way.
pub(crate) fn walk_cycle_index(facing: Direction) -> usize {
    match facing {
        Direction::Right => 0,
        Direction::Left => 1,
        Direction::Up => 2,
        Direction::Down => 3,
    }
}

/// The part of a map to show so that everyone can see their duck, and a focus that puts the count in its middle.
pub(crate) fn frame_ducks(map: Rect, ducks: impl Iterator<Item = Vec2>) -> (Rect, Vec2) {
    /// The view moves and grows in steps, since each size of tile needs its own pictures.
    const STEP: f32 = 8.0;
    let ducks = ducks.fold(Rect::EMPTY, |area, duck| area.union_point(duck));
    let around = Rect {
        min: (ducks.min / STEP).floor() * STEP,
        max: (ducks.max / STEP).ceil() * STEP,
    };
    let is_whole = map.size().max_element() <= LARGEST_WHOLE || ducks == Rect::EMPTY;
    let bounds = if is_whole {
        map
    } else {
        around.inflate(STEP).intersect(map)
    };
    (bounds, bounds.center() - Vec2::Y * COUNTDOWN_OFFSET)
}

/// Notes where each duck is, and during the count before play gives her a tag that says who steers her.
pub(crate) fn draw_name_tags(canvas: &mut Canvas, ducks: &[(Seat, Vec2)]) {
    canvas.duck_positions = ducks.to_vec();
    if ducks.len() < 2
        || canvas
            .time
            .pause
            .is_none_or(|beat| beat.kind != PauseKind::Countdown)
    {
        return;
    }
    let (unit, mut ducks) = (tag_unit(canvas), ducks.to_vec());
    let is_crowded = ducks.iter().any(|(seat, at)| {
        ducks
            .iter()
            .any(|other| other.0 != *seat && other.1.distance(*at) < 5.0 * unit)
    });
    ducks.sort_by(|(_, one), (_, other)| one.x.total_cmp(&other.x).then(other.y.total_cmp(&one.y)));
    for (place, &(seat, at)) in ducks.iter().enumerate() {
        let outwards = if at.y < canvas.visible_area.center().y {
            Vec2::NEG_Y
        } else {
            Vec2::Y
        };
        let side = if is_crowded {
            // From left to right they take turns above and below, and lean away from the middle of the crowd.
            vec2(
                if place < ducks.len() / 2 { -1.0 } else { 1.0 },
                if place % 2 == 0 { 1.0 } else { -1.0 },
            )
        } else if canvas.visible_area.contains(at + outwards * 3.0 * unit) {
            outwards
        } else {
            -outwards
        };
        draw_name_tag(canvas, seat, at, side);
    }
}

/// Names a seat's holder on a plate with an arrow to her duck. `side` says if it is above or below, and how it leans.
pub(crate) fn draw_name_tag(canvas: &mut Canvas, seat: Seat, at: Vec2, side: Vec2) {
    let (unit, tint, way) = (tag_unit(canvas), duck_colour(seat), Vec2::Y * side.y);
    let words = canvas
        .seat_labels
        .get(seat.0)
        .map_or(duck_name(seat), String::as_str)
        .to_owned();
    let size = Vec2::new(0.5 * words.chars().count() as f32 + 0.8, 1.15) * unit;
    let leeway = (canvas.visible_area.half_size() - size / 2.0 - 0.1).max(Vec2::ZERO);
    let wanted = at + side * vec2(size.x / 2.0 - 0.6 * unit, 2.35 * unit);
    let middle = wanted.clamp(
        canvas.visible_area.center() - leeway,
        canvas.visible_area.center() + leeway,
    );
    let bob = if canvas.theme.reduced_motion {
        0.0
    } else {
        0.12 * (canvas.time.seconds * 2.0 * TAU).sin()
    };
    canvas
        .draw_sprite(Layer::Effects, ARROW, at + way * (1.3 + bob) * unit)
        .size(unit)
        .rotate(Vec2::Y.angle_to(way))
        .tint(tint);
    canvas.fill_rect(
        Layer::Overlay,
        Rect::from_center_size(middle, size + 0.2 * unit),
        tint,
    );
    canvas.fill_rect(
        Layer::OverlayFront,
        Rect::from_center_size(middle, size),
        NAVY,
    );
    canvas.draw_text(words, middle, 0.72 * unit, tint);
}

/// In tiles. On a large map a tag grows with the view, so that it stays legible.
fn tag_unit(canvas: &Canvas) -> f32 {
    (canvas.visible_area.size().min_element() / 20.0).max(1.0)
}
