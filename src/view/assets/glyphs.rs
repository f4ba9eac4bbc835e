//! Characters as pictures, for games that are drawn in glyphs.

use swash::{
    FontRef,
    scale::{Render, ScaleContext, Source},
};

/// As fractions of the picture's side.
const FONT_SIZE: f32 = 0.92;
const BASELINE: f32 = 0.82;

/// A white character on a clear square, as RGBA. One that no font has is left clear.
pub(super) fn draw(character: u16, side: usize) -> Vec<u8> {
    let mut pixels = vec![[255, 255, 255, 0]; side * side];
    let mut fonts = [dejavu::sans_mono::bold(), dejavu::sans::bold()]
        .into_iter()
        .filter_map(|bytes| FontRef::from_index(bytes, 0));
    let mask = fonts
        .find(|font| font.charmap().map(character) != 0)
        .and_then(|font| {
            let mut context = ScaleContext::new();
            let mut scaler = context
                .builder(font)
                .size(side as f32 * FONT_SIZE)
                .hint(true)
                .build();
            Render::new(&[Source::Outline]).render(&mut scaler, font.charmap().map(character))
        });
    if let Some(mask) = mask {
        let (width, side) = (mask.placement.width as i32, side as i32);
        let (left, top) = (
            (side - width) / 2,
            (side as f32 * BASELINE).round() as i32 - mask.placement.top,
        );
        for (index, &opacity) in (0..).zip(&mask.data) {
            let (x, y) = (left + index % width, top + index / width);
            if (0..side).contains(&x) && (0..side).contains(&y) {
                pixels[(y * side + x) as usize][3] = opacity;
            }
        }
    }
    pixels.into_flattened()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heavier_character_has_more_ink_and_a_space_has_none() {
        let ink = |character: u8| {
            draw(character.into(), 20)
                .chunks(4)
                .map(|pixel| u32::from(pixel[3]))
                .sum::<u32>()
        };
        assert!(ink(b'#') > ink(b'.') && ink(b'.') > 0);
        assert_eq!(ink(b' '), 0);
    }
}
