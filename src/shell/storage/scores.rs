//! The high-score tables, and how far the player has got in each level.

use std::{cmp::Reverse, collections::BTreeMap, path::Path};

use serde::{Deserialize, Serialize};

use super::{
    daily_result::DailyResult, format::StoredFormat, game_id::GameId, mark_record::MarkRecord,
};
use crate::{
    games::{
        GAMES,
        editions::{EARLIER_EDITION, is_earlier_edition, name_in_id},
        find_game,
    },
    grid::{
        level::{
            game_kind::GameKind,
            loaded::Level,
            marks::Mark,
            medals::{Measure, Medal},
            text::is_unprintable,
            variant::VariantId,
        },
        sim::{clear::ClearRun, options::Options, replay::FULL_SPEED},
    },
};

/// The number of scores that a table keeps, unless a restore has added more.
const TABLE_LENGTH: usize = 10;
/// The most winning runs that are kept. Every version of a level that is won in a test adds one.
const MAX_CLEAR_RUNS: usize = 300;
/// The most characters in a player's name.
pub(crate) const MAX_NAME_LENGTH: usize = 20;
/// The name on scores until the player enters one.
const DEFAULT_NAME: &str = "Duck";

/// The contents of `scores.ron`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Scores {
    /// The name that the player entered most recently.
    pub last_name: String,
    pub tables: Vec<ScoreTable>,
    /// The player's progress in each level, by level id.
    pub progress: BTreeMap<String, LevelProgress>,
    /// The verified results that friends have sent, by the id of their daily level.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub friends: BTreeMap<String, Vec<DailyResult>>,
    /// The winning runs that sharing attaches, each with its level's id. The newest is last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clear_runs: Vec<(String, ClearRun)>,
}

impl StoredFormat for Scores {
    const FORMAT: &str = "scores";
    /// Version 2 adds an entry's `moves` and a table's rule variant. Version 3 adds `marks`,
    /// `friends`, `clear_runs` and wins with hints.
    const VERSION: u32 = 3;
}

/// The high scores of one level, at one difficulty, with one rule variant, and with or without
/// hints.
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
    /// Whether these games were won with hints.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub used_hints: bool,
    /// The scores, best first.
    pub entries: Vec<ScoreEntry>,
}

/// One high score.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ScoreEntry {
    pub id: GameId,
    pub name: String,
    pub score: u64,
    /// The number of moves, which ranks a puzzle's scores. Scores from version 1 do not have it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moves: Option<u64>,
    pub date: String,
    /// The slowest speed setting that was used, as a percentage.
    pub speed: u8,
    pub has_replay: bool,
}

/// How far the player has got in one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct LevelProgress {
    /// The furthest round reached.
    pub round: u32,
    /// The seed of the game that reached that round.
    pub seed: u64,
    /// The length of the shortest win without hints.
    pub best_ticks: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_ticks_with_hints: Option<usize>,
    #[serde(skip_serializing_if = "MarkRecord::is_empty")]
    pub marks: MarkRecord,
}

impl ScoreTable {
    /// Returns an empty table for games of this level with these options.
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
            used_hints: options.used_hints,
            entries: Vec::new(),
        }
    }

    /// Returns the fields that identify a table.
    fn key(&self) -> (&str, &str, Option<u8>, Option<VariantId>, bool) {
        (
            &self.game,
            &self.level_id,
            self.difficulty,
            self.variant,
            self.used_hints,
        )
    }

    /// Returns the words that tell this table from the level's others, such as "difficulty 3".
    pub(crate) fn qualifier(&self) -> Option<String> {
        let variant = self
            .variant
            .and_then(|id| find_game(&self.game)?.variant?.value(id));
        let parts = [
            is_earlier_edition(&self.level_id).then(|| EARLIER_EDITION.to_owned()),
            self.difficulty.map(|number| format!("difficulty {number}")),
            variant.map(|variant| variant.label.to_owned()),
            self.used_hints.then(|| "with hints".to_owned()),
        ];
        let parts: Vec<String> = parts.into_iter().flatten().collect();
        (!parts.is_empty()).then(|| parts.join(", "))
    }

    /// Returns a heading such as "Duck-Man: Arcade, difficulty 3".
    pub(crate) fn heading(&self) -> String {
        let game = find_game(&self.game).map_or(self.game.as_str(), |kind| kind.title);
        match self.qualifier() {
            Some(qualifier) => format!("{game}: {}, {qualifier}", self.title),
            None => format!("{game}: {}", self.title),
        }
    }

    /// Whether the table belongs to a puzzle game, where the fewest moves rank first.
    pub(crate) fn ranks_by_moves(&self) -> bool {
        find_game(&self.game).is_some_and(|kind| kind.measure == Measure::Moves)
    }
}

