//! Writing to the player's folder of levels, and to the files that the editor has opened.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{
    Store,
    files::{printable_path, read_level, read_text, write_atomically},
    library::{LevelEntry, files_in, is_built_in},
    notice::StoreNotice,
};
use crate::{
    grid::{
        editor::draft::Draft,
        level::{
            loaded::Level,
            ron_text::{RonText, has_comments},
            source::SourceText,
        },
        sim::checksum::Checksum,
    },
    shell::platform,
};

const LONGEST_STEM: usize = 40;

/// The file that a draft came from, and is saved to.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LevelOrigin {
    pub path: PathBuf,
    /// Of its text, as the editor last read or wrote it.
    checksum: String,
}

impl LevelOrigin {
    pub(crate) fn new(path: &Path, text: &str) -> Self {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        Self {
            path,
            checksum: Checksum::default().add_text(text).to_hex(),
        }
    }

    /// What writing over the file as it is now would lose, as the end of a sentence.
    pub(crate) fn overwrite_warning(&self) -> Option<&'static str> {
        let Ok(source) = read_text(&self.path) else {
            return platform::exists(&self.path)
                .then_some("cannot be read now, so its contents would be lost");
        };
        let is_changed = Self::new(&self.path, &source.text).checksum != self.checksum;
        let is_ron = RonText::detect(&source).is_some();
        let loss = match source.has_invalid_bytes {
            true if is_changed => {
                "has been changed and is not UTF-8, so the changes and its unreadable characters would be lost"
            }
            true if !is_ron => {
                "is not UTF-8 or RON, so its unreadable characters and its format would be lost"
            }
            true if has_comments(&source.text) => {
                "is not UTF-8, so its unreadable characters would be lost, as would its comments"
            }
            true => "is not UTF-8, so its unreadable characters would be lost",
            false if is_changed => {
                "has been changed since it was opened, and those changes would be lost"
            }
            false if !is_ron => "is not RON, which is all that the editor writes",
            false if has_comments(&source.text) => "has comments, which would be lost",
            false => return None,
        };
        Some(loss)
    }
}

/// Whether [`Store::rename_level`] would rewrite a file that is not UTF-8, and so lose characters.
pub(crate) fn rename_loses_bytes(path: &Path, name: &str) -> bool {
    read_text(path)
        .is_ok_and(|source| source.has_invalid_bytes && with_name(&source, name).is_some())
}

/// A name for a file that any system takes, whatever the title holds.
pub(crate) fn file_stem_for(title: &str) -> String {
    let title = title.strip_suffix(".ron").unwrap_or(title).to_lowercase();
    let words = title
        .split(|symbol: char| !symbol.is_alphanumeric())
        .filter(|word| !word.is_empty());
    let stem: String = Vec::from_iter(words)
        .join("-")
        .chars()
        .take(LONGEST_STEM)
        .collect();
    // Windows keeps some names of three letters for its devices.
    match stem.trim_end_matches(|digit: char| digit.is_ascii_digit()) {
        "con" | "prn" | "aux" | "nul" | "com" | "lpt" => format!("{stem}-level"),
        _ if stem.is_empty() => "level".to_owned(),
        _ => stem,
    }
}

/// The tidiest text that reads as this level.
pub(crate) fn level_file_text(level: &Level) -> String {
    Draft::from_level(level).map_or_else(|| level.data.text.clone(), |draft| draft.to_text())
}

impl Store {
    /// Writes a new file in the folder of levels, under a name that is free.
    pub(crate) fn add_level(&self, title: &str, extension: &str, text: &str) -> Option<PathBuf> {
        let any = self.levels_folder().join("level");
        let added = platform::lock_folder_of(&any).and_then(|_lock| {
            let path = free_beside(&any, title, extension);
            write_atomically(&path, text).map(|()| path)
        });
        added
            .map_err(|error| {
                self.notify(
                    StoreNotice::from_io_error(&self.levels_folder(), &error)
                        .could_not("save the level"),
                )
            })
            .ok()
    }

    pub(crate) fn overwrite_level(&self, path: &Path, text: &str) -> bool {
        write_atomically(path, text)
            .map_err(|error| {
                self.notify(StoreNotice::from_io_error(path, &error).could_not("save the level"))
            })
            .is_ok()
    }

    /// Whether a level has come from outside, and the player has no copy of it.
    pub(crate) fn is_unsaved_import(&self, LevelEntry { level, path }: &LevelEntry) -> bool {
        path.is_none() && !is_built_in(level) && !self.has_level(level)
    }

    /// Whether the very same level is in the folder.
    pub(crate) fn has_level(&self, level: &Level) -> bool {
        let is_same =
            |path: &PathBuf| read_level(path).is_ok_and(|own| own.data.text == level.data.text);
        files_in(&self.levels_folder()).iter().any(is_same)
    }

    /// Changes only the name in a file, so that its comments stay. A level with no name in it goes by its file's.
    pub(crate) fn rename_level(&self, path: &Path, name: &str) {
        let renamed = read_text(path).and_then(|source| match with_name(&source, name) {
            Some(text) => write_atomically(path, &text),
            None => platform::rename(path, &free_beside(path, name, &extension_of(path))),
        });
        renamed.unwrap_or_else(|error| {
            self.notify(StoreNotice::from_io_error(path, &error).could_not("rename the level"))
        });
    }

    pub(crate) fn copy_level(&self, path: &Path, title: &str) {
        let name = format!("{title} copy");
        match read_text(path) {
            Ok(source) => {
                _ = self.add_level(
                    &name,
                    &extension_of(path),
                    &with_name(&source, &name).unwrap_or(source.text),
                )
            }
            Err(error) => {
                self.notify(StoreNotice::from_io_error(path, &error).could_not("copy the level"))
            }
        }
    }
}

fn extension_of(path: &Path) -> String {
    path.extension().map_or_else(
        || "txt".to_owned(),
        |extension| printable_path(extension.as_ref()),
    )
}

fn free_beside(other: &Path, title: &str, extension: &str) -> PathBuf {
    let stem = file_stem_for(title);
    let names = (1..).map(|number: u64| {
        if number == 1 {
            format!("{stem}.{extension}")
        } else {
            format!("{stem}-{number}.{extension}")
        }
    });
    names
        .map(|name| other.with_file_name(name))
        .find(|path| !platform::exists(path))
        .unwrap_or_default()
}

/// The text of a RON level with another name, and all else as it was.
fn with_name(source: &SourceText, name: &str) -> Option<String> {
    #[derive(Deserialize)]
    #[serde(rename = "Level")]
    struct Named {
        name: Option<String>,
    }
    let name_in = |text: &str| {
        RonText::detect(&SourceText::new("", text.as_bytes()))?
            .parse::<Named>()
            .ok()
            .map(|it| it.name)
    };
    // The same words may stand in a comment, so each place is tried until the file reads as it should.
    let (old, new) = match name_in(&source.text)? {
        Some(old) => (format!("{old:?}"), format!("{name:?}")),
        None => ("game:".to_owned(), format!("name: {name:?},\n    game:")),
    };
    let tries = source.text.match_indices(&old).take(10);
    let mut tries =
        tries.map(|(at, _)| [&source.text[..at], &new, &source.text[at + old.len()..]].concat());
    tries.find(|text| name_in(text).flatten().as_deref() == Some(name))
}
