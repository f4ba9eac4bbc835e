//! The My levels screen, and levels that are shared as codes and files.

use std::fs;

use super::*;
use crate::shell::storage::user_levels::file_stem_for;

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
    assert_eq!(friend.paste(&code).game().level().title, "Ol'");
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
