//! Checks the structure of the source: imports go one way, and type names are unambiguous.

mod source_file;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::LazyLock,
};

use self::source_file::SourceFile;

static FILES: LazyLock<Vec<SourceFile>> = LazyLock::new(SourceFile::all);

/// Names that would give the rules a picture, a sound, a window, a file or a clock.
const OUTSIDE_WORLD: &str =
    "Sprite Transform Color Image Window KeyCode AudioPlayer AssetServer fs PathBuf Instant";

/// The parts of the shell. Each may import only the parts that come after it.
const SHELL_PARTS: &str = "tests agents cli window routing import menus editor hud play first_screen online storage mode input party clock platform";

/// The parts of Eschaton. Each may import only the parts that come after it.
const ESCHATON_PARTS: &str =
    "tests crowd level snapshot plugin report autopilot player turn actors items zone content";

/// Names of Bevy's types that a reader could confuse with one of ours.
const BEVY_TYPE_NAMES: &str =
    "Chain Command Event Label Pointer Projection Scene State Tick Time Viewport";

/// Types that each game, or each platform, defines under the same name because they mean the same.
const SHARED_TYPE_NAMES: &str = "LevelFile BackgroundTask";

fn contains_word(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

fn files_in(folder: &str) -> Vec<&'static SourceFile> {
    let prefix = format!("{folder}/");
    let is_inside = |file: &&SourceFile| format!("{}/", file.name()).starts_with(&prefix);
    let files: Vec<_> = FILES.iter().filter(is_inside).collect();
    assert!(!files.is_empty(), "there is no code in {folder}");
    files
}

/// Fails if any code in `folder` uses one of the `banned` words as an identifier.
fn assert_never_names(folder: &str, banned: &str) {
    for file in files_in(folder) {
        let found = banned
            .split(' ')
            .find(|&word| file.identifiers.contains(word));
        assert_eq!(found, None, "in {}", file.name());
    }
}

/// Fails if a part of `folder` imports a part that comes before it in `order`.
fn assert_imports_go_down(folder: &str, order: &str) {
    let root: Vec<String> = folder.split('/').map(String::from).collect();
    let rank_of = |path: &[String]| {
        let part = path.strip_prefix(root.as_slice())?.first()?;
        order.split(' ').position(|listed| listed == part)
    };
    for file in files_in(folder) {
        // The folder's mod.rs is above all of its parts.
        if file.module == root {
            continue;
        }
        let Some(own_rank) = rank_of(&file.module) else {
            panic!("add {} to the order of {folder}'s parts", file.name());
        };
        let is_above = |path: &&Vec<String>| rank_of(path).is_some_and(|rank| rank < own_rank);
        assert_eq!(
            file.imports.iter().find(is_above),
            None,
            "in {}",
            file.name()
        );
    }
}

/// For each file that is not a test, the other files that it imports.
type ImportGraph = BTreeMap<String, BTreeSet<String>>;

fn import_graph(files: &[SourceFile]) -> ImportGraph {
    let files: Vec<_> = files.iter().filter(|file| !file.is_test()).collect();
    let modules: BTreeSet<&[String]> = files.iter().map(|file| file.module.as_slice()).collect();
    let mut graph = ImportGraph::new();
    for file in files {
        let imported_files = graph.entry(file.name()).or_default();
        for path in &file.imports {
            // A path leads to the deepest module that has a file.
            let mut prefixes = (0..=path.len()).rev().map(|length| &path[..length]);
            if let Some(module) = prefixes.find(|prefix| modules.contains(prefix))
                && module != file.module
            {
                imported_files.insert(module.join("/"));
            }
        }
    }
    graph
}

