//! A pack as one file, which is also what a pack's code holds.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::data::{
    BrokenLevel, MAX_DETAIL_LENGTH, MAX_PACK_LEVELS, Pack, PackDetails, PackLevel, PackSource,
};
use crate::{
    grid::{
        level::{
            loaded::Level,
            map_rows::MAX_LEVEL_CELLS,
            source::{MAX_LEVEL_BYTES, SourceText},
            text::printable,
        },
        sim::clear::ClearRun,
    },
    shell::storage::{
        clear_proof::ClearProof,
        format::{self, StoredFormat},
    },
};

pub(crate) const PACK_EXTENSION: &str = "pack";
/// A pack may be as large as one level, so that whatever can hold a level can hold a pack.
const MAX_PACK_BYTES: usize = MAX_LEVEL_BYTES;

/// The contents of a `.pack` file.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Pack")]
pub(crate) struct PackFile {
    pub details: PackDetails,
    pub levels: Vec<PackedLevel>,
}

/// One level of a [`PackFile`].
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Level")]
pub(crate) struct PackedLevel {
    /// What to call the level if its text has no name.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub title: String,
    /// The text of a level file of any game.
    pub text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<ClearRun>,
}

impl StoredFormat for PackFile {
    const FORMAT: &str = "pack";
    const VERSION: u32 = 1;
}

/// The limits of a pack that travels.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum PackLimit {
    #[error("it has {0} levels, and the limit for a pack is {MAX_PACK_LEVELS}")]
    Levels(usize),
    #[error("it is larger than the limit of 1 MiB for a pack")]
    Bytes,
    #[error("its maps are over the limit of 1,048,576 tiles in all")]
    Tiles,
}

impl PackLimit {
    pub(crate) fn check_count(count: usize) -> Result<(), Self> {
        (count <= MAX_PACK_LEVELS)
            .then_some(())
            .ok_or(Self::Levels(count))
    }

    pub(super) fn check_bytes(length: usize) -> Result<(), Self> {
        (length <= MAX_PACK_BYTES).then_some(()).ok_or(Self::Bytes)
    }

    pub(super) fn check_tiles(count: usize) -> Result<(), Self> {
        (count <= MAX_LEVEL_CELLS).then_some(()).ok_or(Self::Tiles)
    }
}

impl Level {
    /// Whether the level's text names it. Otherwise its title comes from its file or its pack.
    pub(super) fn has_own_name(&self) -> bool {
        !self.data.title.trim().is_empty()
    }
}

impl PackedLevel {
    pub(crate) fn new(level: &Level, run: Option<ClearRun>) -> Self {
        Self {
            title: if level.has_own_name() {
                ""
            } else {
                &level.title
            }
            .to_owned(),
            text: level.data.text.clone(),
            run,
        }
    }

    /// Parses the level, which is the pack's `number`th.
    fn read(self, number: usize) -> PackLevel {
        let name = match self.title.trim() {
            "" => format!("Level {number}"),
            title => title.chars().take(MAX_DETAIL_LENGTH).collect(),
        };
        let source = SourceText::new(&name, self.text.as_bytes());
        let level = match Level::from_source(&source) {
            Ok(level) if !level.has_own_name() => Level {
                title: name,
                ..level
            },
            Ok(level) => level,
            Err(error) => {
                let (error, text) = (error.to_string(), self.text);
                return PackLevel {
                    name,
                    level: Err(BrokenLevel { error, text }),
                    path: None,
                    proof: None,
                };
            }
        };
        PackLevel {
            name: level.title.clone(),
            proof: ClearProof::new(&level, self.run),
            level: Ok(level),
            path: None,
        }
    }
}

/// Whether a text is a pack's file. The rest of it is not checked.
pub(crate) fn is_pack(source: &SourceText) -> bool {
    // A file that is cut short has no readable format, but its error should still be a pack's.
    let has_extension = Path::new(&source.name).extension() == Some(PACK_EXTENSION.as_ref());
    source.text.contains("\"pack\"") && (has_extension || format::has_format::<PackFile>(source))
}

/// Returns the error for a field of `details` that is too long, if one is.
pub(super) fn check_details(details: &PackDetails, source: &SourceText) -> Result<(), String> {
    let Some(field) = details.overlong_field() else {
        return Ok(());
    };
    let name = printable(&source.name);
    Err(format!(
        "{name}: its `{field}` is longer than the limit of {MAX_DETAIL_LENGTH} characters"
    ))
}

impl Pack {
    /// Reads a pack's file. A broken level is no error. The error is ready to show to the player.
    pub(crate) fn from_source(source: &SourceText) -> Result<Self, String> {
        let over_limit = |limit: PackLimit| format!("{}: {limit}", printable(&source.name));
        PackLimit::check_bytes(source.text.len()).map_err(over_limit)?;
        let file: PackFile = format::decode(source).map_err(|error| error.to_string())?;
        PackLimit::check_count(file.levels.len()).map_err(over_limit)?;
        check_details(&file.details, source)?;
        if file.levels.is_empty() {
            return Err(format!(
                "{}: the pack has no levels",
                printable(&source.name)
            ));
        }

        let mut levels = Vec::new();
        let mut tile_count = 0;
        for (packed, number) in file.levels.into_iter().zip(1..) {
            let read = packed.read(number);
            // Short rows are filled out, so a small file can describe huge maps.
            tile_count += read.level.as_ref().map_or(0, |level| level.data.cell_count);
            PackLimit::check_tiles(tile_count).map_err(over_limit)?;
            levels.push(read);
        }
        Ok(Self {
            details: file.details,
            levels,
            source: PackSource::Received,
        })
    }
}
