//! Playing a level file while it is being edited: saving it restarts it, or shows its mistake.

use std::{
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use bevy::prelude::*;

use super::{GameRecords, GameSetup, PlaySession, StartGame, start};
use crate::{
    grid::level::loaded::Options,
    shell::{
        mode::{EnterState, FrameSystems, GoToTitle, Mode, PlayState},
        storage::library::LevelEntry,
    },
};

const POLL_INTERVAL: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play_file)
        .add_systems(Update, reload.before(FrameSystems::Play));
}

/// Asks for a game of a level file. If that has a mistake, [`LevelMistake`] is the answer until it is mended.
#[derive(Event)]
pub(crate) struct PlayFile(pub PathBuf, pub Options);

/// Announces what is wrong with the level file that is being followed.
#[derive(Event)]
pub(crate) struct LevelFileInvalid(pub PathBuf, pub String);

/// A level file that is read again whenever it changes.
#[derive(Component)]
pub(super) struct WatchedLevelFile {
    path: PathBuf,
    options: Options,
    version: Option<(SystemTime, u64)>,
    next_poll: Duration,
}

impl WatchedLevelFile {
    pub(super) fn new(path: &Path, options: Options) -> Self {
        Self {
            path: path.to_owned(),
            options,
            version: version_of(path),
            next_poll: Duration::ZERO,
        }
    }
}

fn version_of(path: &Path) -> Option<(SystemTime, u64)> {
    let file = path.metadata().ok()?;
    Some((file.modified().ok()?, file.len()))
}

fn play_file(request: On<PlayFile>, mut commands: Commands) {
    let PlayFile(path, options) = &*request;
    commands.trigger(GoToTitle);
    match LevelEntry::read(path) {
        Ok(listing) => commands.trigger(StartGame(GameSetup::new(listing, *options))),
        Err(mistake) => {
            commands.trigger(LevelFileInvalid(path.clone(), mistake));
            commands.spawn((
                WatchedLevelFile::new(path, *options),
                DespawnOnExit(Mode::Menus),
            ));
        }
    }
}

fn reload(
    mut commands: Commands,
    mut file: Single<&mut WatchedLevelFile>,
    play: Option<Single<&mut PlaySession>>,
    mut records: GameRecords,
    time: Res<Time<Real>>,
) {
    if time.elapsed() < file.next_poll {
        return;
    }
    file.next_poll = time.elapsed() + POLL_INTERVAL;
    // An editor that saves by renaming leaves a moment with no file, which is no mistake.
    let Some(version) = version_of(&file.path) else {
        return;
    };
    if file.version.replace(version) == Some(version) {
        return;
    }
    match (LevelEntry::read(&file.path), play) {
        (Ok(listing), Some(mut play)) => {
            // A run that has a save keeps it. Trying an edit out leaves nothing behind.
            if !play.save_file.is_used() {
                records.discard(&mut play);
            }
            start::begin(
                &mut commands,
                &records.store,
                &GameSetup {
                    listing,
                    ..play.setup.clone()
                },
                true,
            );
        }
        (Ok(listing), None) => commands.trigger(StartGame(GameSetup::new(listing, file.options))),
        (Err(mistake), play) => {
            if play.is_some() {
                commands.enter(PlayState::LevelError);
            }
            commands.trigger(LevelFileInvalid(file.path.clone(), mistake));
        }
    }
}
