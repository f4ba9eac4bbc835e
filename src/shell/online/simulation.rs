//! Runs all of a room's machines in one process, for tests and benchmarks.

use std::{
    net::{Ipv4Addr, SocketAddr},
    sync::Arc,
    thread::JoinHandle,
    time::{Duration, Instant},
};

use iroh_relay::server::Metrics;
use tokio::sync::oneshot;

pub(crate) use super::transport::simulated::{NetworkConditions, SimulatedNetwork};
use super::{
    entry::RoomRequest,
    headless::HeadlessPlayer,
    host::seating::Seating,
    invite::Invite,
    network::Network,
    online_match::OnlineMatch,
    relay::RelayAddress,
    room::OnlineRoom,
    roster::{MemberId, PlayerProfile, RoomSeat},
    server::relay_server::RelayServer,
};
use crate::grid::{
    level::loaded::Level,
    sim::{options::Options, replay::Replay},
};

/// The machines run at 60 frames a second.
pub(crate) const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// The network that the benchmark's targets are set for.
pub(crate) const POOR_NETWORK: NetworkConditions = NetworkConditions {
    round_trip: Duration::from_millis(150),
    jitter: Duration::from_millis(20),
    loss_percent: 5,
};
/// A simulated network never contacts its relay, and nothing listens on this port.
pub(crate) const UNUSED_RELAY: &str = "http://127.0.0.1:9";

/// A relay on a free loopback port. Dropping it stops the relay.
pub(crate) struct LocalRelay {
    pub address: SocketAddr,
    pub metrics: Arc<Metrics>,
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl LocalRelay {
    pub(crate) const THREAD_NAME: &str = "relay";

    pub(crate) fn start() -> Self {
        let server = RelayServer::bind((Ipv4Addr::LOCALHOST, 0).into(), None);
        let server = server.expect("loopback has a free port");
        let address = server.local_address().expect("the server is bound");
        let metrics = server.metrics.clone();
        let (stop, stopped) = oneshot::channel();
        let run = move || {
            let outcome = server.run_until(async { stopped.await.unwrap_or_default() });
            outcome.expect("the relay runs");
        };
        let thread = std::thread::Builder::new().name(Self::THREAD_NAME.to_owned());
        Self {
            address,
            metrics,
            stop: Some(stop),
            thread: thread.spawn(run).ok(),
        }
    }
}

impl Drop for LocalRelay {
    fn drop(&mut self) {
        self.stop.take();
        self.thread.take().map(JoinHandle::join);
    }
}

pub(crate) fn relay_at(address: SocketAddr) -> RelayAddress {
    let url = format!("http://{address}");
    url.parse().expect("a socket's address makes a valid URL")
}

/// One machine of a [`RoomSimulation`].
pub(crate) struct SimulatedPlayer {
    pub player: HeadlessPlayer,
    /// A machine that is not running stands for a hidden tab, or for a program that has crashed.
    pub is_running: bool,
}

/// A host, which is machine 0, and its guests.
pub(crate) struct RoomSimulation {
    pub network: Network,
    pub machines: Vec<SimulatedPlayer>,
    pub now: Duration,
    /// The moment from which time is real. With `None`, frames run as fast as they can.
    pub real_start: Option<Instant>,
}

impl RoomSimulation {
    /// Opens a room on a simulated network. Its time is simulated too.
    pub(crate) fn simulated(seed: u64, conditions: NetworkConditions, seating: Seating) -> Self {
        let network = Network::Simulated(SimulatedNetwork::new(seed, conditions));
        let relay = UNUSED_RELAY.parse().expect("the address is valid");
        Self::open(network, relay, seating, None)
    }

    /// Opens a room through a real relay, in real time.
    pub(crate) fn through_relay(relay: SocketAddr, network: Network, seating: Seating) -> Self {
        let mut room = Self::open(network, relay_at(relay), seating, Some(Instant::now()));
        let is_open = |room: &Self| *room.room(0).status() == super::shared_state::RoomStatus::Open;
        assert!(room.run_until(20, is_open), "the relay did not answer");
        room
    }

