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
        code::{CodeError, Parcel, is_code},
        files::MAX_STORED_BYTES,
        library::Folder,
        recording::Recording,
        replays,
        settings::Settings,
    },
};
use crate::grid::{
    level::{Level, Options},
    source::{Source, printable},
};

const BAD_CODE: &str = "This code does not open";
const BAD_FILE: &str = "This file does not open";

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Arrival>().add_systems(Update, receive.before(FrameSystems::Play));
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
            Arrival::Pasted(text) => match Parcel::read(text) {
                Ok(parcel) => commands.run_system_cached_with(open_parcel, parcel),
                Err(error) => {
                    let heading = if error == CodeError::Missing { "Nothing to paste" } else { BAD_CODE };
                    commands.trigger(Trouble { heading, cause: format!("Cannot open what was pasted: {error}.") });
                }
            },
            Arrival::File(path) => commands.run_system_cached_with(open_path, path.clone()),
            Arrival::Contents { name, bytes } => open_contents(&mut commands, name, bytes),
            Arrival::Done(words) => commands.trigger(Announce(printable(words))),
            Arrival::Failed(words) => store.tell(printable(words)),
        }
    }
}

fn open_parcel(In(parcel): In<Parcel>, mut commands: Commands, settings: Res<Settings>) {
    commands.trigger(GoToTitle);
    match parcel {
        Parcel::Challenge(recording) => commands.trigger(Race(recording)),
        Parcel::Level(level) => {
            let setup = Setup::new(level.into(), Options::default().with_difficulty(settings.difficulty));
            commands.run_system_cached_with(start_level, setup);
        }
    }
}

/// Starts a level, and points out how to keep it if the player has no copy.
pub(super) fn start_level(In(setup): In<Setup>, mut commands: Commands, store: Res<Store>) {
    if store.lacks(&setup.listing) {
        commands.trigger(Announce("A new level! To keep it, pause, or play it to the end.".to_owned()));
    }
    commands.trigger(StartGame(setup));
}

pub(super) fn open_path(In(path): In<PathBuf>, mut commands: Commands, settings: Res<Settings>) {
    let options = Options::default().with_difficulty(settings.difficulty);
    commands.trigger(GoToTitle);
    match Parcel::named(&path) {
        Some(Ok(parcel)) => commands.run_system_cached_with(open_parcel, parcel),
        Some(Err(cause)) => commands.trigger(Trouble { heading: BAD_CODE, cause }),
        None if path.is_dir() => match Folder::read(&path) {
            Ok(folder) => commands.trigger(ShowFolder(folder, options)),
            Err(cause) => commands.trigger(Trouble { heading: "No levels there", cause }),
        },
        None if replays::is_one(&path) => commands.trigger(WatchReplayFile(path)),
        None => commands.trigger(PlayFile(path, options)),
    }
}

fn open_contents(commands: &mut Commands, name: &str, bytes: &[u8]) {
    commands.trigger(GoToTitle);
    if bytes.len() > MAX_STORED_BYTES {
        return commands.trigger(Trouble {
            heading: BAD_FILE,
            cause: format!("{}: larger than the limit of 32 MiB", printable(name)),
        });
    }
    let source = Source::new(name, bytes);
    let parcel = match replays::in_source(&source) {
        Some(Ok((replay, game))) => {
            return commands.trigger(WatchReplay(Recording::of(&game, "The replay", replay.speed)));
        }
        Some(Err(cause)) => Err((BAD_FILE, cause)),
        None if is_code(&source.text) => {
            Parcel::read(&source.text).map_err(|error| (BAD_CODE, format!("Cannot open {}: {error}.", printable(name))))
        }
        None => Level::parse(name, bytes).map(Parcel::Level).map_err(|error| (BAD_FILE, error.to_string())),
    };
    match parcel {
        Ok(parcel) => commands.run_system_cached_with(open_parcel, parcel),
        Err((heading, cause)) => commands.trigger(Trouble { heading, cause }),
    }
}
