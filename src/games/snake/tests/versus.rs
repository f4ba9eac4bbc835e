//! Tests of several snakes on one pond.

use super::*;
use crate::{
    games::snake::{components::Snake, versus::AUTO_GROWTH_START},
    grid::{
        sim::{bot_strength::Strength::*, bots::played_by_bots, seats::Seat},
        space::direction::Direction::*,
    },
};

/// Starts a game on open water, with a move on every tick and the bread out of the way.
///
/// Each snake is given as its cells, head first, and its direction.
fn party_with(snakes: &[(&[(i32, i32)], Direction)]) -> Game {
    let text = level_text(
        "wraps: true, start: (0, 0), speeds: (base: 100, top: 100)",
        &["............"; 12].join(" "),
    );
    let game = start(&text, Options::default().with_players(snakes.len()));
    let mut game = with_bread_at(game, (11, 11));
    let world = game.world_mut();
    // A new pond, because the old one has the usual starts marked as occupied.
    let mut pond = Pond::new(&world.resource::<Pond>().cells.filled(false), 0);
    let mut query = world.query::<(&Seat, &mut Snake, &mut Direction)>();
    for (seat, mut snake, mut facing) in query.iter_mut(world) {
        let (cells, direction) = snakes[seat.0];
        snake.body = cells.iter().map(|&cell| cell.into()).collect();
        *facing = direction;
        for &cell in &snake.body {
            pond.occupy(cell);
        }
    }
    world.insert_resource(pond);
    game
}

