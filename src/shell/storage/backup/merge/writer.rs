//! Does every write of a restore, and keeps the report of how they went.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use crate::shell::{
    platform,
    storage::{
        backup::{
            names::{fold_case, numbered},
            summary::{BackupSummary, print_left_out},
        },
        files::printable_path,
        notice::StoreNotice,
        store::{Store, write_stored_file},
    },
};

/// What a restore has done.
#[derive(Debug, Default)]
pub(crate) struct RestoreReport {
    pub added: BackupSummary,
    /// Sentences about what the player might not expect.
    pub notes: Vec<String>,
    /// A line for each of the backup's files that cannot be used, with the reason.
    pub left_out: Vec<String>,
    /// The writes that failed. Each message names the file and the reason.
    pub failures: Vec<StoreNotice>,
    /// The files that were written. In a browser, such a write can still fail later.
    pub written_paths: Vec<PathBuf>,
}

impl RestoreReport {
    /// Prints the files that were left out or not written, for the terminal or the console.
    pub(crate) fn print_problems(&self) {
        print_left_out(&self.left_out);
        for failure in &self.failures {
            match failure.details.as_str() {
                "" => platform::print_error(format_args!("error: {}", failure.message)),
                details => platform::print_error(format_args!("error: {details}")),
            }
        }
    }

    /// Returns the sentence that says what was added.
    pub(crate) fn headline(&self) -> String {
        match self.added.describe() {
            Some(added) => format!("Added {added}."),
            None if self.failures.is_empty() => "There was nothing new to add.".to_owned(),
            None => "Nothing was added.".to_owned(),
        }
    }
}

pub(super) struct RestoreWriter<'a> {
    pub store: &'a Store,
    pub report: RestoreReport,
    /// The entries of each folder that has been looked at, by their names without case.
    folders: HashMap<PathBuf, HashMap<String, PathBuf>>,
}

impl<'a> RestoreWriter<'a> {
    pub(super) fn new(store: &'a Store) -> Self {
        Self {
            store,
            report: RestoreReport::default(),
            folders: HashMap::new(),
        }
    }

    /// Whether a folder has nothing with this name, in any case.
    pub(super) fn is_free(&mut self, folder: &Path, name: &str) -> bool {
        !self.entries_of(folder).contains_key(&fold_case(name))
            && !platform::exists(&folder.join(name))
    }

    /// Reserves a path for a new file. A number is added to `name` if that is taken.
    pub(super) fn claim_path(&mut self, folder: &Path, name: &str) -> PathBuf {
        let name = numbered(name)
            .find(|name| self.is_free(folder, name))
            .unwrap_or_default();
        let path = folder.join(&name);
        self.entries_of(folder)
            .insert(fold_case(&name), path.clone());
        path
    }

    /// Returns the path of a sub-folder, which need not exist yet. A number is added to `name` if a
    /// file or a link has it.
    pub(super) fn sub_folder(&mut self, folder: &Path, name: &str) -> PathBuf {
        let entries = self.entries_of(folder);
        let path_for = |name: String| {
            let entry = entries.entry(fold_case(&name));
            entry.or_insert_with(|| folder.join(name)).clone()
        };
        numbered(name)
            .map(path_for)
            .find(|path| {
                !platform::exists(path) || (platform::is_folder(path) && !platform::is_link(path))
            })
            .unwrap_or_default()
    }

    /// Writes a new stored file, and returns whether that succeeded.
    pub(super) fn add_stored_file(&mut self, path: &Path, text: &str) -> bool {
        self.write(path, || {
            check_unused(path)?;
            write_stored_file(path, text)
        })
    }

    /// Writes a new file of any encoding, and returns whether that succeeded.
    pub(super) fn add_file(&mut self, path: &Path, bytes: &[u8]) -> bool {
        self.write(path, || {
            check_unused(path)?;
            platform::write_with_folders(path, bytes)
                .map_err(|error| StoreNotice::from_io_error(path, &error))
        })
    }

    /// Runs `write` under the folder's lock, unless the way to `path` leads through a link. Records
    /// the outcome, and returns whether it is a success.
    pub(super) fn write(
        &mut self,
        path: &Path,
        write: impl FnOnce() -> Result<(), StoreNotice>,
    ) -> bool {
        let name = self.store.relative_path(path);
        let depth = name.components().count();
        let outcome = if path.ancestors().take(depth).any(platform::is_link) {
            Err("a restore does not write through a link".into())
        } else {
            // The lock of the levels folder also covers its sub-folders.
            let locked = path.ancestors().nth(depth.saturating_sub(2));
            platform::lock_folder_of(locked.unwrap_or(path))
                .map_err(|error| StoreNotice::from_io_error(path, &error))
                .and_then(|_lock| write())
        };
        let Err(reason) = outcome else {
            self.report.written_paths.push(path.to_owned());
            return true;
        };
        self.report.failures.push(StoreNotice {
            message: format!("{}: {}", printable_path(name), reason.message),
            ..reason
        });
        false
    }

    fn entries_of(&mut self, folder: &Path) -> &mut HashMap<String, PathBuf> {
        self.folders.entry(folder.to_owned()).or_insert_with(|| {
            let mut paths = platform::list_folder(folder);
            // Of two names that differ only in case, the same one must win every time.
            paths.sort();
            let with_key = |path: PathBuf| {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                (fold_case(&name), path)
            };
            paths.into_iter().map(with_key).collect()
        })
    }
}

/// Fails if a path has been taken since it was chosen, as it can be by another copy of the game.
fn check_unused(path: &Path) -> Result<(), StoreNotice> {
    if platform::exists(path) {
        return Err("another file is in the way".into());
    }
    Ok(())
}
