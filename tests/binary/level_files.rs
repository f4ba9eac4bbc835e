//! Tests of level files in the forms that people have. `tests/inputs` has an example of each form.

use std::fs;

use serde_json::{Value, json};
use tempfile::tempdir;

use super::*;

const INPUTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inputs");

fn read_input(name: &str) -> String {
    fs::read_to_string(Path::new(INPUTS).join(name)).unwrap()
}

/// Runs a command on a file called `level` that holds `text`, beside a file called `keys`.
fn run_on_level(text: &str, keys: &str, arguments: &str) -> Output {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("level"), text).unwrap();
    fs::write(folder.path().join("keys"), keys).unwrap();
    duckman(&folder, arguments).output().unwrap()
}

/// Plays the keys on a level, and returns the final state.
#[track_caller]
fn final_state(text: &str, keys: &str) -> Value {
    let Output { stdout, stderr, .. } = run_on_level(text, keys, "sim level --keys keys");
    serde_json::from_slice(&stdout)
        .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&stderr)))
}

/// Runs `check` on a level, and returns the exit code and standard error.
fn check_level(text: &str) -> (i32, String) {
    let Output { status, stderr, .. } = run_on_level(text, "", "check level");
    (status.code().unwrap(), String::from_utf8(stderr).unwrap())
}

#[test]
fn a_vertical_bar_in_a_screen_is_read_as_a_backslash() {
    let screen = read_input("bar-deflector.screen");
    assert_eq!(
        final_state(&screen, ""),
        final_state(&screen.replace('|', "\\"), "")
    );
    assert_eq!(
        final_state(&screen, "RDDRRDD")["grid"],
        final_state(&screen.replace('|', "\\"), "RDDRRDD")["grid"]
    );
}

#[test]
fn a_screen_may_open_with_its_size_and_end_with_labelled_lines() {
    let screen = read_input("size-header.screen");
    let state = final_state(&screen, "RRRR");
    assert_eq!(
        [&state["status"], &state["moves_left"]],
        [&json!("won"), &json!(26)]
    );
    assert_eq!(state["grid"].as_array().unwrap().len(), 18);
    for none in ["Time:0", "Time:-1", "Author:someone: else"] {
        assert_eq!(
            final_state(&screen.replace("Time:30", none), "")["moves_left"],
            Value::Null,
            "{none}"
        );
    }
    assert_eq!(
        final_state("3x2\n@*X\n###\n", "")["grid"],
        json!(["#####", "#@*X#", "#####"])
    );
    assert!(
        check_level("3x2\n@*X@\n###\n")
            .1
            .contains("level:2:4: a screen's row has at most 3 cells")
    );
    assert!(
        check_level("999x2\n@*X\n###\n")
            .1
            .contains("level:1:1: each side must be from 1 to the limit of 254")
    );
}

#[test]
fn a_note_after_a_screen_title_is_not_a_move_limit() {
    let screen = read_input("note-after-title.screen");
    assert_eq!(final_state(&screen, "")["moves_left"], Value::Null);
    let map = screen.split("Three Steps").next().unwrap();
    let boxed = format!("Title\n40\n#{:^38}#", "by Ann");
    for ending in ["Title\nby Ann\n\n40", "40\nby Ann", "Title\n+40", &boxed] {
        let screen = format!(
            "{}{ending}",
            map.replacen(&format!("{:40}", "@ * X"), &format!("{:39}#", "#@*X"), 1)
        );
        assert_eq!(final_state(&screen, "")["moves_left"], 40, "{ending}");
    }
    assert!(
        check_level(&format!("{map}Title\n40 moves"))
            .1
            .contains("level:18:1: this is read as a note")
    );
}

#[test]
fn the_error_for_a_maze_with_an_at_sign_describes_caves_and_mazes() {
    let tall = read_input("tall-maze-with-at.txt");
    let mazes = [
        read_input("hash-maze-with-at.txt"),
        tall.replacen('.', "*", 1),
        tall,
        "###\n#@.\n###".to_owned(),
    ];
    for (code, message) in mazes.map(|maze| check_level(&maze)) {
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
fn every_error_says_which_format_was_detected_and_why() {
    for (text, detected_format) in [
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
            check_level(text)
                .1
                .contains(&format!("\nIt was taken for {detected_format}")),
            "{}",
            check_level(text).1
        );
    }
}

#[test]
fn hash_signs_are_walls_in_a_maze() {
    let maze = read_input("hash-walls.txt");
    assert_eq!(
        final_state(&maze, ""),
        final_state(&maze.replace('#', "%"), "")
    );
}

#[test]
fn a_closed_maze_loses_its_indentation_but_any_other_shape_keeps_its_spaces() {
    assert_eq!(
        final_state(&read_input("indented.lay"), "")["grid"],
        json!(["%%%%%%%", "%..P..%", "%%%%%%%"])
    );
    assert_eq!(
        final_state(" %%%\n%.P.%\n %%%", "")["grid"],
        json!([" %%%%", "%.P.%", " %%%%"])
    );
    assert!(
        check_level("%%%%%\n\t %Px.%\n%%%%%")
            .1
            .contains("level:2:5: unknown tile 'x'")
    );
}

#[test]
fn a_maze_with_no_food_is_a_hunt_that_is_won_by_catching_every_enemy() {
    let hunt = read_input("hunt-no-dots.lay");
    let trace = run_on_level(&hunt, "", "sim level --autopilot --trace --ticks 3000").stdout;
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
fn check_warns_of_likely_mistakes() {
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
            "level:2:4: this bonus ('$') does nothing",
        ),
        (
            arcade.replacen("  $ ", "  $$", 1),
            "this bonus ('$') does nothing, since the bonus appears only at the first",
        ),
        (
            format!("@M*X\nM M{}", "\n".repeat(15)),
            "level:2:1: a screen keeps only its last monster, so it drops 2 others",
        ),
    ] {
        let (code, message) = check_level(&text);
        assert!(
            code == 0 && message.starts_with("warning: ") && message.contains(warning),
            "{warning}: {message}"
        );
    }
    assert_eq!(check_level(&cave("R")), (0, String::new()));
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
