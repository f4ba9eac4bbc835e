//! A cup: several rounds of mixed games, with points for each round and exactly one winner.
//!
//! A [`Cup`] is plain data. Its seed and the rounds' results decide everything about it.

use serde::{Deserialize, Serialize};

use crate::{
    games::GAMES,
    grid::{
        level::loaded::Level,
        sim::{
            checksum::Checksum,
            game::Game,
            random::GameRng,
            seats::{MAX_SEATS, Seat},
        },
    },
};

/// The numbers of rounds that a cup may have.
pub(crate) const CUP_LENGTHS: [usize; 2] = [3, 5];
/// A tie that outlasts this many play-offs is settled at random, so that every cup ends.
const MAX_PLAY_OFFS: usize = 3;

/// A cup, and the rounds of it that have been played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Cup {
    seed: u64,
    /// The number of rounds, without any play-offs.
    length: usize,
    players: usize,
    /// For each finished round or play-off, how many players each seat finished ahead of.
    results: Vec<[u8; MAX_SEATS]>,
}

impl Cup {
    pub(crate) fn new(seed: u64, length: usize, players: usize) -> Self {
        Self {
            seed,
            length,
            players,
            results: Vec::new(),
        }
    }

    /// Returns whether a cup that was read from a file can go on with this many players.
    pub(crate) fn can_continue_with(&self, players: usize) -> bool {
        self.players == players && CUP_LENGTHS.contains(&self.length) && self.winner().is_none()
    }

    pub(crate) fn has_begun(&self) -> bool {
        !self.results.is_empty()
    }

    /// Changes the number of players, as when someone joins just before the first round.
    pub(crate) fn with_players(self, players: usize) -> Self {
        Self { players, ..self }
    }

    pub(crate) fn length(&self) -> usize {
        self.length
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.players).map(Seat)
    }

    /// Returns whether the rounds are over, so that any further game is a play-off.
    pub(crate) fn has_played_all_rounds(&self) -> bool {
        self.results.len() >= self.length
    }

    /// Names the game that is to be played next, as in "round 2 of 3".
    pub(crate) fn next_round_name(&self) -> String {
        if self.has_played_all_rounds() {
            return "play-off".to_owned();
        }
        format!("round {} of {}", self.results.len() + 1, self.length)
    }

    /// Returns the level of the next game. The contests take turns, in an order set by the seed.
    pub(crate) fn next_level(&self) -> Level {
        let mut contests: Vec<_> = GAMES.iter().flat_map(|kind| kind.cup_contests).collect();
        let mut rng = GameRng::new(self.seed);
        rng.shuffle(&mut contests);
        let round = self.results.len();
        let mut names = contests[round % contests.len()].to_vec();
        rng.shuffle(&mut names);
        let name = names[round / contests.len() % names.len()];
        Level::embedded(name).expect("a cup's contests are built-in levels")
    }

    /// Returns the seed of the next game. Like any random seed, it has only 32 bits.
    pub(crate) fn next_seed(&self) -> u64 {
        let round = self.results.len() as u64;
        Checksum::default().add(self.seed).add(round).finish() & u64::from(u32::MAX)
    }

    /// Returns the cup after its next game, which is `game` and has ended.
    pub(crate) fn after(&self, game: &Game) -> Self {
        self.with_ranking(game.standings().ranking)
    }

    /// Returns the cup after a game in which a seat with a higher `ranking` finished ahead.
    fn with_ranking(&self, ranking: [u64; MAX_SEATS]) -> Self {
        let mut result = [0; MAX_SEATS];
        for seat in self.seats() {
            let is_behind = |other: &Seat| ranking[other.0] < ranking[seat.0];
            result[seat.0] = self.seats().filter(is_behind).count() as u8;
        }
        let mut cup = self.clone();
        cup.results.push(result);
        cup
    }

    /// Returns a seat's points: one for each player it beat in each round. A play-off has none.
    pub(crate) fn points(&self, seat: Seat) -> usize {
        let rounds = self.results.iter().take(self.length);
        rounds.map(|result| usize::from(result[seat.0])).sum()
    }

    /// Returns the seats with the most points, less those that a play-off has put behind another.
    pub(crate) fn leaders(&self) -> Vec<Seat> {
        let mut leaders: Vec<Seat> = self.seats().collect();
        keep_highest(&mut leaders, |seat| self.points(seat));
        for play_off in self.results.iter().skip(self.length) {
            keep_highest(&mut leaders, |seat| play_off[seat.0].into());
        }
        leaders
    }

    /// Returns the winner, or `None` while there is another game to play.
    pub(crate) fn winner(&self) -> Option<Seat> {
        let play_offs = self.results.len().checked_sub(self.length)?;
        let leaders = self.leaders();
        if leaders.len() > 1 && play_offs < MAX_PLAY_OFFS {
            return None;
        }
        GameRng::new(self.next_seed()).choose(&leaders)
    }

    /// Returns a value for each seat. A seat with a higher value is ahead in the cup.
    pub(crate) fn ranking(&self) -> [u64; MAX_SEATS] {
        let winner = self.winner();
        let mut ranking = [0; MAX_SEATS];
        for seat in self.seats() {
            // The winner may have no more points than the seats that it beat in a play-off.
            ranking[seat.0] = self.points(seat) as u64 + u64::from(winner == Some(seat));
        }
        ranking
    }
}

