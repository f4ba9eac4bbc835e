//! A stored game has one truth, with two copies running, a file being edited, or a game being given up.

use std::fs;

use super::*;
use crate::shell::storage::replays;

/// Won with 20 points by going left, sooner or later.
const CORRIDOR: &str = "%..  P%";

/// Two copies that have each continued the same save of `level`, and are paused.
fn twins(home: &TempDir, level: &str, key: KeyCode) -> [TestShell; 2] {
    TestShell::new(home)
        .play(level)
        .tap(key)
        .frame(1)
        .tap(Escape);
    [(); 2].map(|()| {
        let mut cabinet = TestShell::new(home);
        cabinet.choose("Continue");
        cabinet
    })
}

#[test]
fn two_results_of_one_save_are_both_kept_and_the_later_copy_is_told() {
    let home = tempdir().unwrap();
    let [mut one, mut two] = twins(&home, CORRIDOR, ArrowLeft);
    two.tap(Escape);
    one.tap(Escape).run_seconds(6).type_text("One").tap(Enter);
    assert_eq!(one.notices(), "");
    assert!(
        two.skip_countdown()
            .tap(ArrowRight)
            .frame(5)
            .tap(ArrowLeft)
            .run_seconds(6)
            .notices()
            .contains("another window")
    );
    two.choose("Change name").type_text("Two").tap(Enter);
    assert_eq!(TestShell::new(&home).high_score_names(), ["One", "Two"]);
    let lengths = Vec::from_iter(
        files(&home, "replays")
            .iter()
            .map(|path| replays::open(path).unwrap().1.tick()),
    );
    assert_eq!(lengths, [one.game().tick(), two.game().tick()]);
    assert_ne!(lengths[0], lengths[1]);
}

#[test]
fn a_copy_whose_game_has_moved_on_says_so_on_resuming_and_never_saves_over_the_newer_state() {
    let home = tempdir().unwrap();
    let [mut one, mut two] = twins(&home, "cave-01", Space);
    one.tap(Escape).tap(Space).tap(Space).tap(Escape);
    assert!(
        two.tap(Escape)
            .notices()
            .contains("gone on or ended in another window")
    );
    two.tap(Space).tap(Escape);
    let saves = Store::at(home.path()).saves();
    assert_eq!(
        Vec::from_iter(saves.iter().map(|save| save.restore().unwrap().tick())),
        [2, 3]
    );
}

#[test]
fn a_title_left_open_continues_the_game_as_it_is_now_or_says_that_it_has_ended() {
    let home = tempdir().unwrap();
    let [mut player, _] = twins(&home, "eschaton", Period);
    let (mut title, mut other_title) = (TestShell::new(&home), TestShell::new(&home));
    player.tap(Escape).tap(Period).tap(Escape);
    assert_eq!(title.choose("Continue").game().tick(), 2);
    player.choose("Restart").choose("Restart");
    assert!(
        other_title
            .choose("Continue")
            .notices()
            .contains("has ended in another window")
    );
    assert_eq!(
        (other_title.labels()[0], files(&home, "saves").len()),
        ("Duck-Man", 0)
    );
}

#[test]
fn a_save_that_outlives_its_result_cannot_erase_it() {
    let home = tempdir().unwrap();
    let [mut first, _] = twins(&home, CORRIDOR, ArrowLeft);
    let path = files(&home, "saves").remove(0);
    let save = fs::read(&path).unwrap();
    first.tap(Escape).run_seconds(6);
    fs::write(path, save).unwrap();
    assert_eq!(
        TestShell::new(&home)
            .choose("Continue")
            .tap(Escape)
            .run_seconds(6)
            .high_scores(),
        [20, 20]
    );
}

#[test]
fn saving_a_level_file_again_and_again_keeps_no_replay_and_costs_no_saved_run() {
    let home = tempdir().unwrap();
    let path = home.path().join("mine.lay");
    fs::write(&path, "%P.%").unwrap();
    let mut cabinet = TestShell::new(&home);
    let saved = cabinet
        .drop_file(&path)
        .run_seconds(3)
        .tap(Escape)
        .game()
        .tick();
    for edit in 1..=4 {
        // Blank lines change the file and not the level. Going back to the editor pauses.
        fs::write(
            &path,
            format!("%P.{}%{}", ".".repeat(edit % 2), "\n".repeat(2 * edit)),
        )
        .unwrap();
        assert!((1..saved + 30).contains(&cabinet.run_seconds(3).tap(Escape).game().tick()));
    }
    let saves = Store::at(home.path()).saves();
    assert_eq!(
        (
            files(&home, "replays").len(),
            saves.len(),
            saves[0].restore().unwrap().tick()
        ),
        (0, 1, saved)
    );
}

