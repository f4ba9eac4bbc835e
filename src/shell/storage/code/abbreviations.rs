//! Version 2 of the code format stores the two commonest strings of a level's text as one byte each.
//! Deflate can refer back only 32 KiB, so this brings more of the dictionary within reach.

use crate::grid::level::source::MAX_LEVEL_BYTES;

/// The text between two rows of a map.
const ROW_BREAK: &str = "\",\n            \"";
const INDENT: &str = "    ";
// Neither byte ever occurs in UTF-8.
const ROW_BREAK_BYTE: u8 = 0xfd;
const INDENT_BYTE: u8 = 0xfe;

pub(super) fn abbreviate(text: &str) -> Vec<u8> {
    let abbreviate_indents = |part: &str| {
        let pieces: Vec<&[u8]> = part.split(INDENT).map(str::as_bytes).collect();
        pieces.join(&INDENT_BYTE)
    };
    let parts: Vec<Vec<u8>> = text.split(ROW_BREAK).map(abbreviate_indents).collect();
    parts.join(&ROW_BREAK_BYTE)
}

/// Reverses [`abbreviate`]. Returns `None` if the text would grow by far more than any level can
/// hold, so that a small code cannot fill the memory.
pub(super) fn expand(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut text = Vec::new();
    for &byte in bytes {
        match byte {
            ROW_BREAK_BYTE => text.extend(ROW_BREAK.bytes()),
            INDENT_BYTE => text.extend(INDENT.bytes()),
            _ => text.push(byte),
        }
        if text.len() > bytes.len() + 2 * MAX_LEVEL_BYTES {
            return None;
        }
    }
    Some(text)
}
