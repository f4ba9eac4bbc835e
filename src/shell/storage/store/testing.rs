//! Storage that is full, for tests. It refuses the stored files that do not fit in one home folder.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
    sync::Mutex,
};

/// The ways in which storage can be full. All of them allow deleting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fullness {
    /// No file can grow, even after another has been deleted.
    NoGrowth,
    /// Only the space of deleted files is free, and replacing a file needs room for both copies.
    Disk,
    /// As in a browser, a file that grows seems to be written, but is lost when the program ends.
    FailsLater,
}

impl Fullness {
    pub(crate) const ALL: [Self; 3] = [Self::NoGrowth, Self::Disk, Self::FailsLater];
}

struct FullHome {
    fullness: Fullness,
    capacity: u64,
    /// What is really stored for each file whose write has failed later. A new file has `None`.
    lost_writes: BTreeMap<PathBuf, Option<Vec<u8>>>,
}

static FULL_HOMES: Mutex<BTreeMap<PathBuf, FullHome>> = Mutex::new(BTreeMap::new());

/// Keeps a home folder full until [`Self::free_space`] is called.
pub(crate) struct FullStorage(PathBuf);

impl FullStorage {
    pub(crate) fn new(home: &Path, fullness: Fullness) -> Self {
        let full_home = FullHome {
            fullness,
            capacity: size_of_folder(home),
            lost_writes: BTreeMap::new(),
        };
        let mut homes = FULL_HOMES.lock().unwrap();
        homes.insert(home.to_owned(), full_home);
        Self(home.to_owned())
    }

    /// Undoes the writes that have failed later, as closing a browser's tab does.
    pub(crate) fn drop_lost_writes(&self) {
        let mut homes = FULL_HOMES.lock().unwrap();
        let lost_writes = &mut homes.get_mut(&self.0).unwrap().lost_writes;
        for (path, stored) in std::mem::take(lost_writes) {
            match stored {
                Some(bytes) => fs::write(path, bytes).unwrap(),
                None => drop(fs::remove_file(path)),
            }
        }
    }

    pub(crate) fn free_space(self) {
        FULL_HOMES.lock().unwrap().remove(&self.0);
    }
}

/// Returns an error if `length` bytes do not fit at `path`.
pub(super) fn reserve(path: &Path, length: usize) -> io::Result<()> {
    let mut homes = FULL_HOMES.lock().unwrap();
    let Some((home, full)) = homes.iter_mut().find(|(home, _)| path.starts_with(home)) else {
        return Ok(());
    };
    let stored = full
        .lost_writes
        .remove(path)
        .unwrap_or_else(|| fs::read(path).ok());
    let grows = length > stored.as_ref().map_or(0, Vec::len);
    let is_refused = match full.fullness {
        Fullness::NoGrowth => grows,
        Fullness::Disk => size_of_folder(home) + length as u64 > full.capacity,
        Fullness::FailsLater => {
            if grows {
                full.lost_writes.insert(path.to_owned(), stored);
            }
            false
        }
    };
    if is_refused {
        return Err(io::Error::other("the disk is full"));
    }
    Ok(())
}

pub(super) fn is_write_lost(path: &Path) -> bool {
    let homes = FULL_HOMES.lock().unwrap();
    homes
        .values()
        .any(|home| home.lost_writes.contains_key(path))
}

fn size_of_folder(folder: &Path) -> u64 {
    let size_of = |entry: fs::DirEntry| match entry.metadata() {
        Ok(metadata) if metadata.is_dir() => size_of_folder(&entry.path()),
        Ok(metadata) => metadata.len(),
        Err(_) => 0,
    };
    fs::read_dir(folder).unwrap().flatten().map(size_of).sum()
}
