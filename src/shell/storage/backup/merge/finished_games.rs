//! Merges the scores, the progress and the replays. A score and its replay share an id, so they are
//! merged together.

use std::collections::{BTreeMap, HashSet};

use super::{
    local_games::{LocalGames, ids_in, related_ids, replay_id, spare_ids},
    writer::RestoreWriter,
};
use crate::{
    games::find_game,
    grid::{level::text::pluralise, sim::replay::Replay},
    shell::storage::{
        backup::contents::{BackupContents, ParsedFile},
        format,
        game_id::GameId,
        replays::{KeptReplays, MAX_UNSCORED_REPLAYS},
        saves::SavedState,
        score_migration::ScoreMigration,
        scores::{ScoreEntry, ScoreTable, Scores},
        store::write_stored_file,
    },
};

/// A game in the backup that has a score, a replay or both.
struct FinishedGame<'a> {
    id: GameId,
    score: Option<(&'a ScoreTable, &'a ScoreEntry)>,
    replay: Option<&'a ParsedFile<Replay>>,
}

pub(super) fn merge(writer: &mut RestoreWriter, backup: &BackupContents, local: &LocalGames) {
    let backup_ids = ids_in(backup);
    let mut given_ids = HashSet::new();
    let mut games = Vec::new();
    for game in finished_games(backup) {
        let same_game = related_ids(game.id).find(|&id| is_same_game(local, id, &game));
        let own_id = || {
            let is_free = !is_id_taken(local, &game) && given_ids.insert(game.id);
            is_free.then_some(game.id)
        };
        let id = same_game.or_else(own_id).or_else(|| {
            spare_ids(game.id)
                .find(|id| !local.is_used(*id) && !backup_ids.contains(id) && given_ids.insert(*id))
        });
        match id {
            Some(id) => games.push(FinishedGame { id, ..game }),
            None => {
                let line = format!("game {}: too many other games have its id", game.id.0);
                writer.report.left_out.push(line);
            }
        }
    }

    // The replays come first, so that no score offers a replay that could not be written.
    let added_replays = add_replays(writer, &games, local);
    let scores = add_scores(writer, backup, &games, local, &added_replays);
    if !added_replays.is_empty() {
        keep_replays(writer, &games, &scores);
    }
}

/// Pairs the backup's scores with their replays, in the order of the tables.
fn finished_games(backup: &BackupContents) -> Vec<FinishedGame<'_>> {
    let mut replays: BTreeMap<GameId, _> = backup
        .replays
        .iter()
        .filter_map(|file| Some((replay_id(&file.file_name)?, file)))
        .collect();
    let mut games = Vec::new();
    for table in &backup.scores.tables {
        games.extend(table.entries.iter().map(|entry| FinishedGame {
            id: entry.id,
            score: Some((table, entry)),
            replay: replays.remove(&entry.id),
        }));
    }
    games.extend(replays.into_iter().map(|(id, file)| FinishedGame {
        id,
        score: None,
        replay: Some(file),
    }));
    games
}

/// Whether the game that has `id` on this device is the backup's `game`. Names and titles are not
/// compared, because the player can change them.
fn is_same_game(local: &LocalGames, id: GameId, game: &FinishedGame) -> bool {
    let mut own_scores = local.scores_of(id);
    match (local.replay(id), game.replay, game.score) {
        (Some(own), Some(file), _) => own.continues(&file.data) && file.data.continues(&own),
        (_, _, Some((table, entry))) if local.has_score(id) => {
            // A game with permanent death has one score, however many devices it has ended on.
            let is_run = find_game(&table.game).is_some_and(|kind| !kind.has_replays());
            own_scores.any(|(own_table, own)| {
                let has_same_moves = own.moves.zip(entry.moves).is_none_or(|(a, b)| a == b);
                let is_same_result = own.score == entry.score && own.date == entry.date;
                own_table.game == table.game && (is_run || (is_same_result && has_same_moves))
            })
        }
        (Some(own), None, Some((_, entry))) => own.score == entry.score,
        (None, Some(file), None) => own_scores.any(|(_, own)| own.score == file.data.score),
        _ => false,
    }
}

/// Whether another game on this device has the id of the backup's `game`.
fn is_id_taken(local: &LocalGames, game: &FinishedGame) -> bool {
    // A score ends the save that has its id, which is wrong if that save has gone another way.
    let has_other_save = local.saves.iter().any(|save| {
        save.id == game.id
            && matches!((&save.state, game.replay), (SavedState::Replay(own), Some(file))
                if !file.data.continues(own))
    });
    has_other_save || local.has_score(game.id) || local.has_replay(game.id)
}

