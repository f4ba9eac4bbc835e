//! Breaking text into lines of a given width, with an ellipsis where it will not all go.

const ELLIPSIS: char = '…';

/// The text in at most so many characters, for a place where it cannot be measured.
pub(crate) fn truncate_with_ellipsis(text: &str, characters: u8) -> String {
    fit(text, characters.into(), 1, |_| 1.0).concat()
}

/// At most `most` lines. A word is broken only if it is wider than a line, and a number never is.
pub(super) fn fit(
    text: &str,
    width: f32,
    most: usize,
    advance: impl Fn(char) -> f32,
) -> Vec<String> {
    let (mut lines, mut rest) = (Vec::new(), text.trim());
    while !rest.is_empty() && lines.len() < most {
        let full = end_within(rest, width, &advance);
        let at_space = rest[..rest.ceil_char_boundary(full + 1)].rfind(' ');
        let end = if full == rest.len() {
            full
        } else {
            at_space.unwrap_or_else(|| before_number(rest, full))
        };
        if end == 0 || (end < rest.len() && lines.len() + 1 == most) {
            let end = before_number(rest, end_within(rest, width - advance(ELLIPSIS), &advance));
            lines.push(format!(
                "{}{ELLIPSIS}",
                rest[..end].trim_end_matches([' ', '·', ','])
            ));
            break;
        }
        lines.push(rest[..end].trim_end_matches([' ', '·']).to_owned());
        rest = rest[end..].trim_start_matches([' ', '·']);
    }
    lines
}

/// Where the longest start of `text` that is no wider than `width` ends.
fn end_within(text: &str, width: f32, advance: impl Fn(char) -> f32) -> usize {
    let mut used = 0.0;
    let overflows = |&(_, character): &(usize, char)| {
        used += advance(character);
        used > width
    };
    text.char_indices()
        .find(overflows)
        .map_or(text.len(), |(end, _)| end)
}

/// `end`, or the start of the number, date or time that it would cut.
fn before_number(text: &str, end: usize) -> usize {
    let is_mark = |character: char| ",.:-".contains(character);
    let goes_on = text[end..]
        .trim_start_matches(is_mark)
        .starts_with(|next: char| next.is_ascii_digit());
    let before = text[..end].trim_end_matches(|last: char| last.is_ascii_digit() || is_mark(last));
    if goes_on { before.len() } else { end }
}

#[cfg(test)]
mod tests {
    fn fit(text: &str, letters: u8, most: usize) -> Vec<String> {
        super::fit(text, letters.into(), most, |_| 1.0)
    }

    #[test]
    fn text_wraps_at_spaces_and_ends_in_an_ellipsis_only_if_it_must() {
        assert_eq!(fit("Drop In Unannounced", 19, 1), ["Drop In Unannounced"]);
        assert_eq!(
            fit("Drop In Unannounced", 11, 2),
            ["Drop In", "Unannounced"]
        );
        assert_eq!(fit("Drop In Unannounced", 18, 1), ["Drop In Unannounc…"]);
        assert_eq!(fit("鴨鴨鴨鴨鴨鴨鴨", 3, 2), ["鴨鴨鴨", "鴨鴨…"]);
    }

    #[test]
    fn a_number_is_whole_or_gone_at_every_width() {
        for number in ["2618190653", "1,234,567", "2026-12-25", "12:07"] {
            for (letters, most) in (1..30).flat_map(|letters| [(letters, 1), (letters, 3)]) {
                let lines = fit(&format!("seed {number} · on"), letters, most);
                let is_cut =
                    |line: &String| line.contains(char::is_numeric) && !line.contains(number);
                assert!(!lines.iter().any(is_cut), "{lines:?}");
                assert!(
                    lines
                        .iter()
                        .all(|line| line.chars().count() <= letters.into()),
                    "{lines:?}"
                );
            }
        }
    }
}
