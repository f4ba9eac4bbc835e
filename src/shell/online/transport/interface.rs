//! [`Transport`], which is all that a room needs from a network.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A connection that carries nothing for this long is closed.
pub(crate) const CONNECTION_TIMEOUT: Duration = Duration::from_secs(5);

/// A machine's public key. The transport proves that a connection comes from the key's owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct PeerId(pub [u8; 32]);

/// Something that has happened on the network.
#[derive(Debug, PartialEq)]
pub(crate) enum TransportEvent {
    /// The relay has answered, so other machines can now reach this one.
    Ready,
    /// The relay cannot be reached. The text gives the cause.
    Failed(String),
    /// A connection has opened, and replaces any earlier one to that peer.
    Connected(PeerId),
    /// A connection has closed, or could not be opened.
    Disconnected(PeerId),
    Message(PeerId, Vec<u8>),
    Datagram(PeerId, Vec<u8>),
    /// A new measurement of the time that a packet takes to reach the peer and come back.
    RoundTrip(PeerId, Duration),
}

/// A network that never blocks. Whatever is sent to a peer with no connection is dropped.
pub(crate) trait Transport: Send + Sync {
    fn own_id(&self) -> PeerId;
    fn connect(&mut self, peer: PeerId);
    /// Closes a connection once its messages have been delivered.
    fn disconnect(&mut self, peer: PeerId);
    /// Sends a message that arrives whole and in order.
    fn send_message(&mut self, peer: PeerId, bytes: Vec<u8>);
    /// Sends a small packet that may be lost or overtaken, and that never delays a later one.
    fn send_datagram(&mut self, peer: PeerId, bytes: Vec<u8>);
    fn next_event(&mut self) -> Option<TransportEvent>;
}
