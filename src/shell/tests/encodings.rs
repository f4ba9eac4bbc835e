//! Files that are not UTF-8 play with a warning, and are never rewritten without asking.

use std::fs;

use super::*;
use crate::shell::editor::OpenEditor;

/// A maze whose caption has an apostrophe in Windows-1252.
const MAZE: &[u8] =
    b"(game: \"duckman\", version: 1, name: \"Den\", about: \"Duck\x92s\", mazes: [(map: [\"%P...%\"])])";

fn home_with_level(name: &str, bytes: &[u8]) -> (TempDir, PathBuf) {
    let home = tempdir().unwrap();
    let path = home.path().join("levels").join(name);
    fs::create_dir(home.path().join("levels")).unwrap();
    fs::write(&path, bytes).unwrap();
    (home, path)
}

#[test]
fn the_level_plays_with_a_warning() {
    let (home, _) = home_with_level("den.ron", MAZE);
    let mut cabinet = TestShell::new(&home);
    cabinet.choose("My levels").choose("Den").choose("Play");
    assert_eq!(cabinet.game().level().title, "Den");
    assert!(cabinet.notices().contains("not UTF-8"));
}

#[test]
fn the_editor_asks_before_saving_over_the_file() {
    let (home, path) = home_with_level("den.ron", MAZE);
    let mut cabinet = TestShell::new(&home);
    cabinet
        .trigger(OpenEditor::File(path.clone()))
        .frame(0)
        .tap(KeyK);
    assert!(
        cabinet
            .notes()
            .contains("not UTF-8, so its unreadable characters would be lost")
    );
    assert_eq!(fs::read(&path).unwrap(), MAZE);
    cabinet.choose("Overwrite");
    assert!(fs::read_to_string(&path).is_ok());
}

#[test]
fn renaming_asks_before_rewriting_the_file() {
    let (home, path) = home_with_level("den.ron", MAZE);
    let mut cabinet = TestShell::new(&home);
    cabinet.choose("My levels").choose("Den");
    cabinet
        .choose("Rename")
        .type_text("Lair")
        .tap(Enter)
        .frame(0);
    assert!(cabinet.notes().contains("would be lost"));
    cabinet.choose("Cancel");
    assert_eq!(fs::read(&path).unwrap(), MAZE);

    cabinet
        .choose("Rename")
        .type_text("Lair")
        .tap(Enter)
        .frame(0);
    cabinet.choose("Rename anyway");
    assert!(fs::read_to_string(&path).unwrap().contains("Lair"));
}

#[test]
fn renaming_only_the_file_keeps_its_bytes_and_does_not_ask() {
    let cave = include_bytes!("../../../tests/inputs/windows-1252.txt");
    let (home, path) = home_with_level("den.txt", cave);
    let mut cabinet = TestShell::new(&home);
    cabinet.choose("My levels").choose("den.txt");
    cabinet
        .choose("Rename")
        .type_text("Lair")
        .tap(Enter)
        .frame(0);
    assert_eq!(fs::read(path.with_file_name("lair.txt")).unwrap(), cave);
}

#[test]
fn copying_asks_first_and_leaves_the_original() {
    let (home, path) = home_with_level("den.ron", MAZE);
    let mut cabinet = TestShell::new(&home);
    cabinet
        .choose("My levels")
        .choose("Den")
        .choose("Make a copy");
    assert_eq!(files(&home, "levels").len(), 1);
    cabinet.choose("Copy anyway");
    assert_eq!(files(&home, "levels").len(), 2);
    assert_eq!(fs::read(&path).unwrap(), MAZE);
}

#[test]
fn a_scores_file_is_read_but_not_rewritten() {
    let home = tempdir().unwrap();
    let store = Store::at(home.path());
    let scores = b"(format: \"scores\", version: 2, data: (last_name: \"Ren\xe9\", tables: [], progress: {}))";
    fs::write(store.scores_path(), scores).unwrap();
    let mut ledger = ScoreStore::load(&store);
    assert_eq!(ledger.scores.player_name(), "Ren\u{fffd}");

    ledger.change(&store, |scores| scores.last_name = "Sam".to_owned());
    assert_eq!(fs::read(store.scores_path()).unwrap(), scores);
    assert!(store.take_notices()[0].message.contains("not UTF-8"));
}
