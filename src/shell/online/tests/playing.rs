//! Tests of games on a network with delay, jitter, loss and reordering.

use std::time::Duration;

use super::{assert_ends_in_step, built_in, closure, game_in_progress, lineup, lobby};
use crate::{
    grid::{
        level::loaded::Level,
        sim::{
            bot_strength::Strength,
            options::Options,
            tick::{Key, Score, Status},
        },
        space::direction::Direction,
    },
    shell::{
        online::{
            host::seating::Seating,
            protocol::GoodbyeReason,
            roster::RoomSeat,
            shared_state::{REPAIR_NOTICE, RoomClosure},
            simulation::{NetworkConditions, POOR_NETWORK, RoomSimulation},
        },
        party::{SeatInput, cup::Cup},
    },
};

#[test]
fn four_machines_play_each_kind_of_game_and_keep_the_same_replay() {
    let mut room = lobby(1, 4);
    for name in ["pecking-order", "classic", "snake-stones", "story-1-2"] {
        room.start(&built_in(name), Options::default().with_seed(7));
        room.room_mut(0).limit_ticks(600);
        assert!(room.run_until(60, RoomSimulation::is_finished), "{name}");
        assert!(room.replay(0).ticks() > 60, "{name}");
        for index in 0..4 {
            assert_eq!(room.replay(index), room.replay(0), "{name}");
            let counters = room.game(index).counters;
            assert_eq!(counters.desyncs, 0, "{name}");
            assert!(counters.corrections > 1, "{name}: no guess was wrong");
        }
    }
}

#[test]
fn a_cup_keeps_its_seats_from_round_to_round() {
    let mut room = lobby(2, 3);
    let mut cup = Cup::new(5, 3, 3);
    while cup.winner().is_none() {
        let options = Options::default()
            .with_seed(cup.next_seed())
            .with_players(3);
        let host = room.room_mut(0);
        host.start_match(&cup.next_level(), options, Some(cup.clone()))
            .unwrap();
        assert!(room.run_until(900, RoomSimulation::is_finished));
        assert_ne!(room.game(1).confirmed().status(), Status::Playing);
        cup = cup.after(room.game(0).confirmed());
        let guest = room.game(1);
        assert_eq!(
            guest.spec.cup.as_ref().unwrap().after(guest.confirmed()),
            cup
        );
        // A guest who leaves keeps the seat and its points.
        room.kill(2);
        room.run_for(6);
    }
    assert_eq!(lineup(&room)[2..], ["bot"]);
}

#[test]
fn a_key_takes_effect_two_ticks_after_it_is_pressed() {
    let mut room = RoomSimulation::simulated(3, NetworkConditions::default(), Seating::Fixed(1));
    room.start(&built_in("classic"), Options::default().with_players(2));
    let host = room.room_mut(0);
    for key in [Key::from(Direction::Left), Key::NONE, Key::NONE, Key::NONE] {
        host.advance(|_| SeatInput::Key(key));
    }
    let keys = host.game().unwrap().predicted().keys().iter_from(0);
    assert_eq!(
        String::from_iter(keys.map(|keys| char::from(keys[0].0))),
        "..L."
    );
}

#[test]
fn each_tick_is_confirmed_exactly_once_through_rollbacks_and_new_sessions() {
    let mut room = game_in_progress(4, 3);
    // The test runs this guest itself, to see each tick that would start sounds.
    room.machines[1].is_running = false;
    let first_tick = room.game(1).confirmed().tick() + 1;
    let mut heard = Vec::new();
    for frame in 0..600 {
        room.machines[2].is_running = !(100..300).contains(&frame);
        room.update();
        let now = room.now;
        let guest = room.room_mut(1);
        guest.poll(now);
        if frame % 2 == 0 {
            guest.advance(|_| SeatInput::Bot(Strength::Fair));
        }
        while let Some(game) = guest.game_mut().unwrap().play_confirmed_tick() {
            heard.push(game.tick());
        }
    }
    assert!(heard.len() > 150 && room.game(1).counters.corrections > 3);
    assert_eq!(heard, Vec::from_iter(first_tick..first_tick + heard.len()));
}

