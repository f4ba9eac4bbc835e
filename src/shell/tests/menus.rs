use std::fs;

use super::*;
use crate::{
    games::GAMES,
    shell::storage::settings::ChangeSettings,
    view::{
        RedrawNeeded, audio::sound_effects::AudioMixer, skins::skin_of, theme::Theme,
        ui::UiTransition,
    },
};

#[test]
fn two_presses_of_enter_start_classic() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    assert_eq!(
        (
            cabinet.tap(Enter).tap(Enter).title().is_none(),
            cabinet.game().level().id.as_str()
        ),
        (true, "classic")
    );
}

#[test]
fn the_autopilot_plays_behind_the_title_and_leaves_no_trace() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    assert!(cabinet.run_seconds(2).game().score() > 0);
    cabinet.quit();
    assert_eq!(fs::read_dir(&home).unwrap().count(), 0);
}

#[test]
fn every_game_lists_and_pictures_its_levels_and_has_lessons() {
    let home = tempdir().unwrap();
    for kind in GAMES.iter().filter(|kind| !kind.is_party_only) {
        let mut cabinet = TestShell::new(&home);
        cabinet.choose(kind.title);
        assert!(cabinet.labels().len() > kind.levels.len());
        assert_eq!(cabinet.game().level().id, kind.levels[0].0);
        assert!(!skin_of(kind).tips.is_empty());
    }
}

#[test]
fn the_chosen_difficulty_starts_the_game_and_is_remembered() {
    let home = tempdir().unwrap();
    assert_eq!(
        TestShell::new(&home)
            .tap(Enter)
            .tap(ArrowUp)
            .tap(ArrowRight)
            .choose("Arcade")
            .game()
            .options()
            .difficulty(),
        4
    );
    assert_eq!(TestShell::new(&home).settings().difficulty, 4);
}

#[test]
fn settings_reach_the_mixer_and_the_theme() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .choose("Settings")
        .tap(ArrowLeft)
        .choose("Reduced")
        .choose("Colour");
    assert_eq!(
        cabinet.0.world().resource::<AudioMixer>().music_volume,
        0.25
    );
    assert!(
        *cabinet.0.world().resource::<Theme>()
            == Theme {
                reduced_motion: true,
                colour_blind: true
            }
    );
    let muted = cabinet.tap(KeyM).0.world().resource::<AudioMixer>();
    assert_eq!((muted.music_volume, muted.effects_volume), (0.0, 0.0));
}

#[test]
fn a_slower_game_runs_slower_and_its_score_is_marked() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .0
        .world_mut()
        .trigger(ChangeSettings::new(|settings| settings.speed = 50));
    assert!((14..=15).contains(&cabinet.play(QUICK_MAZE).run_seconds(1).game().tick()));
    cabinet.run_seconds(5).tap(Enter).choose("High scores");
    assert_eq!(cabinet.labels()[0], "1.  Duck (at 50% speed)");
}

#[test]
fn the_pause_menu_shows_the_seed_only_where_the_level_uses_one() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let arcade = Level::built_in("arcade").unwrap();
    let setup = GameSetup {
        keeps_seed: true,
        ..GameSetup::new(arcade.into(), Options::default().with_seed(4242))
    };
    cabinet
        .trigger(StartGame(setup))
        .skip_countdown()
        .tap(Escape);
    assert_eq!(cabinet.title(), Some("Paused"));
    let caption = cabinet.page().caption.to_lowercase();
    assert!(caption.contains("seed 4242"), "{caption}");

    // Nothing in a cave is random.
    cabinet.play("cave-01").tap(Escape);
    assert_eq!(cabinet.title(), Some("Paused"));
    let caption = cabinet.page().caption.to_lowercase();
    assert!(!caption.contains("seed"), "{caption}");
}

#[test]
fn a_paused_game_asks_for_no_drawing() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let asks = |cabinet: &mut TestShell| {
        !cabinet
            .run_seconds(1)
            .0
            .world()
            .resource::<Messages<RedrawNeeded>>()
            .is_empty()
    };
    assert!(asks(cabinet.play("classic")));
    assert!(!asks(cabinet.tap(Escape).run_seconds(1)));
}

