//! An optimistic estimate of the cells that the duck can reach, which detects dead-end states.
//!
//! The estimate relaxes the rules: an obstacle that can move vanishes for good, nothing needs a
//! trigger, and nothing kills. That can only help the duck, so a star that is out of reach even
//! then proves that the cave cannot be won.
//!
//! It works in rounds. Round 0 is a flood fill from the duck. Each later round removes the
//! obstacles that could now move, and continues the fill.

use bevy::prelude::*;

use super::state::CaveState;
use crate::{
    games::wanderer::{map::CaveCell, objects::ObjectFlags},
    grid::{
        sim::{game::Game, tick::Status},
        space::direction::Direction,
    },
};

/// The round of a cell that the duck can never enter.
const NEVER: u8 = u8::MAX;
/// This round removes every obstacle that is left, so that a huge heap of them takes no longer.
const LAST_ROUND: u8 = 40;
/// The parent of a cell that has none. Cell 0 is a corner of the border, so no path includes it.
const NO_PARENT: u16 = 0;

/// Returns whether a game is lost, or can be proved unwinnable without a search.
pub(crate) fn is_obviously_lost(game: &Game) -> bool {
    game.status() == Status::Lost || Reachability::new(CaveState::new(game)).is_unwinnable
}

/// Returns the stars, cages and exits that the duck can never reach in the cave that `world` holds.
pub(crate) fn unreachable_goals(world: &World) -> Vec<IVec2> {
    let state = CaveState::from_world(world);
    let reachability = Reachability::new(state);
    state
        .cells_with(ObjectFlags::REQUIRED | ObjectFlags::EXIT)
        .filter(|&index| reachability.rounds[index] == NEVER)
        .map(|index| state.map.tile_at(index))
        .collect()
}

/// The result of the estimate for one state. Each list has one entry for each cell.
pub(super) struct Reachability {
    /// The round in which the duck can first enter the cell.
    rounds: Vec<u8>,
    /// Whether the cell could ever be empty.
    can_be_empty: Vec<bool>,
    /// The cell from which the duck first enters the cell.
    parents: Vec<u16>,
    /// The lowest index that the duck can walk to in round 0. It identifies the duck's region.
    pub region: usize,
    pub is_unwinnable: bool,
}

impl Reachability {
    pub(super) fn new(state: CaveState) -> Self {
        let cells = state.cells;
        let duck = state.duck();
        let empty_or_with = |flags: ObjectFlags| -> Vec<bool> {
            cells
                .iter()
                .map(|cell| cell.object_only() == CaveCell::EMPTY || cell.has(flags))
                .collect()
        };
        let mut reachability = Self {
            rounds: vec![NEVER; cells.len()],
            can_be_empty: empty_or_with(ObjectFlags::DUCK | ObjectFlags::MONSTER),
            parents: vec![NO_PARENT; cells.len()],
            region: duck,
            is_unwinnable: false,
        };
        reachability.rounds[duck] = 0;

        // These are the cells that the duck could step into, and that the fill has not visited yet.
        let mut can_enter = empty_or_with(
            ObjectFlags::COLLECTABLE
                | ObjectFlags::CAGE
                | ObjectFlags::TELEPORT
                | ObjectFlags::EXIT
                | ObjectFlags::MONSTER,
        );
        // One pass over the map finds both the obstacles and the fixed objects that matter later.
        let fixed_flags = ObjectFlags::REQUIRED | ObjectFlags::EXIT | ObjectFlags::EXPLOSIVE;
        let (mut obstacles, fixed_objects): (Vec<usize>, Vec<usize>) = state
            .cells_with(ObjectFlags::PUSHABLE | fixed_flags)
            .partition(|&index| cells[index].has(ObjectFlags::PUSHABLE));
        // Every bomb is assumed to explode after round 0.
        let mut cleared = cells_in_blasts(&fixed_objects, state);
        let mut frontier = Vec::with_capacity(cells.len());
        frontier.push(duck);

        let mut round = 0;
        loop {
            reachability.flood_fill(state, &mut frontier, &mut can_enter, round);
            round += 1;
            cleared.extend(obstacles.extract_if(.., |&mut obstacle| {
                round == LAST_ROUND || reachability.could_be_removed(state, obstacle)
            }));
            if cleared.is_empty() {
                break;
            }
            for index in cleared.drain(..) {
                can_enter[index] = !reachability.duck_could_stand(index);
                reachability.can_be_empty[index] = true;
                // The next fill starts from the cells that the duck has reached beside this one.
                let neighbours = state.neighbours(index).into_iter();
                frontier.extend(neighbours.filter(|&next| reachability.duck_could_stand(next)));
            }
        }

        let count_reachable = |flags: ObjectFlags| {
            fixed_objects
                .iter()
                .filter(|&&index| cells[index].has(flags) && reachability.rounds[index] != NEVER)
                .count()
        };
        reachability.is_unwinnable = count_reachable(ObjectFlags::REQUIRED)
            < state.progress.stars_left
            || count_reachable(ObjectFlags::EXIT) == 0
            || count_reachable(ObjectFlags::CAGE) > state.babies.len();
        reachability
    }

