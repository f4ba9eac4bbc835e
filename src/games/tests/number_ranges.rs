//! Tests that the range in the error for an oversized number is the range that the field allows.

use std::collections::BTreeSet;

use super::built_in_levels;
use crate::grid::level::{loaded::Level, number_ranges::field_path};

const HUGE: &str = "99999999999999999999999";

/// Fields whose values must also agree with another field or with a map, so that a value at one end
/// of the range may be refused.
const DEPENDENT_FIELDS: &[&str] = &[
    "medals",
    "duck",
    "enemy",
    "player",
    "enemies",
    "start",
    "closing",
    "speeds",
    "size",
    "stomach",
    "hungry",
    "depths",
    "creatures",
    "guards",
];

/// Splits a level into the text before and after each number that is a value of its own.
fn split_at_numbers(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.match_indices(|symbol: char| symbol == '-' || symbol.is_ascii_digit())
        .map(|(start, _)| text.split_at(start))
        .filter(|(before, _)| before.trim_end().ends_with([':', ',', '(', '[']))
        .filter(|(before, _)| before.matches('"').count() % 2 == 0)
        .map(|(before, rest)| (before, rest[1..].trim_start_matches(char::is_numeric)))
}

#[test]
fn every_number_in_every_format_states_the_range_that_it_allows() {
    let mut seen = BTreeSet::new();
    let mut failures = Vec::new();
    for (name, text) in built_in_levels() {
        let game = Level::built_in(name).unwrap().kind.id;
        let lines = text.lines().map(|line| line.split("//").next().unwrap());
        let text = Vec::from_iter(lines).join("\n");
        for (before, after) in split_at_numbers(&text) {
            let path = field_path(before);
            if path == ["version"] || !seen.insert((game, path.clone())) {
                continue;
            }
            let error_with = |value: &str| {
                let changed = [before, value, after].concat();
                let error = Level::parse(name, changed.as_bytes()).err()?;
                Some(error.problem.message)
            };
            let message = error_with(HUGE).unwrap();
            let (_, range) = message.split_once("must be from ").expect(&message);
            let range = range.strip_suffix(&format!(", not {HUGE}")).unwrap();
            let (min, max) = range.split_once(" to ").unwrap();
            let [min, max] = [min, max].map(|bound| bound.parse::<i128>().unwrap());

            let is_refused = |value: i128| error_with(&value.to_string()).is_some();
            let is_dependent = path
                .iter()
                .any(|field| DEPENDENT_FIELDS.contains(&&**field));
            let is_too_narrow = !is_refused(min - 1) || !is_refused(max + 1);
            if is_too_narrow || (!is_dependent && (is_refused(min) || is_refused(max))) {
                failures.push(format!("{name}, {}: {message}", path.join(".")));
            }
        }
    }
    assert!(seen.len() > 100);
    assert_eq!(failures, [""; 0]);
}
