//! The real [`Transport`]: encrypted QUIC connections from iroh, through one relay or directly.

use std::{collections::BTreeMap, time::Duration};

use iroh::{
    Endpoint, EndpointAddr, EndpointId, NetReportConfig, RelayMode, SecretKey, Watcher,
    endpoint::{AckFrequencyConfig, Builder, Connection, Incoming, QuicTransportConfig, presets},
};
use n0_future::{FuturesUnordered, StreamExt, boxed::BoxFuture, time::timeout};
use tokio::sync::mpsc::{
    Receiver, Sender, UnboundedReceiver, UnboundedSender, channel, unbounded_channel,
};

use super::{
    connection::{OpenConnection, RESERVED_EVENTS},
    interface::{CONNECTION_TIMEOUT, PeerId, Transport, TransportEvent},
    rate_limit::MessageLimits,
    runtime::spawn_endpoint,
};
use crate::shell::online::relay::RelayAddress;

/// The protocol's name in the TLS handshake. It has no version, so that any two versions can
/// connect and tell the players who should update.
const ALPN: &[u8] = b"duckman/room";
const RELAY_TIMEOUT: Duration = Duration::from_secs(10);
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(5);
/// The most connections that may be open or opening at once.
const MAX_CONNECTIONS: usize = 48;

/// How an [`IrohTransport`] reaches its peers, and what it accepts from them.
pub(crate) struct EndpointOptions {
    pub relay: RelayAddress,
    /// Whether a desktop may bypass the relay. A browser never can.
    pub allows_direct: bool,
    pub limits_for: Box<dyn Fn(PeerId) -> MessageLimits + Send + Sync>,
}

enum EndpointCommand {
    Connect(PeerId),
    Disconnect(PeerId),
    SendMessage(PeerId, Vec<u8>),
    SendDatagram(PeerId, Vec<u8>),
}

/// A handle to an endpoint that runs in the background. Dropping it closes the endpoint.
pub(crate) struct IrohTransport {
    id: PeerId,
    commands: UnboundedSender<EndpointCommand>,
    events: Receiver<TransportEvent>,
}

impl IrohTransport {
    /// Contacts the relay. The key is new each time, so a relay cannot tell a returning player.
    pub(crate) fn start(options: EndpointOptions) -> Self {
        let key = SecretKey::from_bytes(&rand::random());
        let id = PeerId(*key.public().as_bytes());
        let (commands, command_receiver) = unbounded_channel();
        let (event_sender, events) = channel(4 * RESERVED_EVENTS);
        spawn_endpoint(async move {
            match endpoint_builder(&options).secret_key(key).bind().await {
                Ok(endpoint) => {
                    let task = EndpointTask {
                        endpoint,
                        options,
                        events: event_sender,
                        peers: BTreeMap::new(),
                        jobs: FuturesUnordered::new(),
                        running_connections: 0,
                    };
                    task.run(command_receiver).await;
                }
                Err(error) => {
                    let _ = event_sender.try_send(TransportEvent::Failed(error.to_string()));
                }
            }
        });
        Self {
            id,
            commands,
            events,
        }
    }

    fn send(&self, command: EndpointCommand) {
        // An endpoint that has stopped has already reported why.
        let _ = self.commands.send(command);
    }
}

impl Transport for IrohTransport {
    fn own_id(&self) -> PeerId {
        self.id
    }

    fn connect(&mut self, peer: PeerId) {
        self.send(EndpointCommand::Connect(peer));
    }

    fn disconnect(&mut self, peer: PeerId) {
        self.send(EndpointCommand::Disconnect(peer));
    }

    fn send_message(&mut self, peer: PeerId, bytes: Vec<u8>) {
        self.send(EndpointCommand::SendMessage(peer, bytes));
    }

    fn send_datagram(&mut self, peer: PeerId, bytes: Vec<u8>) {
        self.send(EndpointCommand::SendDatagram(peer, bytes));
    }

