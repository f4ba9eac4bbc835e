//! Makes a backup of the player's files.

use std::{
    collections::{BTreeMap, HashSet},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use super::{
    archive::{self, BackupError, BackupFile, MAX_UNPACKED_BYTES},
    contents::{BackupContents, describe_read_error},
    listing::FileListing,
    names::{BackupFileKind, fold_case, numbered, split_folder},
    summary::BackupSummary,
};
use crate::{
    grid::level::source::{MAX_LEVEL_BYTES, TOO_LARGE},
    shell::{
        platform,
        storage::{
            files::{MAX_STORED_BYTES, check_size},
            format::ReadError,
            store::Store,
        },
    },
};

/// A backup that has been made, but not saved anywhere yet.
pub(crate) struct NewBackup {
    /// The text of the backup file.
    pub text: String,
    pub summary: BackupSummary,
    /// A line for each file that is not in the backup, with the reason.
    pub left_out: Vec<String>,
}

impl NewBackup {
    /// Reads the player's files, and changes none of them. `unwritten` has the text of any file
    /// whose latest version is only in memory, by its path. The error is ready to show.
    pub(crate) fn collect(
        store: &Store,
        unwritten: &BTreeMap<PathBuf, String>,
    ) -> Result<Self, String> {
        store.flush_background_writes();
        Self::from_listing(list_files(store, unwritten), unwritten)
            .map_err(|error| format!("{error}; delete some replays or levels, and try again"))
    }

    fn from_listing(
        mut listing: FileListing,
        unwritten: &BTreeMap<PathBuf, String>,
    ) -> Result<Self, BackupError> {
        let mut files = Vec::new();
        let mut contents = BackupContents::default();
        let mut used_names = HashSet::new();
        let mut total_bytes = 0;
        for (name, path) in std::mem::take(&mut listing.files) {
            let bytes = match read_file(&name, &path, unwritten) {
                Ok(bytes) => bytes,
                Err(error) if error.kind() == ErrorKind::NotFound => continue,
                Err(error) => {
                    listing.leave_out(&name, error);
                    continue;
                }
            };
            total_bytes += bytes.len();
            if total_bytes > MAX_UNPACKED_BYTES {
                return Err(BackupError::TooLargeUnpacked);
            }
            let name = claim_name(&name, &mut used_names);
            let file = BackupFile { name, bytes };
            match contents.add(&file) {
                // The version that wrote a newer file can restore it.
                Ok(()) | Err(ReadError::Newer(..)) => files.push(file),
                Err(error) => listing.left_out.push(describe_read_error(&error)),
            }
        }
        contents.unfold_results();
        Ok(Self {
            text: archive::encode(&files)?,
            summary: contents.summary(),
            left_out: listing.left_out,
        })
    }
}

/// Lists every file that might belong in a backup. Some of them may not exist.
fn list_files(store: &Store, unwritten: &BTreeMap<PathBuf, String>) -> FileListing {
    let mut listing = FileListing::default();
    for (name, path) in [
        ("settings.ron", store.settings_path()),
        ("scores.ron", store.scores_path()),
    ] {
        if platform::exists(&path.with_added_extension("corrupt-1")) {
            listing.leave_out(&format!("{name}.corrupt-1"), "it was set aside as damaged");
        }
        listing.files.push((name.to_owned(), path));
    }
    for (name, folder) in [
        ("saves", store.saves_folder()),
        ("replays", store.replays_folder()),
        ("drafts", store.drafts_folder()),
        ("levels", store.levels_folder()),
    ] {
        listing.add_folder(&folder, name);
        for path in unwritten.keys() {
            if let Ok(file_name) = path.strip_prefix(&folder)
                && !platform::exists(path)
            {
                let name = format!("{name}/{}", file_name.display());
                listing.files.push((name, path.clone()));
            }
        }
    }
    listing
}

/// Reads a file, or says why it does not belong in a backup.
fn read_file(
    name: &str,
    path: &Path,
    unwritten: &BTreeMap<PathBuf, String>,
) -> io::Result<Vec<u8>> {
    let Some(kind) = BackupFileKind::of(name) else {
        return Err(io::Error::other("the game does not use this file"));
    };
    if let Some(text) = unwritten.get(path) {
        return Ok(text.clone().into_bytes());
    }
    if kind != BackupFileKind::Level {
        let bytes = platform::read(path, MAX_STORED_BYTES)?;
        return check_size(bytes.len()).map(|()| bytes);
    }
    let bytes = platform::read(path, MAX_LEVEL_BYTES)?;
    if archive::has_header(&bytes) {
        return Err(io::Error::other("it is a backup itself"));
    }
    if bytes.len() > MAX_LEVEL_BYTES {
        return Err(io::Error::other(TOO_LARGE));
    }
    Ok(bytes)
}

/// Returns `name`, with a number added if another file has the same name in any case.
fn claim_name(name: &str, used_names: &mut HashSet<String>) -> String {
    if used_names.insert(fold_case(name)) {
        return name.to_owned();
    }
    let (folder, file_name) = split_folder(name);
    numbered(file_name)
        .map(|file_name| format!("{folder}/{file_name}"))
        .find(|name| used_names.insert(fold_case(name)))
        .unwrap_or_default()
}
