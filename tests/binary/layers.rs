//! Imports go one way: `shell → view → games → grid`.

use std::{
    fs,
    path::{Path, PathBuf},
};

const OUTSIDE_WORLD: &str = "Sprite Transform Color Image Window KeyCode AudioPlayer AssetServer fs PathBuf Instant";

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// Fails if the code under `folder` uses any of these words as a name in a path or as a type.
fn assert_never_names(folder: &str, banned: &str) {
    let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder));
    assert!(!files.is_empty());
    for file in files {
        let text = fs::read_to_string(&file).unwrap();
        let code = text.lines().map(|line| line.split("//").next().unwrap());
        let outside_strings = code.flat_map(|line| line.split('"').step_by(2));
        let mut words = outside_strings.flat_map(|code| code.split(|c: char| !c.is_alphanumeric() && c != '_'));
        let found = words.find(|&word| banned.split(' ').any(|name| name == word));
        assert_eq!(found, None, "in {}", file.display());
    }
}

#[test]
fn each_layer_imports_only_those_below_it() {
    assert_never_names("grid", "games view shell");
    assert_never_names("games", "view shell");
    assert_never_names("view", "shell");
}

#[test]
fn the_rules_know_nothing_of_pictures_sound_windows_files_or_clocks() {
    assert_never_names("grid", OUTSIDE_WORLD);
    assert_never_names("games", OUTSIDE_WORLD);
}

#[test]
fn no_game_knows_another_and_the_framework_knows_none() {
    let entries = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/games")).unwrap().flatten();
    let games: Vec<_> =
        entries.filter(|entry| entry.path().is_dir()).map(|entry| entry.file_name().into_string().unwrap()).collect();
    assert_never_names("grid", &games.join(" "));
    for game in &games {
        let others: Vec<_> = games.iter().filter(|&other| other != game).cloned().collect();
        assert_never_names(&format!("games/{game}"), &others.join(" "));
    }
}
