//! Level files as people have them. Each file in `tests/inputs` stands for a kind.

use std::fs;

use serde_json::{Value, json};
use tempfile::tempdir;

use super::*;

const INPUTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inputs");

fn input(name: &str) -> String {
    fs::read_to_string(Path::new(INPUTS).join(name)).unwrap()
}

/// Runs a command on a file called `level` that holds this text.
fn output(text: &str, keys: &str, arguments: &str) -> Output {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("level"), text).unwrap();
    fs::write(folder.path().join("keys"), keys).unwrap();
    duckman(&folder, arguments).output().unwrap()
}

#[track_caller]
fn played(text: &str, keys: &str) -> Value {
    let Output { stdout, stderr, .. } = output(text, keys, "sim level --keys keys");
    serde_json::from_slice(&stdout)
        .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&stderr)))
}

/// The exit code of `check`, and its errors and warnings.
fn checked(text: &str) -> (i32, String) {
    let Output { status, stderr, .. } = output(text, "", "check level");
    (status.code().unwrap(), String::from_utf8(stderr).unwrap())
}

#[test]
fn a_bar_in_a_screen_is_the_falling_deflector() {
    let screen = input("bar-deflector.screen");
    assert_eq!(played(&screen, ""), played(&screen.replace('|', "\\"), ""));
    assert_eq!(
        played(&screen, "RDDRRDD")["grid"],
        played(&screen.replace('|', "\\"), "RDDRRDD")["grid"]
    );
}

#[test]
fn a_screen_may_open_with_its_size_and_end_with_labelled_lines() {
    let screen = input("size-header.screen");
    let state = played(&screen, "RRRR");
    assert_eq!(
        [&state["status"], &state["moves_left"]],
        [&json!("won"), &json!(26)]
    );
    assert_eq!(state["grid"].as_array().unwrap().len(), 18);
    for none in ["Time:0", "Time:-1", "Author:someone: else"] {
        assert_eq!(
            played(&screen.replace("Time:30", none), "")["moves_left"],
            Value::Null,
            "{none}"
        );
    }
    assert_eq!(
        played("3x2\n@*X\n###\n", "")["grid"],
        json!(["#####", "#@*X#", "#####"])
    );
    assert!(
        checked("3x2\n@*X@\n###\n")
            .1
            .contains("level:2:4: a screen's row has at most 3 cells")
    );
    assert!(
        checked("999x2\n@*X\n###\n")
            .1
            .contains("level:1:1: each side must be from 1 to the limit of 254")
    );
}

#[test]
fn a_note_after_a_screens_title_is_no_move_limit() {
    let screen = input("note-after-title.screen");
    assert_eq!(played(&screen, "")["moves_left"], Value::Null);
    let map = screen.split("Three Steps").next().unwrap();
    let boxed = format!("Title\n40\n#{:^38}#", "by Ann");
    for ending in ["Title\nby Ann\n\n40", "40\nby Ann", "Title\n+40", &boxed] {
        let screen = format!(
            "{}{ending}",
            map.replacen(&format!("{:40}", "@ * X"), &format!("{:39}#", "#@*X"), 1)
        );
        assert_eq!(played(&screen, "")["moves_left"], 40, "{ending}");
    }
    assert!(
        checked(&format!("{map}Title\n40 moves"))
            .1
            .contains("level:18:1: this is read as a note")
    );
}

#[test]
fn a_maze_with_an_at_sign_is_told_what_a_cave_and_a_maze_look_like() {
    let tall = input("tall-maze-with-at.txt");
    let mazes = [
        input("hash-maze-with-at.txt"),
        tall.replacen('.', "*", 1),
        tall,
        "###\n#@.\n###".to_owned(),
    ];
    for (code, message) in mazes.map(|maze| checked(&maze)) {
        assert_eq!(code, 1, "{message}");
        assert!(
            ["because it has an '@'", "A cave has", "A maze has"]
                .iter()
                .all(|part| message.contains(part)),
            "{message}"
        );
    }
}

#[test]
fn every_refusal_says_what_the_file_was_taken_for_and_why() {
    for (text, reading) in [
        ("Hello", "a Duck-Man maze, because"),
        (
            "4 3 0\nTitle",
            "a Wanderer cave, because its first line is three numbers",
        ),
        (
            "(game: \"snake\", version: 1)",
            "a level of Snake in RON, because",
        ),
        ("(lives: 3)", "a level in RON, because"),
    ] {
        assert!(
            checked(text)
                .1
                .contains(&format!("\nIt was taken for {reading}")),
            "{}",
            checked(text).1
        );
    }
}

