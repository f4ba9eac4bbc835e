//! The menus: the main menu, settings, practice, the replay viewer, level files and notices.

use std::fs;

use super::*;
use crate::{
    games::GAMES,
    shell::storage::settings::ChangeSettings,
    view::{
        audio::mixer::AudioMixer, schedule::RedrawNeeded, skins::skin_of, theme::Theme,
        ui::UiTransition,
    },
};

#[test]
fn one_press_starts_a_short_game_on_a_first_visit() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    assert_eq!(shell.tap(Enter).mode(), Mode::Play);
    assert_eq!(shell.game().level().id, crate::games::QUICK_PLAY_LEVEL);
}

#[test]
fn the_third_card_and_two_presses_of_enter_start_classic() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.tap(ArrowRight).tap(ArrowRight).tap(Enter).tap(Enter);
    assert_eq!(shell.mode(), Mode::Play);
    assert_eq!(shell.game().level().id, "classic");
}

#[test]
fn the_main_menus_demo_plays_and_writes_no_files() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let game = shell.run_seconds(2).game();
    assert_eq!(game.level().id, crate::games::QUICK_PLAY_LEVEL);
    assert!(game.tick() > 0);
    assert!(
        shell
            .tap(ArrowRight)
            .tap(ArrowRight)
            .run_seconds(2)
            .game()
            .score()
            > 0
    );
    shell.quit();
    assert_eq!(fs::read_dir(&home).unwrap().count(), 0);
}

#[test]
fn every_game_lists_and_previews_its_levels_and_has_tips() {
    let home = tempdir().unwrap();
    for kind in GAMES.iter().filter(|kind| !kind.is_party_only) {
        let mut shell = TestShell::new(&home);
        shell.choose_game(kind.title);
        if shell.page().map.is_none() {
            assert!(shell.labels().len() > kind.levels.len());
            assert_eq!(shell.game().level().id, kind.levels[0].0);
        }
        assert!(!skin_of(kind).tips.is_empty());
    }
}

#[test]
fn the_chosen_difficulty_starts_the_game_and_is_remembered() {
    let home = tempdir().unwrap();
    assert_eq!(
        TestShell::new(&home)
            .choose("Duck-Man")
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
    let mut shell = TestShell::new(&home);
    shell
        .choose("Settings")
        .tap(ArrowLeft)
        .choose("Reduced")
        .choose("Colour");
    assert_eq!(shell.resource::<AudioMixer>().music_volume, 0.25);
    let theme = shell.resource::<Theme>();
    assert!(theme.reduced_motion);
    assert!(theme.colour_blind);
    let muted = shell.tap(KeyM).resource::<AudioMixer>();
    assert_eq!(muted.music_volume, 0.0);
    assert_eq!(muted.effects_volume, 0.0);
}

#[test]
fn a_slower_game_runs_slower_and_its_score_is_marked() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.trigger(ChangeSettings::new(|settings| settings.speed = 50));
    assert!((14..=15).contains(&shell.play(QUICK_MAZE).run_seconds(1).game().tick()));
    shell.run_seconds(5).tap(Enter).choose("High scores");
    assert_eq!(shell.labels()[0], "1.  Duck (at 50% speed)");
}

#[test]
fn the_pause_menu_shows_the_seed_only_where_the_level_uses_one() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let arcade = Level::built_in("arcade").unwrap();
    let setup = GameSetup {
        keeps_seed: true,
        ..GameSetup::new(arcade.into(), Options::default().with_seed(4242))
    };
    shell.trigger(StartGame(setup)).skip_countdown().tap(Escape);
    assert_eq!(shell.title(), Some("Paused"));
    let caption = shell.page().caption.to_lowercase();
    assert!(caption.contains("seed 4242"), "{caption}");

    // Nothing in a cave is random.
    shell.play("cave-01").tap(Escape);
    assert_eq!(shell.title(), Some("Paused"));
    let caption = shell.page().caption.to_lowercase();
    assert!(!caption.contains("seed"), "{caption}");
}

#[test]
fn a_paused_game_requests_no_redraws() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let requests_redraw = |shell: &mut TestShell| {
        !shell
            .run_seconds(1)
            .resource::<Messages<RedrawNeeded>>()
            .is_empty()
    };
    assert!(requests_redraw(shell.play("classic")));
    assert!(!requests_redraw(shell.tap(Escape).run_seconds(1)));
}

