//! Tests of being caught, and of the quack that avoids it.

use super::*;
use crate::{games::duckman::components::ReleaseTimer, grid::space::movement::Speed};

/// Returns a run in which a fast duck with a stack is going left along the bottom row, and a hunter
/// stands `distance` ahead of it.
fn run_with_hunter_ahead(distance: i32) -> TestRun {
    let mut run = start_run(ONE_HUNTER, &[FOUR_SLEEPERS], &[HUNTER_NEVER_STARTS]);
    run.go_round_to("refills", 3)
        .go_round_until(|run| run.position().tile() == IVec2::new(12, 1));
    let ahead = run.position().moved(Left, distance);
    run.hunter().insert(ahead);
    run
}

/// Returns how many more ticks the first hunter will wait in the pen.
fn hunter_wait(run: &mut TestRun) -> u32 {
    run.hunter().get::<ReleaseTimer>().unwrap().0
}

#[test]
fn being_caught_costs_two_seconds_the_speed_the_streak_and_the_stack_but_no_points() {
    let speed_multiplier_and_stack =
        |run: &mut TestRun| ["speed", "multiplier", "stack"].map(|field| run.number(field));
    let mut run = run_with_hunter_ahead(100);
    assert_eq!(speed_multiplier_and_stack(&mut run), [18, 2, 16]);

    run.go_round_to("caught", 1);
    let score = run.score();
    let caught_at = run.position();
    assert_eq!(speed_multiplier_and_stack(&mut run), [16, 1, 0]);
    assert_eq!(run.number("streak"), 0);
    assert_eq!(run.hunter_tile(), PEN);

    run.press(Left, 60);
    assert_eq!(run.position(), caught_at);
    assert_eq!(run.score(), score);
    assert_eq!(run.status(), Status::Playing);
    assert!(hunter_wait(&mut run) >= 90);
    assert_eq!(run.press(Left, 1).position(), caught_at.moved(Left, 16));
}

#[test]
fn a_quack_blows_away_only_nearby_enemies_and_costs_speed_but_not_the_streak() {
    for (distance, is_blown_away) in [(490, true), (510, false)] {
        let mut run = run_with_hunter_ahead(distance);
        let streak = run.number("streak");
        run.press(quack::KEY, 1);
        assert_eq!(run.hunter_tile() == PEN, is_blown_away);
        assert_eq!(
            ["quacks", "speed", "stack", "streak"].map(|field| run.number(field)),
            [3, 15, 11, streak]
        );
    }
}

#[test]
fn every_quack_costs_speed_even_at_the_start() {
    let mut run = start_run(NO_HUNTER, &[PLAIN], &[]);
    assert_eq!(run.press(quack::KEY, 1).position().x, 1250 - 13);
    // Below the starting speed, each further quack costs only 1.
    assert_eq!(run.press(quack::KEY, 30).number("speed"), 12);
    assert_eq!(run.press(quack::KEY, 30).number("speed"), 11);
}

#[test]
fn a_quack_does_not_shorten_a_hunters_wait_in_the_pen() {
    let mut run = start_run(ONE_HUNTER, &[PLAIN], &[]);
    assert_eq!(hunter_wait(run.press(quack::KEY, 1)), 449);
}

#[test]
fn the_hunters_keep_to_three_quarters_of_the_ducks_speed() {
    let mut run = start_run(ONE_HUNTER, &[PLAIN], &[HUNTER_NEVER_STARTS]);
    let hunter_speeds = [16, 24].map(|duck_speed| {
        run.go_round_to("speed", duck_speed).go_round();
        run.hunter().get::<Speed>().unwrap().0
    });
    assert_eq!(hunter_speeds, [12, 18]);
}

#[test]
fn quacks_come_a_second_apart_and_run_out_and_ten_rebuilds_earn_one_back() {
    let mut run = start_run(NO_HUNTER, &[PLAIN], &[]);
    assert_eq!(
        [30, 1, 200].map(|ticks| run.press(quack::KEY, ticks).number("quacks")),
        [3, 2, 0]
    );
    assert_eq!(
        [9, 10, 11].map(|refills| run.go_round_to("refills", refills).number("quacks")),
        [0, 1, 1]
    );
}

#[test]
fn a_dazed_duck_cannot_waste_a_quack() {
    let mut run = run_with_hunter_ahead(100);
    run.go_round_to("caught", 1).press(quack::KEY, 60);
    assert_eq!(run.number("quacks"), 4);
}

#[test]
fn an_egg_makes_a_hunter_edible_too() {
    let half = with_row(PLAIN, 5, "%......o.$");
    let mut run = start_run(ONE_HUNTER, &[&half], &[HUNTER_NEVER_STARTS]);
    run.hunter().insert(Position::centre_of(IVec2::new(5, 1)));
    let state = run.press(Left, 45).state();
    assert_eq!(state["enemies"][0]["eaten"], true);
    assert_eq!(state["caught"], 0);
}
