//! The keys, as `sim` spells them.

use bevy::math::IVec2;

use crate::grid::sim::tick::Key;

pub(crate) const ALL: &str = "UDLRQEZC.GPAFWOTX>1234567890IMV";

pub(crate) const GET: Key = Key(b'G');
pub(crate) const DROP: Key = Key(b'P');
pub(crate) const USE: Key = Key(b'A');
pub(crate) const EAT: Key = Key(b'F');
pub(crate) const EQUIP: Key = Key(b'W');
pub(crate) const REMOVE: Key = Key(b'O');
pub(crate) const THROW: Key = Key(b'T');
pub(crate) const EXPLORE: Key = Key(b'X');
pub(crate) const STAIRS: Key = Key(b'>');
pub(crate) const CANCEL: Key = Key(b'0');
pub(crate) const INVENTORY: Key = Key(b'I');
pub(crate) const MUTATIONS: Key = Key(b'M');
/// While aiming, it lets the steps move a cursor.
pub(crate) const CURSOR: Key = Key(b'V');

/// The key for a step to a neighbouring cell, or for staying put.
pub(crate) const fn for_step(step: IVec2) -> Key {
    Key([b"ZDC", b"L.R", b"QUE"][(step.y + 1) as usize][(step.x + 1) as usize])
}

/// The key for a question's first, second… choice.
pub(crate) fn for_choice(index: usize) -> Key {
    Key(b'1' + index as u8)
}
