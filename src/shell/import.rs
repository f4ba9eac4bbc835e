//! Opens content from outside the program: a pasted code, a link, or a dropped or chosen file.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    editor::OpenEditor,
    menus::ShowLevelFolder,
    mode::{FrameSystems, GoToMainMenu, InMenu, ShowToast},
    platform::TransferResult,
    play::{GameSetup, OpenFailed, PlayFile, StartGame, StartRace, WatchReplay, WatchReplayFile},
    storage::{
        Store,
        code::{CodeError, SharePayload},
        content::LoadedContent,
        editable::parse_draft,
        files::{MAX_STORED_BYTES, read_text},
        library::LevelFolder,
        replays,
        settings::Settings,
    },
};
use crate::grid::{
    editor::draft::Draft,
    level::{
        ron_text::RonText,
        source::{MAX_LEVEL_BYTES, SourceText},
        text::printable,
    },
    sim::options::Options,
};

const INVALID_CODE_TITLE: &str = "Invalid code";

pub(super) fn plugin(app: &mut App) {
    app.add_message::<TransferResult>()
        .add_systems(Update, handle_transfer_results.before(FrameSystems::Play));
}

/// Reacts to results from the clipboard, file dialogs and the browser.
fn handle_transfer_results(
    mut commands: Commands,
    mut results: MessageReader<TransferResult>,
    store: Res<Store>,
    in_menu: Option<Res<State<InMenu>>>,
) {
    for result in results.read() {
        match result {
            // A stray paste must not interrupt a game.
            TransferResult::Pasted(_) if in_menu.is_none() => {}
            TransferResult::Pasted(text) => open_pasted_text(&mut commands, text),
            TransferResult::File(path) => commands.run_system_cached_with(open_path, path.clone()),
            TransferResult::Contents { name, bytes } => {
                commands.trigger(GoToMainMenu);
                let content = LoadedContent::from_bytes(name, bytes, None, MAX_STORED_BYTES);
                if content.is_err()
                    && let Some(draft) = unfinished_draft(name, bytes)
                {
                    commands.trigger(OpenEditor::Level(draft.into()));
                } else {
                    open_or_report(&mut commands, "Cannot open this file", content);
                }
            }
            // The sharing screen reads this result itself.
            TransferResult::Copied(_) => {}
            TransferResult::Done(message) => commands.trigger(ShowToast(printable(message))),
            TransferResult::Failed(message) => store.notify(printable(message)),
        }
    }
}

fn open_pasted_text(commands: &mut Commands, text: &str) {
    let payload = SharePayload::from_code(text);
    let error_title = if matches!(payload, Err(CodeError::Missing)) {
        "Nothing to paste"
    } else {
        INVALID_CODE_TITLE
    };
    let content = payload
        .map(LoadedContent::from)
        .map_err(|error| format!("Cannot open the pasted text: {error}"));
    open_or_report(commands, error_title, content);
}

/// Opens a folder of levels, a replay, a file that holds a code, or a level file.
pub(super) fn open_path(In(path): In<PathBuf>, mut commands: Commands, settings: Res<Settings>) {
    let options = Options::default().with_difficulty(settings.difficulty);
    commands.trigger(GoToMainMenu);
    if path.is_dir() {
        match LevelFolder::read(&path) {
            Ok(folder) => commands.trigger(ShowLevelFolder(folder, options)),
            Err(cause) => commands.trigger(OpenFailed {
                title: "No levels found",
                cause,
            }),
        }
        return;
    }
    match read_text(&path) {
        Ok(source) if replays::is_replay(&source) => commands.trigger(WatchReplayFile(path)),
        Ok(source) if let Some(payload) = SharePayload::from_source(&source) => {
            let content = payload.map(LoadedContent::from);
            open_or_report(&mut commands, INVALID_CODE_TITLE, content);
        }
        // `PlayFile` reports any error, and watches the file until the error is fixed.
        _ => commands.trigger(PlayFile(path, options)),
    }
}

/// Opens the content, or shows its error under `error_title`.
fn open_or_report(
    commands: &mut Commands,
    error_title: &'static str,
    content: Result<LoadedContent, String>,
) {
    match content {
        Ok(content) => commands.run_system_cached_with(open_content, content),
        Err(cause) => commands.trigger(OpenFailed {
            title: error_title,
            cause,
        }),
    }
}

fn open_content(In(content): In<LoadedContent>, mut commands: Commands, settings: Res<Settings>) {
    commands.trigger(GoToMainMenu);
    match content {
        LoadedContent::Challenge(recording) => commands.trigger(StartRace(recording)),
        LoadedContent::Replay(recording) => commands.trigger(WatchReplay(recording)),
        LoadedContent::Level(entry) => {
            let options = Options::default().with_difficulty(settings.difficulty);
            commands.run_system_cached_with(start_level, GameSetup::new(entry, options));
        }
    }
}

/// Starts a level. If the player has no copy of the level, a toast says how to save one.
pub(super) fn start_level(In(setup): In<GameSetup>, mut commands: Commands, store: Res<Store>) {
    if store.is_unsaved_import(&setup.level_entry) {
        commands.trigger(ShowToast(
            "New level! You can save it from the pause menu.".to_owned(),
        ));
    }
    commands.trigger(StartGame(setup.keeping_its_day()));
}

/// Reads a level that cannot be played yet, but that the editor can open, as the editor exports it.
fn unfinished_draft(name: &str, bytes: &[u8]) -> Option<Draft> {
    if bytes.len() > MAX_LEVEL_BYTES {
        return None;
    }
    let source = SourceText::new(name, bytes);
    // The editor writes only RON, and almost any other text would pass for an unfinished maze.
    RonText::detect(&source)?;
    parse_draft(&source).ok()
}
