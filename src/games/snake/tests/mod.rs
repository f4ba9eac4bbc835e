//! Tests of Snake's single-player rules, most of them on a small board.

mod versus;

use bevy::prelude::*;
use proptest::prelude::*;
use serde_json::json;

use super::{
    KIND,
    components::Bread,
    pond::{Pond, PondCell},
};
use crate::{
    games::testing::{parse_error, press, seeded_config, start, state},
    grid::{
        level::loaded::Level,
        sim::{
            game::Game,
            options::Options,
            tick::{Key, Status},
        },
        space::{direction::Direction, map::Grid, position::Tile},
    },
};

/// Builds a level's text from extra RON fields and a map whose rows are separated by spaces.
fn level_text(fields: &str, map: &str) -> String {
    let rows: Vec<&str> = map.split(' ').collect();
    format!("(game: \"snake\", version: 1, heading: right,\n{fields},\nmap: {rows:?})")
}

/// Starts a game in which the duck begins at the bottom left and moves on every tick.
fn fast_game(fields: &str, map: &str) -> Game {
    let fields = format!("{fields} start: (0, 0), speeds: (base: 100, top: 100)");
    start(&level_text(&fields, map), Options::default())
}

fn built_in(name: &str, options: Options) -> Game {
    Game::new(&Level::built_in(name).unwrap(), options)
}

/// The cells of the first seat's snake, head first.
fn body(game: &mut Game) -> Vec<IVec2> {
    serde_json::from_value(state(game)["body"].take()).unwrap()
}

fn with_bread_at(mut game: Game, cell: impl Into<IVec2>) -> Game {
    let world = game.world_mut();
    let mut bread = world.query_filtered::<&mut Tile, With<Bread>>();
    bread.single_mut(world).unwrap().0 = cell.into();
    game
}

/// Swims right along the bottom row, with bread in every cell.
fn after_meals(mut game: Game, meals: i32) -> Game {
    for x in 1..=meals {
        game = press(with_bread_at(game, (x, 0)), ".");
    }
    game
}

fn played_by_autopilot(mut game: Game) -> Game {
    while game.status() == Status::Playing && game.tick() < 20_000 {
        let key = game.autopilot().unwrap();
        game.step(key);
    }
    game
}

#[test]
fn the_duck_starts_alone_in_the_middle_heading_up_at_a_speed_set_by_difficulty() {
    for (difficulty, speed) in [(1, 0.16), (3, 0.24), (5, 0.32)] {
        let options = Options::default().with_difficulty(difficulty);
        let state = state(&mut built_in("snake", options));
        assert_eq!(state["body"], json!([[16, 16]]));
        assert_eq!(state["facing"], "up");
        assert_eq!(state["speed"], speed);
        assert_eq!(state["grid"], json!(vec![".".repeat(32); 32]));
    }
    let mut small_pond = built_in("snake-pond", Options::default());
    assert_eq!(body(&mut small_pond), [IVec2::splat(4)]);
}

#[test]
fn the_head_moves_a_whole_cell_each_time_its_progress_reaches_one() {
    let head_row_after = |ticks| {
        let game = with_bread_at(built_in("snake", default()), (0, 0));
        body(&mut press(game, &".".repeat(ticks)))[0].y
    };
    assert_eq!(
        [4, 5, 8, 9, 24, 25].map(head_row_after),
        [16, 17, 17, 18, 21, 22]
    );
}

#[test]
fn a_meal_adds_a_cell_at_once_and_points_and_speed_by_difficulty() {
    let game = built_in("snake", Options::default().with_difficulty(4));
    let mut game = press(with_bread_at(game, (16, 17)), "....");
    let state = state(&mut game);
    assert_eq!(game.score(), 4);
    assert_eq!(state["speed"], 0.32);
    assert_eq!(state["body"], json!([[16, 17], [16, 16]]));
}

#[test]
fn two_quick_presses_make_a_tight_u_turn_and_a_third_is_dropped() {
    let game = with_bread_at(built_in("snake", default()), (0, 0));
    let mut game = press(game, "LDR..........");
    assert_eq!(body(&mut game)[0], IVec2::new(15, 14));
    assert_eq!(state(&mut game)["facing"], "down");
}

