//! The error for a number in a RON file that is too large or too small for its field.
//!
//! The parser says only that the number is out of bounds. This module works out which field the
//! number is in, and which values that field allows.

use super::{
    ron_tokens::literal_length,
    source::{LineColumn, Problem},
};

/// The range of a field that allows less than its Rust type does. It only words the error: each
/// format checks its own values after parsing, so that the editor can open a level with mistakes.
#[derive(Clone, Copy)]
pub(crate) struct FieldRange {
    /// Any part of the field's path, such as `duck.speed`. A tuple's values are numbered from 0.
    path: &'static str,
    min: i128,
    max: i128,
}

impl FieldRange {
    pub(crate) const fn new(path: &'static str, min: i32, max: i32) -> Self {
        Self {
            path,
            min: min as i128,
            max: max as i128,
        }
    }

    /// Describes a field whose upper limit is that of its type.
    pub(crate) const fn at_least(path: &'static str, min: i32) -> Self {
        Self {
            path,
            min: min as i128,
            max: i128::MAX,
        }
    }
}

/// Describes the number that `text` ends with, which does not fit its field.
///
/// `is_in_bounds` parses a text that ends with a number, and says whether that number fits its
/// field's type. The first of `ranges` that matches the field applies.
pub(super) fn out_of_range_problem(
    text: &str,
    ranges: &[FieldRange],
    is_in_bounds: impl Fn(&str) -> bool,
) -> Problem {
    let before = text.trim_end_matches(|symbol| is_word_part(symbol) || "+-".contains(symbol));
    let number = &text[before.len()..];

    // Serde does not say which type it expected, so each type's largest value is tried in turn.
    let fits = |value: i128| is_in_bounds(&format!("{before}{value}"));
    let type_max = [7, 8, 15, 16, 31, 32, 63, 64]
        .into_iter()
        .map(|bits| (1_i128 << bits) - 1)
        .take_while(|&max| fits(max))
        .last()
        .unwrap_or_default();
    let type_min = if fits(-1) { -type_max - 1 } else { 0 };

    let path = field_path(before);
    let dotted = format!(".{}.", path.join("."));
    let range = ranges
        .iter()
        .find(|range| dotted.contains(&format!(".{}.", range.path)));
    let min = range.map_or(type_min, |range| range.min);
    let max = range.map_or(type_max, |range| range.max.min(type_max));

    let field = path
        .iter()
        .rfind(|name| name.starts_with(char::is_lowercase));
    let subject = match field {
        Some(field) if before.trim_end().ends_with(':') => format!("`{field}`"),
        Some(field) => format!("this number in `{field}`"),
        None => "this number".to_owned(),
    };
    let message = format!("{subject} must be from {min} to {max}, not {number}");
    LineColumn::START.after(before).problem(message)
}

fn is_word_part(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || symbol == '_'
}

/// A bracket that is still open, and how far the text has got inside it.
struct OpenBracket<'a> {
    is_round: bool,
    /// The name before the bracket, as in `Blast(`. It may be empty.
    variant: &'a str,
    /// The name of the current field, if the values have names.
    field: Option<&'a str>,
    /// The number of values before the current one.
    index: usize,
}

/// Returns the path to the value that comes after `text`, which must have no comments. For
/// `(rules: (size: (20, ` that is `rules`, `size` and `1`.
pub(crate) fn field_path(text: &str) -> Vec<String> {
    let mut brackets: Vec<OpenBracket> = Vec::new();
    let mut offset = 0;
    while let Some(symbol) = text[offset..].chars().next() {
        let word_before = || {
            let before = text[..offset].trim_end();
            &before[before.trim_end_matches(is_word_part).len()..]
        };
        match (symbol, brackets.last_mut()) {
            ('(' | '[' | '{', _) => brackets.push(OpenBracket {
                is_round: symbol == '(',
                variant: word_before(),
                field: None,
                index: 0,
            }),
            (')' | ']' | '}', _) => drop(brackets.pop()),
            (':', Some(bracket)) => bracket.field = Some(word_before()),
            (',', Some(bracket)) => bracket.index += 1,
            _ => {}
        }
        offset += literal_length(&text[offset..]).unwrap_or(symbol.len_utf8());
    }

    let mut path = Vec::new();
    for bracket in brackets.iter().filter(|bracket| bracket.is_round) {
        match (bracket.field, bracket.variant) {
            (Some(field), _) => path.push(field.to_owned()),
            (None, "Some") => {}
            (None, "") => path.push(bracket.index.to_string()),
            (None, variant) => path.extend([variant.to_owned(), bracket.index.to_string()]),
        }
    }
    path
}
