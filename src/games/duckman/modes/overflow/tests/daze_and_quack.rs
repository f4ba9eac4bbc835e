//! Being caught, and the quack that avoids it.

use super::*;
use crate::{
    games::duckman::{components::ReleaseTimer, resources::EnemyOrder},
    grid::space::movement::Speed,
};

/// A fast duck with a stack, going left along the bottom, and a hunter who stands so far ahead of her.
fn hunted(ahead: i32) -> TestRun {
    let mut run = run(
        ONE_HUNTER,
        &[FOUR_SLEEPERS],
        &[("(chase, 450)", "(chase, 9000)")],
    );
    run.go_round_to("refills", 3)
        .go_round_until(|run| run.duck().0.tile() == IVec2::new(12, 1));
    let (hunter, at) = (
        run.world().resource::<EnemyOrder>().0[0],
        run.duck().0.moved(Left, ahead),
    );
    run.world_mut().entity_mut(hunter).insert(at);
    run
}

fn hunter(run: &TestRun) -> (IVec2, ReleaseTimer) {
    let hunter = run
        .world()
        .entity(run.world().resource::<EnemyOrder>().0[0]);
    (
        hunter.get::<Position>().unwrap().tile(),
        *hunter.get().unwrap(),
    )
}

const PEN: IVec2 = IVec2::new(12, 3);

#[test]
fn being_caught_costs_two_seconds_her_speed_the_streak_and_the_stack_but_no_points() {
    let mut run = hunted(100);
    let standing =
        |run: &mut TestRun| ["speed", "multiplier", "stack"].map(|field| run.number(field));
    assert_eq!(standing(&mut run), [18, 2, 16]);
    let (score, at) = (run.go_round_to("caught", 1).score(), run.duck().0);
    assert_eq!(
        (standing(&mut run), run.number("streak"), hunter(&run).0),
        ([16, 1, 0], 0, PEN)
    );
    assert_eq!(
        (run.press(Left, 60).duck().0, run.score(), run.status()),
        (at, score, Status::Playing)
    );
    assert!(hunter(&run).1.0 >= 90);
    assert_eq!(run.press(Left, 1).duck().0, at.moved(Left, 16));
}

#[test]
fn a_quack_blows_only_the_enemies_near_her_to_the_pen_and_costs_speed_but_not_the_streak() {
    for (ahead, is_blown) in [(490, true), (510, false)] {
        let mut run = hunted(ahead);
        let streak = run.number("streak");
        run.press(quack::KEY, 1);
        assert_eq!(hunter(&run).0 == PEN, is_blown);
        assert_eq!(
            ["quacks", "speed", "stack", "streak"].map(|field| run.number(field)),
            [3, 15, 11, streak]
        );
    }
}

#[test]
fn every_quack_costs_speed_even_at_the_start() {
    let mut run = run(NO_HUNTER, &[PLAIN], &[]);
    assert_eq!(run.press(quack::KEY, 1).duck().0.x, 1250 - 13);
    assert_eq!(
        [30, 30].map(|ticks| run.press(quack::KEY, ticks).number("speed")),
        [12, 11]
    );
}

#[test]
fn a_quack_lets_no_hunter_out_sooner() {
    assert_eq!(
        hunter(run(ONE_HUNTER, &[PLAIN], &[]).press(quack::KEY, 1)).1,
        ReleaseTimer(449)
    );
}

#[test]
fn the_hunters_keep_to_three_quarters_of_her_speed() {
    let mut run = run(ONE_HUNTER, &[PLAIN], &[("(chase, 450)", "(chase, 9000)")]);
    let hunter = run.world().resource::<EnemyOrder>().0[0];
    let speeds = [16, 24].map(|speed| {
        run.go_round_to("speed", speed)
            .go_round()
            .world()
            .get::<Speed>(hunter)
            .unwrap()
            .0
    });
    assert_eq!(speeds, [12, 18]);
}

#[test]
fn quacks_come_a_second_apart_and_run_out_and_ten_halves_earn_one_back() {
    let mut run = run(NO_HUNTER, &[PLAIN], &[]);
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
    assert_eq!(
        hunted(100)
            .go_round_to("caught", 1)
            .press(quack::KEY, 60)
            .number("quacks"),
        4
    );
}

#[test]
fn an_egg_makes_a_hunter_edible_too() {
    let half = [&PLAIN[..5], &["%......o.$"], &PLAIN[6..]].concat();
    let mut run = run(ONE_HUNTER, &[&half], &[("(chase, 450)", "(chase, 9000)")]);
    let hunter = run.world().resource::<EnemyOrder>().0[0];
    run.world_mut()
        .entity_mut(hunter)
        .insert(Position::centre_of(IVec2::new(5, 1)));
    let state = run.press(Left, 45).state();
    assert_eq!(
        (
            state["enemies"][0]["eaten"].as_bool(),
            state["caught"].as_u64()
        ),
        (Some(true), Some(0))
    );
}
