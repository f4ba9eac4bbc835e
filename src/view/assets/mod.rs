//! The art, sound and fonts inside the binary, and the loading state that waits for them.

mod files;
mod fonts;
mod glyphs;
pub(crate) mod resample;
mod sheet;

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
    sheet::{SpriteSheet, SpriteSheetLoader},
};
pub(crate) use self::{
    files::{SheetName, Sound, Sounds},
    fonts::{FontKind, Fonts},
};

#[derive(States, Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum AssetLoading {
    #[default]
    InProgress,
    Done,
}

/// Serves the art and the effects from the binary, so that it runs from any folder. Goes before `AssetPlugin`.
pub(crate) fn register_embedded_assets(app: &mut App) {
    app.register_asset_source(
        AssetSourceId::Default,
        in_memory_source(Sheets::FILES.iter().chain(Sounds::FILES)),
    );
}

/// A source of these files, each given by its path and its contents.
pub(crate) fn in_memory_source(
    files: impl IntoIterator<Item = &'static (&'static str, &'static [u8])>,
) -> AssetSourceBuilder {
    let root = Dir::default();
    for &(path, contents) in files {
        root.insert_asset(path.as_ref(), contents);
    }
    AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }))
}

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<SpriteSheet>()
        .register_asset_loader(SpriteSheetLoader);
    app.init_state::<AssetLoading>()
        .init_resource::<Fonts>()
        .add_loading_state(
            LoadingState::new(AssetLoading::InProgress)
                .continue_to_state(AssetLoading::Done)
                .load_collection::<Sheets>()
                .load_collection::<Sounds>(),
        );
}
