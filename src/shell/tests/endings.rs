//! Nothing is lost when the program ends abruptly, the disk is full or the room runs out.

use std::fs::{self, File};

use super::*;
use crate::shell::storage::{format, replays, scores::Scores};

/// Ends as Bevy does after Cmd-Q or a lost GPU: by clearing the world, with no further frame.
fn end_abruptly(cabinet: &mut TestShell) {
    cabinet.0.world_mut().clear_all();
}

#[test]
fn an_end_with_no_further_frame_saves_the_game_as_it_was() {
    let home = tempdir().unwrap();
    for (level, key) in [
        ("arcade", ArrowUp),
        ("cave-01", Space),
        ("eschaton", Period),
    ] {
        let mut cabinet = TestShell::new(&home);
        let state = cabinet.play(level).tap(key).frame(3).game().to_json();
        end_abruptly(&mut cabinet);
        assert_eq!(
            TestShell::new(&home).choose("Continue").game().to_json(),
            state
        );
    }
}

#[test]
fn an_end_with_no_further_frame_keeps_the_name_being_typed() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    end_abruptly(cabinet.play(QUICK_MAZE).run_seconds(3).type_text("Ann"));
    assert_eq!(TestShell::new(&home).high_score_names(), ["Ann"]);
}

#[test]
fn a_maze_can_be_practised_from_the_moment_it_is_reached() {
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
fn a_win_that_cannot_be_written_keeps_its_save_says_so_and_is_written_at_exit() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet.play(QUICK_MAZE).frame(2).tap(Escape);
    // A file in a folder's place, and a folder in a file's, stop even root.
    let (replays, scores) = (home.path().join("replays"), home.path().join("scores.ron"));
    fs::write(&replays, "")
        .and(fs::create_dir(&scores))
        .unwrap();
    let news = cabinet.tap(Escape).run_seconds(4).tap(Enter).notes();
    assert!(news.ends_with("This score is not saved yet."), "{news}");
    assert_eq!(
        (cabinet.tap(Escape).labels()[0], files(&home, "saves").len()),
        ("Duck-Man", 1)
    );

    fs::remove_file(&replays)
        .and(fs::remove_dir(&scores))
        .unwrap();
    cabinet.quit();
    assert_eq!(
        (files(&home, "saves").len(), files(&home, "replays").len()),
        (0, 1)
    );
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
fn a_save_that_once_failed_never_replaces_a_later_one() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("saves"), "").unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet.play("cave-01").tap(Space).tap(Escape);
    fs::remove_file(home.path().join("saves")).unwrap();
    end_abruptly(
        cabinet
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
fn the_temporary_file_of_a_killed_write_is_removed_and_no_other() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("saves")).unwrap();
    let paths = [
        ".scores.ron.a1B2c3",
        "saves/.12.save.ZZZZZZ",
        ".notes.txt.backup",
        "scores.ron.backup",
    ];
    let paths = paths.map(|name| home.path().join(name));
    paths
        .iter()
        .for_each(|path| fs::write(path, "half").unwrap());
    TestShell::new(&home);
    assert_eq!(paths.map(|path| path.exists()), [false, false, true, true]);
}

#[test]
fn no_frame_waits_for_the_lock_to_change_a_setting_or_to_autosave() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("saves")).unwrap();
    let locks = [".lock", "saves/.lock"].map(|name| File::create(home.path().join(name)).unwrap());
    let mut cabinet = TestShell::new(&home);
    cabinet.play("cave-01").tap(Space);
    locks.iter().for_each(|lock| lock.lock().unwrap());
    // A frame that waited would give up, and say so.
    cabinet
        .0
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(16)));
    cabinet.hold(KeyM).release(KeyM).0.update();
    assert_eq!(
        (cabinet.notices(), cabinet.settings().muted),
        (String::new(), true)
    );
    drop(locks);
    cabinet.wait_for_writes();
    assert_eq!(
        (
            TestShell::new(&home).settings().muted,
            files(&home, "saves").len()
        ),
        (true, 1)
    );
}

#[test]
fn where_room_is_short_replays_go_by_size_and_the_best_stay() {
    let home = tempdir().unwrap();
    TestShell::new(&home).win_as("Ann");
    let size = fs::read(&files(&home, "replays")[0]).unwrap().len();
    let mut store = Store::at(home.path());
    store.replay_quota = Some(3 * size + size / 2);
    let mut cabinet = TestShell::with_first_screen(store, FirstScreen::Title);
    cabinet
        .play(QUICK_MAZE)
        .frame(1)
        .win_as("Bob")
        .win_as("Cy")
        .win_as("Di");
    let entries = &cabinet.0.world().resource::<ScoreStore>().scores.tables[0].entries;
    assert_eq!(
        Vec::from_iter(entries.iter().map(|entry| entry.has_replay)),
        [true, true, false, true]
    );
    assert!(
        files(&home, "replays")
            .iter()
            .map(|path| replays::open(path).unwrap().0.score)
            .eq([20; 3])
    );
    cabinet.play(QUICK_MAZE).frame(1).play(QUICK_MAZE);
    assert_eq!(
        files(&home, "replays").len(),
        4,
        "a replay with no score drives out none that has one"
    );
}

#[test]
fn the_player_can_delete_saves_and_replays_after_a_question_and_keeps_the_scores() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .win_as("Ann")
        .win_as("Bob")
        .play("classic")
        .frame(1)
        .play("snake")
        .frame(1)
        .trigger(GoToTitle)
        .frame(0);
    cabinet
        .choose("Saved games")
        .choose("Choose what to delete")
        .choose("Classic")
        .tap(Enter);
    assert_eq!(files(&home, "saves").len(), 2);
    assert_eq!(cabinet.choose("Classic").choose("Delete").labels().len(), 2);
    assert_eq!(Store::at(home.path()).saves()[0].level_id, "snake");
    cabinet
        .tap(Escape)
        .tap(Escape)
        .choose("Replays")
        .choose("Choose what to delete")
        .choose("Delete all 2")
        .choose("Delete");
    assert_eq!(
        (
            cabinet.labels(),
            cabinet.high_score_names(),
            files(&home, "replays").len()
        ),
        (vec!["Back"], vec!["Ann", "Bob"], 0)
    );
    assert!(
        cabinet
            .tap(Escape)
            .choose("High scores")
            .page()
            .rows
            .iter()
            .all(|row| !row.value.contains('▶'))
    );
}
