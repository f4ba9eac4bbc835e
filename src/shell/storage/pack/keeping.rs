//! Keeping a received pack in My levels, and updating it from another version.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::{
    data::{Pack, PackLevel},
    editing::{complete_list, write_level, write_list},
    folder::{LevelFolder, ListedLevel, PackList},
};
use crate::{
    grid::{
        level::{loaded::Level, ron_text::to_ron_line},
        sim::checksum::Checksum,
    },
    shell::{
        platform,
        storage::{Store, clear_proof::ClearProof, files::read_text, user_levels::level_file_text},
    },
};

/// What the player has of a received pack.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum KeptVersion {
    None,
    /// This folder has the very same pack.
    Same(PathBuf),
    /// This folder has another version, exactly as it was kept, so an update loses no work.
    Other(PathBuf),
    /// The player has another version, but has made it or changed it. Nothing overwrites that.
    Edited,
}

impl Store {
    pub(crate) fn kept_version_of(&self, pack: &Pack) -> KeptVersion {
        let mut found = KeptVersion::None;
        for folder in self.pack_folders() {
            let list = PackList::read(&folder).ok().flatten();
            if !list.is_some_and(|list| list.details.is_same_pack(&pack.details)) {
                continue;
            }
            let Ok(LevelFolder { pack: kept, .. }) = LevelFolder::read(&folder) else {
                continue;
            };
            if has_same_contents(&kept, pack) {
                return KeptVersion::Same(folder);
            }
            // Two friends may well share different folders of one name, such as `levels`.
            let is_anonymous = pack.details.id.is_empty() && pack.details.author.is_empty();
            if is_anonymous && !have_a_level_in_common(&kept, pack) {
                continue;
            }
            if kept.levels_with_drafts(&self.drafts()).is_empty()
                && complete_list(&folder, &kept).is_ok_and(|list| is_unchanged(&folder, &list))
            {
                found = KeptVersion::Other(folder);
            } else if found == KeptVersion::None {
                found = KeptVersion::Edited;
            }
        }
        found
    }

    /// Writes a pack into My levels, and returns its folder. With `may_replace`, it takes the place
    /// of another version that the player has not changed. It tells the player of any failure.
    pub(crate) fn keep_pack(&self, pack: &Pack, may_replace: bool) -> Option<PathBuf> {
        self.with_packs_locked("keep the pack", || {
            let (folder, old_levels) = match self.kept_version_of(pack) {
                KeptVersion::Same(folder) => return add_runs(&folder, pack).map(|()| folder),
                KeptVersion::Other(folder) if may_replace => {
                    let old = LevelFolder::read(&folder).map_err(io::Error::other)?;
                    (folder, old.pack.levels)
                }
                _ => (self.unused_pack_folder(&pack.details.title), Vec::new()),
            };
            write_pack(&folder, pack, old_levels).map(|()| folder)
        })
    }
}

/// Gives a kept pack the runs that it lacks, which a short code may have left out.
fn add_runs(folder: &Path, pack: &Pack) -> io::Result<()> {
    let kept = LevelFolder::read(folder).map_err(io::Error::other)?.pack;
    let mut list = complete_list(folder, &kept)?;
    for (listed, new) in list.levels.iter_mut().zip(&pack.levels) {
        let run = new.proof.as_ref().and_then(ClearProof::run);
        listed.run = listed.run.take().or(run.cloned());
    }
    write_list(folder, &list)
}

/// Writes `pack` over the levels that `folder` has had. Those that are in both stay as they are.
fn write_pack(folder: &Path, pack: &Pack, mut old_levels: Vec<PackLevel>) -> io::Result<()> {
    let mut list = PackList {
        details: pack.details.clone(),
        ..PackList::default()
    };
    for new in &pack.levels {
        let id = level_id(new);
        let same = old_levels
            .iter()
            .position(|old| id.is_some() && level_id(old) == id);
        let path = match (same.and_then(|it| old_levels.remove(it).path), &new.level) {
            (Some(path), _) => path,
            (None, Ok(level)) => write_level(folder, &new.name, &level_file_text(level))?,
            (None, Err(broken)) => write_level(folder, &new.name, &broken.text)?,
        };
        let has_name = new.level.as_ref().is_ok_and(Level::has_own_name);
        list.levels.push(ListedLevel {
            title: if has_name { "" } else { &new.name }.to_owned(),
            run: new.proof.as_ref().and_then(ClearProof::run).cloned(),
            ..ListedLevel::new(folder, &path)
        });
    }
    list.kept_checksum = checksum(folder, &list)?;
    // The old levels go last, so that a failure on the way leaves a pack with all of them.
    write_list(folder, &list)?;
    let mut old_paths = old_levels.iter().filter_map(|old| old.path.as_deref());
    old_paths.try_for_each(platform::remove)
}

fn level_id(level: &PackLevel) -> Option<&str> {
    Some(&level.level.as_ref().ok()?.id)
}

fn have_a_level_in_common(one: &Pack, other: &Pack) -> bool {
    let is_in_other = |id: &str| other.playable().any(|(_, level)| level.id == id);
    one.playable().any(|(_, level)| is_in_other(&level.id))
}

fn has_same_contents(one: &Pack, other: &Pack) -> bool {
    let is_same = |(one, other): (&PackLevel, &PackLevel)| {
        level_id(one) == level_id(other) && one.name == other.name
    };
    one.details.id == other.details.id
        && (one.title() == other.title() || other.details.title.is_empty())
        && (&one.details.author, &one.details.about, &one.details.ending)
            == (
                &other.details.author,
                &other.details.about,
                &other.details.ending,
            )
        && one.levels.len() == other.levels.len()
        && one.levels.iter().zip(&other.levels).all(is_same)
}

fn is_unchanged(folder: &Path, list: &PackList) -> bool {
    checksum(folder, list).is_ok_and(|checksum| checksum == list.kept_checksum)
}

/// Covers the details, the order and the whole text of each file, so that even a comment counts.
fn checksum(folder: &Path, list: &PackList) -> io::Result<String> {
    let mut checksum = Checksum::default();
    checksum.add_text(&to_ron_line(&list.details));
    for level in &list.levels {
        checksum.add_text(&read_text(&folder.join(&level.file))?.text);
    }
    Ok(checksum.to_hex())
}
