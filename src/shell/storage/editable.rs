//! A level on its way into the editor.

use std::path::Path;

use super::{code::SharePayload, files::printable_path, user_levels::LevelOrigin};
use crate::{
    games::detect_game,
    grid::{
        editor::{draft::Draft, spec::Property},
        level::{
            loaded::Level,
            ron_text::RonText,
            source::{MAX_LEVEL_BYTES, SourceText, TOO_LARGE},
        },
    },
    shell::platform,
};

#[derive(Clone)]
pub(crate) struct EditableLevel {
    pub draft: Draft,
    /// With none, it is saved as a new level.
    pub origin: Option<LevelOrigin>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenEditorError {
    /// With the title of the game.
    #[error("{0} has no editor; its levels are written as text")]
    NoEditor(&'static str),
    #[error("{0}")]
    BadFile(String),
}

impl From<Draft> for EditableLevel {
    fn from(draft: Draft) -> Self {
        Self {
            draft,
            origin: None,
        }
    }
}

impl EditableLevel {
    /// Its name says that it is a copy, if it has one.
    pub(crate) fn copy_of(level: &Level) -> Result<Self, OpenEditorError> {
        let mut draft =
            Draft::from_level(level).ok_or(OpenEditorError::NoEditor(level.kind.title))?;
        if !draft.name().is_empty() {
            let name = format!("{} copy", draft.name());
            draft.values.set_text(Property::NAME.path, &name);
        }
        Ok(draft.into())
    }

    /// The file's level need not be playable.
    pub(crate) fn read(path: &Path) -> Result<Self, OpenEditorError> {
        let bad = |cause: &dyn std::fmt::Display| {
            OpenEditorError::BadFile(format!("{}: {cause}", printable_path(path)))
        };
        let bytes = platform::read(path, MAX_LEVEL_BYTES).map_err(|error| bad(&error))?;
        if bytes.len() > MAX_LEVEL_BYTES {
            return Err(bad(&TOO_LARGE));
        }
        let source = SourceText::new(&path.display().to_string(), &bytes);
        match SharePayload::from_source(&source) {
            Some(parcel) => Self::copy_of(parcel.map_err(OpenEditorError::BadFile)?.level()),
            None => {
                let mut draft = parse_draft(&source)?;
                if RonText::detect(&source).is_none() && draft.name().is_empty() {
                    draft.values.set_text(
                        Property::NAME.path,
                        &path.file_stem().unwrap_or_default().to_string_lossy(),
                    );
                }
                Ok(Self {
                    draft,
                    origin: Some(LevelOrigin::new(path, &source.text)),
                })
            }
        }
    }
}

pub(crate) fn parse_draft(source: &SourceText) -> Result<Draft, OpenEditorError> {
    let bad = |problem| OpenEditorError::BadFile(source.error_for(&problem).to_string());
    let kind = detect_game(source).map_err(bad)?;
    (kind
        .editor_spec()
        .ok_or(OpenEditorError::NoEditor(kind.title))?
        .open)(source)
    .map_err(bad)
}
