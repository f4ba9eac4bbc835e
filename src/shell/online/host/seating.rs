//! Gives the seats of the next game to a room's members.

use crate::{
    grid::sim::seats::MAX_SEATS,
    shell::online::roster::{RoomSeat, Roster},
};

/// How a room makes space for a guest.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Seating {
    /// A guest takes a new seat, or the last bot's if there are four already.
    Flexible,
    /// The room has at most this many seats, and its bots keep the last of them.
    Fixed(usize),
}

impl Seating {
    /// Seats everyone who is waiting, in the order that they came, for as long as there is space.
    pub(super) fn seat_members(self, roster: &mut Roster) {
        for index in 0..roster.members.len() {
            let member = &roster.members[index];
            let (id, wanted) = (member.id, usize::from(member.wanted_seats));
            for _ in roster.seat_count_of(id)..wanted.min(MAX_SEATS) {
                self.add(&mut roster.seats, RoomSeat::Member(id));
            }
        }
    }

    fn add(self, seats: &mut Vec<RoomSeat>, new_seat: RoomSeat) {
        match self {
            Self::Flexible if seats.len() < MAX_SEATS => seats.push(new_seat),
            Self::Flexible => {
                if let Some(last_bot) = seats.iter().rposition(is_bot) {
                    seats[last_bot] = new_seat;
                }
            }
            Self::Fixed(count) if seats.len() < count => {
                let first_bot = seats.iter().position(is_bot);
                seats.insert(first_bot.unwrap_or(seats.len()), new_seat);
            }
            Self::Fixed(_) => {}
        }
    }
}

/// Removes bots, from the last, so that no person has to watch a bot play a level with few seats.
pub(super) fn remove_spare_bots(seats: &mut Vec<RoomSeat>, players: usize) {
    while seats.len() > players
        && let Some(last_bot) = seats.iter().rposition(is_bot)
    {
        seats.remove(last_bot);
    }
}

fn is_bot(seat: &RoomSeat) -> bool {
    matches!(seat, RoomSeat::Bot(_))
}
