//! Validates a draft by loading it with the same level reader that `duckman check` uses.

use std::sync::Arc;

use bevy::prelude::*;

use crate::grid::{
    editor::draft::Draft,
    level::{
        loaded::Level,
        source::{LineColumn, MAX_LEVEL_BYTES, Problem, TOO_LARGE},
        text::has_unreadable_characters,
    },
};

/// The result of validating one revision of the draft.
pub(super) struct Validation {
    pub revision: u64,
    /// The loaded level, or `None` if the draft cannot be played.
    pub level: Option<Level>,
    /// The error that makes the draft unplayable, or else its warnings.
    pub problems: Vec<Problem>,
    /// Whether the level has a stored solution that no longer wins.
    pub has_broken_solution: bool,
    /// For each map, the tiles that the problems concern.
    problem_tiles: Vec<Arc<[IVec2]>>,
}

impl Validation {
    pub(super) fn new(draft: &Draft, revision: u64) -> Self {
        let text = draft.to_text();
        let loaded = if text.len() > MAX_LEVEL_BYTES {
            Err(LineColumn::START.problem(TOO_LARGE))
        } else {
            draft.to_level()
        };
        let solution_problem = loaded.as_ref().ok().and_then(Level::check_solution);
        let mut problems: Vec<Problem> = match &loaded {
            Ok(level) => {
                let warnings = level
                    .data
                    .warnings
                    .iter()
                    .chain(&level.data.author_warnings);
                warnings.chain(&solution_problem).cloned().collect()
            }
            Err(problem) => vec![problem.clone()],
        };
        // The draft's text is UTF-8 even if its file was not, so the level reader cannot tell.
        if has_unreadable_characters(&text) {
            let message = "a name or the caption has characters that could not be read";
            problems.push(LineColumn::START.problem(message));
        }
        let problem_tiles = (0..draft.maps.len())
            .map(|map_index| tiles_on_map(&problems, map_index))
            .collect();
        Self {
            revision,
            level: loaded.ok(),
            problems,
            has_broken_solution: solution_problem.is_some(),
            problem_tiles,
        }
    }

    /// Returns the tiles to highlight on a map. A map added since this validation has none.
    pub(super) fn problem_tiles(&self, map_index: usize) -> Arc<[IVec2]> {
        self.problem_tiles
            .get(map_index)
            .cloned()
            .unwrap_or_default()
    }
}

fn tiles_on_map(problems: &[Problem], map_index: usize) -> Arc<[IVec2]> {
    problems
        .iter()
        .filter(|problem| problem.map_index == map_index)
        .flat_map(|problem| &problem.tiles)
        .copied()
        .collect()
}
