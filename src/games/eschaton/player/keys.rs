//! Eschaton's keys, as `sim` and replays spell them.

use bevy::math::IVec2;

use crate::grid::sim::tick::Key;

/// Every key: the eight steps, waiting, the commands below and the digits that answer prompts.
pub(crate) const ALL: &str = "UDLRQEZC.GPAFWOTX>1234567890IMVKH";

pub(crate) const GET: Key = Key(b'G');
pub(crate) const DROP: Key = Key(b'P');
pub(crate) const USE: Key = Key(b'A');
pub(crate) const EAT: Key = Key(b'F');
pub(crate) const EQUIP: Key = Key(b'W');
pub(crate) const REMOVE: Key = Key(b'O');
pub(crate) const THROW: Key = Key(b'T');
pub(crate) const EXPLORE: Key = Key(b'X');
pub(crate) const STAIRS: Key = Key(b'>');
pub(crate) const ATTACK: Key = Key(b'K');
pub(crate) const REST: Key = Key(b'H');
pub(crate) const CANCEL: Key = Key(b'0');
pub(crate) const INVENTORY: Key = Key(b'I');
pub(crate) const MUTATIONS: Key = Key(b'M');
/// In a targeting prompt, this key makes the step keys move a cursor.
pub(crate) const CURSOR: Key = Key(b'V');

/// Returns the key for a step to a neighbouring cell, or for waiting if the step is zero.
pub(crate) const fn for_step(step: IVec2) -> Key {
    let rows_from_bottom = [b"ZDC", b"L.R", b"QUE"];
    Key(rows_from_bottom[(step.y + 1) as usize][(step.x + 1) as usize])
}

/// Returns the number key that picks a prompt's choice, counting from 0.
pub(crate) fn for_choice(index: usize) -> Key {
    Key(b'1' + index as u8)
}