    fn next_event(&mut self) -> Option<TransportEvent> {
        self.events.try_recv().ok()
    }
}

/// Configures an endpoint that contacts its relay and its peers, and nobody else.
fn endpoint_builder(options: &EndpointOptions) -> Builder {
    // Players send on every tick, so acknowledgements can wait and travel with those packets.
    let mut acknowledgements = AckFrequencyConfig::default();
    acknowledgements
        .ack_eliciting_threshold(10_u8.into())
        .max_ack_delay(Some(Duration::from_millis(50)));
    let quic = QuicTransportConfig::builder()
        .ack_frequency_config(Some(acknowledgements))
        .max_idle_timeout(CONNECTION_TIMEOUT.try_into().ok())
        .keep_alive_interval(CONNECTION_TIMEOUT / 4)
        .max_concurrent_bidi_streams(1_u8.into())
        .max_concurrent_uni_streams(0_u8.into());
    let mut probes = NetReportConfig::default();
    probes.captive_portal_check = false;
    let builder = Endpoint::builder(presets::Minimal)
        .alpns(vec![ALPN.to_vec()])
        .relay_mode(RelayMode::Custom(options.relay.config().into()))
        .net_report_config(probes)
        .transport_config(quic.build());
    #[cfg(not(target_family = "wasm"))]
    let builder = with_desktop_sockets(builder, options);
    builder
}

#[cfg(not(target_family = "wasm"))]
fn with_desktop_sockets(builder: Builder, options: &EndpointOptions) -> Builder {
    // By default, iroh asks public name servers when the system's own do not answer.
    let resolver = iroh::dns::DnsResolver::builder()
        .with_system_defaults()
        .disable_fallback();
    let builder = builder.dns_resolver(resolver.build());
    if !options.allows_direct {
        builder.clear_ip_transports()
    } else if options.relay.is_loopback() {
        // Every player is on this machine, so nothing needs to listen on its network.
        let builder = builder.clear_ip_transports().bind_addr("127.0.0.1:0");
        builder.expect("the loopback address is valid")
    } else {
        builder
    }
}

/// What one of an endpoint's concurrent jobs has come to.
enum JobOutcome {
    Opened(Box<OpenConnection>),
    /// A connection to this peer could not be made.
    NotOpened(PeerId),
    /// The connection with this peer and this stable id has ended.
    Closed(PeerId, usize),
    /// A peer's handshake has failed. Nothing needs to be done.
    Abandoned,
}

/// The sending side of a connection.
struct PeerHandle {
    connection: Connection,
    messages: UnboundedSender<Vec<u8>>,
}

/// The background task that owns the endpoint and its connections.
struct EndpointTask {
    endpoint: Endpoint,
    options: EndpointOptions,
    events: Sender<TransportEvent>,
    peers: BTreeMap<PeerId, PeerHandle>,
    jobs: FuturesUnordered<BoxFuture<JobOutcome>>,
    /// This includes the connections that are closing, and are no longer among the peers.
    running_connections: usize,
}

impl EndpointTask {
    async fn run(mut self, mut commands: UnboundedReceiver<EndpointCommand>) {
        let endpoint = self.endpoint.clone();
        let mut relay_check = std::pin::pin!(check_relay(&endpoint));
        let mut is_relay_checked = false;
        loop {
            tokio::select! {
                command = commands.recv() => match command {
                    Some(command) => self.obey(command),
                    None => break,
                },
                Some(incoming) = endpoint.accept() => self.accept(incoming),
                Some(outcome) = self.jobs.next() => self.finish_job(outcome).await,
                event = &mut relay_check, if !is_relay_checked => {
                    is_relay_checked = true;
                    let _ = self.events.send(event).await;
                }
            }
        }
        // Dropping its handle lets each connection deliver its last messages and close.
        self.peers.clear();
        while self.running_connections > 0
            && let Some(outcome) = self.jobs.next().await
        {
            self.running_connections -= usize::from(matches!(outcome, JobOutcome::Closed(..)));
        }
        endpoint.close().await;
    }

