//! One QUIC connection: a stream of messages each way, and datagrams beside it.

use std::time::Duration;

use iroh::endpoint::{Connection, RecvStream, SendStream};
use n0_future::time::{Instant, sleep, timeout};
use tokio::sync::mpsc::{Sender, UnboundedReceiver};

use super::{
    interface::{PeerId, TransportEvent},
    rate_limit::{DATAGRAMS_PER_SECOND, MAX_DATAGRAM_BYTES, MessageLimits, RateLimit},
};

/// Datagrams leave this much of the event queue free, so that they never delay a message.
pub(super) const RESERVED_EVENTS: usize = 256;
const ROUND_TRIP_INTERVAL: Duration = Duration::from_secs(1);
/// How long a closing connection waits for its peer to read the last message.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// A connection whose handshake has finished.
pub(super) struct OpenConnection {
    pub connection: Connection,
    sender: SendStream,
    receiver: RecvStream,
}

impl OpenConnection {
    /// Opens the stream of a connection that this machine has made.
    pub(super) async fn outgoing(connection: Connection) -> Option<Self> {
        let (mut sender, receiver) = connection.open_bi().await.ok()?;
        // QUIC tells the peer about a stream only once something has been written to it.
        sender.write_all(&[0]).await.ok()?;
        Some(Self {
            connection,
            sender,
            receiver,
        })
    }

    /// Waits for the stream of a connection that a peer has made.
    pub(super) async fn incoming(connection: Connection) -> Option<Self> {
        let (sender, mut receiver) = connection.accept_bi().await.ok()?;
        receiver.read_exact(&mut [0]).await.ok()?;
        Some(Self {
            connection,
            sender,
            receiver,
        })
    }

    pub(super) fn peer(&self) -> PeerId {
        PeerId(*self.connection.remote_id().as_bytes())
    }

    /// Carries traffic until `outgoing` is dropped, or the peer leaves or breaks a limit.
    pub(super) async fn run(
        self,
        outgoing: UnboundedReceiver<Vec<u8>>,
        events: &Sender<TransportEvent>,
        limits: MessageLimits,
    ) {
        let peer = self.peer();
        let connection = self.connection;
        tokio::select! {
            _ = read_messages(self.receiver, peer, events, limits) => {}
            () = read_datagrams(&connection, peer, events) => {}
            () = write_messages(self.sender, outgoing) => {}
            () = report_round_trips(&connection, peer, events) => {}
        }
        connection.close(0_u8.into(), b"");
    }
}

/// Each message is its length in four bytes, and then its contents.
async fn read_messages(
    mut stream: RecvStream,
    peer: PeerId,
    events: &Sender<TransportEvent>,
    limits: MessageLimits,
) -> Option<()> {
    let start = Instant::now();
    let mut rate = RateLimit::per_second(limits.per_second);
    loop {
        let mut length = [0; 4];
        stream.read_exact(&mut length).await.ok()?;
        let length = u32::from_le_bytes(length) as usize;
        if length > limits.max_bytes || !rate.allows(start.elapsed()) {
            return None;
        }
        let mut bytes = vec![0; length];
        stream.read_exact(&mut bytes).await.ok()?;
        // A room that has been dropped reads nothing more, but its last messages must still go out.
        let _ = events.send(TransportEvent::Message(peer, bytes)).await;
    }
}

async fn read_datagrams(connection: &Connection, peer: PeerId, events: &Sender<TransportEvent>) {
    let start = Instant::now();
    let mut rate = RateLimit::per_second(DATAGRAMS_PER_SECOND);
    while let Ok(bytes) = connection.read_datagram().await {
        if bytes.len() > MAX_DATAGRAM_BYTES {
            return;
        }
        if rate.allows(start.elapsed()) {
            send_if_room(events, TransportEvent::Datagram(peer, bytes.into()));
        }
    }
    // The connection has closed, but the stream may still hold the peer's last messages.
    std::future::pending().await
}

async fn write_messages(mut stream: SendStream, mut outgoing: UnboundedReceiver<Vec<u8>>) {
    while let Some(bytes) = outgoing.recv().await {
        let framed = [&(bytes.len() as u32).to_le_bytes(), bytes.as_slice()].concat();
        // A peer that reads nothing would otherwise make this queue grow without end.
        let written = timeout(Duration::from_secs(60), stream.write_all(&framed)).await;
        if !matches!(written, Ok(Ok(()))) {
            break;
        }
    }
    // The peer closes the connection when it reads the end of the stream.
    let _ = stream.finish();
    sleep(CLOSE_TIMEOUT).await;
}

async fn report_round_trips(
    connection: &Connection,
    peer: PeerId,
    events: &Sender<TransportEvent>,
) {
    loop {
        let paths = connection.paths();
        if let Some(path) = paths.iter().find(|path| path.is_selected()) {
            send_if_room(events, TransportEvent::RoundTrip(peer, path.rtt()));
        }
        drop(paths);
        sleep(ROUND_TRIP_INTERVAL).await;
    }
}

/// Queues an event that may be lost. The queue fills up while a browser's tab is hidden.
fn send_if_room(events: &Sender<TransportEvent>, event: TransportEvent) {
    if events.capacity() > RESERVED_EVENTS {
        let _ = events.try_send(event);
    }
}
