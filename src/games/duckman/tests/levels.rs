use super::*;

#[track_caller]
fn assert_refused(text: &str, place: &str, cause: &str) {
    let error = Level::parse("bad", text.as_bytes())
        .err()
        .expect("it was accepted")
        .to_string();
    assert!(
        error.starts_with(&format!("bad:{place}")) && error.contains(cause),
        "{error}"
    );
}

#[test]
fn a_lay_maze_is_refused_with_its_place_and_cause() {
    assert_refused("%%%\n\n%Px.", "3:3:", "unknown tile 'x'");
    assert_refused("%P-.", "1:3:", "unknown tile '-'");
    assert_refused("%..%", "1:1:", "no player");

    assert_refused("%P %", "1:1:", "no dots");
    assert_refused(" \n", "1:1:", "empty");
}

#[test]
fn each_limit_is_named() {
    assert_refused(
        &format!("P{}", ".".repeat(256)),
        "1:257:",
        "limit of 256 columns",
    );
    assert_refused(
        &format!("P\n{}", ".\n".repeat(256)),
        "257:1:",
        "limit of 256 rows",
    );
    assert_refused(
        &format!("P.\n{}\nG", "G".repeat(256)),
        "3:1:",
        "limit of 256 enemies",
    );
    assert_refused(&"\n".repeat((1 << 20) + 1), "1:1:", "limit of 1 MiB");
    start(&format!(
        "P{}\n{}\n{}",
        ".".repeat(255),
        "G".repeat(256),
        "%\n".repeat(254)
    ));
}

#[test]
fn a_ron_level_is_refused_with_its_place_and_cause() {
    for (from, to, place, cause) in [
        ("lives: 3,", "lives: 3", "11:", "Expected comma"),
        ("lives", "lifes", "10:9:", "`lifes`"),
        ("lives: 3", "lives: 0", "10:9:", "at least one life"),
        (
            "game: \"duckman\"",
            "game: \"pong\"",
            "4:5:",
            "unknown game \"pong\"",
        ),
        ("game: \"duckman\",", "", "", "`game`"),
        ("version: 1", "version: 9", "5:5:", "up to version 1, not 9"),
        ("speed: 7", "speed: 9", "11:16:", "step over junctions"),
        ("speed: 7", "speed: 3", "11:16:", "never get clear"),
        ("speed: 6", "speed: 50", "12:17:", "from 1 to 49"),
        ("speed: 6", "speed: -1", "12:17:", "from 1 to 49"),
        ("%o.%....", "%o.%.x..", "34:23:", "unknown tile 'x'"),
        ("player: (8, 5)", "player: (0, 0)", "39:18:", "in a wall"),
        (
            "player: (8, 5)",
            "player: (80, 5)",
            "20:",
            "outside this 17 x 20 map",
        ),
        (
            "(wall, (8, 11))",
            "(wall, (8, 10))",
            "29:26:",
            "no opening above",
        ),
        ("(wall, 360)", "(ambush, 360)", "15:9:", "needs `hunting`"),
    ] {
        assert_refused(&CLASSIC.replace(from, to), place, cause);
    }
}

#[test]
fn food_out_of_reach_is_only_a_warning() {
    let level = Level::parse("odd", b"%P.%.%o").unwrap();
    let warning = &level.data.warnings[0];
    assert_eq!(
        (
            warning.location.column,
            warning.message.contains("or 1 more")
        ),
        (5, true)
    );
}

#[test]
fn blank_lines_and_trailing_space_are_dropped_and_short_rows_are_walled() {
    assert!(
        start("\n%%%%  \r\n \n%P.\n%")
            .to_json()
            .contains(r#""grid":["%%%%","%P.%","%%%%"]"#)
    );
}

#[test]
fn enemies_take_their_kinds_in_reading_order_whatever_their_digits() {
    let state: serde_json::Value =
        serde_json::from_str(&maze(&["4P.1", "G2%%"]).to_json()).unwrap();
    let kinds: Vec<_> = state["enemies"]
        .as_array()
        .unwrap()
        .iter()
        .map(|enemy| enemy["kind"].as_str().unwrap())
        .collect();
    assert_eq!(kinds, ["chase", "wander", "wall", "chase"]);
}

#[test]
fn a_ron_level_may_have_any_name_and_leave_out_the_rules() {
    assert_eq!(
        start("/* @ */ Mine(game: \"duckman\", version: 1, mazes: [(map: [\".P\"])])")
            .run(9)
            .score(),
        10
    );
}
