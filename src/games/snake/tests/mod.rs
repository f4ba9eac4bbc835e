//! Snake's rules, each shown on a small board.

mod versus;

use bevy::prelude::*;
use proptest::prelude::*;
use serde_json::json;

use super::{
    KIND,
    pond::{Bread, Pond, PondCell},
};
use crate::{
    games::testing::{parse_error, press, seeded_config, start, state},
    grid::{
        level::loaded::{Level, Options},
        sim::{
            game::Game,
            tick::{Key, Status},
        },
        space::{piles::Tile, position::Direction},
    },
};

/// Rows are separated by spaces.
fn text_of(fields: &str, picture: &str) -> String {
    format!(
        "(game: \"snake\", version: 1, heading: right,\n{fields},\nmap: {:?})",
        Vec::from_iter(picture.split(' '))
    )
}

/// A board on which every tick is a move, from the bottom left.
fn quick(fields: &str, picture: &str) -> Game {
    start(
        &text_of(
            &format!("{fields} start: (0, 0), speeds: (base: 100, top: 100)"),
            picture,
        ),
        Options::default(),
    )
}

fn built_in(name: &str, options: Options) -> Game {
    Game::new(&Level::built_in(name).unwrap(), options)
}

fn body(game: &mut Game) -> Vec<IVec2> {
    serde_json::from_value(state(game)["body"].take()).unwrap()
}

fn put_bread(mut game: Game, at: impl Into<IVec2>) -> Game {
    let world = game.world_mut();
    world
        .query_filtered::<&mut Tile, With<Bread>>()
        .single_mut(world)
        .unwrap()
        .0 = at.into();
    game
}

/// Swims right with bread in every cell.
fn fed(game: Game, meals: i32) -> Game {
    (1..=meals).fold(game, |game, x| press(put_bread(game, (x, 0)), "."))
}

fn fly(mut game: Game) -> Game {
    while game.status() == Status::Playing && game.tick() < 20_000 {
        let key = game.autopilot().unwrap();
        game.step(key);
    }
    game
}

#[test]
fn the_duck_starts_alone_in_the_middle_heading_up_at_its_difficultys_speed() {
    for (difficulty, speed) in [(1, 0.16), (3, 0.24), (5, 0.32)] {
        let state = state(&mut built_in(
            "snake",
            Options::default().with_difficulty(difficulty),
        ));
        assert_eq!(
            [&state["body"], &state["facing"], &state["speed"]],
            [&json!([[16, 16]]), &json!("up"), &json!(speed)]
        );
        assert_eq!(state["grid"], json!(vec![".".repeat(32); 32]));
    }
    assert_eq!(
        body(&mut built_in("snake-pond", Options::default())),
        [IVec2::splat(4)]
    );
}

#[test]
fn the_head_moves_a_whole_cell_each_time_its_progress_reaches_one() {
    let head = |ticks| {
        body(&mut press(
            put_bread(built_in("snake", default()), (0, 0)),
            &".".repeat(ticks),
        ))[0]
            .y
    };
    assert_eq!([4, 5, 8, 9, 24, 25].map(head), [16, 17, 17, 18, 21, 22]);
}

#[test]
fn a_meal_adds_a_cell_at_once_and_points_and_speed_by_difficulty() {
    let mut game = press(
        put_bread(
            built_in("snake", Options::default().with_difficulty(4)),
            (16, 17),
        ),
        "....",
    );
    let state = state(&mut game);
    assert_eq!(
        (game.score(), &state["speed"], &state["body"]),
        (4, &json!(0.32), &json!([[16, 17], [16, 16]]))
    );
}

#[test]
fn two_quick_presses_make_a_tight_u_turn_and_a_third_is_dropped() {
    let mut game = press(
        put_bread(built_in("snake", default()), (0, 0)),
        "LDR..........",
    );
    assert_eq!(
        (body(&mut game)[0], state(&mut game)["facing"].take()),
        (IVec2::new(15, 14), json!("down"))
    );
}

#[test]
fn a_press_that_repeats_or_reverses_takes_no_place_in_the_queue() {
    for keys in ["UDLD.....", "LLRD....."] {
        assert_eq!(
            body(&mut press(built_in("snake", default()), keys))[0],
            IVec2::new(15, 15),
            "{keys}"
        );
    }
}

