//! Tests of what rivals do to each other, and of what food does to them.

use super::{RivalForm::*, *};

/// An extra duck far from the others, so that the round does not end when one of them is beaten.
const BYSTANDER: (i32, Direction, RivalForm) = (20, Right, Small);

/// Starts two rivals two tiles apart, facing each other, with a [`BYSTANDER`].
fn head_on(first: RivalForm, second: RivalForm) -> TestMatch {
    match_in_lane(0, &[(5, Right, first), (7, Left, second), BYSTANDER])
}

#[test]
fn equal_ducks_bounce_apart_and_cannot_steer_until_the_bounce_is_over() {
    for form in [Small, Big(100), Safe(100)] {
        let mut game = match_in_lane(0, &[(5, Right, form), (7, Left, form)]);
        let mut gaps = Vec::new();
        for _ in 0..40 {
            game.step_all(&[Right, Left]);
            gaps.push(game.position(1).x - game.position(0).x);
        }
        assert!(gaps.iter().all(|&gap| gap > 0), "{form:?}: {gaps:?}");
        assert!(gaps.iter().any(|&gap| gap > 300), "{form:?}: {gaps:?}");
        assert_eq!(game.player_fields("role"), json!(["duck", "duck"]));
    }
}

#[test]
fn two_ducks_at_the_same_position_move_apart() {
    let mut game = match_in_lane(0, &[(9, Right, Small), (9, Right, Small)]);
    game.idle(8);
    assert!((game.position(0).x - game.position(1).x).abs() > 200);
}

#[test]
fn a_big_duck_eats_a_small_one_from_any_seat() {
    let roles = head_on(Big(100), Small).idle(6).player_fields("role");
    assert_eq!(roles, json!(["duck", "enemy", "duck"]));
    let roles = head_on(Small, Big(100)).idle(6).player_fields("role");
    assert_eq!(roles, json!(["enemy", "duck", "duck"]));
}

#[test]
fn an_eaten_duck_waits_far_away_and_is_then_steered_by_the_same_seat() {
    let mut game = match_in_lane(0, &[(5, Left, Big(10)), (4, Right, Small), BYSTANDER]);
    let waiting_at = game.idle(3).position(1);
    assert_eq!(waiting_at.tile(), IVec2::ONE);
    assert_eq!(game.idle(50).position(1), waiting_at);

    assert_eq!(game.idle(30).rival(1).form, Enemy);
    let x_before_turn = game.position(1).x;
    assert!(x_before_turn > waiting_at.x);
    game.step_all(&[Key::NONE, Left.into()]);
    assert!(game.position(1).x < x_before_turn);
}

#[test]
fn an_enemy_swaps_roles_with_the_duck_that_it_catches() {
    let mut game = head_on(Enemy, Small);
    let forms = game.idle(6).player_fields("form");
    assert_eq!(forms, json!(["safe", "waiting", "small"]));
    let forms = game.idle(60).player_fields("form");
    assert_eq!(forms, json!(["small", "enemy", "small"]));
}

#[test]
fn a_big_duck_eats_an_enemy() {
    let forms = head_on(Enemy, Big(100)).idle(6).player_fields("form");
    assert_eq!(forms, json!(["waiting", "big", "small"]));
}

#[test]
fn safe_and_growing_ducks_cannot_be_harmed_and_growing_and_waiting_rivals_harm_nobody() {
    for (attacker, target) in [
        (Big(100), Safe(60)),
        (Enemy, Safe(60)),
        (Big(100), Growing(60)),
        (Growing(60), Small),
        (Waiting(60), Small),
    ] {
        let is_still_duck = head_on(attacker, target).idle(20).rival(1).form.is_duck();
        assert!(is_still_duck, "{attacker:?} and {target:?}");
    }
}

#[test]
fn either_of_two_enemies_may_catch_the_duck_that_both_reach() {
    let first_seat_catches = |&seed: &u64| {
        let enemy = (7, Left, Enemy);
        let mut game = match_in_lane(seed, &[enemy, enemy, (7, Left, Small), BYSTANDER]);
        game.idle(1);
        assert_ne!(game.rival(0).form.is_duck(), game.rival(1).form.is_duck());
        game.rival(0).form.is_duck()
    };
    assert!((35..=65).contains(&(0..100).filter(first_seat_catches).count()));
}

#[test]
fn an_egg_makes_a_duck_big_and_fast_for_a_while() {
    let mut game = match_in_lane(0, &[(1, Left, Small), (20, Right, Small)]);
    game.lay_egg((1, 1)).place(0, (2, 1), Left);
    assert_eq!(game.idle(5).player_fields("form")[0], "growing");

    // The duck stands still while it grows.
    let x_before = game.position(0).x;
    assert_eq!(game.idle(22).player_fields("form")[0], "growing");
    assert_eq!(game.position(0).x, x_before);
    assert_eq!(game.idle(1).player_fields("form")[0], "big");

    let x_before = game.position(0).x;
    game.step(Right);
    assert_eq!(game.position(0).x - x_before, 19);
    game.step(Left);
    assert_eq!(game.idle(140).player_fields("form")[0], "big");
    assert_eq!(game.idle(10).player_fields("form")[0], "small");
}

#[test]
fn either_seat_may_get_the_egg_that_both_reach() {
    let first_seat_gets_egg = |&seed: &u64| {
        let mut game = match_in(&["%1  o  2%", "%%%%%%%%%"], &[], 2, seed);
        game.lay_egg((4, 1))
            .place(0, (1, 1), Right)
            .place(1, (7, 1), Left)
            .idle(20);
        assert_ne!(game.rival(0).form == Small, game.rival(1).form == Small);
        game.rival(1).form == Small
    };
    assert!((35..=65).contains(&(0..100).filter(first_seat_gets_egg).count()));
}

#[test]
fn dots_speed_a_small_duck_up_to_a_limit_and_an_enemy_eats_none() {
    let speed_with = |dots: u16| {
        let mut game = match_in_lane(0, &[(5, Right, Small), BYSTANDER]);
        game.rival(0).dots = dots;
        game.idle(1).position(0).x - 550
    };
    assert_eq!([24, 25, 500].map(speed_with), [14, 15, 16]);

    for (form, dots_eaten) in [(Small, 3), (Enemy, 0)] {
        let mut game = match_in(&["%1...       2   3   o%"], &[], 3, 0);
        game.place(0, (1, 0), Right)
            .place(1, (12, 0), Right)
            .place(2, (16, 0), Right);
        game.rival(0).form = form;
        assert_eq!(game.idle(22).player_fields("dots")[0], dots_eaten);
    }
}
