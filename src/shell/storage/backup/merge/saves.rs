//! Merges the saved games. A save is added unless this device has played the same game as far.

use std::collections::HashSet;

use super::{
    local_games::{LocalGames, ids_in, related_ids, spare_ids},
    named_files::LevelPaths,
    writer::RestoreWriter,
};
use crate::{
    games::find_game,
    grid::level::{game_kind::Pace, text::pluralise},
    shell::storage::{
        backup::contents::BackupContents,
        format,
        game_id::GameId,
        saves::{SavedGame, SavedState},
    },
};

pub(super) fn merge(
    writer: &mut RestoreWriter,
    backup: &BackupContents,
    local: &LocalGames,
    level_paths: &LevelPaths,
) {
    let folder = writer.store.saves_folder();
    let backup_ids = ids_in(backup);
    let mut given_ids = HashSet::new();
    let mut outdated_count = 0;
    for file in &backup.saves {
        let mut save = file.data.clone();
        let related: Vec<GameId> = related_ids(save.id).collect();
        let mut own_saves = local.saves.iter().filter(|own| related.contains(&own.id));
        if own_saves.clone().any(|own| own.state == save.state) {
            continue;
        }
        // A related id that the backup has too belongs to a separate game.
        let mut own_ids = related
            .iter()
            .filter(|&id| *id == save.id || !backup_ids.contains(id));
        if own_saves.any(|own| is_continuation(own, &save))
            || own_ids.any(|&id| is_finished(local, id, &save))
        {
            outdated_count += 1;
            continue;
        }

        // Two saves of a game with permanent death share their id, and so their one score.
        if local.is_used(save.id) && !save.has_permanent_death() {
            save.id = spare_ids(save.id)
                .find(|id| !local.is_used(*id) && !backup_ids.contains(id) && given_ids.insert(*id))
                .unwrap_or(save.id);
        }
        save.file = save.file.and_then(|foreign_path| {
            let path = level_paths.translate(&foreign_path)?;
            path.to_str().map(str::to_owned)
        });
        let text = if save == file.data {
            file.text.clone()
        } else {
            format::encode(&save)
        };
        let path = writer.claim_path(&folder, &file.file_name);
        if writer.add_stored_file(&path, &text) {
            writer.report.added.saves += 1;
        }
    }
    if outdated_count > 0 {
        let saves = pluralise(outdated_count, "saved game was", "saved games were");
        let note = format!("{saves} not added, because you have played further since.");
        writer.report.notes.push(note);
    }
}

/// Whether `own` is a later state of the game in `save`.
fn is_continuation(own: &SavedGame, save: &SavedGame) -> bool {
    match (&own.state, &save.state) {
        (SavedState::Replay(own), SavedState::Replay(earlier)) => own.continues(earlier),
        // A snapshot has no keys to compare.
        (SavedState::Snapshot(_), SavedState::Snapshot(_)) => {
            own.saved >= save.saved && own.score >= save.score
        }
        _ => false,
    }
}

/// Whether the game in `save` has ended on this device, under `id`.
fn is_finished(local: &LocalGames, id: GameId, save: &SavedGame) -> bool {
    if let (SavedState::Replay(earlier), Some(own)) = (&save.state, local.replay(id)) {
        if own.continues(earlier) {
            return true;
        }
        // The two devices have played on differently, unless undo has taken the keys back.
        if find_game(&own.game).is_some_and(|kind| kind.pace != Pace::Puzzle) {
            return false;
        }
    }
    local.pending_ids.contains(&id) || local.scores_of(id).any(|(_, own)| own.score >= save.score)
}
