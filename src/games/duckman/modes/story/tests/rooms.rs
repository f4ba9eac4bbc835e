//! Tests of waiting, restarting, the clock and the marks.

use crate::{
    games::testing::{press, start, state},
    grid::{
        level::marks::Mark,
        sim::{
            game::Game,
            options::Options,
            tick::{Key, Status},
        },
    },
};

/// A level of two rooms. In the second, the exit is to the left and a chaser to the right.
fn two_rooms(marks: &str, players: usize) -> Game {
    let rooms = r#"(map: ["%P.*E%"]), (map: ["%E      P. ;%"])"#;
    let text = format!("(game: \"story\", version: 1, marks: {marks}, mazes: [{rooms}])");
    start(&text, Options::default().with_players(players))
}

/// Holds `key` until `is_done`, and returns the ticks that took.
#[track_caller]
fn hold(game: &mut Game, key: char, is_done: impl Fn(&Game) -> bool) -> usize {
    let play = |_: &usize| {
        game.step(Key(key as u8));
        is_done(game)
    };
    (1..600).find(play).unwrap()
}

fn failures(game: &Game) -> u32 {
    game.mark_progress().unwrap().failures
}

const EASY: &str = "(seconds: 3, challenge: Feathers)";

#[test]
fn a_room_and_the_clock_wait_for_the_first_key() {
    let mut game = two_rooms(EASY, 1);
    hold(&mut game, 'R', |game| game.round() == 2);
    let before = state(&mut game);
    let after = state(&mut press(game, &".".repeat(300)));
    for field in ["player", "enemies", "clock"] {
        assert_eq!(after[field], before[field]);
    }
    assert_eq!(after["waiting"], true);
}

#[test]
fn a_catch_restarts_only_the_room_and_takes_back_its_time_and_points() {
    let mut game = two_rooms(EASY, 1);
    hold(&mut game, 'R', |game| game.round() == 2);
    let before = state(&mut game);
    for failure in 1..=5 {
        hold(&mut game, 'R', |game| failures(game) == failure);
        let after = state(&mut game);
        for field in [
            "status", "round", "score", "clock", "dots", "player", "enemies",
        ] {
            assert_eq!(after[field], before[field], "{field}");
        }
    }
}

#[test]
fn each_mark_is_earned_by_its_own_rule() {
    let marks_after = |marks: &str, catches: u32| {
        let mut game = two_rooms(marks, 1);
        hold(&mut game, 'R', |game| {
            game.round() == 2 && failures(game) == catches
        });
        assert_eq!(game.earned_marks(), []);
        hold(&mut game, 'L', |game| game.status() == Status::Won);
        game.earned_marks()
    };
    assert_eq!(marks_after(EASY, 2), Mark::ALL);
    assert_eq!(
        marks_after("(seconds: 2, challenge: Feathers)", 0),
        [Mark::Finish, Mark::Challenge]
    );
    assert_eq!(
        marks_after("(seconds: 3, challenge: NeverCaught)", 0),
        Mark::ALL
    );
    assert_eq!(
        marks_after("(seconds: 3, challenge: NeverCaught)", 1),
        [Mark::Finish, Mark::Time]
    );
    // The second room's dot was eaten only in the attempt that failed.
    assert_eq!(
        marks_after("(seconds: 3, challenge: AllDots)", 1),
        [Mark::Finish, Mark::Time]
    );
}

#[test]
fn a_quicker_finish_scores_more() {
    let score_after = |detour: usize| {
        let mut game = press(two_rooms(EASY, 1), &"L".repeat(detour));
        hold(&mut game, 'R', |game| game.round() == 2);
        hold(&mut game, 'L', |game| game.status() == Status::Won);
        game.score()
    };
    assert_eq!(score_after(0) - score_after(100), 300);
}

#[test]
fn a_caught_partner_hatches_by_itself_and_costs_no_restart() {
    let text = r#"(game: "story", version: 1, mazes: [(map: ["%P R P  ;%E", "%%%%%%%%%%%"])])"#;
    let mut game = start(text, Options::default().with_players(2));
    let mut roles = Vec::new();
    for _ in 0..230 {
        game.step_all(&[Key(b'L'), Key(b'R')]);
        roles.push(state(&mut game)["players"][1]["role"].clone());
    }
    roles.dedup();
    assert_eq!(roles, ["duck", "out", "duck"]);
    assert_eq!(failures(&game), 0);
}
