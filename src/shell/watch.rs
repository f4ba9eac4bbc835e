//! Playing a level file while it is being edited: saving it restarts it, or shows its mistake.

use std::{
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use bevy::prelude::*;

use super::{
    library::Listing,
    play::{self, Play, Setup},
    records, screens,
};
use crate::grid::level::Options;

const POLL_INTERVAL: Duration = Duration::from_millis(250);

#[derive(Resource)]
pub(super) struct Watched {
    path: PathBuf,
    options: Options,
    version: Option<(SystemTime, u64)>,
    next_poll: Duration,
}

fn version_of(path: &Path) -> Option<(SystemTime, u64)> {
    let file = path.metadata().ok()?;
    Some((file.modified().ok()?, file.len()))
}

pub(super) fn watch(world: &mut World, path: &Path, options: Options) {
    world.insert_resource(Watched {
        path: path.to_owned(),
        options,
        version: version_of(path),
        next_poll: Duration::ZERO,
    });
}

pub(super) fn play_file(world: &mut World, path: &Path, options: Options) {
    match Listing::read(path) {
        Ok(listing) => play::start(world, Setup::new(listing, options)),
        Err(mistake) => {
            screens::title::open(world);
            show_mistake(world, mistake);
            watch(world, path, options);
        }
    }
}

pub(super) fn reload(world: &mut World) {
    let now = world.resource::<Time<Real>>().elapsed();
    let mut watched = world.resource_mut::<Watched>();
    if now < watched.next_poll {
        return;
    }
    watched.next_poll = now + POLL_INTERVAL;
    // An editor that saves by renaming leaves a moment with no file, which is no mistake.
    let Some(version) = version_of(&watched.path) else { return };
    if watched.version.replace(version) == Some(version) {
        return;
    }
    let (path, options) = (watched.path.clone(), watched.options);
    let setup = world.get_resource::<Play>().map(|play| play.setup.clone());
    match (Listing::read(&path), setup) {
        (Ok(listing), Some(setup)) => play::start_over(world, Setup { listing, ..setup }),
        (Ok(listing), None) => play::start(world, Setup::new(listing, options)),
        (Err(mistake), _) => {
            records::settle(world);
            show_mistake(world, mistake);
        }
    }
}

fn show_mistake(world: &mut World, mistake: String) {
    super::menu::close_all(world);
    screens::trouble::open_for_level(world, mistake);
}
