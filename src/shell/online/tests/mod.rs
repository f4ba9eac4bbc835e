//! Tests of rooms. They use a seeded network in memory, or a relay that they start on loopback.

mod determinism;
mod entering;
mod faulty_peers;
mod invites;
mod playing;
mod real_transport;

use super::{
    host::seating::Seating,
    shared_state::{RoomClosure, RoomStatus},
    simulation::{POOR_NETWORK, RoomSimulation},
};
use crate::grid::{level::loaded::Level, sim::options::Options};

const NAMES: [&str; 3] = ["Ann", "Bo", "Cy"];

fn built_in(name: &str) -> Level {
    Level::built_in(name).unwrap()
}

/// A lobby on the poor network, with this many players in it.
fn lobby(seed: u64, players: usize) -> RoomSimulation {
    let mut room = RoomSimulation::simulated(seed, POOR_NETWORK, Seating::Fixed(players));
    for name in &NAMES[..players - 1] {
        room.join(name, 1);
    }
    assert!(room.run_until(10, |room| room.room(0).are_seats_full()));
    room
}

/// A game of Arcade that has run for three seconds, and will last for minutes.
fn game_in_progress(seed: u64, players: usize) -> RoomSimulation {
    let mut room = lobby(seed, players);
    room.start(&built_in("arcade"), Options::default().with_difficulty(1));
    room.run_for(3);
    room
}

/// Returns why a machine's room has closed, if it has.
fn closure(room: &RoomSimulation, index: usize) -> Option<RoomClosure> {
    match room.room(index).status() {
        RoomStatus::Closed(closure) => Some(closure.clone()),
        _ => None,
    }
}

/// Names whoever plays each seat, as the host sees it.
fn lineup(room: &RoomSimulation) -> Vec<&str> {
    let roster = room.room(0).roster();
    let players = room.game(0).lineup().iter();
    players
        .map(|player| player.member().map_or("bot", |id| roster.name_of(id)))
        .collect()
}

/// Lets the game go on for a little, ends it, and checks that every machine has the same replay.
fn assert_ends_in_step(room: &mut RoomSimulation) {
    let last_tick = room.game(0).confirmed().tick() + 60;
    room.room_mut(0).limit_ticks(last_tick);
    assert!(room.run_until(30, RoomSimulation::is_finished));
    let replay = room.replay(0);
    assert_eq!(replay.ticks(), last_tick);
    assert!(replay.verify(room.game(0).confirmed().level()).is_ok());
    for index in room.running() {
        assert_eq!(room.replay(index), replay, "machine {index}");
    }
}
