//! A short best-first search from the end of a plan, for macro moves that meet one more subgoal.
//!
//! It tries the nearest moves first, and prefers novel states: those with an object in a cell where
//! the search has rarely seen one. So it follows one change up, rather than trying every
//! combination of changes that are far apart. The costs were tuned on the classic caves.

use std::{cmp::Reverse, collections::BinaryHeap, sync::Arc};

use bevy::{
    math::IVec2,
    platform::collections::{HashMap, HashSet},
};

use super::{
    candidates::CandidateMoves,
    plan::{MacroPlan, MacroPlanner, PlanStep},
    state::CaveState,
    subgoals::SubgoalDistances,
};
use crate::games::wanderer::{map::CaveCell, objects::ObjectFlags};

/// The index of the node that the search starts from.
const ROOT: usize = 0;
/// The cost for each doubling of the number of times that a node's rarest change has been seen.
const NOVELTY_WEIGHT: u32 = 12;

/// A state that the search has reached.
struct SubgoalNode {
    step: Arc<PlanStep>,
    parent: usize,
    /// The sum of the heuristic, the novelty cost and `path_cost`. Lower is expanded sooner.
    priority: u32,
    /// The cost of the moves from the root, which the node's children inherit.
    path_cost: u32,
    /// The node's moves. They are listed when the node is first expanded.
    candidates: Option<CandidateMoves>,
}

/// A search that can be resumed, to give one solution after another.
pub(super) struct SubgoalSearch {
    /// The subgoal to meet. If this is `None`, any progress counts.
    subgoal: Option<usize>,
    nodes: Vec<SubgoalNode>,
    /// The nodes that have untried moves, each with the cost of trying its next move.
    open: BinaryHeap<(Reverse<u32>, usize)>,
    /// The visited states, each as a hash without the duck, and the duck's cell or region.
    visited: HashSet<(u128, usize)>,
    novelty: NoveltyTable,
    /// How many more macro moves the search may try.
    budget: usize,
    /// The most rounds of obstacles that a solution may add in front of other subgoals, in total.
    /// A solution that shuts the duck in adds many.
    max_setback: Option<u32>,
    /// How far from the subgoal, or from an obstacle on the way to it, a move may be.
    radius: Option<u32>,
    /// The cells around the subgoal and the subgoal distances after each solution so far.
    outcomes: HashSet<(Vec<u8>, SubgoalDistances)>,
}

impl SubgoalSearch {
    pub(super) fn new(plan: &MacroPlan, subgoal: Option<usize>, budget: usize) -> Self {
        let root = SubgoalNode {
            step: plan.last().clone(),
            parent: ROOT,
            priority: heuristic(plan.last(), subgoal),
            path_cost: 0,
            candidates: None,
        };
        Self {
            subgoal,
            nodes: vec![root],
            open: BinaryHeap::from([(Reverse(0), ROOT)]),
            visited: HashSet::new(),
            novelty: NoveltyTable::default(),
            budget,
            max_setback: None,
            radius: None,
            outcomes: HashSet::new(),
        }
    }

    pub(super) fn with_max_setback(self, max_setback: Option<u32>) -> Self {
        Self {
            max_setback,
            ..self
        }
    }

    pub(super) fn with_radius(self, radius: Option<u32>) -> Self {
        Self { radius, ..self }
    }

    /// Continues until it finds another way to meet the subgoal, and returns the steps to append.
    pub(super) async fn next_solution(
        &mut self,
        planner: &mut MacroPlanner<'_>,
    ) -> Option<Vec<Arc<PlanStep>>> {
        while self.budget > 0 && self.nodes.len() < planner.max_steps {
            let (_, parent) = self.open.pop()?;
            if let Some(child) = self.expand(parent, planner).await
                && self.is_solution(planner, &self.nodes[child].step)
                && self.record_outcome(planner, child)
            {
                return Some(self.steps_to(child));
            }
        }
        None
    }

    /// Returns the steps that lead from the root to a node.
    fn steps_to(&self, mut node: usize) -> Vec<Arc<PlanStep>> {
        let mut steps = Vec::new();
        while node != ROOT {
            steps.push(self.nodes[node].step.clone());
            node = self.nodes[node].parent;
        }
        steps.reverse();
        steps
    }

    fn is_solution(&self, planner: &MacroPlanner, step: &PlanStep) -> bool {
        if step.is_won {
            return true;
        }
        let before = &self.nodes[ROOT].step.distances;
        let after = &step.distances;
        let subgoals = &planner.subgoals;
        let is_met = match self.subgoal {
            Some(subgoal) => after[subgoal].is_none(),
            None => {
                subgoals.count_unmet(after) < subgoals.count_unmet(before)
                    || subgoals.penalty(after) < subgoals.penalty(before)
            }
        };
        is_met
            && self
                .max_setback
                .is_none_or(|max| setback(before, after) <= max)
    }

