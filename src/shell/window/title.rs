//! Keeps the window's title, its full-screen mode, its input method and a page's address current.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowMode},
};

use super::NAME;
use crate::{
    grid::level::source::printable,
    shell::{
        menus::TextEntry,
        mode::Mode,
        platform,
        play::PlaySession,
        storage::settings::{ChangeSettings, Settings},
    },
    view::{rendering::editor_view::EditorView, stage::StagedGame, ui::MenuPanel},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (update_window, follow_full_screen, update_address),
    );
}

/// Where the window can leave full screen by itself, the setting follows it.
fn follow_full_screen(
    mut commands: Commands,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut waited: Local<Duration>,
) {
    /// Longer than a browser takes to go into full screen.
    const PATIENCE: Duration = Duration::from_secs(1);
    let is_wrong = settings.full_screen && platform::is_full_screen() == Some(false);
    // One long frame is no proof that the browser has had its chance.
    *waited = if is_wrong {
        *waited + time.delta().min(PATIENCE / 4)
    } else {
        Duration::ZERO
    };
    if *waited >= PATIENCE {
        commands.trigger(ChangeSettings::new(|settings| settings.full_screen = false));
    }
}

/// A link has served once the player is at the title, or in another level than the first. In the editor, a reload comes
/// back to the draft.
fn update_address(
    (panel, mode): (Res<MenuPanel>, Res<State<Mode>>),
    play: Option<Single<&PlaySession>>,
    mut first_level: Local<Option<String>>,
    mut query: Local<Option<&'static str>>,
) {
    let level = play
        .as_ref()
        .filter(|play| !play.setup.is_test)
        .map(|play| &play.setup.listing.level.id);
    let is_elsewhere =
        level.is_some_and(|level| level != first_level.get_or_insert_with(|| level.clone()));
    let wanted = match mode.get() {
        Mode::Editor => "?edit",
        _ if is_elsewhere || panel.0.as_ref().is_some_and(|page| page.has_logo) => "",
        _ => return,
    };
    if query.replace(wanted) != Some(wanted) {
        platform::set_query(wanted);
    }
}

fn update_window(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    staged: Option<Single<&StagedGame>>,
    (mode, settings, panel): (Res<State<Mode>>, Res<Settings>, Res<MenuPanel>),
    (typing, easel): (Option<Res<TextEntry>>, Option<Res<EditorView>>),
    play: Option<Single<&PlaySession>>,
) {
    let mut parts = vec![NAME.to_owned()];
    parts.extend(
        easel
            .iter()
            .flat_map(|easel| ["Editor".to_owned(), printable(&easel.draft.title())]),
    );
    parts.extend(
        play.as_ref()
            .filter(|play| play.setup.is_test)
            .map(|_| "Test".to_owned()),
    );
    parts.extend(play.and_then(|play| {
        Some(format!(
            "Racing {}",
            printable(play.setup.rival.as_ref()?.player_label())
        ))
    }));
    if let Some(game) = staged
        .as_ref()
        .map(|staged| &staged.game)
        .filter(|_| *mode != Mode::Menus)
    {
        parts.push(printable(&game.level().title));
        parts.extend(
            game.level()
                .difficulty(&game.options())
                .map(|difficulty| format!("Difficulty {difficulty}")),
        );
        parts.push(format!("Score {}", game.score()));
    }
    parts.extend((*mode == Mode::Replay).then(|| "Replay".to_owned()));
    parts.extend(panel.0.as_ref().map(|page| page.title.clone()));
    let title = parts.join(" - ");
    let mode = if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        default()
    };
    if (&window.title, window.mode, window.ime_enabled) != (&title, mode, typing.is_some()) {
        (window.title, window.mode, window.ime_enabled) = (title, mode, typing.is_some());
    }
}
