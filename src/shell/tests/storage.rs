//! Saved games, scores and settings on disk: autosaves, corrupt files and write failures.

use std::fs;

use super::*;
use crate::{
    grid::sim::replay::Replay,
    shell::storage::{GameId, format, replays},
};

#[test]
fn quitting_saves_the_game_and_continue_restores_it_paused() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let state = shell
        .play("arcade")
        .tap(ArrowUp)
        .run_seconds(2)
        .game()
        .to_json();
    shell.quit();
    let mut shell = TestShell::new(&home);
    shell.choose("Continue").run_seconds(1);
    assert_eq!(shell.title(), Some("Paused"));
    assert_eq!(shell.game().to_json(), state);
}

#[test]
fn a_crash_loses_at_most_half_a_minute() {
    let home = tempdir().unwrap();
    let mut crashed = TestShell::new(&home);
    crashed.play("%P.%").run_seconds(50).wait_for_writes();
    assert!(TestShell::new(&home).choose("Continue").game().tick() >= 20 * 30);
}

#[test]
fn a_finished_game_is_scored_before_the_name_is_asked_and_cannot_be_continued() {
    let home = tempdir().unwrap();
    TestShell::new(&home)
        .play(QUICK_MAZE)
        .frame(2)
        .tap(Escape)
        .tap(Escape)
        .run_seconds(2);
    let shell = TestShell::new(&home);
    assert_eq!(shell.high_score_names(), vec!["Duck"]);
    assert_eq!(shell.labels()[0], "Quick play");
    assert_eq!(files_in(&home, "replays").len(), 1);
}

#[test]
fn a_save_that_a_new_game_replaces_is_kept_as_a_replay() {
    let home = tempdir().unwrap();
    TestShell::new(&home)
        .play("classic")
        .frame(5)
        .play("classic")
        .frame(2)
        .tap(Escape);
    assert_eq!(
        replays::open(&files_in(&home, "replays")[0])
            .unwrap()
            .1
            .tick(),
        5
    );
}

#[test]
fn a_table_keeps_the_ten_best_scores_and_the_earlier_one_wins_a_tie() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    for number in 0..10 {
        shell.win_as(&number.to_string());
    }
    shell.play(QUICK_MAZE).run_seconds(3);
    assert_eq!(shell.title(), Some("You win!"));
    assert_eq!(shell.high_score_names().concat(), "0123456789");
}

#[test]
fn two_copies_keep_each_others_scores_and_settings() {
    let home = tempdir().unwrap();
    let mut one = TestShell::new(&home);
    let mut two = TestShell::new(&home);
    one.tap(KeyM).win_as("One").wait_for_writes();
    two.choose("Duck-Man")
        .tap(ArrowUp)
        .tap(ArrowLeft)
        .win_as("Two")
        .wait_for_writes();
    let later = TestShell::new(&home);
    assert_eq!(later.high_score_names(), vec!["One", "Two"]);
    assert!(later.settings().muted);
    assert_eq!(later.settings().difficulty, 2);
}

#[test]
fn a_corrupt_file_is_set_aside_never_overwritten_and_the_player_is_told() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("saves")).unwrap();
    for name in ["scores.ron", "settings.ron", "saves/any.save"] {
        for (number, junk) in [(1, "(format: \"sco"), (2, "")] {
            fs::write(home.path().join(name), junk).unwrap();
            assert!(
                TestShell::new(&home).notices().contains("set aside"),
                "{name}"
            );
            assert_eq!(
                fs::read_to_string(home.path().join(format!("{name}.corrupt-{number}"))).unwrap(),
                junk
            );
        }
    }
}

