//! Tests of the real transport, through a relay on loopback.

use super::{assert_ends_in_step, built_in, closure};
use crate::{
    grid::sim::options::Options,
    shell::online::{
        host::seating::Seating,
        network::Network,
        protocol::{GUEST_LIMITS, GoodbyeReason, GuestMessage, encode},
        roster::PlayerProfile,
        shared_state::RoomClosure,
        simulation::{LocalRelay, RoomSimulation},
    },
};

#[test]
fn three_machines_play_through_a_relay_or_directly_and_hear_the_host_leave() {
    let relay = LocalRelay::start();
    for network in [Network::RelayOnly, Network::Real] {
        let mut room = RoomSimulation::through_relay(relay.address, network, Seating::Fixed(3));
        room.join("Ann", 1);
        room.join("Bo", 1);
        room.start(&built_in("arcade"), Options::default());
        assert_ends_in_step(&mut room);

        drop(room.machines.remove(0));
        assert!(room.run_until(30, |room| closure(room, 0).and(closure(room, 1)).is_some()));
        let goodbye = Some(RoomClosure::Goodbye(GoodbyeReason::HostLeft));
        assert_eq!(
            [closure(&room, 0), closure(&room, 1)],
            [goodbye.clone(), goodbye]
        );
    }
    assert!(relay.metrics.bytes_recv.get() > 0);
}

#[test]
fn a_guest_that_sends_too_much_or_too_often_is_disconnected() {
    let relay = LocalRelay::start();
    let rename = |length| {
        encode(&GuestMessage::ChangeProfile(PlayerProfile {
            name: "x".repeat(length),
            hat: String::new(),
        }))
    };
    for (message, count) in [(rename(GUEST_LIMITS.max_bytes), 1), (rename(1), 2000)] {
        let seating = Seating::Fixed(2);
        let mut room = RoomSimulation::through_relay(relay.address, Network::RelayOnly, seating);
        room.join("Ann", 1);
        assert!(room.run_until(30, |room| room.room(1).own_id().is_some()));
        let host = room.room(0).peer_id();
        for _ in 0..count {
            room.room_mut(1)
                .links_mut()
                .send_message(host, message.clone());
        }
        assert!(room.run_until(30, |room| room.room(0).roster().members.len() == 1));
    }
}
