//! Tests of winning rounds and matches, of closing rings, and of restocking food.

use super::{RivalForm::*, *};

/// An arena with several rings.
const RINGS: &[&str] = &[
    "%%%%%%%%%",
    "%1.....3%",
    "%.%%.%%.%",
    "%.%...%.%",
    "%...%...%",
    "%.%...%.%",
    "%.%%.%%.%",
    "%4.....2%",
    "%%%%%%%%%",
];

/// A rival that would win on dots, if only it were a duck.
const ENEMY_WITH_MOST_DOTS: Rival = Rival {
    form: Enemy,
    dots: 99,
    bounce_ticks: 0,
};

/// Plays one tick in the [`LANE`], in which the first seat eats the second.
fn let_first_eat_second(game: &mut TestMatch) {
    game.place(0, (5, LANE_ROW), Right)
        .place(1, (6, LANE_ROW), Left);
    game.rival(0).form = Big(100);
    game.idle(1);
}

#[test]
fn the_last_duck_left_wins_the_round_and_the_next_starts_afresh() {
    let mut game = match_in(LANE, &[], 2, 0);
    let_first_eat_second(&mut game);
    assert_eq!(game.player_fields("score"), json!([1, 0]));
    assert_eq!(game.round(), 1);
    assert_eq!(game.player_fields("role"), json!(["duck", "enemy"]));

    game.idle(1);
    assert_eq!(game.round(), 2);
    assert_eq!(game.player_fields("form"), json!(["small", "small"]));
    assert_eq!(game.state()["ticks_left"], 2400);
}

#[test]
fn the_first_to_three_rounds_wins_the_match() {
    let mut game = match_in(LANE, &[], 2, 0);
    for _ in 0..3 {
        assert_eq!(game.status(), Status::Playing);
        assert_eq!(game.state()["winner"], json!(null));
        let_first_eat_second(&mut game);
        game.idle(1);
    }
    assert_eq!(game.status(), Status::Won);
    assert_eq!(game.state()["winner"], 1);
    assert_eq!(game.score(), 3);
}

#[test]
fn when_time_is_up_the_duck_with_the_most_dots_wins_the_round() {
    let mut game = match_in(LANE, &[("round_ticks", "5")], 3, 0);
    game.place(0, (3, LANE_ROW), Left)
        .place(1, (9, LANE_ROW), Left)
        .place(2, (15, LANE_ROW), Left);
    game.rival(0).dots = 3;
    game.rival(1).dots = 4;
    *game.rival(2) = ENEMY_WITH_MOST_DOTS;
    assert_eq!(game.idle(4).player_fields("score"), json!([0, 0, 0]));
    assert_eq!(game.idle(1).player_fields("score"), json!([0, 1, 0]));
}

#[test]
fn a_closing_ring_crushes_whoever_is_on_it_and_removes_its_food() {
    let mut game = match_in(RINGS, &[("closing", "(2, 500)")], 3, 0);
    game.place(0, (1, 4), Left)
        .place(1, (3, 3), Down)
        .place(2, (5, 5), Up);
    game.idle(1);
    assert_eq!(game.player_fields("role"), json!(["duck", "duck", "duck"]));

    let state = game.idle(1).state();
    assert_eq!(game.player_fields("role"), json!(["enemy", "duck", "duck"]));
    assert_eq!(state["grid"][1], "%%%%%%%%%");
    assert_eq!(state["grid"][4], "%%..%..%%");
    let food_on_grid = state["grid"].to_string().matches(['.', 'o']).count();
    assert_eq!(state["dots"], food_on_grid);
}

#[test]
fn a_duck_that_only_overlaps_a_closing_ring_is_pushed_clear() {
    let mut game = match_in(RINGS, &[("closing", "(2, 500)")], 2, 0);
    game.place(0, (2, 4), Left).place(1, (5, 5), Up).idle(20);
    assert_eq!(game.position(0), Position::centre_of(IVec2::new(2, 4)));
}

#[test]
fn if_the_last_ducks_are_crushed_together_the_one_with_the_most_dots_wins() {
    let mut game = match_in(RINGS, &[("closing", "(1, 500)")], 3, 0);
    game.rival(1).dots = 9;
    *game.rival(2) = ENEMY_WITH_MOST_DOTS;
    assert_eq!(game.idle(1).player_fields("score"), json!([0, 1, 0]));
}

#[test]
fn the_dots_come_back_with_a_new_egg_when_the_last_is_eaten() {
    let mut game = match_in(&["%1..    o  o    2%"], &[], 2, 0);
    game.place(0, (1, 0), Right).place(1, (16, 0), Right);
    assert_eq!(game.idle(10).state()["dots"], 1);
    assert_eq!(game.egg_count(), 0);
    // `dots` counts eggs too. The dot under the duck does not come back.
    assert_eq!(game.idle(1).state()["dots"], 2);
    assert_eq!(game.egg_count(), 1);
}

#[test]
fn a_round_starts_with_no_egg_and_gets_one_at_each_restock_up_to_two() {
    let mut game = match_in(&["%1 o o o 2%"], &[("restock_ticks", "300")], 2, 0);
    game.place(0, (1, 0), Left).place(1, (9, 0), Right);
    let egg_counts = [299, 1, 300, 300].map(|ticks| game.idle(ticks).egg_count());
    assert_eq!(egg_counts, [0, 1, 2, 2]);
}

#[test]
fn an_egg_is_laid_where_the_race_for_it_is_closest() {
    let three_nests = ["%1    o    o    o    2%"];
    for seed in 0..10 {
        let mut game = match_in(&three_nests, &[("restock_ticks", "1")], 2, seed);
        assert_eq!(
            game.idle(1).state()["eggs"],
            json!([{ "x": 11.5, "y": 0.5 }])
        );
    }
}

#[test]
fn with_nobody_steering_every_round_ends_within_90_seconds_and_the_match_ends() {
    for players in 2..=4 {
        let mut game = built_in_match(players, Options::default().seed);
        while game.status() == Status::Playing {
            let round = game.round();
            let has_round_ended = (0..90 * 30).any(|_| {
                game.idle(1);
                game.round() > round || game.status() == Status::Won
            });
            assert!(has_round_ended);
        }
    }
}
