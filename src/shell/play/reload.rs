//! Playing a level file while it is being edited: saving it restarts it, or shows its mistake.

use std::{
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use bevy::prelude::*;

use super::{Play, Records, Setup, StartGame, start};
use crate::{
    grid::level::Options,
    shell::{
        mode::{EnterState, FrameSystems, GoToTitle, Mode, Playing},
        storage::library::Listing,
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
pub(crate) struct LevelMistake(pub PathBuf, pub String);

/// A level file that is read again whenever it changes.
#[derive(Component)]
pub(super) struct FollowedFile {
    path: PathBuf,
    options: Options,
    version: Option<(SystemTime, u64)>,
    next_poll: Duration,
}

impl FollowedFile {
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
    match Listing::read(path) {
        Ok(listing) => commands.trigger(StartGame(Setup::new(listing, *options))),
        Err(mistake) => {
            commands.trigger(LevelMistake(path.clone(), mistake));
            commands.spawn((
                FollowedFile::new(path, *options),
                DespawnOnExit(Mode::Menus),
            ));
        }
    }
}

fn reload(
    mut commands: Commands,
    mut file: Single<&mut FollowedFile>,
    play: Option<Single<&mut Play>>,
    mut records: Records,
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
    match (Listing::read(&file.path), play) {
        (Ok(listing), Some(mut play)) => {
            // A run that has a save keeps it. Trying an edit out leaves nothing behind.
            if !play.save_file.is_used() {
                records.discard(&mut play);
            }
            start::begin(
                &mut commands,
                &records.store,
                &Setup {
                    listing,
                    ..play.setup.clone()
                },
                true,
            );
        }
        (Ok(listing), None) => commands.trigger(StartGame(Setup::new(listing, file.options))),
        (Err(mistake), play) => {
            if play.is_some() {
                commands.enter(Playing::Broken);
            }
            commands.trigger(LevelMistake(file.path.clone(), mistake));
        }
    }
}
