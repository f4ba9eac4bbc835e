//! The socket that ggrs sends and receives through. It checks every packet on the way in.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard},
};

use ggrs::{Frame, Message, NonBlockingSocket};

use super::{
    config::{INPUT_DELAY, MAX_PREDICTION},
    packet::{GgrsBody, RollbackPacket},
};
use crate::shell::online::{protocol::ProtocolError, transport::interface::PeerId};
use crate::shell::storage::write_queue::lock_ignoring_poison;

/// No working peer gets further than this ahead of the keys that it has from this machine.
const MAX_LEAD: i64 = (MAX_PREDICTION + 2 * INPUT_DELAY + 2) as i64;
/// A pong that is further than this from the latest ping is ignored, in milliseconds.
const MAX_PONG_AGE: u64 = 10_000;

/// Clones share their queues, so that ggrs can own one and the session another.
#[derive(Clone)]
pub(super) struct RollbackSocket(Arc<Mutex<SocketState>>);

#[derive(Default)]
struct SocketState {
    players: usize,
    own_seats: usize,
    peers: BTreeMap<PeerId, PeerProgress>,
    inbox: Vec<(PeerId, Message)>,
    outbox: Vec<(PeerId, RollbackPacket)>,
    /// The clock in the latest ping that this machine has sent.
    latest_ping: Option<u64>,
}

#[derive(Default)]
struct PeerProgress {
    seats: usize,
    /// The number of frames for which the peer has sent keys.
    frames: i64,
}

impl RollbackSocket {
    /// Creates a socket for a game in which these machines play the seats, in seat order.
    pub(super) fn new(machines: &[PeerId], own_id: PeerId) -> Self {
        let mut state = SocketState {
            players: machines.len(),
            ..Default::default()
        };
        for &machine in machines {
            if machine == own_id {
                state.own_seats += 1;
            } else {
                state.peers.entry(machine).or_default().seats += 1;
            }
        }
        Self(Arc::new(Mutex::new(state)))
    }

    /// Checks a packet, and queues it for ggrs, whose session is at `current_frame`.
    pub(super) fn receive(
        &self,
        peer: PeerId,
        packet: RollbackPacket,
        current_frame: Frame,
    ) -> Result<(), ProtocolError> {
        let state = &mut *self.state();
        // A peer that has no seat in this session can send no keys.
        let progress = state.peers.get_mut(&peer).ok_or(ProtocolError)?;
        let possible_frames = 0..=i64::from(current_frame) + MAX_LEAD;
        match &packet {
            RollbackPacket::Keys {
                start_frame,
                ack_frame,
                changes,
            } => {
                let start = i64::from(*start_frame);
                let end = start + (changes.len() / progress.seats) as i64;
                // ggrs's queues overflow if a peer runs far ahead, or plays on and never acknowledges.
                let is_possible = changes.len().is_multiple_of(progress.seats)
                    && start >= INPUT_DELAY as i64
                    && possible_frames.contains(&end)
                    && end <= i64::from(*ack_frame) + MAX_LEAD;
                if !is_possible {
                    return Err(ProtocolError);
                }
                // Keys that follow a gap cannot be decoded, and a working peer sends none.
                if start > progress.frames.max(INPUT_DELAY as i64) {
                    return Err(ProtocolError);
                }
                progress.frames = progress.frames.max(end);
            }
            RollbackPacket::StateHash(frame, _) if !possible_frames.contains(&(*frame).into()) => {
                return Err(ProtocolError);
            }
            RollbackPacket::Pong(clock)
                if state
                    .latest_ping
                    .is_none_or(|ping| clock.abs_diff(ping) > MAX_PONG_AGE) =>
            {
                return Ok(());
            }
            _ => {}
        }
        let body = GgrsBody::from_packet(packet, progress.seats, state.players);
        state.inbox.push((peer, body.into_message()));
        Ok(())
    }

    pub(super) fn take_outgoing(&self) -> Vec<(PeerId, RollbackPacket)> {
        std::mem::take(&mut self.state().outbox)
    }

    /// Returns the peer that has sent the fewest keys.
    pub(super) fn slowest_peer(&self) -> Option<PeerId> {
        let state = self.state();
        let slowest = state.peers.iter().min_by_key(|(_, peer)| peer.frames);
        slowest.map(|(&peer, _)| peer)
    }

    fn state(&self) -> MutexGuard<'_, SocketState> {
        lock_ignoring_poison(&self.0)
    }
}

impl NonBlockingSocket<PeerId> for RollbackSocket {
    fn send_to(&mut self, message: &Message, &peer: &PeerId) {
        let mut state = self.state();
        let body = GgrsBody::of(message);
        // ggrs starts with five round trips, to learn that the peer is there. The room knows that
        // already, and answering here lets a seat change hands with no pause.
        if let GgrsBody::SyncRequest(number) = body {
            let reply = GgrsBody::SyncReply(number).into_message();
            state.inbox.push((peer, reply));
        } else if let Some(packet) = body.into_packet(state.own_seats) {
            if let RollbackPacket::Ping(_, clock) = packet {
                state.latest_ping = Some(clock);
            }
            // Keys repeat all that earlier keys and acknowledgements said, so they replace those.
            if matches!(packet, RollbackPacket::Keys { .. }) {
                state.outbox.retain(|(receiver, queued)| {
                    *receiver != peer
                        || !matches!(queued, RollbackPacket::Keys { .. } | RollbackPacket::Ack(_))
                });
            }
            state.outbox.push((peer, packet));
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(PeerId, Message)> {
        std::mem::take(&mut self.state().inbox)
    }
}
