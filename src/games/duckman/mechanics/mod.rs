//! Optional mechanics. Each file holds one mechanic's components, messages, systems and `plugin`.
//!
//! A mechanic's plugin adds its systems only to games that use the mechanic, because even a system
//! with nothing to do costs about a twentieth of a Classic tick.

pub(crate) mod bonus;
pub(crate) mod coop;
pub(super) mod hunt;

use bevy::prelude::*;

use crate::grid::sim::state_registry::StateRegistry;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((bonus::plugin, coop::plugin, hunt::plugin));
}

/// Registers the mechanics' components, resources and messages, so that checkpoints can copy them.
pub(super) fn register_state(registry: &mut StateRegistry) {
    bonus::register_state(registry);
    coop::register_state(registry);
}