#[test]
fn a_name_is_typed_in_any_script_and_keys_that_type_do_nothing_else() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .play(QUICK_MAZE)
        .run_seconds(3)
        .key(KeyM, ButtonState::Pressed, Some("м"))
        .release(KeyM);
    cabinet
        .key(Space, ButtonState::Pressed, Some(" "))
        .release(Space)
        .frame(0)
        .type_text("鴨x");
    cabinet.tap(Backspace).choose("Add a letter").choose("Done");
    assert_eq!(
        (
            TestShell::new(&home).high_score_names(),
            cabinet.settings().muted
        ),
        (vec!["м 鴨A"], false)
    );
    assert_eq!(cabinet.choose("Play again").game().tick(), 0);
}

#[test]
fn the_viewer_pauses_steps_changes_speed_seeks_and_goes_back() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .play("classic")
        .hold(ArrowUp)
        .frame(5)
        .release(ArrowUp)
        .run_seconds(3);
    let (last_tick, last_state) = (cabinet.game().tick(), cabinet.game().to_json());
    cabinet
        .tap(Escape)
        .choose("Restart")
        .choose("Restart")
        .tap(Escape)
        .choose("Save and go to menu")
        .choose("Replays")
        .choose("Classic");
    assert_eq!(cabinet.frame(4).tap(Enter).frame(4).game().tick(), 4);
    assert_eq!(
        cabinet
            .tap(ArrowRight)
            .tap(ArrowRight)
            .tap(ArrowLeft)
            .game()
            .tick(),
        5
    );
    assert_eq!(
        cabinet
            .tap(ArrowUp)
            .tap(ArrowUp)
            .tap(Enter)
            .frame(1)
            .game()
            .tick(),
        9
    );
    assert_eq!(cabinet.scrub(1.0).game().to_json(), last_state);
    assert_eq!(cabinet.scrub(0.2).game().tick(), last_tick / 5);
    assert_eq!(cabinet.tap(Escape).title(), Some("Replays"));
    assert_eq!(*cabinet.0.world().resource::<State<Mode>>(), Mode::Menus);
}

#[test]
fn practice_rewinds_slows_shows_plans_and_keeps_no_score() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet.choose("Duck-Man").choose("Arcade practice");
    assert_eq!(cabinet.labels(), ["Difficulty", "Maze 1"]);
    cabinet.choose("Maze 1").skip_countdown().run_seconds(1);
    assert_eq!(
        cabinet
            .hold(KeyZ)
            .frame(2)
            .release(KeyZ)
            .frame(0)
            .game()
            .tick(),
        9
    );
    assert_eq!(
        cabinet
            .skip_countdown()
            .tap(KeyX)
            .tap(KeyC)
            .frame(5)
            .frame(4)
            .game()
            .tick(),
        13
    );
    assert!(cabinet.single_mut::<StagedGame>().shows_enemy_plans);
    cabinet.tap(KeyX).run_seconds(200);
    assert_eq!(
        (cabinet.title(), cabinet.high_score_names().len()),
        (Some("Game over"), 0)
    );
    assert_eq!(cabinet.choose("Rewind").title(), None);
}

#[test]
fn a_maze_once_reached_can_be_practised() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("levels")).unwrap();
    let text =
        r#"(game: "duckman", version: 1, name: "Pair", mazes: [(map: [".P"]), (map: ["P."])])"#;
    fs::write(home.path().join("levels/pair.txt"), text).unwrap();
    TestShell::new(&home)
        .choose("Duck-Man")
        .choose("Pair")
        .run_seconds(9)
        .tap(Escape);
    let mut cabinet = TestShell::new(&home);
    cabinet.choose("Duck-Man").choose("Pair practice");
    assert_eq!(cabinet.choose("Maze 2").game().round(), 2);
}

