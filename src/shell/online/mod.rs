//! Online play: rooms, their rollback sessions, and the relay that they meet at.
//!
//! Nothing here names a game or needs a window. Start at [`room`]. `docs/online.md` has the design.

#![cfg_attr(
    target_family = "wasm",
    allow(
        dead_code,
        reason = "only a desktop's commands and sockets use some items"
    )
)]

#[cfg(feature = "bench")]
pub mod benchmark;
mod entry;
mod guest;
#[cfg(not(target_family = "wasm"))]
mod headless;
mod host;
mod invite;
mod links;
mod match_spec;
mod network;
mod online_match;
mod protocol;
mod relay;
mod rollback;
mod room;
mod roster;
#[cfg(not(target_family = "wasm"))]
mod server;
mod shared_state;
#[cfg(any(test, feature = "bench"))]
pub(crate) mod simulation;
#[cfg(test)]
mod tests;
mod transport;

pub(crate) use self::{
    entry::{RoomEntry, RoomRequest, RoomSetup, new_player_key},
    host::seating::Seating,
    invite::Invite,
    network::Network,
    relay::RelayAddress,
    room::OnlineRoom,
    roster::{MemberId, PlayerProfile, RoomSeat},
    shared_state::RoomStatus,
    transport::runtime::wait_for_goodbyes,
};
#[cfg(not(target_family = "wasm"))]
pub(crate) use self::{
    headless::HeadlessPlayer,
    server::{relay_server::RelayServer, web_build::WebBuild},
};
#[cfg(feature = "window")]
pub(crate) use self::{online_match::OnlineMatch, relay::MAX_RELAY_LENGTH, roster::SeatPlayer};
