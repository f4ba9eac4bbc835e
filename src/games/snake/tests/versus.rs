//! Several lines on one pond.

use super::*;
use crate::{
    games::snake::{movement::Snake, versus::AUTO_GROWTH_START},
    grid::{
        sim::{
            bots::{Strength::*, played_by_bots},
            seats::Seat,
        },
        space::position::Direction::*,
    },
};

/// Open water on which every tick is a move, with these lines on it, head first, and the bread out of the way.
fn lines(bodies: &[(&[(i32, i32)], Direction)]) -> Game {
    let text = text_of(
        "wraps: true, start: (0, 0), speeds: (base: 100, top: 100)",
        &["............"; 12].join(" "),
    );
    let mut game = put_bread(
        start(&text, Options::default().with_players(bodies.len())),
        (11, 11),
    );
    let world = game.world_mut();
    let mut pond = Pond::new(&world.resource::<Pond>().cells.filled(false), 0);
    for (seat, mut brood, mut facing) in world
        .query::<(&Seat, &mut Snake, &mut Direction)>()
        .iter_mut(world)
    {
        (brood.body, *facing) = (
            bodies[seat.0].0.iter().map(|&cell| cell.into()).collect(),
            bodies[seat.0].1,
        );
        brood.body.iter().for_each(|&cell| pond.occupy(cell));
    }
    world.insert_resource(pond);
    game
}

fn roles(game: &mut Game) -> Vec<String> {
    state(game)["players"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["role"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn heads_that_meet_both_lose_on_one_cell_or_in_passing() {
    for other in [(4, 2), (3, 2)] {
        let mut game = press(lines(&[(&[(2, 2)], Right), (&[other], Left)]), ".");
        assert_eq!(
            (game.status(), state(&mut game)["winner"].take()),
            (Status::Lost, json!(null))
        );
        assert_eq!(roles(&mut game), ["out", "out"]);
    }
}

#[test]
fn the_last_line_swimming_wins() {
    let mut game = press(
        lines(&[(&[(2, 2)], Right), (&[(3, 3), (3, 2), (3, 1)], Up)]),
        ".",
    );
    assert_eq!(
        (game.status(), state(&mut game)["winner"].take()),
        (Status::Won, json!(2))
    );
}

#[test]
fn a_head_may_follow_another_lines_tail_from_either_seat() {
    let (leader, follower) = ((&[(4, 2), (3, 2)][..], Right), (&[(2, 2)][..], Right));
    for pair in [[leader, follower], [follower, leader]] {
        let mut game = press(lines(&pair), "...");
        assert_eq!(
            (
                game.status(),
                game.world().resource::<Pond>().free_cell_count()
            ),
            (Status::Playing, 141)
        );
        assert_eq!(roles(&mut game), ["duck", "duck"]);
    }
}

#[test]
fn a_line_that_is_out_leaves_the_water_free() {
    let mut game = press(
        lines(&[
            (&[(2, 2), (1, 2)], Right),
            (&[(3, 3), (3, 2), (3, 1)], Up),
            (&[(2, 0)], Up),
        ]),
        "...",
    );
    assert_eq!(
        (
            roles(&mut game),
            state(&mut game)["players"][0]["body"].take()
        ),
        (vec!["out".into(), "duck".into(), "duck".into()], json!([]))
    );
}

#[test]
fn each_seat_steers_and_scores_for_its_own_line() {
    let mut game = put_bread(lines(&[(&[(2, 2)], Right), (&[(6, 6)], Right)]), (6, 5));
    game.step_all(&[Up, Down]);
    let players = state(&mut game)["players"].take();
    assert_eq!(
        (&players[0]["body"], &players[1]["body"]),
        (&json!([[2, 3]]), &json!([[6, 5], [6, 6]]))
    );
    assert_eq!(
        (&players[0]["score"], &players[1]["score"]),
        (&json!(0), &json!(3))
    );
}

#[test]
fn after_a_while_lines_grow_by_themselves_so_that_even_an_idle_game_ends() {
    let mut game = press(
        lines(&[(&[(2, 2)], Right), (&[(6, 6)], Right)]),
        &".".repeat(AUTO_GROWTH_START - 1),
    );
    assert_eq!(body(&mut game).len(), 1);
    let mut game = press(game, ".");
    assert_eq!((body(&mut game).len(), game.score()), (2, 0));
    assert_eq!(press(game, &".".repeat(12 * 30)).status(), Status::Lost);
}

#[test]
fn every_built_in_pond_seats_four_with_clear_water_ahead_and_a_puddle_does_not() {
    for (name, _) in KIND.levels {
        let mut game = built_in(name, Options::default().with_players(4).with_difficulty(1));
        (0..18).for_each(|_| game.step(Key::NONE));
        assert_eq!(roles(&mut game), ["duck"; 4], "{name}");
    }
    let seats = |picture| {
        Level::parse("", text_of("start: (0, 0)", picture).as_bytes())
            .unwrap()
            .data
            .seats
            .clone()
    };
    assert_eq!([seats(".. .."), seats("... ...")], [1..=1, 1..=2]);
}

#[test]
fn the_hard_bot_mostly_beats_the_easy_one() {
    let level = Level::built_in("snake-pond").unwrap();
    let winner = |seed| {
        played_by_bots(&level, Options::default().with_seed(seed), &[Easy, Hard])
            .standings()
            .winner
    };
    assert!(
        (0..40)
            .filter(|&seed| winner(seed) == Some(Seat(1)))
            .count()
            >= 32
    );
}