fn keep_highest(seats: &mut Vec<Seat>, value_of: impl Fn(Seat) -> usize) {
    let highest = seats.iter().map(|&seat| value_of(seat)).max();
    seats.retain(|&seat| Some(value_of(seat)) == highest);
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;
    use crate::{
        games::testing::seeded_config,
        grid::sim::{bot_strength::Strength, bots::played_by_bots, options::Options},
    };

    fn after_rankings(cup: Cup, rankings: &[[u64; MAX_SEATS]]) -> Cup {
        rankings
            .iter()
            .fold(cup, |cup, &ranking| cup.with_ranking(ranking))
    }

    #[test]
    fn a_round_gives_a_point_for_each_player_beaten_and_the_most_points_win() {
        let cup = after_rankings(Cup::new(0, 3, 3), &[[9, 5, 1, 99], [4, 4, 2, 0]]);
        assert_eq!([0, 1, 2].map(|seat| cup.points(Seat(seat))), [3, 2, 0]);
        assert_eq!(cup.winner(), None);
        assert_eq!(cup.with_ranking([1, 0, 2, 0]).winner(), Some(Seat(0)));
    }

    #[test]
    fn a_play_off_goes_to_the_tied_leader_who_finishes_higher_whoever_wins_it() {
        let rounds = [[2, 1, 0, 0], [1, 2, 0, 0], [1, 1, 0, 0]];
        let tied = after_rankings(Cup::new(0, 3, 3), &rounds);
        assert_eq!(tied.winner(), None);
        assert_eq!(tied.next_round_name(), "play-off");
        let still_tied = tied.with_ranking([1, 1, 2, 0]);
        assert_eq!(still_tied.winner(), None);
        let settled = still_tied.with_ranking([0, 1, 2, 0]);
        assert_eq!(settled.winner(), Some(Seat(1)));
        assert_eq!(settled.ranking(), [4, 5, 0, 0]);
    }

    #[test]
    fn three_rounds_are_three_different_contests_and_the_seed_picks_their_order() {
        let levels_of = |seed| {
            let level_after = |rounds| {
                let cup = after_rankings(Cup::new(seed, 3, 2), &vec![[0; MAX_SEATS]; rounds]);
                cup.next_level().id
            };
            [0, 1, 2].map(level_after)
        };
        let schedules: BTreeSet<_> = (0..8).map(levels_of).collect();
        assert!(schedules.len() > 3);
        for schedule in schedules {
            assert_eq!(BTreeSet::from(schedule).len(), 3);
        }
    }

    #[test]
    fn every_level_of_a_cup_seats_two_to_four_and_ranks_its_winner_first() {
        let contests = GAMES.iter().flat_map(|kind| kind.cup_contests);
        for name in contests.copied().flatten() {
            let level = Level::embedded(name).expect(name);
            assert!([2, 3, 4].iter().all(|n| level.data.seats.contains(n)));
            let bots = [Strength::Easy, Strength::Hard];
            let game = played_by_bots(&level, Options::default(), &bots);
            let leaders = Cup::new(0, 3, 2).after(&game).leaders();
            assert_eq!(leaders, Vec::from_iter(game.standings().winner), "{name}");
        }
    }

    proptest! {
        #![proptest_config(seeded_config(200))]

        #[test]
        fn every_cup_ends_with_one_winner_who_has_the_most_points(
            seed: u64,
            length in prop::sample::select(&CUP_LENGTHS[..]),
            players in 2..=MAX_SEATS,
            // With a single value to choose from, every game is a draw.
            rankings in (1..4_u64).prop_flat_map(|values| {
                prop::collection::vec(prop::array::uniform4(0..values), 5 + MAX_PLAY_OFFS)
            }),
        ) {
            let mut cup = Cup::new(seed, length, players);
            let mut rankings = rankings.into_iter();
            while cup.winner().is_none() {
                cup = cup.with_ranking(rankings.next().expect("the cup must have ended"));
            }
            let winner = cup.winner().unwrap();
            for seat in cup.seats().filter(|&seat| seat != winner) {
                prop_assert!(cup.points(seat) <= cup.points(winner));
                prop_assert!(cup.ranking()[seat.0] < cup.ranking()[winner.0]);
            }
        }
    }
}
