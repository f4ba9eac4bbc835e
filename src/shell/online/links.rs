//! The connections to a room's other machines, and when each was last heard.

use std::{collections::BTreeMap, time::Duration};

use super::{
    protocol::{DatagramItem, encode},
    transport::interface::{PeerId, Transport, TransportEvent},
};

/// The host counts a member as gone after this much silence, which leaves a second for a bot to
/// take the seat within three.
pub(super) const SILENCE_LIMIT: Duration = Duration::from_secs(2);
const HEARTBEAT_INTERVAL: Duration = Duration::from_millis(333);
/// A machine that has not been let in after this long is disconnected.
const STRANGER_TIMEOUT: Duration = Duration::from_secs(5);
/// Items wait at most this long for a tick's keys, with which they can share a datagram.
const MAX_SEND_DELAY: Duration = Duration::from_millis(50);

struct PeerLink {
    connected_at: Duration,
    last_heard: Option<Duration>,
    round_trip: Option<Duration>,
    outbox: Vec<DatagramItem>,
}

/// A transport, and what is known about each of its open connections.
pub(super) struct PeerLinks {
    transport: Box<dyn Transport>,
    links: BTreeMap<PeerId, PeerLink>,
    /// The time of the current poll, from any fixed start.
    pub now: Duration,
    last_flush: Duration,
    next_heartbeat: Duration,
}

impl PeerLinks {
    pub(super) fn new(transport: Box<dyn Transport>) -> Self {
        Self {
            transport,
            links: BTreeMap::new(),
            now: Duration::ZERO,
            last_flush: Duration::ZERO,
            next_heartbeat: Duration::ZERO,
        }
    }

    pub(super) fn own_id(&self) -> PeerId {
        self.transport.own_id()
    }

    /// Returns the next event. Anything that arrives after [`Self::disconnect`] is left out.
    pub(super) fn next_event(&mut self) -> Option<TransportEvent> {
        loop {
            let event = self.transport.next_event()?;
            match event {
                TransportEvent::Connected(peer) => {
                    let link = PeerLink {
                        connected_at: self.now,
                        last_heard: None,
                        round_trip: None,
                        outbox: Vec::new(),
                    };
                    self.links.insert(peer, link);
                    // The peer is waiting to hear from this machine before it can play.
                    self.hurry_heartbeat();
                }
                TransportEvent::Disconnected(peer) => {
                    self.links.remove(&peer);
                }
                TransportEvent::Message(peer, _) | TransportEvent::Datagram(peer, _) => {
                    let Some(link) = self.links.get_mut(&peer) else {
                        continue;
                    };
                    link.last_heard = Some(self.now);
                }
                TransportEvent::RoundTrip(peer, time) => {
                    if let Some(link) = self.links.get_mut(&peer) {
                        link.round_trip = Some(time);
                    }
                }
                TransportEvent::Ready | TransportEvent::Failed(_) => {}
            }
            return Some(event);
        }
    }

    pub(super) fn connect(&mut self, peer: PeerId) {
        self.transport.connect(peer);
    }

    pub(super) fn disconnect(&mut self, peer: PeerId) {
        self.links.remove(&peer);
        self.transport.disconnect(peer);
    }

    /// Disconnects the machines that are not members, once they have had time to become members.
    pub(super) fn disconnect_strangers(&mut self, is_member: impl Fn(PeerId) -> bool) {
        let is_overdue = |link: &PeerLink| self.now > link.connected_at + STRANGER_TIMEOUT;
        let strangers = self
            .links
            .extract_if(.., |&peer, link| is_overdue(link) && !is_member(peer));
        for (peer, _) in strangers {
            self.transport.disconnect(peer);
        }
    }

    pub(super) fn peers(&self) -> Vec<PeerId> {
        self.links.keys().copied().collect()
    }

    pub(super) fn is_connected(&self, peer: PeerId) -> bool {
        self.links.contains_key(&peer)
    }

    pub(super) fn has_heard_within(&self, peer: PeerId, time: Duration) -> bool {
        let last_heard = self.links.get(&peer).and_then(|link| link.last_heard);
        last_heard.is_some_and(|last_heard| self.now <= last_heard + time)
    }

    pub(super) fn round_trip(&self, peer: PeerId) -> Option<Duration> {
        self.links.get(&peer)?.round_trip
    }

    pub(super) fn send_message(&mut self, peer: PeerId, bytes: Vec<u8>) {
        self.transport.send_message(peer, bytes);
    }

    /// Adds an item to the peer's next datagram.
    pub(super) fn queue(&mut self, peer: PeerId, item: DatagramItem) {
        if let Some(link) = self.links.get_mut(&peer) {
            link.outbox.push(item);
        }
    }

    /// Returns whether it is time to queue heartbeats, and if so starts the wait for the next ones.
    pub(super) fn take_heartbeat_turn(&mut self) -> bool {
        let is_due = self.now >= self.next_heartbeat;
        if is_due {
            self.next_heartbeat = self.now + HEARTBEAT_INTERVAL;
        }
        is_due
    }

    pub(super) fn hurry_heartbeat(&mut self) {
        self.next_heartbeat = self.now;
    }

    /// Sends each peer one datagram with all of its queued items.
    pub(super) fn flush(&mut self) {
        self.last_flush = self.now;
        for (&peer, link) in &mut self.links {
            if !link.outbox.is_empty() {
                self.transport.send_datagram(peer, encode(&link.outbox));
                link.outbox.clear();
            }
        }
    }

    /// Sends the queued items if no tick has done so lately.
    pub(super) fn flush_if_overdue(&mut self) {
        if self.now >= self.last_flush + MAX_SEND_DELAY {
            self.flush();
        }
    }
}
