//! Waking the stack, being followed by it, and eating it.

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

fn with_a_stack(half: &[&str], edits: &[(&str, &str)]) -> TestRun {
    let mut run = run(NO_HUNTER, &[half, PLAIN], edits);
    run.go_round_to("stack", 4);
    run
}

/// Goes on to the egg, turns round, and gives what each meal was worth.
fn eat_the_stack(run: &mut TestRun) -> Vec<u32> {
    run.go_round_until(|run| run.number("edible") > 0);
    let mut worth = Vec::new();
    for _ in 0..40 {
        worth.extend(
            run.press(Left, 1)
                .messages::<EnemyEaten>()
                .map(|eaten| eaten.points),
        );
    }
    worth
}

#[test]
fn a_sleeper_wakes_as_she_passes_and_not_before_or_from_afar() {
    let mut run = run(
        NO_HUNTER,
        &[FOUR_SLEEPERS, PLAIN],
        &[("wake_within: 210", "wake_within: 110")],
    );
    assert_eq!(run.go_round_to("stack", 1).duck().0.x, 1250 - 32 * 16);
    assert_eq!(run.go_round_to("streak", 20).number("stack"), 2);
}

#[test]
fn she_can_run_straight_through_a_sleeper() {
    let half = [&PLAIN[..5], &["%...zz...$"], &PLAIN[6..]].concat();
    let mut run = run(NO_HUNTER, &[&half, PLAIN], &[]);
    assert_eq!(
        (
            run.go_round_to("refills", 1).number("stack"),
            run.number("caught")
        ),
        (2, 0)
    );
}

#[test]
fn the_stack_follows_her_exact_path_at_even_gaps() {
    // At 25 a tick, the lead is eight ticks and each gap is three.
    let mut run = with_a_stack(
        FOUR_SLEEPERS,
        &[
            ("duck: (speed: 16", "duck: (speed: 25"),
            ("up: 30", "up: 999"),
        ],
    );
    let mut path: Vec<Position> = (0..30).map(|_| run.go_round().duck().0).collect();
    for _ in 0..100 {
        path.push(run.go_round().duck().0);
        assert_eq!(
            run.followers()[..4],
            [8, 11, 14, 17].map(|ticks| path[path.len() - 1 - ticks])
        );
    }
}

#[test]
fn it_stops_when_she_stops() {
    let mut run = with_a_stack(FOUR_SLEEPERS, &[]);
    let waiting = run.press(Left, 60).followers();
    assert_eq!(
        (run.press(Left, 300).followers(), run.number("caught")),
        (waiting, 0)
    );
}

#[test]
fn it_catches_a_duck_who_turns_back() {
    let mut run = with_a_stack(FOUR_SLEEPERS, &[]);
    assert_eq!(run.press(Left, 14).press(Right, 8).number("caught"), 1);
}

#[test]
fn it_catches_a_duck_who_crosses_her_tail_but_not_one_whose_tail_has_passed() {
    let times_caught = |gap: &str| {
        let mut run = with_a_stack(
            FOUR_SLEEPERS,
            &[("gap: 75", gap), ("lead: 200", "lead: 1000")],
        );
        // Round the left-hand block, and down to where she has been.
        run.go_round_until(|run| run.duck().1 == Right)
            .press(Down, 50)
            .number("caught")
    };
    assert_eq!((times_caught("gap: 130"), times_caught("gap: 10")), (1, 0));
}

#[test]
fn two_quick_turns_take_her_round_a_block_and_not_back_into_the_stack() {
    let mut run = with_a_stack(FOUR_SLEEPERS, &[]);
    run.go_round_until(|run| run.duck().1 == Up)
        .press(Right, 40);
    assert_eq!((run.duck().0.y, run.number("caught")), (550, 0));
}

#[test]
fn a_full_stack_lets_sleepers_lie() {
    let mut run = run(
        NO_HUNTER,
        &[FOUR_SLEEPERS, PLAIN],
        &[("longest: 60", "longest: 3")],
    );
    let state = run.go_round_to("streak", 20).state();
    assert_eq!(
        (
            state["stack"].as_u64(),
            state["sleepers"].as_array().unwrap().len()
        ),
        (Some(3), 1)
    );
}

#[test]
fn after_an_egg_each_follower_is_worth_more_than_the_last_and_a_carrier_adds_time() {
    let mut run = with_a_stack(SLEEPERS_AND_AN_EGG, &[]);
    assert_eq!(eat_the_stack(&mut run), [50, 60, 70, 80]);
    assert_eq!(
        (
            run.number("stack"),
            run.number("caught"),
            run.number("edible")
        ),
        (0, 0, 150 - 40 + 15)
    );
}

#[test]
fn a_second_egg_keeps_the_count_going() {
    let half = [&["%%%%%%%%%%", "%.....o.o."], &SLEEPERS_AND_AN_EGG[2..]].concat();
    let mut run = with_a_stack(&half, &[]);
    run.go_round_until(|run| run.number("edible") > 0)
        .press(Left, 12)
        .press(Right, 30);
    assert_eq!((run.number("stack"), run.number("edible") > 135), (3, true));
    assert_eq!(eat_the_stack(&mut run)[0], 60);
}

#[test]
fn a_stack_stands_still_for_an_egg_and_is_deadly_again_afterwards() {
    let mut run = with_a_stack(
        SLEEPERS_AND_AN_EGG,
        &[("edible_ticks: 150", "edible_ticks: 5")],
    );
    let frozen = run
        .go_round_until(|run| run.number("edible") > 0)
        .followers();
    assert_eq!(run.press(Left, 4).followers(), frozen);
    assert_eq!(
        (run.press(Left, 10).number("caught"), run.number("stack")),
        (1, 0)
    );
}

#[test]
fn one_that_has_only_just_woken_can_be_eaten_with_the_rest() {
    let half = [&["%%%%%%%%%%", "%.....zo.."], &SLEEPERS_AND_AN_EGG[2..]].concat();
    let mut run = with_a_stack(&half, &[]);
    assert_eq!((eat_the_stack(&mut run).len(), run.number("stack")), (5, 0));
}

#[test]
fn a_gap_closes_at_one_and_a_half_times_her_speed() {
    let mut run = with_a_stack(
        SLEEPERS_AND_AN_EGG,
        &[
            ("edible_ticks: 150", "edible_ticks: 20"),
            ("up: 30", "up: 999"),
        ],
    );
    run.go_round_until(|run| run.number("edible") > 0)
        .go_round_to("edible", 0);
    let before = run.followers()[0];
    assert_eq!(run.go_round().followers()[0], before.moved(Right, 24));
}

#[test]
fn the_multiplier_counts_for_followers_too_and_a_carrier_gives_the_hunters_more_time_as_well() {
    let edits = [
        ("dots_to_multiply: 70", "dots_to_multiply: 1"),
        ("(chase, 450)", "(chase, 9000)"),
    ];
    let mut run = run(ONE_HUNTER, &[SLEEPERS_AND_AN_EGG, PLAIN], &edits);
    assert_eq!(eat_the_stack(&mut run), [250, 300, 350, 400]);
    assert_eq!(run.state()["enemies"][0]["edible"], 150 - 40 + 15);
}