#[test]
fn a_name_can_be_typed_in_any_script_without_triggering_bound_actions() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .play(QUICK_MAZE)
        .run_seconds(3)
        .key(KeyM, ButtonState::Pressed, Some("м"))
        .release(KeyM);
    shell
        .key(Space, ButtonState::Pressed, Some(" "))
        .release(Space)
        .frame(0)
        .type_text("鴨x");
    shell.tap(Backspace).choose("Add a letter").choose("Done");
    assert_eq!(TestShell::new(&home).high_score_names(), vec!["м 鴨A"]);
    assert!(!shell.settings().muted);
    assert_eq!(shell.choose("Play again").game().tick(), 0);
}

#[test]
fn the_replay_viewer_pauses_steps_changes_speed_seeks_and_goes_back() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .play("classic")
        .hold(ArrowUp)
        .frame(5)
        .release(ArrowUp)
        .run_seconds(3);
    let last_tick = shell.game().tick();
    let last_state = shell.game().to_json();
    shell
        .tap(Escape)
        .choose("Restart")
        .choose("Restart")
        .tap(Escape)
        .choose("Save and go to menu")
        .choose("Replays")
        .choose("Classic");
    // Enter pauses, left and right step one tick, and up doubles the speed.
    assert_eq!(shell.frame(4).tap(Enter).frame(4).game().tick(), 4);
    shell.tap(ArrowRight).tap(ArrowRight).tap(ArrowLeft);
    assert_eq!(shell.game().tick(), 5);
    shell.tap(ArrowUp).tap(ArrowUp).tap(Enter).frame(1);
    assert_eq!(shell.game().tick(), 9);
    assert_eq!(shell.seek_replay(1.0).game().to_json(), last_state);
    assert_eq!(shell.seek_replay(0.2).game().tick(), last_tick / 5);
    assert_eq!(shell.tap(Escape).title(), Some("Replays"));
    assert_eq!(shell.mode(), Mode::Menus);
}

#[test]
fn practice_rewinds_slows_down_shows_enemy_paths_and_saves_no_score() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.choose("Duck-Man").choose("Arcade practice");
    assert_eq!(shell.labels(), ["Difficulty", "Maze 1"]);
    shell.choose("Maze 1").skip_countdown().run_seconds(1);
    // Z rewinds, X toggles slow motion, and C shows the enemies' paths.
    shell.hold(KeyZ).frame(2).release(KeyZ).frame(0);
    assert_eq!(shell.game().tick(), 9);
    shell.skip_countdown().tap(KeyX).tap(KeyC).frame(5).frame(4);
    assert_eq!(shell.game().tick(), 13);
    assert!(shell.single_mut::<StagedGame>().shows_enemy_paths);
    shell.tap(KeyX).run_seconds(200);
    assert_eq!(shell.title(), Some("Game over"));
    assert_eq!(shell.high_score_names().len(), 0);
    assert_eq!(shell.choose("Rewind").title(), None);
}

#[test]
fn a_maze_once_reached_can_be_practised() {
    let home = tempdir().unwrap();

    let text =
        r#"(game: "duckman", version: 1, name: "Pair", mazes: [(map: [".P"]), (map: ["P."])])"#;
    write_user_level(&home, "pair.txt", text);
    TestShell::new(&home)
        .choose("Duck-Man")
        .choose("Pair")
        .run_seconds(9)
        .tap(Escape);
    let mut shell = TestShell::new(&home);
    shell.choose("Duck-Man").choose("Pair practice");
    assert_eq!(shell.choose("Maze 2").game().round(), 2);
}

