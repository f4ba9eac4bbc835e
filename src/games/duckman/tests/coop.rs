//! Several ducks in one maze: where they start, what they share, and eggs.

use serde_json::{Value, json};

use super::*;
use crate::{
    games::testing::{self, state},
    grid::sim::bots::{Strength, played_by_bots},
};

fn together(players: usize, seed: u64, text: &str) -> Game {
    testing::start(
        text,
        Options::default().with_players(players).with_seed(seed),
    )
}

fn each(game: &mut Game, list: &str, field: &str) -> Value {
    state(game)[list]
        .as_array()
        .unwrap()
        .iter()
        .map(|one| one[field].clone())
        .collect()
}

/// Under Arcade's rules.
fn arcade_with(map: &[&str]) -> String {
    format!(
        "{} mazes: [(map: {map:?})])",
        ARCADE.split("    mazes: [").next().unwrap()
    )
}

#[test]
fn each_p_is_a_start_and_those_past_the_seats_are_floor() {
    let text = include_str!("../../../../tests/inputs/two-ducks.lay");
    assert_eq!(
        each(&mut together(2, 0, text), "players", "x"),
        json!([1.5, 7.5])
    );
    let alone = state(&mut together(1, 0, text));
    assert_eq!(
        (
            &alone["player"]["x"],
            alone["enemies"].as_array().unwrap().len()
        ),
        (&json!(1.5), 1)
    );
    assert!(alone.get("players").is_none() && alone.get("winner").is_none());
}

#[test]
fn with_no_p_the_digits_are_the_starts_and_those_past_the_seats_are_enemies() {
    let text = include_str!("../../../../tests/inputs/teams-1-6.lay");
    let mut game = together(3, 0, text);
    assert_eq!(each(&mut game, "players", "x"), json!([1.5, 10.5, 1.5]));
    assert_eq!(each(&mut game, "enemies", "x"), json!([2.5, 9.5, 10.5]));
    assert_eq!(
        each(&mut together(1, 0, text), "enemies", "x")
            .as_array()
            .unwrap()
            .len(),
        5
    );
    let text = include_str!("../../../../tests/inputs/teams-1-4.lay");
    assert_eq!(each(&mut together(4, 0, text), "enemies", "x"), json!([]));
}

#[test]
fn ducks_that_the_map_has_no_start_for_are_placed_next_to_the_first_but_not_on_an_enemy() {
    assert_eq!(
        each(&mut together(4, 0, "%...P...%"), "players", "x"),
        json!([4.5, 5.5, 3.5, 6.5])
    );
    assert_eq!(
        each(&mut together(2, 0, "%...PG..%"), "players", "x"),
        json!([4.5, 3.5])
    );
}

#[test]
fn a_maze_seats_as_many_as_it_has_room_for_and_a_hunt_keeps_an_enemy() {
    let seats = |text: &str| {
        Level::parse("", text.as_bytes())
            .unwrap()
            .data
            .seats
            .clone()
    };
    assert_eq!(
        ["%P.%", "%P....%", "%1  2  3%"].map(seats),
        [1..=2, 1..=4, 1..=2]
    );
    assert_eq!(together(4, 0, "%P.%").options().players(), 2);
}

#[test]
fn the_score_is_shared_and_each_seat_has_its_part_of_it() {
    let mut game = together(2, 0, "%.P P..%%.");
    assert_eq!(
        (game.run(40).score(), each(&mut game, "players", "score")),
        (30, json!([10, 20]))
    );
}

#[test]
fn either_seat_may_get_the_dot_the_egg_or_the_enemy_that_both_reach() {
    for text in ["%P . P%.", "%P o P%.", "%%%%%%%\n%P G P%\n%%%%%%%"] {
        let first_gets_it = |&seed: &u64| {
            let mut game = together(
                2,
                seed,
                &arcade_with(&Vec::from_iter(text.lines())).replace("(chase, 0)", "(chase, 99)"),
            );
            while game.score() == 0 {
                game.step_all(&[Right, Left]);
            }
            assert!(
                game.standings().scores.contains(&game.score()),
                "it is eaten only once"
            );
            game.standings().scores[0] > 0
        };
        assert!(
            (15..=35).contains(&(0..50).filter(first_gets_it).count()),
            "{text}"
        );
    }
}