#[test]
fn a_save_that_does_not_play_back_is_set_aside() {
    let home = tempdir().unwrap();
    TestShell::new(&home).play("classic").frame(5).tap(Escape);
    // Change one of the recorded keys, so that the checksums no longer match.
    let path = &files_in(&home, "saves")[0];
    fs::write(
        path,
        fs::read_to_string(path)
            .unwrap()
            .replace("\".....\"", "\"..R..\""),
    )
    .unwrap();
    let mut shell = TestShell::new(&home);
    let store = Store::at(home.path());
    let save = store.saves().remove(0);
    assert!(save.restore().err().unwrap().contains("tick 3"));
    assert!(shell.choose("Continue").notices().contains("set aside as"));
    assert_eq!(
        files_in(&home, "saves")[0].extension().unwrap(),
        "corrupt-1"
    );
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched() {
    let home = tempdir().unwrap();
    let newer = |format: &str| format!("(format: \"{format}\", version: 99, data: Strange([1]))");
    for format in ["scores", "settings"] {
        fs::write(
            home.path().join(format).with_extension("ron"),
            newer(format),
        )
        .unwrap();
    }
    assert!(
        TestShell::new(&home)
            .tap(KeyM)
            .win_as("Ann")
            .notices()
            .contains("newer Duck-Man")
    );
    for format in ["scores", "settings"] {
        assert_eq!(
            fs::read_to_string(home.path().join(format).with_extension("ron")).unwrap(),
            newer(format)
        );
    }
}

#[test]
fn an_unwritable_folder_is_reported_and_saving_resumes_once_it_is_fixed() {
    let home = tempdir().unwrap();
    // Permissions would not stop root from writing, but a file in place of the folder does.
    let blocked = home.path().join("blocked");
    fs::write(&blocked, "").unwrap();
    let mut shell = TestShell::in_folder(&blocked);
    assert!(shell.win_as("Ann").notices().contains("Could not save"));
    shell
        .play("classic")
        .frame(5)
        .tap(Escape)
        .choose("Main menu");
    assert_eq!(shell.choose("Continue").game().tick(), 5);
    fs::remove_file(&blocked).unwrap();
    shell.win_as("Bob");
    assert_eq!(
        TestShell::in_folder(&blocked).high_score_names(),
        ["Ann", "Bob"]
    );
}

#[test]
fn a_name_cannot_contain_control_characters() {
    let home = tempdir().unwrap();
    TestShell::new(&home).win_as("../\"#\\\x1b[2J\u{202e}\n)");
    assert_eq!(TestShell::new(&home).high_score_names(), ["../\"#\\[2J)"]);
}

#[test]
fn old_replays_are_pruned_unless_they_belong_to_a_high_score() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let scored = shell
        .win_as("Ann")
        .single_mut::<PlaySession>()
        .result_id
        .unwrap();
    let store = Store::at(home.path());
    let replay = Replay::from_game(shell.game(), 100);
    for later in 1..=60 {
        fs::write(
            store.replay_path(GameId(scored.0 + later)),
            format::encode(&replay),
        )
        .unwrap();
    }
    shell
        .play("classic")
        .frame(1)
        .tap(Escape)
        .choose("Restart")
        .choose("Restart");
    assert_eq!(
        files_in(&home, "replays").len(),
        replays::MAX_UNSCORED_REPLAYS + 1
    );
    assert!(store.replay_path(scored).exists());
    assert!(!store.replay_path(GameId(scored.0 + 11)).exists());
}

#[test]
fn a_stored_cave_is_described_in_moves() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play("cave-01").make_moves("..").go_to_main_menu();
    let first_value = |shell: &mut TestShell| shell.page().rows[0].value.clone();
    let assert_counts_moves = |text: String| {
        assert!(
            text.contains("2 moves") && !text.contains("point"),
            "{text}"
        );
    };
    assert_counts_moves(first_value(&mut shell));
    assert_counts_moves(first_value(shell.choose("Saved games")));

    let setup = GameSetup::new(Level::built_in("cave-01").unwrap().into(), default());
    assert_counts_moves(shell.trigger(StartGame(setup)).frame(0).notes());
    shell.choose("New game").go_to_main_menu();
    assert_counts_moves(first_value(shell.choose("Replays")));
}
