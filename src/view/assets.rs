//! The art, sound and fonts inside the binary, and the loading state that waits for them.

use bevy::{
    asset::io::{
        AssetSourceBuilder, AssetSourceId,
        memory::{Dir, MemoryAssetReader},
    },
    platform::collections::HashMap,
    prelude::*,
};
use bevy_asset_loader::{mapped::AssetFileStem, prelude::*};
use include_dir::include_dir;

use super::sheet::{Sheet, SheetLoader};

pub(super) static SPRITES: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sprites");
static SOUNDS: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sounds");

#[derive(States, Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Loading {
    #[default]
    Underway,
    Done,
}

#[derive(AssetCollection, Resource)]
pub(super) struct Sprites {
    #[asset(path = "sprites", collection(typed, mapped))]
    pub by_name: HashMap<AssetFileStem, Handle<Sheet>>,
}

#[derive(AssetCollection, Resource)]
pub(super) struct Sounds {
    #[asset(path = "sounds", collection(typed, mapped))]
    pub by_name: HashMap<AssetFileStem, Handle<AudioSource>>,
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
    for (folder, files) in [("sprites", &SPRITES), ("sounds", &SOUNDS)] {
        for file in files.files() {
            root.insert_asset(&std::path::Path::new(folder).join(file.path()), file.contents());
        }
    }
    let source = AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source(AssetSourceId::Default, source);
}

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<Sheet>().register_asset_loader(SheetLoader);
    app.init_state::<Loading>().init_resource::<Fonts>().add_loading_state(
        LoadingState::new(Loading::Underway)
            .continue_to_state(Loading::Done)
            .load_collection::<Sprites>()
            .load_collection::<Sounds>(),
    );
}

#[cfg(test)]
mod tests {
    use bevy::audio::Decodable;

    use super::*;

    /// The decoder pads a file of only one Ogg page, which would put a gap in a loop.
    #[test]
    fn the_hum_loops_on_a_whole_number_of_seconds() {
        let hum = AudioSource { bytes: SOUNDS.get_file("hum.ogg").unwrap().contents().into() };
        assert_eq!(hum.decoder().count() % 22_050, 0);
    }

    #[test]
    fn every_sound_decodes_to_something_audible() {
        for file in SOUNDS.files() {
            let samples: Vec<f32> = AudioSource { bytes: file.contents().into() }.decoder().collect();
            assert!(samples.iter().any(|sample| sample.abs() > 0.01), "{}", file.path().display());
        }
    }
}
