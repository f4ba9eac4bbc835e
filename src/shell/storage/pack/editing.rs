//! Making and changing the player's own packs. Each is a folder in the levels folder.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::{
    data::{Pack, PackDetails},
    file::PackLimit,
    folder::{LevelFolder, ListedLevel, PackList},
};
use crate::shell::{
    platform,
    storage::{
        Store,
        draft_store::DraftStore,
        drafts::StoredDraft,
        format,
        library::{LevelEntry, PACK_LIST_NAME},
        user_levels::{extension_of, file_stem_for, level_file_text, unused_path_beside},
    },
};

/// A change to one of the player's packs. Levels are given by their files.
#[derive(Clone)]
pub(crate) enum PackEdit {
    SetDetails(PackDetails),
    /// Adds a level at the end. A file from My levels moves into the pack, so that there is still
    /// one copy to edit. Any other level is copied.
    Add(LevelEntry),
    /// Moves a level this many places later, or earlier if the number is negative.
    Move(PathBuf, i32),
    /// Moves a level out of the pack, into My levels.
    TakeOut(PathBuf),
    /// Deletes the pack, and moves its levels into My levels.
    Unpack,
    /// Deletes the pack and its levels.
    Delete,
}

impl Store {
    /// Creates an empty pack, and returns its folder. It tells the player of any failure.
    pub(crate) fn create_pack(&self, title: &str, author: &str) -> Option<PathBuf> {
        let details = PackDetails {
            id: format!("{:08x}", rand::random::<u32>()),
            title: title.to_owned(),
            author: author.to_owned(),
            ..PackDetails::default()
        };
        self.with_packs_locked("make the pack", || {
            let folder = self.unused_pack_folder(title);
            let list = PackList {
                details,
                ..PackList::default()
            };
            write_list(&folder, &list).map(|()| folder)
        })
    }

    /// Changes the pack in `folder`. It tells the player of any failure.
    pub(crate) fn edit_pack(&self, drafts: &mut DraftStore, folder: &Path, edit: PackEdit) {
        self.with_packs_locked("change the pack", || {
            let pack = LevelFolder::read(folder).map_err(io::Error::other)?.pack;
            let mut list = complete_list(folder, &pack)?;
            let place_of = |list: &PackList, path: &Path| {
                let mut levels = list.levels.iter();
                levels.position(|level| folder.join(&level.file) == path)
            };
            match edit {
                PackEdit::SetDetails(details) => list.details = details,
                PackEdit::Add(entry) => {
                    PackLimit::check_count(list.levels.len() + 1).map_err(io::Error::other)?;
                    let path = self.bring_into_pack(drafts, folder, &entry)?;
                    list.levels.push(ListedLevel::new(folder, &path));
                }
                PackEdit::Move(path, step) => {
                    if let Some(from) = place_of(&list, &path) {
                        let level = list.levels.remove(from);
                        let to = from.saturating_add_signed(step as isize);
                        list.levels.insert(to.min(list.levels.len()), level);
                    }
                }
                PackEdit::TakeOut(path) => {
                    self.move_level_file(drafts, &path, &self.levels_folder())?;
                    list.levels.retain(|level| folder.join(&level.file) != path);
                }
                PackEdit::Unpack | PackEdit::Delete => {
                    for path in pack.levels.iter().filter_map(|it| it.path.as_ref()) {
                        if matches!(edit, PackEdit::Unpack) {
                            self.move_level_file(drafts, path, &self.levels_folder())?;
                        } else {
                            platform::remove(path)?;
                            drafts.detach_from(self, path);
                        }
                    }
                    platform::remove(&folder.join(PACK_LIST_NAME))?;
                    platform::remove_empty_folder(folder);
                    return Ok(());
                }
            }
            write_list(folder, &list)
        });
    }

    /// Runs `change` while other instances are locked out of the levels folder. If it fails, this
    /// tells the player that `action` did.
    pub(super) fn with_packs_locked<T>(
        &self,
        action: &str,
        change: impl FnOnce() -> io::Result<T>,
    ) -> Option<T> {
        let folder = self.levels_folder();
        let result = platform::lock_folder_of(&folder.join("pack")).and_then(|_lock| change());
        result
            .inspect_err(|error| self.notify_io_error(action, &folder, error))
            .ok()
    }

