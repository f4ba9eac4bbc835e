//! The high-score tables, and how far the player has got in each level.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{GameId, Store, format::StoredFormat};
use crate::{
    games::find_game,
    grid::{
        level::{
            loaded::{Level, Options},
            medals::{Measure, Medal},
            source::is_unprintable,
            variant::VariantId,
        },
        sim::replay::FULL_SPEED,
    },
};

const TABLE_LENGTH: usize = 10;
pub(crate) const MAX_NAME_LENGTH: usize = 20;
/// What scores go under until the player gives a name.
const DEFAULT_NAME: &str = "Duck";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Scores {
    pub last_name: String,
    pub tables: Vec<ScoreTable>,
    /// By level id.
    pub progress: BTreeMap<String, LevelProgress>,
}

impl StoredFormat for Scores {
    const FORMAT: &str = "scores";
    /// Version 2 has an entry's `moves` and a table's rule variant.
    const VERSION: u32 = 2;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ScoreTable {
    pub game: String,
    pub level_id: String,
    pub title: String,
    pub difficulty: Option<u8>,
    /// The rule variant that these games used, unless it was the level's own.
    #[serde(rename = "physics", default, skip_serializing_if = "Option::is_none")]
    pub variant: Option<VariantId>,
    /// Best first.
    pub entries: Vec<ScoreEntry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ScoreEntry {
    pub id: GameId,
    pub name: String,
    pub score: u64,
    /// What a puzzle's table ranks by. Version 1 did not keep it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moves: Option<u64>,
    pub date: String,
    pub speed: u8,
    pub has_replay: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct LevelProgress {
    /// The furthest round reached, and the seed of the game that reached it.
    pub round: u32,
    pub seed: u64,
    /// The shortest win.
    pub best_ticks: Option<usize>,
}

impl ScoreTable {
    pub(crate) fn empty(level: &Level, options: &Options) -> Self {
        Self {
            game: level.kind.id.to_owned(),
            level_id: level.id.clone(),
            title: level.title.clone(),
            difficulty: level.difficulty(options),
            variant: level
                .variant(options)
                .filter(|_| !level.uses_own_variant(options))
                .map(|value| value.id),
            entries: Vec::new(),
        }
    }

    fn key(&self) -> (&str, &str, Option<u8>, Option<VariantId>) {
        (&self.game, &self.level_id, self.difficulty, self.variant)
    }

    /// What sets it apart from the level's other tables.
    pub(crate) fn qualifier(&self) -> Option<String> {
        if let Some(difficulty) = self.difficulty {
            return Some(format!("difficulty {difficulty}"));
        }
        let variant = find_game(&self.game)?.variant?;
        Some(variant.value(self.variant?)?.label.to_owned())
    }

    pub(crate) fn heading(&self) -> String {
        let game = find_game(&self.game).map_or(self.game.as_str(), |kind| kind.title);
        format!(
            "{game}: {}{}",
            self.title,
            self.qualifier()
                .map(|qualifier| format!(", {qualifier}"))
                .unwrap_or_default()
        )
    }
}

impl ScoreEntry {
    /// Whether it ranks above a later one. Fewer moves are better, and any count of them is better than none.
    fn holds_off(&self, later: &Self) -> bool {
        match (self.moves, later.moves) {
            (None, None) => self.score >= later.score,
            (own, other) => own.unwrap_or(u64::MAX) <= other.unwrap_or(u64::MAX),
        }
    }

    pub(crate) fn speed_suffix(&self) -> String {
        if self.speed < FULL_SPEED {
            format!(" (at {}% speed)", self.speed)
        } else {
            String::new()
        }
    }
}

impl Scores {
    /// The name that a new score goes under.
    pub(crate) fn player_name(&self) -> &str {
        if self.last_name.is_empty() {
            DEFAULT_NAME
        } else {
            &self.last_name
        }
    }

    /// The best result in a level at any difficulty, by its game's measure.
    pub(crate) fn best(&self, level: &Level) -> Option<u64> {
        if level.kind.measure == Measure::Moves {
            return Some(self.progress.get(&level.id)?.best_ticks? as u64);
        }
        let tables = self
            .tables
            .iter()
            .filter(|table| table.game == level.kind.id && table.level_id == level.id);
        tables
            .filter_map(|table| {
                level
                    .kind
                    .measure
                    .result_from_score(table.entries.first()?.score, table.difficulty)
            })
            .max()
    }

    /// The scores of a level that has no difficulties, best first.
    pub(crate) fn entries(&self, level: &Level) -> impl Iterator<Item = &ScoreEntry> {
        let table = self
            .tables
            .iter()
            .find(|table| table.key() == (level.kind.id, &level.id, None, None));
        table.into_iter().flat_map(|table| &table.entries)
    }

    /// The best game in a level that still has its replay.
    pub(crate) fn best_replay(&self, level: &Level) -> Option<GameId> {
        let tables = self
            .tables
            .iter()
            .filter(|table| table.game == level.kind.id && table.level_id == level.id);
        let entries =
            tables.flat_map(|table| table.entries.iter().map(|entry| (entry, table.difficulty)));
        let merit = |&(entry, difficulty): &(&ScoreEntry, Option<u8>)| {
            (
                level
                    .kind
                    .measure
                    .result_from_score(entry.score, difficulty),
                entry.moves.map(std::cmp::Reverse),
            )
        };
        entries
            .filter(|(entry, _)| entry.has_replay)
            .max_by_key(merit)
            .map(|(entry, _)| entry.id)
    }

    /// Who played the game of a replay file, as far as the scores know.
    pub(crate) fn player_of(&self, replay: &Path) -> &str {
        let id = replay
            .file_stem()
            .and_then(|stem| stem.to_str()?.parse().ok())
            .map(GameId);
        id.and_then(|id| self.find(id))
            .map_or(self.player_name(), |(table, place)| {
                &self.tables[table].entries[place].name
            })
    }

    pub(crate) fn medal(&self, level: &Level) -> Option<Medal> {
        level.medal_for(self.best(level)?)
    }

    /// Which table holds that game's score, and its place there, from 0.
    pub(crate) fn find(&self, id: GameId) -> Option<(usize, usize)> {
        let place = |table: &ScoreTable| table.entries.iter().position(|entry| entry.id == id);
        self.tables
            .iter()
            .enumerate()
            .find_map(|(index, table)| Some((index, place(table)?)))
    }

    /// Adds the entry if it is good enough. Of equal results the earlier ranks higher.
    pub(crate) fn insert(&mut self, table: &ScoreTable, entry: &ScoreEntry) {
        let entries = match self
            .tables
            .iter()
            .position(|known| known.key() == table.key())
        {
            Some(index) => &mut self.tables[index].entries,
            None => &mut self.tables.push_mut(table.clone()).entries,
        };
        entries.retain(|known| known.id != entry.id);
        entries.insert(
            entries.partition_point(|known| known.holds_off(entry)),
            entry.clone(),
        );
        // Scores with no count of moves cannot be compared with those that have one, so neither pushes the other out.
        let mut rivals = 0;
        entries.retain(|known| {
            let is_rival = known.moves.is_some() == entry.moves.is_some();
            rivals += usize::from(is_rival);
            !is_rival || rivals <= TABLE_LENGTH
        });
    }

    pub(crate) fn rename(&mut self, id: GameId, name: &str) {
        self.last_name = name.to_owned();
        if let Some((table, place)) = self.find(id) {
            self.tables[table].entries[place].name = name.to_owned();
        }
    }
}

/// What is kept of typed text: any script, but nothing that is not text.
pub(crate) fn clean_name(typed: &str) -> String {
    typed
        .chars()
        .filter(|&c| !is_unprintable(c))
        .take(MAX_NAME_LENGTH)
        .collect()
}

type ScoresChange = Arc<dyn Fn(&mut Scores) + Send + Sync>;

/// The scores as this copy of the game knows them.
#[derive(Resource, Clone)]
pub(crate) struct ScoreStore {
    pub scores: Scores,
    /// Changes that could not be written yet. Each later write tries them again.
    unsaved: Vec<ScoresChange>,
}

impl ScoreStore {
    pub(crate) fn load(store: &Store) -> Self {
        Self {
            scores: store.load(&store.scores_path()).unwrap_or_default(),
            unsaved: Vec::new(),
        }
    }

    /// Picks up what other copies of the game have written.
    pub(crate) fn refresh(&mut self, store: &Store) {
        if let Some(stored) = store.load(&store.scores_path()) {
            self.scores = self.with_unsaved(stored);
        }
    }

    pub(crate) fn change(
        &mut self,
        store: &Store,
        change: impl Fn(&mut Scores) + Send + Sync + 'static,
    ) {
        change(&mut self.scores);
        self.unsaved.push(Arc::new(change));
        self.write(store);
    }

    /// Whether every change has reached the file.
    pub(crate) fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// Says of a game's score, if it has one, whether its replay can be watched.
    pub(crate) fn set_has_replay(&mut self, store: &Store, id: GameId, has_replay: bool) {
        if self.scores.find(id).is_some() {
            self.change(store, move |scores| {
                if let Some((table, place)) = scores.find(id) {
                    scores.tables[table].entries[place].has_replay = has_replay;
                }
            });
        }
    }

    /// Tries to write the changes that have not been written yet.
    pub(crate) fn write(&mut self, store: &Store) {
        if self.is_saved() {
            return;
        }
        let merge = |stored: Option<Scores>| {
            stored.map_or_else(|| self.scores.clone(), |stored| self.with_unsaved(stored))
        };
        if let Some(merged) = store.update(&store.scores_path(), merge) {
            *self = Self {
                scores: merged,
                unsaved: Vec::new(),
            };
        }
    }

    fn with_unsaved(&self, mut scores: Scores) -> Scores {
        for change in &self.unsaved {
            change(&mut scores);
        }
        scores
    }
}

impl Store {
    pub(crate) fn scores_path(&self) -> PathBuf {
        self.data.join("scores.ron")
    }
}
