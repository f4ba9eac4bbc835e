//! Tests of a level as a plugin in somebody else's `App`.

use std::time::Duration;

use super::*;

#[test]
fn the_apps_clock_runs_thirty_ticks_a_second_even_if_the_level_is_added_first() {
    let classic = Level::built_in("classic").unwrap();
    let frame_time = Duration::from_millis(10);
    let mut app = App::new();
    app.add_plugins((classic.plugin(Options::default()), MinimalPlugins))
        .insert_resource(TimeUpdateStrategy::ManualDuration(frame_time));
    for _ in 0..102 {
        app.update();
    }
    assert_eq!(app.enemy::<ReleaseTimer>(1).0, 180 - 30);
}

#[test]
fn every_game_scores_and_ends_in_an_app_as_it_does_in_a_game() {
    // The cave has no autopilot, so it is played by the solution in its file.
    let solution = include_str!("../../levels/wanderer/cave-01.ron")
        .split("solution:")
        .nth(1)
        .unwrap();
    for name in ["classic", "arcade", "cave-01", "snake-pond", "eschaton"] {
        let level = Level::built_in(name).unwrap();
        let options = Options::default().with_seed(3);
        let mut game = Game::new(&level, options);
        let mut app = headless_app(&level, options);
        let mut moves = solution.chars().filter_map(|symbol| level.key(symbol));
        for _ in 0..1500 {
            let key = game
                .autopilot()
                .or_else(|| moves.next())
                .unwrap_or(Key::NONE);
            game.step(key);
            app.press(key);
            assert_eq!(
                (app.tick(), app.score(), app.status()),
                (game.tick(), game.score(), game.status()),
                "{name}"
            );
        }
        assert!(game.score() > 0, "{name}");
    }
}

#[test]
fn a_new_maze_leaves_the_apps_other_entities_alone() {
    let mut app = start(&level_text(ARCADE, &[], &[&["%.P%"], &["%P..%"]]));
    let marker = app
        .world_mut()
        .spawn((Name::new("a marker"), Position::default()))
        .id();
    app.run_until(|app| app.food_left() == 2);
    assert!(app.world().get_entity(marker).is_ok());

    let walls = app.world().resource::<Maze>().walls();
    assert_eq!(Vec::from_iter(walls.map(|wall| wall.x)), [50, 450]);
}

#[test]
fn a_run_condition_pauses_the_whole_game() {
    let mut app = start(ARCADE);
    app.configure_sets(FixedUpdate, RulesSystems.run_if(|| false));
    let start_position = app.duck_position();
    app.run_ticks(30);
    assert_eq!(app.duck_position(), start_position);
    assert_eq!(app.score(), 0);
}
