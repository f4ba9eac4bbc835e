//! Opening what comes in while the cabinet runs: a pasted code, a link, or a file that is dropped or chosen.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    menus::ShowFolder,
    mode::{Announce, FrameSystems, GoToTitle, InMenu},
    platform::Arrival,
    play::{PlayFile, Race, Setup, StartGame, Trouble, WatchReplay, WatchReplayFile},
    storage::{
        Store,
        code::{CodeError, Parcel},
        files::{MAX_STORED_BYTES, read_text},
        library::Folder,
        opened::Opened,
        replays,
        settings::Settings,
    },
};
use crate::grid::{level::Options, source::printable};

const BAD_CODE: &str = "This code does not open";

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Arrival>()
        .add_systems(Update, receive.before(FrameSystems::Play));
}

fn receive(
    mut commands: Commands,
    mut arrivals: MessageReader<Arrival>,
    store: Res<Store>,
    in_menu: Option<Res<State<InMenu>>>,
) {
    for arrival in arrivals.read() {
        match arrival {
            Arrival::Pasted(_) if in_menu.is_none() => {}
            Arrival::Pasted(text) => {
                let read = Parcel::read(text);
                let heading = if matches!(read, Err(CodeError::Missing)) {
                    "Nothing to paste"
                } else {
                    BAD_CODE
                };
                show(
                    &mut commands,
                    heading,
                    read.map(Opened::from)
                        .map_err(|error| format!("Cannot open what was pasted: {error}")),
                );
            }
            Arrival::File(path) => commands.run_system_cached_with(open_path, path.clone()),
            Arrival::Contents { name, bytes } => {
                commands.trigger(GoToTitle);
                show(
                    &mut commands,
                    "This does not open",
                    Opened::from_bytes(name, bytes, None, MAX_STORED_BYTES),
                );
            }
            Arrival::Done(words) => commands.trigger(Announce(printable(words))),
            Arrival::Failed(words) => store.tell(printable(words)),
        }
    }
}

fn open(In(opened): In<Opened>, mut commands: Commands, settings: Res<Settings>) {
    commands.trigger(GoToTitle);
    match opened {
        Opened::Challenge(recording) => commands.trigger(Race(recording)),
        Opened::Replay(recording) => commands.trigger(WatchReplay(recording)),
        Opened::Level(listing) => {
            let options = Options::default().with_difficulty(settings.difficulty);
            commands.run_system_cached_with(start_level, Setup::new(listing, options));
        }
    }
}

/// Starts a level, and points out how to keep it if the player has no copy.
pub(super) fn start_level(In(setup): In<Setup>, mut commands: Commands, store: Res<Store>) {
    if store.lacks(&setup.listing) {
        commands.trigger(Announce(
            "A new level! To keep it, pause, or play it to the end.".to_owned(),
        ));
    }
    commands.trigger(StartGame(setup));
}

pub(super) fn open_path(In(path): In<PathBuf>, mut commands: Commands, settings: Res<Settings>) {
    let options = Options::default().with_difficulty(settings.difficulty);
    commands.trigger(GoToTitle);
    match read_text(&path) {
        _ if path.is_dir() => match Folder::read(&path) {
            Ok(folder) => commands.trigger(ShowFolder(folder, options)),
            Err(cause) => commands.trigger(Trouble {
                heading: "No levels there",
                cause,
            }),
        },
        Ok(source) if replays::is_one(&source) => commands.trigger(WatchReplayFile(path)),
        Ok(source) if let Some(parcel) = Parcel::in_source(&source) => {
            show(&mut commands, BAD_CODE, parcel.map(Opened::from))
        }
        // Even a level with a mistake is followed, until that is mended.
        _ => commands.trigger(PlayFile(path, options)),
    }
}

fn show(commands: &mut Commands, heading: &'static str, opened: Result<Opened, String>) {
    match opened {
        Ok(opened) => commands.run_system_cached_with(open, opened),
        Err(cause) => commands.trigger(Trouble { heading, cause }),
    }
}
