//! Decides when the top bar and the text panels are shown, and empties them when they are not.

use bevy::prelude::*;

use crate::{
    shell::mode::{FrameSystems, Mode},
    view::ui::{Hud, MenuPanel, TextPanels},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        clear_hud
            .run_if(is_showing_game.and_then(is_covered_by_menu))
            .in_set(FrameSystems::Hud),
    )
    .add_systems(OnExit(Mode::Play), clear_hud)
    .add_systems(OnExit(Mode::Replay), clear_hud);
}

/// A run condition that holds while a game or a replay is on screen and no menu hides its bars.
pub(super) fn is_hud_visible(mode: Res<State<Mode>>, menu: Res<MenuPanel>) -> bool {
    is_showing_game(mode) && !is_covered_by_menu(menu)
}

fn is_showing_game(mode: Res<State<Mode>>) -> bool {
    matches!(mode.get(), Mode::Play | Mode::Replay)
}

fn is_covered_by_menu(menu: Res<MenuPanel>) -> bool {
    menu.0.as_ref().is_some_and(|page| page.layout.hides_bars())
}

fn clear_hud(mut hud: ResMut<Hud>, mut panels: ResMut<TextPanels>) {
    hud.set_if_neq(default());
    panels.set_if_neq(default());
}
