//! Finding where the duck can walk without setting anything off, and the macro moves from there.
//!
//! This only estimates which walks are quiet. A wrong estimate costs time but never gives a false
//! win, because the real rules play every move.

use bevy::math::IVec2;

use super::{
    macro_moves::{MacroMove, MovePurpose},
    state::CaveState,
};
use crate::{
    games::wanderer::{
        changes::significant_changes, jobs::tiles_disturbed, map::CaveCell, objects::ObjectFlags,
    },
    grid::{
        sim::{
            game::Game,
            tick::{Key, Status},
        },
        space::direction::Direction,
    },
};

/// The shortest quiet path from the duck to each cell, in one state.
pub(super) struct QuietPaths {
    /// For each cell, the direction of the last step of its path.
    last_steps: Vec<Option<Direction>>,
    start: usize,
}

impl QuietPaths {
    /// Finds only as many paths as it takes to play one macro move.
    pub(super) fn for_move(macro_move: MacroMove, state: CaveState) -> Self {
        let destination = match macro_move {
            MacroMove::Move { from, .. } => from,
            MacroMove::Wait(_) => state.duck(),
        };
        Self::explore(state, Some(destination), |_, _, _| {})
    }

    /// Runs a breadth-first search from the duck, as far as `stop_at` if that is given.
    /// It calls `on_move` with each macro move that it finds, and the length of that move's walk.
    pub(super) fn explore(
        state: CaveState,
        stop_at: Option<usize>,
        mut on_move: impl FnMut(MacroMove, MovePurpose, u32),
    ) -> Self {
        let cells = state.cells;
        let start = state.duck();
        let hazards = MoverHazards::new(state);
        let disturbed_offsets =
            Direction::ALL.map(|direction| tiles_disturbed(IVec2::ZERO, direction));
        let mut is_trigger_offered = vec![false; cells.len()];
        let mut last_steps = vec![None; cells.len()];
        let mut queue = vec![(start, 0)];
        let mut next_in_queue = 0;
        while let Some(&(from, walk_length)) = queue.get(next_in_queue)
            && Some(from) != stop_at
        {
            next_in_queue += 1;
            for (direction, next) in Direction::ALL.into_iter().zip(state.neighbours(from)) {
                let mut offer = |purpose, target: usize| {
                    let macro_move = MacroMove::Move {
                        from,
                        direction,
                        target,
                        expected: cells[target].object_only(),
                    };
                    on_move(macro_move, purpose, walk_length);
                };

                // Any object but earth ends the walk. The duck's own cell will be empty by then.
                let is_earth = cells[next].object_only() == CaveCell::EARTH;
                if let Some(object) = cells[next].object()
                    && !is_earth
                    && next != start
                {
                    let is_open_exit =
                        object.has(ObjectFlags::EXIT) && state.progress.stars_left == 0;
                    if object.has(ObjectFlags::COLLECTABLE | ObjectFlags::TELEPORT) || is_open_exit
                    {
                        offer(MovePurpose::Collect, next);
                    } else if object.can_be_pushed(direction)
                        && could_be_entered(cells[state.offset(next, direction.step())])
                    {
                        offer(MovePurpose::Push, next);
                    }
                    continue;
                }

                // So does a step that would set off a mover, or dig away a mover's support.
                let offsets = &disturbed_offsets[direction as usize];
                if let Some(trigger) = hazards.first_live_trigger(state, from, offsets) {
                    let purpose = if is_trigger_offered[trigger] {
                        MovePurpose::TriggerAgain
                    } else {
                        MovePurpose::Trigger
                    };
                    is_trigger_offered[trigger] = true;
                    offer(purpose, usize::from(hazards.ready_movers[trigger]));
                } else if is_earth && hazards.blocks_mover[next] {
                    offer(MovePurpose::Undermine, next);
                } else if last_steps[next].is_none() && next != start {
                    last_steps[next] = Some(direction);
                    queue.push((next, walk_length + 1));
                    if is_earth {
                        offer(MovePurpose::Dig, next);
                    } else if from == start {
                        offer(MovePurpose::Dodge, next);
                    }
                }
            }
        }
        Self { last_steps, start }
    }

