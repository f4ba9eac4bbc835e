//! The benchmark `party` plays 400 matches of each kind. These are enough to notice a bot that has broken.

use super::*;
use crate::grid::sim::bots::{
    Strength::{self, *},
    played_by_bots,
};

fn wins(bots: &[Strength], matches: u64) -> Vec<u64> {
    let (level, mut wins) = (
        Level::built_in("pecking-order").unwrap(),
        vec![0; bots.len()],
    );
    for seed in 0..matches {
        let game = played_by_bots(&level, Options::default().with_seed(seed), bots);
        wins[game.standings().winner.expect("every match ends").0] += 1;
    }
    wins
}

#[test]
fn among_equal_bots_every_seat_wins_some() {
    let wins = wins(&[Fair; 4], 24);
    assert!(wins.iter().all(|wins| (2..=12).contains(wins)), "{wins:?}");
}

#[test]
fn the_hard_bot_beats_the_easy_one_four_times_in_five_from_either_seat() {
    assert!(wins(&[Hard, Easy], 20)[0] >= 16 && wins(&[Easy, Hard], 20)[1] >= 16);
}
