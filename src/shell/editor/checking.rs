//! Checking the draft as it changes, with the very reader that `duckman check` uses.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::Workbench;
use crate::{
    grid::{
        draft::Draft,
        level::Level,
        source::{MAX_LEVEL_BYTES, Place, Problem, TOO_LARGE, printable},
    },
    shell::mode::{FrameSystems, Mode},
    view::{
        theme::{ALARM, CHEER},
        ui::Line,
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

pub(super) struct Review {
    /// The one that it is of.
    revision: u64,
    /// None if it cannot be played.
    level: Option<Level>,
    problems: Vec<Problem>,
    pub has_broken_solution: bool,
    /// For each map, the tiles that the problems concern.
    flagged: Vec<Arc<[IVec2]>>,
}

impl Review {
    pub(super) fn of(draft: &Draft, revision: u64) -> Self {
        let read = if draft.text().len() > MAX_LEVEL_BYTES {
            Err(Place::START.problem(TOO_LARGE))
        } else {
            draft.level()
        };
        let fault = read.as_ref().ok().and_then(Level::fault_in_solution);
        let problems = match read.as_ref().map(|level| &level.blueprint) {
            Ok(read) => read
                .warnings
                .iter()
                .chain(&read.remarks)
                .chain(&fault)
                .cloned()
                .collect(),
            Err(problem) => vec![problem.clone()],
        };
        let on = |map: usize| {
            problems
                .iter()
                .filter(|it| it.map == map)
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

impl Workbench {
    /// The level as it was last checked, if it can be played.
    pub(crate) fn level(&self) -> Option<&Level> {
        self.review.level.as_ref()
    }

    pub(crate) fn has_problems(&self) -> bool {
        !self.review.problems.is_empty()
    }

    /// The first problem, or else what the level holds.
    pub(crate) fn verdict(&self) -> Line {
        let Some((
            Problem {
                cause, map, tiles, ..
            },
            others,
        )) = self.review.problems.split_first()
        else {
            return Line::new(
                format!(
                    "No problems: {}.",
                    self.level().map_or("", |level| &level.blueprint.contents)
                ),
                CHEER,
            );
        };
        let is_elsewhere = *map != self.map && (*map > 0 || !tiles.is_empty());
        let place = if is_elsewhere {
            format!("in {} {}, ", self.draft.toolkit().noun, map + 1)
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
        Line::new(words, ALARM)
    }

    pub(super) fn check(&mut self) {
        if self.review.revision != self.revision {
            self.review = Review::of(&self.settled, self.revision);
        }
    }
}

fn check(
    mut bench: ResMut<Workbench>,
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
