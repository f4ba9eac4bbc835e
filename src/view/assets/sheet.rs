//! A sprite sheet asset that stays compressed except while it is in use.
//!
//! If sheets were loaded as Bevy `Image`s, every game's art would be decoded at start-up and kept
//! both in memory and on the GPU.

use std::sync::{
    OnceLock,
    atomic::{AtomicBool, Ordering},
};

use bevy::{
    asset::{AssetLoader, LoadContext, RenderAssetUsages, io::Reader},
    image::{CompressedImageFormats, ImageSampler, ImageType},
    prelude::*,
};

/// The PNG file of a sprite sheet, and its pixels while they are needed.
#[derive(Asset, TypePath, Default)]
pub(crate) struct SpriteSheet {
    png: Vec<u8>,
    decoded: OnceLock<Image>,
    /// Whether the pixels have been read since [`Self::free_if_unused`] last ran.
    was_used: AtomicBool,
}

impl SpriteSheet {
    /// Returns the sheet's pixels, and decodes them if necessary.
    pub(super) fn image(&self) -> &Image {
        self.was_used.store(true, Ordering::Relaxed);
        self.decoded.get_or_init(|| {
            let is_srgb = true;
            Image::from_buffer(
                &self.png,
                ImageType::Extension("png"),
                CompressedImageFormats::NONE,
                is_srgb,
                ImageSampler::Default,
                RenderAssetUsages::default(),
            )
            .expect("tests decode every sheet")
        })
    }

    /// Frees the pixels, unless they have been read since the last call.
    pub(super) fn free_if_unused(&mut self) {
        if !self.was_used.swap(false, Ordering::Relaxed) {
            self.decoded.take();
        }
    }

    #[cfg(test)]
    pub(crate) fn is_decoded(&self) -> bool {
        self.decoded.get().is_some()
    }
}

/// Loads a PNG file as a [`SpriteSheet`] without decoding it.
#[derive(TypePath)]
pub(super) struct SpriteSheetLoader;

impl AssetLoader for SpriteSheetLoader {
    type Asset = SpriteSheet;
    type Settings = ();
    type Error = std::io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        _: &mut LoadContext<'_>,
    ) -> std::io::Result<SpriteSheet> {
        let mut sheet = SpriteSheet::default();
        reader.read_to_end(&mut sheet.png).await?;
        Ok(sheet)
    }

    fn extensions(&self) -> &[&str] {
        &["png"]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::assets::files::Sheets;

    #[test]
    fn every_sheet_decodes_to_whole_cells_of_rgba() {
        for (file, png) in Sheets::FILES {
            let sheet = SpriteSheet {
                png: png.to_vec(),
                ..default()
            };
            let size = sheet.image().size();
            let byte_count = sheet.image().data.as_ref().unwrap().len();
            assert_eq!(size % 128, UVec2::ZERO, "{file:?}");
            assert_eq!(byte_count as u32, 4 * size.element_product(), "{file:?}");
        }
    }
}
