//! Turning a level or a level file into a draft for the editor.

use std::{
    fmt::Display,
    path::{Path, PathBuf},
};

use super::{backup::archive, code::CodeList, files::printable_path, user_levels::LevelOrigin};
use crate::{
    games::detect_game,
    grid::{
        editor::{draft::Draft, properties::Property},
        level::{
            loaded::Level,
            ron_text::RonText,
            source::{MAX_LEVEL_BYTES, SourceText, TOO_LARGE},
        },
    },
    shell::platform,
};

/// A level that is ready to be opened in the editor.
#[derive(Clone)]
pub(crate) struct EditableLevel {
    pub draft: Draft,
    pub source: EditSource,
}

/// Where a level in the editor came from.
#[derive(Clone)]
pub(crate) enum EditSource {
    /// A level file, which Save writes to.
    File(LevelOrigin),
    /// A template or a built-in level, which this argument of `duckman edit` opens again.
    Argument(String),
    /// The stored draft with this path.
    Draft(PathBuf),
    /// Something that cannot be opened again, such as an upload. It is stored as a draft at once.
    Unsaved,
}

/// The reasons why the editor cannot open a level.
#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenEditorError {
    /// The game with this title has no editor.
    #[error("{0} has no editor; its levels are written as text")]
    NoEditor(&'static str),
    #[error("{0}")]
    BadFile(String),
}

impl From<Draft> for EditableLevel {
    fn from(draft: Draft) -> Self {
        Self {
            draft,
            source: EditSource::Unsaved,
        }
    }
}

impl EditableLevel {
    /// Makes a copy of a level, and adds "copy" to its name if it has one.
    pub(crate) fn copy_of(level: &Level) -> Result<Self, OpenEditorError> {
        let mut draft =
            Draft::from_level(level).ok_or(OpenEditorError::NoEditor(level.kind.title))?;
        if !draft.name().is_empty() {
            let name = format!("{} copy", draft.name());
            draft.values.set_text(Property::NAME.path, &name);
        }
        let is_built_in =
            Level::built_in(level.name()).is_some_and(|found| found.data.text == level.data.text);
        let source = if is_built_in {
            EditSource::Argument(level.name().to_owned())
        } else {
            EditSource::Unsaved
        };
        Ok(Self { draft, source })
    }

    /// Reads a level file, which does not have to be playable.
    pub(crate) fn read(path: &Path) -> Result<Self, OpenEditorError> {
        let bad_file = |cause: &dyn Display| {
            OpenEditorError::BadFile(format!("{}: {cause}", printable_path(path)))
        };
        let bytes = platform::read(path, MAX_LEVEL_BYTES).map_err(|error| bad_file(&error))?;
        if archive::has_header(&bytes) {
            return Err(bad_file(&archive::NOT_A_LEVEL));
        }
        if bytes.len() > MAX_LEVEL_BYTES {
            return Err(bad_file(&TOO_LARGE));
        }
        let source = SourceText::new(&path.display().to_string(), &bytes);

        // A file that holds a share code is opened as a copy, so that Save leaves the code alone.
        if let Some(codes) = CodeList::from_file(&source) {
            let code = codes.only_code().map_err(OpenEditorError::BadFile)?;
            return Self::copy_of(code.level().map_err(OpenEditorError::BadFile)?);
        }

        let mut draft = parse_draft(&source)?;
        // A plain-text map may have no name in it, so it is named after its file.
        if RonText::detect(&source).is_none() && draft.name().is_empty() {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            draft.values.set_text(Property::NAME.path, &name);
        }
        Ok(Self {
            draft,
            source: EditSource::File(LevelOrigin::new(path, &source.text)),
        })
    }
}

/// Parses the text of a level file of any game into a draft.
pub(crate) fn parse_draft(source: &SourceText) -> Result<Draft, OpenEditorError> {
    let bad_file = |problem| OpenEditorError::BadFile(source.error_for(&problem).to_string());
    let kind = detect_game(source).map_err(bad_file)?;
    let spec = kind
        .editor_spec()
        .ok_or(OpenEditorError::NoEditor(kind.title))?;
    (spec.open)(source).map_err(bad_file)
}
