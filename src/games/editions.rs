//! The editions of built-in levels.
//!
//! Scores, progress and saves are stored under a level's id. When a change to a built-in level makes
//! its results incomparable, the level keeps its name and gets a new id, such as `arcade@2`. What
//! players have stored stays under the old id, so it is neither lost nor credited to the new level.

use crate::grid::level::loaded::Level;

/// The built-in levels that are past their first edition, each with its current one.
const EDITIONS: &[(&str, u32)] = &[
    ("arcade", 2),
    ("daily", 2),
    ("cave-21", 2),
    ("cave-22", 2),
    ("cave-23", 2),
    ("cave-26", 2),
    ("cave-27", 2),
    ("cave-30", 2),
    ("cave-33", 2),
    ("cave-40", 2),
];

/// The words that mark a score, a save or a replay of a level that has since been replaced.
pub(crate) const EARLIER_EDITION: &str = "old version";

const SEPARATOR: char = '@';

/// Returns what follows a built-in level's name in its id. A first edition has nothing there.
pub(crate) fn id_suffix(name: &str) -> String {
    let edition = EDITIONS.iter().find(|(changed, _)| *changed == name);
    edition.map_or_else(String::new, |(_, edition)| format!("{SEPARATOR}{edition}"))
}

/// Removes the edition from a level's id.
pub(crate) fn name_in_id(id: &str) -> &str {
    id.split_once(SEPARATOR).map_or(id, |(name, _)| name)
}

/// Whether an id belongs to a level that a later edition has replaced.
pub(crate) fn is_earlier_edition(id: &str) -> bool {
    let name = name_in_id(id);
    let suffix = id_suffix(name);
    !suffix.is_empty() && id[name.len()..] != suffix
}

impl Level {
    /// Returns the name by which the command line knows a built-in level, in any of its editions.
    pub(crate) fn name(&self) -> &str {
        name_in_id(&self.id)
    }

    /// Returns the level's place among its game's built-in levels, if it is one of them.
    pub(crate) fn built_in_index(&self) -> Option<usize> {
        let mut levels = self.kind.levels.iter();
        levels.position(|(name, _)| *name == self.name())
    }
}
