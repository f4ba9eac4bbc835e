//! Pictures and sound. The view reads the rules' state and never writes it.

pub(crate) mod assets;
pub(crate) mod audio;
pub(crate) mod feedback;
pub(crate) mod rendering;
pub(crate) mod skins;
pub(crate) mod stage;
pub(crate) mod theme;
pub(crate) mod ui;

use bevy::prelude::*;

use self::assets::AssetLoading;

/// The systems that turn the [`stage::StagedGame`] and the [`ui`] resources into sprites, nodes and sounds.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ViewSystems;

/// Written by whatever changes the picture, so that the window can rest while nothing does.
#[derive(Message)]
pub(crate) struct RedrawNeeded;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        assets::plugin,
        stage::plugin,
        rendering::board::plugin,
        audio::sound_effects::plugin,
        audio::music::plugin,
        ui::plugin,
    ))
    .init_resource::<theme::Theme>()
    .add_message::<RedrawNeeded>()
    .configure_sets(Update, ViewSystems.run_if(in_state(AssetLoading::Done)));
}
