//! Tests of parsing and checking a course, and of the daily course.

use std::collections::HashSet;

use super::*;
use crate::{
    games::duckman::modes::overflow::bot_runs::daily_course, grid::sim::checksum::Checksum,
};

/// Why a course was rejected.
#[derive(Debug)]
struct Rejection {
    /// The course's text from the error's location to the end of that line.
    text_at_error: String,
    message: String,
}

#[track_caller]
fn rejection(text: &str) -> Rejection {
    let error = testing::parse_error(text);
    let (line, rest) = error.lines().next().unwrap().split_once(':').unwrap();
    let (column, message) = rest.split_once(':').unwrap();
    let line_index = line.parse::<usize>().unwrap() - 1;
    let column_index = column.parse::<usize>().unwrap() - 1;
    Rejection {
        text_at_error: text.lines().nth(line_index).unwrap()[column_index..].to_owned(),
        message: message.to_owned(),
    }
}

/// Asserts that the error points at text that starts with `at`, and that its message has `reason`.
#[track_caller]
fn assert_rejected(text: &str, at: &str, reason: &str) {
    let rejection = rejection(text);
    assert!(rejection.text_at_error.starts_with(at), "{rejection:?}");
    assert!(rejection.message.contains(reason), "{rejection:?}");
}

#[test]
fn a_course_needs_only_its_maps() {
    let text =
        format!(r#"(game: "overflow", version: 1, middle: {ONE_HUNTER:?}, halves: [{PLAIN:?}])"#);
    let mut run = TestRun(testing::start(&text, Options::default()));
    assert_eq!(
        ["ticks_left", "quacks", "speed", "dots"].map(|field| run.number(field)),
        [9000, 4, 16, 40]
    );
}

#[test]
fn a_mistake_in_a_half_is_rejected_with_the_location_and_the_reason() {
    let mistakes = [
        (
            3,
            "%.%%.%%%%%",
            ".%%%%%",
            "cannot be reached from the middle",
        ),
        (3, "%.%%x%%%%%", "x%%%%%", "unknown tile 'x'"),
        (3, "%.%%", "\"", "this row has 4 characters"),
        (3, " .%%%%%%%%", " .%%%%%%%%", "must be wall"),
        (3, "%$%%%%%%%%", "$\"", "a second place for the bonus"),
        (5, "%.........", "%%%%%%%%%%", "no place for the bonus"),
    ];
    for (index, row, at, reason) in mistakes {
        let text = course_text(NO_HUNTER, &[PLAIN, &with_row(PLAIN, index, row)], &[]);
        assert_rejected(&text, at, reason);
    }

    let message_for =
        |half: &[&str]| rejection(&course_text(NO_HUNTER, &[PLAIN, half], &[])).message;
    let no_dots = ["%%", "%$", "%%", "%%", "%%", "%%", "%%"];
    let too_narrow = ["%%", "%$", "%.", "%%", "%%", "%%", "%%"];
    assert!(message_for(&PLAIN[1..]).contains("has 6 rows, but the middle has 7"));
    assert!(message_for(&no_dots).contains("no dots"));
    assert!(message_for(&too_narrow).contains("is 2 wide, but the first is 10"));
    assert!(message_for(&[]).contains("each must have some rows"));
}

#[test]
fn a_half_must_be_reachable_on_either_side() {
    let open_to_the_left = ["%%%", "P%%", " %%", "   ", "%%%"];
    let half = ["%%%", "%.$", "%%%", "%%%", "%%%"];
    let message = rejection(&course_text(&open_to_the_left, &[&half], &[])).message;
    assert!(message.contains("when its half is on the right"));
}

#[test]
fn a_mistake_in_the_middle_is_rejected_with_the_location_and_the_reason() {
    let mistakes = [
        (0, "%% %%", " %%", "must be wall"),
        (2, " % % ", "G% ", "must start in a pen"),
        (2, " %%% ", "G% ", "cannot be reached from 'P'"),
        (3, "-%G% ", "-%G% ", "without passing a door"),
        (5, "     ", "%%%%%", "no player"),
    ];
    for (index, row, at, reason) in mistakes {
        let text = course_text(&with_row(ONE_HUNTER, index, row), &[PLAIN], &[]);
        assert_rejected(&text, at, reason);
    }
}

#[test]
fn an_invalid_or_unsupported_rule_is_rejected_at_its_field() {
    let mistakes = [
        ("ticks: 9000", "ticks: 0"),
        ("lead: 200", "lead: 149"),
        ("gap: 75", "gap: 0"),
        ("longest: 60", "longest: 121"),
        ("dots_to_multiply: 70", "dots_to_multiply: 0"),
        ("halves_to_earn: 10", "halves_to_earn: 0"),
        ("egg_scares_waiting: true", "endless: (21, 21)"),
        ("egg_scares_waiting: true", "extra_lives_at: [5]"),
    ];
    for (old, new) in mistakes {
        let (field, _) = new.split_once(':').unwrap();
        assert_rejected(&course_text(NO_HUNTER, &[PLAIN], &[(old, new)]), new, field);
    }
}

#[test]
fn a_dead_end_is_a_warning() {
    let in_a_half = course_text(NO_HUNTER, &[&with_row(PLAIN, 2, "%.%%% %%%%")], &[]);
    let in_the_middle = course_text(&with_row(NO_HUNTER, 4, "%%%% "), &[PLAIN], &[]);
    for text in [in_a_half, in_the_middle] {
        let level = Level::parse("test", text.as_bytes()).unwrap();
        assert_eq!(level.data.warnings.len(), 1, "{text}");
        assert!(
            level.data.warnings[0].message.contains("dead end"),
            "{text}"
        );
    }
}

#[test]
fn every_daily_course_is_valid_and_different_and_has_sleepers_and_eggs() {
    let mut seen = HashSet::new();
    for day in 20_800..20_860 {
        let course = daily_course(day);
        let (_, halves) = course.data.text.split_once("halves: [").unwrap();
        assert!(course.data.warnings.is_empty(), "{day}");
        assert!(seen.insert(course.id.clone()), "{day}");
        assert!(halves.matches('o').count() >= 4, "{day}: {halves}");
        assert!(halves.matches(['z', 'Z']).count() >= 60, "{day}: {halves}");
    }
}

#[test]
fn the_daily_course_of_a_given_day_never_changes() {
    let text = daily_course(20_812).data.text.clone();
    let halves = text.split_once("halves: [").unwrap().1;
    assert_eq!(
        Checksum::default().add_text(halves).to_hex(),
        "41398c4bbbc4f9e1"
    );
}
