//! Saving, renaming and copying the player's own level files.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{
    files::{printable_path, read_level, read_text, write_atomically},
    library::{LevelEntry, files_in, is_built_in},
    store::Store,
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

/// The most characters of a title that go into a file name.
const MAX_STEM_LENGTH: usize = 40;
/// The most occurrences of a level's name that [`text_with_name`] tries. Each one parses the file.
const MAX_RENAME_ATTEMPTS: usize = 10;

/// The level file that a draft was opened from, and that Save writes to.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LevelOrigin {
    pub path: PathBuf,
    /// The checksum of the file's text when the editor last read or wrote it.
    checksum: String,
}

impl LevelOrigin {
    pub(crate) fn new(path: &Path, text: &str) -> Self {
        // A draft may be reopened from another working directory.
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        Self {
            path,
            checksum: checksum_of(text),
        }
    }

    /// Says what overwriting the file would lose, if anything, as a sentence without its subject.
    pub(crate) fn overwrite_warning(&self) -> Option<&'static str> {
        let Ok(source) = read_text(&self.path) else {
            return platform::exists(&self.path)
                .then_some("cannot be read now, so its contents would be lost");
        };
        let is_changed = checksum_of(&source.text) != self.checksum;
        let is_ron = RonText::detect(&source).is_some();
        if source.has_invalid_bytes {
            return Some(if is_changed {
                "has been changed and is not UTF-8, so the changes and its unreadable characters would be lost"
            } else if !is_ron {
                "is not UTF-8, so its unreadable characters would be lost, and it would become RON"
            } else if has_comments(&source.text) {
                "is not UTF-8, so its unreadable characters would be lost, as would its comments"
            } else {
                "is not UTF-8, so its unreadable characters would be lost"
            });
        }
        if is_changed {
            Some("has been changed since it was opened, and those changes would be lost")
        } else if !is_ron {
            Some("is not RON, so saving would change its format")
        } else if has_comments(&source.text) {
            Some("has comments, which would be lost")
        } else {
            None
        }
    }
}

fn checksum_of(text: &str) -> String {
    Checksum::default().add_text(text).to_hex()
}

/// Whether [`Store::rename_level`] would rewrite a file that is not UTF-8, and so lose characters.
pub(crate) fn rename_loses_bytes(path: &Path, name: &str) -> bool {
    read_text(path)
        .is_ok_and(|source| source.has_invalid_bytes && text_with_name(&source, name).is_some())
}

