//! Saved games stay consistent when two copies of the program run, a level file is edited, or a
//! game is abandoned.

use std::fs;

use super::*;
use crate::shell::storage::{
    replays,
    tests::{FullStorage, Fullness},
};

/// A maze that is won with 20 points once the duck goes left.
const CORRIDOR: &str = "%..  P%";

/// Saves a game of `level` after one press of `key`. Returns two copies of the program that have
/// both continued that save, and are paused.
fn two_copies_of_one_game(home: &TempDir, level: &str, key: KeyCode) -> [TestShell; 2] {
    TestShell::new(home)
        .play(level)
        .tap(key)
        .frame(1)
        .tap(Escape);
    [(); 2].map(|()| {
        let mut shell = TestShell::new(home);
        shell.choose("Continue");
        shell
    })
}

#[test]
fn two_results_from_one_save_are_both_kept_and_the_later_copy_is_told() {
    let home = tempdir().unwrap();
    let [mut one, mut two] = two_copies_of_one_game(&home, CORRIDOR, ArrowLeft);
    two.tap(Escape);
    one.tap(Escape).run_seconds(6).type_text("One").tap(Enter);
    assert_eq!(one.notices(), "");
    two.skip_countdown()
        .tap(ArrowRight)
        .frame(5)
        .tap(ArrowLeft)
        .run_seconds(6);
    assert!(two.notices().contains("another window"));
    two.choose("Change name").type_text("Two").tap(Enter);
    assert_eq!(TestShell::new(&home).high_score_names(), ["One", "Two"]);
    let lengths = Vec::from_iter(
        files_in(&home, "replays")
            .iter()
            .map(|path| replays::open(path).unwrap().1.tick()),
    );
    assert_eq!(lengths, [one.game().tick(), two.game().tick()]);
    assert_ne!(lengths[0], lengths[1]);
}

#[test]
fn a_copy_with_an_outdated_game_says_so_and_never_overwrites_the_newer_save() {
    let home = tempdir().unwrap();
    let [mut one, mut two] = two_copies_of_one_game(&home, "cave-01", Space);
    one.tap(Escape).tap(Space).tap(Space).tap(Escape);
    two.tap(Escape);
    assert!(
        two.notices()
            .contains("continued or ended in another window")
    );
    two.tap(Space).tap(Escape);
    let saves = Store::at(home.path()).saves();
    assert_eq!(
        Vec::from_iter(saves.iter().map(|save| save.restore().unwrap().tick())),
        [2, 3]
    );
}

#[test]
fn continue_on_a_stale_main_menu_loads_the_latest_save_or_says_that_it_has_ended() {
    let home = tempdir().unwrap();
    let [mut player, _] = two_copies_of_one_game(&home, "eschaton", Period);
    let mut title = TestShell::new(&home);
    let mut other_title = TestShell::new(&home);
    player.tap(Escape).tap(Period).tap(Escape);
    assert_eq!(title.choose("Continue").game().tick(), 2);
    player.choose("Restart").choose("Restart");
    other_title.choose("Continue");
    assert!(
        other_title
            .notices()
            .contains("has ended in another window")
    );
    assert_eq!(other_title.labels()[0], "Quick play");
    assert_eq!(files_in(&home, "saves").len(), 0);
}

#[test]
fn a_leftover_save_of_a_scored_game_cannot_be_continued() {
    let home = tempdir().unwrap();
    let [mut first, _] = two_copies_of_one_game(&home, CORRIDOR, ArrowLeft);
    let path = files_in(&home, "saves").remove(0);
    let save = fs::read(&path).unwrap();
    first.tap(Escape).run_seconds(6);
    // Put the save back, as if the program had crashed before it could delete the file.
    fs::write(path, save).unwrap();
    let restarted = TestShell::new(&home);
    assert_eq!(restarted.labels()[0], "Quick play");
    assert_eq!(restarted.high_scores(), [20]);
    assert_eq!(files_in(&home, "saves").len(), 0);
}