#[test]
fn a_press_that_repeats_or_reverses_the_direction_is_not_queued() {
    for keys in ["UDLD.....", "LLRD....."] {
        let mut game = press(built_in("snake", default()), keys);
        assert_eq!(body(&mut game)[0], IVec2::new(15, 15), "{keys}");
    }
}

#[test]
fn an_edge_either_wraps_or_acts_as_a_wall() {
    let mut wrapped = press(fast_game("wraps: true,", "... ... ..."), "D");
    assert_eq!(body(&mut wrapped)[0], IVec2::new(0, 2));
    assert_eq!(press(fast_game("", "... ..."), "D").status(), Status::Lost);
    assert_eq!(press(fast_game("", "... .#."), ".").status(), Status::Lost);
}

#[test]
fn the_body_is_deadly_but_the_cell_that_the_tail_is_leaving_is_free() {
    let status_after_circling = |meals| {
        let game = after_meals(fast_game("", "...... ...... ......"), meals);
        press(with_bread_at(game, (0, 2)), "ULD").status()
    };
    assert_eq!(status_after_circling(3), Status::Playing);
    assert_eq!(status_after_circling(4), Status::Lost);
}

#[test]
fn filling_the_board_wins_and_leaves_no_food() {
    let mut game = after_meals(fast_game("", "..."), 2);
    assert_eq!(game.status(), Status::Won);
    assert_eq!(state(&mut game)["food"], json!(null));
}

#[test]
fn every_free_cell_is_equally_likely_to_get_the_food() {
    let walls = Grid::from_fn(IVec2::new(6, 1), |tile| tile.x == 5);
    let mut pond = Pond::new(&walls, 1);
    pond.occupy(IVec2::X);
    let mut counts = [0; 6];
    for _ in 0..4000 {
        counts[pond.random_free_cell().unwrap().x as usize] += 1;
    }
    // Each of the four free cells is picked 1,000 times, give or take 100.
    assert_eq!(counts.map(|count| (count + 100) / 200), [5, 0, 5, 5, 5, 0]);
}

#[test]
fn the_autopilot_fills_the_pond_and_never_exceeds_the_top_speed() {
    for seed in 0..30 {
        let options = Options::default()
            .with_seed(seed)
            .with_difficulty(2 + seed as u8 % 4);
        let mut game = played_by_autopilot(built_in("snake-pond", options));
        assert_eq!(game.status(), Status::Won);
        assert_eq!(body(&mut game).len(), 64);
        assert_eq!(state(&mut game)["speed"], 0.95);
    }
}

#[test]
fn the_autopilot_grows_longer_than_20_on_every_built_in_board() {
    for (name, _) in KIND.levels {
        let mut game = played_by_autopilot(built_in(name, default()));
        assert!(body(&mut game).len() > 20, "{name}");
    }
}

#[test]
fn an_invalid_board_is_rejected_with_the_location_and_the_reason() {
    for (fields, map, expected) in [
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
        let error = parse_error(&level_text(fields, map));
        assert!(error.starts_with(expected), "{error}");
    }
}

fn facing(game: &mut Game) -> Direction {
    serde_json::from_value(state(game)["facing"].take()).unwrap()
}

proptest! {
    #![proptest_config(seeded_config(100))]

    #[test]
    fn food_is_always_on_a_free_cell_and_no_keys_reverse_the_snake(
        seed: u64,
        keys in "[UDLR.]{300}",
    ) {
        let text = level_text("wraps: true, start: (0, 0)", "....# ..... ..... .....");
        let mut game = start(&text, Options::default().with_seed(seed));
        for key in keys.bytes() {
            let facing_before = facing(&mut game);
            game.step(Key(key));
            prop_assert_ne!(facing(&mut game), facing_before.opposite());

            let food: IVec2 = serde_json::from_value(state(&mut game)["food"].take()).unwrap();
            prop_assert!(!body(&mut game).contains(&food));
            let food_cell = game.world().resource::<Pond>().cells.get(food);
            prop_assert!(food_cell.is_some_and(|&cell| cell != PondCell::Wall));
        }
    }
}