#[test]
fn an_edge_wraps_or_else_is_a_wall() {
    assert_eq!(
        body(&mut press(quick("wraps: true,", "... ... ..."), "D"))[0],
        IVec2::new(0, 2)
    );
    assert_eq!(press(quick("", "... ..."), "D").status(), Status::Lost);
    assert_eq!(press(quick("", "... .#."), ".").status(), Status::Lost);
}

#[test]
fn the_body_is_deadly_but_the_cell_that_the_tail_is_leaving_is_free() {
    let circle = |meals| {
        press(
            put_bread(fed(quick("", "...... ...... ......"), meals), (0, 2)),
            "ULD",
        )
        .status()
    };
    assert_eq!((circle(3), circle(4)), (Status::Playing, Status::Lost));
}

#[test]
fn a_full_board_wins_and_has_no_food() {
    let mut game = fed(quick("", "..."), 2);
    assert_eq!(
        (game.status(), state(&mut game)["food"].take()),
        (Status::Won, json!(null))
    );
}

#[test]
fn every_free_cell_is_as_likely_to_get_the_food() {
    let (mut pond, mut counts) = (
        Pond::new(
            &crate::grid::space::position::Grid::from_fn((6, 1).into(), |at| at.x == 5),
            1,
        ),
        [0; 6],
    );
    pond.occupy(IVec2::X);
    (0..4000).for_each(|_| counts[pond.random_free_cell().unwrap().x as usize] += 1);
    assert_eq!(counts.map(|count| (count + 100) / 200), [5, 0, 5, 5, 5, 0]);
}

#[test]
fn the_autopilot_fills_the_pond_and_never_passes_the_top_speed() {
    for seed in 0..30 {
        let mut game = fly(built_in(
            "snake-pond",
            Options::default()
                .with_seed(seed)
                .with_difficulty(2 + seed as u8 % 4),
        ));
        assert_eq!(
            (
                game.status(),
                body(&mut game).len(),
                state(&mut game)["speed"].take()
            ),
            (Status::Won, 64, json!(0.95))
        );
    }
}

#[test]
fn every_board_can_be_played_for_a_good_while() {
    for (name, _) in KIND.levels {
        assert!(
            body(&mut fly(built_in(name, default()))).len() > 20,
            "{name}"
        );
    }
}

#[test]
fn a_broken_board_is_refused_with_its_cause() {
    for (fields, picture, complaint) in [
        ("start: (0, 0)", "## .#", "3:8: the board has no free cell"),
        (
            "start: (1, 0)",
            ".. .#",
            "2:1: the start, (1, 0), is in a wall",
        ),
        (
            "start: (2, 0)",
            ".. ..",
            "2:1: the start, (2, 0), is outside this 2 x 2 board",
        ),
        (
            "speeds: (top: 101), start: (0, 0)",
            "..",
            "2:1: `base` must be at least 1, and `top` from 1 to 100",
        ),
        ("start: (0, 0)", ".. .", "3:15: this row has 1"),
    ] {
        assert!(
            parse_error(&text_of(fields, picture)).starts_with(complaint),
            "{}",
            parse_error(&text_of(fields, picture))
        );
    }
}

proptest! {
    #![proptest_config(seeded_config(100))]

    #[test]
    fn food_is_always_on_a_free_cell_and_no_keys_reverse_the_snake(seed: u64, keys in "[UDLR.]{300}") {
        let mut game = start(&text_of("wraps: true, start: (0, 0)", "....# ..... ..... ....."), Options::default().with_seed(seed));
        let facing = |game: &mut Game| serde_json::from_value::<Direction>(state(game)["facing"].take()).unwrap();
        for key in keys.bytes() {
            let before = facing(&mut game);
            game.step(Key(key));
            prop_assert_ne!(facing(&mut game), before.opposite());
            let food: IVec2 = serde_json::from_value(state(&mut game)["food"].take()).unwrap();
            prop_assert!(!body(&mut game).contains(&food));
            prop_assert!(game.world().resource::<Pond>().cells.get(food).is_some_and(|&cell| cell != PondCell::Wall));
        }
    }
}
