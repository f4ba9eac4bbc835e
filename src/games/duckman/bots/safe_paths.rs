//! What every bot in a maze works out: where its duck can get to before any danger does.

use bevy::prelude::*;

use crate::{
    games::duckman::maze::Maze,
    grid::{
        sim::tick::Key,
        space::{
            movement::{Stopped, TurnRule},
            position::{Direction, Grid, Position, TILE},
        },
    },
};

/// Time is measured by how far the duck goes in it, so a tile takes [`TILE`].
pub(crate) type TravelTime = i32;

/// The lead that the duck keeps over an enemy, to stay out of its reach.
pub(crate) const SAFETY_MARGIN: TravelTime = 130;
/// How far the duck must be able to run on from a morsel.
pub(crate) const GETAWAY: TravelTime = 9 * TILE;
/// Enemies further off than this are no concern yet.
pub(crate) const HORIZON: TravelTime = 30 * TILE;
/// Makes a way back look longer, so that the duck does not dither between two equal ones.
const RELUCTANCE: TravelTime = 30;
pub(crate) type DuckMotion<'a> = (&'a Position, &'a Direction, &'a Stopped, &'a TurnRule);

/// A tile that the duck can be on at `time`, by pressing `key` now.
#[derive(Clone, Copy)]
pub(crate) struct ReachedTile {
    pub tile: IVec2,
    pub time: TravelTime,
    pub first_direction: Option<Direction>,
}

/// The key that sets off for the goal, or goes straight on if there is none.
pub(crate) fn key_towards(
    goal: Option<ReachedTile>,
    position: Position,
    facing: Direction,
    turning: TurnRule,
) -> Key {
    // Until it is clear of the last centre, a key meant for the next one would be taken as a late turn.
    let too_soon = turning.allows_late_turn(position, facing);
    goal.and_then(|goal| goal.first_direction)
        .filter(|key| !(too_soon && key.is_perpendicular_to(facing)))
        .unwrap_or(facing)
        .into()
}

/// The next centre that the duck can turn at, and the one that it could turn back to.
pub(crate) fn search_starts(
    maze: &Maze,
    position: Position,
    facing: Direction,
    stopped: bool,
    turning: TurnRule,
    speed: i32,
) -> Vec<ReachedTile> {
    let (tile, past) = (position.tile(), position.past_centre(facing));
    let too_late = match turning {
        TurnRule::Centred { within } => !stopped && past + speed > within.into(),
        TurnRule::Crossing { .. } => past > 0,
    };
    let next = maze.terrain.neighbour(tile, facing);
    let (ahead, time) = if too_late && maze.is_reachable(next) {
        (next, TILE - past)
    } else {
        (tile, -past)
    };
    let behind = maze.terrain.neighbour(ahead, facing.opposite());
    let mut starts = vec![ReachedTile {
        tile: ahead,
        time,
        first_direction: None,
    }];
    if maze.is_reachable(behind) {
        starts.push(ReachedTile {
            tile: behind,
            time: TILE - time + RELUCTANCE,
            first_direction: Some(facing.opposite()),
        });
    }
    starts.sort_by_key(|visit| visit.time);
    starts
}

pub(crate) struct SafePathSearch<'a> {
    pub maze: &'a Maze,
    /// The soonest that harm could come to each tile.
    pub danger: Grid<TravelTime>,
}

impl SafePathSearch<'_> {
    /// The first `wanted` tile that the duck can reach `margin` ahead of every enemy, or else all such tiles.
    pub(crate) fn explore(
        &self,
        starts: &[ReachedTile],
        margin: TravelTime,
        mut wanted: impl FnMut(ReachedTile) -> bool,
    ) -> Result<ReachedTile, Vec<ReachedTile>> {
        let is_safe = |visit: &ReachedTile| visit.time + margin < self.danger[visit.tile];
        let mut seen = self.danger.filled(false);
        for start in starts {
            seen[start.tile] = true;
        }
        let mut visits: Vec<ReachedTile> = starts.iter().copied().filter(is_safe).collect();
        let mut done = 0;
        while let Some(&visit) = visits.get(done) {
            done += 1;
            if wanted(visit) {
                return Ok(visit);
            }
            for way in Direction::ALL {
                let tile = self.maze.terrain.neighbour(visit.tile, way);
                let next = ReachedTile {
                    tile,
                    time: visit.time + TILE,
                    first_direction: visit.first_direction.or(Some(way)),
                };
                if self.maze.is_reachable(tile)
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
    pub(crate) fn safest_tile(
        &self,
        starts: &[ReachedTile],
        toll: impl Fn(IVec2) -> TravelTime,
    ) -> Option<ReachedTile> {
        let appeal = |visit: &ReachedTile| {
            self.danger[visit.tile].min(HORIZON) + visit.time.min(GETAWAY) / 2 - toll(visit.tile)
        };
        [SAFETY_MARGIN, SAFETY_MARGIN / 2, -TILE]
            .into_iter()
            .find_map(|margin| {
                let visits = self.explore(starts, margin, |_| false).err()?;
                visits.into_iter().rev().max_by_key(appeal)
            })
    }
}
