//! Renders characters as sprites, for games that draw their maps as text.

use swash::{
    FontRef,
    scale::{Render, ScaleContext, Source, image::Image},
};

use super::fonts::MISSING_GLYPH;

/// The font size, as a fraction of the sprite's side.
const FONT_SIZE: f32 = 0.92;
/// The baseline's distance from the top, as a fraction of the sprite's side.
const BASELINE: f32 = 0.82;

/// Returns the RGBA pixels of a white character on a transparent square. The square stays empty if
/// no font has the character.
pub(super) fn render_glyph(character: u16, side: usize) -> Vec<u8> {
    let mut pixels = vec![[255, 255, 255, 0]; side * side];
    let Some(mask) = render_mask(character, side as f32 * FONT_SIZE) else {
        return pixels.into_flattened();
    };
    // Centre the character horizontally, and stand it on the baseline.
    let side = side as i32;
    let mask_width = mask.placement.width as i32;
    let left = (side - mask_width) / 2;
    let top = (side as f32 * BASELINE).round() as i32 - mask.placement.top;
    for (index, &alpha) in (0..).zip(&mask.data) {
        let x = left + index % mask_width;
        let y = top + index / mask_width;
        if (0..side).contains(&x) && (0..side).contains(&y) {
            pixels[(y * side + x) as usize][3] = alpha;
        }
    }
    pixels.into_flattened()
}

/// Renders a character's alpha mask with the first font that has the character.
fn render_mask(character: u16, font_size: f32) -> Option<Image> {
    let font = [dejavu::sans_mono::bold(), dejavu::sans::bold()]
        .into_iter()
        .filter_map(|bytes| FontRef::from_index(bytes, 0))
        .find(|font| font.charmap().map(character) != MISSING_GLYPH)?;
    let mut context = ScaleContext::new();
    let mut scaler = context.builder(font).size(font_size).hint(true).build();
    Render::new(&[Source::Outline]).render(&mut scaler, font.charmap().map(character))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_denser_character_covers_more_pixels_and_a_space_covers_none() {
        let coverage = |character: u8| {
            let pixels = render_glyph(character.into(), 20);
            pixels
                .chunks(4)
                .map(|pixel| u32::from(pixel[3]))
                .sum::<u32>()
        };
        assert!(coverage(b'#') > coverage(b'.') && coverage(b'.') > 0);
        assert_eq!(coverage(b' '), 0);
    }
}
