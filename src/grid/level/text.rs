//! Small helpers for the text of messages: plurals, capitals, and making untrusted text safe to
//! print.

use serde::Serialize;

/// Word processors and web pages put this character in place of a space.
pub(crate) const NO_BREAK_SPACE: char = '\u{a0}';

/// Returns whether a character is white space outside ASCII, or a space with no width.
pub(super) fn is_unusual_space(character: char) -> bool {
    !character.is_ascii() && character.is_whitespace()
        || matches!(character, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

/// Whether a level's text has lost characters, because it came from a file that is not UTF-8.
pub(crate) fn has_unreadable_characters(level_text: &str) -> bool {
    level_text.contains(char::REPLACEMENT_CHARACTER)
}

/// Writes a count with the right form of its noun: "1 dot", "2 dots".
pub(crate) fn pluralise(count: usize, singular: &str, plural: &str) -> String {
    let noun = if count == 1 { singular } else { plural };
    format!("{count} {noun}")
}

/// Returns `text` with its first letter in upper case.
pub(crate) fn capitalise(text: &str) -> String {
    let mut characters = text.chars();
    let first = characters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(characters).collect()
}

/// Returns whether a character is a control character, or breaks or reorders the text around it.
pub(crate) fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Escapes the unprintable characters in `text`, so that a level file cannot control a terminal.
pub(crate) fn printable(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if is_unprintable(character) {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// Writes a value as one line of JSON that is safe to print, and that decodes to the same text.
pub(crate) fn to_json_line(value: &impl Serialize) -> String {
    const DIRECTION_MARKS: [char; 3] = ['\u{61c}', '\u{200e}', '\u{200f}'];
    let json = serde_json::to_string(value).expect("plain data always serialises");
    // serde_json escapes only the controls below U+0020. The others can occur only inside a string.
    let needs_escape =
        |character| is_unprintable(character) || DIRECTION_MARKS.contains(&character);
    if !json.contains(needs_escape) {
        return json;
    }
    let mut escaped = String::new();
    for character in json.chars() {
        if needs_escape(character) {
            escaped += &format!("\\u{:04x}", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped
}
