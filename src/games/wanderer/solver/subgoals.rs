//! The subgoals of a cave, such as collecting one star, and the weights that the search learns for
//! them.

use std::cmp::Reverse;

use super::{reachability::Reachability, state::CaveState};
use crate::games::wanderer::objects::ObjectFlags;

const INITIAL_WEIGHT: usize = 10;
/// Distances are capped here, since more rounds of obstacles say little about how hard a subgoal
/// is.
const MAX_ROUNDS: u8 = 4;

#[derive(Clone, Copy, PartialEq)]
enum Subgoal {
    /// The cell must no longer hold an object with this flag: a star, a cage or a time capsule.
    Clear(usize, ObjectFlags),
    KillMonsters,
    ReachExit,
}

/// The subgoals of one cave. Other code refers to a subgoal by its index.
pub(super) struct Subgoals {
    list: Vec<Subgoal>,
    /// A weight grows while its subgoal stays unmet, until a plan that meets that subgoal at the
    /// cost of others counts as better.
    weights: Vec<usize>,
    exits: Vec<usize>,
}

/// For each subgoal, the rounds of obstacles in the duck's way, or `None` if the subgoal is met.
pub(super) type SubgoalDistances = Box<[Option<u8>]>;

impl Subgoals {
    pub(super) fn new(state: CaveState) -> Self {
        // A cage gives two subgoals: it stops being a cage, and then its star is collected.
        let mut flags_to_clear = vec![ObjectFlags::REQUIRED, ObjectFlags::CAGE];
        if state.progress.moves_left.is_some() {
            flags_to_clear.push(ObjectFlags::EXTRA_MOVES);
        }
        let mut list = Vec::new();
        for flag in flags_to_clear {
            list.extend(
                state
                    .cells_with(flag)
                    .map(|index| Subgoal::Clear(index, flag)),
            );
        }
        if state.cells_with(ObjectFlags::MONSTER).next().is_some() {
            list.push(Subgoal::KillMonsters);
        }
        list.push(Subgoal::ReachExit);
        Self {
            weights: vec![INITIAL_WEIGHT; list.len()],
            list,
            exits: state.cells_with(ObjectFlags::EXIT).collect(),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.list.len()
    }

    pub(super) fn distances(
        &self,
        state: CaveState,
        reachability: &Reachability,
    ) -> SubgoalDistances {
        let rounds_to = |subgoal| match subgoal {
            Subgoal::Clear(index, flag) => {
                let is_unmet = state.cells[index].has(flag);
                is_unmet.then(|| reachability.rounds_to(index))
            }
            Subgoal::KillMonsters => {
                let has_monster = state.creatures().any(|(_, facing)| facing.is_none());
                has_monster.then_some(0)
            }
            Subgoal::ReachExit => {
                let exits = self.exits.iter();
                let rounds = exits.map(|&exit| reachability.rounds_to(exit)).min()?;
                // While stars are left, a clear path to the exit is enough.
                (rounds > 0 || state.progress.stars_left == 0).then_some(rounds)
            }
        };
        self.list
            .iter()
            .map(|&subgoal| rounds_to(subgoal).map(|rounds| rounds.min(MAX_ROUNDS)))
            .collect()
    }

    /// Returns the cell that a subgoal concerns.
    pub(super) fn cell(&self, subgoal: usize, state: CaveState) -> Option<usize> {
        match self.list[subgoal] {
            Subgoal::Clear(index, _) => Some(index),
            Subgoal::KillMonsters => state.cells_with(ObjectFlags::MONSTER).next(),
            Subgoal::ReachExit => self.exits.first().copied(),
        }
    }

    /// Returns a subgoal's cell, and then the obstacles on the path back from it to the duck.
    pub(super) fn waypoints(&self, subgoal: usize, state: CaveState) -> Vec<usize> {
        match self.cell(subgoal, state) {
            Some(index) => Reachability::new(state).waypoints(state, index),
            None => Vec::new(),
        }
    }

    /// Returns the weighted cost of the unmet subgoals. Lower is closer to a win.
    pub(super) fn penalty(&self, distances: &SubgoalDistances) -> usize {
        let mut penalty = 0;
        for (weight, distance) in self.weights.iter().zip(distances) {
            if let Some(rounds) = distance {
                // Being unmet at all costs as much as the greatest distance.
                penalty += weight * usize::from(MAX_ROUNDS + rounds);
            }
        }
        penalty
    }

    /// Counts the unmet subgoals. The exit is left out, since it becomes unmet as the last star is
    /// collected, which would hide that gain.
    pub(super) fn count_unmet(&self, distances: &SubgoalDistances) -> usize {
        self.list
            .iter()
            .zip(distances)
            .filter(|&(&subgoal, distance)| subgoal != Subgoal::ReachExit && distance.is_some())
            .count()
    }

    /// Raises a subgoal's weight, unless the cave can be won without that subgoal.
    pub(super) fn raise_weight(&mut self, subgoal: usize) {
        let is_optional = matches!(
            self.list[subgoal],
            Subgoal::KillMonsters | Subgoal::Clear(_, ObjectFlags::EXTRA_MOVES)
        );
        if !is_optional {
            self.weights[subgoal] += INITIAL_WEIGHT;
        }
    }

    /// Moves every weight halfway back to its initial value.
    pub(super) fn decay_weights(&mut self) {
        for weight in &mut self.weights {
            *weight = weight.midpoint(INITIAL_WEIGHT);
        }
    }

    /// Returns the subgoals whose weights are raised, heaviest first.
    pub(super) fn hardest(&self) -> Vec<usize> {
        let mut subgoals: Vec<usize> = (0..self.len())
            .filter(|&subgoal| self.weights[subgoal] > INITIAL_WEIGHT)
            .collect();
        subgoals.sort_by_key(|&subgoal| Reverse(self.weights[subgoal]));
        subgoals
    }
}
