//! Tests of reading levels, and of the errors and warnings that they give.

use super::*;
use crate::grid::level::source::{SourceText, TextOrigin};

/// Checks that a level is refused with an error that starts at `location` and contains `message`.
#[track_caller]
fn assert_refused(text: &str, location: &str, message: &str) {
    let error = Level::parse("bad", text.as_bytes())
        .err()
        .expect("the level was accepted")
        .to_string();
    assert!(error.starts_with(&format!("bad:{location}")), "{error}");
    assert!(error.contains(message), "{error}");
}

#[test]
fn an_error_in_a_lay_maze_has_a_location_and_a_reason() {
    assert_refused("%%%\n\n%Px.", "3:3:", "unknown tile 'x'");
    assert_refused("%P-.", "1:3:", "unknown tile '-'");
    assert_refused("%..%", "1:1:", "place the duck ('P')");
    assert_refused("%P %", "1:1:", "place something to eat: a dot ('.')");
    assert_refused(" \n", "1:1:", "empty");
}

#[test]
fn an_error_names_the_limit_that_was_passed() {
    let too_wide = format!("P{}", ".".repeat(256));
    assert_refused(&too_wide, "1:257:", "limit of 256 columns");
    let too_tall = format!("P\n{}", ".\n".repeat(256));
    assert_refused(&too_tall, "257:1:", "limit of 256 rows");
    let too_crowded = format!("P.\n{}\nG", "G".repeat(256));
    assert_refused(&too_crowded, "3:1:", "limit of 256 enemies");
    let too_large = "\n".repeat((1 << 20) + 1);
    assert_refused(&too_large, "1:1:", "limit of 1 MiB");

    // A maze that is exactly at the first three limits is accepted.
    start(&format!(
        "P{}\n{}\n{}",
        ".".repeat(255),
        "G".repeat(256),
        "%\n".repeat(254)
    ));
}

#[test]
fn an_error_in_a_ron_level_has_a_location_and_a_reason() {
    // Each case changes some text in Classic, and gives the location and the message to expect.
    #[rustfmt::skip]
    let cases = [
        ("lives: 3,", "lives: 3", "11:", "Expected comma"),
        ("lives", "lifes", "10:9:", "`lifes`"),
        ("lives: 3", "lives: 0", "10:9:", "at least one life"),
        ("game: \"duckman\"", "game: \"pong\"", "4:5:", "unknown game \"pong\""),
        ("game: \"duckman\",", "", "", "`game`"),
        ("version: 1", "version: 9", "5:5:", "up to version 1, not 9"),
        ("speed: 7", "speed: 9", "11:16:", "step over junctions"),
        ("speed: 7", "speed: 3", "11:16:", "never get clear"),
        ("speed: 6", "speed: 50", "12:17:", "from 1 to 49"),
        ("speed: 6", "speed: -1", "12:17:", "from 1 to 49"),
        ("%o.%....", "%o.%.x..", "34:23:", "unknown tile 'x'"),
        ("player: (8, 5)", "player: (0, 0)", "39:18:", "in a wall"),
        ("player: (8, 5)", "player: (80, 5)", "20:", "outside this 17 x 20 map"),
        ("(wall, (8, 11))", "(wall, (8, 10))", "29:26:", "no opening above"),
        ("(wall, 360)", "(ambush, 360)", "15:9:", "needs `hunting`"),
    ];
    for (from, to, location, message) in cases {
        assert_refused(&CLASSIC.replace(from, to), location, message);
    }
}

#[test]
fn unreachable_food_is_only_a_warning() {
    let level = Level::parse("odd", b"%P.%.%o").unwrap();
    let warning = &level.data.warnings[0];
    assert_eq!(warning.location.column, 5);
    assert!(warning.message.contains("or 1 more"));
}

#[test]
fn blank_lines_and_trailing_spaces_are_dropped_and_short_rows_are_filled_with_wall() {
    let state = start("\n%%%%  \r\n \n%P.\n%").to_json();
    assert!(state.contains(r#""grid":["%%%%","%P.%","%%%%"]"#));
}

#[test]
fn enemies_take_their_kinds_in_reading_order_whatever_their_digits() {
    let state = testing::state(&mut classic(&["4P.1", "G2%%"]));
    let enemies = state["enemies"].as_array().unwrap();
    let kinds: Vec<_> = enemies
        .iter()
        .map(|enemy| enemy["kind"].as_str().unwrap())
        .collect();
    assert_eq!(kinds, ["chase", "wander", "wall", "chase"]);
}

#[test]
fn a_ron_level_may_have_any_struct_name_and_leave_out_the_rules() {
    let mut game = start("/* @ */ Mine(game: \"duckman\", version: 1, mazes: [(map: [\".P\"])])");
    assert_eq!(game.run_ticks(9).score(), 10);
}

#[test]
fn a_ron_level_may_name_the_structs_inside_it() {
    let mut text = ARCADE.to_owned();
    for (field, name) in [
        ("rules", "Rules"),
        ("duck", "Gait"),
        ("points", "Points"),
        ("hunting", "Hunting"),
        ("look", "Look"),
    ] {
        let unnamed = format!("{field}: (");
        assert!(text.contains(&unnamed), "{field}");
        text = text.replace(&unnamed, &format!("{field}: {name}("));
    }
    assert_eq!(start(&text).to_json(), start(ARCADE).to_json());
}

#[test]
fn a_party_is_warned_only_if_its_own_ducks_cannot_reach_the_food() {
    let warning_counts = |maze: &str| {
        let level = Level::parse("chambers", maze.as_bytes()).unwrap();
        [1, 2, 3].map(|players| level.warnings_for(players).count())
    };
    assert_eq!(warning_counts("%P..%..P%"), [1, 0, 0]);
    assert_eq!(warning_counts("%1.%2.%3.%"), [1, 1, 0]);
    assert_eq!(warning_counts("%P  %P G%"), [1, 0, 0]);
    assert_eq!(warning_counts("%P..%..P%.%"), [1, 1, 1]);
}

#[test]
fn a_stored_game_may_have_more_cells_than_a_level_file() {
    let maze = format!("(map: [\"P{:.<255}\"{}]),", "", ",\"\"".repeat(255));
    let text = format!(
        "(game: \"duckman\", version: 1, mazes: [{}])",
        maze.repeat(17)
    );
    let opens_from = |origin| {
        Level::from_source(&SourceText::new("", text.as_bytes()).with_origin(origin)).is_ok()
    };
    assert!(!opens_from(TextOrigin::Challenge));
    assert!(opens_from(TextOrigin::StoredGame));
}

#[test]
fn openings_that_nobody_can_reach_do_not_change_a_maze() {
    let wraps = |maze: &str| start(maze).level().data.text.contains("wraps: true");
    assert!(!wraps(" %%% \n%%P%%\n%...%\n%%%%%\n %%% "));
    assert!(wraps(" %%% \n%%P%%\n ... \n%%%%%\n %%% "));
}

#[test]
fn a_walled_in_maze_has_the_id_of_its_rows_without_their_trailing_spaces() {
    let id = |text: &str| Level::parse("maze", text.as_bytes()).unwrap().id;
    for margin in ["", "  "] {
        let rows =
            [" %%% ", "%%P%%", "%...%", "%%%%%", " %%% "].map(|row| format!("{margin}{row}"));
        let trimmed = rows.each_ref().map(|row| row.trim_end());
        let ron = format!(
            "(game: \"duckman\", version: 1, mazes: [(map: {:?})])",
            &trimmed[..]
        );
        assert_eq!(id(&rows.join("\n")), id(&ron));
    }
}
