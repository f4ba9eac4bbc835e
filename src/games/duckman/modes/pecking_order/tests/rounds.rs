use super::{RivalForm::*, *};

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

fn let_first_eat_second(game: &mut Game) -> &mut Game {
    game.put(0, (5, LANE_ROW), Right)
        .put(1, (6, LANE_ROW), Left)
        .rival(0)
        .form = Big(100);
    game.idle(1)
}

#[test]
fn the_last_duck_standing_takes_the_round_and_the_next_starts_afresh() {
    let mut game = arena(LANE, &[], 2, 0);
    assert_eq!(let_first_eat_second(&mut game).each("score"), json!([1, 0]));
    assert_eq!(
        (game.round(), game.each("role")),
        (1, json!(["duck", "enemy"]))
    );
    assert_eq!(
        (game.idle(1).round(), game.each("form")),
        (2, json!(["small", "small"]))
    );
    assert_eq!(state(&mut game)["ticks_left"], 2400);
}

#[test]
fn the_first_to_three_rounds_wins() {
    let mut game = arena(LANE, &[], 2, 0);
    for _ in 0..3 {
        assert_eq!(
            (game.status(), state(&mut game)["winner"].take()),
            (Status::Playing, json!(null))
        );
        let_first_eat_second(&mut game).idle(1);
    }
    assert_eq!(
        (
            game.status(),
            state(&mut game)["winner"].take(),
            game.score()
        ),
        (Status::Won, json!(1), 3)
    );
}

#[test]
fn when_time_is_up_the_duck_with_the_most_dots_takes_the_round() {
    let mut game = arena(LANE, &[("round_ticks", "5")], 3, 0);
    game.put(0, (3, LANE_ROW), Left)
        .put(1, (9, LANE_ROW), Left)
        .put(2, (15, LANE_ROW), Left);
    (game.rival(0).dots, game.rival(1).dots) = (3, 4);
    *game.rival(2) = Rival {
        form: Enemy,
        dots: 99,
        bounce_ticks: 0,
    };
    assert_eq!(game.idle(4).each("score"), json!([0, 0, 0]));
    assert_eq!(game.idle(1).each("score"), json!([0, 1, 0]));
}

#[test]
fn a_ring_that_closes_crushes_whoever_is_on_it_and_takes_its_food() {
    let mut game = arena(RINGS, &[("closing", "(2, 500)")], 3, 0);
    game.put(0, (1, 4), Left)
        .put(1, (3, 3), Down)
        .put(2, (5, 5), Up);
    assert_eq!(game.idle(1).each("role"), json!(["duck", "duck", "duck"]));
    let after = state(game.idle(1));
    assert_eq!(game.each("role"), json!(["enemy", "duck", "duck"]));
    assert_eq!(
        [&after["grid"][1], &after["grid"][4]],
        ["%%%%%%%%%", "%%..%..%%"]
    );
    let food = after["grid"].to_string().matches(['.', 'o']).count();
    assert_eq!(after["dots"], food);
}

#[test]
fn a_duck_who_is_leaning_into_a_ring_as_it_closes_is_stopped_short_of_it() {
    let mut game = arena(RINGS, &[("closing", "(2, 500)")], 2, 0);
    game.put(0, (2, 4), Left).put(1, (5, 5), Up);
    assert_eq!(game.idle(20).spot(0), Position::centre_of(IVec2::new(2, 4)));
}

#[test]
fn if_the_last_ducks_are_crushed_together_the_most_dots_take_the_round() {
    let mut game = arena(RINGS, &[("closing", "(1, 500)")], 3, 0);
    game.rival(1).dots = 9;
    *game.rival(2) = Rival {
        form: Enemy,
        dots: 99,
        bounce_ticks: 0,
    };
    assert_eq!(game.idle(1).each("score"), json!([0, 1, 0]));
}

#[test]
fn the_dots_come_back_with_a_new_egg_when_the_last_is_eaten() {
    let mut game = arena(&["%1..    o  o    2%"], &[], 2, 0);
    game.put(0, (1, 0), Right).put(1, (16, 0), Right);
    let food = |game: &mut Game| {
        (
            state(game)["dots"].take(),
            state(game)["eggs"].as_array().unwrap().len(),
        )
    };
    assert_eq!(food(game.idle(10)), (json!(1), 0));
    assert_eq!(
        food(game.idle(1)),
        (json!(2), 1),
        "all but the dot that she stands on"
    );
}

#[test]
fn a_round_opens_with_no_egg_and_gets_one_every_so_often_but_never_a_third() {
    let mut game = arena(&["%1 o o o 2%"], &[("restock_ticks", "300")], 2, 0);
    game.put(0, (1, 0), Left).put(1, (9, 0), Right);
    let eggs =
        [299, 1, 300, 300].map(|ticks| state(game.idle(ticks))["eggs"].as_array().unwrap().len());
    assert_eq!(eggs, [0, 1, 2, 2]);
}

#[test]
fn an_egg_is_laid_where_the_race_for_it_is_closest() {
    for seed in 0..10 {
        let mut game = arena(
            &["%1    o    o    o    2%"],
            &[("restock_ticks", "1")],
            2,
            seed,
        );
        assert_eq!(
            state(game.idle(1))["eggs"],
            json!([{ "x": 11.5, "y": 0.5 }])
        );
    }
}

#[test]
fn with_nobody_steering_every_round_ends_within_90_seconds_and_so_does_the_match() {
    for players in 2..=4 {
        let mut game = Game::new(
            &Level::built_in("pecking-order").unwrap(),
            Options::default().with_players(players),
        );
        while game.status() == Status::Playing {
            let round = game.round();
            assert!(
                (0..90 * 30).any(|_| game.idle(1).round() > round || game.status() == Status::Won)
            );
        }
    }
}
