//! What every bot in a maze works out: where its duck can get to before any danger does.

use bevy::prelude::*;

use super::maze::Maze;
use crate::grid::{
    motion::{Stopped, Turning},
    space::{Direction, Grid, Position, TILE},
    tick::Key,
};

/// Time is measured by how far the duck goes in it, so a tile takes [`TILE`].
pub(super) type Travel = i32;

/// The lead that the duck keeps over an enemy, to stay out of its reach.
pub(super) const MARGIN: Travel = 130;
/// How far the duck must be able to run on from a morsel.
pub(super) const GETAWAY: Travel = 9 * TILE;
/// Enemies further off than this are no concern yet.
pub(super) const HORIZON: Travel = 30 * TILE;
/// Makes a way back look longer, so that the duck does not dither between two equal ones.
const RELUCTANCE: Travel = 30;
pub(super) type Bearings<'a> = (&'a Position, &'a Direction, &'a Stopped, &'a Turning);

/// A tile that the duck can be on at `time`, by pressing `key` now.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub tile: IVec2,
    pub time: Travel,
    pub key: Option<Direction>,
}

/// The key that sets off for the goal, or goes straight on if there is none.
pub(super) fn key_towards(
    goal: Option<Visit>,
    position: Position,
    facing: Direction,
    turning: Turning,
) -> Key {
    // Until it is clear of the last centre, a key meant for the next one would be taken as a late turn.
    let too_soon = turning.allows_late_turn(position, facing);
    goal.and_then(|goal| goal.key)
        .filter(|key| !(too_soon && key.crosses(facing)))
        .unwrap_or(facing)
        .into()
}

/// The next centre that the duck can turn at, and the one that it could turn back to.
pub(super) fn starts(
    maze: &Maze,
    position: Position,
    facing: Direction,
    stopped: bool,
    turning: Turning,
    speed: i32,
) -> Vec<Visit> {
    let (tile, past) = (position.tile(), position.past_centre(facing));
    let too_late = match turning {
        Turning::Centred { within } => !stopped && past + speed > within.into(),
        Turning::Crossing { .. } => past > 0,
    };
    let next = maze.ground.neighbour(tile, facing);
    let (ahead, time) = if too_late && maze.is_roamable(next) {
        (next, TILE - past)
    } else {
        (tile, -past)
    };
    let behind = maze.ground.neighbour(ahead, facing.opposite());
    let mut starts = vec![Visit {
        tile: ahead,
        time,
        key: None,
    }];
    if maze.is_roamable(behind) {
        starts.push(Visit {
            tile: behind,
            time: TILE - time + RELUCTANCE,
            key: Some(facing.opposite()),
        });
    }
    starts.sort_by_key(|visit| visit.time);
    starts
}

pub(super) struct Search<'a> {
    pub maze: &'a Maze,
    /// The soonest that harm could come to each tile.
    pub danger: Grid<Travel>,
}

impl Search<'_> {
    /// The first `wanted` tile that the duck can reach `margin` ahead of every enemy, or else all such tiles.
    pub(super) fn explore(
        &self,
        starts: &[Visit],
        margin: Travel,
        mut wanted: impl FnMut(Visit) -> bool,
    ) -> Result<Visit, Vec<Visit>> {
        let is_safe = |visit: &Visit| visit.time + margin < self.danger[visit.tile];
        let mut seen = self.danger.filled(false);
        for start in starts {
            seen[start.tile] = true;
        }
        let mut visits: Vec<Visit> = starts.iter().copied().filter(is_safe).collect();
        let mut done = 0;
        while let Some(&visit) = visits.get(done) {
            done += 1;
            if wanted(visit) {
                return Ok(visit);
            }
            for way in Direction::ALL {
                let tile = self.maze.ground.neighbour(visit.tile, way);
                let next = Visit {
                    tile,
                    time: visit.time + TILE,
                    key: visit.key.or(Some(way)),
                };
                if self.maze.is_roamable(tile)
                    && !std::mem::replace(&mut seen[tile], true)
                    && is_safe(&next)
                {
                    visits.push(next);
                }
            }
        }
        Err(visits)
    }

    /// The tile where it would last longest for the least `toll`, cutting the margin finer if nothing is safe.
    pub(super) fn refuge(&self, starts: &[Visit], toll: impl Fn(IVec2) -> Travel) -> Option<Visit> {
        let appeal = |visit: &Visit| {
            self.danger[visit.tile].min(HORIZON) + visit.time.min(GETAWAY) / 2 - toll(visit.tile)
        };
        [MARGIN, MARGIN / 2, -TILE].into_iter().find_map(|margin| {
            let visits = self.explore(starts, margin, |_| false).err()?;
            visits.into_iter().rev().max_by_key(appeal)
        })
    }
}
