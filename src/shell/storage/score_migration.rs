//! Migrating scores from version 1, which ranked a puzzle's wins by points and kept all rule
//! variants in one table. The move count and the variant are recovered from each score's replay.

use super::{
    format,
    game_id::GameId,
    replays,
    scores::{ScoreTable, Scores},
    store::Store,
};
use crate::grid::sim::replay::Replay;

/// The changes that bring old puzzle scores up to date.
pub(crate) struct ScoreMigration(Vec<MigratedScore>);

/// What an old score's replay says about it.
struct MigratedScore {
    id: GameId,
    moves: u64,
    /// An empty copy of the table that the score belongs in.
    table: ScoreTable,
}

impl ScoreMigration {
    /// Reads the replays of the puzzle scores that have no move count. Returns `None` if there is
    /// nothing to migrate. A score whose replay is gone stays as it is.
    pub(crate) fn plan(scores: &Scores, store: &Store) -> Option<Self> {
        let mut migrated: Vec<MigratedScore> = scores
            .tables
            .iter()
            .filter(|table| table.ranks_by_moves())
            .flat_map(|table| &table.entries)
            .filter(|entry| entry.moves.is_none())
            .filter_map(|entry| MigratedScore::from_replay(entry.id, store))
            .collect();
        // Oldest first, because the earlier of two equal results ranks higher.
        migrated.sort_by_key(|score| score.id);
        (!migrated.is_empty()).then_some(Self(migrated))
    }

    pub(crate) fn apply(&self, scores: &mut Scores) {
        for migrated in &self.0 {
            let Some((old_table, rank)) = scores.find(migrated.id) else {
                continue;
            };
            let mut entry = scores.tables[old_table].entries.remove(rank);
            entry.moves = Some(migrated.moves);
            scores.insert_without_limit(&migrated.table, &entry);
        }
        scores.tables.retain(|table| !table.entries.is_empty());
    }
}

impl MigratedScore {
    fn from_replay(id: GameId, store: &Store) -> Option<Self> {
        let replay: Replay = format::read(&store.replay_path(id)).ok()??;
        let level = replays::stored_level(&replay.level, &replay.title, &replay.level_id).ok()?;
        Some(Self {
            id,
            moves: replay.ticks() as u64,
            table: ScoreTable::empty(&level, &replay.options),
        })
    }
}
