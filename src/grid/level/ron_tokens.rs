//! Finding the comments, the literals and the white space in RON, without parsing it.

use super::text::is_unusual_space;

pub(crate) fn has_comments(text: &str) -> bool {
    pieces(text).any(|piece| comment_length(piece).is_some())
}

/// Replaces each character of every comment with a space, but keeps the line breaks. Outside
/// strings, it also replaces the unusual spaces that web pages and word processors put in.
pub(super) fn blank_comments_and_spaces(text: &str) -> String {
    let mut blanked = String::with_capacity(text.len());
    for piece in pieces(text) {
        if comment_length(piece).is_some() || piece.starts_with(is_unusual_space) {
            let blank = |character| if character == '\n' { '\n' } else { ' ' };
            blanked.extend(piece.chars().map(blank));
        } else {
            blanked.push_str(piece);
        }
    }
    blanked
}

/// Splits text into comments, literals and single characters. A literal is kept whole, so that
/// `//` inside a string does not start a comment.
fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = text.chars().next()?;
        let length = comment_length(text).or_else(|| literal_length(text));
        let (piece, rest) = text.split_at(length.unwrap_or(first.len_utf8()));
        text = rest;
        Some(piece)
    })
}

/// Returns the length in bytes of the comment that `text` starts with, if it starts with one.
fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("//") {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    if !text.starts_with("/*") {
        return None;
    }
    // Block comments can be nested.
    let mut depth = 1;
    let mut length = 2;
    while depth > 0 && length < text.len() {
        match text.as_bytes()[length..] {
            [b'/', b'*', ..] => {
                depth += 1;
                length += 2;
            }
            [b'*', b'/', ..] => {
                depth -= 1;
                length += 2;
            }
            _ => length += 1,
        }
    }
    Some(length)
}

/// Returns the length in bytes of the string or character literal that `text` starts with, if it
/// starts with one. A literal that is never closed runs to the end of the text.
pub(super) fn literal_length(text: &str) -> Option<usize> {
    if let Some(after_r) = text.strip_prefix('r') {
        let after_hashes = after_r.trim_start_matches('#');
        let body = after_hashes.strip_prefix('"')?;
        let hashes = &after_r[..after_r.len() - after_hashes.len()];
        let closing = format!("\"{hashes}");
        let opening_length = text.len() - body.len();
        let length = body
            .find(&closing)
            .map(|body_length| opening_length + body_length + closing.len());
        return Some(length.unwrap_or(text.len()));
    }
    let quote = text.bytes().next().filter(|byte| b"\"'".contains(byte))?;
    let mut is_escaped = false;
    for (offset, byte) in text.bytes().enumerate().skip(1) {
        if byte == quote && !is_escaped {
            return Some(offset + 1);
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    Some(text.len())
}
