//! The My levels screen, and levels that are shared as codes and files.

use std::fs;

use super::*;
use crate::shell::storage::{code::SharePayload, replays, user_levels::file_stem_for};

/// A level whose comment contains its name and the word "name:", neither of which renaming may
/// touch.
const COMMENTED: &str = "// \"Ol'\" is its name: so far.\n(game: \"duckman\", version: 1, name: \"Ol'\", mazes: [(map: [\"%..P%\"])])";

fn home_with_level(name: &str, text: &str) -> TempDir {
    let home = tempdir().unwrap();
    write_user_level(&home, name, text);
    home
}

#[test]
fn renaming_keeps_a_levels_comments_and_it_can_be_copied_and_deleted() {
    let home = home_with_level("old.ron", COMMENTED);
    let mut shell = TestShell::new(&home);
    shell
        .choose("My levels")
        .choose("Ol'")
        .choose("Rename")
        .type_text("../New")
        .tap(Enter)
        .frame(0);
    assert_eq!(
        fs::read_to_string(&files_in(&home, "levels")[0]).unwrap(),
        COMMENTED.replace("name: \"Ol'", "name: \"../New")
    );
    shell.choose("../New").choose("Make a copy").frame(0);
    assert_eq!(shell.labels()[..2], ["../New copy", "../New"]);
    shell
        .choose("../New copy")
        .choose("Delete")
        .choose("Delete");
    assert_eq!(
        files_in(&home, "levels"),
        [home.path().join("levels/old.ron")]
    );
}

#[test]
fn renaming_a_level_with_no_name_field_renames_its_file() {
    let home = home_with_level("a.lay", QUICK_MAZE);
    TestShell::new(&home)
        .choose("My levels")
        .choose("a.lay")
        .choose("Rename")
        .type_text("Short cut")
        .tap(Enter);
    assert_eq!(
        files_in(&home, "levels"),
        [home.path().join("levels/short-cut.lay")]
    );
}

#[test]
fn each_copy_of_a_level_has_its_own_name_and_scores() {
    let home = home_with_level("old.ron", COMMENTED);
    let store = Store::at(home.path());
    for _ in 0..3 {
        store.copy_level(&home.path().join("levels/old.ron"), "Old");
    }
    let mut titles: Vec<String> = files_in(&home, "levels")
        .iter()
        .map(|path| LevelEntry::read(path).unwrap().level.title)
        .filter(|title| title.contains("copy"))
        .collect();
    titles.sort();
    assert_eq!(titles, ["Old copy", "Old copy 2", "Old copy 3"]);
}

#[test]
fn any_title_gives_a_safe_file_name() {
    assert_eq!(
        ["../../x", "CON", "", "鴨 2", "a.ron"].map(file_stem_for),
        ["x", "con-level", "level", "鴨-2", "a"]
    );
}

#[test]
fn a_shared_level_can_be_pasted_on_any_menu_and_saved() {
    let home = home_with_level("old.ron", COMMENTED);
    let friends_home = tempdir().unwrap();
    let code = TestShell::new(&home)
        .choose("My levels")
        .choose("Ol'")
        .choose("Share")
        .copied_text();
    let mut friend = TestShell::new(&friends_home);
    friend
        .choose("Settings")
        .hold(ControlLeft)
        .tap(KeyV)
        .release(ControlLeft);
    assert_eq!(friend.last_transfer(), &TransferRequest::Paste);
    assert!(friend.paste(&code[..40]).notes().contains("cut short"));
    assert_eq!(
        friend.paste(&code).choose("Start").game().level().title,
        "Ol'"
    );
    friend.tap(Escape).choose("Save this level").choose("Saved");
    let saved_ids = Vec::from_iter(
        files_in(&friends_home, "levels")
            .iter()
            .map(|path| LevelEntry::read(path).unwrap().level.id),
    );
    assert_eq!(saved_ids, [friend.game().level().id.clone()]);
}

#[test]
fn an_exported_level_can_be_imported_and_an_error_in_it_gives_the_line() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .play("cave-02")
        .tap(Escape)
        .choose("Share or edit")
        .choose("Save as a file");
    let TransferRequest::Export { name, text } = shell.last_transfer().clone() else {
        panic!("nothing was exported")
    };
    let upload = |text: &str| TransferResult::Contents {
        name: name.clone(),
        bytes: text.into(),
    };
    shell.receive(upload(&text.replace('@', "?")));
    assert!(
        shell.notes().starts_with("duck.ron:11:"),
        "{}",
        shell.notes()
    );
    assert_eq!(shell.receive(upload(&text)).game().level().par(), Some(25));
}

