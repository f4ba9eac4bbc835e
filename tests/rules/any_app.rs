//! A level as a plugin, in an app that is not ours.

use std::time::Duration;

use super::*;

#[test]
fn the_apps_own_clock_runs_thirty_ticks_a_second_whichever_plugin_comes_first() {
    let mut app = App::new();
    app.add_plugins((
        Level::built_in("classic")
            .unwrap()
            .plugin(Options::default()),
        MinimalPlugins,
    ))
    .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
        10,
    )))
    .run_ticks(102);
    assert_eq!(app.enemy::<ReleaseTimer>(1).0, 180 - 30);
}

#[test]
fn every_game_scores_and_ends_in_an_app_as_it_does_in_a_game() {
    let solution = include_str!("../../levels/wanderer/cave-01.ron")
        .split("solution:")
        .nth(1)
        .unwrap();
    for name in ["classic", "arcade", "cave-01", "snake-pond", "eschaton"] {
        let (level, options) = (
            Level::built_in(name).unwrap(),
            Options::default().with_seed(3),
        );
        let (mut game, mut app) = (Game::new(&level, options), with_level(&level, options));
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
    let own = app
        .world_mut()
        .spawn((Name::new("a marker"), Position::default()))
        .id();
    app.run_until(|app| app.food_left() == 2);
    assert!(app.world().get_entity(own).is_ok());
    assert_eq!(
        Vec::from_iter(app.world().resource::<Maze>().walls().map(|wall| wall.x)),
        [50, 450]
    );
}

#[test]
fn a_run_condition_holds_the_whole_game_back() {
    let mut app = start(ARCADE);
    let before = app
        .configure_sets(FixedUpdate, RulesSystems.run_if(|| false))
        .duck_at();
    assert_eq!((app.run_ticks(30).duck_at(), app.score()), (before, 0));
}