impl ScoreEntry {
    /// Whether this score ranks above a later one. Fewer moves are better, and any move count is
    /// better than none.
    fn ranks_above(&self, later: &Self) -> bool {
        match (self.moves, later.moves) {
            (None, None) => self.score >= later.score,
            (own, other) => own.unwrap_or(u64::MAX) <= other.unwrap_or(u64::MAX),
        }
    }

    /// Returns " (at 80% speed)", or nothing for a game at full speed.
    pub(crate) fn speed_suffix(&self) -> String {
        if self.speed < FULL_SPEED {
            format!(" (at {}% speed)", self.speed)
        } else {
            String::new()
        }
    }
}

impl Scores {
    /// Returns the name that a new score gets.
    pub(crate) fn player_name(&self) -> &str {
        if self.last_name.is_empty() {
            DEFAULT_NAME
        } else {
            &self.last_name
        }
    }

    /// Returns a level's tables, for every difficulty and rule variant.
    fn tables_of(&self, level: &Level) -> impl Iterator<Item = &ScoreTable> {
        self.tables
            .iter()
            .filter(move |table| table.game == level.kind.id && table.level_id == level.id)
    }

    /// Returns the best result in a level at any difficulty, in the game's own [`Measure`].
    pub(crate) fn best(&self, level: &Level) -> Option<u64> {
        let measure = level.kind.measure;
        if measure == Measure::Moves {
            let fewest_moves = self.progress.get(&level.id)?.best_ticks?;
            return Some(fewest_moves as u64);
        }
        self.tables_of(level)
            .filter_map(|table| {
                let top_score = table.entries.first()?.score;
                measure.result_from_score(top_score, table.difficulty)
            })
            .max()
    }

    /// Returns the fewest moves in which the player has won a puzzle with hints.
    pub(crate) fn best_with_hints(&self, level: &Level) -> Option<u64> {
        Some(self.progress.get(&level.id)?.best_ticks_with_hints? as u64)
    }

    /// Whether the player has any result in a level. A puzzle won with hints counts.
    pub(crate) fn has_result(&self, level: &Level) -> bool {
        self.best(level).or(self.best_with_hints(level)).is_some()
    }

    /// Returns the progress of the game that got furthest in a level, in any of its editions.
    pub(crate) fn furthest_progress(&self, level: &Level) -> LevelProgress {
        let editions = self
            .progress
            .iter()
            .filter(|(id, _)| name_in_id(id) == level.name());
        let furthest = editions.max_by_key(|(_, progress)| progress.round);
        furthest.map(|(_, progress)| *progress).unwrap_or_default()
    }

    /// Returns the scores of a level that has no difficulty setting, best first.
    pub(crate) fn entries(&self, level: &Level) -> impl Iterator<Item = &ScoreEntry> {
        let table = self
            .tables
            .iter()
            .find(|table| table.key() == (level.kind.id, &level.id, None, None, false));
        table.into_iter().flat_map(|table| &table.entries)
    }

    /// Returns the best game without hints in a level that still has its replay.
    pub(crate) fn best_replay(&self, level: &Level) -> Option<GameId> {
        let (best, _) = self
            .tables_of(level)
            .filter(|table| !table.used_hints)
            .flat_map(|table| table.entries.iter().map(|entry| (entry, table.difficulty)))
            .filter(|(entry, _)| entry.has_replay)
            .max_by_key(|&(entry, difficulty)| {
                // A puzzle has no result by score, so its moves decide.
                let result = level
                    .kind
                    .measure
                    .result_from_score(entry.score, difficulty);
                (result, entry.moves.map(Reverse))
            })?;
        Some(best.id)
    }

