//! Today's daily levels. A window that stays open can still hold those of an earlier day.

use std::{collections::BTreeMap, sync::Mutex};

use crate::{
    grid::level::{game_kind::GameKind, loaded::Level},
    shell::{
        clock,
        storage::{
            daily_levels::{daily_date, daily_id, daily_level},
            library::LevelEntry,
        },
    },
};

/// The daily levels, by id. Menus ask on every frame, and generating a level is slow.
static GENERATED: Mutex<BTreeMap<String, Level>> = Mutex::new(BTreeMap::new());

/// Returns a game's daily level for today, if the game has daily levels.
pub(crate) fn todays_level(kind: &'static GameKind) -> Option<Level> {
    let today = clock::today();
    let id = daily_id(kind, today)?;
    let mut generated = GENERATED.lock().ok()?;
    if !generated.contains_key(&id) {
        generated.insert(id.clone(), daily_level(kind, today)?);
    }
    generated.get(&id).cloned()
}

/// Returns today's daily level if `entry` is that of another day, and otherwise `entry` itself.
pub(crate) fn entry_for_today(entry: &LevelEntry) -> LevelEntry {
    todays_replacement(entry).unwrap_or_else(|| entry.clone())
}

/// Returns today's daily level, if `entry` is that of another day and is not from a file.
pub(super) fn todays_replacement(entry: &LevelEntry) -> Option<LevelEntry> {
    if daily_date(&entry.level)? == clock::today() || entry.path.is_some() {
        return None;
    }
    todays_level(entry.level.kind).map(LevelEntry::from)
}
