//! The tally: how many party games and cups each player has won since the program started.

use bevy::prelude::*;

use super::{Party, SeatHolder};
use crate::grid::sim::{game::Game, seats::Seat, tick::Status};

/// What one player has won.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct PlayerWins {
    /// This includes the rounds of cups.
    pub games: usize,
    pub cups: usize,
}

/// Identifies a player by controller and not by seat, because seats move up when a player leaves.
#[derive(Clone, Copy, PartialEq)]
struct PlayerId {
    holder: SeatHolder,
    /// The number of earlier seats with the same kind of holder, which tells equal bots apart.
    duplicates_before: usize,
}

impl PlayerId {
    fn of(party: &Party, seat: Seat) -> Option<Self> {
        let holders = party.confirmed().0;
        let holder = *holders.get(seat.0)?;
        let duplicates = holders[..seat.0].iter().filter(|&&other| other == holder);
        Some(Self {
            holder,
            duplicates_before: duplicates.count(),
        })
    }
}

/// The wins of everyone who has played in a party.
#[derive(Resource, Default)]
pub(crate) struct PartyTally(Vec<(PlayerId, PlayerWins)>);

impl PartyTally {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn wins(&self, party: &Party, seat: Seat) -> PlayerWins {
        let index = PlayerId::of(party, seat).and_then(|player| self.index_of(player));
        index.map(|index| self.0[index].1).unwrap_or_default()
    }

    /// Gives a win to each winner of a game that has ended.
    pub(crate) fn add_game(&mut self, party: &Party, game: &Game) {
        for seat in game.seats().filter(|&seat| has_won(game, seat)) {
            self.add(party, seat, PlayerWins { games: 1, cups: 0 });
        }
    }

    pub(crate) fn add_cup(&mut self, party: &Party, winner: Seat) {
        self.add(party, winner, PlayerWins { games: 0, cups: 1 });
    }

    /// Forgets the players of an online room, because the next room gives their numbers to others.
    pub(crate) fn forget_remote_players(&mut self) {
        self.0
            .retain(|(player, _)| !matches!(player.holder, SeatHolder::Remote(_)));
    }

    /// Keeps a player's wins when that player goes on in the same seat with another controller.
    pub(crate) fn follow_seat(&mut self, seat: Seat, before: &Party, after: &Party) {
        if let Some(index) = PlayerId::of(before, seat).and_then(|player| self.index_of(player)) {
            let (_, wins) = self.0.swap_remove(index);
            self.add(after, seat, wins);
        }
    }

    fn index_of(&self, player: PlayerId) -> Option<usize> {
        self.0.iter().position(|&(other, _)| other == player)
    }

    fn add(&mut self, party: &Party, seat: Seat, added: PlayerWins) {
        let Some(player) = PlayerId::of(party, seat) else {
            return;
        };
        let Some(index) = self.index_of(player) else {
            self.0.push((player, added));
            return;
        };
        let (_, wins) = &mut self.0[index];
        wins.games += added.games;
        wins.cups += added.cups;
    }
}

/// Returns whether a seat has won a game: alone, with its team, or with everyone in co-op.
fn has_won(game: &Game, seat: Seat) -> bool {
    match game.standings().winner {
        Some(winner) => game.level().data.sides.are_allies(seat, winner),
        None => game.status() == Status::Won,
    }
}
