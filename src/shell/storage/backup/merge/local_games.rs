//! The scores, replays and saves on this device, looked up by the id of their game.
//!
//! Two devices can play on from the same save, and so have different games with one id. A restore
//! gives the backup's game a *spare id*, from which the original can still be worked out.

use std::collections::{HashMap, HashSet};

use crate::{
    grid::sim::replay::Replay,
    shell::storage::{
        backup::contents::BackupContents,
        files::files_with_extension,
        format::{self, ReadError},
        game_id::GameId,
        saves::{SavedGame, result::StoredResult},
        scores::{ScoreEntry, ScoreTable, Scores},
        store::Store,
    },
};

/// The microseconds from one spare id to the next. It is a prime, so that the ids from a browser's
/// coarse clock are never this far apart.
const SPARE_ID_STEP: u64 = 7919;
const SPARE_ID_COUNT: u64 = 32;

/// Returns the ids that a game can be given when its own is taken.
pub(super) fn spare_ids(id: GameId) -> impl Iterator<Item = GameId> {
    (1..=SPARE_ID_COUNT).map(move |steps| GameId(id.0.wrapping_add(steps * SPARE_ID_STEP)))
}

/// Returns every id that a game may have on another device, starting with its own.
pub(super) fn related_ids(id: GameId) -> impl Iterator<Item = GameId> {
    let originals =
        (1..=SPARE_ID_COUNT).map(move |steps| GameId(id.0.wrapping_sub(steps * SPARE_ID_STEP)));
    [id].into_iter().chain(spare_ids(id)).chain(originals)
}

/// Returns the id in a replay's file name, or `None` if the player has renamed the file.
pub(super) fn replay_id(file_name: &str) -> Option<GameId> {
    GameId::from_file_name(file_name.as_ref()).filter(|id| file_name == format!("{}.replay", id.0))
}

/// A read-only view of the files. A file that cannot be read counts as missing.
pub(super) struct LocalGames {
    pub scores: Scores,
    pub saves: Vec<SavedGame>,
    /// The games whose results are still waiting to be added to the scores.
    pub pending_ids: HashSet<GameId>,
    /// The table and the rank of each game's scores.
    ranks: HashMap<GameId, Vec<(usize, usize)>>,
    replay_ids: HashSet<GameId>,
    store: Store,
}

impl LocalGames {
    pub(super) fn read(store: &Store) -> Self {
        let scores: Option<Scores> = format::read(&store.scores_path()).ok().flatten();
        let mut games = Self {
            scores: scores.unwrap_or_default(),
            saves: Vec::new(),
            pending_ids: HashSet::new(),
            ranks: HashMap::new(),
            replay_ids: store.replay_ids().into_iter().collect(),
            store: store.clone(),
        };
        for (index, table) in games.scores.tables.iter().enumerate() {
            for (rank, entry) in table.entries.iter().enumerate() {
                games.ranks.entry(entry.id).or_default().push((index, rank));
            }
        }
        for path in files_with_extension(&store.saves_folder(), "save") {
            if let Ok(Some(save)) = format::read(&path) {
                games.saves.push(save);
            } else if let Ok(Some(result)) = format::read::<StoredResult>(&path) {
                games.pending_ids.insert(result.id);
            }
        }
        games
    }

    /// Returns a game's score. Only a file that was edited by hand has more than one.
    pub(super) fn scores_of(&self, id: GameId) -> impl Iterator<Item = (&ScoreTable, &ScoreEntry)> {
        let ranks = self.ranks.get(&id).into_iter().flatten();
        ranks.map(|&(index, rank)| {
            let table = &self.scores.tables[index];
            (table, &table.entries[rank])
        })
    }

    pub(super) fn has_score(&self, id: GameId) -> bool {
        self.ranks.contains_key(&id)
    }

    pub(super) fn replay(&self, id: GameId) -> Option<Replay> {
        self.replay_ids.get(&id)?;
        format::read(&self.store.replay_path(id)).ok()?
    }

    /// Whether a game has a replay file that must be left alone. A damaged one can be set aside.
    pub(super) fn has_replay(&self, id: GameId) -> bool {
        self.replay_ids.contains(&id)
            && !matches!(
                format::read::<Replay>(&self.store.replay_path(id)),
                Err(ReadError::Damaged(_))
            )
    }

    /// Whether a score, a replay or a save has this id.
    pub(super) fn is_used(&self, id: GameId) -> bool {
        self.has_score(id)
            || self.replay_ids.contains(&id)
            || self.pending_ids.contains(&id)
            || self.saves.iter().any(|save| save.id == id)
    }
}

/// Returns the id of every score, replay and save in a backup.
pub(super) fn ids_in(backup: &BackupContents) -> HashSet<GameId> {
    let entries = backup.scores.tables.iter().flat_map(|table| &table.entries);
    let replays = backup.replays.iter();
    entries
        .map(|entry| entry.id)
        .chain(replays.filter_map(|file| replay_id(&file.file_name)))
        .chain(backup.saves.iter().map(|file| file.data.id))
        .collect()
}