/// Each seat's `role` in the JSON state.
fn roles(game: &mut Game) -> Vec<String> {
    state(game)["players"]
        .as_array()
        .unwrap()
        .iter()
        .map(|player| player["role"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn heads_that_enter_one_cell_or_swap_cells_both_lose() {
    for other_head in [(4, 2), (3, 2)] {
        let game = party_with(&[(&[(2, 2)], Right), (&[other_head], Left)]);
        let mut game = press(game, ".");
        assert_eq!(game.status(), Status::Lost);
        assert_eq!(state(&mut game)["winner"], json!(null));
        assert_eq!(roles(&mut game), ["out", "out"]);
    }
}

#[test]
fn the_last_snake_left_wins() {
    let game = party_with(&[(&[(2, 2)], Right), (&[(3, 3), (3, 2), (3, 1)], Up)]);
    let mut game = press(game, ".");
    assert_eq!(game.status(), Status::Won);
    assert_eq!(state(&mut game)["winner"], 2);
}

#[test]
fn a_head_may_follow_the_tail_of_another_snake_from_either_seat() {
    let leader = (&[(4, 2), (3, 2)][..], Right);
    let follower = (&[(2, 2)][..], Right);
    for pair in [[leader, follower], [follower, leader]] {
        let mut game = press(party_with(&pair), "...");
        assert_eq!(game.status(), Status::Playing);
        assert_eq!(game.world().resource::<Pond>().free_cell_count(), 141);
        assert_eq!(roles(&mut game), ["duck", "duck"]);
    }
}

#[test]
fn a_crashed_snake_frees_its_cells() {
    let game = party_with(&[
        (&[(2, 2), (1, 2)], Right),
        (&[(3, 3), (3, 2), (3, 1)], Up),
        (&[(2, 0)], Up),
    ]);
    let mut game = press(game, "...");
    assert_eq!(roles(&mut game), ["out", "duck", "duck"]);
    assert_eq!(state(&mut game)["players"][0]["body"], json!([]));
}

#[test]
fn each_seat_steers_and_scores_for_its_own_snake() {
    let game = party_with(&[(&[(2, 2)], Right), (&[(6, 6)], Right)]);
    let mut game = with_bread_at(game, (6, 5));
    game.step_all(&[Up, Down]);
    let players = state(&mut game)["players"].take();
    assert_eq!(players[0]["body"], json!([[2, 3]]));
    assert_eq!(players[1]["body"], json!([[6, 5], [6, 6]]));
    assert_eq!(players[0]["score"], 0);
    assert_eq!(players[1]["score"], 3);
}

#[test]
fn snakes_start_to_grow_by_themselves_so_that_even_an_idle_game_ends() {
    let game = party_with(&[(&[(2, 2)], Right), (&[(6, 6)], Right)]);
    let mut game = press(game, &".".repeat(AUTO_GROWTH_START - 1));
    assert_eq!(body(&mut game).len(), 1);
    let mut game = press(game, ".");
    assert_eq!(body(&mut game).len(), 2);
    assert_eq!(game.score(), 0);
    assert_eq!(press(game, &".".repeat(12 * 30)).status(), Status::Lost);
}

#[test]
fn every_built_in_pond_seats_four_with_clear_water_ahead_and_a_tiny_one_seats_fewer() {
    for (name, _) in KIND.levels {
        let game = built_in(name, Options::default().with_players(4).with_difficulty(1));
        let mut game = press(game, &".".repeat(18));
        assert_eq!(roles(&mut game), ["duck"; 4], "{name}");
    }
    let seats = |map| {
        let level = Level::parse("", level_text("start: (0, 0)", map).as_bytes()).unwrap();
        level.data.seats.clone()
    };
    assert_eq!(seats(".. .."), 1..=1);
    assert_eq!(seats("... ..."), 1..=2);
}

#[test]
fn the_hard_bot_usually_beats_the_easy_one() {
    let level = Level::built_in("snake-pond").unwrap();
    let hard_bot_wins = |&seed: &u64| {
        let game = played_by_bots(&level, Options::default().with_seed(seed), &[Easy, Hard]);
        game.standings().winner == Some(Seat(1))
    };
    assert!((0..40).filter(hard_bot_wins).count() >= 32);
}

/// Two snakes that meet on the next tick, the first of them longer. Their heads enter one cell if
/// `gap` is 1, and swap cells if it is 0.
fn head_on_pair(gap: i32) -> [(Vec<(i32, i32)>, Direction); 2] {
    [
        (vec![(3, 2), (2, 2), (1, 2)], Right),
        (vec![(4 + gap, 2), (5 + gap, 2)], Left),
    ]
}

#[test]
fn the_longer_snake_survives_a_head_on_crash_from_either_seat() {
    for gap in [0, 1] {
        let [long, short] = head_on_pair(gap);
        let (long, short) = ((&long.0[..], long.1), (&short.0[..], short.1));
        for (pair, winner) in [([long, short], 0), ([short, long], 1)] {
            let mut game = press(party_with(&pair), ".");
            let standings = game.standings();
            assert_eq!(standings.winner, Some(Seat(winner)));
            assert!(standings.ranking[winner] > standings.ranking[1 - winner]);
            let body = state(&mut game)["players"][winner]["body"].take();
            assert_eq!(body, json!([[4, 2], [3, 2], [2, 2]]));
            assert_eq!(game.world().resource::<Pond>().free_cell_count(), 141);
        }
    }
}

#[test]
fn a_stored_party_without_a_rules_version_still_loses_both_snakes() {
    let stored: Options = ron::from_str("(seed: 0, difficulty: 3, players: 2)").unwrap();
    assert_eq!(stored.with_players(2), stored);
    for gap in [0, 1] {
        let [long, short] = head_on_pair(gap);
        let mut game = party_with(&[(&long.0, long.1), (&short.0, short.1)]);
        game.world_mut().insert_resource(stored);
        assert_eq!(roles(&mut press(game, ".")), ["out", "out"]);
    }
    let future = ron::from_str::<Options>("(seed: 0, difficulty: 3, party_rules: 3)");
    assert!(future.unwrap_err().to_string().contains("1 to 2, not 3"));
}

#[test]
fn fair_and_easy_bots_seldom_draw() {
    let level = Level::built_in("snake-nest").unwrap();
    let is_draw = |&seed: &u64| {
        let game = played_by_bots(&level, Options::default().with_seed(seed), &[Fair, Easy]);
        game.standings().winner.is_none()
    };
    assert!((0..30).filter(is_draw).count() < 3);
}

#[test]
fn the_longer_snake_wins_if_the_last_two_crash_apart_on_one_tick() {
    // Each snake is about to turn into its own body.
    let short = [(1, 1), (1, 2), (2, 2), (2, 1), (2, 0)];
    let long = [(6, 1), (6, 2), (7, 2), (7, 1), (7, 0), (8, 0)];
    let mut game = press(party_with(&[(&short, Right), (&long, Right)]), ".");
    assert_eq!(roles(&mut game), ["out", "out"]);
    assert_eq!(game.standings().winner, Some(Seat(1)));
    assert_eq!(game.standings().ranking[..2], [1, u64::MAX]);
}