    /// Returns the name on a replay file's score, or the current player's name if it has no score.
    pub(crate) fn player_of(&self, replay: &Path) -> &str {
        match GameId::from_file_name(replay).and_then(|id| self.find(id)) {
            Some((table, rank)) => &self.tables[table].entries[rank].name,
            None => self.player_name(),
        }
    }

    /// Returns the best medal that the player has earned in a level.
    pub(crate) fn medal(&self, level: &Level) -> Option<Medal> {
        level.medal_for(self.best(level)?)
    }

    /// Returns the player's marks in the level with this id.
    pub(crate) fn marks(&self, level_id: &str) -> MarkRecord {
        let progress = self.progress.get(level_id);
        progress.map(|progress| progress.marks).unwrap_or_default()
    }

    /// Whether any of the player's games has cleared a level.
    pub(crate) fn has_cleared(&self, level: &Level) -> bool {
        let progress = self.progress.get(&level.id).copied().unwrap_or_default();
        progress.marks.has(Mark::Finish)
            || progress
                .best_ticks
                .or(progress.best_ticks_with_hints)
                .is_some()
            || level.is_cleared_without_win(progress.round, self.best(level).unwrap_or(0))
    }

    /// Whether a level is cleared or skipped, either of which leads on to the next in a pack.
    pub(crate) fn has_passed(&self, level: &Level) -> bool {
        self.marks(&level.id).is_passed() || self.has_cleared(level)
    }

    /// Returns the latest winning run in a level, which sharing attaches.
    pub(crate) fn clear_run(&self, level: &Level) -> Option<&ClearRun> {
        let (_, run) = self.clear_runs.iter().find(|(id, _)| *id == level.id)?;
        Some(run)
    }

    /// Keeps a level's winning run in place of any earlier one.
    pub(super) fn set_clear_run(&mut self, level_id: &str, run: &ClearRun) {
        self.clear_runs.retain(|(id, _)| id != level_id);
        self.clear_runs.push((level_id.to_owned(), run.clone()));
        let surplus = self.clear_runs.len().saturating_sub(MAX_CLEAR_RUNS);
        self.clear_runs.drain(..surplus);
    }

    /// Adds the winning runs of the levels that have none here, as far as there is room.
    pub(super) fn merge_clear_runs(&mut self, other: &Self) {
        for (level_id, run) in &other.clear_runs {
            let is_new = self.clear_runs.iter().all(|(id, _)| id != level_id);
            if is_new && self.clear_runs.len() < MAX_CLEAR_RUNS {
                self.set_clear_run(level_id, run);
            }
        }
    }

    /// Counts the marks earned in a game's built-in levels.
    pub(crate) fn marks_in(&self, kind: &GameKind) -> usize {
        let names = kind.levels.iter();
        names.map(|(name, _)| self.marks(name).count()).sum()
    }

    /// Counts the marks that unlock hats: those of every built-in level.
    pub(crate) fn total_marks(&self) -> usize {
        GAMES.iter().map(|kind| self.marks_in(kind)).sum()
    }

    /// Returns the index of the table that has a game's score, and the score's rank, counted from
    /// 0.
    pub(crate) fn find(&self, id: GameId) -> Option<(usize, usize)> {
        self.tables.iter().enumerate().find_map(|(index, table)| {
            let rank = table.entries.iter().position(|entry| entry.id == id)?;
            Some((index, rank))
        })
    }

    /// Adds an entry to the table that matches `table`, if it is good enough. The table is created
    /// if it is new. Of two equal results, the earlier ranks higher.
    pub(crate) fn insert(&mut self, table: &ScoreTable, entry: &ScoreEntry) {
        let entries = self.entries_mut(table);
        // Scores with and without a move count cannot be compared, so neither kind pushes the other
        // out.
        let is_comparable = |other: &ScoreEntry| other.moves.is_some() == entry.moves.is_some();
        // A table that a restore has made longer keeps its length.
        let length = entries.iter().filter(|other| is_comparable(other)).count();
        let max_length = length.max(TABLE_LENGTH);
        insert_by_rank(entries, entry);

        let mut comparable_count = 0;
        entries.retain(|other| {
            if !is_comparable(other) {
                return true;
            }
            comparable_count += 1;
            comparable_count <= max_length
        });
    }

