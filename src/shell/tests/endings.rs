//! Nothing is lost when the program exits abruptly, a write fails or storage runs out.

use std::fs::{self, File};

use super::*;
use crate::shell::storage::{format, scores::Scores};

/// Exits as Bevy does after Cmd-Q or losing the GPU: it clears the world without another frame.
fn exit_abruptly(shell: &mut TestShell) {
    shell.app.world_mut().clear_all();
}

#[test]
fn an_abrupt_exit_saves_the_game() {
    let home = tempdir().unwrap();
    for (level, key) in [
        ("arcade", ArrowUp),
        ("cave-01", Space),
        ("eschaton", Period),
    ] {
        let mut shell = TestShell::new(&home);
        let state = shell.play(level).tap(key).frame(3).game().to_json();
        exit_abruptly(&mut shell);
        assert_eq!(
            TestShell::new(&home).choose("Continue").game().to_json(),
            state
        );
    }
}

#[test]
fn an_abrupt_exit_saves_the_name_being_typed() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    exit_abruptly(shell.play(QUICK_MAZE).run_seconds(3).type_text("Ann"));
    assert_eq!(TestShell::new(&home).high_score_names(), ["Ann"]);
}

#[test]
fn progress_is_saved_as_soon_as_a_maze_is_reached() {
    let home = tempdir().unwrap();
    let mut killed = TestShell::new(&home);
    killed
        .play(r#"(game: "duckman", version: 1, mazes: [(map: [".P"]), (map: ["P."])])"#)
        .run_seconds(6);
    let scores: Scores = format::read(&Store::at(home.path()).scores_path())
        .unwrap()
        .unwrap();
    assert_eq!(
        Vec::from_iter(scores.progress.values().map(|progress| progress.round)),
        [2]
    );
}

#[test]
fn a_win_that_cannot_be_written_is_reported_and_is_written_at_exit() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play(QUICK_MAZE).frame(2).tap(Escape);
    // Permissions would not stop root. A file in place of a folder does, and so does the reverse.
    let replays = home.path().join("replays");
    let scores = home.path().join("scores.ron");
    fs::write(&replays, "").unwrap();
    fs::create_dir(&scores).unwrap();
    let notes = shell.tap(Escape).run_seconds(4).tap(Enter).notes();
    assert!(notes.ends_with("This score is not saved yet."), "{notes}");
    assert_eq!(shell.tap(Escape).labels()[0], "Quick play");
    assert_eq!(files_in(&home, "saves").len(), 1);

    fs::remove_file(&replays).unwrap();
    fs::remove_dir(&scores).unwrap();
    shell.quit();
    assert_eq!(files_in(&home, "saves").len(), 0);
    assert_eq!(files_in(&home, "replays").len(), 1);
    assert_eq!(
        TestShell::new(&home)
            .choose("High scores")
            .choose("1.")
            .run_seconds(3)
            .game()
            .score(),
        20
    );
}

#[test]
fn retrying_a_failed_save_never_overwrites_a_later_one() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("saves"), "").unwrap();
    let mut shell = TestShell::new(&home);
    shell.play("cave-01").tap(Space).tap(Escape);
    fs::remove_file(home.path().join("saves")).unwrap();
    exit_abruptly(
        shell
            .tap(Escape)
            .tap(ArrowRight)
            .run_seconds(16)
            .wait_for_writes(),
    );
    assert_eq!(
        TestShell::new(&home).choose("Continue").recorded_keys(),
        ".R"
    );
}

#[test]
fn only_the_temporary_files_of_interrupted_writes_are_removed() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("saves")).unwrap();
    let paths = [
        ".scores.ron.a1B2c3",
        "saves/.12.save.ZZZZZZ",
        ".notes.txt.backup",
        "scores.ron.backup",
    ];
    let paths = paths.map(|name| home.path().join(name));
    for path in &paths {
        fs::write(path, "half").unwrap();
    }
    TestShell::new(&home);
    assert_eq!(paths.map(|path| path.exists()), [false, false, true, true]);
}

#[test]
fn a_frame_never_waits_for_a_file_lock() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("saves")).unwrap();
    let locks = [".lock", "saves/.lock"].map(|name| File::create(home.path().join(name)).unwrap());
    let mut shell = TestShell::new(&home);
    shell.play("cave-01").tap(Space);
    for lock in &locks {
        lock.lock().unwrap();
    }
    // This frame changes a setting and is long enough to autosave. If it waited for a lock, it
    // would time out and show a notice.
    shell
        .app
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(16)));
    shell.hold(KeyM).release(KeyM).app.update();
    assert_eq!(shell.notices(), String::new());
    assert!(shell.settings().muted);
    drop(locks);
    shell.wait_for_writes();
    assert!(TestShell::new(&home).settings().muted);
    assert_eq!(files_in(&home, "saves").len(), 1);
}

#[test]
fn deleting_saves_and_replays_asks_first_and_keeps_the_high_scores() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .win_as("Ann")
        .win_as("Bob")
        .play("classic")
        .frame(1)
        .play("snake")
        .tap(ArrowUp)
        .frame(1)
        .go_to_main_menu();
    shell
        .choose("Saved games")
        .choose("Choose what to delete")
        .choose("Classic")
        .tap(Enter);
    // The cursor starts on Cancel, so Enter has deleted nothing.
    assert_eq!(files_in(&home, "saves").len(), 2);
    assert_eq!(shell.choose("Classic").choose("Delete").labels().len(), 2);
    assert_eq!(Store::at(home.path()).saves()[0].level_id, "snake");
    shell
        .tap(Escape)
        .tap(Escape)
        .choose("Replays")
        .choose("Choose what to delete")
        .choose("Delete all 2")
        .choose("Delete");
    assert_eq!(shell.labels(), vec!["Back"]);
    assert_eq!(shell.high_score_names(), vec!["Ann", "Bob"]);
    assert_eq!(files_in(&home, "replays").len(), 0);
    shell.tap(Escape).choose("High scores");
    assert!(shell.page().rows.iter().all(|row| !row.value.contains('▶')));
}
