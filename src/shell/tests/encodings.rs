//! Files that are not UTF-8 play with a warning, and are never rewritten without asking.

use std::fs;

use super::*;
use crate::shell::editor::OpenEditor;

/// A maze whose caption has an apostrophe in Windows-1252.
const MAZE: &[u8] =
    b"(game: \"duckman\", version: 1, name: \"Den\", about: \"Duck\x92s\", mazes: [(map: [\"%P...%\"])])";

fn home_with_level(name: &str, bytes: &[u8]) -> (TempDir, PathBuf) {
    let home = tempdir().unwrap();
    let path = write_user_level(&home, name, bytes);
    (home, path)
}

#[test]
fn the_level_plays_with_a_warning() {
    let (home, _) = home_with_level("den.ron", MAZE);
    let mut shell = TestShell::new(&home);
    shell.choose("My levels").choose("Den").choose("Play");
    assert_eq!(shell.game().level().title, "Den");
    assert!(shell.notices().contains("not UTF-8"));
}

#[test]
fn the_editor_asks_before_saving_over_the_file() {
    let (home, path) = home_with_level("den.ron", MAZE);
    let mut shell = TestShell::new(&home);
    shell
        .trigger(OpenEditor::File(path.clone()))
        .frame(0)
        .tap(KeyK);
    assert!(
        shell
            .notes()
            .contains("not UTF-8, so its unreadable characters would be lost")
    );
    assert_eq!(fs::read(&path).unwrap(), MAZE);
    shell.choose("Overwrite");
    assert!(fs::read_to_string(&path).is_ok());
}

#[test]
fn renaming_asks_before_rewriting_the_file() {
    let (home, path) = home_with_level("den.ron", MAZE);
    let mut shell = TestShell::new(&home);
    shell.choose("My levels").choose("Den");
    shell.choose("Rename").type_text("Lair").tap(Enter).frame(0);
    assert!(shell.notes().contains("would be lost"));
    shell.choose("Cancel");
    assert_eq!(fs::read(&path).unwrap(), MAZE);

    shell.choose("Rename").type_text("Lair").tap(Enter).frame(0);
    shell.choose("Rename anyway");
    assert!(fs::read_to_string(&path).unwrap().contains("Lair"));
}

#[test]
fn renaming_only_the_file_keeps_its_bytes_and_does_not_ask() {
    let cave = include_bytes!("../../../tests/inputs/windows-1252.txt");
    let (home, path) = home_with_level("den.txt", cave);
    let mut shell = TestShell::new(&home);
    shell.choose("My levels").choose("den.txt");
    shell.choose("Rename").type_text("Lair").tap(Enter).frame(0);
    assert_eq!(fs::read(path.with_file_name("lair.txt")).unwrap(), cave);
}

#[test]
fn copying_asks_first_and_leaves_the_original() {
    let (home, path) = home_with_level("den.ron", MAZE);
    let mut shell = TestShell::new(&home);
    shell
        .choose("My levels")
        .choose("Den")
        .choose("Make a copy");
    assert_eq!(files_in(&home, "levels").len(), 1);
    shell.choose("Copy anyway");
    assert_eq!(files_in(&home, "levels").len(), 2);
    assert_eq!(fs::read(&path).unwrap(), MAZE);
}

#[test]
fn a_scores_file_is_read_but_not_rewritten() {
    let home = tempdir().unwrap();
    let store = Store::at(home.path());
    let scores = b"(format: \"scores\", version: 2, data: (last_name: \"Ren\xe9\", tables: [], progress: {}))";
    fs::write(store.scores_path(), scores).unwrap();
    let mut score_store = ScoreStore::load(&store);
    assert_eq!(score_store.scores.player_name(), "Ren\u{fffd}");

    score_store.change(&store, |scores| scores.last_name = "Sam".to_owned());
    assert_eq!(fs::read(store.scores_path()).unwrap(), scores);
    assert!(store.take_notices()[0].message.contains("not UTF-8"));
}

#[test]
fn sharing_or_exporting_asks_first() {
    let (home, path) = home_with_level("den.ron", MAZE);
    let mut shell = TestShell::new(&home);
    let menus: [fn(&mut TestShell, &Path); 3] = [
        |shell, _| _ = shell.go_to_main_menu().choose("My levels").choose("Den"),
        |shell, path| _ = shell.edit_file(path).tap(Escape),
        |shell, path| _ = shell.drop_file(path).tap(Escape).choose("Share or edit"),
    ];
    for open_menu in menus {
        open_menu(&mut shell, &path);
        assert!(shell.choose("Share").notes().contains("could not be read"));
        assert!(shell.labels().contains(&"Share anyway"));
        shell.tap(Escape).choose("Save as a file");
        assert!(shell.notes().contains("could not be read"));
        shell.choose("Save anyway");
        assert!(matches!(
            shell.last_transfer(),
            TransferRequest::Export { .. }
        ));
    }
}
