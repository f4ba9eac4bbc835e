//! Tests of waking sleepers, of being followed by the stack, and of eating it.

use super::*;
use crate::games::duckman::messages::EnemyEaten;

#[rustfmt::skip]
const SLEEPERS_AND_AN_EGG: &[&str] = &[
    "%%%%%%%%%%",
    "%.......o.",
    "%.%% %% %%",
    "%.%%z%%z%%",
    "%.%%Z%%z%%",
    "%........$",
    "%%%%%%%%%%",
];

/// An edit to a course's text that keeps the duck at its starting speed.
const NO_SPEED_UP: (&str, &str) = ("up: 30", "up: 999");

/// Starts a run with this half on the left, and plays until four sleepers have woken.
fn run_with_a_stack(half: &[&str], edits: &[(&str, &str)]) -> TestRun {
    let mut run = start_run(NO_HUNTER, &[half, PLAIN], edits);
    run.go_round_to("stack", 4);
    run
}

fn go_to_the_egg(run: &mut TestRun) -> &mut TestRun {
    run.go_round_until(|run| run.number("edible") > 0)
}

/// Goes on to the egg and turns round. Returns the points for each enemy that is eaten.
fn eat_the_stack(run: &mut TestRun) -> Vec<u32> {
    go_to_the_egg(run);
    let mut points = Vec::new();
    for _ in 0..40 {
        run.press(Left, 1);
        points.extend(run.messages::<EnemyEaten>().map(|eaten| eaten.points));
    }
    points
}

#[test]
fn a_sleeper_wakes_as_the_duck_passes_and_not_before_or_from_far_away() {
    let edits = [("wake_within: 210", "wake_within: 110")];
    let mut run = start_run(NO_HUNTER, &[FOUR_SLEEPERS, PLAIN], &edits);
    assert_eq!(run.go_round_to("stack", 1).position().x, 1250 - 32 * 16);
    assert_eq!(run.go_round_to("streak", 20).number("stack"), 2);
}

#[test]
fn the_duck_can_run_straight_through_a_sleeper() {
    let half = with_row(PLAIN, 5, "%...zz...$");
    let mut run = start_run(NO_HUNTER, &[&half, PLAIN], &[]);
    run.go_round_to("refills", 1);
    assert_eq!(run.number("stack"), 2);
    assert_eq!(run.number("caught"), 0);
}

#[test]
fn the_stack_follows_the_ducks_exact_path_at_even_gaps() {
    // At a speed of 25, the lead is eight ticks and each gap is three.
    let edits = [("duck: (speed: 16", "duck: (speed: 25"), NO_SPEED_UP];
    let mut run = run_with_a_stack(FOUR_SLEEPERS, &edits);
    let mut path: Vec<Position> = (0..30).map(|_| run.go_round().position()).collect();
    for _ in 0..100 {
        path.push(run.go_round().position());
        let expected = [8, 11, 14, 17].map(|ticks_ago| path[path.len() - 1 - ticks_ago]);
        assert_eq!(run.followers()[..4], expected);
    }
}

#[test]
fn the_stack_stops_when_the_duck_stops() {
    let mut run = run_with_a_stack(FOUR_SLEEPERS, &[]);
    let stopped_at = run.press(Left, 60).followers();
    assert_eq!(run.press(Left, 300).followers(), stopped_at);
    assert_eq!(run.number("caught"), 0);
}

#[test]
fn the_stack_catches_a_duck_that_turns_back() {
    let mut run = run_with_a_stack(FOUR_SLEEPERS, &[]);
    assert_eq!(run.press(Left, 14).press(Right, 8).number("caught"), 1);
}

#[test]
fn the_stack_catches_a_duck_that_crosses_it_but_not_after_the_tail_has_passed() {
    let times_caught = |gap: &str| {
        let edits = [("gap: 75", gap), ("lead: 200", "lead: 1000")];
        let mut run = run_with_a_stack(FOUR_SLEEPERS, &edits);
        // The duck goes round the left-hand block, and then down to where it has already been.
        run.go_round_until(|run| run.facing() == Right)
            .press(Down, 50)
            .number("caught")
    };
    assert_eq!(times_caught("gap: 130"), 1);
    assert_eq!(times_caught("gap: 10"), 0);
}

#[test]
fn two_quick_turns_lead_round_a_block_and_not_back_into_the_stack() {
    let mut run = run_with_a_stack(FOUR_SLEEPERS, &[]);
    run.go_round_until(|run| run.facing() == Up)
        .press(Right, 40);
    assert_eq!(run.position().y, 550);
    assert_eq!(run.number("caught"), 0);
}

