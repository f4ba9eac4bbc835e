//! Full storage loses no score, lets no game end twice, and is never shown as a successful save.

use std::fs;

use super::*;
use crate::shell::{
    mode::{Pause, Resume},
    storage::{
        replays,
        tests::{FullStorage, Fullness, sample},
    },
};

impl TestShell {
    /// Lets the autopilot play until the score rises.
    pub(super) fn earn_points(&mut self) -> &mut Self {
        let game = self.game();
        let score = game.score();
        while game.score() == score {
            let key = game.autopilot().unwrap();
            game.step(key);
        }
        self.frame(0)
    }

    pub(super) fn pause(&mut self) -> &mut Self {
        self.trigger(Pause).frame(0)
    }

    pub(super) fn resume(&mut self) -> &mut Self {
        self.trigger(Resume).frame(0)
    }
}

/// Saves a game of `level`, fills the storage, loses the game and quits. Returns the final score.
fn lose_on_full_storage(home: &TempDir, level: &str, fullness: Fullness) -> (FullStorage, u64) {
    let mut shell = TestShell::new(home);
    shell.play(level).earn_points().pause();
    let storage = FullStorage::new(home.path(), fullness);
    let score = shell.resume().idle_to_the_end().game().score();
    shell.quit();
    storage.drop_lost_writes();
    (storage, score)
}

#[track_caller]
fn assert_scored_once(home: &TempDir, score: u64) {
    let shell = TestShell::new(home);
    assert_eq!(shell.labels()[0], "Quick play");
    assert_eq!(shell.high_scores(), [score]);
}

#[test]
fn a_dead_run_keeps_its_score_and_cannot_be_continued() {
    for fullness in Fullness::ALL {
        let home = tempdir().unwrap();
        let (storage, score) = lose_on_full_storage(&home, "eschaton", fullness);
        assert_scored_once(&home, score);
        storage.drop_lost_writes();
        storage.free_space();
        assert_scored_once(&home, score);
        assert_eq!(files_in(&home, "saves").len(), 0, "{fullness:?}");
    }
}

#[test]
fn a_classic_game_is_scored_once_and_gets_its_replay_when_there_is_room() {
    for fullness in Fullness::ALL {
        let home = tempdir().unwrap();
        let (storage, score) = lose_on_full_storage(&home, "classic", fullness);
        assert_scored_once(&home, score);
        storage.drop_lost_writes();
        storage.free_space();

        let shell = TestShell::new(&home);
        let entry = shell.high_score_entries().next().unwrap();
        assert!(entry.has_replay, "{fullness:?}");
        let path = Store::at(home.path()).replay_path(entry.id);
        let (replay, _) = replays::open(&path).unwrap();
        assert_eq!((replay.level_id.as_str(), replay.score), ("classic", score));
        assert_eq!(files_in(&home, "saves").len(), 0, "{fullness:?}");
    }
}

#[test]
fn a_game_is_scored_once_whichever_write_fails_and_even_after_a_kill() {
    for (are_scores_blocked, are_replays_blocked) in [(false, true), (true, false), (true, true)] {
        let home = tempdir().unwrap();
        let scores = home.path().join("scores.ron");
        let replays = home.path().join("replays");
        let mut killed = TestShell::new(&home);
        killed.play(QUICK_MAZE).frame(2).pause();
        if are_scores_blocked {
            fs::create_dir(&scores).unwrap();
        }
        if are_replays_blocked {
            fs::write(&replays, "").unwrap();
        }
        killed.resume().idle_to_the_end();
        assert_scored_once(&home, 20);

        if are_scores_blocked {
            fs::remove_dir(&scores).unwrap();
        }
        if are_replays_blocked {
            fs::remove_file(&replays).unwrap();
        }
        assert_scored_once(&home, 20);
        assert_eq!(files_in(&home, "replays").len(), 1);
    }
}

#[test]
fn a_solved_cave_stays_solved() {
    let home = tempdir().unwrap();
    let cave = Level::built_in("cave-01").unwrap();
    let mut shell = TestShell::new(&home);
    let solution = String::from_iter(cave.data.solution.iter().map(|key| char::from(key.0)));
    let (first, rest) = solution.split_at(1);
    shell.play("cave-01").make_moves(first).pause();
    let _storage = FullStorage::new(home.path(), Fullness::NoGrowth);
    let moves = shell.resume().make_moves(rest).game().tick();
    shell.quit();
    let restarted = TestShell::new(&home);
    let scores = &restarted.resource::<ScoreStore>().scores;
    assert_eq!(scores.best(&cave), Some(moves as u64));
}

#[test]
fn a_name_that_is_typed_on_full_storage_is_kept() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play(QUICK_MAZE).frame(2).pause();
    let _storage = FullStorage::new(home.path(), Fullness::NoGrowth);
    shell.resume().run_seconds(4).type_text("Ann").tap(Enter);
    shell.quit();
    assert_eq!(TestShell::new(&home).high_score_names(), ["Ann"]);
}

#[test]
fn a_score_and_its_replay_are_written_soon_after_space_is_freed() {
    for fullness in Fullness::ALL {
        let home = tempdir().unwrap();
        let mut shell = TestShell::new(&home);
        let storage = FullStorage::new(home.path(), fullness);
        assert!(shell.win_as("Ann").notes().contains("not saved yet"));
        storage.free_space();
        assert!(!shell.run_seconds(4).notes().contains("not saved yet"));
        assert_eq!(files_in(&home, "replays").len(), 1);
        assert_eq!(files_in(&home, "saves").len(), 0);
        assert_eq!(TestShell::new(&home).high_score_names(), ["Ann"]);
    }
}

#[test]
fn a_save_is_marked_as_not_saved_until_a_retry_succeeds() {
    for fullness in Fullness::ALL {
        let home = tempdir().unwrap();
        let mut shell = TestShell::new(&home);
        let storage = FullStorage::new(home.path(), fullness);
        shell.play("cave-01").make_moves(".").pause();
        assert_eq!(shell.notes(), "This game is not saved yet.");
        assert!(shell.labels().contains(&"Quit without saving"));
        shell.choose("Main menu");
        let is_marked = |shell: &TestShell| shell.page().rows[0].value.contains("not saved yet");
        assert!(is_marked(&shell), "{fullness:?}");
        assert!(is_marked(shell.choose("Saved games")));
        // The retries do not repeat the notice.
        assert_eq!(shell.run_seconds(12).notices(), "");

        storage.free_space();
        assert!(!is_marked(shell.run_seconds(4)));
        assert_eq!(Store::at(home.path()).saves().len(), 1);
    }
}

#[test]
fn the_sample_result_gives_its_score_and_its_replay() {
    let home = tempdir().unwrap();
    let saves = home.path().join("saves");
    fs::create_dir(&saves).unwrap();
    fs::copy(sample("result.save"), saves.join("1.save")).unwrap();
    assert_scored_once(&home, 90);
    let (_, game) = replays::open(&files_in(&home, "replays")[0]).unwrap();
    assert_eq!(game.score(), 90);
}
