//! Daily levels: their ids, their dates and the seed that everyone plays them with.

use chrono::NaiveDate;

use crate::{
    games::{
        GAMES,
        editions::{id_suffix, name_in_id},
    },
    grid::level::{game_kind::GameKind, loaded::Level},
};

/// Lists the games that have a daily level.
pub(crate) fn daily_games() -> impl Iterator<Item = &'static GameKind> {
    GAMES.iter().copied().filter(|kind| kind.daily.is_some())
}

/// Generates a game's daily level for a date, if the game has daily levels.
pub(crate) fn daily_level(kind: &'static GameKind, date: NaiveDate) -> Option<Level> {
    let mut level = Level::daily(kind, date.to_epoch_days() as u64)?;
    level.title = format!("{} {date}", level.title);
    Some(level.with_id(&daily_id(kind, date)?))
}

/// Returns the id of a game's daily level: `NAME-YYYY-MM-DD`, and then the edition.
pub(crate) fn daily_id(kind: &GameKind, date: NaiveDate) -> Option<String> {
    let name = kind.daily?.name;
    Some(format!("{name}-{date}{}", id_suffix(name)))
}

/// Returns the game and the date of the daily level with this id, or `None` for any other level.
pub(crate) fn parse_daily_id(id: &str) -> Option<(&'static GameKind, NaiveDate)> {
    daily_games().find_map(|kind| {
        let date = name_in_id(id).strip_prefix(kind.daily?.name)?;
        Some((kind, date.strip_prefix('-')?.parse().ok()?))
    })
}

/// Returns a daily level's date, or `None` for any other level.
pub(crate) fn daily_date(level: &Level) -> Option<NaiveDate> {
    parse_daily_id(&level.id).map(|(_, date)| date)
}

/// Returns the seed that everyone plays a daily level with, or `None` for any other level.
pub(crate) fn daily_seed(level: &Level) -> Option<u64> {
    Some(daily_date(level)?.to_epoch_days() as u64)
}
