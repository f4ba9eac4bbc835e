//! The measurements that `benches/online.rs` reports. They are not part of the stable API.

use std::{
    fs,
    io::{Read, Write},
    net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream},
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use super::{
    host::seating::Seating,
    network::Network,
    simulation::{FRAME, LocalRelay, POOR_NETWORK, RoomSimulation},
};
use crate::grid::{
    level::loaded::Level,
    sim::{bot_strength::Strength, options::Options, tick::TICKS_PER_SECOND},
};

const GUESTS: [&str; 3] = ["Ann", "Bo", "Cy"];
const FIVE_MINUTES: usize = 5 * 60 * TICKS_PER_SECOND as usize;

/// What one machine did in one match.
pub struct MachineReport {
    /// The ticks on which the machine tried to play.
    pub frames: usize,
    /// Those on which it had to wait.
    pub stalls: usize,
    /// The bytes that it sent each second, with UDP, IP and QUIC headers.
    pub bytes_per_second: f64,
}

/// What four machines did in one match.
pub struct MatchReport {
    /// The report of each machine.
    pub machines: Vec<MachineReport>,
    /// How often a state hash differed.
    pub desyncs: usize,
    /// Whether all four ended with the same replay.
    pub are_replays_equal: bool,
}

/// What a relay did for some rooms of four players, all of whose traffic went through it.
pub struct RelayReport {
    /// The share of one core that the relay's thread used.
    pub core_share: f64,
    /// The bytes of QUIC packets that each player sent each second.
    pub bytes_per_second: f64,
    /// The share of frames that stalled. A high one means that this process was the bottleneck.
    pub stall_share: f64,
}

fn start_four(mut room: RoomSimulation, level: &Level, seed: u64) -> RoomSimulation {
    for name in GUESTS {
        room.join(name, 1);
    }
    room.start(level, Options::default().with_seed(seed).with_difficulty(1));
    room
}

/// Plays one match on the poor network for each level, all at once, for at most this many ticks.
///
/// ggrs times its pings by the real clock, so only a run in real time stalls as players would.
pub fn play_matches(levels: &[(Level, u64)], ticks: usize, is_real_time: bool) -> Vec<MatchReport> {
    let mut rooms = Vec::new();
    for (level, seed) in levels {
        let room = RoomSimulation::simulated(*seed, POOR_NETWORK, Seating::Fixed(4));
        let mut room = start_four(room, level, *seed);
        room.room_mut(0).limit_ticks(ticks);
        for machine in &mut room.machines {
            machine.player.strength = Strength::Fair;
        }
        rooms.push(room);
    }
    let starts: Vec<Duration> = rooms.iter().map(|room| room.now).collect();
    if is_real_time {
        for room in &mut rooms {
            room.real_start = Instant::now().checked_sub(room.now);
        }
        while rooms.iter().any(|room| !room.is_finished()) {
            let unfinished = rooms.iter_mut().filter(|room| !room.is_finished());
            unfinished.for_each(RoomSimulation::update);
            thread::sleep(FRAME / 4);
        }
    }
    let finish = |(mut room, start): (RoomSimulation, Duration)| {
        let is_finished = room.run_until(ticks as u64, RoomSimulation::is_finished);
        assert!(is_finished, "a match did not end");
        report_match(&room, room.now - start)
    };
    rooms.into_iter().zip(starts).map(finish).collect()
}

fn report_match(room: &RoomSimulation, duration: Duration) -> MatchReport {
    let Network::Simulated(network) = &room.network else {
        unreachable!("the matches are played on a simulated network");
    };
    let report_machine = |index| MachineReport {
        frames: room.game(index).counters.frames,
        stalls: room.game(index).counters.stalls,
        bytes_per_second: network.bytes_sent(room.room(index).peer_id()) as f64
            / duration.as_secs_f64(),
    };
    let desyncs = room
        .running()
        .map(|index| room.game(index).counters.desyncs);
    MatchReport {
        machines: room.running().map(report_machine).collect(),
        desyncs: desyncs.sum(),
        are_replays_equal: room
            .running()
            .all(|index| room.replay(index) == room.replay(0)),
    }
}

/// Times several rejoins of a game that is five minutes in, from the start of a new connection to
/// the first key of the guest that the host has confirmed.
///
/// With `is_through_relay`, the machines use real connections through a relay, with a round trip of
/// 150 ms and no loss. Otherwise they use the poor network.
pub fn time_rejoins(level: &Level, count: usize, is_through_relay: bool) -> Vec<Duration> {
    let relay = LocalRelay::start();
    let room = if is_through_relay {
        // A packet crosses the delay on its way to the relay, and again on its way out.
        let address = delay_connections(relay.address, POOR_NETWORK.round_trip / 4);
        RoomSimulation::through_relay(address, Network::RelayOnly, Seating::Fixed(4))
    } else {
        RoomSimulation::simulated(1, POOR_NETWORK, Seating::Fixed(4))
    };
    let mut room = start_four(room, level, 1);
    room.real_start = Instant::now().checked_sub(room.now);
    skip_five_minutes(&mut room);

    let mut leaver = GUESTS.len();
    let mut times = Vec::new();
    for _ in 0..count {
        room.kill(leaver);
        room.run_for(3);
        let start = Instant::now();
        leaver = room.join(GUESTS[2], 1);
        let has_played = |room: &RoomSimulation| {
            let game = room.room(leaver).game();
            let plan = room.game(0).plan.as_ref().expect("the game has started");
            game.is_some_and(|game| game.session.is_some())
                && room.game(0).confirmed().tick() > plan.first_tick
        };
        assert!(
            room.run_until(20, has_played),
            "the guest did not get back in"
        );
        times.push(start.elapsed());
    }
    times
}

