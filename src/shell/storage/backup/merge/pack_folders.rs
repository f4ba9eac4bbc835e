//! Chooses the folder for each of a backup's packs, so that two different packs never mix.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    grid::level::source::SourceText,
    shell::{
        platform,
        storage::{
            backup::{
                archive::BackupFile,
                listing::FileListing,
                names::{fold_case, numbered},
            },
            files::MAX_STORED_BYTES,
            library::PACK_LIST_NAME,
        },
    },
};

/// The text of each file in one folder, by its name there without case.
type FolderContents = BTreeMap<String, String>;

/// Splits `levels/FOLDER/REST` into its folder and the rest.
pub(super) fn split_level_name(name: &str) -> Option<(&str, &str)> {
    name.strip_prefix("levels/")?.split_once('/')
}

/// Returns a new name for each of the backup's folders that cannot merge with this device's.
pub(super) fn renamed_folders(
    local: &FileListing,
    files: &[BackupFile],
) -> BTreeMap<String, String> {
    let text_of = |bytes: &[u8]| SourceText::new("", bytes).text;
    let mut local_folders = BTreeMap::<String, FolderContents>::new();
    for (name, path) in &local.files {
        if let Some((folder, rest)) = split_level_name(name) {
            let bytes = platform::read(path, MAX_STORED_BYTES).unwrap_or_default();
            let contents = local_folders.entry(fold_case(folder)).or_default();
            contents.insert(fold_case(rest), text_of(&bytes));
        }
    }
    let mut backup_folders = BTreeMap::<&str, FolderContents>::new();
    for file in files {
        if let Some((folder, rest)) = split_level_name(&file.name) {
            let contents = backup_folders.entry(folder).or_default();
            contents.insert(fold_case(rest), text_of(&file.bytes));
        }
    }

    let mut taken: BTreeSet<String> = backup_folders.keys().map(|it| fold_case(it)).collect();
    let mut renamed = BTreeMap::new();
    for (&folder, contents) in &backup_folders {
        let fits = |name: &str| {
            let local = local_folders.get(&fold_case(name));
            local.is_none_or(|local| can_merge(local, contents))
        };
        if !fits(folder) {
            let name = numbered(folder).find(|name| fits(name) && taken.insert(fold_case(name)));
            renamed.insert(folder.to_owned(), name.unwrap_or_default());
        }
    }
    renamed
}

/// Plain folders always merge. A pack merges only with a copy of itself, which may lack some files.
fn can_merge(local: &FolderContents, backup: &FolderContents) -> bool {
    let is_pack = |folder: &FolderContents| folder.contains_key(PACK_LIST_NAME);
    let agrees = |(name, text): (&String, &String)| match backup.get(name) {
        Some(other) => other == text,
        None => is_pack(local) && is_pack(backup),
    };
    !(is_pack(local) || is_pack(backup)) || local.iter().all(agrees)
}
