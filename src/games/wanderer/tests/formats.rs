//! Reading caves in each of the three file formats.

use serde_json::json;

use super::{cave_picture, cave_text};
use crate::{
    games::testing::{parse_error, start, state},
    grid::{level::loaded::Level, sim::options::Options},
};

#[test]
fn a_screen_gets_a_border_keeps_its_last_monster_and_turns_lettering_into_rock() {
    let text = format!("@- x.M\r\nM{}Mine\r\n75\r\n\r\n", "\r\n".repeat(15));
    let mut game = start(&text, Options::default());
    assert!(cave_picture(&mut game).starts_with(&format!("@..==M{} ..", ".".repeat(34))));
    assert_eq!(
        (
            game.level().title.as_str(),
            game.level().data.size.to_array()
        ),
        ("test: Mine", [42, 18])
    );
    assert_eq!(
        (
            game.level().data.warnings.len(),
            state(&mut game)["moves_left"].take()
        ),
        (2, json!(75))
    );
}

#[test]
fn a_screen_reads_the_same_with_tabs_for_spaces_or_with_no_title_line() {
    let screen = |row: &str, end: &str| {
        state(&mut start(
            &format!("{row}{}{end}", "\n".repeat(16)),
            Options::default(),
        ))
    };
    let clean = screen("@       *X", "####\n90\n");
    assert_eq!(clean["moves_left"], 90);
    assert_eq!(
        [screen("@\t*X", "####\n90\n"), screen("@       *X", "90\n")],
        [clean.clone(), clean]
    );
}

#[test]
fn blank_lines_and_trailing_spaces_do_not_change_a_level_file() {
    let id = |text: &str| Level::parse("", text.as_bytes()).unwrap().id;
    assert_eq!(
        id("\n4 3 9 \nTitle\n\n####  \n\n#@X#\n####\n\n"),
        id("4 3 9\nTitle\n####\n#@X#\n####")
    );
}

#[test]
fn an_invalid_cave_is_rejected_with_its_location_and_cause() {
    let screen = |rest: &str| format!("@{}{rest}", "\n".repeat(16));
    for (text, expected) in [
        ("4 3 0\nT\n####\n#@X.\n####", "4:4: a gap in the border"),
        (
            "4 3 0\nT\n####\n#@#\n####",
            "4:4: this row has 3 characters",
        ),
        ("4 3 0\nT\n####\n#@X#", "5:1: a row is missing"),
        ("4 3 0\nT\n####\n#@X#\n####\n####", "6:1: one row more"),
        ("4 3 0\nT\n####\n#@?#\n####", "4:3: unknown tile '?'"),
        ("4 3 0\nT\n####\n#.X#\n####", "3:1: place the duck"),
        (
            "257 3 0\nT",
            "1:1: the width must be from 3 to the limit of 256",
        ),
        ("4 3 99999999999\nT", "1:1: the move limit"),
        (
            "@\n\n",
            "3:1: a file with '@' is a Wanderer screen of 16 rows",
        ),
        (
            &format!("@{}", "-".repeat(40)),
            "1:41: a screen's row has at most 40",
        ),
        (
            &format!(" @{}", screen("")),
            "1:3: a second duck ('@'); the first is at line 1, column 2",
        ),
        (&screen("Title\n99999999999"), "18:1: the move limit"),
        (
            &cave_text(&format!("@{0} S{0}", "S".repeat(128)), 0),
            "5:130: more than the limit of 256 enemies",
        ),
        (
            "(game: \"wanderer\", version: 1,\nsolution: \"UZ\")",
            "2:1: unknown key 'Z'",
        ),
        (
            "(game: \"wanderer\", version: 1, map: [\"####\",\n\"#@\\\\\"])",
            "2:5: this row has 3",
        ),
    ] {
        assert!(
            parse_error(text).starts_with(expected),
            "{}",
            parse_error(text)
        );
    }
}
