//! Small helpers for the text of messages: plurals, capitals, and making untrusted text safe to
//! print.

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
