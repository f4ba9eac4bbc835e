//! Tests of how keys steer the duck.

use super::*;

#[test]
fn an_early_turn_waits_for_the_next_opening() {
    let mut app = classic(ONE_JUNCTION);
    app.press(Up).run_ticks(60);
    assert_eq!(app.duck_position(), (250, 250));
}

#[test]
fn in_classic_a_late_turn_is_missed() {
    let mut app = classic(ONE_JUNCTION);
    app.run_ticks(29).press(Up).run_ticks(60);
    assert_eq!(app.duck_position(), (150, 150));
}

#[test]
fn in_classic_the_duck_reverses_anywhere_after_one_more_move() {
    let mut app = classic(ONE_JUNCTION);
    assert_eq!(app.run_ticks(2).press(Right).duck_position(), (429, 150));
    assert_eq!(app.run_ticks(1).duck_position(), (436, 150));
}

#[test]
fn in_arcade_a_turn_just_after_the_junction_is_taken_but_a_later_one_is_missed() {
    let position_after_pressing_up_at = |tick| {
        let mut app = arcade(&[], &["%%%%%%", "%%.%%%", "%.  P%", "%%%%%%"]);
        app.run_ticks(tick).press(Up).run_ticks(30).duck_position()
    };
    assert_eq!(position_after_pressing_up_at(15), (250, 250));
    assert_eq!(position_after_pressing_up_at(16), (150, 150));
}

#[test]
fn at_every_speed_the_duck_takes_its_turn_and_eats_every_dot_on_the_way() {
    for speed in 1..=MAX_SPEED {
        let movement = format!("speed: {speed}, turning: Crossing(late: 30)");
        let rows = ["%%.%%%%%", "%......P", "%%%%%%%%"];
        let mut app = arcade(&[(ARCADE_DUCK_MOVEMENT, &movement)], &rows);
        app.press(Up).run_ticks(700);
        assert_eq!(app.duck_position(), (250, 250), "speed {speed}");
        assert_eq!(app.food_left(), 1, "speed {speed}");
    }
}
