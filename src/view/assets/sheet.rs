//! A sprite sheet as an asset. Loaded as an `Image`, every game's art would lie decoded both in memory and on the GPU.

use std::sync::OnceLock;

use bevy::{
    asset::{AssetLoader, LoadContext, RenderAssetUsages, io::Reader},
    image::{CompressedImageFormats, ImageSampler, ImageType},
    prelude::*,
};

#[derive(Asset, TypePath, Default)]
pub(crate) struct SpriteSheet {
    png: Vec<u8>,
    decoded: OnceLock<Image>,
}

impl SpriteSheet {
    /// Decoded when it is first drawn.
    pub(super) fn image(&self) -> &Image {
        self.decoded.get_or_init(|| {
            let (kind, formats) = (ImageType::Extension("png"), CompressedImageFormats::NONE);
            Image::from_buffer(
                &self.png,
                kind,
                formats,
                true,
                ImageSampler::Default,
                RenderAssetUsages::default(),
            )
            .expect("tests decode every sheet")
        })
    }
}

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
    use crate::view::assets::Sheets;

    #[test]
    fn every_sheet_decodes_to_whole_cells_of_rgba() {
        for (file, png) in Sheets::FILES {
            let sheet = SpriteSheet {
                png: png.to_vec(),
                ..default()
            };
            let (size, bytes) = (
                sheet.image().size(),
                sheet.image().data.as_ref().unwrap().len(),
            );
            assert_eq!(
                (size % 128, bytes as u32),
                (UVec2::ZERO, 4 * size.element_product()),
                "{file:?}"
            );
        }
    }
}