#[test]
fn repeated_live_reloads_write_no_replays_and_keep_the_saved_game() {
    let home = tempdir().unwrap();
    let path = home.path().join("mine.lay");
    fs::write(&path, "%P.%").unwrap();
    let mut shell = TestShell::new(&home);
    let saved_tick = shell
        .drop_file(&path)
        .run_seconds(3)
        .tap(Escape)
        .game()
        .tick();
    for edit in 1..=4 {
        // Blank lines change the file but not the level. Escape stands for switching back to the
        // text editor, which pauses the game.
        fs::write(
            &path,
            format!("%P.{}%{}", ".".repeat(edit % 2), "\n".repeat(2 * edit)),
        )
        .unwrap();
        assert!((1..saved_tick + 30).contains(&shell.run_seconds(3).tap(Escape).game().tick()));
    }
    let saves = Store::at(home.path()).saves();
    assert_eq!(files_in(&home, "replays").len(), 0);
    assert_eq!(saves.len(), 1);
    assert_eq!(saves[0].restore().unwrap().tick(), saved_tick);
}

#[test]
fn a_long_game_after_a_live_reload_is_saved_normally() {
    let home = tempdir().unwrap();
    let path = home.path().join("mine.lay");
    fs::write(&path, "%P.%").unwrap();
    let mut shell = TestShell::new(&home);
    shell.drop_file(&path);
    fs::write(&path, "%P..%").unwrap();
    let long_game_tick = shell.run_seconds(65).tap(Escape).game().tick();
    fs::write(&path, "%P...%").unwrap();
    assert!(shell.run_seconds(1).game().tick() < long_game_tick);
    assert_eq!(
        Store::at(home.path()).saves()[0].restore().unwrap().tick(),
        long_game_tick
    );
}

#[test]
fn replacing_a_save_that_changed_meanwhile_asks_again() {
    let home = tempdir().unwrap();
    let [mut player, mut asked] = two_copies_of_one_game(&home, "eschaton", Period);
    let setup = GameSetup::new(
        LevelEntry::from_argument(Path::new("eschaton")).unwrap(),
        Options::default(),
    );
    asked
        .trigger(GoToMainMenu)
        .trigger(StartGame(setup))
        .frame(0);
    player.tap(Escape).tap(Period).tap(Escape);
    asked.choose("New game");
    assert!(asked.notices().contains("so it was not deleted"));
    assert_eq!(asked.choose("Continue").game().tick(), 2);
}

#[test]
fn an_abandoned_game_is_not_offered_again() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .play(CORRIDOR)
        .frame(2)
        .play(CORRIDOR)
        .run_seconds(6)
        .tap(Enter)
        .tap(Escape);
    assert_eq!(shell.labels()[0], "Quick play");
    assert_eq!(files_in(&home, "replays").len(), 2);
}

#[test]
fn opening_a_level_by_name_or_file_offers_its_saved_game() {
    let home = tempdir().unwrap();
    let path = home.path().join("mine.lay");
    fs::write(&path, "%P.%").unwrap();
    TestShell::new(&home)
        .play("classic")
        .frame(5)
        .drop_file(&path)
        .run_seconds(3);
    let listing = LevelEntry::from_argument(Path::new("classic")).unwrap();
    let first_screen = FirstScreen::Level {
        level_entry: listing,
        options: Options::default(),
        keeps_seed: false,
        party: default(),
    };
    let mut shell = TestShell::with_first_screen(Store::at(home.path()), first_screen);
    assert_eq!(shell.choose("Continue").game().tick(), 5);
    assert!(shell.drop_file(&path).choose("Continue").game().tick() > 5);
}

#[test]
fn restarting_asks_first_only_when_there_is_progress_to_lose() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play("classic").tap(Escape).choose("Restart");
    assert_eq!(shell.title(), None);
    shell
        .skip_countdown()
        .frame(5)
        .tap(Escape)
        .tap(ArrowDown)
        .tap(Enter);
    assert_eq!(shell.title(), Some("Restart?"));
    assert_eq!(shell.tap(Enter).game().tick(), 5);
    assert_eq!(shell.title(), Some("Paused"));
    shell
        .play("cave-17")
        .tap(Space)
        .tap(Escape)
        .choose("Restart: o");
    assert_eq!(shell.title(), Some("Restart?"));
}

/// Returns two copies of the program that have both continued one Eschaton run, and are paused.
fn two_copies_of_one_run(home: &TempDir) -> [TestShell; 2] {
    TestShell::new(home).play("eschaton").earn_points().pause();
    [(); 2].map(|()| {
        let mut shell = TestShell::new(home);
        shell.choose("Continue");
        shell
    })
}