/// The first duck walks into an enemy that waits, while the second stands at the far wall.
fn with_first_duck_caught() -> Game {
    let mut game = together(
        2,
        0,
        &arcade_with(&["%G P    P%."]).replace("(chase, 0)", "(chase, 900)"),
    );
    game.run_until(|game| each(game, "players", "role") == json!(["out", "duck"]));
    game
}

#[test]
fn a_caught_duck_becomes_an_egg_that_cannot_move_and_costs_no_life() {
    let mut game = with_first_duck_caught();
    (0..20).for_each(|_| game.step(Right));
    assert_eq!(
        (game.lives(), each(&mut game, "players", "x")),
        (3, json!([1.5, 8.5]))
    );
}

#[test]
fn a_partner_hatches_an_egg_by_reaching_it_and_the_chick_is_safe_for_a_moment() {
    let mut game = with_first_duck_caught();
    game.set_enemy(0, Position::centre_of(IVec2::new(8, 0)).moved(Right, 200));
    game.step_all(&[Key::NONE, Left.into()]);
    game.run_until(|game| each(game, "players", "role") == json!(["duck", "duck"]));
    game.step_all(&[Left, Right]);
    game.run(10).set_enemy(0, Position::centre_of(IVec2::X));
    assert_eq!(
        each(game.run(30), "players", "role"),
        json!(["duck", "duck"])
    );
    assert_eq!(
        each(game.run(10), "players", "role"),
        json!(["out", "duck"])
    );
}

#[test]
fn two_in_close_file_cannot_hatch_each_other_through_an_enemy() {
    let mut game = together(
        2,
        0,
        &arcade_with(&["%. G PP%"]).replace("(chase, 0)", "(chase, 900)"),
    );
    (0..40).for_each(|_| game.step_all(&[Left, Left]));
    assert!(game.lives() < 3 && game.score() == 0);
}

#[test]
fn a_life_is_lost_when_all_are_down_and_then_all_start_again() {
    let mut game = with_first_duck_caught();
    game.set_enemy(0, Position::centre_of(IVec2::new(8, 0)))
        .run(1);
    assert_eq!(
        (game.lives(), each(&mut game, "players", "role")),
        (2, json!(["duck", "duck"]))
    );
    assert_eq!(each(&mut game, "players", "x"), json!([3.5, 8.5]));
}

#[test]
fn a_hunter_goes_for_the_nearest_duck_who_is_up() {
    let heads = |map: &str| {
        let mut game = together(
            2,
            0,
            &arcade_with(&[map]).replace("scatter_ticks: 180", "scatter_ticks: 0"),
        );
        each(game.run(8), "enemies", "facing")[0].take()
    };
    assert_eq!(
        [
            heads("%P     G          P%."),
            heads("%P          G     P%.")
        ],
        ["left", "right"]
    );
}

#[test]
fn bots_clear_mazes_together_and_hatch_each_other_and_generated_mazes_seat_four() {
    let level = Level::built_in("arcade").unwrap();
    let game = played_by_bots(
        &level,
        Options::default().with_difficulty(4),
        &[Strength::Fair; 3],
    );
    let deeds = game
        .world()
        .resource::<crate::games::duckman::mechanics::coop::CoopStats>()
        .0;
    assert!(
        game.round() > 1 && deeds[..3].iter().all(|deeds| deeds.dots > 50),
        "round {}",
        game.round()
    );
    assert!(deeds.iter().any(|deeds| deeds.rescues > 0));
    let mut generated = Game::new(
        &level,
        Options::default().with_players(4).with_only_round(12),
    );
    assert_eq!(
        each(&mut generated, "players", "role"),
        json!(["duck", "duck", "duck", "duck"])
    );
}