/// Lets bots stand in for the guests, so that the host can play five minutes at full speed.
fn skip_five_minutes(room: &mut RoomSimulation) {
    let set_guests_running = |room: &mut RoomSimulation, is_running| {
        for machine in &mut room.machines[1..] {
            machine.is_running = is_running;
        }
    };
    set_guests_running(room, false);
    room.run_for(3);
    for _ in 0..FIVE_MINUTES {
        room.machines[0].player.play_tick();
    }
    assert!(
        room.game(0).confirmed().tick() >= FIVE_MINUTES,
        "the game did not last five minutes"
    );
    set_guests_running(room, true);
    room.run_for(3);
}

/// Returns a loopback address that passes connections on to `target`, with this delay each way.
fn delay_connections(target: SocketAddr, delay: Duration) -> SocketAddr {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).expect("loopback has a free port");
    let address = listener.local_addr().expect("the listener is bound");
    thread::spawn(move || -> std::io::Result<()> {
        for client in listener.incoming() {
            let client = client?;
            // Opening a connection takes a round trip too.
            let opening = Instant::now() + 2 * delay;
            let server = TcpStream::connect(target)?;
            copy_with_delay(client.try_clone()?, server.try_clone()?, delay, opening)?;
            copy_with_delay(server, client, delay, opening)?;
        }
        Ok(())
    });
    address
}

fn copy_with_delay(
    mut from: TcpStream,
    mut to: TcpStream,
    delay: Duration,
    opening: Instant,
) -> std::io::Result<()> {
    to.set_nodelay(true)?;
    let (sender, receiver) = mpsc::channel::<(Instant, Vec<u8>)>();
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            let due = Instant::now().max(opening) + delay;
            let _ = sender.send((due, buffer[..length].to_vec()));
        }
    });
    thread::spawn(move || {
        for (due, bytes) in receiver {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            let _ = to.write_all(&bytes);
        }
    });
    Ok(())
}

/// Plays this many rooms through one relay, and measures the relay over each of several periods.
/// It reads the thread's CPU time from `/proc`, so it works only on Linux.
pub fn load_relay(level: &Level, room_count: usize, periods: usize) -> Vec<RelayReport> {
    const PERIOD: Duration = Duration::from_secs(5);
    let relay = LocalRelay::start();
    let open_room = || {
        let mut room =
            RoomSimulation::through_relay(relay.address, Network::RelayOnly, Seating::Fixed(4));
        for name in GUESTS {
            room.join(name, 1);
        }
        room
    };
    let mut rooms: Vec<_> = (0..room_count).map(|_| open_room()).collect();
    let run_period = |rooms: &mut Vec<RoomSimulation>| {
        let start = Instant::now();
        while start.elapsed() < PERIOD {
            rooms.iter_mut().for_each(RoomSimulation::update);
            thread::sleep(FRAME / 4);
        }
    };
    run_period(&mut rooms);
    for room in &mut rooms {
        room.start(level, Options::default().with_difficulty(1));
    }
    run_period(&mut rooms);

    let totals = |rooms: &[RoomSimulation]| {
        let games = rooms
            .iter()
            .flat_map(|room| (0..4).map(|index| room.game(index)));
        let counters: Vec<_> = games.map(|game| game.counters).collect();
        [
            relay_cpu_seconds(),
            relay.metrics.bytes_recv.get() as f64,
            counters.iter().map(|counters| counters.stalls as f64).sum(),
            counters.iter().map(|counters| counters.frames as f64).sum(),
        ]
    };
    let mut reports = Vec::new();
    for _ in 0..periods {
        let before = totals(&rooms);
        run_period(&mut rooms);
        let after = totals(&rooms);
        let [cpu, bytes, stalls, frames] =
            std::array::from_fn(|index| after[index] - before[index]);
        reports.push(RelayReport {
            core_share: cpu / PERIOD.as_secs_f64(),
            bytes_per_second: bytes / PERIOD.as_secs_f64() / (4 * room_count) as f64,
            stall_share: stalls / frames,
        });
    }
    let is_over = |room: &RoomSimulation| room.game(0).is_finished();
    assert!(!rooms.iter().any(is_over), "a game ended during the run");
    reports
}

fn relay_cpu_seconds() -> f64 {
    let threads = fs::read_dir("/proc/self/task").expect("this is Linux");
    let nanoseconds = threads.flatten().find_map(|thread| {
        let read = |name| fs::read_to_string(thread.path().join(name)).ok();
        let statistics = read("schedstat")?;
        let is_relay = read("comm")?.trim() == LocalRelay::THREAD_NAME;
        statistics
            .split(' ')
            .next()?
            .parse::<f64>()
            .ok()
            .filter(|_| is_relay)
    });
    nanoseconds.expect("the relay's thread is running") / 1e9
}