#[track_caller]
fn assert_run_has_ended(home: &TempDir, score: u64) {
    assert_eq!(files_in(home, "saves"), Vec::<PathBuf>::new());
    let scores = ScoreStore::load(&Store::at(home.path())).scores;
    let entries = scores.tables.iter().flat_map(|table| &table.entries);
    assert_eq!(Vec::from_iter(entries.map(|entry| entry.score)), [score]);
}

#[test]
fn a_death_ends_the_run_in_a_copy_that_is_paused() {
    let home = tempdir().unwrap();
    let [mut dying, mut other] = two_copies_of_one_run(&home);
    let score = dying.resume().idle_to_the_end().game().score();
    other.resume();
    assert!(other.notices().contains("has ended in another window"));
    assert_eq!(other.labels()[0], "Quick play");
    other.quit();
    assert_run_has_ended(&home, score);
}

#[test]
fn a_copy_that_is_playing_cannot_undo_a_death_and_keeps_its_points() {
    let ways_to_go_on: [fn(TestShell); 5] = [
        |mut shell| _ = shell.pause(),
        |mut shell| _ = shell.run_seconds(16).wait_for_writes(),
        |mut shell| _ = shell.idle_to_the_end(),
        |shell| shell.quit(),
        drop,
    ];
    for go_on in ways_to_go_on {
        let home = tempdir().unwrap();
        let [mut dying, mut other] = two_copies_of_one_run(&home);
        let higher_score = other.resume().earn_points().game().score();
        assert!(dying.resume().idle_to_the_end().game().score() < higher_score);
        go_on(other);
        assert_run_has_ended(&home, higher_score);
    }
}

#[test]
fn a_death_ends_a_run_that_another_copy_has_saved_since_with_the_higher_score() {
    let home = tempdir().unwrap();
    let [mut dying, mut other] = two_copies_of_one_run(&home);
    dying.resume();
    let higher_score = other.resume().earn_points().pause().game().score();
    dying.idle_to_the_end();
    other.quit();
    assert_run_has_ended(&home, higher_score);
}

#[test]
fn two_copies_that_save_one_run_leave_one_save_with_the_most_points() {
    for saves_first in [0, 1] {
        let home = tempdir().unwrap();
        let mut copies = two_copies_of_one_run(&home);
        copies[0].resume().tap(Period);
        let higher_score = copies[1].resume().earn_points().game().score();
        copies[saves_first].pause();
        copies[1 - saves_first].pause();
        let saves = Store::at(home.path()).saves();
        assert_eq!(
            Vec::from_iter(saves.iter().map(|save| save.score)),
            [higher_score]
        );

        let behind = copies[0].run_seconds(2);
        assert!(behind.notices().contains("continued in another window"));
        assert_eq!(behind.choose("Continue").game().score(), higher_score);
    }
}

#[test]
fn a_save_that_is_only_in_memory_cannot_undo_a_death() {
    let home = tempdir().unwrap();
    let [mut dying, mut other] = two_copies_of_one_run(&home);
    let storage = FullStorage::new(home.path(), Fullness::Disk);
    let higher_score = other.resume().earn_points().game().score();
    other.go_to_main_menu();
    storage.free_space();
    dying.resume().idle_to_the_end();
    assert_eq!(other.choose("Continue").mode(), Mode::Menus);
    other.quit();
    assert_run_has_ended(&home, higher_score);
}

#[test]
fn the_daily_maze_has_a_fixed_seed_unless_one_is_given() {
    let listing = LevelEntry::from_argument(Path::new("daily")).unwrap();
    let seed = |keeps_seed| {
        let home = tempdir().unwrap();
        let options = Options::default().with_seed(7);
        let first_screen = FirstScreen::Level {
            level_entry: listing.clone(),
            options,
            keeps_seed,
            party: default(),
        };
        TestShell::with_first_screen(Store::at(home.path()), first_screen)
            .game()
            .options()
            .seed
    };
    assert_eq!(seed(false), seed(false));
    assert_eq!(seed(true), 7);
    assert_ne!(seed(false), 7);
}
