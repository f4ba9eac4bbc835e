//! Updating the window's title, full-screen mode and input method, and the browser's address.

use std::time::Duration;

use bevy::{prelude::*, window::PrimaryWindow};

use crate::{
    grid::level::text::printable,
    shell::{
        menus::TextEntry,
        mode::{InMenu, Mode},
        platform,
        play::PlaySession,
        storage::settings::{ChangeSettings, Settings},
    },
    view::{rendering::editor_view::EditorView, stage::StagedGame, ui::MenuPanel},
};

pub(super) const APP_NAME: &str = "Duck-Man";

/// This is longer than a browser takes to enter full screen.
const FULL_SCREEN_TIMEOUT: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (
            update_title,
            update_window_mode,
            sync_full_screen_setting,
            update_address,
            describe_screen,
        ),
    );
}

/// Turns the full-screen setting off when a browser has left full screen, or refused to enter it.
fn sync_full_screen_setting(
    mut commands: Commands,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut waited: Local<Duration>,
) {
    let is_out_of_sync = settings.full_screen && platform::is_full_screen() == Some(false);
    if !is_out_of_sync {
        *waited = Duration::ZERO;
        return;
    }
    // A long frame blocks the browser too, so it must not use up the whole timeout.
    *waited += time.delta().min(FULL_SCREEN_TIMEOUT / 4);
    if *waited >= FULL_SCREEN_TIMEOUT {
        commands.trigger(ChangeSettings::new(|settings| settings.full_screen = false));
    }
}

/// Keeps a browser's address in step with the screen, so that reloading the page does the right
/// thing.
fn update_address(
    panel: Res<MenuPanel>,
    mode: Res<State<Mode>>,
    session: Option<Single<&PlaySession>>,
    mut first_level_id: Local<Option<String>>,
    mut current_query: Local<Option<&'static str>>,
) {
    let level_id = session
        .as_ref()
        .filter(|session| !session.setup.is_test)
        .map(|session| &session.setup.level_entry.level.id);
    let has_left_first_level =
        level_id.is_some_and(|id| id != first_level_id.get_or_insert_with(|| id.clone()));

    let query = if *mode == Mode::Editor {
        // A reload then comes back to the draft.
        "?edit"
    } else if has_left_first_level || is_at_main_menu(&panel) {
        // The link that opened the page no longer describes what is on screen.
        ""
    } else {
        return;
    };
    if *current_query != Some(query) {
        *current_query = Some(query);
        platform::set_query(query);
    }
}

/// Tells a browser's page what it needs to know about the screen to handle Back and the keys.
fn describe_screen(
    panel: Res<MenuPanel>,
    session: Option<Single<&PlaySession>>,
    in_menu: Option<Res<State<InMenu>>>,
) {
    let is_party = session.is_some_and(|session| !session.setup.party.is_empty());
    platform::describe_screen(is_at_main_menu(&panel), is_party && in_menu.is_none());
}

fn is_at_main_menu(panel: &MenuPanel) -> bool {
    panel.0.as_ref().is_some_and(|page| page.has_logo)
}

/// Describes the screen in the window's title. The window and browser tests read it.
fn update_title(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    staged: Option<Single<&StagedGame>>,
    session: Option<Single<&PlaySession>>,
    mode: Res<State<Mode>>,
    panel: Res<MenuPanel>,
    editor: Option<Res<EditorView>>,
) {
    let mut parts = vec![APP_NAME.to_owned()];
    if let Some(editor) = editor {
        parts.push("Editor".to_owned());
        parts.push(printable(&editor.draft.title()));
    }
    if let Some(session) = session {
        if session.setup.is_test {
            parts.push("Test".to_owned());
        }
        if let Some(rival) = &session.setup.rival {
            parts.push(format!("Racing {}", printable(rival.player_label())));
        }
    }
    // The game behind the menus is only a demo.
    if let Some(staged) = staged
        && *mode != Mode::Menus
    {
        let game = &staged.game;
        parts.push(printable(&game.level().title));
        if let Some(difficulty) = game.level().difficulty(&game.options()) {
            parts.push(format!("Difficulty {difficulty}"));
        }
        parts.push(format!("Score {}", game.score()));
    }
    if *mode == Mode::Replay {
        parts.push("Replay".to_owned());
    }
    if let Some(page) = &panel.0 {
        parts.push(page.title.clone());
    }

    // Writing an unchanged value would still mark the window as changed.
    let title = parts.join(" - ");
    if window.title != title {
        window.title = title;
    }
}

/// Applies the full-screen setting, and enables the input method while the player types.
fn update_window_mode(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    settings: Res<Settings>,
    text_entry: Option<Res<TextEntry>>,
    mut is_full_screen: Local<bool>,
) {
    if *is_full_screen != settings.full_screen {
        *is_full_screen = settings.full_screen;
        platform::set_full_screen(&mut window, settings.full_screen);
    }
    if window.ime_enabled != text_entry.is_some() {
        window.ime_enabled = text_entry.is_some();
    }
}
