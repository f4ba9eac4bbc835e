//! Work in the editor that has not been saved as a level. It is written after every change.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{
    GameId, Store,
    editable::parse_draft,
    files::write_atomically,
    files_with_extension,
    format::{self, StoredFormat},
    notice::StoreNotice,
    user_levels::LevelOrigin,
    write_queue::WriteKind,
};
use crate::grid::{editor::draft::Draft, level::source::SourceText};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DraftFile {
    changed: GameId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    home: Option<LevelOrigin>,
    level: String,
}

impl StoredFormat for DraftFile {
    const FORMAT: &str = "draft";
    const VERSION: u32 = 1;
}

/// A draft as the store has it.
#[derive(Clone)]
pub(crate) struct StoredDraft {
    pub draft: Draft,
    pub changed: GameId,
    pub origin: Option<LevelOrigin>,
    pub path: PathBuf,
}

impl Store {
    pub(crate) fn new_draft_path(&self) -> PathBuf {
        self.drafts_folder()
            .join(format!("{}.draft", GameId::now().0))
    }

    /// Newest first.
    pub(crate) fn drafts(&self) -> Vec<StoredDraft> {
        self.flush_write(WriteKind::Draft);
        let load = |path: PathBuf| {
            let DraftFile {
                changed,
                home,
                level,
            } = self.load(&path)?;
            match parse_draft(&SourceText::new("its level", level.as_bytes())) {
                Ok(draft) => Some(StoredDraft {
                    draft,
                    changed,
                    origin: home,
                    path,
                }),
                Err(error) => {
                    self.set_aside::<DraftFile>(&path, &error.to_string())
                        .unwrap_or_else(|why| self.notify(why.could_not("read a draft")));
                    None
                }
            }
        };
        let mut drafts =
            Vec::from_iter(files_with_extension(&self.drafts_folder(), "draft").filter_map(load));
        drafts.sort_by_key(|kept| std::cmp::Reverse(kept.changed));
        drafts
    }

    /// Removes a draft that has been taken up, unless another window has gone on with it since.
    pub(crate) fn remove_draft_if_unchanged(&self, kept: &StoredDraft) {
        if format::read::<DraftFile>(&kept.path)
            .ok()
            .flatten()
            .is_some_and(|file| file.changed == kept.changed)
        {
            self.remove(&kept.path);
        }
    }

    /// Says whether it has been written.
    pub(crate) fn write_draft(&self, kept: &StoredDraft) -> bool {
        // A path that is not Unicode cannot be written down, and then the draft is saved as a new level.
        let home = kept
            .origin
            .clone()
            .filter(|home| home.path.to_str().is_some());
        let text = format::encode(&DraftFile {
            changed: kept.changed,
            home,
            level: kept.draft.to_text(),
        });
        let write = || {
            write_atomically(&kept.path, &text)
                .map_err(|error| StoreNotice::from_io_error(&kept.path, &error))
        };
        self.with_lock::<DraftFile, _>(&kept.path, write).is_some()
    }
}
