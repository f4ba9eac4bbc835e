//! What players have stored for a built-in level that a new edition has since replaced.

use super::{challenges::SOLUTION, *};

/// Starts the first cave's map under the id that cave 22 had in its first edition.
fn start_old_cave(home: &TempDir) -> TestShell {
    let old = Level::built_in("cave-01").unwrap().with_id("cave-22");
    let mut shell = TestShell::new(home);
    shell
        .win_as("Ann")
        .go_to_main_menu()
        .trigger(StartGame(GameSetup::new(old.into(), default())))
        .frame(0);
    shell
}

#[test]
fn a_save_of_a_replaced_cave_is_finished_in_the_old_cave_and_not_credited_to_the_new() {
    let home = tempdir().unwrap();
    let mut shell = start_old_cave(&home);
    shell.make_moves(&SOLUTION[..3]);
    shell.quit();

    let mut shell = TestShell::new(&home);
    assert!(shell.page().rows[0].value.contains("(old version)"));
    // Starting the new cave neither offers the old save nor replaces it.
    let new_cave = Level::built_in("cave-22").unwrap();
    let setup = GameSetup::new(new_cave.clone().into(), default());
    assert_eq!(shell.trigger(StartGame(setup)).frame(0).title(), None);

    shell.go_to_main_menu().choose("Continue").resume();
    shell.make_moves(&SOLUTION[3..]).run_seconds(3);
    assert_eq!(shell.title(), Some("You win!"));
    let scores = &shell.resource::<ScoreStore>().scores;
    assert!(!scores.has_result(&new_cave));
    assert_eq!(scores.progress["cave-22"].best_ticks, Some(17));

    let table = &shell.choose("High scores").page().rows[0];
    assert!(
        table.heading.ends_with("· old version"),
        "{}",
        table.heading
    );
    assert_eq!(table.number, "17 moves");
}

#[test]
fn a_replaced_cave_restarts_as_it_was_and_leads_to_the_next_cave() {
    let home = tempdir().unwrap();
    start_old_cave(&home).make_moves("R").go_to_main_menu();
    let mut shell = TestShell::new(&home);
    shell.choose("Continue").choose("Restart");
    if shell.title().is_some() {
        shell.choose("Restart");
    }
    shell
        .make_moves(SOLUTION)
        .run_seconds(3)
        .choose("Next level");
    assert_eq!(shell.game().level().name(), "cave-26");
}

#[test]
fn mazes_reached_in_the_old_arcade_stay_open_for_practice() {
    let home = tempdir().unwrap();
    let scores = r#"(format: "scores", version: 2, data: (last_name: "", tables: [],
        progress: {"arcade": (round: 3, seed: 1, best_ticks: None)}))"#;
    std::fs::write(home.path().join("scores.ron"), scores).unwrap();
    let mut shell = TestShell::new(&home);
    shell.choose("Duck-Man").choose("Arcade practice");
    assert_eq!(shell.labels().last(), Some(&"Maze 3"));
}
