//! Opening what comes in while the cabinet runs: a pasted code, a link, or a file that is dropped or chosen.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    menus::ShowLevelFolder,
    mode::{FrameSystems, GoToTitle, InMenu, ShowToast},
    platform::TransferResult,
    play::{GameSetup, OpenFailed, PlayFile, StartGame, StartRace, WatchReplay, WatchReplayFile},
    storage::{
        Store,
        code::{CodeError, SharePayload},
        content::LoadedContent,
        files::{MAX_STORED_BYTES, read_text},
        library::LevelFolder,
        replays,
        settings::Settings,
    },
};
use crate::grid::level::{loaded::Options, source::printable};

const BAD_CODE: &str = "Invalid code";

pub(super) fn plugin(app: &mut App) {
    app.add_message::<TransferResult>()
        .add_systems(Update, receive.before(FrameSystems::Play));
}

fn receive(
    mut commands: Commands,
    mut arrivals: MessageReader<TransferResult>,
    store: Res<Store>,
    in_menu: Option<Res<State<InMenu>>>,
) {
    for arrival in arrivals.read() {
        match arrival {
            TransferResult::Pasted(_) if in_menu.is_none() => {}
            TransferResult::Pasted(text) => {
                let read = SharePayload::from_code(text);
                let heading = if matches!(read, Err(CodeError::Missing)) {
                    "Nothing to paste"
                } else {
                    BAD_CODE
                };
                show(
                    &mut commands,
                    heading,
                    read.map(LoadedContent::from)
                        .map_err(|error| format!("Cannot open the pasted text: {error}")),
                );
            }
            TransferResult::File(path) => commands.run_system_cached_with(open_path, path.clone()),
            TransferResult::Contents { name, bytes } => {
                commands.trigger(GoToTitle);
                show(
                    &mut commands,
                    "Cannot open this file",
                    LoadedContent::from_bytes(name, bytes, None, MAX_STORED_BYTES),
                );
            }
            TransferResult::Done(words) => commands.trigger(ShowToast(printable(words))),
            TransferResult::Failed(words) => store.notify(printable(words)),
        }
    }
}

fn open(In(opened): In<LoadedContent>, mut commands: Commands, settings: Res<Settings>) {
    commands.trigger(GoToTitle);
    match opened {
        LoadedContent::Challenge(recording) => commands.trigger(StartRace(recording)),
        LoadedContent::Replay(recording) => commands.trigger(WatchReplay(recording)),
        LoadedContent::Level(listing) => {
            let options = Options::default().with_difficulty(settings.difficulty);
            commands.run_system_cached_with(start_level, GameSetup::new(listing, options));
        }
    }
}

/// Starts a level, and points out how to keep it if the player has no copy.
pub(super) fn start_level(In(setup): In<GameSetup>, mut commands: Commands, store: Res<Store>) {
    if store.is_unsaved_import(&setup.listing) {
        commands.trigger(ShowToast(
            "New level! You can save it from the pause menu.".to_owned(),
        ));
    }
    commands.trigger(StartGame(setup));
}

pub(super) fn open_path(In(path): In<PathBuf>, mut commands: Commands, settings: Res<Settings>) {
    let options = Options::default().with_difficulty(settings.difficulty);
    commands.trigger(GoToTitle);
    match read_text(&path) {
        _ if path.is_dir() => match LevelFolder::read(&path) {
            Ok(folder) => commands.trigger(ShowLevelFolder(folder, options)),
            Err(cause) => commands.trigger(OpenFailed {
                title: "No levels found",
                cause,
            }),
        },
        Ok(source) if replays::is_replay(&source) => commands.trigger(WatchReplayFile(path)),
        Ok(source) if let Some(parcel) = SharePayload::from_source(&source) => {
            show(&mut commands, BAD_CODE, parcel.map(LoadedContent::from))
        }
        // Even a level with a mistake is followed, until that is mended.
        _ => commands.trigger(PlayFile(path, options)),
    }
}

fn show(commands: &mut Commands, heading: &'static str, opened: Result<LoadedContent, String>) {
    match opened {
        Ok(opened) => commands.run_system_cached_with(open, opened),
        Err(cause) => commands.trigger(OpenFailed {
            title: heading,
            cause,
        }),
    }
}
