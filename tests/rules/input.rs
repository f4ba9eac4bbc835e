//! What a key does to the duck.

use super::*;

#[test]
fn an_early_turn_waits_for_the_next_opening() {
    assert_eq!(maze(CORNER).press(Up).run_ticks(60).duck_at(), (250, 250));
}

#[test]
fn a_late_turn_is_missed() {
    assert_eq!(
        maze(CORNER).run_ticks(29).press(Up).run_ticks(60).duck_at(),
        (150, 150)
    );
}

#[test]
fn the_duck_reverses_anywhere_after_one_more_step() {
    let mut app = maze(CORNER);
    assert_eq!(app.run_ticks(2).press(Right).duck_at(), (429, 150));
    assert_eq!(app.run_ticks(1).duck_at(), (436, 150));
}

#[test]
fn a_turn_just_after_the_junction_still_happens_but_not_a_later_one() {
    let rows = ["%%%%%%", "%%.%%%", "%.  P%", "%%%%%%"];
    assert_eq!(
        arcade(&[], &rows)
            .run_ticks(15)
            .press(Up)
            .run_ticks(30)
            .duck_at(),
        (250, 250)
    );
    assert_eq!(
        arcade(&[], &rows)
            .run_ticks(16)
            .press(Up)
            .run_ticks(30)
            .duck_at(),
        (150, 150)
    );
}

#[test]
fn at_every_speed_the_duck_takes_its_turn_and_every_dot() {
    for speed in 1..=MAX_SPEED {
        let gait = format!("speed: {speed}, turning: Crossing(late: 30)");
        let mut app = arcade(
            &[(
                "speed: 15, turning: Crossing(late: 30), top_speed: 26",
                &gait,
            )],
            &["%%.%%%%%", "%......P", "%%%%%%%%"],
        );
        assert_eq!(
            app.press(Up).run_ticks(700).duck_at(),
            (250, 250),
            "speed {speed}"
        );
        assert_eq!(app.food_left(), 1, "speed {speed}");
    }
}