#[test]
fn hashes_are_a_mazes_walls() {
    let maze = input("hash-walls.txt");
    assert_eq!(played(&maze, ""), played(&maze.replace('#', "%"), ""));
}

#[test]
fn a_closed_maze_loses_its_indentation_but_any_other_shape_keeps_its_spaces() {
    assert_eq!(
        played(&input("indented.lay"), "")["grid"],
        json!(["%%%%%%%", "%..P..%", "%%%%%%%"])
    );
    assert_eq!(
        played(" %%%\n%.P.%\n %%%", "")["grid"],
        json!([" %%%%", "%.P.%", " %%%%"])
    );
    assert!(
        checked("%%%%%\n\t %Px.%\n%%%%%")
            .1
            .contains("level:2:5: unknown tile 'x'")
    );
}

#[test]
fn a_maze_with_no_food_is_a_hunt_that_is_won_by_catching_every_enemy() {
    let hunt = input("hunt-no-dots.lay");
    let trace = output(&hunt, "", "sim level --autopilot --trace --ticks 3000").stdout;
    let states: Vec<Value> = serde_json::Deserializer::from_slice(&trace)
        .into_iter()
        .map(Result::unwrap)
        .collect();
    let enemies = |state: &Value| state["enemies"].as_array().unwrap().clone();
    assert!(
        states
            .iter()
            .flat_map(enemies)
            .all(|enemy| enemy["edible"] == 300)
    );
    let mut counts: Vec<usize> = states.iter().map(|state| enemies(state).len()).collect();
    counts.dedup();
    let last = states.last().unwrap();
    assert_eq!(
        (
            counts,
            json!([last["status"], last["score"], last["lives"], last["dots"]])
        ),
        (vec![2, 1, 0], json!(["won", 400, 3, 0]))
    );
}

#[test]
fn check_warns_of_what_will_not_work_as_it_was_meant() {
    let cave = |solution| {
        format!(
            "(game: \"wanderer\", version: 1, map: [\"#####\", \"#!@X#\", \"#####\"],\nsolution: {solution:?})"
        )
    };
    let arcade = include_str!("../../levels/duckman/arcade.ron");
    for (text, warning) in [
        (
            "%P %G %".to_owned(),
            "level:1:5: the duck cannot reach this enemy",
        ),
        (
            cave("."),
            "level:2:1: the solution does not win: the game goes on after its 1 move",
        ),
        (
            cave(".LR"),
            "level:2:1: the solution does not win: it loses on move 2",
        ),
        (
            "(game: \"duckman\", version: 1, mazes: [(map: [\n\"P.$\"])])".to_owned(),
            "level:2:4: this '$' does nothing",
        ),
        (
            arcade.replacen("  $ ", "  $$", 1),
            "this '$' does nothing, since the bonus appears only at the first",
        ),
        (
            format!("@M*X\nM M{}", "\n".repeat(15)),
            "level:2:1: a screen keeps only its last monster, so it drops 2 others",
        ),
    ] {
        let (code, message) = checked(&text);
        assert!(
            code == 0 && message.starts_with("warning: ") && message.contains(warning),
            "{warning}: {message}"
        );
    }
    assert_eq!(checked(&cave("R")), (0, String::new()));
}

#[test]
fn a_level_that_is_not_utf8_plays_with_a_warning() {
    let folder = tempdir().unwrap();
    fs::copy(
        Path::new(INPUTS).join("windows-1252.txt"),
        folder.path().join("level"),
    )
    .unwrap();
    for command in ["check level", "sim level", "solve level", "share level"] {
        assert_fails(
            &mut duckman(&folder, command),
            0,
            "warning: level:2:5: the file is not UTF-8",
        );
    }
}

#[test]
fn an_error_in_a_level_that_is_not_utf8_names_the_encoding() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("level"), b"%%%%\n%P\xb7%\n%%%%").unwrap();
    for command in ["check level", "sim level", "edit level"] {
        assert_fails(&mut duckman(&folder, command), 1, "the file is not UTF-8");
    }
}
