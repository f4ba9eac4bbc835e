//! The cells of the `parts` and `bosses` sprite sheets. A sprite with a direction points right.

use crate::{
    games::duckman::level::goal::BossKind,
    view::assets::{SheetName, SpriteId},
};

const fn cell(row: u16, column: u16) -> SpriteId {
    SpriteId::new(SheetName::Parts, row * 8 + column)
}

pub(super) const WATER_EDGE: SpriteId = cell(0, 0);
pub(super) const WATER: SpriteId = cell(0, 1);
pub(super) const TURNSTILE_BASE: SpriteId = cell(0, 2);
pub(super) const HOLE: SpriteId = cell(0, 3);
pub(super) const FILLED_HOLE: SpriteId = cell(0, 4);
pub(super) const DASHED_SQUARE: SpriteId = cell(0, 5);
pub(super) const GATE: SpriteId = cell(0, 6);
pub(super) const DASH_PAD: SpriteId = cell(0, 7);

pub(super) const CURRENT_ARROW: SpriteId = cell(1, 0);
pub(super) const WHIRLPOOL: SpriteId = cell(1, 1);
pub(super) const TURNSTILE_BAR: SpriteId = cell(1, 2);
pub(super) const BLOCK: SpriteId = cell(1, 3);
pub(super) const SHARD: SpriteId = cell(1, 4);
pub(super) const KEY: SpriteId = cell(1, 5);
pub(super) const GOLDEN_FEATHER: SpriteId = cell(1, 6);
pub(super) const DEN: SpriteId = cell(1, 7);

// Each of a duckling's poses has two frames.
pub(super) const DUCKLING_RIGHT: SpriteId = cell(2, 0);
pub(super) const DUCKLING_LEFT: SpriteId = cell(2, 2);
pub(super) const DUCKLING_FRONT: SpriteId = cell(2, 4);
pub(super) const NEST: SpriteId = cell(2, 6);
/// These fit the blank eyes of a charger, a mirror, a chasing sleeper and a thief.
pub(super) const PUPILS: SpriteId = cell(2, 7);

// Switches and doors have a cell for each `DoorColour`.
pub(super) const SWITCHES: SpriteId = cell(3, 0);
pub(super) const DOORWAYS: SpriteId = cell(3, 3);
pub(super) const SHUT_DOORS: SpriteId = cell(4, 0);
pub(super) const OPEN_EXIT: SpriteId = cell(3, 6);
pub(super) const LOCKED_EXIT: SpriteId = cell(3, 7);

pub(super) const BALL: SpriteId = cell(4, 3);
pub(super) const STRIKE_WARNING: SpriteId = cell(4, 4);
pub(super) const BLAST: SpriteId = cell(4, 5);
pub(super) const LANDING_MARK: SpriteId = cell(4, 6);
pub(super) const ARROW: SpriteId = cell(4, 7);

// An enemy that is walking has two frames.
pub(super) const CHARGER: SpriteId = cell(5, 0);
pub(super) const FURIOUS_CHARGER: SpriteId = cell(5, 2);
pub(super) const DAZED_CHARGER: SpriteId = cell(5, 3);
pub(super) const EDIBLE_CHARGER: SpriteId = cell(5, 4);
pub(super) const MIRROR: SpriteId = cell(5, 5);
pub(super) const EDIBLE_MIRROR: SpriteId = cell(5, 7);
pub(super) const SLEEPER: SpriteId = cell(6, 0);
pub(super) const STARTLED_SLEEPER: SpriteId = cell(6, 1);
pub(super) const CHASING_SLEEPER: SpriteId = cell(6, 2);
pub(super) const DROWSY_SLEEPER: SpriteId = cell(6, 4);
pub(super) const EDIBLE_SLEEPER: SpriteId = cell(6, 5);
pub(super) const THIEF: SpriteId = cell(6, 6);

pub(super) const SNORE: SpriteId = cell(7, 0);
pub(super) const ALARM: SpriteId = cell(7, 1);
pub(super) const STAR: SpriteId = cell(7, 2);
pub(super) const HEART: SpriteId = cell(7, 3);
pub(super) const LOST_HEART: SpriteId = cell(7, 4);
pub(super) const PUFF: SpriteId = cell(7, 5);
pub(super) const DOTS: SpriteId = cell(7, 6);
pub(super) const CLOCK: SpriteId = cell(7, 7);
/// The letters of QUACK, which are in the order of the bosses that keep them.
pub(super) const LETTERS: SpriteId = cell(8, 0);
pub(super) const STREAK: SpriteId = cell(8, 5);

/// A column of the `bosses` sheet.
#[derive(Clone, Copy)]
pub(super) enum BossPose {
    Idle,
    Laughing,
    Warning,
    Hurt,
}

pub(super) const fn boss_sprite(kind: BossKind, pose: BossPose) -> SpriteId {
    SpriteId::new(SheetName::Bosses, 4 * kind as u16 + pose as u16)
}
