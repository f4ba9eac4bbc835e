//! Tests that a machine which sends the wrong thing is dropped, and that the room goes on.

use proptest::prelude::*;

use super::{assert_ends_in_step, built_in, closure, game_in_progress, lineup, lobby};
use crate::{
    games::testing::seeded_config,
    grid::sim::{options::Options, tick::Key},
    shell::{
        online::{
            match_spec::MatchSpec,
            protocol::{
                DatagramItem, GoodbyeReason, GuestMessage, HOST_LIMITS, HostMessage, MatchEnding,
                PROTOCOL_VERSION, encode,
            },
            rollback::packet::RollbackPacket,
            roster::{MemberId, RoomSeat},
            shared_state::RoomClosure,
            simulation::RoomSimulation,
        },
        party::SeatInput,
    },
};

const DROPPED: Option<RoomClosure> = Some(RoomClosure::Goodbye(GoodbyeReason::BrokeProtocol));

/// Sends a rollback packet for the current session several times, so that it is not lost.
fn send_packet(room: &mut RoomSimulation, sender: usize, receiver: usize, packet: &RollbackPacket) {
    let session = room.game(0).plan.as_ref().unwrap().number;
    let receiver = room.room(receiver).peer_id();
    let links = room.room_mut(sender).links_mut();
    for _ in 0..4 {
        links.queue(receiver, DatagramItem::Rollback(session, packet.clone()));
        links.flush();
    }
}

fn keys(start_frame: i32, ack_frame: i32, length: usize) -> RollbackPacket {
    RollbackPacket::Keys {
        start_frame,
        ack_frame,
        changes: vec![1; length],
    }
}

#[test]
fn a_packet_that_would_break_ggrs_drops_its_sender_and_the_game_goes_on() {
    let packets = [
        keys(-5, 80, 1),
        keys(i32::MAX, i32::MAX, 1),
        // Far ahead of everyone else.
        keys(80, 900, 500),
        // Never acknowledging anyone else's keys.
        keys(80, 0, 2),
        RollbackPacket::StateHash(i32::MAX, 0),
    ];
    for packet in packets {
        let mut room = game_in_progress(1, 3);
        send_packet(&mut room, 2, 0, &packet);
        room.run_for(2);
        assert_eq!(closure(&room, 2), DROPPED, "{packet:?}");
        assert!(lineup(&room).contains(&"bot"));
        room.kill(2);
        assert_ends_in_step(&mut room);
    }
}

#[test]
fn a_machine_with_no_seat_cannot_send_keys() {
    let mut room = game_in_progress(2, 2);
    let spectator = room.join("Eve", 0);
    room.run_for(2);
    send_packet(&mut room, spectator, 0, &keys(2, 2, 1));
    room.run_for(2);
    assert_eq!(closure(&room, spectator), DROPPED);
    assert_eq!(lineup(&room), ["Host", "Ann"]);
}

#[test]
fn a_byte_that_is_not_a_key_of_the_game_counts_as_no_key() {
    let mut room = game_in_progress(3, 2);
    let first_tick = room.game(1).predicted().tick() + 3;
    room.machines[1].is_running = false;
    for _ in 0..40 {
        room.update();
        room.update();
        let now = room.now;
        room.room_mut(1).poll(now);
        room.room_mut(1).advance(|_| SeatInput::Key(Key(0xff)));
    }
    let played = room.game(0).confirmed().keys().iter_from(first_tick);
    assert_eq!(
        Vec::from_iter(played.take(20).map(|keys| keys[1])),
        [Key::NONE; 20]
    );
}

#[test]
fn a_guest_that_is_heard_but_sends_no_keys_cannot_hold_the_game_up_for_ever() {
    let mut room = game_in_progress(4, 2);
    room.machines[1].is_running = false;
    for _ in 0..25 * 60 {
        room.update();
        let now = room.now;
        room.room_mut(1).poll(now);
    }
    assert_eq!(closure(&room, 1), DROPPED);
    assert_eq!(lineup(&room), ["Host", "bot"]);
}

#[test]
fn a_guest_that_sends_another_guest_a_bad_packet_does_not_stop_the_game() {
    let mut room = game_in_progress(5, 3);
    send_packet(&mut room, 2, 1, &keys(-5, 80, 1));
    assert!(room.run_until(3, |room| lineup(room).contains(&"bot")));
    assert_ends_in_step(&mut room);
}