#[test]
fn a_guest_needs_no_file_for_the_hosts_own_level() {
    let level = Level::parse("my maze.lay", b"%..........PP..........%").unwrap();
    let mut room = lobby(5, 2);
    room.start(&level, Options::default());
    assert!(room.run_until(20, RoomSimulation::is_finished));
    let game = room.game(1).confirmed();
    assert_eq!(
        (game.status(), &game.level().title),
        (Status::Won, &level.title)
    );
    assert_eq!(room.replay(1), room.replay(0));
}

#[test]
fn seats_mix_people_at_one_machine_with_remote_ones_and_bots() {
    let mut room = RoomSimulation::simulated(6, POOR_NETWORK, Seating::Fixed(4));
    let host = room.room_mut(0);
    host.edit_seats(|seats| seats.push(RoomSeat::Bot(Strength::Hard)));
    room.join("Twins", 2);
    room.start(&built_in("arcade"), Options::default());
    assert_eq!(lineup(&room), ["Host", "Twins", "Twins", "bot"]);
    room.run_for(5);
    let scores = room.game(0).confirmed().standings().scores;
    assert!(scores.iter().all(|&score| score > 0), "{scores:?}");
    assert_ends_in_step(&mut room);
}

#[test]
fn a_bot_takes_a_silent_guests_seat_within_three_seconds_until_the_guest_returns() {
    for is_crash in [true, false] {
        let mut room = game_in_progress(7, 3);
        let before: Vec<String> = lineup(&room).into_iter().map(str::to_owned).collect();
        let seat = before.iter().position(|name| name == "Bo").unwrap();
        if is_crash {
            room.kill(2);
        } else {
            room.machines[2].is_running = false;
        }
        let stalled_at = room.game(1).predicted().tick() + 20;
        assert!(room.run_until(3, |room| room.game(1).confirmed().tick() > stalled_at));
        assert_eq!(lineup(&room)[seat], "bot");
        assert!(
            room.room_mut(1)
                .take_notices()
                .contains(&"A bot plays for Bo.".to_owned())
        );

        // A locked room still lets its own players back in.
        room.room_mut(0).set_locked(true);
        room.run_for(10);
        if is_crash {
            room.join("Bo", 1);
        } else {
            room.machines[2].is_running = true;
        }
        assert!(room.run_until(3, |room| lineup(room) == before));
        assert_ends_in_step(&mut room);
    }
}

#[test]
fn a_newcomer_borrows_an_absent_players_seat_and_gives_it_back() {
    let mut room = game_in_progress(8, 2);
    room.machines[1].is_running = false;
    room.join("Dee", 1);
    assert!(room.run_until(5, |room| lineup(room) == ["Host", "Dee"]));
    room.machines[1].is_running = true;
    assert!(room.run_until(5, |room| lineup(room) == ["Host", "Ann"]));
    assert_ends_in_step(&mut room);
}

#[test]
fn a_guest_whose_connection_breaks_calls_again_by_itself() {
    let mut room = game_in_progress(9, 2);
    let guest = room.room(1).peer_id();
    room.room_mut(0).links_mut().disconnect(guest);
    assert!(room.run_until(1, |room| lineup(room) == ["Host", "bot"]));
    assert!(room.run_until(3, |room| lineup(room) == ["Host", "Ann"]));
    assert_ends_in_step(&mut room);
}

#[test]
fn a_guest_that_reconnects_after_the_game_has_ended_is_told_how_it_ended() {
    let mut room = game_in_progress(13, 2);
    let guest = room.room(1).peer_id();
    room.room_mut(0).links_mut().disconnect(guest);
    room.machines[1].is_running = false;
    room.run_for(3);
    room.room_mut(0).open_lobby();
    room.run_for(1);
    room.machines[1].is_running = true;
    assert!(room.run_until(5, RoomSimulation::is_finished));
    assert_eq!(room.replay(1), room.replay(0));
}

#[test]
fn a_headless_guest_stops_when_the_host_ends_the_game_early_and_keeps_the_room_open() {
    let mut room = game_in_progress(13, 2);
    assert_eq!(room.machines[1].player.outcome(), None);
    room.room_mut(0).open_lobby();
    room.run_for(2);
    assert_eq!(closure(&room, 1), None);
    let expected = Err("the host ended the game early".to_owned());
    assert_eq!(room.machines[1].player.outcome(), Some(expected));
}

