//! The names, colours, sprites and name tags of a party's four ducks, which all games share.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::canvas::{Canvas, Layer, clamp_inside};
pub(crate) use super::seat_names::duck_name;
use crate::{
    grid::{
        sim::seats::{MAX_SEATS, Seat},
        space::direction::Direction,
    },
    view::{
        assets::{CELLS_PER_SEAT, SheetName, SpriteId},
        feedback::{COUNTDOWN_OFFSET, PauseKind},
        theme::NAVY,
    },
};

const COLOURS: [Color; MAX_SEATS] = [
    Color::srgb_u8(255, 214, 64),
    Color::srgb_u8(90, 170, 255),
    Color::srgb_u8(255, 110, 170),
    Color::srgb_u8(150, 245, 190),
];
/// A map of up to this many tiles a side is shown whole. On a larger map, the view frames the
/// ducks.
const MAX_WHOLE_MAP_TILES: f32 = 40.0;
/// The view moves and grows in steps of this many tiles, since each tile size needs new images.
const FRAMING_STEP: f32 = 8.0;

const fn shared_sprite(index: u16) -> SpriteId {
    SpriteId::new(SheetName::Party, MAX_SEATS as u16 * CELLS_PER_SEAT + index)
}

const ARROW: SpriteId = shared_sprite(0);
pub(crate) const STAR: SpriteId = shared_sprite(1);
pub(crate) const NO_STAR: SpriteId = shared_sprite(2);
pub(crate) const BLOCK: SpriteId = shared_sprite(3);
pub(crate) const STRIPES: SpriteId = shared_sprite(4);
pub(crate) const AURA: SpriteId = shared_sprite(5);
pub(crate) const BUBBLE: SpriteId = shared_sprite(6);
pub(crate) const BUMP: SpriteId = shared_sprite(7);
pub(super) const CIRCLE_MARKER: SpriteId = shared_sprite(8);
pub(super) const DIAMOND_MARKER: SpriteId = shared_sprite(9);

/// A sprite or an animation of a duck. Each value is the pose's first cell among a seat's cells.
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

pub(crate) fn duck_colour(seat: Seat) -> Color {
    COLOURS[seat.0]
}

/// Returns the first sprite of a pose, for the duck in this seat.
pub(crate) const fn duck_sprite(seat: Seat, pose: DuckPose) -> SpriteId {
    SpriteId::new(SheetName::Party, 0).offset(seat.0 * CELLS_PER_SEAT as usize + pose as usize)
}

/// Returns which of a sheet's four walk cycles faces in this direction.
pub(crate) fn walk_cycle_index(facing: Direction) -> usize {
    match facing {
        Direction::Right => 0,
        Direction::Left => 1,
        Direction::Up => 2,
        Direction::Down => 3,
    }
}

/// Returns camera bounds that contain every duck, and a focus that centres the countdown in them.
pub(crate) fn frame_ducks(map: Rect, ducks: impl Iterator<Item = Vec2>) -> (Rect, Vec2) {
    let duck_area = ducks.fold(Rect::EMPTY, |area, duck| area.union_point(duck));
    let shows_whole_map =
        map.size().max_element() <= MAX_WHOLE_MAP_TILES || duck_area == Rect::EMPTY;
    let bounds = if shows_whole_map {
        map
    } else {
        let snapped = Rect {
            min: (duck_area.min / FRAMING_STEP).floor() * FRAMING_STEP,
            max: (duck_area.max / FRAMING_STEP).ceil() * FRAMING_STEP,
        };
        snapped.inflate(FRAMING_STEP).intersect(map)
    };
    (bounds, bounds.center() - Vec2::Y * COUNTDOWN_OFFSET)
}

/// Records where each duck is. During the countdown, also draws a name tag for each duck.
pub(crate) fn draw_name_tags(canvas: &mut Canvas, ducks: &[(Seat, Vec2)]) {
    canvas.duck_positions = ducks.to_vec();
    let is_counting_down = canvas
        .time
        .pause
        .is_some_and(|pause| pause.kind == PauseKind::Countdown);
    if ducks.len() >= 2 && is_counting_down {
        draw_all_name_tags(canvas, ducks);
    }
}

