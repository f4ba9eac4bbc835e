//! Move ordering: the macro moves that a subgoal search may try from one node, and their costs.
//!
//! The costs were tuned on the classic caves.

use std::cmp::Reverse;

use super::{
    macro_moves::{MacroMove, MovePurpose},
    plan::MacroPlanner,
    quiet_paths::QuietPaths,
    state::CaveState,
};
use crate::games::wanderer::map::CaveCell;

/// A node keeps only this many of its cheapest moves, which limits the memory of a search.
const MAX_CANDIDATES: usize = 100;

/// The waits to try in a cave with creatures, with their costs. In 120 turns a baby can circle a
/// room.
const WAITS: [(u32, MacroMove); 3] = [
    (16, MacroMove::Wait(1)),
    (22, MacroMove::Wait(4)),
    (16, MacroMove::Wait(120)),
];

/// The macro moves from one node.
pub(super) struct CandidateMoves {
    pub paths: QuietPaths,
    /// The node's own cells, for finding out what a move has changed.
    pub cells: Vec<CaveCell>,
    /// The moves that have not been tried yet, each with its cost. The cheapest is last.
    pub untried: Vec<(u32, MacroMove)>,
}

impl CandidateMoves {
    /// Lists the moves from the planner's current state, and favours those near `subgoal`.
    ///
    /// With a `radius`, it leaves out moves that are further than that from the subgoal and from
    /// every obstacle on the way there.
    pub(super) fn new(
        planner: &mut MacroPlanner,
        subgoal: Option<usize>,
        radius: Option<u32>,
    ) -> Self {
        let state = CaveState::new(&planner.game);
        let rng = &mut planner.rng;
        let waypoints = match subgoal {
            Some(subgoal) => planner.subgoals.waypoints(subgoal, state),
            None => Vec::new(),
        };
        // The last waypoint is the obstacle nearest the duck, and the likeliest place for a useful
        // move.
        let focus = if rng.percent_chance(70) {
            waypoints.last().copied()
        } else {
            rng.choose(&waypoints)
        };

        let has_creatures = state.has_creatures();
        let mut untried = Vec::new();
        let paths = QuietPaths::explore(state, None, |macro_move, purpose, mut walk_length| {
            let distance_to = |waypoint| {
                let target = macro_move.target();
                target.map_or(0, |target| state.distance(waypoint, target))
            };
            let is_outside = |radius| {
                waypoints
                    .iter()
                    .all(|&waypoint| distance_to(waypoint) > radius)
            };
            // A dodge is worth trying anywhere, but only if there is a creature to dodge.
            let is_allowed = match purpose {
                MovePurpose::Dodge => has_creatures,
                _ => !radius.is_some_and(is_outside),
            };
            if !is_allowed {
                return;
            }
            let mut purpose_cost = purpose_cost(purpose);
            // A search that stays in one area can afford to be thorough there.
            if radius.is_some() {
                purpose_cost = purpose_cost * 3 / 5;
                walk_length /= 5;
            }
            let focus_distance = focus.map_or(walk_length, distance_to);
            let distance_cost = (20 * focus_distance + 10 * walk_length).isqrt();
            // The noise makes repeated searches from the same state try different moves.
            let noise = rng.next_below(6) as u32;
            untried.push((purpose_cost + distance_cost + noise, macro_move));
        });
        if has_creatures {
            untried.extend(WAITS);
        }

        untried.sort_unstable_by_key(|&(cost, _)| Reverse(cost));
        untried.drain(..untried.len().saturating_sub(MAX_CANDIDATES));
        untried.shrink_to_fit();
        Self {
            paths,
            cells: state.cells.to_vec(),
            untried,
        }
    }
}

fn purpose_cost(purpose: MovePurpose) -> u32 {
    match purpose {
        MovePurpose::Collect => 0,
        MovePurpose::Push | MovePurpose::Trigger | MovePurpose::Undermine => 6,
        MovePurpose::Dodge => 12,
        MovePurpose::TriggerAgain => 16,
        MovePurpose::Dig => 20,
    }
}