/// Turns any title into a file name, without an extension, that is valid on every system.
pub(crate) fn file_stem_for(title: &str) -> String {
    let title = title.strip_suffix(".ron").unwrap_or(title).to_lowercase();
    let words: Vec<&str> = title
        .split(|symbol: char| !symbol.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let stem: String = words.join("-").chars().take(MAX_STEM_LENGTH).collect();
    if stem.is_empty() {
        return "level".to_owned();
    }
    // Windows reserves names such as `con` and `com1` for devices.
    match stem.trim_end_matches(|symbol: char| symbol.is_ascii_digit()) {
        "con" | "prn" | "aux" | "nul" | "com" | "lpt" => format!("{stem}-level"),
        _ => stem,
    }
}

/// Returns a level as the text of a file. The editor's layout is preferred, because it is shorter.
pub(crate) fn level_file_text(level: &Level) -> String {
    match Draft::from_level(level) {
        Some(draft) => draft.to_text(),
        None => level.data.text.clone(),
    }
}

impl Store {
    /// Writes a new file in the levels folder, under an unused name, and returns its path.
    pub(crate) fn add_level(&self, title: &str, extension: &str, text: &str) -> Option<PathBuf> {
        let folder = self.levels_folder();
        let any_file_in_folder = folder.join("level");
        // The lock keeps another instance from choosing the same name.
        let result = platform::lock_folder_of(&any_file_in_folder).and_then(|_lock| {
            let path = unused_path_beside(&any_file_in_folder, title, extension);
            write_atomically(&path, text).map(|()| path)
        });
        result
            .inspect_err(|error| self.notify_io_error("save the level", &folder, error))
            .ok()
    }

    /// Replaces a level file, and returns whether that succeeded. Callers check
    /// [`LevelOrigin::overwrite_warning`] first.
    pub(crate) fn overwrite_level(&self, path: &Path, text: &str) -> bool {
        write_atomically(path, text)
            .inspect_err(|error| self.notify_io_error("save the level", path, error))
            .is_ok()
    }

    /// Whether a level came from a code or an upload, and the player has no copy of it.
    pub(crate) fn is_unsaved_import(&self, entry: &LevelEntry) -> bool {
        entry.path.is_none() && !is_built_in(&entry.level) && !self.has_level(&entry.level)
    }

    /// Whether the levels folder has an identical level.
    pub(crate) fn has_level(&self, level: &Level) -> bool {
        files_in(&self.levels_folder())
            .iter()
            .filter_map(|path| read_level(path).ok())
            .any(|stored| stored.data.text == level.data.text)
    }

    /// Changes only the `name` field of a RON level, so that its comments stay. A level in any
    /// other format goes by its file name, so the file is renamed instead. Callers check
    /// [`rename_loses_bytes`] first.
    pub(crate) fn rename_level(&self, path: &Path, name: &str) {
        let result = read_text(path).and_then(|source| match text_with_name(&source, name) {
            Some(text) => write_atomically(path, &text),
            None => platform::rename(path, &unused_path_beside(path, name, &extension_of(path))),
        });
        if let Err(error) = result {
            self.notify_io_error("rename the level", path, &error);
        }
    }

    /// Copies a level file into the levels folder as "TITLE copy".
    pub(crate) fn copy_level(&self, path: &Path, title: &str) {
        let name = format!("{title} copy");
        match read_text(path) {
            Ok(source) => {
                let text = text_with_name(&source, &name).unwrap_or(source.text);
                self.add_level(&name, &extension_of(path), &text);
            }
            Err(error) => self.notify_io_error("copy the level", path, &error),
        }
    }
}

fn extension_of(path: &Path) -> String {
    match path.extension() {
        Some(extension) => printable_path(extension.as_ref()),
        None => "txt".to_owned(),
    }
}

/// Returns the first unused path of `title.ext`, `title-2.ext` and so on, in the folder of
/// `sibling`.
fn unused_path_beside(sibling: &Path, title: &str, extension: &str) -> PathBuf {
    let stem = file_stem_for(title);
    (1..)
        .map(|number: u64| match number {
            1 => format!("{stem}.{extension}"),
            _ => format!("{stem}-{number}.{extension}"),
        })
        .map(|name| sibling.with_file_name(name))
        .find(|path| !platform::exists(path))
        .unwrap_or_default()
}

/// Returns the text of a RON level with its `name` field set and nothing else changed, or `None` if
/// that cannot be done.
fn text_with_name(source: &SourceText, name: &str) -> Option<String> {
    #[derive(Deserialize)]
    #[serde(rename = "Level")]
    struct NameField {
        name: Option<String>,
    }
    let parse = |text: &str| {
        let source = SourceText::new("", text.as_bytes());
        RonText::detect(&source)?.parse::<NameField>().ok()
    };

    let text = &source.text;
    let (pattern, replacement) = match parse(text)?.name {
        Some(old_name) => (format!("{old_name:?}"), format!("{name:?}")),
        // Every level has a `game` field, so a new `name` field goes in front of it.
        None => ("game:".to_owned(), format!("name: {name:?},\n    game:")),
    };
    // The pattern may also occur in a comment, so try each occurrence until the name has changed.
    text.match_indices(&pattern)
        .take(MAX_RENAME_ATTEMPTS)
        .map(|(start, _)| [&text[..start], &replacement, &text[start + pattern.len()..]].concat())
        .find(|candidate| parse(candidate).is_some_and(|field| field.name.as_deref() == Some(name)))
}
