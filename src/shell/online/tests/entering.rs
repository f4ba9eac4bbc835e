//! Tests of who gets into a room.

use super::{closure, lobby};
use crate::shell::online::{
    invite::Invite,
    protocol::{GoodbyeReason, GuestMessage, PROTOCOL_VERSION, encode},
    roster::{MAX_MEMBERS, PlayerProfile},
    shared_state::{RoomClosure, RoomStatus},
    simulation::RoomSimulation,
};

/// Lets a guest try an invite, and returns the reason if the host refuses.
fn refusal(room: &mut RoomSimulation, invite: Invite, name: &str) -> Option<GoodbyeReason> {
    let guest = room.join_with(invite, name, 1);
    assert!(room.run_until(5, |room| *room.room(guest).status()
        != RoomStatus::Connecting));
    match closure(room, guest)? {
        RoomClosure::Goodbye(reason) => Some(reason),
        other => panic!("{other:?}"),
    }
}

#[test]
fn only_the_holders_of_the_invite_get_in_and_only_while_it_is_unlocked() {
    let mut room = lobby(1, 2);
    let invite = room.room(0).invite().clone();
    let mut guessed = invite.clone();
    guessed.secret[15] ^= 1;
    assert_eq!(
        refusal(&mut room, guessed, "Mal"),
        Some(GoodbyeReason::WrongInvite)
    );
    assert!(
        room.room(2).roster().members.is_empty(),
        "a stranger learns no names"
    );

    room.room_mut(0).set_locked(true);
    assert_eq!(
        refusal(&mut room, invite.clone(), "Bo"),
        Some(GoodbyeReason::Locked)
    );
    room.room_mut(0).set_locked(false);
    assert_eq!(refusal(&mut room, invite, "Bo"), None);
    assert_ne!(
        lobby(1, 2).room(0).invite().secret,
        room.room(0).invite().secret
    );
}

#[test]
fn a_removed_guest_cannot_come_back_under_any_name() {
    let mut room = lobby(2, 3);
    let old_invite = room.room(0).invite().clone();
    room.run_for(1);
    let ann = room.room(1).own_id().unwrap();
    room.room_mut(0).remove_member(ann);
    room.run_for(2);
    assert_eq!(
        closure(&room, 1),
        Some(RoomClosure::Goodbye(GoodbyeReason::Removed))
    );
    assert_eq!(room.room(2).roster().seats.len(), 2);

    let new_invite = room.room(0).invite().clone();
    assert_eq!(
        refusal(&mut room, new_invite.clone(), "Ann"),
        Some(GoodbyeReason::Removed)
    );
    assert_eq!(
        refusal(&mut room, old_invite.clone(), "Not Ann"),
        Some(GoodbyeReason::WrongInvite)
    );
    assert_eq!(refusal(&mut room, old_invite, "Bo"), None);
    assert_eq!(refusal(&mut room, new_invite, "Dee"), None);
}

#[test]
fn a_full_room_refuses_the_next_guest() {
    let mut room = lobby(3, 2);
    let invite = room.room(0).invite().clone();
    for number in 2..MAX_MEMBERS {
        assert_eq!(
            refusal(&mut room, invite.clone(), &number.to_string()),
            None
        );
    }
    assert_eq!(
        refusal(&mut room, invite, "Late"),
        Some(GoodbyeReason::Full)
    );
}

#[test]
fn another_version_is_refused_with_a_message_that_says_who_should_update() {
    let mut room = lobby(4, 2);
    let invite = room.room(0).invite().clone();
    let hello = encode(&GuestMessage::Hello(PROTOCOL_VERSION + 1));
    assert_eq!(
        hello[0], 0,
        "every version must be able to read the greeting"
    );
    room.room_mut(1)
        .links_mut()
        .send_message(invite.host, hello);
    room.run_for(2);
    let goodbye = |version| RoomClosure::Goodbye(GoodbyeReason::OtherVersion(version));
    assert_eq!(closure(&room, 1), Some(goodbye(PROTOCOL_VERSION)));
    let message = |version| goodbye(version).describe(&invite);
    assert!(message(PROTOCOL_VERSION + 1).contains("update yours"));
    assert!(message(PROTOCOL_VERSION - 1).contains("ask the host to update"));
}

#[test]
fn a_guest_gives_up_on_a_room_that_has_closed() {
    let mut room = lobby(5, 2);
    room.kill(0);
    let guest = room.join("Bo", 1);
    room.run_for(16);
    assert_eq!(closure(&room, guest), Some(RoomClosure::HostNotFound));
}

#[test]
fn players_with_the_same_name_are_numbered() {
    let mut room = lobby(7, 2);
    room.join("Ann", 1);
    room.run_for(2);
    let members = room.room(1).roster().members.iter();
    let names = Vec::from_iter(members.map(|member| member.profile.name.as_str()));
    assert_eq!(names, ["Host", "Ann", "Ann 2"]);
}

#[test]
fn names_reach_everyone_as_short_plain_text() {
    let mut room = lobby(6, 3);
    room.room_mut(1).change_profile(PlayerProfile {
        name: format!("\x1b[2J<b>\n\u{202e}{}", "x".repeat(100)),
        hat: "crown".to_owned(),
    });
    room.run_for(2);
    let ann = room.room(1).own_id().unwrap();
    let profile = &room.room(2).roster().member(ann).unwrap().profile;
    assert_eq!(profile.name, "[2J<b>xxxxxxxxxxxxxx");
    assert_eq!(profile.hat, "crown");
    assert_eq!(room.room(2).ping(ann), Some(150));
}
