//! The files of a backup, parsed and sorted by kind.

use std::path::Path;

use super::{
    archive::{self, BackupFile},
    names::{BackupFileKind, split_folder},
    summary::BackupSummary,
};
use crate::{
    grid::{
        level::{source::SourceText, text::printable},
        sim::replay::Replay,
    },
    shell::{
        platform,
        storage::{
            drafts::DraftFile,
            editable::parse_draft,
            files::{MAX_STORED_BYTES, printable_path},
            format::{self, ReadError, StoredFormat},
            saves::{SavedGame, result::StoredResult},
            scores::Scores,
        },
    },
};

#[cfg(feature = "window")]
pub(super) use crate::shell::storage::settings::Settings as SettingsFile;
#[cfg(not(feature = "window"))]
pub(super) use crate::shell::storage::settings_format::UncheckedSettings as SettingsFile;

/// A stored file, both as text and parsed.
pub(super) struct ParsedFile<T> {
    /// The name without its folder.
    pub file_name: String,
    pub text: String,
    pub data: T,
}

impl<T: StoredFormat> ParsedFile<T> {
    fn parse(source: SourceText) -> Result<Self, ReadError> {
        Ok(Self {
            data: format::decode(&source)?,
            file_name: split_folder(&source.name).1.to_owned(),
            text: source.text,
        })
    }
}

/// Everything in a backup that has passed its checks.
#[derive(Default)]
pub(crate) struct BackupContents {
    pub(super) settings: Option<String>,
    pub(super) scores: Scores,
    pub(super) saves: Vec<ParsedFile<SavedGame>>,
    pub(super) replays: Vec<ParsedFile<Replay>>,
    pub(super) drafts: Vec<ParsedFile<DraftFile>>,
    pub(super) levels: Vec<BackupFile>,
    /// A line for each file that this version of the game cannot use, with the reason.
    pub(super) unusable: Vec<String>,
    results: Vec<StoredResult>,
}

impl BackupContents {
    /// Reads and checks a backup file. The error is ready to show to the player.
    pub(crate) fn read(path: &Path) -> Result<Self, String> {
        let bytes = platform::read(path, MAX_STORED_BYTES)
            .map_err(|error| format!("{}: {error}", printable_path(path)))?;
        Self::from_bytes(&path.display().to_string(), &bytes)
    }

    /// Works like [`Self::read`], for a file that has been read already.
    pub(crate) fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, String> {
        let files =
            archive::decode(bytes).map_err(|error| format!("{}: {error}", printable(name)))?;
        let mut contents = Self::default();
        for file in &files {
            if let Err(error) = contents.add(file) {
                contents.unusable.push(describe_read_error(&error));
            }
        }
        contents.unfold_results();
        Ok(contents)
    }

    pub(crate) fn summary(&self) -> BackupSummary {
        let tables = self.scores.tables.iter();
        BackupSummary {
            has_settings: self.settings.is_some(),
            scores: tables.map(|table| table.entries.len()).sum(),
            progress: self.scores.progress.len(),
            saves: self.saves.len(),
            replays: self.replays.len(),
            levels: self.levels.len(),
            drafts: self.drafts.len(),
        }
    }

    /// Parses a file and adds it. Call [`Self::unfold_results`] after the last one.
    pub(super) fn add(&mut self, file: &BackupFile) -> Result<(), ReadError> {
        let source = SourceText::new(&file.name, &file.bytes);
        match BackupFileKind::of(&file.name) {
            Some(BackupFileKind::Settings) => {
                self.settings = Some(ParsedFile::<SettingsFile>::parse(source)?.text);
            }
            Some(BackupFileKind::Scores) => self.scores = format::decode(&source)?,
            Some(BackupFileKind::Save) if format::has_format::<StoredResult>(&source) => {
                self.results.push(format::decode(&source)?);
            }
            Some(BackupFileKind::Save) => self.saves.push(ParsedFile::parse(source)?),
            Some(BackupFileKind::Replay) => self.replays.push(ParsedFile::parse(source)?),
            Some(BackupFileKind::Draft) => {
                let draft = ParsedFile::<DraftFile>::parse(source)?;
                let label = format!("{}: its level", file.name);
                parse_draft(&SourceText::new(&label, draft.data.level.as_bytes()))
                    .map_err(|error| ReadError::Damaged(error.to_string()))?;
                self.drafts.push(draft);
            }
            // A level with an error in it is still the player's work.
            Some(BackupFileKind::Level) => self.levels.push(file.clone()),
            None => {}
        }
        Ok(())
    }

    /// Turns each result into the score and the replay that it stands for. A result that was
    /// restored as a file would be deleted at the next start, and added again by the next restore.
    pub(super) fn unfold_results(&mut self) {
        for result in std::mem::take(&mut self.results) {
            result.add_to(&mut self.scores);
            let file_name = format!("{}.replay", result.id.0);
            if self.replays.iter().all(|file| file.file_name != file_name)
                && let Some(replay) = result.decode_replay()
            {
                self.replays.push(ParsedFile {
                    file_name,
                    text: format::encode(&replay),
                    data: replay,
                });
            }
        }
    }
}

/// Says on one line which file cannot be used, and why.
pub(super) fn describe_read_error(error: &ReadError) -> String {
    if let ReadError::Newer(name, _) = error {
        return format!("{name}: it is from a newer Duck-Man");
    }
    // The other lines of a parse error only quote the file.
    let cause = error.to_string();
    cause.lines().next().unwrap_or_default().to_owned()
}
