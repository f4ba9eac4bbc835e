//! Tests of the duck colliding with food and enemies.

use super::*;

/// Returns the components that hold an enemy still at this position for a few ticks.
fn waiting_at(x: i32, y: i32) -> (Position, ReleaseTimer) {
    (Position { x, y }, ReleaseTimer(9))
}

#[test]
fn food_exactly_half_a_tile_away_is_not_eaten() {
    let text = level_text(CLASSIC, &[("speed: 7", "speed: 5")], &[&["%..P%"]]);
    let mut app = start(&text);
    assert_eq!(app.run_ticks(10).score(), 0);
    assert_eq!(app.run_ticks(1).score(), 10);
}

#[test]
fn the_last_dot_wins_even_while_touching_an_enemy() {
    let mut app = classic(&["%.P%G"]);
    app.run_ticks(7)
        .set_enemy(0, waiting_at(150, 50))
        .run_ticks(1);
    assert_eq!(app.status(), Status::Won);
    assert_eq!(app.lives(), 3);
}

#[test]
fn an_egg_scares_and_reverses_only_released_enemies_and_a_second_egg_resets_the_time() {
    #[rustfmt::skip]
    let mut app = classic(&["%%%%%% % %",
                            "ooP.%%G%G%"]);
    app.run_ticks(8);
    assert_eq!(app.enemy::<Edible>(0).0, 300);
    assert_eq!(app.enemy::<Edible>(1).0, 0);
    assert_eq!(*app.enemy::<Direction>(0), Up);
    assert_eq!(app.enemy::<Desired>(0).0, Down);

    assert_eq!(app.run_ticks(13).enemy::<Edible>(0).0, 287);
    assert_eq!(app.run_ticks(1).enemy::<Edible>(0).0, 300);
    assert_eq!(app.score(), 100);
    assert_eq!(app.run_ticks(300).enemy::<Edible>(0).0, 0);
}

#[test]
fn an_enemy_touches_the_duck_when_it_is_under_half_a_tile_away_on_both_axes() {
    let lives_with_enemy_at = |x, y| {
        classic(WALLED_IN_ENEMY)
            .set_enemy(0, waiting_at(x, y))
            .run_ticks(1)
            .lives()
    };
    assert_eq!(lives_with_enemy_at(199, 199), 2);
    assert_eq!(lives_with_enemy_at(200, 150), 3);
    assert_eq!(lives_with_enemy_at(150, 200), 3);
}

#[test]
fn losing_a_life_in_classic_resets_only_the_duck() {
    let mut app = classic(WALLED_IN_ENEMY);
    app.press(Right)
        .set_enemy(0, (Position { x: 300, y: 150 }, ReleaseTimer(500)))
        .run_until(|app| app.lives() == 2);
    assert_eq!(app.duck_position(), (150, 150));
    assert_eq!(app.duck::<Direction>(), Left);
    assert_eq!(app.enemy_position(0), (300, 150));
}

#[test]
fn an_enemy_on_the_ducks_start_takes_a_life_on_every_tick() {
    let mut app = classic(WALLED_IN_ENEMY);
    app.set_enemy(0, waiting_at(150, 150)).run_ticks(9);
    assert_eq!(app.status(), Status::Lost);
    assert_eq!(app.tick(), 3);
}

#[test]
fn the_duck_never_passes_through_an_enemy_at_any_speed() {
    const ENEMY_MOVEMENT: &str = "speed: 15, turning: Crossing(late: 0), top_speed: 36";
    for duck_speed in (1..=MAX_SPEED).step_by(8) {
        for enemy_speed in 41..=MAX_SPEED {
            let duck = format!("speed: {duck_speed}, turning: Crossing(late: 30)");
            let enemy = format!("speed: {enemy_speed}, turning: Crossing(late: 0)");
            let changes = [
                (ARCADE_DUCK_MOVEMENT, duck.as_str()),
                (ENEMY_MOVEMENT, enemy.as_str()),
            ];
            let mut app = arcade(&changes, &["%%%%%%%%%%", "%G      P.", "%%%%%%%%%%"]);
            app.run_until(|app| {
                assert!(app.enemy_position(0).0 < app.duck_position().0);
                app.lives() == 2
            });
        }
    }
}

#[test]
fn an_enemy_touches_the_duck_across_a_joined_edge() {
    let mut app = arcade(&[], &["%%%%%%.%", "P  G    ", "%%%%%%%%"]);
    app.set_enemy(0, waiting_at(790, 150)).run_ticks(1);
    assert_eq!(app.lives(), 2);
}

#[test]
fn losing_a_life_in_arcade_resets_the_duck_and_the_enemies() {
    let mut app = start(ARCADE);
    let snapshot = |app: &mut App| {
        let enemies = [0, 1, 2, 3]
            .map(|index| (app.enemy_position(index), *app.enemy::<ReleaseTimer>(index)));
        (app.duck_position(), enemies)
    };
    let at_start = snapshot(&mut app);
    app.run_until(|app| app.lives() == 2);
    assert_eq!(snapshot(&mut app), at_start);
}
