//! The duck meeting food and enemies.

use super::*;

#[test]
fn food_exactly_half_a_tile_away_is_missed() {
    let mut app = start(&level_text(
        CLASSIC,
        &[("speed: 7", "speed: 5")],
        &[&["%..P%"]],
    ));
    assert_eq!(app.run_ticks(10).score(), 0);
    assert_eq!(app.run_ticks(1).score(), 10);
}

#[test]
fn the_last_dot_wins_even_while_touching_an_enemy() {
    let mut app = maze(&["%.P%G"]);
    app.run_ticks(7)
        .set_enemy(0, (Position { x: 150, y: 50 }, ReleaseTimer(9)))
        .run_ticks(1);
    assert_eq!((app.status(), app.lives()), (Status::Won, 3));
}

#[test]
fn an_egg_scares_and_reverses_only_released_enemies_and_a_second_resets_the_time() {
    #[rustfmt::skip]
    let mut app = maze(&["%%%%%% % %",
                          "ooP.%%G%G%"]);
    app.run_ticks(8);
    assert_eq!(
        (app.enemy::<Edible>(0).0, app.enemy::<Edible>(1).0),
        (300, 0)
    );
    assert_eq!(
        (*app.enemy::<Direction>(0), app.enemy::<Desired>(0).0),
        (Up, Down)
    );
    assert_eq!(app.run_ticks(13).enemy::<Edible>(0).0, 287);
    assert_eq!(
        (app.run_ticks(1).enemy::<Edible>(0).0, app.score()),
        (300, 100)
    );
    assert_eq!(app.run_ticks(300).enemy::<Edible>(0).0, 0);
}

#[test]
fn touching_is_a_square_and_fifty_is_a_miss() {
    let lives = |x, y| {
        maze(APART)
            .set_enemy(0, (Position { x, y }, ReleaseTimer(9)))
            .run_ticks(1)
            .lives()
    };
    assert_eq!(
        [lives(199, 199), lives(200, 150), lives(150, 200)],
        [2, 3, 3]
    );
}

#[test]
fn a_death_resets_only_the_duck() {
    let mut app = maze(APART);
    app.press(Right)
        .set_enemy(0, (Position { x: 300, y: 150 }, ReleaseTimer(500)))
        .run_until(|app| app.lives() == 2);
    assert_eq!(
        (app.duck_at(), app.of_duck::<Direction>(), app.enemy_at(0)),
        ((150, 150), Left, (300, 150))
    );
}

#[test]
fn an_enemy_on_the_spawn_takes_every_life_with_no_grace() {
    let mut app = maze(APART);
    app.set_enemy(0, (Position { x: 150, y: 150 }, ReleaseTimer(9)))
        .run_ticks(9);
    assert_eq!((app.status(), app.tick()), (Status::Lost, 3));
}

#[test]
fn at_no_pair_of_speeds_does_the_duck_pass_through_an_enemy() {
    for (duck, enemy) in (1..=MAX_SPEED)
        .step_by(8)
        .flat_map(|duck| (41..=MAX_SPEED).map(move |enemy| (duck, enemy)))
    {
        let duck = format!("speed: {duck}, turning: Crossing(late: 30)");
        let enemy = format!("speed: {enemy}, turning: Crossing(late: 0)");
        let changes = [
            (
                "speed: 15, turning: Crossing(late: 30), top_speed: 26",
                duck.as_str(),
            ),
            (
                "speed: 15, turning: Crossing(late: 0), top_speed: 36",
                enemy.as_str(),
            ),
        ];
        let mut app = arcade(&changes, &["%%%%%%%%%%", "%G      P.", "%%%%%%%%%%"]);
        app.run_until(|app| {
            assert!(app.enemy_at(0).0 < app.duck_at().0);
            app.lives() == 2
        });
    }
}

#[test]
fn enemies_touch_across_the_edge() {
    let mut app = arcade(&[], &["%%%%%%.%", "P  G    ", "%%%%%%%%"]);
    assert_eq!(
        app.set_enemy(0, (Position { x: 790, y: 150 }, ReleaseTimer(9)))
            .run_ticks(1)
            .lives(),
        2
    );
}

#[test]
fn a_death_sends_everyone_back_to_the_start() {
    let mut app = start(ARCADE);
    let places = |app: &mut App| {
        (
            app.duck_at(),
            [0, 1, 2, 3].map(|index| (app.enemy_at(index), *app.enemy::<ReleaseTimer>(index))),
        )
    };
    let at_start = places(&mut app);
    assert_eq!(places(app.run_until(|app| app.lives() == 2)), at_start);
}
