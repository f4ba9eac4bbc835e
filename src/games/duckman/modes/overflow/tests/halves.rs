//! Tests of clearing and rebuilding halves.

use super::*;
use crate::games::duckman::{components::ReleaseTimer, mechanics::bonus::BonusEaten};

#[rustfmt::skip]
const INNER_LOOP: &[&str] = &[
    "%%%%%%%%%%",
    "%%%%%%%%%%",
    "%%%%%%%%%%",
    "%%%%%%....",
    "%%%%%%.%%%",
    "%%%%%%.zo$",
    "%%%%%%%%%%",
];
#[rustfmt::skip]
const BONUS_AT_THE_TOP: &[&str] = &[
    "%%%%%%%%%%",
    "%........$",
    "%.%%%%%%%%",
    "%.%%%%%%%%",
    "%.%%%%%%%%",
    "%.........",
    "%%%%%%%%%%",
];

fn has_egg(run: &mut TestRun) -> bool {
    run.state()["grid"].to_string().contains('o')
}

#[test]
fn clearing_a_half_puts_a_bonus_in_the_other_and_eating_that_rebuilds_the_cleared_one() {
    let mut run = start_run(NO_HUNTER, &[PLAIN, BONUS_AT_THE_TOP, INNER_LOOP], &[]);
    run.go_round_to("streak", 19);
    assert_eq!(run.state()["bonuses"], json!([]));
    run.go_round_to("streak", 20);
    assert_eq!(run.state()["bonus"], json!({"x": 15.5, "y": 5.5}));
    assert_eq!(run.terrain(1, 1), MazeTerrain::Floor);
    assert_eq!(run.number("dots"), 20);

    let state = run.go_round_to("refills", 1).state();
    let rows = state["grid"].as_array().unwrap().iter();
    let left_half: Vec<&str> = rows.map(|row| &row.as_str().unwrap()[..10]).collect();
    let expected: Vec<String> = INNER_LOOP
        .iter()
        .map(|row| row.replace(['z', '$'], " "))
        .collect();
    assert_eq!(left_half, expected);
    assert_eq!(state["sleepers"], json!([{"x": 7.5, "y": 1.5}]));
    assert_eq!(run.score(), 20 * 10 + 100);
    assert_eq!(run.number("dots"), 27);
}

#[test]
fn the_sides_take_alternate_halves_and_start_again_at_the_end_of_the_list() {
    // The halves are told apart by their number of sleepers.
    let halves = ["%z.......$", "%zz......$", "%zzz.....$"].map(|row| with_row(PLAIN, 5, row));
    let mut run = start_run(NO_HUNTER, &halves.each_ref().map(Vec::as_slice), &[]);
    let sleepers_on_the_left = [1, 3, 5].map(|refills| {
        let state = run.go_round_to("refills", refills).state();
        let sleepers = state["sleepers"].as_array().unwrap().iter();
        sleepers
            .filter(|sleeper| sleeper["x"].as_f64() < Some(10.0))
            .count()
    });
    assert_eq!(sleepers_on_the_left, [3, 2, 1]);
}

#[test]
fn with_both_halves_cleared_there_are_two_bonuses_and_the_second_moves_with_its_half() {
    // The duck reaches the right half's bonus only after that half's last dot.
    let mut run = start_run(NO_HUNTER, &[PLAIN, PLAIN, BONUS_AT_THE_TOP], &[]);
    assert_eq!(run.go_round_to("dots", 0).length_of("bonuses"), 2);
    assert_eq!(run.status(), Status::Playing);
    run.go_round_to("refills", 1);
    assert_eq!(run.state()["bonuses"], json!([{"x": 9.5, "y": 5.5}]));
}

#[test]
fn a_leftover_egg_or_sleeper_does_not_block_a_rebuild_and_is_removed_by_it() {
    let with_leftovers = with_row(PLAIN, 3, "%.%%%%zo  ");
    let mut run = start_run(
        NO_HUNTER,
        &[&with_leftovers, BONUS_AT_THE_TOP, PLAIN],
        &[("wake_within: 210", "wake_within: 100")],
    );
    assert_eq!(run.length_of("sleepers"), 1);
    run.go_round_to("refills", 1);
    assert_eq!(run.length_of("sleepers"), 0);
    assert!(!has_egg(&mut run));
}

#[test]
fn a_new_wall_waits_until_the_stack_has_passed() {
    let mut run = start_run(
        NO_HUNTER,
        &[FOUR_SLEEPERS, BONUS_AT_THE_TOP, INNER_LOOP],
        &[("gap: 75", "gap: 250")],
    );
    // The tail is still in the top row of the left half, where the new half has only wall.
    let tail = run.go_round_to("refills", 1).followers()[3].tile();
    assert_eq!(tail.y, 5);
    assert!(tail.x < 10);
    assert_eq!(run.terrain(tail.x, 5), MazeTerrain::Floor);
    assert_eq!(run.terrain(1, 5), MazeTerrain::Wall);

    run.go_round_until(|run| run.followers()[3].tile().x == 10);
    assert_eq!(run.terrain(9, 5), MazeTerrain::Wall);
    assert_eq!(run.number("stack"), 4);
}

#[test]
fn a_hunter_under_a_new_wall_goes_back_to_the_pen() {
    let mut run = start_run(ONE_HUNTER, &[PLAIN, BONUS_AT_THE_TOP, INNER_LOOP], &[]);
    run.hunter()
        .insert((Position::centre_of(IVec2::new(1, 3)), ReleaseTimer(9000)));
    run.go_round_to("refills", 1);
    assert_eq!(run.hunter_tile(), PEN);
}

#[test]
fn bonuses_grow_and_are_multiplied() {
    let edits = [("dots_to_multiply: 70", "dots_to_multiply: 1")];
    let mut run = start_run(NO_HUNTER, &[PLAIN], &edits);
    let points = [1, 3, 5, 9, 11].map(|refills| {
        run.go_round_to("refills", refills)
            .messages::<BonusEaten>()
            .map(|bonus| bonus.points)
            .sum::<u32>()
    });
    assert_eq!(points, [500, 500, 1000, 1500, 1500]);
}

#[test]
fn a_wall_that_waits_for_the_stack_also_waits_for_a_hunter_that_stands_in_it() {
    let mut run = start_run(
        ONE_HUNTER,
        &[FOUR_SLEEPERS, BONUS_AT_THE_TOP, INNER_LOOP],
        &[("gap: 75", "gap: 250"), HUNTER_NEVER_STARTS],
    );
    run.go_round_to("refills", 1);
    run.hunter().insert(Position::centre_of(IVec2::new(9, 5)));
    run.go_round_until(|run| run.followers()[3].tile().x == 12);
    assert_eq!(run.terrain(9, 5), MazeTerrain::Floor);

    run.hunter().insert(Position::centre_of(PEN));
    assert_eq!(run.go_round().terrain(9, 5), MazeTerrain::Wall);
}

#[test]
fn a_late_egg_appears_only_near_the_end() {
    let half = with_row(PLAIN, 3, "%.%%%%%%%O");
    let edits = [("late_egg_ticks: 1200", "late_egg_ticks: 8400")];
    let mut run = start_run(NO_HUNTER, &[&half], &edits);
    assert!(!has_egg(&mut run));
    assert!(!has_egg(run.go_round_to("refills", 2)));
    assert!(run.tick() < 600);
    assert!(has_egg(run.go_round_to("refills", 6)));
}
