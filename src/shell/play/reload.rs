//! Live reload: saving a level file restarts its game, or shows the file's error.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    records::GameRecords,
    session::PlaySession,
    setup::GameSetup,
    start::{StartGame, new_session, spawn_session},
    watched_file::WatchedLevelFile,
};
use crate::{
    grid::sim::options::Options,
    shell::{
        mode::{EnterState, FrameSystems, GoToMainMenu, Mode, PlayState},
        storage::library::LevelEntry,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play_file)
        .add_systems(Update, reload_changed_level.before(FrameSystems::Play));
}

/// Starts a game of a level file. If the file has an error, [`LevelFileInvalid`] is triggered
/// instead, and the game starts once the file is fixed.
#[derive(Event)]
pub(crate) struct PlayFile(pub PathBuf, pub Options);

/// Reports the error in the level file that is being watched.
#[derive(Event)]
pub(crate) struct LevelFileInvalid(pub PathBuf, pub String);

fn play_file(request: On<PlayFile>, mut commands: Commands) {
    let PlayFile(path, options) = &*request;
    commands.trigger(GoToMainMenu);
    match LevelEntry::read(path) {
        Ok(entry) => commands.trigger(StartGame(GameSetup::new(entry, *options))),
        Err(error) => {
            commands.trigger(LevelFileInvalid(path.clone(), error));
            commands.spawn((
                WatchedLevelFile::new(path, *options),
                DespawnOnExit(Mode::Menus),
            ));
        }
    }
}

fn reload_changed_level(
    mut commands: Commands,
    mut file: Single<&mut WatchedLevelFile>,
    session: Option<Single<&mut PlaySession>>,
    mut records: GameRecords,
    time: Res<Time<Real>>,
) {
    if !file.poll(time.elapsed()) {
        return;
    }
    let entry = match LevelEntry::read(&file.path) {
        Ok(entry) => entry,
        Err(error) => {
            if session.is_some() {
                commands.enter(PlayState::LevelError);
            }
            commands.trigger(LevelFileInvalid(file.path.clone(), error));
            return;
        }
    };
    // There is no session if the file had an error when it was first opened.
    let Some(mut old_session) = session else {
        commands.trigger(StartGame(GameSetup::new(entry, file.options)));
        return;
    };
    // A game that already has a save keeps it, but trying out an edit leaves nothing behind.
    if !old_session.save_file.is_used() {
        records.discard(&mut old_session);
    }
    let setup = GameSetup {
        level_entry: entry,
        ..old_session.setup.clone()
    };
    let (staged, mut session) = new_session(&records.store, &setup);
    session.is_live_reload = true;
    spawn_session(&mut commands, staged, session);
}
