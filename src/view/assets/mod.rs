//! The art, sound and fonts inside the binary, and the loading state that waits for them.

mod files;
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

pub(crate) use self::files::{SheetName, Sound, Sounds};
use self::{
    files::Sheets,
    sheet::{Sheet, SheetLoader},
};

#[derive(States, Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Loading {
    #[default]
    Underway,
    Done,
}

/// The system's own fonts stand in for any script that these lack.
#[derive(Resource)]
pub(super) struct Fonts {
    pub bold: Handle<Font>,
    pub mono: Handle<Font>,
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        let mut add = |bytes: &[u8]| fonts.add(Font::from_bytes(bytes.to_vec()));
        Self { bold: add(dejavu::sans::bold()), mono: add(dejavu::sans_mono::bold()) }
    }
}

/// Serves assets from the binary, so that it runs from any folder. Goes before `AssetPlugin`.
pub(crate) fn embedded_source(app: &mut App) {
    let root = Dir::default();
    for &(path, contents) in Sheets::FILES.iter().chain(Sounds::FILES) {
        root.insert_asset(path.as_ref(), contents);
    }
    let source = AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source(AssetSourceId::Default, source);
}

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<Sheet>().register_asset_loader(SheetLoader);
    app.init_state::<Loading>().init_resource::<Fonts>().add_loading_state(
        LoadingState::new(Loading::Underway)
            .continue_to_state(Loading::Done)
            .load_collection::<Sheets>()
            .load_collection::<Sounds>(),
    );
}
