//! A pack as a folder of level files. An optional list in the folder gives it its details and order.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{
    data::{BrokenLevel, MAX_DETAIL_LENGTH, Pack, PackDetails, PackLevel, PackSource},
    file::check_details,
};
use crate::{
    games::GAMES,
    grid::sim::clear::ClearRun,
    shell::{
        platform,
        storage::{
            Store,
            clear_proof::ClearProof,
            code::{FoundCode, ReceivedCode, codes_in_file},
            files::{printable_file_name, printable_path, read_text},
            format::{self, StoredFormat},
            library::{LevelEntry, PACK_LIST_NAME, files_in, looks_like_level_of, sorted_children},
        },
    },
};

/// The contents of a folder's [`PACK_LIST_NAME`] file.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "PackList")]
pub(crate) struct PackList {
    pub details: PackDetails,
    /// The first levels, in order. The folder's other levels follow them.
    pub levels: Vec<ListedLevel>,
    /// A checksum of the pack as it was kept, which shows whether the player has changed it since.
    /// It is empty in a pack that the player has made.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub kept_checksum: String,
}

/// One level of a [`PackList`].
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Level")]
pub(crate) struct ListedLevel {
    /// The file's path in the folder.
    pub file: String,
    /// What to call the level if its text has no name.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub title: String,
    /// The winning run that the level came with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<ClearRun>,
}

impl StoredFormat for PackList {
    const FORMAT: &str = "pack list";
    const VERSION: u32 = 1;
}

impl PackList {
    /// Reads a folder's list, if it has one. The error is ready to show to the player.
    pub(crate) fn read(folder: &Path) -> Result<Option<Self>, String> {
        let path = folder.join(PACK_LIST_NAME);
        if !platform::exists(&path) {
            return Ok(None);
        }
        let source =
            read_text(&path).map_err(|error| format!("{}: {error}", printable_path(&path)))?;
        let list: Self = format::decode(&source).map_err(|error| error.to_string())?;
        check_details(&list.details, &source)?;
        Ok(Some(list))
    }
}

/// What a folder holds: a pack of its levels, and any challenges or packs in its other files.
pub(crate) struct LevelFolder {
    pub pack: Pack,
    pub codes: Vec<FoundCode>,
}

impl LevelFolder {
    /// Reads a folder, and skips files such as licences. The error is ready to show to the player.
    pub(crate) fn read(path: &Path) -> Result<Self, String> {
        let mut list = PackList::read(path)?.unwrap_or_default();
        if list.details.title.is_empty() {
            // The name of a folder such as `.` is only in its full path.
            let full_path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
            let name = full_path.file_name().unwrap_or_default().to_string_lossy();
            list.details.title = name.chars().take(MAX_DETAIL_LENGTH).collect();
        }
        // Only files that are really in the folder are read, so a list cannot lead out of it.
        let place_of = |file: &PathBuf| {
            let mut listed = list.levels.iter();
            listed.position(|level| path.join(&level.file) == *file)
        };
        let mut files = files_in(path);
        files.sort_by_cached_key(|file| place_of(file).unwrap_or(usize::MAX));

        let mut levels = Vec::new();
        let mut codes = Vec::new();
        for file in files {
            let listed = place_of(&file).map(|place| &list.levels[place]);
            let title = listed.map(|it| it.title.trim()).filter(|it| !it.is_empty());
            let title = title.map(|it| it.chars().take(MAX_DETAIL_LENGTH).collect::<String>());
            match LevelEntry::read(&file) {
                Ok(mut entry) => {
                    if let Some(title) = title.filter(|_| !entry.level.has_own_name()) {
                        entry.level.title = title;
                    }
                    let received = listed.filter(|_| !list.kept_checksum.is_empty());
                    let run = received.map(|listed| listed.run.clone());
                    let proof = run.and_then(|run| ClearProof::new(&entry.level, run));
                    levels.push(PackLevel {
                        proof,
                        ..entry.into()
                    });
                }
                Err(_) if let Some(found) = codes_in_file(&file) => codes.extend(found),
                Err(error) if listed.is_some() || looks_like_level(&file) => {
                    let text = String::new();
                    levels.push(PackLevel {
                        name: title.unwrap_or_else(|| printable_file_name(&file)),
                        level: Err(BrokenLevel { error, text }),
                        path: Some(file),
                        proof: None,
                    });
                }
                Err(_) => {}
            }
        }
        // A level that is saved with its winning run is a file with a code in it.
        codes.retain(|code: &FoundCode| {
            let Ok(ReceivedCode::Level { level, proof, .. }) = &code.contents else {
                return true;
            };
            levels.push(PackLevel {
                proof: proof.clone(),
                ..LevelEntry::from(level.clone()).into()
            });
            false
        });
        let pack = Pack {
            details: list.details,
            levels,
            source: PackSource::Folder(path.to_owned()),
        };
        Ok(Self { pack, codes })
    }

    /// Works like [`Self::read`], but a folder with no level or code in it is an error.
    pub(crate) fn read_unless_empty(path: &Path) -> Result<Self, String> {
        let folder = Self::read(path)?;
        if folder.pack.levels.is_empty() && folder.codes.is_empty() {
            return Err(format!(
                "{}: none of the files in this folder is a level or a code",
                printable_path(path)
            ));
        }
        Ok(folder)
    }
}

fn looks_like_level(file: &Path) -> bool {
    GAMES.iter().any(|kind| looks_like_level_of(kind, file))
}

impl Store {
    /// Returns the folders of the player's packs: those in the levels folder that have a list.
    pub(crate) fn pack_folders(&self) -> Vec<PathBuf> {
        let mut folders = sorted_children(&self.levels_folder());
        folders.retain(|folder| platform::exists(&folder.join(PACK_LIST_NAME)));
        folders
    }

    /// Returns the player's level files, apart from those of a pack that can be opened.
    pub(crate) fn loose_level_files(&self) -> Vec<PathBuf> {
        let mut packs = self.pack_folders();
        packs.retain(|folder| PackList::read(folder).is_ok());
        let mut files = files_in(&self.levels_folder());
        files.retain(|file| !packs.iter().any(|folder| file.starts_with(folder)));
        files
    }
}