    pub(super) fn unused_pack_folder(&self, title: &str) -> PathBuf {
        let stem = file_stem_for(title);
        let numbered = (2_u64..).map(|number| format!("{stem}-{number}"));
        let names = [stem.clone()].into_iter().chain(numbered);
        let mut folders = names.map(|name| self.levels_folder().join(name));
        let is_free = |path: &PathBuf| !platform::exists(path) && !platform::is_folder(path);
        folders.find(is_free).unwrap_or_default()
    }

    fn bring_into_pack(
        &self,
        drafts: &mut DraftStore,
        folder: &Path,
        entry: &LevelEntry,
    ) -> io::Result<PathBuf> {
        match &entry.path {
            Some(path) if self.loose_level_files().contains(path) => {
                self.move_level_file(drafts, path, folder)
            }
            _ => write_level(folder, &entry.level.title, &level_file_text(&entry.level)),
        }
    }

    /// Moves a level's file into `folder`, and returns its new path. Its drafts follow it.
    fn move_level_file(
        &self,
        drafts: &mut DraftStore,
        path: &Path,
        folder: &Path,
    ) -> io::Result<PathBuf> {
        // A level with no name in it goes by its file's name, so that is kept if it is free.
        let mut new_path = folder.join(path.file_name().unwrap_or_default());
        if platform::exists(&new_path) {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            new_path = unused_path_beside(&new_path, &stem, &extension_of(path));
        }
        platform::rename(path, &new_path)?;
        for stored in drafts.list(self) {
            if let Some(origin) = stored.origin.as_ref().filter(|it| it.is_at(path)) {
                let moved = origin.moved_to(&new_path);
                drafts.replace(self, &stored, Some(&stored.draft), Some(&moved));
            }
        }
        Ok(new_path)
    }
}

impl Pack {
    /// Returns the names of the levels that have unsaved changes in one of `drafts`.
    pub(crate) fn levels_with_drafts(&self, drafts: &[StoredDraft]) -> Vec<&str> {
        let origins = || drafts.iter().filter_map(|draft| draft.origin.as_ref());
        let has_draft = |path: &PathBuf| origins().any(|origin| origin.is_at(path));
        let levels = self.levels.iter();
        let changed = levels.filter(|level| level.path.as_ref().is_some_and(has_draft));
        changed.map(|level| level.name.as_str()).collect()
    }
}

impl ListedLevel {
    pub(super) fn new(folder: &Path, path: &Path) -> Self {
        let file = path.strip_prefix(folder).unwrap_or(path);
        Self {
            file: file.to_string_lossy().into_owned(),
            title: String::new(),
            run: None,
        }
    }
}

/// Returns a folder's list, with exactly the levels that `pack` has found there.
pub(super) fn complete_list(folder: &Path, pack: &Pack) -> io::Result<PackList> {
    let stored = PackList::read(folder).map_err(io::Error::other)?;
    let mut list = stored.unwrap_or_default();
    let listed = |path: &PathBuf| {
        let mut old = list.levels.iter();
        let old = old.find(|level| folder.join(&level.file) == *path);
        old.cloned()
            .unwrap_or_else(|| ListedLevel::new(folder, path))
    };
    let paths = pack.levels.iter().filter_map(|level| level.path.as_ref());
    list.levels = paths.map(listed).collect();
    Ok(list)
}

pub(super) fn write_list(folder: &Path, list: &PackList) -> io::Result<()> {
    let text = format::encode(list);
    platform::write_with_folders(&folder.join(PACK_LIST_NAME), text.as_bytes())
}

/// Writes a level into `folder` under an unused name, and returns its path.
pub(super) fn write_level(folder: &Path, title: &str, text: &str) -> io::Result<PathBuf> {
    let path = unused_path_beside(&folder.join(PACK_LIST_NAME), title, "ron");
    platform::write_with_folders(&path, text.as_bytes()).map(|()| path)
}