#[test]
fn a_dropped_file_plays_restarts_when_saved_and_shows_its_errors() {
    let home = tempdir().unwrap();
    let path = home.path().join("mine.LAY");
    fs::write(&path, "%P.%").unwrap();
    let mut shell = TestShell::new(&home);
    shell.drop_file(&path);
    assert!(shell.run_seconds(3).game().tick() > 0);
    fs::write(&path, "%P.x%").unwrap();
    shell.run_seconds(1);
    assert!(
        shell.page().notes[0]
            .text
            .contains("mine.LAY:1:4: unknown tile 'x'")
    );
    fs::write(&path, "%P...%").unwrap();
    assert_eq!(shell.run_seconds(1).title(), None);
    assert!(
        shell
            .game()
            .to_json()
            .contains(r#""tick":0,"status":"playing","score":0,"dots":3"#)
    );
}

#[test]
fn a_folder_lists_its_levels_in_numerical_order_and_skips_other_files() {
    let home = tempdir().unwrap();
    for (name, text) in [
        ("maze.10", "P."),
        ("maze.9", "P.."),
        ("Maze.100", "P..."),
        ("README", "Hello"),
    ] {
        fs::write(home.path().join(name), text).unwrap();
    }
    let mut shell = TestShell::new(&home);
    shell.drop_file(home.path());
    assert_eq!(
        shell.labels(),
        ["maze.9", "maze.10", "Maze.100", "Play", "Share", "Back"]
    );
}

#[test]
fn the_main_menu_has_its_cards_names_its_preview_and_puts_continue_first() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    assert_eq!(
        shell.labels()[..7],
        [
            "Quick play",
            "Story",
            "Duck-Man",
            "Today",
            "With friends",
            "More games",
            "Make a level"
        ]
    );
    for _ in 0..6 {
        let title = shell.frame(0).game().level().title.clone();
        assert!(
            shell.page().preview_title.ends_with(&title),
            "{} beside {title}",
            shell.page().preview_title
        );
        shell.tap(ArrowRight);
    }
    shell.play("classic").frame(1).go_to_main_menu();
    assert_eq!(shell.labels()[0], "Continue");
}

#[test]
fn arrow_keys_navigate_a_grid_even_in_the_frame_that_opened_it() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    for key in [
        ArrowDown, ArrowDown, ArrowRight, Enter, ArrowRight, Enter, ArrowDown, ArrowRight,
        ArrowDown, ArrowUp, Enter,
    ] {
        shell.hold(key).release(key);
    }
    assert_eq!(shell.frame(0).game().level().id, "cave-05");
}

#[test]
fn a_page_opens_with_a_transition_unless_motion_is_reduced() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let has_transition = |shell: &mut TestShell| shell.count::<UiTransition>() > 0;
    assert!(has_transition(
        shell
            .run_seconds(1)
            .tap(ArrowRight)
            .tap(ArrowRight)
            .tap(Enter)
    ));
    assert!(!has_transition(shell.run_seconds(1)));
    shell.reduce_motion();
    assert!(!has_transition(shell.frame(0).tap(Escape)));
    assert!(!has_transition(shell.play("classic")));
}

#[test]
fn controls_are_grouped_and_resetting_them_asks_first() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let rows = &shell.choose("Settings").choose("Controls").page().rows;
    let headings: Vec<_> = rows
        .iter()
        .map(|row| row.heading.as_str())
        .filter(|heading| !heading.is_empty())
        .collect();
    assert_eq!(
        headings,
        [
            "Movement",
            "General",
            "Practice",
            "Puzzles",
            "Replays",
            "Overflow",
            "Eschaton",
            "All controls"
        ]
    );
    shell.choose("Reset to defaults");
    assert_eq!(shell.labels(), ["Cancel", "Reset"]);
}

#[test]
fn notices_are_shown_in_turn_and_contain_no_paths() {
    let home = tempdir().unwrap();
    // A file in place of the saves folder makes every save fail.
    fs::write(home.path().join("saves"), "").unwrap();
    let mut shell = TestShell::new(&home);
    shell.resource::<Store>().notify("First.");
    let queue = shell.play("classic").frame(1).tap(Escape).notices();
    assert!(
        queue.starts_with("First.\nCould not save the game: "),
        "{queue}"
    );
    assert!(!queue.contains('/'), "{queue}");
    assert!(shell.run_seconds(8).notices().starts_with("Could not"));
    assert_eq!(shell.run_seconds(8).notices(), "");
}

#[test]
fn any_press_skips_the_summary_and_cutscene_between_mazes() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play(
        r#"(game: "duckman", version: 1, mazes: [(map: [".P"]), (map: [".P"]), (map: ["P."])])"#,
    );
    for (key, next_round) in [(Enter, 2), (ArrowLeft, 3)] {
        assert!((0..300).any(|_| {
            shell
                .frame(1)
                .single_mut::<StagedGame>()
                .feedback
                .is_in_cutscene()
        }));
        assert_eq!(shell.tap(key).frame(1).game().round(), next_round);
    }
}