/// Writes the replays that this device lacks, and returns their ids.
fn add_replays(
    writer: &mut RestoreWriter,
    games: &[FinishedGame],
    local: &LocalGames,
) -> HashSet<GameId> {
    let store = writer.store;
    let mut added = HashSet::new();
    for game in games {
        let Some(file) = game.replay.filter(|_| !local.has_replay(game.id)) else {
            continue;
        };
        let path = store.replay_path(game.id);
        let write = || match store.try_load::<Replay>(&path)? {
            Some(_) => Ok(()),
            None => write_stored_file(&path, &file.text),
        };
        if writer.write(&path, write) {
            added.insert(game.id);
        }
    }
    writer.report.added.replays += added.len();
    added
}

/// Adds the scores and the progress that this device lacks, and returns the scores afterwards.
fn add_scores(
    writer: &mut RestoreWriter,
    backup: &BackupContents,
    games: &[FinishedGame],
    local: &LocalGames,
    added_replays: &HashSet<GameId>,
) -> Scores {
    let mut new_entries = Vec::new();
    for game in games {
        let Some((table, entry)) = game.score else {
            continue;
        };
        let own_best = local.scores_of(game.id).max_by_key(|(_, own)| own.score);
        let entry = match own_best {
            Some((_, own)) if own.score >= entry.score || game.replay.is_some() => continue,
            Some((_, own)) => ScoreEntry {
                score: entry.score,
                ..own.clone()
            },
            None => ScoreEntry {
                id: game.id,
                has_replay: local.has_replay(game.id),
                ..entry.clone()
            },
        };
        new_entries.push((own_best.map_or(table, |(own_table, _)| own_table), entry));
    }
    let add_to = |scores: &mut Scores| {
        for (table, entry) in &new_entries {
            scores.insert_without_limit(table, entry);
        }
        for table in &mut scores.tables {
            for entry in &mut table.entries {
                entry.has_replay |= added_replays.contains(&entry.id);
            }
        }
        for (level_id, &progress) in &backup.scores.progress {
            scores.merge_progress(level_id, progress);
        }
        for (level_id, board) in &backup.scores.friends {
            for result in board {
                scores.add_friend_result(level_id, result);
            }
        }
        scores.merge_clear_runs(&backup.scores);
        if scores.last_name.is_empty() {
            scores.last_name.clone_from(&backup.scores.last_name);
        }
    };

    let mut merged = local.scores.clone();
    add_to(&mut merged);
    if merged == local.scores {
        return merged;
    }
    let store = writer.store;
    let path = store.scores_path();
    let is_written = writer.write(&path, || {
        // Another copy of the game may have written the file since it was read.
        let mut scores: Scores = store.try_load(&path)?.unwrap_or_default();
        add_to(&mut scores);
        if let Some(migration) = ScoreMigration::plan(&scores, store) {
            migration.apply(&mut scores);
        }
        write_stored_file(&path, &format::encode(&scores))
    });
    if !is_written {
        return local.scores.clone();
    }
    writer.report.added.scores += new_entries.len() + count_new_friend_results(local, &merged);
    report_progress(writer, local, &merged);
    merged
}

fn count_new_friend_results(local: &LocalGames, merged: &Scores) -> usize {
    let mut count = 0;
    for (level_id, board) in &merged.friends {
        let is_new = |result: &&_| local.scores.is_new_friend_result(level_id, result);
        count += board.iter().filter(is_new).count();
    }
    count
}

/// Reports the levels that have new progress, and the saves that a new score has ended.
fn report_progress(writer: &mut RestoreWriter, local: &LocalGames, merged: &Scores) {
    for (level_id, progress) in &merged.progress {
        if local.scores.progress.get(level_id) != Some(progress) {
            writer.report.added.progress += 1;
        }
    }
    let ended_count = local
        .saves
        .iter()
        .filter(|save| save.is_scored_in(merged) && !save.is_scored_in(&local.scores))
        .count();
    if ended_count > 0 {
        let saves = pluralise(ended_count, "saved game here was", "saved games here were");
        let note = format!("{saves} finished in the backup, and cannot be continued.");
        writer.report.notes.push(note);
    }
}

/// Exempts the backup's replays from deletion if the list is now full. Otherwise the end of the next
/// game would delete some of them, or the player's own in their place.
fn keep_replays(writer: &mut RestoreWriter, games: &[FinishedGame], scores: &Scores) {
    let store = writer.store;
    let entries = scores.tables.iter().flat_map(|table| &table.entries);
    let scored_ids: HashSet<GameId> = entries.map(|entry| entry.id).collect();
    let mut unscored_ids: HashSet<GameId> = store.replay_ids().into_iter().collect();
    unscored_ids.retain(|id| !scored_ids.contains(id));
    if unscored_ids.len() < MAX_UNSCORED_REPLAYS {
        return;
    }
    let path = store.kept_replays_path();
    writer.write(&path, || {
        let mut kept: KeptReplays = store.try_load(&path)?.unwrap_or_default();
        kept.ids.extend(games.iter().map(|game| game.id));
        kept.ids.retain(|id| unscored_ids.contains(id));
        write_stored_file(&path, &format::encode(&kept))
    });
}
