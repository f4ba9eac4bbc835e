//! Breaks text into lines of a given width, with an ellipsis if the text does not all fit.

const ELLIPSIS: char = '…';

/// Shortens text to at most `max_characters`. Use this where the text's width cannot be measured.
pub(crate) fn truncate_with_ellipsis(text: &str, max_characters: u8) -> String {
    wrap_text(text, max_characters.into(), 1, |_| 1.0).concat()
}

/// Breaks text into at most `max_lines` lines. `advance` gives the width of a character.
///
/// A word is split only if it is wider than a line. A number is never split, since part of a number
/// would read as a different number.
pub(crate) fn wrap_text(
    text: &str,
    width: f32,
    max_lines: usize,
    advance: impl Fn(char) -> f32,
) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() && lines.len() < max_lines {
        let end = line_end(rest, width, &advance);
        let is_last_line = lines.len() + 1 == max_lines;
        // `end` is 0 when the rest starts with a number or a character that is wider than a line.
        if end == 0 || (is_last_line && end < rest.len()) {
            let limit = fitting_length(rest, width - advance(ELLIPSIS), &advance);
            let kept =
                rest[..avoid_splitting_number(rest, limit)].trim_end_matches([' ', '·', ',']);
            lines.push(format!("{kept}{ELLIPSIS}"));
            break;
        }
        // A line break already separates two items, so a `·` next to one is dropped.
        lines.push(rest[..end].trim_end_matches([' ', '·']).to_owned());
        rest = rest[end..].trim_start_matches([' ', '·']);
    }
    lines
}

/// Returns the byte index at which the first line of `text` should end.
fn line_end(text: &str, width: f32, advance: impl Fn(char) -> f32) -> usize {
    let limit = fitting_length(text, width, advance);
    if limit == text.len() {
        return limit;
    }
    // The search includes the first character that does not fit, since that may be a space.
    let last_space = text[..text.ceil_char_boundary(limit + 1)].rfind(' ');
    last_space.unwrap_or_else(|| avoid_splitting_number(text, limit))
}

/// Returns the length in bytes of the longest prefix of `text` that is no wider than `width`.
fn fitting_length(text: &str, width: f32, advance: impl Fn(char) -> f32) -> usize {
    let mut used_width = 0.0;
    for (index, character) in text.char_indices() {
        used_width += advance(character);
        if used_width > width {
            return index;
        }
    }
    text.len()
}

/// Returns `end`, or the start of the number, date or time that a cut at `end` would split.
fn avoid_splitting_number(text: &str, end: usize) -> usize {
    let is_separator = |character: char| ",.:-".contains(character);
    let is_digit_next = text[end..]
        .trim_start_matches(is_separator)
        .starts_with(|next: char| next.is_ascii_digit());
    if !is_digit_next {
        return end;
    }
    text[..end]
        .trim_end_matches(|last: char| last.is_ascii_digit() || is_separator(last))
        .len()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Wraps text in a font whose characters are all one unit wide.
    fn wrap(text: &str, width: u8, max_lines: usize) -> Vec<String> {
        wrap_text(text, width.into(), max_lines, |_| 1.0)
    }

    #[test]
    fn text_wraps_at_spaces_and_gets_an_ellipsis_only_if_it_does_not_fit() {
        assert_eq!(wrap("Drop In Unannounced", 19, 1), ["Drop In Unannounced"]);
        assert_eq!(
            wrap("Drop In Unannounced", 11, 2),
            ["Drop In", "Unannounced"]
        );
        assert_eq!(wrap("Drop In Unannounced", 18, 1), ["Drop In Unannounc…"]);
        assert_eq!(wrap("鴨鴨鴨鴨鴨鴨鴨", 3, 2), ["鴨鴨鴨", "鴨鴨…"]);
    }

    #[test]
    fn a_number_is_never_split_at_any_width() {
        for number in ["2618190653", "1,234,567", "2026-12-25", "12:07"] {
            for (width, max_lines) in (1..30).flat_map(|width| [(width, 1), (width, 3)]) {
                let lines = wrap(&format!("seed {number} · on"), width, max_lines);
                for line in &lines {
                    let is_split = line.contains(char::is_numeric) && !line.contains(number);
                    assert!(!is_split, "{lines:?}");
                    assert!(line.chars().count() <= width.into(), "{lines:?}");
                }
            }
        }
    }
}
