//! Tests of several ducks in one maze: where they start, what they share, and hatching.

use serde_json::{Value, json};

use super::*;
use crate::{
    games::{duckman::mechanics::coop::CoopStats, testing::state},
    grid::sim::{bot_strength::Strength, bots::played_by_bots},
};

fn start_party(players: usize, text: &str) -> Game {
    testing::start(text, Options::default().with_players(players))
}

/// Returns one field of every item of a list in the JSON state.
fn field_of_each(game: &mut Game, list: &str, field: &str) -> Value {
    let state = state(game);
    let items = state[list].as_array().unwrap();
    items.iter().map(|item| item[field].clone()).collect()
}

fn duck_xs(game: &mut Game) -> Value {
    field_of_each(game, "players", "x")
}

fn enemy_xs(game: &mut Game) -> Value {
    field_of_each(game, "enemies", "x")
}

/// Returns "duck" for each duck that is in play, and "out" for each that is an egg.
fn roles(game: &mut Game) -> Value {
    field_of_each(game, "players", "role")
}

/// Returns the text of a level with Arcade's rules and this maze, whose edges are not joined.
fn arcade_text(map: &[&str]) -> String {
    let (before_mazes, _) = ARCADE.split_once("    mazes: [").unwrap();
    format!("{before_mazes} mazes: [(map: {map:?})])")
}

/// Starts a game for two in a maze of one row, whose enemy stands still for a long time.
fn with_waiting_enemy(row: &str) -> Game {
    start_party(
        2,
        &arcade_text(&[row]).replace("(chase, 0)", "(chase, 900)"),
    )
}

#[test]
fn each_duck_tile_is_a_start_and_the_unused_ones_are_floor() {
    let text = include_str!("../../../../tests/inputs/two-ducks.lay");
    assert_eq!(duck_xs(&mut start_party(2, text)), json!([1.5, 7.5]));

    let solo = state(&mut start_party(1, text));
    assert_eq!(solo["player"]["x"], json!(1.5));
    assert_eq!(solo["enemies"].as_array().unwrap().len(), 1);
    assert!(solo.get("players").is_none() && solo.get("winner").is_none());
}

#[test]
fn with_no_duck_tile_the_digits_are_the_starts_and_the_unused_ones_are_enemies() {
    let six_digits = include_str!("../../../../tests/inputs/teams-1-6.lay");
    let mut game = start_party(3, six_digits);
    assert_eq!(duck_xs(&mut game), json!([1.5, 10.5, 1.5]));
    assert_eq!(enemy_xs(&mut game), json!([2.5, 9.5, 10.5]));
    let solo_enemies = enemy_xs(&mut start_party(1, six_digits));
    assert_eq!(solo_enemies.as_array().unwrap().len(), 5);

    let four_digits = include_str!("../../../../tests/inputs/teams-1-4.lay");
    assert_eq!(enemy_xs(&mut start_party(4, four_digits)), json!([]));
}

#[test]
fn extra_ducks_start_next_to_the_first_but_not_on_an_enemy() {
    assert_eq!(
        duck_xs(&mut start_party(4, "%...P...%")),
        json!([4.5, 5.5, 3.5, 6.5])
    );
    assert_eq!(duck_xs(&mut start_party(2, "%...PG..%")), json!([4.5, 3.5]));
}

#[test]
fn a_maze_seats_as_many_as_it_has_room_for_and_a_hunt_keeps_an_enemy() {
    let seats = |text: &str| {
        let level = Level::parse("", text.as_bytes()).unwrap();
        level.data.seats.clone()
    };
    assert_eq!(seats("%P.%"), 1..=2);
    assert_eq!(seats("%P....%"), 1..=4);
    assert_eq!(seats("%1  2  3%"), 1..=2);
    assert_eq!(start_party(4, "%P.%").options().players(), 2);
}

#[test]
fn the_score_is_shared_and_each_seat_has_its_own_part() {
    let mut game = start_party(2, "%.P P..%%.");
    assert_eq!(game.run_ticks(40).score(), 30);
    assert_eq!(
        field_of_each(&mut game, "players", "score"),
        json!([10, 20])
    );
}

