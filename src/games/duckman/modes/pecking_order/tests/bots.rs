//! Short series of matches, enough to notice a broken bot. The `party` benchmark plays 400 of each.

use super::*;
use crate::grid::sim::{
    bot_strength::Strength::{self, *},
    bots::played_by_bots,
};

/// Plays this many matches, and returns how many each seat won.
fn wins_by_seat(bots: &[Strength], matches: u64) -> Vec<u64> {
    let level = Level::built_in("pecking-order").unwrap();
    let mut wins = vec![0; bots.len()];
    for seed in 0..matches {
        let game = played_by_bots(&level, Options::default().with_seed(seed), bots);
        wins[game.standings().winner.expect("every match ends").0] += 1;
    }
    wins
}

#[test]
fn among_equal_bots_every_seat_wins_some() {
    let wins = wins_by_seat(&[Fair; 4], 24);
    assert!(wins.iter().all(|wins| (2..=12).contains(wins)), "{wins:?}");
}

#[test]
fn the_hard_bot_beats_the_easy_one_four_times_in_five_from_either_seat() {
    assert!(wins_by_seat(&[Hard, Easy], 20)[0] >= 16);
    assert!(wins_by_seat(&[Easy, Hard], 20)[1] >= 16);
}

#[test]
fn bots_find_food_in_an_arena_that_is_larger_than_they_plan_for() {
    let mut rows = vec![" ".repeat(180); 5];
    rows[2] = format!("1{:60}.{:56}.{:60}2", "", "", "");
    let text = format!("(game: \"pecking-order\", version: 1, arenas: [(map: {rows:?})])");
    let level = Level::parse("long", text.as_bytes()).unwrap();
    let mut game = Game::new(&level, Options::default().with_players(2));
    for _ in 0..460 {
        let keys = game.autopilot_keys();
        game.step_all(&keys);
    }
    let state = crate::games::testing::state(&mut game);
    assert_eq!([0, 1].map(|seat| &state["players"][seat]["dots"]), [1, 1]);
}
