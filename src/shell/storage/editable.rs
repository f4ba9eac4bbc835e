//! A level on its way into the editor.

use std::path::Path;

use super::{code::Parcel, files::shown, own_levels::LevelHome};
use crate::{
    games::game_of,
    grid::{
        draft::Draft,
        level::Level,
        ron_text::RonText,
        source::{MAX_LEVEL_BYTES, Source, TOO_LARGE},
        toolkit::Property,
    },
    shell::platform,
};

#[derive(Clone)]
pub(crate) struct Editable {
    pub draft: Draft,
    /// With none, it is saved as a new level.
    pub home: Option<LevelHome>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum CannotEdit {
    /// With the title of the game.
    #[error("{0} has no editor; its levels are written as text")]
    NoEditor(&'static str),
    #[error("{0}")]
    BadFile(String),
}

impl From<Draft> for Editable {
    fn from(draft: Draft) -> Self {
        Self { draft, home: None }
    }
}

impl Editable {
    /// Its name says that it is a copy, if it has one.
    pub(crate) fn copy_of(level: &Level) -> Result<Self, CannotEdit> {
        let mut draft = Draft::of(level).ok_or(CannotEdit::NoEditor(level.kind.title))?;
        if !draft.name().is_empty() {
            let name = format!("{} copy", draft.name());
            draft.values.set_text(Property::NAME.path, &name);
        }
        Ok(draft.into())
    }

    /// The file's level need not be playable.
    pub(crate) fn read(path: &Path) -> Result<Self, CannotEdit> {
        let bad = |cause: &dyn std::fmt::Display| {
            CannotEdit::BadFile(format!("{}: {cause}", shown(path)))
        };
        let bytes = platform::read(path, MAX_LEVEL_BYTES).map_err(|error| bad(&error))?;
        if bytes.len() > MAX_LEVEL_BYTES {
            return Err(bad(&TOO_LARGE));
        }
        let source = Source::new(&path.display().to_string(), &bytes);
        match Parcel::in_source(&source) {
            Some(parcel) => Self::copy_of(parcel.map_err(CannotEdit::BadFile)?.level()),
            None => {
                let mut draft = draft_in(&source)?;
                if RonText::recognise(&source).is_none() && draft.name().is_empty() {
                    draft.values.set_text(
                        Property::NAME.path,
                        &path.file_stem().unwrap_or_default().to_string_lossy(),
                    );
                }
                Ok(Self {
                    draft,
                    home: Some(LevelHome::new(path, &source.text)),
                })
            }
        }
    }
}

pub(crate) fn draft_in(source: &Source) -> Result<Draft, CannotEdit> {
    let bad = |problem| CannotEdit::BadFile(source.report(&problem).to_string());
    let kind = game_of(source).map_err(bad)?;
    (kind.toolkit().ok_or(CannotEdit::NoEditor(kind.title))?.open)(source).map_err(bad)
}
