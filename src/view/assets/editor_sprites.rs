//! The sprites of the `tools` sheet: the editor's buttons, its cursor and a few plain tiles.

use super::{files::SheetName, sprite_id::SpriteId};

const fn cell(index: u16) -> SpriteId {
    SpriteId::new(SheetName::Tools, index)
}

pub(crate) const BRUSH: SpriteId = cell(0);
pub(crate) const ERASE: SpriteId = cell(1);
pub(crate) const PICK: SpriteId = cell(2);
pub(crate) const LINE: SpriteId = cell(3);
pub(crate) const BOX: SpriteId = cell(4);
pub(crate) const FILL: SpriteId = cell(5);
pub(crate) const SELECT: SpriteId = cell(6);
pub(crate) const PAN: SpriteId = cell(7);
pub(crate) const MENU: SpriteId = cell(8);
pub(crate) const DETAILS: SpriteId = cell(9);
pub(crate) const UNDO: SpriteId = cell(10);
pub(crate) const REDO: SpriteId = cell(11);
pub(crate) const MIRROR: SpriteId = cell(12);
pub(crate) const ROBOT: SpriteId = cell(13);
pub(crate) const SAVE: SpriteId = cell(14);
pub(crate) const SHARE: SpriteId = cell(15);
pub(crate) const TEST: SpriteId = cell(16);
pub(crate) const ZOOM_OUT: SpriteId = cell(17);
pub(crate) const ZOOM_IN: SpriteId = cell(18);
pub(crate) const FRAME: SpriteId = cell(19);
pub(crate) const WALL: SpriteId = cell(20);
pub(crate) const FLOOR: SpriteId = cell(21);
pub(crate) const WAVES: SpriteId = cell(22);
/// The first of four arrows, which are in the order of the `Direction` variants.
pub(crate) const HEADINGS: SpriteId = cell(23);
pub(crate) const COPY: SpriteId = cell(27);
pub(crate) const CUT: SpriteId = cell(28);
pub(crate) const PASTE: SpriteId = cell(29);
pub(crate) const FLIP_HORIZONTALLY: SpriteId = cell(30);
pub(crate) const FLIP_VERTICALLY: SpriteId = cell(31);
pub(crate) const ROTATE: SpriteId = cell(32);
pub(crate) const DELETE: SpriteId = cell(33);
