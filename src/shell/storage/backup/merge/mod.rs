//! Merges a backup into the player's files.
//!
//! Each part first looks for what the backup holds, and adds only what it does not find. That is
//! why a second restore changes nothing, and why one that failed halfway can simply be repeated.

mod drafts;
mod finished_games;
mod local_games;
mod named_files;
mod pack_folders;
mod saves;
mod writer;

pub(crate) use self::writer::RestoreReport;
use self::{local_games::LocalGames, writer::RestoreWriter};
use super::contents::{BackupContents, SettingsFile};
use crate::shell::storage::{
    files::read_text,
    format::{self, ReadError},
    store::{Store, write_stored_file},
};

/// Adds whatever the backup has and the player's files lack.
pub(crate) fn restore(store: &Store, backup: &BackupContents) -> RestoreReport {
    // A write that was queued earlier must not land on top of a restored file.
    store.flush_background_writes();
    let mut writer = RestoreWriter::new(store);
    writer.report.left_out.clone_from(&backup.unusable);

    merge_settings(&mut writer, backup);
    let level_paths = named_files::merge_levels(&mut writer, backup);
    drafts::merge(&mut writer, backup, &level_paths);
    finished_games::merge(&mut writer, backup, &LocalGames::read(store));
    named_files::merge_renamed_replays(&mut writer, backup);
    // The games are read again, because the new scores decide which saves are finished.
    saves::merge(&mut writer, backup, &LocalGames::read(store), &level_paths);
    writer.report
}

/// Takes the backup's settings only if the player has chosen none on this device.
fn merge_settings(writer: &mut RestoreWriter, backup: &BackupContents) {
    let Some(text) = &backup.settings else {
        return;
    };
    let store = writer.store;
    let path = store.settings_path();
    let has_chosen_none = match format::read::<SettingsFile>(&path) {
        Ok(Some(own)) => own.has_no_chosen_setting(),
        Ok(None) | Err(ReadError::Damaged(_)) => true,
        Err(_) => false,
    };
    if has_chosen_none {
        writer.report.added.has_settings = writer.write(&path, || {
            store.try_load::<SettingsFile>(&path)?;
            write_stored_file(&path, text)
        });
    } else if read_text(&path).is_ok_and(|own| own.text != *text) {
        let note = "The settings on this device were kept.";
        writer.report.notes.push(note.to_owned());
    }
}
