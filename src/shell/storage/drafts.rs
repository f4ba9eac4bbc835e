//! Drafts: work in the editor that is not saved as a level yet. The number in a draft's file name
//! identifies it, whatever its level is called.

use std::{cmp::Reverse, path::PathBuf};

use serde::{Deserialize, Serialize};

use super::{
    editable::{EditSource, EditableLevel, parse_draft},
    files::{files_with_extension, read_text},
    format::{self, StoredFormat},
    game_id::GameId,
    store::Store,
    user_levels::{LevelOrigin, checksum_of},
    write_queue::WriteKind,
};
use crate::{
    grid::{editor::draft::Draft, level::source::SourceText},
    shell::platform,
};

/// The contents of a `.draft` file.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct DraftFile {
    pub changed: GameId,
    #[serde(rename = "home", default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<LevelOrigin>,
    /// The draft as the text of a level file.
    pub level: String,
}

impl StoredFormat for DraftFile {
    const FORMAT: &str = "draft";
    const VERSION: u32 = 1;
}

/// A draft, and the details of the file that stores it.
#[derive(Clone)]
pub(crate) struct StoredDraft {
    pub draft: Draft,
    /// When the draft was last changed.
    pub changed: GameId,
    /// The level file that the draft was opened from, if any.
    pub origin: Option<LevelOrigin>,
    /// The path of the `.draft` file.
    pub path: PathBuf,
    /// The checksum of that file's text, or `None` if this version of the draft is not in the file.
    pub checksum: Option<String>,
}

impl StoredDraft {
    /// Returns the text of the draft's file.
    pub(crate) fn to_file_text(&self) -> String {
        // RON cannot hold a path that is not Unicode. Such a draft will be saved as a new level.
        let origin = self
            .origin
            .clone()
            .filter(|origin| origin.path.to_str().is_some());
        format::encode(&DraftFile {
            changed: self.changed,
            origin,
            level: self.draft.to_text(),
        })
    }
}

impl From<StoredDraft> for EditableLevel {
    fn from(stored: StoredDraft) -> Self {
        Self {
            draft: stored.draft,
            source: EditSource::Draft(stored.path),
        }
    }
}

impl Store {
    pub(super) fn draft_path(&self, id: GameId) -> PathBuf {
        self.drafts_folder().join(format!("{}.draft", id.0))
    }

    /// Returns a path that no draft has. A browser's clock may give the same time twice.
    pub(super) fn new_draft_path(&self) -> PathBuf {
        (GameId::now().0..)
            .map(|number| self.draft_path(GameId(number)))
            .find(|path| !platform::exists(path))
            .unwrap_or_default()
    }

    /// Loads every draft that has a file, newest first.
    pub(crate) fn drafts(&self) -> Vec<StoredDraft> {
        // The editor's latest change may still be queued.
        self.flush_write(WriteKind::Draft);
        let mut drafts: Vec<StoredDraft> = files_with_extension(&self.drafts_folder(), "draft")
            .filter_map(|path| self.load_draft(path))
            .collect();
        drafts.sort_by_key(|stored| Reverse(stored.changed));
        drafts
    }

    pub(super) fn load_draft(&self, path: PathBuf) -> Option<StoredDraft> {
        // The checksum is taken first, so that it never covers a newer text than the one loaded.
        let checksum = read_text(&path)
            .ok()
            .map(|source| checksum_of(&source.text));
        let file: DraftFile = self.load(&path)?;
        match parse_draft(&SourceText::new("its level", file.level.as_bytes())) {
            Ok(draft) => Some(StoredDraft {
                draft,
                changed: file.changed,
                origin: file.origin,
                path,
                checksum,
            }),
            Err(error) => {
                if let Err(reason) = self.set_aside::<DraftFile>(&path, &error.to_string()) {
                    self.notify(reason.could_not("read a draft"));
                }
                None
            }
        }
    }
}
