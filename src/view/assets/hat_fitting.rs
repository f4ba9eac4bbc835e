//! Says where a hat sits on each sprite of the player's duck, and paints the two as one sprite.
//!
//! Being one sprite, a hat turns, fades and is cut off together with its duck, and costs nothing
//! more to draw. Lengths here are pixels from the centre of a cell, y points down, and angles are
//! clockwise degrees. These are the conventions of the sheets' SVG sources.

use bevy::{math::Affine2, prelude::*};

use super::{
    files::SheetName,
    hats::Hat,
    sprite_id::{CELLS_PER_SEAT, SpriteId},
};
use crate::grid::sim::seats::Seat;

/// A duck that fills its cell is painted at this scale, to leave room for the hat.
const SHRUNK_SCALE: f32 = 0.8;
/// How far a shrunk duck is below the centre, as a share of the cell.
const SHRUNK_OFFSET: f32 = 0.1;
/// The point of a hat's cell that rests on the head.
const HAT_ORIGIN: Vec2 = vec2(0.0, 34.0);
/// How much larger the hats are in their sheet than on Duck-Man's head.
const HAT_SHEET_SCALE: f32 = 1.5;

// These are the first cells of the bareheaded ducks in the `hats` sheet.
const BARE_MINER: u16 = 12;
const BARE_MOTHER: u16 = 18;
const BARE_PARTY_DUCK: u16 = 23;

/// Where the hat is in each frame of Duck-Man's death, as x, y and an angle. It flies off, and
/// rocks to the ground.
const FALLING_HAT: [(f32, f32, f32); 8] = [
    (0.0, -46.0, -4.0),
    (15.0, -38.0, 22.0),
    (8.0, -45.0, 12.0),
    (3.0, -42.0, -6.0),
    (-3.0, -26.0, -14.0),
    (2.0, -2.0, 10.0),
    (-2.0, 24.0, -10.0),
    (0.0, 46.0, 6.0),
];

/// How one sprite of a duck wears a hat.
pub(super) struct HatFitting {
    /// The same pose with nothing on its head.
    pub bare_duck: SpriteId,
    /// Whether that sprite fills its cell, and has to be shrunk.
    is_shrunk: bool,
    /// The hat's place in that sprite.
    placement: Affine2,
}

impl HatFitting {
    /// Returns `None` for any sprite but those of the player's duck. In a party, that may be the
    /// duck of any seat.
    pub(super) fn of(sprite: SpriteId) -> Option<Self> {
        let duckman = |cell| SpriteId::new(SheetName::Duckman, cell);
        let bare = |cell| SpriteId::new(SheetName::Hats, cell);
        if sprite.party_seat().is_some_and(|seat| seat != Seat::FIRST) {
            return Self::of_guest_duck(sprite);
        }
        let (bare_duck, is_shrunk, placement) = match (sprite.sheet?, sprite.cell) {
            // A party duck's walk is Duck-Man's, already shrunk in the same way.
            (SheetName::Duckman | SheetName::Party, cell @ 0..16) => {
                (duckman(cell), true, on_walking_duck(cell))
            }
            (SheetName::Duckman, cell @ 16..24) => {
                let (x, y, angle) = FALLING_HAT[usize::from(cell - 16)];
                (duckman(cell), true, place(x, y, angle, 0.9))
            }
            (SheetName::Wanderer, cell @ 24..30) => {
                (bare(BARE_MINER + cell - 24), true, on_miner(cell - 24))
            }
            (SheetName::Snake, cell @ 0..4) => (bare(BARE_MOTHER + cell), false, on_swimmer(cell)),
            (SheetName::Snake, 15) => (bare(BARE_MOTHER + 4), false, on_dizzy_swimmer()),
            (SheetName::Party, cell @ 16..28) => {
                let placement = on_party_duck(cell);
                (bare(BARE_PARTY_DUCK + cell - 16), false, placement)
            }
            // The four cells in between are ducklings.
            (SheetName::Party, cell @ 32..37) => {
                let placement = on_party_duck(cell);
                (bare(BARE_PARTY_DUCK + cell - 20), false, placement)
            }
            _ => return None,
        };
        Some(Self {
            bare_duck,
            is_shrunk,
            placement,
        })
    }

    /// The ducks after the first wear a hat as the first does, but have their own bare sprites.
    fn of_guest_duck(sprite: SpriteId) -> Option<Self> {
        let same_pose = SpriteId::new(SheetName::Party, sprite.cell % CELLS_PER_SEAT);
        let first = Self::of(same_pose)?;
        Some(Self {
            bare_duck: SpriteId::new(SheetName::PartyBare, sprite.cell - CELLS_PER_SEAT),
            // These sprites already leave room for a hat.
            is_shrunk: false,
            placement: first.duck_transform(sprite.cell_size()) * first.placement,
        })
    }

    fn duck_transform(&self, cell_side: usize) -> Affine2 {
        if self.is_shrunk {
            place(0.0, SHRUNK_OFFSET * cell_side as f32, 0.0, SHRUNK_SCALE)
        } else {
            Affine2::IDENTITY
        }
    }

