//! Making, sharing, playing and keeping packs, and the winning runs that shared levels come with.

use super::*;
use crate::shell::menus::ProofChecks;

/// A maze that the duck wins by itself, since it sets off to the left.
fn easy_maze(name: &str) -> String {
    format!(r#"(game: "duckman", version: 1, name: {name:?}, mazes: [(map: ["%.P%"])])"#)
}

const CAVE: &str =
    r######"(game: "wanderer", version: 1, name: "Cave", map: ["####", "#@X#", "####"])"######;

pub(super) fn pack_text(levels: &[&str]) -> String {
    let levels: Vec<String> = levels.iter().map(|it| format!("(text: {it:?})")).collect();
    let details = r#"(id: "1", title: "Tour", author: "Ann", about: "Short.", ending: "Bye!")"#;
    let data = format!("details: {details}, levels: [{}]", levels.join(", "));
    format!(r#"(format: "pack", version: 1, data: ({data}))"#)
}

impl TestShell {
    fn wait_for_proofs(&mut self) -> &mut Self {
        while self.frame(0).app.world().contains_resource::<ProofChecks>() {}
        self.frame(0)
    }

    /// Waits for the results, and declines to give a name for a first high score.
    pub(super) fn reach_results(&mut self) -> &mut Self {
        self.run_seconds(8);
        if !self.labels().contains(&"Levels") {
            self.tap(Escape).frame(0);
        }
        self
    }

    fn pack_progress(&self) -> &str {
        &self.page().title_detail
    }
}

#[test]
fn a_pack_of_two_games_plays_past_a_broken_level_to_its_ending_and_keeps_its_progress() {
    let home = tempdir().unwrap();
    let text = pack_text(&[&easy_maze("First"), "%P?%", CAVE]);
    let mut shell = TestShell::new(&home);
    shell.upload(&text).frame(0);
    assert_eq!(
        (shell.title(), shell.pack_progress()),
        (Some("Tour"), "0 of 2")
    );
    assert!(shell.notes().contains("By Ann. Short."));
    shell.choose("Level 2");
    assert!(
        shell.notes().contains("unknown tile '?'"),
        "{}",
        shell.notes()
    );
    shell.tap(Escape).choose("Play").reach_results();
    assert_eq!(shell.labels()[0], "Next level");
    shell.choose("Next level").make_moves("R").reach_results();
    shell.choose("The ending").frame(0);
    assert!(shell.notes().contains("You cleared the whole pack"));
    assert!(shell.notes().contains("Bye!"));
    shell.quit();

    let mut shell = TestShell::new(&home);
    assert_eq!(shell.upload(&text).frame(0).pack_progress(), "2 of 2");
    shell.choose("Keep").go_to_main_menu().choose("My levels");
    assert_eq!(shell.choose("Tour").pack_progress(), "2 of 2");

    // The newer version has changed the maze, and added another.
    let newer = pack_text(&[&easy_maze("First, better"), CAVE, &easy_maze("Last")]);
    assert_eq!(shell.upload(&newer).frame(0).pack_progress(), "1 of 3");
    shell.choose("Update").go_to_main_menu().choose("My levels");
    assert_eq!(shell.labels()[..2], ["Tour", "Make a level"]);
    assert_eq!(shell.choose("Tour").pack_progress(), "1 of 3");
}

#[test]
fn a_pack_is_made_and_reordered_in_my_levels_and_a_friend_sees_it_cleared() {
    let home = tempdir().unwrap();
    write_user_level(&home, "a.ron", easy_maze("Alpha"));
    write_user_level(&home, "b.ron", easy_maze("Beta").replace("%.P%", "%.%P%"));
    let mut shell = TestShell::new(&home);
    shell.choose("My levels").choose("Make a pack");
    shell.type_text("Duo").tap(Enter).frame(0);
    for name in ["Alpha", "Beta"] {
        shell.choose("Add a level").choose(name).frame(0);
        assert_eq!(shell.labels()[shell.page().cursor], "Add a level");
    }
    shell.choose("Beta").choose("Move earlier").frame(0);
    assert_eq!(shell.labels()[4..6], ["Beta", "Alpha"]);
    assert_eq!(shell.page().cursor, 4);
    shell.tap(ArrowRight).frame(0);
    assert_eq!((shell.labels()[5], shell.page().cursor), ("Beta", 5));
    shell.choose("Share").frame(0).frame(0);
    assert!(
        shell.notes().contains("Not cleared: Beta."),
        "{}",
        shell.notes()
    );
    let code = shell.copied_text();

    let friend_home = tempdir().unwrap();
    let mut friend = TestShell::new(&friend_home);
    friend.paste(&code).wait_for_proofs();
    assert_eq!(friend.labels()[..2], ["Alpha", "Beta"]);
    let caption = &friend.page().caption;
    assert!(
        caption.starts_with("Cleared by the autopilot. Time to beat: 0:"),
        "{caption}"
    );
    friend.tap(ArrowRight).frame(0);
    assert!(friend.page().caption.starts_with("Not cleared"));
}

#[test]
fn a_won_test_is_attached_to_the_shared_level_which_carries_its_author() {
    let home = tempdir().unwrap();
    let text = easy_maze("Mine").replace("mazes:", "author: \"Bo\", mazes:");
    write_user_level(&home, "mine.ron", text);
    let mut shell = TestShell::new(&home);
    shell
        .choose("My levels")
        .choose("Mine")
        .choose("Edit")
        .frame(0);
    shell.tap(KeyT).run_seconds(8);
    shell.tap(KeyU).frame(0).frame(0);
    let code = shell.copied_text();

    let friend_home = tempdir().unwrap();
    let mut friend = TestShell::new(&friend_home);
    let notes = friend.paste(&code).wait_for_proofs().notes();
    assert!(
        notes.contains("By Bo") && notes.contains("Cleared. Time to beat:"),
        "{notes}"
    );
    let notes = friend.choose("Start").reach_results().notes();
    assert!(notes.contains("The run to beat is 0:00."), "{notes}");
}

#[test]
fn a_saved_game_continues_in_its_kept_pack() {
    let home = tempdir().unwrap();
    let long_cave = CAVE.replace("####", "#####").replace("@X", "@.X");
    let mut shell = TestShell::new(&home);
    shell.upload(&pack_text(&[&long_cave, &easy_maze("Last")]));
    shell.frame(0).choose("Keep").go_to_main_menu();
    shell
        .choose("My levels")
        .choose("Tour")
        .choose("Play")
        .make_moves("R");
    shell.go_to_main_menu().choose("Continue").choose("Resume");
    shell.make_moves("R").reach_results().choose("Next level");
    assert_eq!(shell.game().level().title, "Last");
}

#[test]
fn a_party_game_in_a_pack_gets_bots_and_the_next_level_is_played_alone() {
    let home = tempdir().unwrap();
    let arena = Level::built_in("quick-peck").unwrap();
    let mut shell = TestShell::new(&home);
    shell.upload(&pack_text(&[&arena.data.text, CAVE])).frame(0);
    shell
        .choose("Play")
        .choose("Play with bots")
        .idle_to_the_end();
    shell.run_seconds(8).choose("Next level");
    assert_eq!(shell.game().options().players(), 1);
    assert_eq!(shell.tap(Escape).choose("Levels").pack_progress(), "1 of 2");
}

#[test]
fn unsaved_changes_to_a_kept_level_are_named_when_sharing_and_rule_out_an_update() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .upload(&pack_text(&[&easy_maze("First")]))
        .frame(0)
        .choose("Keep");
    shell
        .go_to_main_menu()
        .choose("My levels")
        .choose("Tour")
        .choose("Edit");
    shell
        .choose("First")
        .choose("Edit")
        .frame(0)
        .tap(KeyN)
        .tap(Escape);
    assert_eq!(
        shell.choose("Edit pack").frame(0).title(),
        Some("Edit pack")
    );
    let notes = shell.choose("Share").frame(0).frame(0).notes();
    assert!(notes.contains("unsaved changes to First"), "{notes}");
    shell.upload(&pack_text(&[&easy_maze("Newer")])).frame(0);
    assert!(shell.labels().contains(&"Keep both") && !shell.labels().contains(&"Update"));
}