#[test]
fn people_get_seats_before_bots_and_a_cup_takes_whoever_is_there_when_it_begins() {
    let mut room = RoomSimulation::simulated(14, POOR_NETWORK, Seating::Flexible);
    let host = room.room_mut(0);
    host.edit_seats(|seats| seats.push(RoomSeat::Bot(Strength::Hard)));
    room.join("Ann", 1);
    room.run_for(2);
    let (cup, options) = (Cup::new(1, 3, 2), Options::default().with_players(2));
    let host = room.room_mut(0);
    host.start_match(&cup.next_level(), options, Some(cup))
        .unwrap();
    assert_eq!(lineup(&room), ["Host", "bot", "Ann"]);

    let two_seats = Level::parse("tiny", b"%P.%").unwrap();
    room.room_mut(0)
        .start_match(&two_seats, options, None)
        .unwrap();
    assert_eq!(lineup(&room), ["Host", "Ann"]);
}

#[test]
fn a_spectator_can_join_at_any_time_and_takes_a_seat_only_on_request() {
    let mut room = game_in_progress(10, 2);
    room.run_for(10);
    let spectator = room.join("Eve", 0);
    room.kill(1);
    room.run_for(5);
    assert_eq!(lineup(&room), ["Host", "bot"]);
    let ticks = [0, spectator].map(|index| room.game(index).confirmed().tick());
    assert!(ticks[0] - ticks[1] < 30, "{ticks:?}");
    room.room_mut(spectator).ask_for_seat();
    assert!(room.run_until(3, |room| lineup(room) == ["Host", "Eve"]));
    assert_ends_in_step(&mut room);
}

#[test]
fn when_the_host_goes_the_guests_are_told_and_keep_the_game_so_far() {
    for is_crash in [true, false] {
        let mut room = game_in_progress(11, 3);
        let host_replay = room.replay(0);
        if is_crash {
            room.kill(0);
        } else {
            drop(room.machines.remove(0));
        }
        let guests: Vec<usize> = room.running().collect();
        room.run_for(12);
        for guest in guests {
            let expected = match is_crash {
                true => RoomClosure::ConnectionLost,
                false => RoomClosure::Goodbye(GoodbyeReason::HostLeft),
            };
            assert_eq!(closure(&room, guest), Some(expected));
            assert!(room.game(guest).is_finished() && room.game(guest).is_cut_short());
            let replay = room.replay(guest);
            assert!(replay.ticks().abs_diff(host_replay.ticks()) < 12);
            assert!(is_crash || replay == host_replay);
        }
    }
}

#[test]
fn a_desync_on_any_machine_is_reported_and_repaired_from_the_hosts_keys() {
    for damaged in [0, 1] {
        let mut room = game_in_progress(12, 3);
        // A rollback would undo the damage, so it is repeated until it has been noticed.
        while room.game(0).counters.desyncs == 0 {
            for game in room.room_mut(damaged).game_mut().unwrap().games_mut() {
                game.world_mut().resource_mut::<Score>().0 += 1;
            }
            room.update();
            assert!(room.now < Duration::from_secs(15), "nobody noticed");
        }
        room.run_for(3);
        for index in 0..3 {
            let notices = room.room_mut(index).take_notices();
            assert!(notices.contains(&REPAIR_NOTICE.to_owned()), "{notices:?}");
        }
        assert_eq!(room.game(0).counters.desyncs, 1);
        assert_ends_in_step(&mut room);
    }
}

#[test]
fn a_game_survives_a_terrible_network() {
    let conditions = NetworkConditions {
        round_trip: Duration::from_millis(400),
        jitter: Duration::from_millis(150),
        loss_percent: 30,
    };
    for seed in 0..3 {
        let mut room = RoomSimulation::simulated(seed, conditions, Seating::Fixed(3));
        room.join("Ann", 1);
        room.join("Bo", 1);
        room.start(&built_in("arcade"), Options::default().with_difficulty(1));
        room.run_for(15);
        assert!(room.game(0).confirmed().tick() > 200);
        assert_ends_in_step(&mut room);
    }
}
