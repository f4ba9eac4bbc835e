//! A seeded network in memory, with delay, jitter, loss and reordering, for tests and benchmarks.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use super::interface::{CONNECTION_TIMEOUT, PeerId, Transport, TransportEvent};
use crate::grid::sim::random::GameRng;

/// What IPv4 (20 bytes), UDP (8) and QUIC with an acknowledgement (37) add to each packet.
const PACKET_OVERHEAD: usize = 65;

/// How bad a [`SimulatedNetwork`] is.
#[derive(Clone, Copy, Default)]
pub(crate) struct NetworkConditions {
    /// The average time that a packet takes to reach a peer and come back.
    pub round_trip: Duration,
    /// Each packet's delay varies by up to this much either way, so packets overtake each other.
    pub jitter: Duration,
    pub loss_percent: i32,
}

/// The network. Clones refer to the same one.
#[derive(Clone)]
pub(crate) struct SimulatedNetwork(Arc<Mutex<NetworkState>>);

struct NetworkState {
    conditions: NetworkConditions,
    rng: GameRng,
    now: Duration,
    machines: BTreeMap<PeerId, SimulatedMachine>,
    /// The number of events that have been queued. It orders those that arrive at the same time.
    event_count: u64,
}

#[derive(Default)]
struct SimulatedMachine {
    inbox: BTreeMap<(Duration, u64), TransportEvent>,
    connections: BTreeSet<PeerId>,
    /// When each peer gets the last message that was sent to it. The next must not overtake it.
    last_arrivals: BTreeMap<PeerId, Duration>,
    bytes_sent: usize,
}

impl SimulatedNetwork {
    pub(crate) fn new(seed: u64, conditions: NetworkConditions) -> Self {
        Self(Arc::new(Mutex::new(NetworkState {
            conditions,
            rng: GameRng::new(seed),
            now: Duration::ZERO,
            machines: BTreeMap::new(),
            event_count: 0,
        })))
    }

    pub(crate) fn add_machine(&self) -> SimulatedTransport {
        let mut state = self.state();
        let id = PeerId(std::array::from_fn(|_| state.rng.next_u64() as u8));
        state.machines.insert(id, SimulatedMachine::default());
        state.deliver(id, Duration::ZERO, TransportEvent::Ready);
        SimulatedTransport {
            id,
            network: self.clone(),
        }
    }

    pub(crate) fn set_time(&self, now: Duration) {
        self.state().now = now;
    }

    /// Takes a machine off the network with no warning to its peers, as a crash does.
    pub(crate) fn unplug(&self, id: PeerId) {
        let mut state = self.state();
        let timeout = state.now + CONNECTION_TIMEOUT;
        for peer in state.machines.remove(&id).unwrap_or_default().connections {
            state.deliver(peer, timeout, TransportEvent::Disconnected(id));
        }
    }

    /// Returns the bytes that a machine has sent, with every packet's headers.
    #[cfg(feature = "bench")]
    pub(crate) fn bytes_sent(&self, id: PeerId) -> usize {
        self.state().machines[&id].bytes_sent
    }

    #[cfg(all(test, feature = "window"))]
    pub(crate) fn machine_count(&self) -> usize {
        self.state().machines.len()
    }

    fn state(&self) -> MutexGuard<'_, NetworkState> {
        self.0.lock().unwrap_or_else(|poison| poison.into_inner())
    }
}

impl NetworkState {
    fn deliver(&mut self, receiver: PeerId, time: Duration, event: TransportEvent) {
        self.event_count += 1;
        if let Some(machine) = self.machines.get_mut(&receiver) {
            machine.inbox.insert((time, self.event_count), event);
        }
    }

    fn one_way_delay(&mut self) -> Duration {
        let NetworkConditions {
            round_trip, jitter, ..
        } = self.conditions;
        let random_part = jitter * 2 * self.rng.next_below(1001) as u32 / 1000;
        (round_trip / 2 + random_part).saturating_sub(jitter)
    }

