//! [`PackPlace`]: which level of which pack a game is.

use std::sync::Arc;

use super::{
    data::{Pack, PackLevel},
    folder::{LevelFolder, PackList},
};
use crate::{games::STORY, shell::storage::library::LevelEntry};

/// One level of a pack.
#[derive(Clone)]
pub(crate) struct PackPlace {
    pub pack: Arc<Pack>,
    pub index: usize,
}

impl PackPlace {
    /// Finds the pack of a level that was not started from one, as with a saved game.
    pub(crate) fn find(entry: &LevelEntry) -> Option<Self> {
        let pack = match &entry.path {
            Some(path) => {
                let folder = path.parent()?;
                PackList::read(folder).ok()??;
                Arc::new(LevelFolder::read(folder).ok()?.pack)
            }
            None if entry.level.built_in_index().is_none() => Pack::bonus(),
            None if entry.level.kind.id == STORY.id => Pack::story(),
            None => return None,
        };
        let mut places = (0..pack.levels.len()).map(|index| Self::new(&pack, index));
        places.find(|place| place.holds(entry))
    }

    pub(crate) fn new(pack: &Arc<Pack>, index: usize) -> Self {
        let pack = pack.clone();
        Self { pack, index }
    }

    pub(crate) fn level(&self) -> &PackLevel {
        &self.pack.levels[self.index]
    }

    /// Whether this is the place of `entry`. A file keeps its place when it is edited.
    pub(crate) fn holds(&self, entry: &LevelEntry) -> bool {
        let own = self.level();
        match (&own.path, &own.level) {
            (Some(path), _) => entry.path.as_ref() == Some(path),
            (None, level) => level.as_ref().is_ok_and(|it| it.id == entry.level.id),
        }
    }

    /// Returns the place of the next level that can be played.
    pub(crate) fn next(&self) -> Option<Self> {
        let (index, _) = self.pack.playable().find(|&(it, _)| it > self.index)?;
        Some(Self::new(&self.pack, index))
    }
}