    /// Plays a macro move in `game`, which must be in the state that these paths were found in.
    /// Returns whether the duck made the move and survived.
    pub(super) fn play(&self, macro_move: MacroMove, game: &mut Game) -> bool {
        match macro_move {
            MacroMove::Move {
                from, direction, ..
            } => {
                let Some(steps_backwards) = self.trace_back(from, CaveState::new(game)) else {
                    return false;
                };
                for step in steps_backwards.into_iter().rev() {
                    game.step(step);
                }
                // The walk can fail, if a creature or a mover gets in the way.
                if CaveState::new(game).duck() != from {
                    return false;
                }
                game.step(direction);
            }
            MacroMove::Wait(turns) => {
                for _ in 0..turns {
                    game.step(Key::NONE);
                    if significant_changes(game).next().is_some() {
                        break;
                    }
                }
            }
        }
        game.status() != Status::Lost
    }

    /// Returns the steps of the path to a cell, last step first.
    fn trace_back(&self, mut index: usize, state: CaveState) -> Option<Vec<Direction>> {
        let mut steps = Vec::with_capacity(32);
        while index != self.start {
            let step = self.last_steps[index]?;
            steps.push(step);
            index = state.offset(index, -step.step());
        }
        Some(steps)
    }
}

/// Returns whether a moving object could enter a cell, once the duck has walked on.
fn could_be_entered(cell: CaveCell) -> bool {
    cell.object()
        .is_none_or(|object| object.has(ObjectFlags::DUCK | ObjectFlags::KILLABLE))
}

/// The cells where walking or digging would affect a mover. Each list has one entry for each cell.
struct MoverHazards {
    /// The index of the mover that a trigger on this cell would set off, or [`NO_MOVER`].
    ready_movers: Vec<u16>,
    /// Whether this cell or any of its eight neighbours has an entry in `ready_movers`.
    is_near_ready_mover: Vec<bool>,
    /// Whether a mover would pass through this cell if it were empty.
    blocks_mover: Vec<bool>,
}

/// Cell 0 is a corner of the border, so it never holds a mover.
const NO_MOVER: u16 = 0;

impl MoverHazards {
    fn new(state: CaveState) -> Self {
        let cells = state.cells;
        let mut hazards = Self {
            ready_movers: vec![NO_MOVER; cells.len()],
            is_near_ready_mover: vec![false; cells.len()],
            blocks_mover: vec![false; cells.len()],
        };
        for (index, cell) in cells.iter().enumerate() {
            let Some(mover) = cell.object() else { continue };
            let Some(heading) = mover.heading else {
                continue;
            };
            let mut ahead = state.offset(index, heading.step());
            // A mover shoves a loose object along, so the cell beyond that object is what counts.
            if cells[ahead].has(ObjectFlags::LOOSE) {
                ahead = state.offset(ahead, heading.step());
            }
            let is_free = |index: usize| {
                let is_popped =
                    mover.has(ObjectFlags::SHARP) && cells[index].has(ObjectFlags::FRAGILE);
                could_be_entered(cells[index]) || is_popped
            };
            let is_free_or_earth =
                |index: usize| is_free(index) || cells[index].object_only() == CaveCell::EARTH;

            let mut is_ready = is_free(ahead);
            hazards.blocks_mover[ahead] = true;
            if let Some(blocker) = cells[ahead].object() {
                for side in blocker.slide_offsets(heading) {
                    let slide_path = [state.offset(index, side), state.offset(ahead, side)];
                    is_ready |= slide_path.into_iter().all(is_free);
                    if slide_path.into_iter().all(is_free_or_earth) {
                        for on_path in slide_path {
                            hazards.blocks_mover[on_path] = true;
                        }
                    }
                }
            }
            if is_ready {
                hazards.ready_movers[ahead] = index as u16;
                for near in state.square_around(ahead) {
                    hazards.is_near_ready_mover[near] = true;
                }
            }
        }
        hazards
    }

    /// Returns the first of the cells at `offsets` from `from` where a trigger sets off a mover.
    fn first_live_trigger(
        &self,
        state: CaveState,
        from: usize,
        offsets: &[IVec2],
    ) -> Option<usize> {
        // Most cells are far from any mover, and one look-up settles those.
        if !self.is_near_ready_mover[from] {
            return None;
        }
        offsets
            .iter()
            .map(|&offset| state.offset(from, offset))
            .find(|&index| self.ready_movers[index] != NO_MOVER)
    }
}