#[test]
fn any_level_can_be_edited_as_a_copy_and_a_broken_one_in_place() {
    let home = home_with_level("duckless.lay", "%%%%\n%..%\n%%%%");
    let mut shell = TestShell::new(&home);
    shell
        .play("cave-02")
        .tap(Escape)
        .choose("Share or edit")
        .choose("Edit a copy")
        .tap(KeyK);
    assert_eq!(
        files_in(&home, "levels")[0],
        home.path().join("levels/duck-copy.ron")
    );
    shell
        .go_to_main_menu()
        .choose("My levels")
        .choose("duckless")
        .choose("Show the error")
        .choose("Edit");
    assert_eq!(shell.map_row(1), "%..%");
}

#[test]
fn a_level_is_renamed_and_copied_however_its_old_name_is_written() {
    let heart = include_str!("../../../tests/inputs/rename-heart.ron");
    let with_name = |name_field: &str| heart.replace("name:\"I ❤️ ducks\",", name_field);
    for text in [
        heart.to_owned(),
        with_name(r#"name: "I \u{2764} duck\'s","#),
        with_name(r##"name /* é */ : r#"I "♥" ducks"#,"##),
        with_name("").replace("game:", "game :"),
    ] {
        let home = home_with_level("I.ron", &text);
        let title_of = |path: &PathBuf| LevelEntry::read(path).unwrap().level.title;
        let titles = || Vec::from_iter(files_in(&home, "levels").iter().map(title_of));
        let old_title = titles().remove(0);
        let mut shell = TestShell::new(&home);
        shell.choose("My levels").choose("I").choose("Make a copy");
        assert!(titles().contains(&format!("{old_title} copy")), "{text}");

        shell.rename_level("I", "New ❤️");
        assert!(titles().contains(&"New ❤️".to_owned()), "{text}");
    }
}

#[test]
fn renaming_keeps_scores_progress_replays_and_saves() {
    const CAVE: &str = r#######"(game: "wanderer", version: 1, name: "Den",
        medals: (bronze: 9, silver: 5, gold: 3), map: ["######", "#@.*X#", "######"])"#######;
    for is_in_editor in [false, true] {
        let home = tempdir().unwrap();
        let path = write_user_level(&home, "den.ron", CAVE);
        let mut shell = TestShell::new(&home);
        shell.drop_file(&path).make_moves("RRR").run_seconds(3);
        shell.go_to_main_menu().drop_file(&path).make_moves("R");
        if is_in_editor {
            shell.edit_file(&path).set_level_name("Lair").tap(KeyK);
        } else {
            shell.rename_level("Den", "Lair");
        }
        shell.quit();

        let mut shell = TestShell::new(&home);
        let level = LevelEntry::read(&path).unwrap().level;
        let scores = shell.resource::<ScoreStore>().scores.clone();
        assert_eq!(scores.best(&level), Some(3));
        assert!(scores.medal(&level).is_some());
        assert_eq!(scores.tables[0].title, "Lair");
        let replay = shell
            .resource::<Store>()
            .replay_path(scores.best_replay(&level).unwrap());
        assert_eq!(replays::open(&replay).unwrap().1.level().id, level.id);

        // The saved game is found from the level, and its score joins the level's table.
        shell.drop_file(&path).choose("Continue").choose("Resume");
        assert_eq!(shell.game().level().title, "Lair");
        shell.make_moves("RR").run_seconds(3);
        let scores = &shell.resource::<ScoreStore>().scores;
        assert_eq!(scores.entries(&level).count(), 2);
    }
}

#[test]
fn a_level_that_is_changed_as_well_as_renamed_starts_new_scores() {
    let home = home_with_level("old.ron", COMMENTED);
    let path = home.path().join("levels/old.ron");
    let mut shell = TestShell::new(&home);
    shell.drop_file(&path).skip_countdown().run_seconds(3);
    assert_eq!(shell.high_scores(), [20]);
    shell.edit_file(&path).set_level_name("New");
    shell.paint((1, 0), (1, 0)).tap(KeyK).choose("Overwrite");
    let level = LevelEntry::read(&path).unwrap().level;
    assert_eq!(shell.resource::<ScoreStore>().scores.best(&level), None);
}

#[test]
fn a_kept_level_with_no_name_is_not_titled_with_its_file_name() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let code = shell.open_template("Blank maze").tap(KeyU).copied_text();
    let level = SharePayload::from_code(&code).unwrap().level().clone();
    shell
        .trigger(StartGame(GameSetup::new(level.clone().into(), default())))
        .frame(0);
    shell.tap(Escape).choose("Save this level");
    shell.go_to_main_menu().choose("My levels");
    assert_eq!(shell.labels()[0], "My maze");
    // The kept level is the same level, so it has the scores that were set before it was kept.
    let kept = LevelEntry::read(&files_in(&home, "levels")[0]).unwrap();
    assert_eq!(kept.level.id, level.id);
}
