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

/// Returns the duck's position after it has played `keys`, in tiles.
fn duck_after(maze: &str, keys: &str) -> (f64, f64) {
    let duck = &final_state(maze, keys)["player"];
    (duck["x"].as_f64().unwrap(), duck["y"].as_f64().unwrap())
}

#[test]
fn spaces_at_the_end_of_a_row_are_floor_as_far_as_the_maze_goes() {
    let maze = read_input("open-edge.txt");
    let grid = |text: &str| final_state(text, "")["grid"].take();
    assert_eq!(grid(&maze)[3], "  .   .  ");
    assert_eq!(grid(&maze.replace('\n', "    \n")), grid(&maze));
    let indented: String = maze.lines().map(|row| format!("    {row}\n")).collect();
    assert_eq!(grid(&indented), grid(&maze));
    assert_eq!(
        grid(&maze.replace("  .   .  ", "         "))[3],
        " ".repeat(9)
    );
}

#[test]
fn open_edges_that_face_each_other_join() {
    let through_the_tunnel = ["L".repeat(40), "U".repeat(30), "L".repeat(40)].concat();
    let maze = read_input("open-edge.txt").replace('G', ".");
    let (x, y) = duck_after(&maze, &through_the_tunnel);
    assert!(x > 5.0 && y == 3.5, "{x}, {y}");

    let (_, y) = duck_after("%%.%%\n%%.%%\n%%P%%\n%% %%", &"D".repeat(35));
    assert!(y > 2.5, "{y}");
    // An opening that faces a wall leads nowhere.
    assert_eq!(duck_after("%%%%\n P.%\n%%%%", &"L".repeat(35)).0, 0.5);
}

#[test]
fn leading_numbers_that_give_the_size_of_a_maze_are_skipped() {
    let text = read_input("size-line.lay");
    let maze = text.strip_prefix("7 5\n").unwrap();
    for size in ["7 5", "5 7", "7\n5", "\n 7\t5 \n", "7x5", "7, 5", "5"] {
        let with_size = format!("{size}\n{maze}");
        assert_eq!(final_state(&with_size, ""), final_state(maze, ""), "{size}");
    }
    for size in ["7 6", "7\n5\n2", "7 7", "99999999999999999999999 5"] {
        let (code, message) = check_level(&format!("{size}\n{maze}"));
        assert_eq!(code, 1);
        assert!(message.contains("level:1:1: "), "{message}");
        assert!(message.contains("7 wide and 5 high"), "{message}");
    }
}

#[test]
fn a_pelita_layout_has_four_starts_in_order() {
    for name in ["pelita-digits.layout", "pelita-letters.layout"] {
        let layout = read_input(name);
        let output = run_on_level(&layout, "", "sim level --players 4");
        let state: Value = serde_json::from_slice(&output.stdout).expect(name);
        let players = state["players"].as_array().unwrap().iter();
        let starts: Value = players.map(|duck| json!([duck["x"], duck["y"]])).collect();
        let expected = json!([[1.5, 2.5], [10.5, 1.5], [1.5, 1.5], [10.5, 2.5]]);
        assert_eq!(starts, expected, "{name}");
        let enemies = final_state(&layout, "")["enemies"].take();
        assert_eq!(enemies.as_array().unwrap().len(), 3, "{name}");
    }
    // Walls that are drawn with a letter are not starts.
    let (_, message) = check_level("xxxxx\nxa..x\nxxxxx");
    assert!(message.contains("unknown tile 'x'"), "{message}");
}

#[test]
fn ron_may_have_no_break_spaces_between_its_values_and_in_its_mazes() {
    let pond = read_input("no-break-space.ron");
    let clean = final_state(&pond.replace('\u{a0}', " "), "");
    for space in ["\u{a0}", "\u{202f}", "\u{3000}", "\u{200b}"] {
        assert_eq!(final_state(&pond.replace('\u{a0}', space), ""), clean);
    }
    for level in [
        include_str!("../../levels/duckman/classic.ron"),
        include_str!("../../levels/overflow/overflow.ron"),
        include_str!("../../levels/pecking-order/pecking-order.ron"),
    ] {
        let pasted = level.replace(' ', "\u{a0}");
        assert_eq!(final_state(&pasted, ""), final_state(level, ""));
    }
}