#[test]
fn a_guest_refuses_a_game_that_it_cannot_play() {
    let mut room = lobby(6, 2);
    room.start(&built_in("classic"), Options::default());
    let good = room.game(0).spec.clone();
    let with_level = |text: &str| MatchSpec {
        level_text: text.to_owned(),
        ..good.clone()
    };
    let with_seats = |count| MatchSpec {
        seats: vec![RoomSeat::Member(MemberId::HOST); count],
        ..good.clone()
    };
    let cave = with_level(&built_in("cave-01").data.text);
    for spec in [
        with_level("(game: 7"),
        cave,
        with_seats(0),
        with_seats(1),
        with_seats(9),
    ] {
        let mut room = lobby(6, 2);
        let guest = room.room(1).peer_id();
        let message = HostMessage::Match(spec).to_bytes();
        room.room_mut(0).links_mut().send_message(guest, message);
        room.run_for(2);
        assert!(matches!(closure(&room, 1), Some(RoomClosure::BadLevel(_))));
    }

    // Marks are stored by id, so an easy maze must not pass for a story level.
    let impostor = MatchSpec {
        level_id: "story-5-6".to_owned(),
        ..good
    };
    assert_ne!(impostor.load_level().unwrap().id, "story-5-6");
}

#[test]
fn a_guest_may_ask_to_join_only_once() {
    let mut room = game_in_progress(10, 2);
    let host = room.room(0).peer_id();
    let hello = encode(&GuestMessage::Hello(PROTOCOL_VERSION));
    room.room_mut(1).links_mut().send_message(host, hello);
    room.run_for(2);
    assert_eq!(closure(&room, 1), DROPPED);
}

#[test]
fn keys_after_an_early_ending_do_not_crash_a_guest() {
    let mut room = lobby(11, 2);
    room.start(&built_in("classic"), Options::default());
    let ending = MatchEnding {
        ticks: 0,
        state_hash: room.game(0).plan.as_ref().unwrap().state_hash,
        is_cut_short: true,
    };
    let guest = room.room(1).peer_id();
    let keys = || HostMessage::Keys(vec![b'.'; 20]);
    for message in [keys(), HostMessage::End(ending), keys()] {
        room.room_mut(0)
            .links_mut()
            .send_message(guest, message.to_bytes());
    }
    room.run_for(2);
    assert!(room.game(1).is_cut_short());
}

#[test]
fn a_message_that_unpacks_past_the_limit_is_refused() {
    let message = |length| HostMessage::Keys(vec![b'.'; length]).to_bytes();
    assert!(HostMessage::from_bytes(&message(HOST_LIMITS.max_bytes - 10)).is_ok());
    assert!(HostMessage::from_bytes(&message(HOST_LIMITS.max_bytes)).is_err());
}

fn any_packet() -> impl Strategy<Value = RollbackPacket> {
    let frame = || prop_oneof![-3..130, any::<i32>()];
    let changes = prop::collection::vec(any::<u8>(), 0..20);
    prop_oneof![
        (frame(), frame(), changes).prop_map(|(start_frame, ack_frame, changes)| {
            RollbackPacket::Keys {
                start_frame,
                ack_frame,
                changes,
            }
        }),
        frame().prop_map(RollbackPacket::Ack),
        any::<(i16, u64)>().prop_map(|(behind, clock)| RollbackPacket::Ping(behind, clock)),
        any::<u64>().prop_map(RollbackPacket::Pong),
        (frame(), any::<u64>()).prop_map(|(frame, hash)| RollbackPacket::StateHash(frame, hash)),
    ]
}

proptest! {
    #![proptest_config(seeded_config(24))]

    #[test]
    fn no_packet_from_a_guest_stops_the_game(packets in prop::collection::vec(any_packet(), 1..6)) {
        let mut room = game_in_progress(7, 2);
        for packet in &packets {
            send_packet(&mut room, 1, 0, packet);
        }
        room.run_for(1);
        room.kill(1);
        assert_ends_in_step(&mut room);
    }

    #[test]
    fn a_malformed_message_drops_only_its_sender(
        mut bytes in prop::collection::vec(any::<u8>(), 0..40),
        is_from_host: bool,
    ) {
        // No message starts with this byte.
        bytes.insert(0, 0x7f);
        let mut room = lobby(8, 3);
        let (sender, receiver) = if is_from_host { (0, 1) } else { (1, 0) };
        let receiver = room.room(receiver).peer_id();
        room.room_mut(sender).links_mut().send_message(receiver, bytes);
        room.run_for(2);
        let expected = if is_from_host { Some(RoomClosure::HostBrokeProtocol) } else { DROPPED };
        prop_assert_eq!([0, 1, 2].map(|index| closure(&room, index)), [None, expected, None]);
        prop_assert_eq!(room.room(2).roster().members.len(), 2);
    }
}

#[test]
fn only_the_host_may_send_pings() {
    let mut room = lobby(9, 2);
    let host = room.room(0).peer_id();
    let pings = DatagramItem::Pings(vec![(MemberId::HOST, 999)]);
    for _ in 0..4 {
        room.room_mut(1).links_mut().queue(host, pings.clone());
        room.run_for(1);
    }
    assert_eq!(closure(&room, 1), DROPPED);
}