#[test]
fn a_dropped_file_plays_restarts_when_saved_and_shows_its_mistakes() {
    let home = tempdir().unwrap();
    let path = home.path().join("mine.LAY");
    fs::write(&path, "%P.%").unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet.drop_file(&path);
    assert!(cabinet.run_seconds(3).game().tick() > 0);
    fs::write(&path, "%P.x%").unwrap();
    assert!(
        cabinet.run_seconds(1).page().notes[0]
            .text
            .contains("mine.LAY:1:4: unknown tile 'x'")
    );
    fs::write(&path, "%P...%").unwrap();
    assert_eq!(cabinet.run_seconds(1).title(), None);
    assert!(
        cabinet
            .game()
            .to_json()
            .contains(r#""tick":0,"status":"playing","score":0,"dots":3"#)
    );
}

#[test]
fn a_folder_lists_its_levels_in_numerical_order_and_skips_the_rest() {
    let home = tempdir().unwrap();
    for (name, text) in [
        ("maze.10", "P."),
        ("maze.9", "P.."),
        ("Maze.100", "P..."),
        ("README", "Hello"),
    ] {
        fs::write(home.path().join(name), text).unwrap();
    }
    let mut cabinet = TestShell::new(&home);
    assert_eq!(
        cabinet.drop_file(home.path()).labels(),
        ["maze.9", "maze.10", "Maze.100", "Add a level"]
    );
}

#[test]
fn the_home_screen_names_every_game_puts_continue_first_and_says_what_is_showing() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    assert_eq!(
        cabinet.labels()[..7],
        [
            "Duck-Man", "Party", "Overflow", "Wanderer", "Snake", "Eschaton", "Daily"
        ]
    );
    for _ in 0..7 {
        let title = cabinet.frame(0).game().level().title.clone();
        assert!(
            cabinet.page().preview_title.ends_with(&title),
            "{} beside {title}",
            cabinet.page().preview_title
        );
        cabinet.tap(ArrowRight);
    }
    assert_eq!(
        cabinet
            .play("classic")
            .frame(1)
            .trigger(GoToTitle)
            .frame(0)
            .labels()[0],
        "Continue"
    );
}

#[test]
fn the_arrows_go_about_a_grid_even_in_the_frame_that_opened_it() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    for key in [
        ArrowDown, Enter, ArrowDown, ArrowRight, ArrowDown, ArrowUp, Enter,
    ] {
        cabinet.hold(key).release(key);
    }
    assert_eq!(cabinet.frame(0).game().level().id, "cave-05");
}

#[test]
fn a_page_comes_in_with_a_transition_unless_motion_is_reduced() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let underway = |it: &mut TestShell| {
        it.0.world_mut()
            .query::<&UiTransition>()
            .iter(it.0.world())
            .count()
            > 0
    };
    assert!(underway(cabinet.run_seconds(1).tap(Enter)) && !underway(cabinet.run_seconds(1)));
    cabinet.trigger(ChangeSettings::new(|settings| {
        settings.reduced_motion = true
    }));
    assert!(!underway(cabinet.frame(0).tap(Escape)) && !underway(cabinet.play("classic")));
}

#[test]
fn controls_are_in_groups_and_restoring_them_comes_last_and_asks() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let rows = &cabinet.choose("Settings").choose("Controls").page().rows;
    let headings: Vec<_> = rows
        .iter()
        .map(|row| row.heading.as_str())
        .filter(|it| !it.is_empty())
        .collect();
    assert_eq!(
        headings,
        [
            "Movement",
            "General",
            "Practice",
            "Puzzles",
            "Replays",
            "Eschaton",
            "All controls"
        ]
    );
    assert_eq!(
        cabinet.choose("Reset to defaults").labels(),
        ["Cancel", "Reset"]
    );
}

#[test]
fn notices_come_one_after_another_and_name_no_path() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("saves"), "").unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet.0.world().resource::<Store>().notify("First.");
    let queue = cabinet.play("classic").frame(1).tap(Escape).notices();
    assert!(
        queue.starts_with("First.\nCould not save the game: ") && !queue.contains('/'),
        "{queue}"
    );
    assert!(cabinet.run_seconds(8).notices().starts_with("Could not"));
    assert_eq!(cabinet.run_seconds(8).notices(), "");
}

#[test]
fn any_press_skips_the_tally_and_the_scene_between_two_mazes() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet.play(
        r#"(game: "duckman", version: 1, mazes: [(map: [".P"]), (map: [".P"]), (map: ["P."])])"#,
    );
    for (key, next_round) in [(Enter, 2), (ArrowLeft, 3)] {
        assert!((0..300).any(|_| {
            cabinet
                .frame(1)
                .single_mut::<StagedGame>()
                .feedback
                .is_in_cutscene()
        }));
        assert_eq!(cabinet.tap(key).frame(1).game().round(), next_round);
    }
}
