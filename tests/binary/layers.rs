//! Imports go one way: `shell → view → games → grid`, and one way among the parts of the shell and of Eschaton.

use std::{
    fs,
    path::{Path, PathBuf},
};

const OUTSIDE_WORLD: &str =
    "Sprite Transform Color Image Window KeyCode AudioPlayer AssetServer fs PathBuf Instant";

/// The parts of the shell. Each may import only those after it.
const SHELL_PARTS: [&str; 15] = [
    "tests",
    "cli",
    "window",
    "routing",
    "arrivals",
    "menus",
    "editor",
    "hud",
    "play",
    "first_screen",
    "storage",
    "mode",
    "input",
    "party",
    "platform",
];

/// The parts of Eschaton, in the same way.
const ESCHATON_PARTS: [&str; 13] = [
    "tests",
    "crowd",
    "level",
    "snapshot",
    "plugin",
    "report",
    "autopilot",
    "player",
    "turn",
    "actors",
    "items",
    "zone",
    "content",
];

/// Types of Bevy's that ours could be taken for.
const BEVYS_NAMES: &str = "Chain Command Event Label Pointer Projection Scene State Tick Time";

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                sources(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

fn source_folder(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("src")
        .join(folder)
}

/// The words and the punctuation marks of some code, without its comments and strings.
fn tokens(text: &str) -> Vec<&str> {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let code = text.lines().map(|line| line.split("//").next().unwrap());
    let pieces = code
        .flat_map(|line| line.split('"').step_by(2))
        .flat_map(|code| code.split_inclusive(move |c| !is_in_word(c)));
    let halves = pieces.flat_map(|piece| {
        <[&str; 2]>::from(piece.split_at(piece.trim_end_matches(|c| !is_in_word(c)).len()))
    });
    halves.filter(|token| !token.trim().is_empty()).collect()
}

/// Fails if the code under `folder` uses any of these words as a name in a path or as a type.
fn assert_never_names(folder: &str, banned: &str) {
    let files = sources(&source_folder(folder));
    assert!(!files.is_empty());
    for file in files {
        let text = fs::read_to_string(&file).unwrap();
        let found = tokens(&text)
            .into_iter()
            .find(|&word| banned.split(' ').any(|name| name == word));
        assert_eq!(found, None, "in {}", file.display());
    }
}

/// What some code names directly under the module `parent`, from `depth` modules below it.
fn parts_named<'a>(text: &'a str, parent: &'a str, depth: usize) -> Vec<&'a str> {
    let (tokens, mut parts) = (tokens(text), Vec::new());
    let climb: Vec<&str> = ["super", ":", ":"].repeat(depth);
    for start in 0..tokens.len() {
        let rest = &tokens[start..];
        let Some(path) = rest
            .strip_prefix(&[parent, ":", ":"])
            .or(rest.strip_prefix(climb.as_slice()))
        else {
            continue;
        };
        parts.extend((path[0] != "{").then_some(path[0]));
        let mut braces = 0;
        for pair in path.windows(2) {
            braces += i32::from(pair[0] == "{") - i32::from(pair[0] == "}");
            match braces {
                0 => break,
                1 if ["{", ","].contains(&pair[0]) => parts.push(pair[1]),
                _ => {}
            }
        }
    }
    parts
}

/// Fails if a part of `folder` imports one that comes before it in `order`.
fn assert_imports_go_down(folder: &str, order: &[&str]) {
    let (root, parent) = (source_folder(folder), folder.rsplit('/').next().unwrap());
    for file in sources(&root)
        .into_iter()
        .filter(|file| *file != root.join("mod.rs"))
    {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let modules: Vec<&str> = path
            .iter()
            .map(|name| name.to_str().unwrap())
            .filter(|&name| name != "mod")
            .collect();
        let rank = order
            .iter()
            .position(|&part| part == modules[0])
            .expect("every part has a place in the order");
        let text = fs::read_to_string(&file).unwrap();
        let above = parts_named(&text, parent, modules.len())
            .into_iter()
            .find(|part| order[..rank].contains(part));
        assert_eq!(above, None, "in {}", file.display());
    }
}

#[test]
fn each_layer_imports_only_those_below_it() {
    assert_never_names("grid", "games view shell");
    assert_never_names("games", "view shell");
    assert_never_names("view", "shell");
}

#[test]
fn each_part_of_the_shell_imports_only_those_below_it() {
    assert_imports_go_down("shell", &SHELL_PARTS);
}

#[test]
fn each_part_of_eschaton_imports_only_those_below_it() {
    assert_imports_go_down("games/eschaton", &ESCHATON_PARTS);
}

#[test]
fn an_import_from_the_shell_is_found_however_it_is_written() {
    let code = "use crate::{shell::{hud::{cli}, menus}, view::play}; super::super::routing::f(); use super::window;";
    assert_eq!(parts_named(code, "shell", 2), ["hud", "menus", "routing"]);
}

#[test]
fn no_type_of_ours_has_a_name_of_bevys() {
    for file in sources(&source_folder("")) {
        let text = fs::read_to_string(&file).unwrap();
        for pair in tokens(&text)
            .windows(2)
            .filter(|pair| ["struct", "enum", "type", "trait"].contains(&pair[0]))
        {
            assert!(
                !BEVYS_NAMES.split(' ').any(|name| name == pair[1]),
                "{} in {}",
                pair[1],
                file.display()
            );
        }
    }
}

#[test]
fn the_rules_know_nothing_of_pictures_sound_windows_files_or_clocks() {
    assert_never_names("grid", OUTSIDE_WORLD);
    assert_never_names("games", OUTSIDE_WORLD);
}

#[test]
fn no_game_knows_another_and_the_framework_knows_none() {
    let entries = fs::read_dir(source_folder("games")).unwrap().flatten();
    let games: Vec<_> = entries
        .filter(|entry| entry.path().is_dir() && entry.file_name() != "tests")
        .map(|entry| entry.file_name().into_string().unwrap())
        .collect();
    assert_never_names("grid", &games.join(" "));
    for game in &games {
        let others: Vec<_> = games
            .iter()
            .filter(|&other| other != game)
            .cloned()
            .collect();
        assert_never_names(&format!("games/{game}"), &others.join(" "));
    }
}