    /// Records the outcome of a solution, whose state the planner's game must be in. Returns
    /// whether the outcome is new: changes far from the subgoal do not make it so.
    fn record_outcome(&mut self, planner: &MacroPlanner, node: usize) -> bool {
        let step = &self.nodes[node].step;
        let Some(subgoal) = self.subgoal else {
            return true;
        };
        if step.is_won {
            return true;
        }
        let state = CaveState::new(&planner.game);
        let centre = state
            .map
            .tile_at(planner.subgoals.cell(subgoal, state).unwrap_or(0));
        let nearby_cells = (-2..=2)
            .flat_map(|x| (-2..=2).map(move |y| centre + IVec2::new(x, y)))
            .filter_map(|tile| state.map.get(tile))
            // Where the duck ends up does not make an outcome different.
            .map(|&cell| {
                if cell.has(ObjectFlags::DUCK) {
                    CaveCell::EMPTY.0
                } else {
                    cell.0
                }
            })
            .collect();
        self.outcomes.insert((nearby_cells, step.distances.clone()))
    }

    /// Tries a node's cheapest untried move, and returns the new node if the move reaches a new
    /// state.
    async fn expand(&mut self, parent: usize, planner: &mut MacroPlanner<'_>) -> Option<usize> {
        let node = &mut self.nodes[parent];
        planner.game.restore(&node.step.checkpoint);
        let candidates = node
            .candidates
            .get_or_insert_with(|| CandidateMoves::new(planner, self.subgoal, self.radius));
        let (move_cost, macro_move) = candidates.untried.pop()?;
        // Moves are tried one at a time, so the node goes back into the queue for its next one.
        if let Some((next_cost, _)) = candidates.untried.last() {
            self.open.push((Reverse(node.priority + next_cost), parent));
        }
        self.budget -= 1;
        let reachability = planner.try_move(macro_move, &candidates.paths).await?;

        // With no creatures about, the duck can walk anywhere in its region at no risk.
        let state = CaveState::new(&planner.game);
        let duck = state.duck();
        let duck_location = if state.has_creatures() {
            duck
        } else {
            reachability.region
        };
        if !self.visited.insert((state.hash([duck]), duck_location)) {
            return None;
        }

        let times_seen = self.novelty.record(&candidates.cells, state.cells);
        let path_cost = node.path_cost + 2 + move_cost / 4;
        let step = planner.record_step(Some(macro_move), &reachability);
        let priority =
            heuristic(&step, self.subgoal) + NOVELTY_WEIGHT * times_seen.ilog2() + path_cost;
        let child = self.nodes.len();
        if !step.is_won {
            self.open.push((Reverse(priority), child));
        }
        self.nodes.push(SubgoalNode {
            step,
            parent,
            priority,
            path_cost,
            candidates: None,
        });
        Some(child)
    }
}

/// Returns the total number of rounds by which subgoals have got further away.
fn setback(before: &SubgoalDistances, after: &SubgoalDistances) -> u32 {
    before
        .iter()
        .zip(after)
        .map(|(before, after)| u32::from(after.unwrap_or(0).saturating_sub(before.unwrap_or(0))))
        .sum()
}

/// Estimates how far a step is from the wanted subgoal and, with less weight, from all the others.
fn heuristic(step: &PlanStep, subgoal: Option<usize>) -> u32 {
    let to_wanted = subgoal
        .and_then(|subgoal| step.distances[subgoal])
        .map_or(0, |rounds| 15 + 8 * u32::from(rounds));
    let unmet_distances = step.distances.iter().flatten();
    let to_all: u32 = unmet_distances
        .map(|&rounds| 6 + 2 * u32::from(rounds))
        .sum();
    to_wanted + to_all
}

/// Counts how often each cell, by index, has changed to each value.
#[derive(Default)]
struct NoveltyTable(HashMap<(usize, u8), u32>);

impl NoveltyTable {
    /// Counts the changes that a move made, and returns the count of the rarest one.
    fn record(&mut self, before: &[CaveCell], after: &[CaveCell]) -> u32 {
        /// The duck in a new cell is less of a novelty than any other change.
        const EXTRA_COUNT_FOR_DUCK: u32 = 3;
        const COUNT_FOR_NO_CHANGE: u32 = 8;
        let mut rarest = u32::MAX;
        for (index, (&old, &new)) in before.iter().zip(after).enumerate() {
            if new == old || old.has(ObjectFlags::DUCK) {
                continue;
            }
            // If the duck stands where an object was, the change is that the object has gone.
            let is_cleared = new.has(ObjectFlags::DUCK) && old != CaveCell::EMPTY;
            let value = if is_cleared { CaveCell::EMPTY } else { new };
            let count = self.0.entry((index, value.0)).or_default();
            *count += 1;
            let extra = if value.has(ObjectFlags::DUCK) {
                EXTRA_COUNT_FOR_DUCK
            } else {
                0
            };
            rarest = rarest.min(*count + extra);
        }
        if rarest == u32::MAX {
            COUNT_FOR_NO_CHANGE
        } else {
            rarest
        }
    }
}
