//! Finds the files in the player's folders, and gives each the name that it has in a backup.

use std::{
    io::ErrorKind,
    path::{Path, PathBuf},
};

use super::{
    archive::MAX_FILES,
    names::{MAX_NAME_PARTS, portable},
};
use crate::{
    grid::level::text::printable,
    shell::{platform, storage::store::is_temporary_file},
};

/// Files that hold nothing of the player's, so that they are left out without a word.
const HOUSEKEEPING_FILES: [&str; 2] = [".lock", ".DS_Store"];

/// The result of searching folders.
#[derive(Default)]
pub(super) struct FileListing {
    /// Each file's portable name, and its path. Two files may have the same portable name.
    pub files: Vec<(String, PathBuf)>,
    /// A line for each thing that was passed over, with the reason.
    pub left_out: Vec<String>,
}

impl FileListing {
    /// Adds the files in a folder and in its sub-folders. `name` is the folder's name in a backup.
    pub(super) fn add_folder(&mut self, folder: &Path, name: &str) {
        let mut paths = match platform::try_list_folder(folder) {
            Ok(paths) => paths,
            Err(error) if error.kind() == ErrorKind::NotFound => return,
            Err(error) => return self.leave_out(name, error),
        };
        paths.sort();
        for path in paths {
            // One file over the limit is enough to refuse the backup.
            if self.files.len() > MAX_FILES {
                return;
            }
            self.add_entry(path, name);
        }
    }

    pub(super) fn leave_out(&mut self, name: &str, reason: impl std::fmt::Display) {
        self.left_out.push(format!("{}: {reason}", printable(name)));
    }

    fn add_entry(&mut self, path: PathBuf, folder_name: &str) {
        let own_name = path.file_name().unwrap_or_default().to_string_lossy();
        if HOUSEKEEPING_FILES.contains(&&*own_name) || is_temporary_file(&path) {
            return;
        }
        if own_name.starts_with('.') {
            return self.leave_out(&format!("{folder_name}/{own_name}"), "it is hidden");
        }
        let name = format!("{folder_name}/{}", portable(&own_name));
        let part_count = name.split('/').count();
        if platform::is_file(&path) {
            self.files.push((name, path));
        } else if !platform::is_folder(&path) {
            self.leave_out(&name, "it is not an ordinary file");
        } else if part_count >= MAX_NAME_PARTS {
            self.leave_out(&name, "the folder is inside too many others");
        } else if part_count > 2 && platform::is_link(&path) {
            // The menus look no deeper than the first sub-folders, and links can form a loop.
            self.leave_out(&name, "it is a link to another folder");
        } else {
            self.add_folder(&path, &name);
        }
    }
}
