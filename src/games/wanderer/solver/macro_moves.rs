//! Macro moves, the steps of a plan: a walk that disturbs nothing, and one key that does something.

use bevy::tasks::futures_lite::future::yield_now;

use super::state::CaveState;
use crate::{
    games::wanderer::{changes::significant_changes, map::CaveCell, objects::ObjectFlags},
    grid::{
        sim::{game::Game, tick::Key},
        space::direction::Direction,
    },
};

/// One step of a plan. It stores no path, so it can be played again after the plan has changed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum MacroMove {
    /// Walk to the cell `from`, and then move once in `direction`.
    Move {
        from: usize,
        direction: Direction,
        /// The cell of the object that the move collects, pushes or sets off.
        target: usize,
        /// What the target cell held when the move was chosen.
        expected: CaveCell,
    },
    /// Wait until something other than walking happens, or for at most this many turns.
    Wait(u8),
}

/// What a macro move does, which decides how soon a search tries it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum MovePurpose {
    /// The move collects something, or enters a teleport or the exit.
    Collect,
    Push,
    /// The move sets off a mover.
    Trigger,
    /// The move sets off the same mover as an earlier macro move, from another cell.
    TriggerAgain,
    /// The move digs earth that holds a mover back.
    Undermine,
    /// The move digs any other earth.
    Dig,
    /// The move is a single step to an empty cell, to get out of a creature's way.
    Dodge,
}

impl MacroMove {
    /// Returns the cell that the move acts on. A wait has none.
    pub(super) fn target(self) -> Option<usize> {
        match self {
            Self::Move { target, .. } => Some(target),
            Self::Wait(_) => None,
        }
    }

    /// Returns whether the move still has a point: its object is still there, or there are still
    /// creatures to wait for.
    pub(super) fn is_applicable(self, state: CaveState) -> bool {
        match self {
            Self::Move {
                target, expected, ..
            } => state.cells[target].object_only() == expected,
            Self::Wait(_) => state.has_creatures(),
        }
    }
}

/// Plays `keys` in `game`, and returns the macro moves that they amount to.
pub(super) async fn keys_to_macro_moves(mut game: Game, keys: &[Key]) -> Vec<MacroMove> {
    let mut macro_moves = Vec::new();
    for &key in keys {
        yield_now().await;
        let state = CaveState::new(&game);
        let from = state.duck();
        let map_before = state.map.clone();
        game.step(key);
        let Some(direction) = key.direction() else {
            macro_moves.push(MacroMove::Wait(1));
            continue;
        };
        let entered = map_before.tile_at(from) + direction.step();
        let target = match significant_changes(&game).next() {
            Some(change) => change.from,
            // Digging and leaving are not significant changes, but a plan must include them.
            None if map_before[entered].has(ObjectFlags::COLLECTABLE | ObjectFlags::EXIT) => {
                entered
            }
            // A plain step is part of the next macro move's walk.
            None => continue,
        };
        macro_moves.push(MacroMove::Move {
            from,
            direction,
            target: map_before.index_of(target),
            expected: map_before[target].object_only(),
        });
    }
    macro_moves
}