#[test]
fn either_seat_may_get_a_dot_an_egg_or_an_enemy_that_both_reach_together() {
    for map in ["%P . P%.", "%P o P%.", "%%%%%%%\n%P G P%\n%%%%%%%"] {
        let text = arcade_text(&Vec::from_iter(map.lines())).replace("(chase, 0)", "(chase, 99)");
        let mut first_seat_wins = 0;
        for seed in 0..50 {
            let options = Options::default().with_players(2).with_seed(seed);
            let mut game = testing::start(&text, options);
            while game.score() == 0 {
                game.step_all(&[Right, Left]);
            }
            let scores = game.standings().scores;
            assert!(scores.contains(&game.score()), "only one seat scores");
            first_seat_wins += usize::from(scores[0] > 0);
        }
        assert!((15..=35).contains(&first_seat_wins), "{map}");
    }
}

/// Lets the first duck walk into an enemy, while the second duck stands at the far wall.
fn with_first_duck_caught() -> Game {
    let mut game = with_waiting_enemy("%G P    P%.");
    game.run_until(|game| roles(game) == json!(["out", "duck"]));
    game
}

#[test]
fn a_caught_duck_becomes_an_egg_that_cannot_move_and_costs_no_life() {
    let mut game = with_first_duck_caught();
    for _ in 0..20 {
        game.step(Right);
    }
    assert_eq!(game.lives(), 3);
    assert_eq!(duck_xs(&mut game), json!([1.5, 8.5]));
}

#[test]
fn a_partner_hatches_an_egg_by_reaching_it_and_the_hatched_duck_is_briefly_invulnerable() {
    let mut game = with_first_duck_caught();
    // The enemy is moved out of the way, beyond the wall.
    game.set_enemy(0, Position::centre_of(IVec2::new(10, 0)));
    game.step_all(&[Key::NONE, Left.into()]);
    game.run_until(|game| roles(game) == json!(["duck", "duck"]));

    // The partner leaves, and the enemy is put on top of the hatched duck.
    game.step_all(&[Left, Right]);
    game.run_ticks(10)
        .set_enemy(0, Position::centre_of(IVec2::X));
    assert_eq!(roles(game.run_ticks(30)), json!(["duck", "duck"]));
    assert_eq!(roles(game.run_ticks(10)), json!(["out", "duck"]));
}

#[test]
fn two_ducks_close_together_cannot_pass_an_enemy_by_hatching_each_other() {
    let mut game = with_waiting_enemy("%. G PP%");
    for _ in 0..40 {
        game.step_all(&[Left, Left]);
    }
    assert!(game.lives() < 3 && game.score() == 0);
}

#[test]
fn a_life_is_lost_when_the_last_duck_is_caught_and_then_all_respawn() {
    let mut game = with_first_duck_caught();
    game.set_enemy(0, Position::centre_of(IVec2::new(8, 0)))
        .run_ticks(1);
    assert_eq!(game.lives(), 2);
    assert_eq!(roles(&mut game), json!(["duck", "duck"]));
    assert_eq!(duck_xs(&mut game), json!([3.5, 8.5]));
}

#[test]
fn an_enemy_chases_the_nearest_duck() {
    let enemy_direction = |row: &str| {
        let (scatter, no_scatter) = NEVER_SCATTER;
        let mut game = start_party(2, &arcade_text(&[row]).replace(scatter, no_scatter));
        field_of_each(game.run_ticks(8), "enemies", "facing")[0].take()
    };
    assert_eq!(enemy_direction("%P     G          P%."), "left");
    assert_eq!(enemy_direction("%P          G     P%."), "right");
}

#[test]
fn bots_clear_mazes_together_and_hatch_each_other() {
    let level = Level::built_in("arcade").unwrap();
    let options = Options::default().with_difficulty(4);
    let game = played_by_bots(&level, options, &[Strength::Fair; 3]);
    let seat_stats = game.world().resource::<CoopStats>().0;
    assert!(game.round() > 1, "round {}", game.round());
    assert!(seat_stats[..3].iter().all(|stats| stats.dots > 50));
    assert!(seat_stats.iter().any(|stats| stats.rescues > 0));
}

#[test]
fn a_generated_maze_seats_four() {
    let options = Options::default().with_players(4).with_only_round(12);
    let mut game = testing::start(ARCADE, options);
    assert_eq!(roles(&mut game), json!(["duck", "duck", "duck", "duck"]));
}
