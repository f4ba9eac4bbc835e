//! Checking the draft as it changes, with the very reader that `duckman check` uses.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::LevelEditor;
use crate::{
    grid::{
        editor::draft::Draft,
        level::{
            loaded::Level,
            source::{LineColumn, MAX_LEVEL_BYTES, Problem, TOO_LARGE, printable},
        },
    },
    shell::mode::{FrameSystems, Mode},
    view::{
        theme::{SUCCESS, WARNING},
        ui::TextLine,
    },
};

/// A level of more cells than this takes a frame or more to check, so that waits for a pause in the painting.
const CHECKED_AT_ONCE: i32 = 4096;
const PAUSE: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        check
            .run_if(in_state(Mode::Editor))
            .in_set(FrameSystems::Play),
    );
}

pub(super) struct Validation {
    /// The one that it is of.
    revision: u64,
    /// None if it cannot be played.
    level: Option<Level>,
    problems: Vec<Problem>,
    pub has_broken_solution: bool,
    /// For each map, the tiles that the problems concern.
    flagged: Vec<Arc<[IVec2]>>,
}

impl Validation {
    pub(super) fn of(draft: &Draft, revision: u64) -> Self {
        let read = if draft.to_text().len() > MAX_LEVEL_BYTES {
            Err(LineColumn::START.problem(TOO_LARGE))
        } else {
            draft.to_level()
        };
        let fault = read.as_ref().ok().and_then(Level::check_solution);
        let problems = match read.as_ref().map(|level| &level.data) {
            Ok(read) => read
                .warnings
                .iter()
                .chain(&read.author_warnings)
                .chain(&fault)
                .cloned()
                .collect(),
            Err(problem) => vec![problem.clone()],
        };
        let on = |map: usize| {
            problems
                .iter()
                .filter(|it| it.map_index == map)
                .flat_map(|it| &it.tiles)
                .copied()
                .collect()
        };
        Self {
            revision,
            level: read.ok(),
            has_broken_solution: fault.is_some(),
            flagged: (0..draft.maps.len()).map(on).collect(),
            problems,
        }
    }

    pub(super) fn flagged(&self, map: usize) -> Arc<[IVec2]> {
        self.flagged.get(map).cloned().unwrap_or_default()
    }
}

impl LevelEditor {
    /// The level as it was last checked, if it can be played.
    pub(crate) fn level(&self) -> Option<&Level> {
        self.review.level.as_ref()
    }

    pub(crate) fn has_problems(&self) -> bool {
        !self.review.problems.is_empty()
    }

    /// The first problem, or else what the level holds.
    pub(crate) fn status_line(&self) -> TextLine {
        let Some((
            Problem {
                message: cause,
                map_index: map,
                tiles,
                ..
            },
            others,
        )) = self.review.problems.split_first()
        else {
            return TextLine::new(
                format!(
                    "No problems: {}.",
                    self.level()
                        .map_or("", |level| &level.data.contents_summary)
                ),
                SUCCESS,
            );
        };
        let is_elsewhere = *map != self.map && (*map > 0 || !tiles.is_empty());
        let place = if is_elsewhere {
            format!("in {} {}, ", self.draft.editor_spec().map_noun, map + 1)
        } else {
            String::new()
        };
        let more = if others.is_empty() {
            String::new()
        } else {
            format!(" (+{})", others.len())
        };
        let mut words = format!("{place}{}.{more}", printable(cause));
        words
            .get_mut(..1)
            .into_iter()
            .for_each(str::make_ascii_uppercase);
        TextLine::new(words, WARNING)
    }

    pub(super) fn check(&mut self) {
        if self.review.revision != self.revision {
            self.review = Validation::of(&self.settled, self.revision);
        }
    }
}

fn check(
    mut bench: ResMut<LevelEditor>,
    time: Res<Time<Real>>,
    mut last_change: Local<(u64, Duration)>,
) {
    if last_change.0 != bench.revision || bench.is_pressing {
        *last_change = (bench.revision, time.elapsed());
    }
    let is_small = bench
        .draft
        .maps
        .iter()
        .map(|map| map.size().element_product())
        .sum::<i32>()
        <= CHECKED_AT_ONCE;
    if bench.review.revision != bench.revision
        && (is_small || time.elapsed() - last_change.1 >= PAUSE)
    {
        bench.check();
    }
}
