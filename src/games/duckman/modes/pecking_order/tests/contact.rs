use super::{RivalForm::*, *};

/// Far from the others, so that the round goes on.
const BYSTANDER: (i32, Direction, RivalForm) = (20, Right, Small);

#[test]
fn equals_bounce_apart_and_cannot_steer_until_the_bounce_is_over() {
    for form in [Small, Big(100), Safe(100)] {
        let mut game = lane(0, &[(5, Right, form), (7, Left, form)]);
        let gaps = (0..40).map(|_| {
            game.step_all(&[Right, Left]);
            game.spot(1).x - game.spot(0).x
        });
        let gaps: Vec<i32> = gaps.collect();
        assert!(
            gaps.iter().all(|&gap| gap > 0) && gaps.iter().any(|&gap| gap > 300),
            "{form:?}: {gaps:?}"
        );
        assert_eq!(game.each("role"), json!(["duck", "duck"]));
    }
}

#[test]
fn two_ducks_on_one_spot_part() {
    let mut game = lane(0, &[(9, Right, Small), (9, Right, Small)]);
    assert!((game.idle(8).spot(0).x - game.spot(1).x).abs() > 200);
}

#[test]
fn a_big_duck_eats_a_small_one_from_any_seat() {
    assert_eq!(
        lane(0, &[(5, Right, Big(100)), (7, Left, Small), BYSTANDER])
            .idle(6)
            .each("role"),
        json!(["duck", "enemy", "duck"])
    );
    assert_eq!(
        lane(0, &[(5, Right, Small), (7, Left, Big(100)), BYSTANDER])
            .idle(6)
            .each("role"),
        json!(["enemy", "duck", "duck"])
    );
}

#[test]
fn an_eaten_duck_waits_far_away_and_is_then_steered_by_the_same_seat() {
    let mut game = lane(0, &[(5, Left, Big(10)), (4, Right, Small), BYSTANDER]);
    let back = game.idle(3).spot(1);
    assert_eq!((back.tile(), game.idle(50).spot(1)), (IVec2::ONE, back));
    assert_eq!(game.idle(30).rival(1).form, Enemy);
    let before = game.spot(1).x;
    game.step_all(&[Key::NONE, Left.into()]);
    assert!(before > back.x && game.spot(1).x < before);
}

#[test]
fn an_enemy_that_catches_a_duck_changes_places_with_her() {
    let mut game = lane(0, &[(5, Right, Enemy), (7, Left, Small), BYSTANDER]);
    assert_eq!(
        game.idle(6).each("form"),
        json!(["safe", "waiting", "small"])
    );
    assert_eq!(
        game.idle(60).each("form"),
        json!(["small", "enemy", "small"])
    );
}

#[test]
fn a_big_duck_sends_an_enemy_away() {
    let mut game = lane(0, &[(5, Right, Enemy), (7, Left, Big(100)), BYSTANDER]);
    assert_eq!(
        game.idle(6).each("form"),
        json!(["waiting", "big", "small"])
    );
}

#[test]
fn nothing_harms_a_duck_who_is_safe_or_growing_and_a_waiting_enemy_harms_nobody() {
    for (threat, form) in [
        (Big(100), Safe(60)),
        (Enemy, Safe(60)),
        (Big(100), Growing(60)),
        (Growing(60), Small),
        (Waiting(60), Small),
    ] {
        let mut game = lane(0, &[(5, Right, threat), (7, Left, form), BYSTANDER]);
        assert!(
            game.idle(20).rival(1).form.is_duck(),
            "{threat:?} and {form:?}"
        );
    }
}

#[test]
fn either_of_two_enemies_may_get_the_duck_that_both_reach() {
    let first_gets_her = |&seed: &u64| {
        let mut game = lane(
            seed,
            &[
                (7, Left, Enemy),
                (7, Left, Enemy),
                (7, Left, Small),
                BYSTANDER,
            ],
        );
        game.idle(1);
        assert_ne!(game.rival(0).form.is_duck(), game.rival(1).form.is_duck());
        game.rival(0).form.is_duck()
    };
    assert!((35..=65).contains(&(0..100).filter(first_gets_her).count()));
}

#[test]
fn an_egg_makes_a_duck_big_and_fast_for_a_while() {
    let mut game = lane(0, &[(1, Left, Small), (20, Right, Small)]);
    assert_eq!(
        game.lay_egg((1, 1))
            .put(0, (2, 1), Left)
            .idle(5)
            .each("form")[0],
        "growing"
    );
    let before = game.spot(0).x;
    assert_eq!(
        (game.idle(22).each("form")[0].take(), game.spot(0).x),
        (json!("growing"), before)
    );
    assert_eq!(game.idle(1).each("form")[0], "big");
    let before = game.spot(0).x;
    game.step(Right);
    assert_eq!(game.spot(0).x - before, 19);
    game.step(Left);
    assert_eq!(game.idle(140).each("form")[0], "big");
    assert_eq!(game.idle(10).each("form")[0], "small");
}

#[test]
fn either_seat_may_get_the_egg_that_both_reach() {
    let first_gets_it = |&seed: &u64| {
        let mut game = arena(&["%1  o  2%", "%%%%%%%%%"], &[], 2, seed);
        game.lay_egg((4, 1))
            .put(0, (1, 1), Right)
            .put(1, (7, 1), Left)
            .idle(20);
        assert_ne!(game.rival(0).form == Small, game.rival(1).form == Small);
        game.rival(1).form == Small
    };
    assert!((35..=65).contains(&(0..100).filter(first_gets_it).count()));
}

#[test]
fn dots_speed_a_small_duck_up_to_a_limit_and_an_enemy_eats_none() {
    let stride = |dots: u16| {
        let mut game = lane(0, &[(5, Right, Small), BYSTANDER]);
        game.rival(0).dots = dots;
        game.idle(1).spot(0).x - 550
    };
    assert_eq!([24, 25, 500].map(stride), [14, 15, 16]);
    for (form, dots) in [(Small, 3), (Enemy, 0)] {
        let mut game = arena(&["%1...       2   3   o%"], &[], 3, 0);
        game.put(0, (1, 0), Right)
            .put(1, (12, 0), Right)
            .put(2, (16, 0), Right)
            .rival(0)
            .form = form;
        assert_eq!(game.idle(22).each("dots")[0], dots);
    }
}
