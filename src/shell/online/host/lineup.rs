//! Works out who can play each seat of the current game.

use std::collections::BTreeMap;

use super::guest_record::GuestRecord;
use crate::shell::online::roster::{MemberId, RoomMember, RoomSeat, Roster, SeatPlayer};

/// Gives each seat to its owner if the owner can play. Otherwise a member with no seat borrows it,
/// or else a bot stands in. `current` is the lineup so far.
pub(super) fn choose_lineup(
    seats: &[RoomSeat],
    current: &[SeatPlayer],
    roster: &Roster,
    guests: &BTreeMap<MemberId, GuestRecord>,
) -> Vec<SeatPlayer> {
    let is_playing = |id| current.iter().any(|player| player.member() == Some(id));
    let is_owner = |id| seats.contains(&RoomSeat::Member(id));
    let hears = |listener: MemberId, speaker: MemberId| {
        let record = guests.get(&listener);
        listener == MemberId::HOST
            || speaker == MemberId::HOST
            || record.is_some_and(|record| record.linked.contains(&speaker))
    };

    // Players send their keys straight to each other, so each must hear all the rest. Those who are
    // playing come first, so that a newcomer with a bad connection never displaces them.
    let mut candidates: Vec<&RoomMember> = roster.members.iter().collect();
    candidates.retain(|member| member.is_present && member.wanted_seats > 0);
    candidates.sort_by_key(|member| (!is_playing(member.id), !is_owner(member.id)));
    let mut able: Vec<&RoomMember> = Vec::new();
    for member in candidates {
        let is_linked =
            |other: &&RoomMember| hears(member.id, other.id) && hears(other.id, member.id);
        if able.iter().all(is_linked) {
            able.push(member);
        }
    }

    let mut substitutes = able.iter().filter(|member| !is_owner(member.id));
    let player_of = |seat: &RoomSeat| match *seat {
        RoomSeat::Bot(strength) => SeatPlayer::Bot(strength),
        RoomSeat::Member(id) => {
            let owner = able.iter().find(|member| member.id == id);
            let player = owner.or_else(|| substitutes.next());
            player.map_or(SeatPlayer::StandIn, |member| {
                SeatPlayer::Member(member.id, member.peer)
            })
        }
    };
    seats.iter().map(player_of).collect()
}