    /// Works like [`Self::insert`], but a full table grows, so that no score is lost.
    pub(super) fn insert_without_limit(&mut self, table: &ScoreTable, entry: &ScoreEntry) {
        insert_by_rank(self.entries_mut(table), entry);
    }

    /// Returns the entries of the table that matches `table`. An empty one is added if there is none.
    fn entries_mut(&mut self, table: &ScoreTable) -> &mut Vec<ScoreEntry> {
        let existing = self
            .tables
            .iter()
            .position(|other| other.key() == table.key());
        let index = existing.unwrap_or_else(|| {
            self.tables.push(ScoreTable {
                entries: Vec::new(),
                ..table.clone()
            });
            self.tables.len() - 1
        });
        &mut self.tables[index].entries
    }

    /// Gives `level` the scores and the progress that are stored under `old_id`, on top of its own.
    pub(super) fn move_level(&mut self, old_id: &str, level: &Level) {
        let is_moved = |table: &mut ScoreTable| table.level_id == old_id;
        let moved_tables: Vec<ScoreTable> = self.tables.extract_if(.., is_moved).collect();
        for mut table in moved_tables {
            table.level_id.clone_from(&level.id);
            table.title.clone_from(&level.title);
            for entry in std::mem::take(&mut table.entries) {
                self.insert_without_limit(&table, &entry);
            }
        }

        if let Some(moved) = self.progress.remove(old_id) {
            self.merge_progress(&level.id, moved);
        }
        for (id, _) in self.clear_runs.iter_mut().filter(|(id, _)| id == old_id) {
            id.clone_from(&level.id);
        }
    }

    /// Keeps the furthest round, the quickest win and all the marks of a level.
    pub(super) fn merge_progress(&mut self, level_id: &str, new: LevelProgress) {
        let progress = self.progress.entry(level_id.to_owned()).or_default();
        if new.round > progress.round {
            progress.round = new.round;
            progress.seed = new.seed;
        }
        let fewer = |old: Option<usize>, new| old.into_iter().chain(new).min();
        progress.best_ticks = fewer(progress.best_ticks, new.best_ticks);
        progress.best_ticks_with_hints =
            fewer(progress.best_ticks_with_hints, new.best_ticks_with_hints);
        progress.marks = progress.marks.merged(new.marks);
    }

    /// Whether a daily level's board has neither this result nor a better one from the same friend.
    pub(crate) fn is_new_friend_result(&self, level_id: &str, new: &DailyResult) -> bool {
        let mut board = self.friends.get(level_id).into_iter().flatten();
        !board.any(|old| is_same_friend(old, new) && old.result >= new.result)
    }

    /// Adds a friend's result to a daily level's board, which keeps each friend's best.
    pub(crate) fn add_friend_result(&mut self, level_id: &str, new: &DailyResult) {
        if self.is_new_friend_result(level_id, new) {
            let board = self.friends.entry(level_id.to_owned()).or_default();
            board.retain(|old| !is_same_friend(old, new));
            board.push(new.clone());
        }
    }

    /// Sets the name on a game's score, and remembers it for later scores.
    pub(crate) fn rename(&mut self, id: GameId, name: &str) {
        self.last_name = name.to_owned();
        if let Some((table, rank)) = self.find(id) {
            self.tables[table].entries[rank].name = name.to_owned();
        }
    }
}

/// Several friends may have kept the default name, so that name does not identify anyone.
fn is_same_friend(left: &DailyResult, right: &DailyResult) -> bool {
    left == right || (left.name == right.name && left.name != DEFAULT_NAME)
}

fn insert_by_rank(entries: &mut Vec<ScoreEntry>, entry: &ScoreEntry) {
    // A game has only one entry, even if its change is applied twice.
    entries.retain(|other| other.id != entry.id);
    let rank = entries.partition_point(|other| other.ranks_above(entry));
    entries.insert(rank, entry.clone());
}

/// Removes control characters from a typed name, and cuts it to [`MAX_NAME_LENGTH`].
pub(crate) fn clean_name(typed: &str) -> String {
    typed
        .chars()
        .filter(|&symbol| !is_unprintable(symbol))
        .take(MAX_NAME_LENGTH)
        .collect()
}
