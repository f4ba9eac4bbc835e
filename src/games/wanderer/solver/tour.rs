//! The fewest moves that a win could take: a tour of the stars to the exit, with nothing in the way that could move.

use std::collections::VecDeque;

use super::{outlook::Outlook, position::CaveState};
use crate::games::wanderer::legend::ObjectFlags;

/// The table doubles with each stop. A tour of only some of the stars is still no longer than a win.
const MOST_STOPS: usize = 12;
const FAR: u32 = 1 << 24;

pub(super) struct Tour {
    stops: Vec<usize>,
    /// For each stop, the moves to it from every slot.
    to_stop: Vec<Vec<u32>>,
    to_exit: Vec<u32>,
    /// For each set of stops still to make, the moves to the end from each stop.
    onward: Vec<[u32; MOST_STOPS]>,
}

impl Tour {
    /// It holds for this position and every one that can follow it.
    pub(super) fn new(position: CaveState, outlook: &Outlook) -> Self {
        let to_exit = moves_to(
            position.slots_of(ObjectFlags::WAY_OUT).collect(),
            position,
            outlook,
        );
        let mut tour = Self {
            stops: Vec::new(),
            to_stop: Vec::new(),
            to_exit,
            onward: Vec::new(),
        };
        // The stars that lie furthest apart make the longest tour.
        while tour.stops.len() < MOST_STOPS {
            let gap = |&star: &usize| {
                tour.to_stop
                    .iter()
                    .fold(tour.to_exit[star], |gap, moves| gap.min(moves[star]))
            };
            let stars = position
                .slots_of(ObjectFlags::WANTED)
                .filter(|star| !tour.stops.contains(star));
            let Some(star) = stars.max_by_key(gap) else {
                break;
            };
            tour.stops.push(star);
            tour.to_stop
                .push(moves_to(VecDeque::from([star]), position, outlook));
        }
        for left in 0..1 << tour.stops.len() {
            let from = |stop: usize| {
                tour.stops
                    .get(stop)
                    .map_or(FAR, |&slot| tour.moves_from(slot, left))
            };
            tour.onward.push(std::array::from_fn(from));
        }
        tour
    }

    /// None if even this tour cannot be made, or not within the move limit.
    pub(super) fn fewest_moves(&self, position: CaveState) -> Option<usize> {
        let is_left = |&stop: &usize| position.cells[self.stops[stop]].is(ObjectFlags::WANTED);
        let left = (0..self.stops.len())
            .filter(is_left)
            .map(|stop| 1 << stop)
            .sum();
        Some(self.moves_from(position.duck(), left))
            .filter(|&moves| moves < FAR && u64::from(moves) <= position.most_moves())
            .map(|moves| moves as usize)
    }

    fn moves_from(&self, slot: usize, left: usize) -> u32 {
        let by = |stop: usize| {
            (self.to_stop[stop][slot] + self.onward[left & !(1 << stop)][stop]).min(FAR)
        };
        (0..self.stops.len())
            .filter(|stop| left & (1 << stop) != 0)
            .map(by)
            .min()
            .unwrap_or(self.to_exit[slot])
    }
}

/// By slot, the moves to the nearest of these goals. Stepping into a teleport counts as stepping onto the arrival.
fn moves_to(mut goals: VecDeque<usize>, position: CaveState, outlook: &Outlook) -> Vec<u32> {
    let arrival = position
        .quest
        .arrival
        .map(|tile| position.map.index_of(tile));
    let teleports: Vec<usize> = position.slots_of(ObjectFlags::PORTAL).collect();
    let mut moves = vec![FAR; position.cells.len()];
    goals.iter().for_each(|&goal| moves[goal] = 0);
    while let Some(slot) = goals.pop_front() {
        let ways_in = [slot].into_iter().chain(
            teleports
                .iter()
                .copied()
                .take_while(|_| Some(slot) == arrival),
        );
        for from in ways_in.flat_map(|way_in| position.neighbours(way_in)) {
            if moves[from] == FAR && outlook.could_stand(from) {
                moves[from] = moves[slot] + 1;
                goals.push_back(from);
            }
        }
    }
    moves
}
