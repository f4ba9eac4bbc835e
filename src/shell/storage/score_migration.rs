//! Bringing the scores of version 1 up to date. It ranked a puzzle's wins by points, with all rule variants in one table.

use super::{
    Store, format, replays,
    scores::{ScoreEntry, ScoreTable, Scores},
};
use crate::{
    games::find_game,
    grid::{level::medals::Measure, sim::replay::Replay},
};

/// Entries whose moves have been counted in their replays, each with the table that it belongs in.
pub(crate) struct ScoreMigration(Vec<(ScoreTable, ScoreEntry)>);

impl ScoreMigration {
    /// None if there is nothing to count. An entry whose replay is gone stays as it is.
    pub(crate) fn plan(scores: &Scores, store: &Store) -> Option<Self> {
        let is_puzzle = |table: &&ScoreTable| {
            find_game(&table.game).is_some_and(|kind| kind.measure == Measure::Moves)
        };
        let entries = scores
            .tables
            .iter()
            .filter(is_puzzle)
            .flat_map(|table| &table.entries);
        let mut counted = Vec::from_iter(entries.filter(|entry| entry.moves.is_none()).filter_map(
            |entry| {
                let replay: Replay = format::read(&store.replay_path(entry.id)).ok()??;
                let level =
                    replays::stored_level(&replay.level, &replay.title, &replay.level_id).ok()?;
                Some((
                    ScoreTable::empty(&level, &replay.options),
                    ScoreEntry {
                        moves: Some(replay.ticks() as u64),
                        ..entry.clone()
                    },
                ))
            },
        ));
        counted.sort_by_key(|(_, entry)| entry.id);
        (!counted.is_empty()).then_some(Self(counted))
    }

    pub(crate) fn apply(&self, scores: &mut Scores) {
        for (table, entry) in &self.0 {
            if let Some((old_table, place)) = scores.find(entry.id) {
                let old = scores.tables[old_table].entries.remove(place);
                scores.insert(
                    table,
                    &ScoreEntry {
                        moves: entry.moves,
                        ..old
                    },
                );
            }
        }
        scores.tables.retain(|table| !table.entries.is_empty());
    }
}
