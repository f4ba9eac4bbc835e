//! Reading a course.

use super::*;
use crate::games::duckman::modes::overflow::bot_runs::daily_course as daily;

/// Why a course is refused, with the text of the line that the error names, from its column on.
#[track_caller]
fn fault(text: &str) -> (String, String) {
    let refusal = testing::parse_error(text);
    let [line, column, cause] = refusal
        .lines()
        .next()
        .unwrap()
        .splitn(3, ':')
        .collect::<Vec<_>>()[..]
    else {
        panic!()
    };
    let line = text
        .lines()
        .nth(line.parse::<usize>().unwrap() - 1)
        .unwrap();
    (
        line[column.parse::<usize>().unwrap() - 1..].to_owned(),
        cause.to_owned(),
    )
}

fn with_row<'a>(map: &[&'a str], number: usize, row: &'a str) -> Vec<&'a str> {
    [&map[..number], &[row], &map[number + 1..]].concat()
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
fn a_mistake_in_a_half_is_refused_with_its_place_and_cause() {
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
    for (number, row, place, cause) in mistakes {
        let found = fault(&text(
            NO_HUNTER,
            &[PLAIN, &with_row(PLAIN, number, row)],
            &[],
        ));
        assert!(
            found.0.starts_with(place) && found.1.contains(cause),
            "{found:?}"
        );
    }
    let cause = |half: &[&str]| fault(&text(NO_HUNTER, &[PLAIN, half], &[])).1;
    assert!(cause(&PLAIN[1..]).contains("has 6 rows, but the middle has 7"));
    assert!(cause(&["%%", "%$", "%%", "%%", "%%", "%%", "%%"]).contains("no dots"));
    assert!(
        cause(&["%%", "%$", "%.", "%%", "%%", "%%", "%%"])
            .contains("is 2 wide, but the first is 10")
    );
    assert!(cause(&[]).contains("each must have some rows"));
}

#[test]
fn a_half_must_be_whole_on_either_side() {
    let open_to_the_left = ["%%%", "P%%", " %%", "   ", "%%%"];
    let half = ["%%%", "%.$", "%%%", "%%%", "%%%"];
    assert!(
        fault(&text(&open_to_the_left, &[&half], &[]))
            .1
            .contains("when its half is on the right")
    );
}

#[test]
fn a_mistake_in_the_middle_is_refused_with_its_place_and_cause() {
    let mistakes = [
        (0, "%% %%", " %%", "must be wall"),
        (2, " % % ", "G% ", "must start in a pen"),
        (2, " %%% ", "G% ", "cannot be reached from 'P'"),
        (3, "-%G% ", "-%G% ", "without passing a door"),
        (5, "     ", "%%%%%", "no player"),
    ];
    for (number, row, place, cause) in mistakes {
        let found = fault(&text(&with_row(ONE_HUNTER, number, row), &[PLAIN], &[]));
        assert!(
            found.0.starts_with(place) && found.1.contains(cause),
            "{found:?}"
        );
    }
}

#[test]
fn a_value_that_a_run_cannot_serve_is_refused_at_its_field() {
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
    for (from, to) in mistakes {
        let found = fault(&text(NO_HUNTER, &[PLAIN], &[(from, to)]));
        assert!(
            found.0.starts_with(to) && found.1.contains(to.split(':').next().unwrap()),
            "{found:?}"
        );
    }
}

#[test]
fn a_dead_end_is_a_warning() {
    let in_a_half = text(NO_HUNTER, &[&with_row(PLAIN, 2, "%.%%% %%%%")], &[]);
    for text in [
        in_a_half,
        text(&with_row(NO_HUNTER, 4, "%%%% "), &[PLAIN], &[]),
    ] {
        let level = Level::parse("test", text.as_bytes()).unwrap();
        assert!(
            matches!(&level.data.warnings[..], [only] if only.message.contains("dead end")),
            "{text}"
        );
    }
}

#[test]
fn every_days_course_is_sound_and_different_with_sleepers_and_eggs() {
    let mut seen = std::collections::HashSet::new();
    for day in 20_800..20_860 {
        let course = daily(day);
        let (_, halves) = course.data.text.split_once("halves: [").unwrap();
        assert!(
            course.data.warnings.is_empty() && seen.insert(course.id.clone()),
            "{day}"
        );
        assert!(
            halves.matches('o').count() >= 4 && halves.matches(['z', 'Z']).count() >= 60,
            "{day}: {halves}"
        );
    }
}

#[test]
fn a_days_course_never_changes() {
    let text = daily(20_812).data.text.clone();
    let halves = text.split_once("halves: [").unwrap().1;
    assert_eq!(
        crate::grid::sim::checksum::Checksum::default()
            .add_text(halves)
            .to_hex(),
        "41398c4bbbc4f9e1"
    );
}