#[test]
fn a_level_with_too_many_cells_is_refused() {
    // Short rows are filled out, so about a thousand bytes make a map of 256 x 256.
    let map = format!("(map: [\"P{:.<255}\"{}]),\n", "", ",\"\"".repeat(255));
    let level = |game: &str, field: &str, count: usize| {
        let maps = map.repeat(count);
        format!("(game: {game:?}, version: 1, {field}: [\n{maps}])")
    };
    for text in [
        level("duckman", "mazes", 17),
        level("pecking-order", "arenas", 17),
    ] {
        let (code, message) = check_level(&text);
        assert_eq!(code, 1);
        assert!(message.contains("level:18:9: "), "{message}");
        assert!(message.contains("limit of 1,048,576 cells"), "{message}");
    }
    assert_eq!(check_level(&level("duckman", "mazes", 16)).0, 0);
}

#[test]
fn check_warns_of_a_star_or_an_exit_that_cannot_be_reached() {
    let (code, message) = check_level(&read_input("walled-in-star.ron"));
    assert_eq!(code, 0);
    let warning = "level:1:75: the duck cannot reach this star, so the cave cannot be won";
    assert!(message.contains(warning), "{message}");

    let warnings = |rows: &[&str]| {
        let wall = "#".repeat(rows[0].len() + 2);
        let inside: Vec<String> = rows.iter().map(|row| format!("#{row}#")).collect();
        let map = [vec![wall.clone()], inside, vec![wall]].concat();
        check_level(&format!("(game: \"wanderer\", version: 1, map: {map:?})")).1
    };
    assert!(warnings(&["@*=X"]).contains("cannot reach the exit"));
    assert!(warnings(&["X@!**"]).contains("this star or 1 more"));
    assert!(warnings(&["X@#S+"]).contains("cannot reach this cage"));
    // A teleport, a bomb, a push and a second exit each make a cave winnable.
    assert_eq!(warnings(&["@T#A*X"]), "");
    assert_eq!(warnings(&["..O...", "..:...", "@...==", "X.B=*="]), "");
    assert_eq!(warnings(&["X@O..", "###*#"]), "");
    assert_eq!(warnings(&["X@*#X"]), "");
}

#[test]
fn a_maze_that_only_a_party_can_win_says_how_many_players_it_needs() {
    let (_, message) = check_level(&read_input("two-chambers.lay"));
    assert!(message.contains("won by fewer than 2 players"), "{message}");
    let (_, message) = check_level("%P.%.P%.%");
    assert!(message.ends_with("the maze cannot be won\n"), "{message}");
}

#[test]
fn bread_falls_only_on_water_that_the_duck_can_reach() {
    let pond = read_input("two-pools.ron");
    assert_eq!(check_level(&pond), (0, String::new()));
    for seed in 0..6 {
        let arguments = format!("sim level --seed {seed} --autopilot --ticks 500 --trace");
        let trace = run_on_level(&pond, "", &arguments).stdout;
        let states = serde_json::Deserializer::from_slice(&trace).into_iter::<Value>();
        let states: Vec<Value> = states.map(Result::unwrap).collect();
        assert_eq!(states[0]["grid"][1], "#.....#...#");
        let is_in_first_pool = |state: &Value| state["food"][0].as_u64().is_none_or(|x| x < 6);
        assert!(states.iter().all(is_in_first_pool), "seed {seed}");
        assert!(states.last().unwrap()["score"].as_u64() > Some(15));
    }

    let pond = |row: &str| {
        format!("(game: \"snake\", version: 1, start: (0, 0), heading: right, map: [{row:?}])")
    };
    assert_eq!(final_state(&pond("..#."), ".....")["status"], "won");
    let (code, message) = check_level(&pond(".#.."));
    assert_eq!(code, 1);
    assert!(message.contains("the duck is walled in"), "{message}");
}

