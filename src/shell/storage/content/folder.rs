//! Reading a folder of levels and codes.

use std::path::{Path, PathBuf};

use crate::{
    games::GAMES,
    shell::storage::{
        code::{CodeList, FoundCode},
        files::{printable_file_name, printable_path, read_text},
        library::{LevelEntry, files_in, looks_like_level_of},
    },
};

/// What a folder holds. There is at least one level or one code.
#[derive(Clone)]
pub(crate) struct LevelFolder {
    pub name: String,
    pub levels: Vec<LevelEntry>,
    /// The files that look like levels, but cannot be parsed.
    pub broken_files: Vec<PathBuf>,
    pub codes: Vec<FoundCode>,
}

impl LevelFolder {
    /// Reads every level and code in a folder, and skips other files such as licences.
    pub(crate) fn read(path: &Path) -> Result<Self, String> {
        let mut folder = Self {
            name: printable_file_name(path),
            levels: Vec::new(),
            broken_files: Vec::new(),
            codes: Vec::new(),
        };
        for file in files_in(path) {
            if let Ok(entry) = LevelEntry::read(&file) {
                folder.levels.push(entry);
            } else if let Some(codes) = codes_in_file(&file) {
                folder.codes.extend(codes);
            } else if GAMES.iter().any(|kind| looks_like_level_of(kind, &file)) {
                folder.broken_files.push(file);
            }
        }
        if folder.levels.is_empty() && folder.codes.is_empty() {
            return Err(format!(
                "{}: none of the files in this folder is a level or a code",
                printable_path(path)
            ));
        }
        Ok(folder)
    }
}

/// Reads the codes in a file, if it holds any, and labels them with the file's name.
pub(crate) fn codes_in_file(path: &Path) -> Option<Vec<FoundCode>> {
    let mut codes = CodeList::from_file(&read_text(path).ok()?)?.codes;
    for code in &mut codes {
        code.label = printable_file_name(path);
    }
    Some(codes)
}