    fn open(
        network: Network,
        relay: RelayAddress,
        seating: Seating,
        real_start: Option<Instant>,
    ) -> Self {
        let mut simulation = Self {
            network,
            machines: Vec::new(),
            now: Duration::ZERO,
            real_start,
        };
        let request = RoomRequest::Host {
            relay,
            seats: vec![RoomSeat::Member(MemberId::HOST)],
            seating,
        };
        simulation.add_machine(&request, "Host");
        simulation
    }

    /// Adds a guest who has the current invite, and returns its index. The name is also its key.
    pub(crate) fn join(&mut self, name: &str, wanted_seats: u8) -> usize {
        self.join_with(self.room(0).invite().clone(), name, wanted_seats)
    }

    pub(crate) fn join_with(&mut self, invite: Invite, name: &str, wanted_seats: u8) -> usize {
        let request = RoomRequest::Join {
            invite,
            wanted_seats,
        };
        self.add_machine(&request, name)
    }

    fn add_machine(&mut self, request: &RoomRequest, name: &str) -> usize {
        let profile = PlayerProfile {
            name: name.to_owned(),
            hat: String::new(),
        };
        let room = OnlineRoom::enter(request, profile, name, &self.network);
        self.machines.push(SimulatedPlayer {
            player: HeadlessPlayer::new(room),
            is_running: true,
        });
        self.machines.len() - 1
    }

    pub(crate) fn room(&self, index: usize) -> &OnlineRoom {
        &self.machines[index].player.room
    }

    pub(crate) fn room_mut(&mut self, index: usize) -> &mut OnlineRoom {
        &mut self.machines[index].player.room
    }

    pub(crate) fn game(&self, index: usize) -> &OnlineMatch {
        self.room(index).game().expect("the machine has a game")
    }

    pub(crate) fn replay(&self, index: usize) -> Replay {
        Replay::from_game(self.game(index).confirmed(), 100)
    }

    pub(crate) fn running(&self) -> impl Iterator<Item = usize> {
        (0..self.machines.len()).filter(|&index| self.machines[index].is_running)
    }

    /// Stops a machine with no word to the others.
    pub(crate) fn kill(&mut self, index: usize) {
        self.machines[index].is_running = false;
        if let Network::Simulated(network) = &self.network {
            network.unplug(self.room(index).peer_id());
        }
    }

    /// Lets the guests of a room with fixed seats get in, and starts a game.
    pub(crate) fn start(&mut self, level: &Level, options: Options) {
        let is_ready = self.run_until(30, |room| room.room(0).are_seats_full());
        assert!(is_ready, "the seats did not fill");
        let outcome = self.room_mut(0).start_match(level, options, None);
        outcome.expect("the level takes these players");
    }

    /// Returns whether every running machine has come to the end of the host's game.
    pub(crate) fn is_finished(&self) -> bool {
        let number = self.game(0).spec.number;
        self.running().all(|index| {
            let game = self.room(index).game();
            game.is_some_and(|game| game.spec.number == number && game.is_finished())
        })
    }

    /// Runs one frame on every machine.
    pub(crate) fn update(&mut self) {
        self.now = (self.real_start).map_or(self.now + FRAME, |start| start.elapsed());
        if let Network::Simulated(network) = &self.network {
            network.set_time(self.now);
        }
        for machine in self
            .machines
            .iter_mut()
            .filter(|machine| machine.is_running)
        {
            machine.player.update(self.now);
        }
    }

    /// Runs until `is_done`, and returns `false` if that takes more than this many seconds.
    pub(crate) fn run_until(&mut self, seconds: u64, is_done: impl Fn(&Self) -> bool) -> bool {
        let deadline = self.now + Duration::from_secs(seconds);
        while !is_done(self) {
            if self.now >= deadline {
                return false;
            }
            self.update();
            if self.real_start.is_some() {
                std::thread::sleep(FRAME / 4);
            } else if self.is_anyone_stuck() {
                // ggrs sends lost keys again by the real clock, so that clock has to move too.
                std::thread::sleep(FRAME / 8);
            }
        }
        true
    }

    pub(crate) fn run_for(&mut self, seconds: u64) {
        self.run_until(seconds, |_| false);
    }

    fn is_anyone_stuck(&self) -> bool {
        let games = self.running().filter_map(|index| self.room(index).game());
        let mut sessions = games.filter_map(|game| game.session.as_ref());
        sessions.any(|session| session.stalled_ticks > 10)
    }
}
