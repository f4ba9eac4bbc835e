//! Keeps the window's title, its full-screen mode and its input method current.

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowMode},
};

use super::NAME;
use crate::{
    grid::source::printable,
    shell::{menus::Typing, mode::Mode, storage::settings::Settings},
    view::{stage::StagedGame, ui::Panel},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, update_window);
}

fn update_window(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    staged: Option<Single<&StagedGame>>,
    (mode, settings, panel): (Res<State<Mode>>, Res<Settings>, Res<Panel>),
    typing: Option<Res<Typing>>,
) {
    let mut parts = vec![NAME.to_owned()];
    if let Some(game) = staged.as_ref().map(|staged| &staged.game).filter(|_| *mode != Mode::Menus) {
        parts.push(printable(&game.level().title));
        parts.extend(game.level().difficulty(&game.options()).map(|difficulty| format!("Difficulty {difficulty}")));
        parts.push(format!("Score {}", game.score()));
    }
    parts.extend((*mode == Mode::Replay).then(|| "Replay".to_owned()));
    parts.extend(panel.0.as_ref().map(|page| page.title.clone()));
    let title = parts.join(" - ");
    let mode =
        if settings.full_screen { WindowMode::BorderlessFullscreen(MonitorSelection::Current) } else { default() };
    if (&window.title, window.mode, window.ime_enabled) != (&title, mode, typing.is_some()) {
        (window.title, window.mode, window.ime_enabled) = (title, mode, typing.is_some());
    }
}
