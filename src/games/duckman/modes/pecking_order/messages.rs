//! The messages that report what happened in a tick of Pecking Order.

use bevy::prelude::*;

use crate::grid::{sim::seats::Seat, space::position::Position};

/// A rival has been beaten, and will come back as an enemy.
#[derive(Message, Clone, Copy)]
pub(crate) struct RivalBeaten {
    pub seat: Seat,
    pub position: Position,
    pub cause: Defeat,
    /// This is false if the rival was an enemy already.
    pub was_duck: bool,
}

/// How a rival was beaten.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Defeat {
    /// This seat's big duck ate it.
    EatenBy(Seat),
    /// This seat's enemy caught it.
    CaughtBy(Seat),
    /// A ring of the arena closed on it.
    Crushed,
}

/// A big duck has become small again.
#[derive(Message)]
pub(crate) struct RivalShrunk;

/// Two ducks have bounced off each other.
#[derive(Message)]
pub(crate) struct DucksBumped {
    /// The point halfway between them.
    pub position: Position,
}

/// A new egg has appeared.
#[derive(Message)]
pub(crate) struct EggLaid {
    pub position: Position,
}

/// At least one more ring of the arena has turned to wall.
#[derive(Message)]
pub(crate) struct RingClosed;
