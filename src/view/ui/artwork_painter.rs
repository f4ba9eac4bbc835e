//! Paints the image of each [`Artwork`] node after layout has given the node a size.

use bevy::{platform::collections::HashMap, prelude::*, ui::UiSystems};

use super::artwork::{Artwork, ArtworkKey};
use crate::view::{
    assets::{AssetLoading, resample::SpriteImages},
    rendering::thumbnail::paint_thumbnail,
    schedule::RedrawNeeded,
    theme::Theme,
};

/// Painting is spread over several frames, so that a page of thumbnails does not delay input.
const MAX_PAINTED_PER_FRAME: usize = 2;
/// The cache is emptied when it holds more images than this. Resizing the window passes through
/// many sizes that are never needed again.
const MAX_CACHED_IMAGES: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        paint_artwork
            .after(UiSystems::Layout)
            .run_if(in_state(AssetLoading::Done)),
    );
}

/// Marks an [`Artwork`] node that has its image.
#[derive(Component)]
struct ArtworkPainted;

fn paint_artwork(
    mut commands: Commands,
    mut unpainted: Query<
        (Entity, &Artwork, &ComputedNode, &mut ImageNode),
        Without<ArtworkPainted>,
    >,
    mut images: SpriteImages,
    theme: Res<Theme>,
    mut cache: Local<HashMap<(ArtworkKey, UVec2), Handle<Image>>>,
    mut redraw: MessageWriter<RedrawNeeded>,
) {
    if theme.is_changed() || cache.len() > MAX_CACHED_IMAGES {
        cache.clear();
    }
    let cache_limit = cache.len() + MAX_PAINTED_PER_FRAME;
    for (entity, artwork, node, mut image_node) in &mut unpainted {
        // A node that has to wait needs another frame too, so the window must not sleep.
        redraw.write(RedrawNeeded);
        let size = node.size().as_uvec2().max(UVec2::ONE);
        let key = (artwork.key(), size);
        if cache.len() >= cache_limit && !cache.contains_key(&key) {
            continue;
        }
        let image = cache.entry(key).or_insert_with(|| match artwork {
            Artwork::Sheet(sheet) => images.crop_to_cover(*sheet, size),
            Artwork::QrCode(squares) => images.add_image(squares.paint(size), size),
            Artwork::Map(level, options) => {
                let pixels = paint_thumbnail(level, *options, size, *theme, &images);
                images.add_image(pixels, size)
            }
        });
        image_node.image = image.clone();
        commands.entity(entity).insert(ArtworkPainted);
    }
}
