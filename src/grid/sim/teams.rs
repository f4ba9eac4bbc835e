//! Which seats of a competitive game are on the same side.

use bevy::prelude::*;

use super::seats::Seat;

/// One of the two teams in a game of two against two, counting from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Team(pub usize);

impl Team {
    pub(crate) const BOTH: [Self; 2] = [Self(0), Self(1)];

    pub(crate) fn seats(self) -> [Seat; 2] {
        [Seat(2 * self.0), Seat(2 * self.0 + 1)]
    }
}

/// How a level divides its seats into sides.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) enum Sides {
    NoTeams,
    /// The first two seats play against the last two.
    TwoAgainstTwo,
}

impl Sides {
    pub(crate) fn has_teams(self) -> bool {
        self == Self::TwoAgainstTwo
    }

    pub(crate) fn team_of(self, seat: Seat) -> Option<Team> {
        self.has_teams().then_some(Team(seat.0 / 2))
    }

    /// Returns the first seat of `seat`'s side. Without teams, that is `seat` itself.
    pub(crate) fn first_seat_with(self, seat: Seat) -> Seat {
        self.team_of(seat).map_or(seat, |team| team.seats()[0])
    }

    /// Returns whether two seats win and lose together. A seat is its own ally.
    pub(crate) fn are_allies(self, seat: Seat, other: Seat) -> bool {
        self.first_seat_with(seat) == self.first_seat_with(other)
    }
}
