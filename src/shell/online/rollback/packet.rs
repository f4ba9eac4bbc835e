//! The form in which ggrs's messages cross the network.
//!
//! ggrs trusts its peers, and panics on some messages that a faulty one could send. Its own
//! messages therefore never leave the machine. A [`RollbackPacket`] has only the fields that a
//! receiver can check, and the receiver builds a new message from those.

use ggrs::Frame;
use serde::{Deserialize, Serialize};

/// A ggrs message without the parts that a peer must not control.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum RollbackPacket {
    /// The sender's keys from `start_frame` on, with one byte for each of its own seats on each
    /// frame. Each byte is XORed with that of the frame before.
    Keys {
        start_frame: Frame,
        ack_frame: Frame,
        changes: Vec<u8>,
    },
    /// The last frame of the receiver's keys that the sender has.
    Ack(Frame),
    /// How many frames the sender is behind, and its clock in milliseconds.
    Ping(i16, u64),
    /// The clock from the receiver's ping.
    Pong(u64),
    StateHash(Frame, u64),
}

/// The same layout as `ggrs::Message`, whose fields are private.
#[derive(Serialize, Deserialize)]
struct GgrsMessage {
    /// ggrs uses this to tell sessions apart, but the room's session numbers do that already.
    magic: u16,
    body: GgrsBody,
}

#[derive(Serialize, Deserialize)]
pub(super) enum GgrsBody {
    SyncRequest(u32),
    SyncReply(u32),
    Input {
        /// For each player, whether it has disconnected, and its last frame.
        statuses: Vec<(bool, Frame)>,
        disconnect_requested: bool,
        start_frame: Frame,
        ack_frame: Frame,
        /// Each frame is a two-byte length and its input. The whole is run-length encoded.
        bytes: Vec<u8>,
    },
    InputAck(Frame),
    QualityReport(i16, u128),
    QualityReply(u128),
    ChecksumReport(u128, Frame),
    KeepAlive,
}

impl GgrsBody {
    pub(super) fn of(message: &ggrs::Message) -> Self {
        convert::<GgrsMessage>(message).body
    }

    pub(super) fn into_message(self) -> ggrs::Message {
        convert(&GgrsMessage {
            magic: 1,
            body: self,
        })
    }

    /// Returns the packet for a message that this machine's ggrs wants to send, if it needs one.
    pub(super) fn into_packet(self, own_seats: usize) -> Option<RollbackPacket> {
        Some(match self {
            Self::Input {
                start_frame,
                ack_frame,
                bytes,
                ..
            } => {
                let frames = bitfield_rle::decode(bytes).expect("ggrs has just encoded this");
                let inputs = frames.chunks(2 + own_seats).flat_map(|frame| &frame[2..]);
                RollbackPacket::Keys {
                    start_frame,
                    ack_frame,
                    changes: inputs.copied().collect(),
                }
            }
            Self::InputAck(frame) => RollbackPacket::Ack(frame),
            Self::QualityReport(behind, clock) => RollbackPacket::Ping(behind, clock as u64),
            Self::QualityReply(clock) => RollbackPacket::Pong(clock as u64),
            Self::ChecksumReport(hash, frame) => RollbackPacket::StateHash(frame, hash as u64),
            Self::SyncRequest(_) | Self::SyncReply(_) | Self::KeepAlive => return None,
        })
    }

    /// Builds the message for a packet from a peer that plays `peer_seats` of the game's seats.
    pub(super) fn from_packet(packet: RollbackPacket, peer_seats: usize, players: usize) -> Self {
        match packet {
            RollbackPacket::Keys {
                start_frame,
                ack_frame,
                changes,
            } => {
                let length = (peer_seats as u16).to_le_bytes();
                let frames = changes.chunks(peer_seats);
                let frames: Vec<u8> = frames.flat_map(|input| [&length, input].concat()).collect();
                Self::Input {
                    statuses: vec![(false, ggrs::NULL_FRAME); players],
                    disconnect_requested: false,
                    start_frame,
                    ack_frame,
                    bytes: bitfield_rle::encode(frames),
                }
            }
            RollbackPacket::Ack(frame) => Self::InputAck(frame),
            RollbackPacket::Ping(behind, clock) => Self::QualityReport(behind, clock.into()),
            RollbackPacket::Pong(clock) => Self::QualityReply(clock.into()),
            RollbackPacket::StateHash(frame, hash) => Self::ChecksumReport(hash.into(), frame),
        }
    }
}

/// Converts between two types that are serialised in the same way.
fn convert<T: for<'a> Deserialize<'a>>(value: &impl Serialize) -> T {
    postcard::to_stdvec(value)
        .and_then(|bytes| postcard::from_bytes(&bytes))
        .expect("Cargo.toml asks for the version of ggrs that has this layout")
}
