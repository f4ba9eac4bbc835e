//! Snake's components, and the messages that its rules write.

use std::collections::VecDeque;

use bevy::prelude::*;
use serde::Serialize;

use crate::grid::{sim::seats::Seat, space::direction::Direction};

/// A duck and all of its ducklings.
///
/// The entity also has a [`Seat`], a `Speed`, and the `Direction` of its last move.
#[derive(Component, Clone, Default, Serialize)]
pub(crate) struct Snake {
    /// The occupied cells, head first. With a deque instead of an entity for each duckling, a move
    /// only touches the two ends.
    pub body: VecDeque<IVec2>,
    /// Progress towards the next move, in hundredths of a cell.
    pub progress: i32,
    /// Turns that were pressed but not made yet. Each move takes one.
    pub queued_turns: VecDeque<Direction>,
    /// The last two cells that the tail left, latest first. The skin animates the tail with them.
    pub vacated: [Option<IVec2>; 2],
    /// Whether the last move was onto bread.
    pub has_eaten: bool,
    /// Whether the last move added a duckling.
    pub has_grown: bool,
    /// The number of ducklings that will join without any bread, one on each move.
    pub pending_growth: u32,
    pub crash: Option<Crash>,
}

impl Snake {
    /// Whether the snake has crashed, and so is out of the game.
    pub(crate) fn is_out(&self) -> bool {
        self.crash.is_some()
    }
}

/// Where and when a snake crashed.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Crash {
    /// The cell that the head could not enter.
    pub cell: IVec2,
    pub tick: usize,
    /// The snake's length at the time. In a party, the body is cleared on the next tick.
    pub length: usize,
}

/// The one piece of bread on the pond. Its entity also has a `Tile`.
#[derive(Component, Clone, Serialize)]
pub(crate) struct Bread;

/// A snake has eaten the bread.
#[derive(Message)]
pub(crate) struct BreadEaten {
    pub cell: IVec2,
    pub seat: Seat,
}

/// A snake has crashed.
#[derive(Message)]
pub(crate) struct SnakeCrashed {
    pub seat: Seat,
    /// The cells that its body occupied, head first.
    pub cells: Vec<IVec2>,
}
