//! When the view's systems run, and how they ask for a frame to be rendered.

use bevy::prelude::*;

use super::assets::AssetLoading;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RedrawNeeded>()
        .configure_sets(Update, ViewSystems.run_if(in_state(AssetLoading::Done)));
}

/// The systems that turn the staged game and the UI resources into sprites, nodes and sounds.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ViewSystems;

/// Any system that changes what is on screen writes this message. The window skips rendering and
/// sleeps while no system does.
#[derive(Message)]
pub(crate) struct RedrawNeeded;