/// Draws a name tag for each duck that a person plays, arranged so that no two overlap.
pub(crate) fn draw_all_name_tags(canvas: &mut Canvas, ducks: &[(Seat, Vec2)]) {
    let scale = name_tag_scale(canvas);
    let mut ducks = ducks.to_vec();
    ducks.retain(|&(seat, _)| needs_name_tag(canvas, seat));
    let has_close_neighbour = |&(seat, position): &(Seat, Vec2)| {
        ducks.iter().any(|&(other_seat, other)| {
            other_seat != seat && other.distance(position) < 4.0 * scale
        })
    };
    let is_crowded = ducks.iter().any(has_close_neighbour);

    // Sort from left to right, and from top to bottom within a column.
    ducks.sort_by(|(_, a), (_, b)| a.x.total_cmp(&b.x).then(b.y.total_cmp(&a.y)));
    for (index, &(seat, position)) in ducks.iter().enumerate() {
        let side = if is_crowded {
            // Tags alternate above and below, and lean away from the middle, so that none overlap.
            let lean = if index < ducks.len() / 2 { -1.0 } else { 1.0 };
            let vertical = if index % 2 == 0 { 1.0 } else { -1.0 };
            Vec2::new(lean, vertical)
        } else {
            // A tag points away from the countdown in the centre, if there is room on that side.
            let is_below_centre = position.y < canvas.visible_area.center().y;
            let outwards = if is_below_centre {
                Vec2::NEG_Y
            } else {
                Vec2::Y
            };
            let has_room = canvas
                .visible_area
                .contains(position + outwards * 2.2 * scale);
            if has_room { outwards } else { -outwards }
        };
        draw_name_tag(canvas, seat, position, side);
    }
}

/// A tag helps a person to find their duck. A bot's tag would only cover the map.
pub(crate) fn needs_name_tag(canvas: &Canvas, seat: Seat) -> bool {
    !canvas.bot_seats[seat.0]
}

/// Draws a tag that says who plays a seat, with an arrow to the seat's duck.
///
/// `side.y` is 1 for a tag above the duck and -1 for one below. `side.x` shifts the tag to the left
/// (-1) or to the right (1), or leaves it centred (0).
pub(crate) fn draw_name_tag(canvas: &mut Canvas, seat: Seat, duck_position: Vec2, side: Vec2) {
    let scale = name_tag_scale(canvas);
    let colour = duck_colour(seat);
    // A replay does not record who played, so its tags show the ducks' own names.
    let label = canvas
        .seat_labels
        .get(seat.0)
        .map_or(duck_name(seat), String::as_str)
        .to_owned();
    let size = Vec2::new(0.44 * label.chars().count() as f32 + 0.45, 0.85) * scale;
    let offset = side * Vec2::new(size.x / 2.0 - 0.4 * scale, 1.8 * scale);
    let centre = clamp_inside(duck_position + offset, size + 0.2, canvas.visible_area);

    let bob = 0.08 * (canvas.time.seconds * 2.0 * TAU).sin() * canvas.theme.motion_factor();
    let towards_tag = Vec2::Y * side.y;
    canvas
        .draw_sprite(
            Layer::Effects,
            ARROW,
            duck_position + towards_tag * (1.1 + bob) * scale,
        )
        .size(0.6 * scale)
        .rotate(Vec2::Y.angle_to(towards_tag))
        .tint(colour);
    // The larger rectangle behind the dark one forms a coloured border.
    canvas.fill_rect(
        Layer::Overlay,
        Rect::from_center_size(centre, size + 0.14 * scale),
        colour,
    );
    canvas.fill_rect(
        Layer::OverlayFront,
        Rect::from_center_size(centre, size),
        NAVY,
    );
    canvas.draw_text(label, centre, 0.66 * scale, colour);
}

/// Returns how much to enlarge a name tag, so that it stays legible when many tiles are on screen.
fn name_tag_scale(canvas: &Canvas) -> f32 {
    (canvas.visible_area.size().min_element() / 20.0).max(1.0)
}