#[test]
fn a_long_game_after_an_edit_is_a_run_like_any_other() {
    let home = tempdir().unwrap();
    let path = home.path().join("mine.lay");
    fs::write(&path, "%P.%").unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet.drop_file(&path);
    fs::write(&path, "%P..%").unwrap();
    let long = cabinet.run_seconds(65).tap(Escape).game().tick();
    fs::write(&path, "%P...%").unwrap();
    assert!(cabinet.run_seconds(1).game().tick() < long);
    assert_eq!(
        Store::at(home.path()).saves()[0].restore().unwrap().tick(),
        long
    );
}

#[test]
fn giving_up_a_game_that_has_gone_on_meanwhile_asks_again() {
    let home = tempdir().unwrap();
    let [mut player, mut asked] = twins(&home, "eschaton", Period);
    let setup = GameSetup::new(
        LevelEntry::from_argument(Path::new("eschaton")).unwrap(),
        Options::default(),
    );
    asked.trigger(GoToTitle).trigger(StartGame(setup)).frame(0);
    player.tap(Escape).tap(Period).tap(Escape);
    assert!(asked.choose("New game").notices().contains("so it is kept"));
    assert_eq!(asked.choose("Continue").game().tick(), 2);
}

#[test]
fn a_game_that_was_given_up_is_not_offered_again() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .play(CORRIDOR)
        .frame(2)
        .play(CORRIDOR)
        .run_seconds(6)
        .tap(Enter)
        .tap(Escape);
    assert_eq!(
        (cabinet.labels()[0], files(&home, "replays").len()),
        ("Duck-Man", 2)
    );
}

#[test]
fn opening_a_level_by_its_name_or_its_file_offers_its_saved_game_back() {
    let home = tempdir().unwrap();
    let path = home.path().join("mine.lay");
    fs::write(&path, "%P.%").unwrap();
    TestShell::new(&home)
        .play("classic")
        .frame(5)
        .drop_file(&path)
        .run_seconds(3);
    let listing = LevelEntry::from_argument(Path::new("classic")).unwrap();
    let link = FirstScreen::Level {
        listing,
        options: Options::default(),
        keeps_seed: false,
        party: default(),
    };
    let mut cabinet = TestShell::with_first_screen(Store::at(home.path()), link);
    assert_eq!(cabinet.choose("Continue").game().tick(), 5);
    assert!(cabinet.drop_file(&path).choose("Continue").game().tick() > 5);
}

#[test]
fn starting_again_asks_first_only_when_there_is_progress_to_lose() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    assert_eq!(
        cabinet
            .play("classic")
            .tap(Escape)
            .choose("Restart")
            .title(),
        None
    );
    cabinet
        .skip_countdown()
        .frame(5)
        .tap(Escape)
        .tap(ArrowDown)
        .tap(Enter);
    assert_eq!(cabinet.title(), Some("Restart?"));
    assert_eq!(
        (cabinet.tap(Enter).game().tick(), cabinet.title()),
        (5, Some("Paused"))
    );
    assert_eq!(
        cabinet
            .play("cave-17")
            .tap(Space)
            .tap(Escape)
            .choose("Restart: o")
            .title(),
        Some("Restart?")
    );
}

#[test]
fn the_daily_maze_has_the_same_seed_for_everyone_unless_one_is_named() {
    let listing = LevelEntry::from_argument(Path::new("daily")).unwrap();
    let seed = |keeps_seed| {
        let (home, options) = (tempdir().unwrap(), Options::default().with_seed(7));
        let link = FirstScreen::Level {
            listing: listing.clone(),
            options,
            keeps_seed,
            party: default(),
        };
        TestShell::with_first_screen(Store::at(home.path()), link)
            .game()
            .options()
            .seed
    };
    assert_eq!((seed(false), seed(true)), (seed(false), 7));
    assert_ne!(seed(false), 7);
}
