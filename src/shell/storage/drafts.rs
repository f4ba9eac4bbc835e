//! Drafts: work in the editor that is not saved as a level yet. They are written after every
//! change.

use std::{cmp::Reverse, path::PathBuf};

use serde::{Deserialize, Serialize};

use super::{
    editable::parse_draft,
    files::files_with_extension,
    format::{self, StoredFormat},
    game_id::GameId,
    store::{Store, write_stored_file},
    user_levels::LevelOrigin,
    write_queue::WriteKind,
};
use crate::grid::{editor::draft::Draft, level::source::SourceText};

/// The contents of a `.draft` file.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DraftFile {
    changed: GameId,
    #[serde(rename = "home", default, skip_serializing_if = "Option::is_none")]
    origin: Option<LevelOrigin>,
    /// The draft as the text of a level file.
    level: String,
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
}

impl Store {
    pub(crate) fn new_draft_path(&self) -> PathBuf {
        self.drafts_folder()
            .join(format!("{}.draft", GameId::now().0))
    }

    /// Loads every draft, newest first.
    pub(crate) fn drafts(&self) -> Vec<StoredDraft> {
        // The editor's latest change may still be queued.
        self.flush_write(WriteKind::Draft);
        let mut drafts: Vec<StoredDraft> = files_with_extension(&self.drafts_folder(), "draft")
            .filter_map(|path| self.load_draft(path))
            .collect();
        drafts.sort_by_key(|stored| Reverse(stored.changed));
        drafts
    }

    fn load_draft(&self, path: PathBuf) -> Option<StoredDraft> {
        let file: DraftFile = self.load(&path)?;
        match parse_draft(&SourceText::new("its level", file.level.as_bytes())) {
            Ok(draft) => Some(StoredDraft {
                draft,
                changed: file.changed,
                origin: file.origin,
                path,
            }),
            Err(error) => {
                if let Err(reason) = self.set_aside::<DraftFile>(&path, &error.to_string()) {
                    self.notify(reason.could_not("read a draft"));
                }
                None
            }
        }
    }

    /// Deletes a draft's file, unless another window has changed it since it was loaded.
    pub(crate) fn remove_draft_if_unchanged(&self, stored: &StoredDraft) {
        if let Ok(Some(file)) = format::read::<DraftFile>(&stored.path)
            && file.changed == stored.changed
        {
            self.remove(&stored.path);
        }
    }

    /// Writes a draft to its file, and returns whether that succeeded.
    pub(crate) fn write_draft(&self, stored: &StoredDraft) -> bool {
        // RON cannot hold a path that is not Unicode. Such a draft will be saved as a new level.
        let origin = stored
            .origin
            .clone()
            .filter(|origin| origin.path.to_str().is_some());
        let text = format::encode(&DraftFile {
            changed: stored.changed,
            origin,
            level: stored.draft.to_text(),
        });
        self.with_lock::<DraftFile, _>(&stored.path, || write_stored_file(&stored.path, &text))
            .is_some()
    }
}
