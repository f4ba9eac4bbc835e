//! The sprites, sounds and fonts that are embedded in the binary, and the state that waits for
//! them.

pub(crate) mod editor_sprites;
mod files;
mod font_atlases;
mod fonts;
mod glyphs;
mod hat_fitting;
mod hats;
pub(crate) mod resample;
pub(crate) mod sheet;
mod sprite_id;
mod unused_sheets;

use bevy::{
    asset::io::{
        AssetSourceBuilder, AssetSourceId,
        memory::{Dir, MemoryAssetReader},
    },
    prelude::*,
};
use bevy_asset_loader::prelude::*;

use self::{
    files::Sheets,
    resample::SpriteCache,
    sheet::{SpriteSheet, SpriteSheetLoader},
};
pub(crate) use self::{
    files::{SheetName, Sound, Sounds},
    fonts::{FontKind, Fonts},
    hats::Hat,
    sprite_id::{CELLS_PER_SEAT, Icon, SpriteId},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((font_atlases::plugin, unused_sheets::plugin))
        .init_asset::<SpriteSheet>()
        .register_asset_loader(SpriteSheetLoader)
        .init_state::<AssetLoading>()
        .init_resource::<Fonts>()
        .init_resource::<SpriteCache>()
        .add_loading_state(
            LoadingState::new(AssetLoading::InProgress)
                .continue_to_state(AssetLoading::Done)
                .load_collection::<Sheets>()
                .load_collection::<Sounds>(),
        );
}

/// Whether the sprite sheets and the sound effects have finished loading.
#[derive(States, Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum AssetLoading {
    #[default]
    InProgress,
    Done,
}

/// Serves the sprite sheets and the sound effects from the binary, so that the game runs from any
/// folder. Call this before adding Bevy's `AssetPlugin`.
pub(crate) fn register_embedded_assets(app: &mut App) {
    let source = in_memory_source(Sheets::FILES.iter().chain(Sounds::FILES));
    app.register_asset_source(AssetSourceId::Default, source);
}

/// Builds an asset source from files that are each given as a path and its contents.
pub(crate) fn in_memory_source(
    files: impl IntoIterator<Item = &'static (&'static str, &'static [u8])>,
) -> AssetSourceBuilder {
    let root = Dir::default();
    for &(path, contents) in files {
        root.insert_asset(path.as_ref(), contents);
    }
    AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }))
}
