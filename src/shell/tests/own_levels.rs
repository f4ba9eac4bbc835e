//! The list of the player's levels, and levels that come and go as codes and files.

use std::fs;

use super::*;
use crate::shell::storage::user_levels::file_stem_for;

const COMMENTED: &str = "// \"Ol'\" is its name: so far.\n(game: \"duckman\", version: 1, name: \"Ol'\", mazes: [(map: [\"%..P%\"])])";

fn home_with(name: &str, text: &str) -> TempDir {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("levels")).unwrap();
    fs::write(home.path().join("levels").join(name), text).unwrap();
    home
}

#[test]
fn a_level_is_renamed_with_its_comments_and_copied_and_deleted() {
    let home = home_with("old.ron", COMMENTED);
    let mut cabinet = TestShell::new(&home);
    cabinet
        .choose("My levels")
        .choose("Ol'")
        .choose("Rename")
        .type_text("../New")
        .tap(Enter)
        .frame(0);
    assert_eq!(
        fs::read_to_string(&files(&home, "levels")[0]).unwrap(),
        COMMENTED.replace("name: \"Ol'", "name: \"../New")
    );
    assert_eq!(
        cabinet
            .choose("../New")
            .choose("Make a copy")
            .frame(0)
            .labels()[..2],
        ["../New copy", "../New"]
    );
    cabinet
        .choose("../New copy")
        .choose("Delete")
        .choose("Delete");
    assert_eq!(files(&home, "levels"), [home.path().join("levels/old.ron")]);
}

#[test]
fn a_level_with_no_name_in_it_is_renamed_by_its_file() {
    let home = home_with("a.lay", QUICK_MAZE);
    TestShell::new(&home)
        .choose("My levels")
        .choose("a.lay")
        .choose("Rename")
        .type_text("Short cut")
        .tap(Enter);
    assert_eq!(
        files(&home, "levels"),
        [home.path().join("levels/short-cut.lay")]
    );
}

#[test]
fn any_title_gives_a_harmless_file_name() {
    assert_eq!(
        ["../../x", "CON", "", "鴨 2", "a.ron"].map(file_stem_for),
        ["x", "con-level", "level", "鴨-2", "a"]
    );
}

#[test]
fn a_shared_level_is_played_by_pasting_it_on_any_menu_and_can_be_kept() {
    let (home, friends_home) = (home_with("old.ron", COMMENTED), tempdir().unwrap());
    let code = TestShell::new(&home)
        .choose("My levels")
        .choose("Ol'")
        .choose("Share")
        .copied_text();
    let mut friend = TestShell::new(&friends_home);
    assert_eq!(
        friend
            .choose("Settings")
            .hold(ControlLeft)
            .tap(KeyV)
            .release(ControlLeft)
            .last_transfer(),
        &TransferRequest::Paste
    );
    assert!(friend.paste(&code[..40]).notes().contains("cut short"));
    assert_eq!(friend.paste(&code).game().level().title, "Ol'");
    friend.tap(Escape).choose("Save this level").choose("Saved");
    let kept = Vec::from_iter(
        files(&friends_home, "levels")
            .iter()
            .map(|path| LevelEntry::read(path).unwrap().level.id),
    );
    assert_eq!(kept, [friend.game().level().id.clone()]);
}

#[test]
fn an_exported_file_opens_by_its_contents_and_a_wrong_one_says_where() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .play("cave-02")
        .tap(Escape)
        .choose("Share or edit")
        .choose("Save as a file");
    let TransferRequest::Export { name, text } = cabinet.last_transfer().clone() else {
        panic!()
    };
    let upload = |text: &str| TransferResult::Contents {
        name: name.clone(),
        bytes: text.into(),
    };
    assert!(
        cabinet
            .receive(upload(&text.replace('@', "?")))
            .notes()
            .starts_with("duck.ron:11:"),
        "{}",
        cabinet.notes()
    );
    assert_eq!(
        cabinet.receive(upload(&text)).game().level().par(),
        Some(25)
    );
}

#[test]
fn any_level_can_be_edited_as_a_copy_and_a_broken_one_in_place() {
    let home = home_with("duckless.lay", "%%%%\n%..%\n%%%%");
    let mut cabinet = TestShell::new(&home);
    cabinet
        .play("cave-02")
        .tap(Escape)
        .choose("Share or edit")
        .choose("Edit a copy")
        .tap(KeyK);
    assert_eq!(
        files(&home, "levels")[0],
        home.path().join("levels/duck-copy.ron")
    );
    cabinet
        .trigger(GoToTitle)
        .frame(0)
        .choose("My levels")
        .choose("duckless")
        .choose("Show the error")
        .choose("Edit");
    assert_eq!(cabinet.map_row(1), "%..%");
}
