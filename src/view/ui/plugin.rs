//! The plugin that adds every part of the UI.
//!
//! Skins import the UI's resources through `mod.rs`, and some of the systems here draw skins.
//! Keeping the plugin out of `mod.rs` avoids an import cycle.

use bevy::prelude::*;

use super::{
    artwork_painter, editor_toolbar, hud_nodes, key_bar, notices, panel, player_strip, schedule,
    scrolling, text_panels, transitions, viewport,
};

pub(in crate::view) fn plugin(app: &mut App) {
    app.add_plugins((
        schedule::plugin,
        viewport::plugin,
        hud_nodes::plugin,
        key_bar::plugin,
        notices::plugin,
        player_strip::plugin,
        text_panels::plugin,
        editor_toolbar::plugin,
        panel::plugin,
        scrolling::plugin,
        transitions::plugin,
        artwork_painter::plugin,
    ));
}
