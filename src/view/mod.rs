//! Graphics, sound and UI. The view reads a game's state and never changes it.

pub(crate) mod assets;
pub(crate) mod audio;
pub(crate) mod cjk_font;
pub(crate) mod feedback;
pub(crate) mod formatting;
pub(crate) mod rendering;
pub(crate) mod schedule;
pub(crate) mod skins;
pub(crate) mod stage;
pub(crate) mod theme;
pub(crate) mod ui;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<theme::Theme>().add_plugins((
        assets::plugin,
        schedule::plugin,
        cjk_font::plugin,
        stage::plugin,
        rendering::board::plugin,
        audio::plugin,
        ui::plugin::plugin,
    ));
}