    /// Paints the hat over the bareheaded duck, and returns the texels of one cell, row by row.
    /// Each function gives a texel of a cell that is `side` texels a side.
    pub(super) fn paint(
        &self,
        side: usize,
        duck_texel: impl Fn(usize, usize) -> [u8; 4],
        hat_texel: impl Fn(usize, usize) -> [u8; 4],
    ) -> Vec<[u8; 4]> {
        let duck_transform = self.duck_transform(side);
        let hat_transform = duck_transform
            * self.placement
            * Affine2::from_scale(Vec2::splat(1.0 / HAT_SHEET_SCALE))
            * Affine2::from_translation(-HAT_ORIGIN);
        let to_duck = duck_transform.inverse();
        let to_hat = hat_transform.inverse();

        let centre = (side as f32 - 1.0) / 2.0;
        let paint_texel = |index: usize| {
            let point = vec2((index % side) as f32, (index / side) as f32) - centre;
            let duck = sample(&duck_texel, side, to_duck.transform_point2(point) + centre);
            let hat = sample(&hat_texel, side, to_hat.transform_point2(point) + centre);
            let blend = hat + duck * (1.0 - hat.w / 255.0);
            let colour = blend.xyz() / blend.w.max(f32::EPSILON);
            colour
                .extend(blend.w)
                .to_array()
                .map(|channel| channel.round() as u8)
        };
        (0..side * side).map(paint_texel).collect()
    }
}

impl SpriteId {
    /// Returns the sprite of a hat on its own.
    pub(crate) const fn of_hat(hat: Hat) -> Self {
        Self::new(SheetName::Hats, hat as u16)
    }

    /// Returns this sprite of the player's duck in a hat. Any other sprite is returned unchanged.
    pub(crate) fn wearing(self, hat: Option<Hat>) -> Self {
        Self {
            hat: hat.filter(|_| HatFitting::of(self).is_some()),
            ..self
        }
    }

    /// If the duck has been shrunk to make room for a hat, returns how to undo that: a multiplier
    /// on the sprite's size, and how far to raise it as a share of the new size.
    pub(crate) fn hat_enlargement(self) -> Option<(f32, f32)> {
        let was_full_size = self.hat.is_some() && self.sheet != Some(SheetName::Party);
        let is_smaller = was_full_size && HatFitting::of(self)?.is_shrunk;
        is_smaller.then_some((1.0 / SHRUNK_SCALE, SHRUNK_OFFSET))
    }
}

fn place(x: f32, y: f32, degrees: f32, scale: f32) -> Affine2 {
    Affine2::from_scale_angle_translation(Vec2::splat(scale), degrees.to_radians(), vec2(x, y))
}

fn mirrored(placement: Affine2) -> Affine2 {
    Affine2::from_scale(vec2(-1.0, 1.0)) * placement
}

/// Follows the waddle of `duckman.svg`, in which the body leans about a point below its centre.
fn on_walking_duck(cell: u16) -> Affine2 {
    let step = usize::from(cell % 4);
    let lean = |degrees: f32, pivot_y: f32| {
        place(0.0, pivot_y, degrees, 1.0) * Affine2::from_translation(Vec2::NEG_Y * pivot_y)
    };
    let bob = [0.0, -1.0, 0.0, -1.0][step];
    let sideways = lean([3.0, 0.0, -4.0, 0.0][step], 20.0) * place(-4.0, bob - 40.0, -10.0, 0.96);
    let sway = lean([-5.0, 0.0, 5.0, 0.0][step], 24.0);
    match cell / 4 {
        0 => sideways,
        1 => mirrored(sideways),
        2 => sway * place(0.0, -16.0, 0.0, 0.96),
        _ => sway * place(0.0, -42.0, 0.0, 0.96),
    }
}

/// The poses face right, left, up and down, and then the miner is flattened or cheers.
fn on_miner(pose: u16) -> Affine2 {
    let sideways = place(-4.0, -35.0, -9.0, 0.92);
    match pose {
        0 => sideways,
        1 => mirrored(sideways),
        2 => place(0.0, -30.0, 0.0, 0.96),
        4 => place(10.0, 8.0, 16.0, 0.9),
        _ => place(0.0, -34.0, 0.0, 0.96),
    }
}

/// A swimmer is seen from above and heads right, so its hat points back towards its tail.
fn on_swimmer(frame: u16) -> Affine2 {
    let (x, turn) = [(12.0, 0.0), (11.0, -3.0), (10.0, 0.0), (11.0, 3.0)][usize::from(frame)];
    place(x, 0.0, turn - 90.0, 0.84)
}

fn on_dizzy_swimmer() -> Affine2 {
    place(4.0, -2.0, -73.0, 0.84)
}

/// Places a hat on any of the first party duck's cells after its walk.
fn on_party_duck(cell: u16) -> Affine2 {
    match cell {
        // An enemy has two frames for each direction.
        16..24 => place(0.0, -17.0, [-3.0, 3.0][usize::from(cell % 2)], 0.82),
        24..28 => on_swimmer(cell - 24),
        32 => on_dizzy_swimmer(),
        // The egg, and the friendly, cheering and dazed portraits.
        33 => place(0.0, -17.0, 0.0, 0.84),
        34 => place(0.0, -13.0, 0.0, 0.92),
        35 => place(0.0, -15.0, 0.0, 0.88),
        _ => place(-7.0, -9.0, -12.0, 0.92),
    }
}

/// Interpolates between the four texels around a point. The result's colour is multiplied by its
/// alpha, which keeps transparent texels from darkening edges.
fn sample(texel_at: impl Fn(usize, usize) -> [u8; 4], side: usize, point: Vec2) -> Vec4 {
    let mut sum = Vec4::ZERO;
    for corner in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE] {
        let texel = point.floor() + corner;
        if texel.min_element() < 0.0 || texel.max_element() >= side as f32 {
            continue;
        }
        let share = (1.0 - (texel - point).abs()).element_product();
        let [red, green, blue, alpha] = texel_at(texel.x as usize, texel.y as usize).map(f32::from);
        sum += Vec4::new(red, green, blue, 1.0) * (alpha * share);
    }
    sum
}
