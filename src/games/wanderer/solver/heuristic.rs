//! The admissible heuristic for A*: the shortest tour of the stars that ends at an exit, as if
//! everything that could move were out of the way.

use std::collections::VecDeque;

use super::{reachability::Reachability, state::CaveState};
use crate::games::wanderer::objects::ObjectFlags;

/// The most stars that a tour visits, since the table doubles in size with each one. A tour of only
/// some of the stars is still no longer than a win.
const MAX_STOPS: usize = 12;
/// The distance to a cell that cannot be reached. It is small enough to add without overflow.
const INFINITE: u32 = 1 << 24;

/// Precomputed distances, from which [`Self::min_moves`] finds a lower bound for any later state.
pub(super) struct TourHeuristic {
    /// The cells of the stars that the tour visits.
    stops: Vec<usize>,
    /// For each stop, the number of moves to it from every cell.
    moves_to_stop: Vec<Vec<u32>>,
    /// The number of moves to the nearest exit from every cell.
    moves_to_exit: Vec<u32>,
    /// The Held–Karp table: for each bit set of stops still to visit, the moves from each stop.
    moves_to_finish: Vec<[u32; MAX_STOPS]>,
}

impl TourHeuristic {
    /// Builds a heuristic that is valid for `state` and for every state that can follow it.
    pub(super) fn new(state: CaveState, reachability: &Reachability) -> Self {
        let exits = state.cells_with(ObjectFlags::EXIT).collect();
        let mut tour = Self {
            stops: Vec::new(),
            moves_to_stop: Vec::new(),
            moves_to_exit: moves_to_nearest(exits, state, reachability),
            moves_to_finish: Vec::new(),
        };
        // The stars that lie furthest apart make the longest tour, and so the tightest bound.
        while tour.stops.len() < MAX_STOPS {
            let distance_from_tour = |&star: &usize| {
                let to_stops = tour.moves_to_stop.iter().map(|moves| moves[star]);
                to_stops.fold(tour.moves_to_exit[star], u32::min)
            };
            let furthest_star = state
                .cells_with(ObjectFlags::REQUIRED)
                .filter(|star| !tour.stops.contains(star))
                .max_by_key(distance_from_tour);
            let Some(star) = furthest_star else {
                break;
            };
            tour.stops.push(star);
            tour.moves_to_stop.push(moves_to_nearest(
                VecDeque::from([star]),
                state,
                reachability,
            ));
        }
        // Each row depends only on subsets of its own set, which are smaller numbers.
        for stops_left in 0..1 << tour.stops.len() {
            let row = std::array::from_fn(|stop| match tour.stops.get(stop) {
                Some(&index) => tour.shortest_tour(index, stops_left),
                None => INFINITE,
            });
            tour.moves_to_finish.push(row);
        }
        tour
    }

    /// Returns a lower bound on the moves that a win takes from `state`. Returns `None` if even the
    /// tour is impossible, or is longer than the move limit allows.
    pub(super) fn min_moves(&self, state: CaveState) -> Option<usize> {
        let stops_left = (0..self.stops.len())
            .filter(|&stop| state.cells[self.stops[stop]].has(ObjectFlags::REQUIRED))
            .map(|stop| 1 << stop)
            .sum();
        let moves = self.shortest_tour(state.duck(), stops_left);
        let is_possible = moves < INFINITE && u64::from(moves) <= state.max_moves();
        is_possible.then_some(moves as usize)
    }

    /// Returns the fewest moves from a cell, through every stop in a bit set, to an exit.
    fn shortest_tour(&self, from: usize, stops_left: usize) -> u32 {
        let moves_via = |stop: usize| {
            let other_stops = stops_left & !(1 << stop);
            (self.moves_to_stop[stop][from] + self.moves_to_finish[other_stops][stop]).min(INFINITE)
        };
        (0..self.stops.len())
            .filter(|stop| stops_left & (1 << stop) != 0)
            .map(moves_via)
            .min()
            .unwrap_or(self.moves_to_exit[from])
    }
}

/// Returns the number of moves from each cell to the nearest goal, by a breadth-first search
/// backwards from the goals.
fn moves_to_nearest(
    goals: VecDeque<usize>,
    state: CaveState,
    reachability: &Reachability,
) -> Vec<u32> {
    let arrival = state.progress.arrival.map(|tile| state.map.index_of(tile));
    let teleports: Vec<usize> = state.cells_with(ObjectFlags::TELEPORT).collect();
    let mut moves = vec![INFINITE; state.cells.len()];
    for &goal in &goals {
        moves[goal] = 0;
    }
    let mut queue = goals;
    while let Some(index) = queue.pop_front() {
        // Stepping into any teleport counts as stepping onto the arrival point.
        let linked: &[usize] = if Some(index) == arrival {
            &teleports
        } else {
            &[]
        };
        for &entrance in [index].iter().chain(linked) {
            for from in state.neighbours(entrance) {
                if moves[from] == INFINITE && reachability.duck_could_stand(from) {
                    moves[from] = moves[index] + 1;
                    queue.push_back(from);
                }
            }
        }
    }
    moves
}
