//! The messages that a room's machines send to each other.

use std::io::{Read, Write};

use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    invite::RoomSecret,
    match_spec::MatchSpec,
    rollback::packet::RollbackPacket,
    roster::{MemberId, PlayerProfile, Roster, SeatPlayer},
    transport::rate_limit::MessageLimits,
};
use crate::grid::level::source::MAX_LEVEL_BYTES;

/// Two machines can share a room only if this number is the same on both. Raise it whenever a
/// message, a party game's rules or its state changes. A test notices the last two.
pub(super) const PROTOCOL_VERSION: u32 = 2;

/// The host sends levels, and ten batches of keys a second to a spectator.
pub(super) const HOST_LIMITS: MessageLimits = MessageLimits {
    max_bytes: 4 * MAX_LEVEL_BYTES,
    per_second: 60,
};
/// A guest sends a message only when its player does something in a menu.
pub(super) const GUEST_LIMITS: MessageLimits = MessageLimits {
    max_bytes: 1024,
    per_second: 20,
};

/// The number by which a host recognises a guest who comes back. It is different in every room.
pub(super) type GuestToken = [u8; 16];

/// A reliable message from a guest to the host.
#[derive(Debug, Serialize, Deserialize)]
pub(super) enum GuestMessage {
    /// The first message, with [`PROTOCOL_VERSION`]. Every version must keep this variant first.
    Hello(u32),
    Join(JoinRequest),
    ChangeProfile(PlayerProfile),
    /// A spectator wants to play.
    AskForSeat,
}

/// A guest's request to be let in.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct JoinRequest {
    pub secret: RoomSecret,
    pub token: GuestToken,
    pub profile: PlayerProfile,
    pub wanted_seats: u8,
    /// Whether the guest lost its connection during a game, and is waiting to hear how it went on.
    pub is_in_game: bool,
}

/// A reliable message from the host to a guest.
#[derive(Debug, Serialize, Deserialize)]
pub(super) enum HostMessage {
    /// The last message. Every version must keep this variant first.
    Goodbye(GoodbyeReason),
    Roster(Roster),
    /// Starts a game. Its keys follow, from the first tick.
    Match(MatchSpec),
    /// The keys of further ticks, with a byte for each seat. They replace a guest's own.
    Keys(Vec<u8>),
    /// Starts a rollback session after the last of the keys.
    Resume(SessionPlan),
    End(MatchEnding),
}

/// The reason that a host sends a guest away.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum GoodbyeReason {
    /// This has the host's [`PROTOCOL_VERSION`]. Every version must keep this variant first.
    OtherVersion(u32),
    WrongInvite,
    Locked,
    Full,
    Removed,
    /// The guest has sent something that no working game sends.
    BrokeProtocol,
    HostLeft,
}

/// One rollback session. A new one starts whenever a seat changes hands, because ggrs cannot add or
/// replace a player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SessionPlan {
    /// Counts the room's sessions, so that late packets from an earlier one can be ignored.
    pub number: u32,
    pub lineup: Vec<SeatPlayer>,
    /// The number of ticks that come before the session.
    pub first_tick: usize,
    /// The hash of the host's game after those ticks.
    pub state_hash: u64,
    /// Whether the session starts because two machines' games differed.
    pub is_repair: bool,
}

/// The host's word on how a game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct MatchEnding {
    pub ticks: usize,
    pub state_hash: u64,
    /// Whether the game was stopped before it was over or had reached its limit of ticks.
    pub is_cut_short: bool,
}

/// One part of a datagram, which may be lost.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum DatagramItem {
    /// Shows that the sender's game is running. A guest lists the other guests that it can hear.
    Heartbeat(Vec<MemberId>),
    /// Each guest's round trip to the host, in milliseconds. Only the host sends this.
    Pings(Vec<(MemberId, u16)>),
    /// A packet for the rollback session with this number.
    Rollback(u32, RollbackPacket),
}

/// The error for bytes that no working game would have sent.
#[derive(Debug, PartialEq)]
pub(super) struct ProtocolError;

pub(super) fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("a message is plain data")
}

pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, ProtocolError> {
    match postcard::take_from_bytes(bytes) {
        Ok((value, [])) => Ok(value),
        _ => Err(ProtocolError),
    }
}

impl HostMessage {
    /// Compresses the message, so that a level and a long game's keys fit in a few packets.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
        let bytes = encoder
            .write_all(&encode(self))
            .and_then(|()| encoder.finish());
        bytes.expect("writing to memory cannot fail")
    }

    pub(super) fn from_bytes(compressed: &[u8]) -> Result<Self, ProtocolError> {
        let mut bytes = Vec::new();
        // A message that is cut off at the limit fails to decode.
        DeflateDecoder::new(compressed)
            .take(HOST_LIMITS.max_bytes as u64)
            .read_to_end(&mut bytes)
            .map_err(|_| ProtocolError)?;
        decode(&bytes)
    }
}
