//! Merges the files that the player has named: levels, and replays that were renamed to keep them.
//!
//! Such a file is recognised by its contents, because an earlier restore may have numbered it.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use xxhash_rust::xxh3::xxh3_128;

use super::{
    local_games::replay_id,
    pack_folders::{renamed_folders, split_level_name},
    writer::RestoreWriter,
};
use crate::{
    grid::level::source::SourceText,
    shell::{
        platform,
        storage::{
            backup::{
                archive::BackupFile,
                contents::BackupContents,
                listing::FileListing,
                names::{MAX_NAME_PARTS, fold_case, portable, split_folder},
            },
            files::{MAX_STORED_BYTES, printable_file_name},
            user_levels::absolute_path,
        },
    },
};

/// Where each of a backup's levels is on this device, by its name in the backup.
pub(super) struct LevelPaths(HashMap<String, PathBuf>);

impl LevelPaths {
    /// Translates a level's path on the device that made the backup. Any path outside that
    /// device's levels gives `None`, so that the editor can never be made to save there.
    pub(super) fn translate(&self, foreign_path: &str) -> Option<PathBuf> {
        let parts: Vec<String> = foreign_path.split(['/', '\\']).map(portable).collect();
        let first_possible = parts.len().saturating_sub(MAX_NAME_PARTS);
        (first_possible..parts.len())
            .find_map(|start| self.0.get(&parts[start..].join("/")))
            .map(|path| absolute_path(path))
    }
}

pub(super) fn merge_levels(writer: &mut RestoreWriter, backup: &BackupContents) -> LevelPaths {
    let folder = writer.store.levels_folder();
    let mut listing = FileListing::default();
    listing.add_folder(&folder, "levels");
    let renamed = renamed_folders(&listing, &backup.levels);
    for (old, new) in &renamed {
        let note = format!("You have a different levels/{old}, so the backup's is {new}.");
        writer.report.notes.push(note);
    }
    let new_name = |name: &str| match split_level_name(name) {
        Some((old, rest)) if let Some(new) = renamed.get(old) => format!("levels/{new}/{rest}"),
        _ => name.to_owned(),
    };
    let mut files = backup.levels.clone();
    for file in &mut files {
        file.name = new_name(&file.name);
    }
    let (paths, added_count) = merge_files(writer, &folder, listing, &files);
    writer.report.added.levels += added_count;
    let with_path = |file: &BackupFile| {
        let path = paths.get(&new_name(&file.name))?;
        Some((file.name.clone(), path.clone()))
    };
    LevelPaths(backup.levels.iter().filter_map(with_path).collect())
}

pub(super) fn merge_renamed_replays(writer: &mut RestoreWriter, backup: &BackupContents) {
    let files: Vec<BackupFile> = backup
        .replays
        .iter()
        .filter(|file| replay_id(&file.file_name).is_none())
        .map(|file| BackupFile {
            name: format!("replays/{}", file.file_name),
            bytes: file.text.clone().into_bytes(),
        })
        .collect();
    let folder = writer.store.replays_folder();
    let mut listing = FileListing::default();
    listing.add_folder(&folder, "replays");
    // A numbered copy does not count, because the game will delete it one day.
    listing
        .files
        .retain(|(name, _)| replay_id(split_folder(name).1).is_none());
    let (_, added_count) = merge_files(writer, &folder, listing, &files);
    writer.report.added.replays += added_count;
}

/// Adds the files that `root` lacks. Returns the path of each file that is there afterwards, and
/// the number that were added.
fn merge_files(
    writer: &mut RestoreWriter,
    root: &Path,
    listing: FileListing,
    files: &[BackupFile],
) -> (HashMap<String, PathBuf>, usize) {
    let mut local_files = LocalFiles::read(listing);
    let mut paths = HashMap::new();
    let mut added_count = 0;
    let mut name_clashes = Vec::new();
    let mut add = |writer: &mut RestoreWriter, folder: &Path, file: &BackupFile| {
        let path = writer.claim_path(folder, split_folder(&file.name).1);
        let is_added = writer.add_file(&path, &file.bytes);
        added_count += usize::from(is_added);
        if is_added && !platform::IS_DESKTOP && SourceText::new("", &file.bytes).has_invalid_bytes {
            let note = "is not UTF-8, so a browser cannot keep its unreadable characters.";
            writer.report.notes.push(format!("{} {note}", file.name));
        }
        is_added.then(|| (file.name.clone(), path))
    };

    for file in files {
        let (folder_name, file_name) = split_folder(&file.name);
        let mut folder = root.to_owned();
        for part in folder_name.split('/').skip(1) {
            folder = writer.sub_folder(&folder, part);
        }
        // The two names differ if a file or a link is in the way of the backup's folder.
        let actual_name = portable_name_of(writer.store.relative_path(&folder));
        let copy = [folder_name, &actual_name]
            .into_iter()
            .find_map(|folder_name| local_files.take(folder_name, &file.bytes));
        if let Some(path) = copy {
            paths.insert(file.name.clone(), path);
        } else if writer.is_free(&folder, file_name) {
            paths.extend(add(writer, &folder, file));
        } else {
            name_clashes.push((folder, file));
        }
    }
    // These come last, so that a numbered name does not take the place of another file's own.
    for (folder, file) in name_clashes {
        if let Some((name, path)) = add(writer, &folder, file) {
            let new_name = printable_file_name(&path);
            let note = format!("You have a different {name}, so the backup's is {new_name}.");
            writer.report.notes.push(note);
            paths.insert(name, path);
        }
    }
    (paths, added_count)
}

fn portable_name_of(path: &Path) -> String {
    let parts = path.iter().map(|part| portable(&part.to_string_lossy()));
    Vec::from_iter(parts).join("/")
}

/// The files that were there before the restore, by their folder and their contents.
struct LocalFiles(HashMap<(String, u128), Vec<PathBuf>>);

impl LocalFiles {
    fn read(listing: FileListing) -> Self {
        let mut files = HashMap::<_, Vec<_>>::new();
        // They are taken from the end, so this pairs identical files in the order of their names.
        for (name, path) in listing.files.into_iter().rev() {
            if let Ok(bytes) = platform::read(&path, MAX_STORED_BYTES) {
                let key = Self::key(split_folder(&name).0, &bytes);
                files.entry(key).or_default().push(path);
            }
        }
        Self(files)
    }

    /// Returns a file with these contents. No file is returned twice, so a backup that has two
    /// identical files restores both.
    fn take(&mut self, folder_name: &str, bytes: &[u8]) -> Option<PathBuf> {
        self.0.get_mut(&Self::key(folder_name, bytes))?.pop()
    }

    /// Files that differ only in their encoding or their line ends have the same key.
    fn key(folder_name: &str, bytes: &[u8]) -> (String, u128) {
        let source = SourceText::new("", bytes);
        // A browser stores only the decoded text.
        let hash = if source.has_invalid_bytes && platform::IS_DESKTOP {
            xxh3_128(bytes)
        } else {
            xxh3_128(source.text.as_bytes())
        };
        (fold_case(folder_name), hash)
    }
}