    fn obey(&mut self, command: EndpointCommand) {
        // A send fails only on a connection that has closed, and its own job reports that.
        match command {
            EndpointCommand::Connect(peer) => self.connect(peer),
            EndpointCommand::Disconnect(peer) => {
                self.peers.remove(&peer);
            }
            EndpointCommand::SendMessage(peer, bytes) => {
                if let Some(handle) = self.peers.get(&peer) {
                    let _ = handle.messages.send(bytes);
                }
            }
            EndpointCommand::SendDatagram(peer, bytes) => {
                if let Some(handle) = self.peers.get(&peer) {
                    let _ = handle.connection.send_datagram(bytes.into());
                }
            }
        }
    }

    fn connect(&mut self, peer: PeerId) {
        let endpoint = self.endpoint.clone();
        let relay = self.options.relay.config().url;
        let handshake = async move {
            let id = EndpointId::from_bytes(&peer.0).ok()?;
            let address = EndpointAddr::new(id).with_relay_url(relay);
            OpenConnection::outgoing(endpoint.connect(address, ALPN).await.ok()?).await
        };
        self.add_handshake(Box::pin(handshake), JobOutcome::NotOpened(peer));
    }

    fn accept(&mut self, incoming: Incoming) {
        if self.jobs.len() >= MAX_CONNECTIONS {
            incoming.refuse();
            return;
        }
        let handshake = async move { OpenConnection::incoming(incoming.await.ok()?).await };
        self.add_handshake(Box::pin(handshake), JobOutcome::Abandoned);
    }

    fn add_handshake(&mut self, handshake: BoxFuture<Option<OpenConnection>>, failure: JobOutcome) {
        self.jobs.push(Box::pin(async move {
            match timeout(HANDSHAKE_TIMEOUT, handshake).await {
                Ok(Some(open)) => JobOutcome::Opened(Box::new(open)),
                _ => failure,
            }
        }));
    }

    async fn finish_job(&mut self, outcome: JobOutcome) {
        self.running_connections -= usize::from(matches!(outcome, JobOutcome::Closed(..)));
        let lost_peer = match outcome {
            JobOutcome::Opened(open) => return self.run_connection(*open),
            JobOutcome::NotOpened(peer) if !self.peers.contains_key(&peer) => peer,
            // A newer connection may have replaced the one that has closed.
            JobOutcome::Closed(peer, id)
                if (self.peers.get(&peer))
                    .is_some_and(|held| held.connection.stable_id() == id) =>
            {
                self.peers.remove(&peer);
                peer
            }
            _ => return,
        };
        let event = TransportEvent::Disconnected(lost_peer);
        let _ = self.events.send(event).await;
    }

    fn run_connection(&mut self, open: OpenConnection) {
        let peer = open.peer();
        let connection = open.connection.clone();
        let id = connection.stable_id();
        let (messages, outgoing) = unbounded_channel();
        let handle = PeerHandle {
            connection,
            messages,
        };
        if let Some(replaced) = self.peers.insert(peer, handle) {
            replaced.connection.close(0_u8.into(), b"");
        }
        self.running_connections += 1;
        let events = self.events.clone();
        let limits = (self.options.limits_for)(peer);
        self.jobs.push(Box::pin(async move {
            let _ = events.send(TransportEvent::Connected(peer)).await;
            open.run(outgoing, &events, limits).await;
            JobOutcome::Closed(peer, id)
        }));
    }
}

async fn check_relay(endpoint: &Endpoint) -> TransportEvent {
    if timeout(RELAY_TIMEOUT, endpoint.online()).await.is_ok() {
        return TransportEvent::Ready;
    }
    let statuses = endpoint.home_relay_status().get();
    let error = statuses.iter().find_map(|status| status.last_error());
    TransportEvent::Failed(error.map_or("it did not answer".to_owned(), ToString::to_string))
}
