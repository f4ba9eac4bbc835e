//! Opens content from outside the program: a pasted code, a link, or a dropped or chosen file.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;

use super::{
    editor::OpenEditor,
    menus::{
        AwaitedBackup, MenuStack, OfferRestore, OpenCodes, OpenPack, Verification, start_level,
    },
    mode::{FrameSystems, GoToMainMenu, InMenu, ShowToast},
    platform::{self, TransferResult},
    play::{GameSetup, OpenFailed, PlayFile, VerifyRecording, WatchReplayFile},
    storage::{
        Store,
        backup::{BackupContents, archive},
        code::{CodeError, CodeList},
        content::LoadedContent,
        editable::parse_draft,
        files::{MAX_STORED_BYTES, read_text},
        pack::folder::LevelFolder,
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
    verification: Option<Res<Verification>>,
    settings: Res<Settings>,
    menus: Res<MenuStack>,
    mut awaited_backup: ResMut<AwaitedBackup>,
) {
    for result in results.read() {
        match result {
            // A stray paste must not interrupt a game, or the check of a long challenge.
            TransferResult::Pasted(_) if in_menu.is_none() || verification.is_some() => {}
            TransferResult::Pasted(text) => open_pasted_text(&mut commands, text),
            TransferResult::File(path) if awaited_backup.take(&menus) => {
                open_backup(&mut commands, BackupContents::read(path));
            }
            TransferResult::File(path) => commands.run_system_cached_with(open_path, path.clone()),
            TransferResult::Contents { name, bytes }
                if awaited_backup.take(&menus) || archive::is_backup(Path::new(name), bytes) =>
            {
                open_backup(&mut commands, BackupContents::from_bytes(name, bytes));
            }
            TransferResult::Contents { name, bytes } => {
                open_upload(&mut commands, name, bytes, &settings);
            }
            // The sharing screen reads this result itself.
            TransferResult::Copied(_) => {}
            TransferResult::Done(message) => commands.trigger(ShowToast(printable(message))),
            TransferResult::Failed(message) => store.notify(printable(message)),
        }
    }
}

fn open_pasted_text(commands: &mut Commands, text: &str) {
    if open_invite(commands, text) {
        return;
    }
    match CodeList::from_message(&SourceText::new("the pasted text", text.as_bytes())) {
        Some(codes) => commands.trigger(OpenCodes(codes)),
        None => commands.trigger(OpenFailed {
            title: "Nothing to paste",
            cause: format!("Cannot open the pasted text: {}", CodeError::Missing),
        }),
    }
}

/// Offers to join a room, and returns `true`, if the text has an invite.
#[cfg(feature = "online")]
fn open_invite(commands: &mut Commands, text: &str) -> bool {
    match super::online::Invite::find_in(text) {
        Some(Ok(invite)) => commands.trigger(super::menus::OfferInvite(invite)),
        Some(Err(error)) => commands.trigger(OpenFailed {
            title: "Cannot join",
            cause: format!("Cannot join the room: {error}"),
        }),
        None => return false,
    }
    true
}

#[cfg(not(feature = "online"))]
fn open_invite(_: &mut Commands, _: &str) -> bool {
    false
}

fn open_backup(commands: &mut Commands, backup: Result<BackupContents, String>) {
    // Leaving a game or the editor saves it, so that the restore sees all of the player's files.
    commands.trigger(GoToMainMenu);
    commands.trigger(OfferRestore(backup.map(Arc::new)));
}

/// Opens a folder of levels, a backup, a replay, a file that holds a code, or a level file.
pub(super) fn open_path(In(path): In<PathBuf>, mut commands: Commands, settings: Res<Settings>) {
    let options = Options::default().with_difficulty(settings.difficulty);
    commands.trigger(GoToMainMenu);
    if path.is_dir() {
        match LevelFolder::read_unless_empty(&path) {
            Ok(folder) => commands.trigger(OpenPack::for_folder(folder, options)),
            Err(cause) => commands.trigger(OpenFailed {
                title: "No levels found",
                cause,
            }),
        }
        return;
    }
    if platform::read(&path, archive::HEADER_BYTES)
        .is_ok_and(|start| archive::is_backup(&path, &start))
    {
        open_backup(&mut commands, BackupContents::read(&path));
        return;
    }
    match read_text(&path) {
        Ok(source) if replays::is_replay(&source) => commands.trigger(WatchReplayFile(path)),
        Ok(source) if let Some(codes) = CodeList::from_file(&source) => {
            commands.trigger(OpenCodes(codes));
        }
        // `PlayFile` reports any error, and watches the file until the error is fixed.
        _ => commands.trigger(PlayFile(path, options)),
    }
}

/// Opens a file or a link that a browser has passed in.
fn open_upload(commands: &mut Commands, name: &str, bytes: &[u8], settings: &Settings) {
    commands.trigger(GoToMainMenu);
    // A link that is opened in a running page arrives as a file that holds only its code.
    if bytes.starts_with(b"duck") && open_invite(commands, &String::from_utf8_lossy(bytes)) {
        return;
    }
    match LoadedContent::from_bytes(name, bytes, None, MAX_STORED_BYTES) {
        Ok(LoadedContent::Codes(codes)) => commands.trigger(OpenCodes(codes)),
        Ok(LoadedContent::Replay(recording)) => {
            commands.trigger(VerifyRecording::to_watch(recording).shown_at_once());
        }
        Ok(LoadedContent::Level(entry)) => {
            let options = Options::default().with_difficulty(settings.difficulty);
            commands.run_system_cached_with(start_level, GameSetup::new(entry, options));
        }
        Err(_) if let Some(draft) = unfinished_draft(name, bytes) => {
            commands.trigger(OpenEditor::Level(draft.into()));
        }
        Err(cause) => commands.trigger(OpenFailed {
            title: "Cannot open this file",
            cause,
        }),
    }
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
