//! A sprite sheet asset that stays compressed until it is first used.
//!
//! If sheets were loaded as Bevy `Image`s, every game's art would be decoded at start-up and kept
//! both in memory and on the GPU.

use std::sync::OnceLock;

use bevy::{
    asset::{AssetLoader, LoadContext, RenderAssetUsages, io::Reader},
    image::{CompressedImageFormats, ImageSampler, ImageType},
    prelude::*,
};

/// The PNG file of a sprite sheet, and its pixels once they have been needed.
#[derive(Asset, TypePath, Default)]
pub(crate) struct SpriteSheet {
    png: Vec<u8>,
    decoded: OnceLock<Image>,
}

impl SpriteSheet {
    /// Returns the sheet's pixels, and decodes them on the first call.
    pub(super) fn image(&self) -> &Image {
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
