//! The search that maze bots share: which tiles a duck can reach before any danger does.

use bevy::prelude::*;

use crate::{
    games::duckman::maze::{Maze, MoverKind},
    grid::{
        sim::tick::Key,
        space::{
            direction::Direction,
            map::Grid,
            movement::{Stopped, TurnRule},
            position::{Position, TILE},
        },
    },
};

/// A duration, measured by how far the duck moves in it. Crossing one tile takes [`TILE`].
pub(crate) type TravelTime = i32;

/// The lead that the duck keeps over an enemy, to stay out of its reach.
pub(crate) const SAFETY_MARGIN: TravelTime = 130;
/// How far the duck must be able to run on from a tile for that tile not to be a trap.
pub(super) const ESCAPE_DISTANCE: TravelTime = 9 * TILE;
/// Danger that is further away than this is ignored.
pub(super) const HORIZON: TravelTime = 30 * TILE;
/// Added to a route that starts by turning round, so the duck does not dither between equal routes.
const REVERSAL_PENALTY: TravelTime = 30;

/// The components that say where a duck is and where it can turn next.
pub(crate) type DuckMotion<'a> = (&'a Position, &'a Direction, &'a Stopped, &'a TurnRule);

/// A tile that the duck can reach, with the time that it takes.
#[derive(Clone, Copy)]
pub(crate) struct ReachedTile {
    pub tile: IVec2,
    pub time: TravelTime,
    /// The direction to press now to get there, or `None` for the tile that is coming up anyway.
    pub first_direction: Option<Direction>,
}

/// Returns the key that sets off for `goal`, or that goes straight on if there is no goal.
pub(crate) fn key_towards(
    goal: Option<ReachedTile>,
    position: Position,
    facing: Direction,
    turn_rule: TurnRule,
) -> Key {
    let direction = goal.and_then(|goal| goal.first_direction).unwrap_or(facing);
    // Just past a centre, a turn that is meant for the next centre would be taken as a late turn.
    if direction.is_perpendicular_to(facing) && turn_rule.allows_late_turn(position, facing) {
        return facing.into();
    }
    direction.into()
}

/// Returns where a search begins: the next centre that the duck can turn at, and the centre behind
/// that one if the duck can turn back to it. The sooner of the two comes first.
pub(crate) fn search_starts(
    maze: &Maze,
    position: Position,
    facing: Direction,
    is_stopped: bool,
    turn_rule: TurnRule,
    speed: i32,
) -> Vec<ReachedTile> {
    let past_centre = position.past_centre(facing);
    let is_too_late_to_turn = match turn_rule {
        // Under this rule the duck moves once more before its key counts.
        TurnRule::Centred { within } => !is_stopped && past_centre + speed > within.into(),
        TurnRule::Crossing { .. } => past_centre > 0,
    };
    let mut ahead = ReachedTile {
        tile: position.tile(),
        time: -past_centre,
        first_direction: None,
    };
    if is_too_late_to_turn && let Some(next) = maze.step(ahead.tile, facing, MoverKind::Duck) {
        ahead.tile = next;
        ahead.time += TILE;
    }
    let mut starts = vec![ahead];
    if let Some(behind) = maze.step(ahead.tile, facing.opposite(), MoverKind::Duck) {
        starts.push(ReachedTile {
            tile: behind,
            time: TILE - ahead.time + REVERSAL_PENALTY,
            first_direction: Some(facing.opposite()),
        });
    }
    starts.sort_by_key(|start| start.time);
    starts
}

/// A breadth-first search that visits only the tiles that the duck reaches ahead of any danger.
pub(crate) struct SafePathSearch<'a> {
    pub maze: &'a Maze,
    /// The earliest time at which each tile could be dangerous.
    pub danger: Grid<TravelTime>,
}

impl SafePathSearch<'_> {
    /// Finds the nearest tile that `is_goal` accepts and the duck reaches `margin` ahead of danger.
    ///
    /// If there is no such goal, the error lists every tile that the duck can reach safely.
    pub(crate) fn explore(
        &self,
        starts: &[ReachedTile],
        margin: TravelTime,
        mut is_goal: impl FnMut(ReachedTile) -> bool,
    ) -> Result<ReachedTile, Vec<ReachedTile>> {
        let is_safe = |reached: &ReachedTile| reached.time + margin < self.danger[reached.tile];
        let mut seen = self.danger.filled(false);
        for start in starts {
            seen[start.tile] = true;
        }
        // Tiles stay in the queue after their turn, so that it ends as the list of safe tiles.
        let mut queue: Vec<ReachedTile> = starts.iter().copied().filter(is_safe).collect();
        let mut head = 0;
        while let Some(&reached) = queue.get(head) {
            head += 1;
            if is_goal(reached) {
                return Ok(reached);
            }
            for direction in Direction::ALL {
                let Some(tile) = self.maze.step(reached.tile, direction, MoverKind::Duck) else {
                    continue;
                };
                let next = ReachedTile {
                    tile,
                    time: reached.time + TILE,
                    first_direction: reached.first_direction.or(Some(direction)),
                };
                if !seen[tile] && is_safe(&next) {
                    queue.push(next);
                }
                seen[tile] = true;
            }
        }
        Err(queue)
    }

    /// Returns the tile where the duck would survive longest, less each tile's `penalty`.
    pub(crate) fn safest_tile(
        &self,
        starts: &[ReachedTile],
        penalty: impl Fn(IVec2) -> TravelTime,
    ) -> Option<ReachedTile> {
        let rating = |reached: &ReachedTile| {
            let time_until_danger = self.danger[reached.tile].min(HORIZON);
            // A tile that is further away proves that there is room to run.
            let room_to_run = reached.time.min(ESCAPE_DISTANCE) / 2;
            time_until_danger + room_to_run - penalty(reached.tile)
        };
        // If no tile is safe by the usual margin, the duck takes more and more of a risk.
        let margins = [SAFETY_MARGIN, SAFETY_MARGIN / 2, -TILE];
        margins.into_iter().find_map(|margin| {
            let safe_tiles = self.explore(starts, margin, |_| false).err()?;
            // `max_by_key` takes the last of equals, so reversing makes it take the nearest.
            safe_tiles.into_iter().rev().max_by_key(rating)
        })
    }
}
