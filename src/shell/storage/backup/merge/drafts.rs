//! Merges the editor's drafts. A draft is recognised by its level's text.

use std::collections::HashSet;

use super::{named_files::LevelPaths, writer::RestoreWriter};
use crate::shell::storage::{
    backup::contents::BackupContents, drafts::DraftFile, files::files_with_extension, format,
    game_id::GameId,
};

pub(super) fn merge(writer: &mut RestoreWriter, backup: &BackupContents, level_paths: &LevelPaths) {
    let folder = writer.store.drafts_folder();
    let local_levels: HashSet<String> = files_with_extension(&folder, "draft")
        .filter_map(|path| Some(format::read::<DraftFile>(&path).ok()??.level))
        .collect();

    for file in &backup.drafts {
        if local_levels.contains(&file.data.level) {
            continue;
        }
        let mut draft = file.data.clone();
        draft.origin = draft.origin.and_then(|mut origin| {
            origin.path = level_paths.translate(origin.path.to_str()?)?;
            // RON cannot hold a path that is not Unicode.
            origin.path.to_str().is_some().then_some(origin)
        });
        let text = if draft.origin == file.data.origin {
            file.text.clone()
        } else {
            format::encode(&draft)
        };

        // A draft's name must stay a number, because a browser's address refers to it by that.
        let id = GameId::from_file_name(file.file_name.as_ref()).unwrap_or(draft.changed);
        let file_name = (0..)
            .map(|offset| format!("{}.draft", id.0.wrapping_add(offset)))
            .find(|name| writer.is_free(&folder, name))
            .unwrap_or_default();
        let path = writer.claim_path(&folder, &file_name);
        if writer.add_stored_file(&path, &text) {
            writer.report.added.drafts += 1;
        }
    }
}