#[test]
fn json_escapes_the_characters_that_could_control_a_terminal() {
    let verb = "p\u{7f}\u{85}\u{9b}\u{61c}\u{200f}\u{2028}\u{202e}\u{2066}é";
    let content = include_str!("../../levels/eschaton/eschaton.ron")
        .replace("verb: \"", &format!("verb: \"{verb}"));
    let output = run_on_level(&content, "", "sim level --autopilot --trace --ticks 150");
    let trace = String::from_utf8(output.stdout).unwrap();
    let line = trace.lines().find(|line| line.contains('é')).unwrap();
    let is_raw_control = |symbol| verb.trim_matches(char::is_alphabetic).contains(symbol);
    assert!(!line.chars().any(is_raw_control), "{line:?}");
    let state: Value = serde_json::from_str(line).unwrap();
    let mut messages = state["messages"].as_array().unwrap().iter();
    assert!(messages.any(|message| message.as_str().unwrap().contains(verb)));
}

#[test]
fn a_number_that_does_not_fit_is_refused_with_the_range_of_its_field() {
    let classic = include_str!("../../levels/duckman/classic.ron");
    for (from, to, message) in [
        (
            "lives: 3",
            "lives: 300",
            "level:10:16: `lives` must be from 1 to 255, not 300",
        ),
        (
            "lives: 3",
            "lives: -1",
            "level:10:16: `lives` must be from 1 to 255, not -1",
        ),
        (
            "dot: 10",
            "dot: 70_000",
            "`dot` must be from 0 to 65535, not 70_000",
        ),
        (
            "speed: 7",
            "speed: 7000000000",
            "`speed` must be from 1 to 49, not",
        ),
        (
            "(8, 5)",
            "(8, 500)",
            "this number in `player` must be from 0 to 255, not 500",
        ),
        ("version: 1", "version: -1", "up to version 1, not -1"),
    ] {
        let (_, error) = check_level(&classic.replacen(from, to, 1));
        assert!(error.contains(message), "{error}");
    }

    let replay = include_str!("../samples/v1/replays/snake.replay");
    let replay = replay.replacen("difficulty: ", "difficulty: 99", 1);
    let error = run_on_level(&replay, "", "replay level --verify").stderr;
    let error = String::from_utf8(error).unwrap();
    assert!(
        error.contains("`difficulty` must be from 1 to 5"),
        "{error}"
    );
}

#[test]
fn a_game_that_was_recorded_with_bread_in_the_other_pool_still_plays_back() {
    for recording in [
        include_str!("../samples/v2/replays/snake-two-pools.replay"),
        include_str!("../samples/v1/codes/two-pools-challenge.txt"),
    ] {
        let folder = folder_with(&[("game", recording)]);
        let state = json_output(&folder, "replay game --verify");
        assert_eq!(
            [&state["score"], &state["food"]],
            [&json!(6), &json!([7, 2])]
        );

        let code = printed(&mut duckman(&folder, "share game"));
        assert_eq!(
            json_output(&folder, &format!("replay {code} --verify")),
            state
        );
    }
}

#[test]
fn a_pond_with_two_pools_keeps_its_id_and_its_new_games_play_back() {
    let folder = folder_with(&[("pond", &read_input("two-pools.ron"))]);
    let state = json_output(
        &folder,
        "sim pond --seed 2 --autopilot --ticks 100 --record game",
    );
    assert_eq!(json_output(&folder, "replay game --verify"), state);
    let code = printed(&mut duckman(&folder, "share game"));
    assert_eq!(
        json_output(&folder, &format!("replay {code} --verify")),
        state
    );

    let id_line = |replay: &str| {
        replay
            .lines()
            .find(|line| line.contains("level_id"))
            .unwrap()
            .to_owned()
    };
    assert_eq!(
        id_line(&fs::read_to_string(folder.path().join("game")).unwrap()),
        id_line(include_str!("../samples/v2/replays/snake-two-pools.replay"))
    );
}

#[test]
fn a_short_code_for_a_level_with_too_many_cells_is_refused() {
    let (code, message) = check_level(&read_input("padded-mazes.txt"));
    assert_eq!(code, 1);
    assert!(message.contains("limit of 1,048,576 cells"), "{message}");
}
