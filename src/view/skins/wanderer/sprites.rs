//! The sprites in Wanderer's sheet, and the markers that hints and previews draw.

use bevy::prelude::*;

use crate::view::{
    assets::{SheetName, SpriteId},
    rendering::canvas::{Layer, SpriteDraw},
    theme::{GOLD, NAVY},
};

const fn sprite(index: u16) -> SpriteId {
    SpriteId::new(SheetName::Wanderer, index)
}

pub(super) const BACKGROUND: SpriteId = sprite(0);
/// The first of [`EARTH_VARIANTS`] sprites.
pub(super) const EARTH: SpriteId = sprite(3);
pub(super) const EARTH_VARIANTS: i32 = 3;
pub(super) const STAR: SpriteId = sprite(8);
pub(super) const CLOSED_EXIT: SpriteId = sprite(12);
pub(super) const OPEN_EXIT: SpriteId = sprite(13);
pub(super) const TELEPORT: SpriteId = sprite(14);
pub(super) const EXPLOSION: SpriteId = sprite(23);
/// The duck facing right. The next three sprites face left, up and down.
pub(super) const DUCK: SpriteId = sprite(24);
pub(super) const DEAD_DUCK: SpriteId = sprite(28);
pub(super) const HAPPY_DUCK: SpriteId = sprite(29);
pub(super) const DUST: SpriteId = sprite(30);
pub(super) const CROSS: SpriteId = SpriteId::glyph('✖');

/// The level-file symbol of each sprite, in the order of the sheet. A space is a sprite with no
/// symbol.
const SYMBOLS_IN_SHEET: &[u8] = br" #=:  /\*C!+X TBO^<>MS~ @";

/// Returns the sprite of the object with this symbol, and panics if there is none.
pub(super) const fn sprite_for(symbol: char) -> SpriteId {
    let mut index = 0;
    while SYMBOLS_IN_SHEET[index] != symbol as u8 {
        index += 1;
    }
    sprite(index as u16)
}

/// Returns a gold marker that is drawn over everything in the cave.
pub(super) fn marker(sprite: SpriteId, position: Vec2) -> SpriteDraw {
    *SpriteDraw::new(Layer::Effects, sprite, position).tint(GOLD)
}

/// Returns an arrow on a dark disc, which keeps the arrow visible against earth and stars alike.
pub(super) fn arrow_marker(
    position: Vec2,
    direction: Vec2,
    size: f32,
    colour: Color,
) -> [SpriteDraw; 2] {
    let disc = *marker(SpriteId::DISC, position)
        .size(size * 1.15)
        .tint(NAVY.with_alpha(0.9));
    let arrowhead = *marker(SpriteId::ARROWHEAD, position)
        .size(size * 0.8)
        .rotate(direction.to_angle())
        .tint(colour);
    [disc, arrowhead]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::wanderer::objects::OBJECTS;

    #[test]
    fn every_object_has_a_sprite() {
        assert_eq!(
            [':', '*', 'X', '@'].map(sprite_for),
            [EARTH, STAR, CLOSED_EXIT, DUCK]
        );
        assert!(
            OBJECTS
                .iter()
                .all(|object| sprite_for(object.symbol) != BACKGROUND)
        );
    }
}
