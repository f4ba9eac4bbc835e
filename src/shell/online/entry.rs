//! What a player chooses before entering a room, in the menus or on the command line.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{host::seating::Seating, invite::Invite, relay::RelayAddress, roster::RoomSeat};
use crate::{grid::level::loaded::Level, shell::party::Controller};

/// The room that a player wants to open or join.
#[derive(Clone)]
pub(crate) enum RoomRequest {
    Host {
        relay: RelayAddress,
        /// The host's own seats, and any bots.
        seats: Vec<RoomSeat>,
        seating: Seating,
    },
    Join {
        invite: Invite,
        /// The number of people at this machine who want to play. It is 0 for a spectator.
        wanted_seats: u8,
    },
}

/// This machine's own choices in a room, which the other machines never see.
#[derive(Resource, Clone, Default)]
pub(crate) struct RoomSetup {
    /// The controllers of the people at this machine, in the order that they get seats.
    pub controllers: Vec<Controller>,
    /// The level that the host will start next.
    pub level: Option<Level>,
    /// The seed of the host's games, or `None` for a random one each time.
    pub seed: Option<u64>,
    /// The host's difficulty, or `None` for the one in the settings.
    pub difficulty: Option<u8>,
    /// The host ends each game after this many ticks.
    pub tick_limit: Option<usize>,
    /// Each game's replay is also written to this file.
    pub replay_path: Option<PathBuf>,
    /// Whether the host's invite has yet to be printed in the terminal.
    pub prints_invite: bool,
}

/// Everything that a window needs to enter a room.
#[derive(Clone)]
pub(crate) struct RoomEntry {
    pub request: RoomRequest,
    pub setup: RoomSetup,
}

/// Makes the private text by which hosts will recognise a player.
pub(crate) fn new_player_key() -> String {
    format!("{:032x}", rand::random::<u128>())
}
