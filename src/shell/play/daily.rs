//! Replaces the daily level of an earlier day, which a window that stays open can still hold.

use std::{collections::BTreeMap, sync::Mutex};

use crate::{
    grid::level::loaded::Level,
    shell::{clock, storage::library::LevelEntry},
};

/// Today's daily levels, by id. Menus ask on every frame, and generating a level is slow.
static GENERATED: Mutex<BTreeMap<String, Level>> = Mutex::new(BTreeMap::new());

/// Returns today's daily level if `entry` is that of another day, and otherwise `entry` itself.
pub(crate) fn entry_for_today(entry: &LevelEntry) -> LevelEntry {
    todays_replacement(entry).unwrap_or_else(|| entry.clone())
}

/// Returns today's daily level, if `entry` is that of another day and is not from a file.
pub(super) fn todays_replacement(entry: &LevelEntry) -> Option<LevelEntry> {
    let name = entry.level.kind.daily?.name;
    let date = entry.level.id.strip_prefix(name)?.strip_prefix('-')?;
    let today = clock::today().to_string();
    if date == today || entry.path.is_some() {
        return None;
    }
    let mut generated = GENERATED.lock().ok()?;
    if let Some(level) = generated.get(&format!("{name}-{today}")) {
        return Some(level.clone().into());
    }
    let level = Level::built_in(name)?;
    generated.insert(level.id.clone(), level.clone());
    Some(level.into())
}
