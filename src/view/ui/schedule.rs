//! The order of the UI's systems within a frame.

use bevy::prelude::*;

use crate::view::schedule::ViewSystems;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (
            UiUpdateSystems::Measure,
            UiUpdateSystems::Build,
            UiUpdateSystems::Animate,
        )
            .chain()
            .in_set(ViewSystems),
    );
}

/// The steps that bring the UI up to date, in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum UiUpdateSystems {
    /// Reads the window's size.
    Measure,
    /// Spawns or changes nodes to match the UI's resources.
    Build,
    /// Scrolls and fades the nodes.
    Animate,
}
