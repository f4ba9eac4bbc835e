//! Wins that used hints, which are marked and kept apart from unaided ones.

use super::{challenges::SOLUTION, *};
use crate::shell::storage::tests::sample;

impl TestShell {
    /// Starts the first cave as a player who has a name already, and makes one move.
    fn in_first_cave(home: &TempDir) -> Self {
        let mut shell = Self::new(home);
        shell
            .win_as("Ann")
            .play("cave-01")
            .make_moves(&SOLUTION[..1]);
        shell
    }

    fn finish_first_cave(&mut self) -> &mut Self {
        let moves_made = self.game().tick();
        self.make_moves(&SOLUTION[moves_made..]).run_seconds(3)
    }

    fn cave_score_headings(&mut self) -> Vec<String> {
        self.go_to_main_menu().choose("High scores");
        let rows = &self.choose("Wanderer").page().rows;
        let headings = rows.iter().map(|row| row.heading.clone());
        headings.filter(|heading| !heading.is_empty()).collect()
    }
}

#[test]
fn a_win_with_hints_completes_the_cave_but_has_its_own_table_and_no_medal() {
    let home = tempdir().unwrap();
    let cave = Level::built_in("cave-01").unwrap();
    let mut shell = TestShell::in_first_cave(&home);
    shell.tap(KeyH).wait_for_hint().finish_first_cave();
    assert_eq!(shell.title(), Some("Won with hints"));
    assert_eq!(shell.resource::<ScoreStore>().scores.medal(&cave), None);
    let page = shell.choose("Levels").page();
    assert_eq!(page.title_detail, "1 of 40");
    assert_eq!(page.rows[0].value, "Won with hints");

    assert_eq!(
        shell.play("cave-01").finish_first_cave().title(),
        Some("You win!")
    );
    assert!(shell.resource::<ScoreStore>().scores.medal(&cave).is_some());
    assert_eq!(
        shell.cave_score_headings(),
        [cave.title.clone(), format!("{} · with hints", cave.title)]
    );
}

#[test]
fn undoing_and_quitting_do_not_hide_a_hint_but_playing_again_is_unaided() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::in_first_cave(&home);
    shell.tap(KeyH).wait_for_hint().tap(KeyZ).make_moves("R");
    shell.quit();

    let mut shell = TestShell::new(&home);
    shell.choose("Continue").resume().finish_first_cave();
    assert_eq!(shell.title(), Some("Won with hints"));
    shell.choose("Play again").finish_first_cave();
    assert_eq!(shell.title(), Some("You win!"));
}

#[test]
fn watching_the_solution_counts_as_a_hint() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::in_first_cave(&home);
    shell.tap(Escape).choose("Watch the solution").tap(Escape);
    shell.resume().finish_first_cave();
    assert_eq!(shell.title(), Some("Won with hints"));
}

#[test]
fn a_challenge_says_that_it_had_hints_and_the_race_is_unaided() {
    let [home, friends_home] = [tempdir().unwrap(), tempdir().unwrap()];
    let mut shell = TestShell::in_first_cave(&home);
    shell.tap(KeyH).wait_for_hint().finish_first_cave();
    let code = shell.choose("Challenge a friend").copied_text();

    let mut friend = TestShell::new(&friends_home);
    assert!(friend.paste(&code).notes().contains("17 moves with hints"));
    assert!(friend.choose("Start").game().counts_for_medals());
}

#[test]
fn a_stored_save_and_replay_keep_their_hints() {
    let home = tempdir().unwrap();
    std::fs::create_dir(home.path().join("saves")).unwrap();
    std::fs::copy(sample("../v4/hints.save"), home.path().join("saves/1.save")).unwrap();
    let mut shell = TestShell::new(&home);
    assert!(shell.choose("Continue").game().options().used_hints);
    shell.drop_file(&sample("../v3/hints.replay"));
    assert_eq!(shell.mode(), Mode::Replay);
    assert!(shell.game().options().used_hints);
}