    /// Returns how many rounds of obstacles lie between the duck and a cell.
    pub(super) fn rounds_to(&self, index: usize) -> u8 {
        self.rounds[index]
    }

    /// Returns `target`, and then each obstacle and teleport on the path back from it to the duck.
    pub(super) fn waypoints(&self, state: CaveState, target: usize) -> Vec<usize> {
        let parent_of = |index: usize| usize::from(self.parents[index]);
        let path = std::iter::successors(Some(target), |&index| {
            (self.parents[index] != NO_PARENT).then(|| parent_of(index))
        });
        let is_waypoint = |&index: &usize| {
            let is_obstacle = self.rounds[parent_of(index)] < self.rounds[index];
            index == target || is_obstacle || state.cells[index].has(ObjectFlags::TELEPORT)
        };
        path.filter(is_waypoint).collect()
    }

    pub(super) fn could_be_empty(&self, index: usize) -> bool {
        self.can_be_empty[index]
    }

    pub(super) fn duck_could_stand(&self, index: usize) -> bool {
        self.rounds[index] != NEVER && self.can_be_empty[index]
    }

    /// Spreads from the cells in `frontier` to every cell that the duck can walk to in this round.
    fn flood_fill(
        &mut self,
        state: CaveState,
        frontier: &mut Vec<usize>,
        can_enter: &mut [bool],
        round: u8,
    ) {
        while let Some(index) = frontier.pop() {
            if round == 0 {
                self.region = self.region.min(index);
            }
            for next in state.neighbours(index) {
                if !std::mem::take(&mut can_enter[next]) {
                    continue;
                }
                let cell = state.cells[next];
                self.record_first_visit(next, index, round);
                // The duck can reach an exit, but cannot walk through one unless a bomb removes it.
                if cell.has(ObjectFlags::EXIT) && !self.can_be_empty[next] {
                    continue;
                }
                self.can_be_empty[next] = true;
                frontier.push(next);
                if cell.has(ObjectFlags::TELEPORT)
                    && let Some(arrival_tile) = state.progress.arrival
                {
                    let arrival = state.map.index_of(arrival_tile);
                    self.record_first_visit(arrival, next, round);
                    self.can_be_empty[arrival] = true;
                    frontier.push(arrival);
                }
            }
        }
    }

    fn record_first_visit(&mut self, index: usize, parent: usize, round: u8) {
        if self.rounds[index] == NEVER {
            self.rounds[index] = round;
            self.parents[index] = parent as u16;
        }
    }

    /// Returns whether the obstacle in a cell could move off by itself, be pushed or be popped.
    fn could_be_removed(&self, state: CaveState, index: usize) -> bool {
        let neighbours = state.neighbours(index);
        let neighbour = |side: Direction| neighbours[side as usize];
        let is_open = |side: Direction| self.can_be_empty[neighbour(side)];
        // Something can come from a side that is open, or that has a mover heading this way.
        let can_be_hit_from = |side: Direction| {
            let object = state.cells[neighbour(side)].object();
            is_open(side) || object.is_some_and(|object| object.heading == Some(side.opposite()))
        };

        let cell = state.cells[index];
        let Some(heading) = cell.object().and_then(|object| object.heading) else {
            // An obstacle with no heading can be pushed or shoved in any direction.
            return Direction::ALL
                .into_iter()
                .any(|side| is_open(side.opposite()) && can_be_hit_from(side));
        };
        let ahead = neighbour(heading);
        let sides = [heading.turned_left(), heading.turned_right()];
        let can_be_pushed_to =
            |side: Direction| is_open(side) && self.duck_could_stand(neighbour(side.opposite()));
        let can_slide_by = |offset| {
            self.can_be_empty[state.offset(index, offset)]
                && self.can_be_empty[state.offset(ahead, offset)]
        };
        let can_slide = || {
            let blocker = state.cells[ahead].object();
            blocker.is_some_and(|blocker| blocker.slide_offsets(heading).any(can_slide_by))
        };
        let can_be_popped =
            || cell.has(ObjectFlags::FRAGILE) && sides.into_iter().any(can_be_hit_from);
        is_open(heading)
            || sides.into_iter().any(can_be_pushed_to)
            || can_slide()
            || can_be_popped()
    }
}

/// Returns the cells that the bombs among `candidates` would empty.
fn cells_in_blasts(candidates: &[usize], state: CaveState) -> Vec<usize> {
    candidates
        .iter()
        .filter(|&&index| state.cells[index].has(ObjectFlags::EXPLOSIVE))
        .flat_map(|&bomb| state.square_around(bomb))
        .filter(|&index| !state.cells[index].has(ObjectFlags::BLASTPROOF))
        .collect()
}
