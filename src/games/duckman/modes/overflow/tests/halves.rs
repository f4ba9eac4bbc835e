//! Clearing and rebuilding.

use super::*;
use crate::games::duckman::{
    components::ReleaseTimer, mechanics::bonus::BonusEaten, resources::EnemyOrder,
};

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

#[test]
fn clearing_a_half_puts_a_bonus_in_the_other_and_eating_that_rebuilds_the_cleared_one() {
    let mut run = run(NO_HUNTER, &[PLAIN, BONUS_AT_THE_TOP, INNER_LOOP], &[]);
    assert_eq!(
        run.go_round_to("streak", 19).state()["bonuses"],
        serde_json::json!([])
    );
    assert_eq!(
        run.go_round_to("streak", 20).state()["bonus"],
        serde_json::json!({"x": 15.5, "y": 5.5})
    );
    assert_eq!(
        (run.ground(1, 1), run.number("dots")),
        (MazeTerrain::Floor, 20)
    );

    let state = run.go_round_to("refills", 1).state();
    let left: Vec<&str> = state["grid"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| &row.as_str().unwrap()[..10])
        .collect();
    assert_eq!(
        left,
        INNER_LOOP
            .iter()
            .map(|row| row.replace(['z', '$'], " "))
            .collect::<Vec<_>>()
    );
    assert_eq!(state["sleepers"], serde_json::json!([{"x": 7.5, "y": 1.5}]));
    assert_eq!((run.score(), run.number("dots")), (20 * 10 + 100, 27));
}

#[test]
fn the_sides_take_the_halves_by_turns_round_and_round() {
    let with_sleepers = |count: usize| {
        let row = format!("%{:.<8}$", "z".repeat(count));
        [&PLAIN[..5], &[row.as_str()], &PLAIN[6..]]
            .concat()
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
    };
    let halves = [1, 2, 3].map(with_sleepers);
    let halves = halves
        .each_ref()
        .map(|half| half.iter().map(String::as_str).collect::<Vec<_>>());
    let mut run = run(NO_HUNTER, &halves.each_ref().map(Vec::as_slice), &[]);
    let on_the_left = |run: &mut TestRun| {
        let sleepers = run.state()["sleepers"].as_array().unwrap().clone();
        sleepers
            .iter()
            .filter(|sleeper| sleeper["x"].as_f64() < Some(10.0))
            .count()
    };
    let counts = [1, 3, 5].map(|refills| on_the_left(run.go_round_to("refills", refills)));
    assert_eq!(counts, [3, 2, 1]);
}

#[test]
fn with_both_halves_cleared_there_are_two_bonuses_and_the_second_moves_with_its_half() {
    // She passes the right half's bonus only after its last dot.
    let mut run = run(NO_HUNTER, &[PLAIN, PLAIN, BONUS_AT_THE_TOP], &[]);
    assert_eq!(
        run.go_round_to("dots", 0).state()["bonuses"]
            .as_array()
            .unwrap()
            .len(),
        2
    );
    assert_eq!(run.status(), Status::Playing);
    assert_eq!(
        run.go_round_to("refills", 1).state()["bonuses"],
        serde_json::json!([{"x": 9.5, "y": 5.5}])
    );
}

#[test]
fn an_egg_or_a_sleeper_that_is_left_does_not_hold_a_half_up_and_goes_with_it() {
    let spare = [&PLAIN[..2], &["%.%%%%%%%%", "%.%%%%zo  "], &PLAIN[4..]].concat();
    let mut run = run(
        NO_HUNTER,
        &[&spare, BONUS_AT_THE_TOP, PLAIN],
        &[("wake_within: 210", "wake_within: 100")],
    );
    assert_eq!(run.state()["sleepers"].as_array().unwrap().len(), 1);
    let state = run.go_round_to("refills", 1).state();
    assert_eq!(
        (
            state["sleepers"].as_array().unwrap().len(),
            state["grid"].to_string().contains('o')
        ),
        (0, false)
    );
}

#[test]
fn a_new_wall_waits_until_the_stack_has_passed() {
    let mut run = run(
        NO_HUNTER,
        &[FOUR_SLEEPERS, BONUS_AT_THE_TOP, INNER_LOOP],
        &[("gap: 75", "gap: 250")],
    );
    let tail = run.go_round_to("refills", 1).followers()[3].tile();
    assert_eq!((tail.y, tail.x < 10), (5, true));
    assert_eq!(
        (run.ground(tail.x, 5), run.ground(1, 5)),
        (MazeTerrain::Floor, MazeTerrain::Wall)
    );
    run.go_round_until(|run| run.followers()[3].tile().x == 10);
    assert_eq!(
        (run.ground(9, 5), run.number("stack")),
        (MazeTerrain::Wall, 4)
    );
}

#[test]
fn a_hunter_on_whom_a_wall_would_land_goes_back_to_the_pen() {
    let mut run = run(ONE_HUNTER, &[PLAIN, BONUS_AT_THE_TOP, INNER_LOOP], &[]);
    let hunter = run.world().resource::<EnemyOrder>().0[0];
    run.world_mut()
        .entity_mut(hunter)
        .insert((Position::centre_of(IVec2::new(1, 3)), ReleaseTimer(9000)));
    run.go_round_to("refills", 1);
    assert_eq!(
        run.world().get::<Position>(hunter).unwrap().tile(),
        IVec2::new(12, 3)
    );
}

#[test]
fn bonuses_grow_and_are_multiplied() {
    let mut run = run(
        NO_HUNTER,
        &[PLAIN],
        &[("dots_to_multiply: 70", "dots_to_multiply: 1")],
    );
    let worth = [1, 3, 5, 9, 11].map(|refills| {
        run.go_round_to("refills", refills)
            .messages::<BonusEaten>()
            .map(|bonus| bonus.points)
            .sum::<u32>()
    });
    assert_eq!(worth, [500, 500, 1000, 1500, 1500]);
}

#[test]
fn a_new_wall_also_waits_for_a_hunter_who_stands_in_it() {
    let edits = [("gap: 75", "gap: 250"), ("(chase, 450)", "(chase, 9000)")];
    let mut run = run(
        ONE_HUNTER,
        &[FOUR_SLEEPERS, BONUS_AT_THE_TOP, INNER_LOOP],
        &edits,
    );
    let hunter = run
        .go_round_to("refills", 1)
        .world()
        .resource::<EnemyOrder>()
        .0[0];
    run.world_mut()
        .entity_mut(hunter)
        .insert(Position::centre_of(IVec2::new(9, 5)));
    assert_eq!(
        run.go_round_until(|run| run.followers()[3].tile().x == 12)
            .ground(9, 5),
        MazeTerrain::Floor
    );
    run.world_mut()
        .entity_mut(hunter)
        .insert(Position::centre_of(IVec2::new(12, 3)));
    assert_eq!(run.go_round().ground(9, 5), MazeTerrain::Wall);
}

#[test]
fn a_late_egg_is_laid_only_near_the_end() {
    let half = [&PLAIN[..3], &["%.%%%%%%%O"], &PLAIN[4..]].concat();
    let mut run = run(
        NO_HUNTER,
        &[&half],
        &[("late_egg_ticks: 1200", "late_egg_ticks: 8400")],
    );
    let has_egg = |run: &mut TestRun| run.state()["grid"].to_string().contains('o');
    assert!(!has_egg(&mut run) && !has_egg(run.go_round_to("refills", 2)) && run.tick() < 600);
    assert!(has_egg(run.go_round_to("refills", 6)));
}