#[test]
fn sleepers_stay_asleep_when_the_stack_is_full() {
    let edits = [("longest: 60", "longest: 3")];
    let mut run = start_run(NO_HUNTER, &[FOUR_SLEEPERS, PLAIN], &edits);
    run.go_round_to("streak", 20);
    assert_eq!(run.number("stack"), 3);
    assert_eq!(run.length_of("sleepers"), 1);
}

#[test]
fn after_an_egg_each_follower_is_worth_more_than_the_last_and_a_carrier_adds_time() {
    let mut run = run_with_a_stack(SLEEPERS_AND_AN_EGG, &[]);
    assert_eq!(eat_the_stack(&mut run), [50, 60, 70, 80]);
    assert_eq!(run.number("stack"), 0);
    assert_eq!(run.number("caught"), 0);
    // The egg gave 150 ticks, 40 have passed, and the carrier added 15.
    assert_eq!(run.number("edible"), 150 - 40 + 15);
}

#[test]
fn a_second_egg_keeps_the_chain_going() {
    let mut run = run_with_a_stack(&with_row(SLEEPERS_AND_AN_EGG, 1, "%.....o.o."), &[]);
    go_to_the_egg(&mut run).press(Left, 12).press(Right, 30);
    assert_eq!(run.number("stack"), 3);
    assert!(run.number("edible") > 135);
    assert_eq!(eat_the_stack(&mut run)[0], 60);
}

#[test]
fn the_stack_stands_still_while_edible_and_is_dangerous_again_afterwards() {
    let edits = [("edible_ticks: 150", "edible_ticks: 5")];
    let mut run = run_with_a_stack(SLEEPERS_AND_AN_EGG, &edits);
    let stopped_at = go_to_the_egg(&mut run).followers();
    assert_eq!(run.press(Left, 4).followers(), stopped_at);
    run.press(Left, 10);
    assert_eq!(run.number("caught"), 1);
    assert_eq!(run.number("stack"), 0);
}

#[test]
fn a_follower_that_has_only_just_woken_can_be_eaten_with_the_rest() {
    let mut run = run_with_a_stack(&with_row(SLEEPERS_AND_AN_EGG, 1, "%.....zo.."), &[]);
    assert_eq!(eat_the_stack(&mut run).len(), 5);
    assert_eq!(run.number("stack"), 0);
}

#[test]
fn a_gap_closes_at_one_and_a_half_times_the_ducks_speed() {
    // The duck goes on while the stack stands still, which opens the gap.
    let edits = [("edible_ticks: 150", "edible_ticks: 20"), NO_SPEED_UP];
    let mut run = run_with_a_stack(SLEEPERS_AND_AN_EGG, &edits);
    go_to_the_egg(&mut run).go_round_to("edible", 0);
    let before = run.followers()[0];
    assert_eq!(run.go_round().followers()[0], before.moved(Right, 24));
}

#[test]
fn the_multiplier_applies_to_followers_and_a_carrier_keeps_hunters_edible_too() {
    let edits = [
        ("dots_to_multiply: 70", "dots_to_multiply: 1"),
        HUNTER_NEVER_STARTS,
    ];
    let mut run = start_run(ONE_HUNTER, &[SLEEPERS_AND_AN_EGG, PLAIN], &edits);
    assert_eq!(eat_the_stack(&mut run), [250, 300, 350, 400]);
    assert_eq!(run.state()["enemies"][0]["edible"], 150 - 40 + 15);
}

#[test]
fn eating_the_whole_stack_pays_exactly_the_stack_value() {
    // The short step gives the run its top multiplier before the egg.
    for (edits, multiplier) in [(&[][..], 1), (&[("multiply: 70", "multiply: 2")][..], 5)] {
        let mut run = run_with_a_stack(SLEEPERS_AND_AN_EGG, edits);
        run.go_round_to("streak", 18);
        let value = run.number("stack_value");
        assert_eq!(value, (50 + 60 + 70 + 80) * multiplier);

        // Part of the way through, the value is what the remaining followers will pay.
        let score_at_egg = go_to_the_egg(&mut run).score();
        for _ in 0..40 {
            let paid = run.press(Left, 1).score() - score_at_egg;
            assert_eq!(paid + run.number("stack_value"), value);
        }
        assert_eq!(run.number("stack"), 0);
        assert_eq!(run.number("stack_value"), 0);
    }
}

#[test]
fn the_stack_value_starts_from_the_lowest_points_again_once_an_egg_has_worn_off() {
    let mut run = run_with_a_stack(SLEEPERS_AND_AN_EGG, &[]);
    go_to_the_egg(&mut run);
    while run.number("stack") == 4 {
        run.press(Left, 1);
    }
    assert_eq!(run.number("stack_value"), 60 + 70 + 80);
    run.press(Right, 1).go_round_to("edible", 0);
    assert_eq!(run.number("stack"), 3);
    assert_eq!(run.number("stack_value"), 50 + 60 + 70);
}
