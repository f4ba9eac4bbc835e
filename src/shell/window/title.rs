//! Updating the window's title, full-screen mode and input method.

use std::time::Duration;

use bevy::{prelude::*, window::PrimaryWindow};

use crate::{
    grid::level::text::printable,
    shell::{
        menus::TextEntry,
        mode::Mode,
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
        (update_title, update_window_mode, sync_full_screen_setting),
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