    fn is_lost(&mut self) -> bool {
        self.rng.percent_chance(self.conditions.loss_percent)
    }

    /// Delivers an event after all earlier ones, however often its packet must be sent again.
    fn deliver_in_order(&mut self, sender: PeerId, receiver: PeerId, event: TransportEvent) {
        let mut time = self.now + self.one_way_delay();
        while self.is_lost() {
            time += self.conditions.round_trip * 3 / 2;
        }
        let Some(machine) = self.machines.get_mut(&sender) else {
            return;
        };
        let arrival = machine.last_arrivals.entry(receiver).or_default();
        *arrival = time.max(*arrival);
        let time = *arrival;
        self.deliver(receiver, time, event);
    }

    /// Counts a packet, and returns whether its sender has a connection to send it on.
    fn start_sending(&mut self, sender: PeerId, receiver: PeerId, length: usize) -> bool {
        let machine = self.machines.get_mut(&sender);
        let Some(machine) = machine.filter(|machine| machine.connections.contains(&receiver))
        else {
            return false;
        };
        machine.bytes_sent += length + PACKET_OVERHEAD;
        true
    }
}

/// One machine's connection to a [`SimulatedNetwork`].
pub(crate) struct SimulatedTransport {
    id: PeerId,
    network: SimulatedNetwork,
}

impl Transport for SimulatedTransport {
    fn own_id(&self) -> PeerId {
        self.id
    }

    fn connect(&mut self, peer: PeerId) {
        let mut state = self.network.state();
        let (now, round_trip) = (state.now, state.conditions.round_trip);
        if !state.machines.contains_key(&peer) {
            let event = TransportEvent::Disconnected(peer);
            state.deliver(self.id, now + CONNECTION_TIMEOUT, event);
            return;
        }
        state.deliver(self.id, now + round_trip, TransportEvent::Connected(peer));
    }

    fn disconnect(&mut self, peer: PeerId) {
        let mut state = self.network.state();
        let machine = state.machines.get_mut(&self.id);
        if machine.is_some_and(|machine| machine.connections.remove(&peer)) {
            state.deliver_in_order(self.id, peer, TransportEvent::Disconnected(self.id));
        }
    }

    fn send_message(&mut self, peer: PeerId, bytes: Vec<u8>) {
        let mut state = self.network.state();
        if state.start_sending(self.id, peer, bytes.len()) {
            state.deliver_in_order(self.id, peer, TransportEvent::Message(self.id, bytes));
        }
    }

    fn send_datagram(&mut self, peer: PeerId, bytes: Vec<u8>) {
        let mut state = self.network.state();
        if state.start_sending(self.id, peer, bytes.len()) && !state.is_lost() {
            let time = state.now + state.one_way_delay();
            state.deliver(peer, time, TransportEvent::Datagram(self.id, bytes));
        }
    }

    fn next_event(&mut self) -> Option<TransportEvent> {
        let mut state = self.network.state();
        let (now, round_trip) = (state.now, state.conditions.round_trip);
        let machine = state.machines.get_mut(&self.id)?;
        let first = machine.inbox.first_entry()?;
        let event = (first.key().0 <= now).then(|| first.remove())?;
        match event {
            TransportEvent::Connected(peer) => {
                machine.connections.insert(peer);
                // The machine that was called hears of the connection after the caller does.
                let caller = state.machines.get(&peer);
                if caller.is_some_and(|other| !other.connections.contains(&self.id)) {
                    state.deliver_in_order(self.id, peer, TransportEvent::Connected(self.id));
                }
                state.deliver(self.id, now, TransportEvent::RoundTrip(peer, round_trip));
            }
            TransportEvent::Disconnected(peer) => {
                machine.connections.remove(&peer);
            }
            _ => {}
        }
        Some(event)
    }
}
