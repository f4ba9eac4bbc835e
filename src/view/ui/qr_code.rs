//! Paints a QR code.

use std::sync::Arc;

use bevy::prelude::*;

/// A scanner needs a light border of this many squares.
const BORDER_SQUARES: usize = 3;

/// The rows of a QR code, in which `true` is dark.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct QrSquares(pub Arc<[Vec<bool>]>);

impl QrSquares {
    /// Returns the RGBA pixels of the code, centred in an image of this size.
    pub(super) fn paint(&self, size: UVec2) -> Vec<u8> {
        // Every square has the same whole number of pixels, which keeps a small code readable.
        let count = self.0.len();
        let square = (size.min_element() as usize / (count + 2 * BORDER_SQUARES)).max(1);
        let square_at = |pixel: u32, length: u32| {
            let margin = (length as usize).saturating_sub(count * square) / 2;
            Some((pixel as usize).checked_sub(margin)? / square)
        };
        let is_dark = |x, y| {
            self.0
                .get(square_at(y, size.y)?)?
                .get(square_at(x, size.x)?)
        };
        let pixels = (0..size.y).flat_map(|y| (0..size.x).map(move |x| is_dark(x, y)));
        pixels
            .flat_map(|is_dark| match is_dark {
                Some(true) => [0, 0, 0, 255],
                _ => [255; 4],
            })
            .collect()
    }
}
