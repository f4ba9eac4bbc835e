//! Saving, renaming and copying the player's own level files.

use std::{
    io,
    path::{Path, PathBuf},
};

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use super::{
    files::{printable_path, read_level, read_text, write_atomically},
    library::{LevelEntry, files_in, is_built_in},
    store::Store,
};
use crate::{
    grid::{
        editor::draft::Draft,
        level::{loaded::Level, ron_text::RonText, ron_tokens::has_comments, source::SourceText},
        sim::checksum::Checksum,
    },
    shell::platform,
};

/// The most characters of a title that go into a file name.
const MAX_STEM_LENGTH: usize = 40;
/// The most bytes that [`text_with_name`] parses in all. Each of its attempts parses the file.
const MAX_RENAME_BYTES: usize = 32 << 20;

/// The level file that a draft was opened from, and that Save writes to. The checksum tells the
/// file from a later one with the same name.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LevelOrigin {
    pub path: PathBuf,
    /// The checksum of the file's text when the editor last read or wrote it.
    checksum: String,
}

impl LevelOrigin {
    pub(crate) fn new(path: &Path, text: &str) -> Self {
        Self {
            // A draft may be reopened from another working directory.
            path: absolute_path(path),
            checksum: checksum_of(text),
        }
    }

    /// Returns the origin of the same file after it has moved to `path`.
    pub(super) fn moved_to(&self, path: &Path) -> Self {
        Self {
            path: absolute_path(path),
            checksum: self.checksum.clone(),
        }
    }

    pub(super) fn is_at(&self, path: &Path) -> bool {
        self.path == absolute_path(path)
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

/// Makes a path absolute. A browser has no working directory, so there the path stays as it is.
pub(crate) fn absolute_path(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

pub(super) fn checksum_of(text: &str) -> String {
    Checksum::default().add_text(text).to_hex()
}

/// Whether renaming a level would rewrite a file that is not UTF-8, and so lose characters.
pub(crate) fn rename_loses_bytes(path: &Path, name: &str) -> bool {
    read_text(path).is_ok_and(|source| {
        source.has_invalid_bytes && matches!(text_with_name(&source, name), Ok(Some(_)))
    })
}

/// Turns any title into a file name, without an extension, that is valid on every system.
pub(crate) fn file_stem_for(title: &str) -> String {
    // A level with no name may be titled with its file's name.
    let without_extension = [".ron", ".lay", ".txt"]
        .iter()
        .find_map(|extension| title.strip_suffix(extension));
    let title = without_extension.unwrap_or(title).to_lowercase();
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

/// Returns a level as the text of a file. The editor's layout is shorter, so it is used unless it
/// would change the level's id, as filling out short rows does.
pub(crate) fn level_file_text(level: &Level) -> String {
    let is_same = |draft: &Draft| {
        draft
            .to_level()
            .is_ok_and(|it| it.data.text == level.data.text)
    };
    match Draft::from_level(level).filter(is_same) {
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

    /// Returns the rest of an absolute path, if it starts with the levels folder.
    pub(crate) fn path_in_levels_folder<'a>(&self, path: &'a Path) -> Option<&'a Path> {
        path.strip_prefix(absolute_path(&self.levels_folder())).ok()
    }

    /// Whether the levels folder has an identical level.
    pub(crate) fn has_level(&self, level: &Level) -> bool {
        files_in(&self.levels_folder())
            .iter()
            .filter_map(|path| read_level(path).ok())
            .any(|stored| stored.data.text == level.data.text)
    }

    /// Changes only the `name` field of a RON level, so that its comments stay. A level in any
    /// other format goes by its file name, so the file is renamed instead. Returns the level's
    /// path afterwards, or `None` after telling the player of a failure.
    pub(super) fn rename_level_file(&self, path: &Path, name: &str) -> Option<PathBuf> {
        let result = read_text(path).and_then(|source| match text_with_name(&source, name)? {
            Some(text) => write_atomically(path, &text).map(|()| path.to_owned()),
            None => {
                let new_path = unused_path_beside(path, name, &extension_of(path));
                platform::rename(path, &new_path).map(|()| new_path)
            }
        });
        result
            .inspect_err(|error| self.notify_io_error("rename the level", path, error))
            .ok()
    }

    /// Copies a level file into the levels folder as "TITLE copy", or "TITLE copy 2" and so on.
    pub(crate) fn copy_level(&self, path: &Path, title: &str) {
        // Two copies with the same name would be the same level, and share their scores.
        let taken_names: Vec<String> = files_in(&self.levels_folder())
            .iter()
            .filter_map(|file| Some(LevelEntry::read(file).ok()?.level.title))
            .collect();
        let mut name = format!("{title} copy");
        let mut number = 1;
        while taken_names.contains(&name) {
            number += 1;
            name = format!("{title} copy {number}");
        }
        let text = read_text(path)
            .and_then(|source| Ok(text_with_name(&source, &name)?.unwrap_or(source.text)));
        match text {
            Ok(text) => {
                self.add_level(&name, &extension_of(path), &text);
            }
            Err(error) => self.notify_io_error("copy the level", path, &error),
        }
    }
}

pub(super) fn extension_of(path: &Path) -> String {
    match path.extension() {
        Some(extension) => printable_path(extension.as_ref()),
        None => "txt".to_owned(),
    }
}

/// Returns the first unused path of `title.ext`, `title-2.ext` and so on, in the folder of
/// `sibling`.
pub(super) fn unused_path_beside(sibling: &Path, title: &str, extension: &str) -> PathBuf {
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
/// the text is not valid RON.
fn text_with_name(source: &SourceText, name: &str) -> io::Result<Option<String>> {
    #[derive(Deserialize)]
    #[serde(rename = "Level")]
    struct NameField {
        /// A string can be written in many ways, and this is the file's own.
        name: Option<Box<RawValue>>,
    }
    let parse = |text: &str| {
        let source = SourceText::new("", text.as_bytes());
        let field: NameField = RonText::detect(&source)?.parse().ok()?;
        Some(field.name.map(|name| name.get_ron().trim().to_owned()))
    };

    let text = &source.text;
    let Some(old_value) = parse(text) else {
        return Ok(None);
    };
    let new_value = format!("{name:?}");
    let (pattern, replacement) = match old_value {
        Some(old_value) => (old_value, new_value.clone()),
        // Every level has a `game` field, so a new `name` field goes in front of it.
        None => ("game".to_owned(), format!("name: {new_value},\n    game")),
    };
    // The pattern may also occur elsewhere, so try each occurrence until the name has changed.
    text.match_indices(&pattern)
        .take(MAX_RENAME_BYTES / text.len())
        .map(|(start, _)| [&text[..start], &replacement, &text[start + pattern.len()..]].concat())
        .find(|candidate| parse(candidate).flatten().as_ref() == Some(&new_value))
        .map(Some)
        .ok_or_else(|| io::Error::other("its name cannot be set in the file"))
}
