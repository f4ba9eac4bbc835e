//! A day's board: the player's best result in a daily level, and those that friends have sent.

use std::{cmp::Reverse, collections::BTreeSet};

use chrono::NaiveDate;

use super::{
    daily_levels::{daily_date, daily_id, daily_seed, parse_daily_id},
    daily_result::DailyResult,
    format,
    recording::Recording,
    scores::Scores,
    store::Store,
    streak::played_days,
};
use crate::grid::{
    level::game_kind::GameKind,
    sim::{checksum::Checksum, game::Game, replay::Replay, tick::Status},
};

/// One line of a board.
pub(crate) struct BoardEntry {
    pub result: DailyResult,
    /// Whether the result is the player's own.
    pub is_own: bool,
}

impl Recording {
    /// Returns the date of the board that this game belongs on. Only a daily level has one, and only
    /// if one player has played it to the end with the day's seed.
    pub(crate) fn board_date(&self) -> Option<NaiveDate> {
        let is_same_for_everyone =
            self.can_be_raced() && daily_seed(&self.level) == Some(self.options.seed);
        let is_on_board = is_same_for_everyone && Game::from(&self.end).status() != Status::Playing;
        daily_date(&self.level).filter(|_| is_on_board)
    }
}

impl From<&Recording> for DailyResult {
    fn from(recording: &Recording) -> Self {
        let mut checksum = Checksum::default();
        for keys in recording.end.keys().iter_from(0) {
            checksum.add(keys[0].0);
        }
        Self {
            checksum: checksum.finish(),
            name: recording.player_name.clone(),
            result: recording.result.unwrap_or(0),
            difficulty: recording.level.difficulty(&recording.options),
            speed: recording.speed,
        }
    }
}

impl Scores {
    /// Returns the player's best result in a game's daily level, if they have finished it.
    pub(crate) fn own_daily_result(&self, kind: &GameKind, date: NaiveDate) -> Option<DailyResult> {
        let results = self.own_daily_results(kind, date);
        results.max_by_key(|own| own.result)
    }

    /// Whether a game is one of the player's own, which a friend may have passed back. The replays
    /// decide, because a friend can have the same name and the same result.
    pub(crate) fn has_own_game(&self, recording: &Recording, store: &Store) -> bool {
        let received = Replay::from_game(&Game::from(&recording.end), recording.speed);
        let is_same_game = |own: Replay| own.continues(&received) && received.continues(&own);
        let tables = self.tables.iter();
        tables
            .filter(|table| table.level_id == recording.level.id)
            .flat_map(|table| &table.entries)
            .filter(|entry| {
                recording.player_name == entry.name || recording.player_name == self.player_name()
            })
            .filter_map(|entry| format::read(&store.replay_path(entry.id)).ok().flatten())
            .any(is_same_game)
    }

    /// Returns the board of a game's daily level, best first. Of equal results, the player's own
    /// comes first.
    pub(crate) fn daily_board(&self, kind: &GameKind, date: NaiveDate) -> Vec<BoardEntry> {
        let own = self.own_daily_result(kind, date);
        let friends = daily_id(kind, date).and_then(|id| self.friends.get(&id));
        let own = own.map(|result| BoardEntry {
            result,
            is_own: true,
        });
        let friends = friends.into_iter().flatten().map(|result| BoardEntry {
            result: result.clone(),
            is_own: false,
        });
        let mut board: Vec<BoardEntry> = own.into_iter().chain(friends).collect();
        board.sort_by_key(|entry| Reverse(entry.result.result));
        board
    }

    /// Returns the dates on which the player or a friend has a result.
    pub(crate) fn days_with_results(&self) -> BTreeSet<NaiveDate> {
        let friends_days = self.friends.keys().filter_map(|id| parse_daily_id(id));
        let mut days = played_days(self);
        days.extend(friends_days.map(|(_, date)| date));
        days
    }

    /// Lists the player's results in a daily level, in any edition and under their current name.
    fn own_daily_results(
        &self,
        kind: &GameKind,
        date: NaiveDate,
    ) -> impl Iterator<Item = DailyResult> {
        let tables = self.tables.iter().filter(move |table| {
            table.game == kind.id
                && parse_daily_id(&table.level_id).is_some_and(|(_, day)| day == date)
        });
        tables.flat_map(move |table| {
            table.entries.iter().filter_map(move |entry| {
                Some(DailyResult {
                    name: self.player_name().to_owned(),
                    result: kind
                        .measure
                        .result_from_score(entry.score, table.difficulty)?,
                    difficulty: table.difficulty,
                    speed: entry.speed,
                    checksum: 0,
                })
            })
        })
    }
}