/// Returns the files of one import cycle, in order, if the graph has any.
fn find_cycle(mut graph: ImportGraph) -> Option<Vec<String>> {
    // A file that imports none of the remaining files is in no cycle, so remove such files until none is left.
    loop {
        let remaining: BTreeSet<String> = graph.keys().cloned().collect();
        graph.retain(|_, imports| {
            imports.retain(|import| remaining.contains(import));
            !imports.is_empty()
        });
        if graph.len() == remaining.len() {
            break;
        }
    }

    // Every remaining file imports another, so following the imports must come back to some file.
    let mut visited = vec![graph.keys().next()?.clone()];
    loop {
        let next = graph[visited.last()?].first()?;
        if let Some(start) = visited.iter().position(|file| file == next) {
            return Some(visited.split_off(start));
        }
        visited.push(next.clone());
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
    assert_imports_go_down("shell", SHELL_PARTS);
}

#[test]
fn each_part_of_eschaton_imports_only_those_below_it() {
    assert_imports_go_down("games/eschaton", ESCHATON_PARTS);
}

#[test]
fn no_files_import_each_other_in_a_cycle() {
    assert_eq!(
        find_cycle(import_graph(&FILES)),
        None,
        "each of these files imports the next; move what they share to a file below them"
    );
}

#[test]
fn a_cycle_is_found_however_its_imports_are_written() {
    let cycle_with = |last_file: &str| {
        find_cycle(import_graph(&[
            SourceFile::parse("game", "mod a; fn plugin() { a::plugin() }"),
            SourceFile::parse("game/a", "use super::{b::{self, B}, data::*};"),
            SourceFile::parse("game/b", "mod inner { fn f() { super::super::c::f() } }"),
            SourceFile::parse("game/c", last_file),
            SourceFile::parse("game/data", "use bevy::prelude::*;"),
        ]))
    };
    assert_eq!(cycle_with("use super::data::Dot;"), None);
    assert_eq!(
        cycle_with("#[cfg(test)] mod tests { use crate::game::a::A; }"),
        None
    );
    assert_eq!(
        cycle_with("use crate::game::a::A;").unwrap(),
        ["game/a", "game/b", "game/c"]
    );
    assert_eq!(
        cycle_with("use super::KIND;").unwrap(),
        ["game", "game/a", "game/b", "game/c"]
    );
}

#[test]
fn no_type_of_ours_has_a_name_of_bevys() {
    for file in FILES.iter() {
        let found = file
            .types
            .iter()
            .find(|name| contains_word(BEVY_TYPE_NAMES, name));
        assert_eq!(found, None, "in {}", file.name());
    }
}

#[test]
fn each_type_has_its_own_name() {
    let mut files_by_type = BTreeMap::<&str, Vec<String>>::new();
    for file in FILES.iter().filter(|file| !file.is_test()) {
        for name in &file.types {
            files_by_type.entry(name).or_default().push(file.name());
        }
    }
    files_by_type.retain(|name, files| files.len() > 1 && !contains_word(SHARED_TYPE_NAMES, name));
    assert_eq!(files_by_type, BTreeMap::new());
}

#[test]
fn no_parameters_are_packed_into_a_tuple() {
    let mut functions = Vec::new();
    for file in FILES.iter() {
        for function in &file.functions_with_tuple_parameters {
            functions.push(format!("{}: {function}", file.name()));
        }
    }
    assert!(
        functions.is_empty(),
        "write the parameters one by one in {functions:#?}"
    );
}

#[test]
fn the_rules_know_nothing_of_pictures_sound_windows_files_or_clocks() {
    assert_never_names("grid", OUTSIDE_WORLD);
    assert_never_names("games", OUTSIDE_WORLD);
}

#[test]
fn no_game_knows_another_and_the_framework_knows_none() {
    // A game is a folder in `games`, so its files are at least three modules deep.
    let games: BTreeSet<&str> = files_in("games")
        .into_iter()
        .filter(|file| file.module.len() > 2 && !file.is_test())
        .map(|file| file.module[1].as_str())
        .collect();
    for game in &games {
        assert_never_names("grid", game);
        for other in games.iter().filter(|&other| other != game) {
            assert_never_names(&format!("games/{game}"), other);
        }
    }
}
