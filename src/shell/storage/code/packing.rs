//! The encoding of a code: `duck1-`, followed by a header and deflated text in URL-safe Base64.

use std::io::{self, Read, Write};

use data_encoding::BASE64URL_NOPAD;
use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};

use super::dictionary::DICTIONARY;
use crate::{
    grid::{level::source::MAX_LEVEL_BYTES, sim::checksum::Checksum},
    shell::storage::files::MAX_STORED_BYTES,
};

const VERSION: u32 = 1;
/// The header is three little-endian `u32`s: a checksum of all that follows it, the packed length,
/// and twice the unpacked length plus the [`PayloadKind`].
const HEADER_BYTES: usize = 12;
const CHECKSUM_BYTES: usize = 4;
/// The bytes that a level code's first line may take, on top of the level's own limit.
const MAX_FIRST_LINE_BYTES: usize = 4096;
/// How far into a text [`is_code`] looks, which is enough for a link's address.
const MAX_ADDRESS_BYTES: usize = 2048;

/// What a code holds. The discriminant is stored in the header.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum PayloadKind {
    Level = 0,
    Challenge = 1,
}

/// The reasons why a code cannot be made or opened.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum CodeError {
    #[error("there is no code in it; a code starts with `duck1-`")]
    Missing,
    #[error("it is from a newer Duck-Man (code version {0})")]
    Newer(u32),
    #[error("it is cut short after {0} characters, or has been altered; copy the whole code")]
    Truncated(usize),
    #[error("it has been altered or damaged; copy it again")]
    Altered,
    #[error("its contents are over the limit of {0}")]
    TooLarge(&'static str),
    /// The code is intact, but its contents are invalid.
    #[error("{0}")]
    InvalidContents(String),
}

impl PayloadKind {
    fn check_size(self, unpacked_length: usize) -> Result<(), CodeError> {
        if self == Self::Level && unpacked_length > MAX_LEVEL_BYTES + MAX_FIRST_LINE_BYTES {
            return Err(CodeError::TooLarge("1 MiB for a level"));
        }
        if unpacked_length > MAX_STORED_BYTES {
            return Err(CodeError::TooLarge("32 MiB for a replay"));
        }
        Ok(())
    }
}

/// Compresses text and encodes it as a code.
pub(super) fn pack(kind: PayloadKind, text: &str) -> Result<String, CodeError> {
    kind.check_size(text.len())?;
    let packed = deflate(text.as_bytes()).expect("writing to memory cannot fail");
    Ok(encode_packed(kind, text.len(), &packed))
}

/// Adds the prefix and the header to bytes that are already compressed.
pub(super) fn encode_packed(kind: PayloadKind, unpacked_length: usize, packed: &[u8]) -> String {
    let packed_length = packed.len() as u32;
    let length_and_kind = (2 * unpacked_length + kind as usize) as u32;
    let body = [
        &packed_length.to_le_bytes(),
        &length_and_kind.to_le_bytes(),
        packed,
    ]
    .concat();
    let bytes = [&checksum(&body), &body[..]].concat();
    format!("duck{VERSION}-{}", BASE64URL_NOPAD.encode(&bytes))
}

/// Finds the first code in a message, and returns its kind and its decompressed text.
pub(super) fn unpack(message: &str) -> Result<(PayloadKind, String), CodeError> {
    // A chat may have wrapped the code anywhere, so its words are joined up again.
    let words = split_into_words(message);
    let joined = words.concat();
    let (version, after_prefix) = joined
        .match_indices("duck")
        .find_map(|(start, _)| parse_prefix(&joined[start..]))
        .ok_or(CodeError::Missing)?;
    if version > VERSION {
        return Err(CodeError::Newer(version));
    }
    if version < VERSION {
        return Err(CodeError::Altered);
    }

    // These symbols may include words that follow the code. The header says where the code ends.
    let symbol_count = after_prefix
        .find(|symbol| !is_base64_symbol(symbol))
        .unwrap_or(after_prefix.len());
    let symbols = &after_prefix[..symbol_count];
    let (header, _) = decode_base64(symbols, HEADER_BYTES)?;
    let header_field = |index: usize| u32::from_le_bytes(header.as_chunks().0[index]) as usize;
    let packed_length = header_field(1);
    let length_and_kind = header_field(2);
    let (bytes, symbols_used) = decode_base64(symbols, HEADER_BYTES.saturating_add(packed_length))?;

    // Other words may follow a code, but extra symbols in its last word mean that it was altered.
    let code_end = joined.len() - after_prefix.len() + symbols_used;
    let ends_cleanly = symbols_used == symbols.len() || is_word_end(&words, code_end);
    let (stored_checksum, body) = bytes.split_at(CHECKSUM_BYTES);
    if stored_checksum != checksum(body) || !ends_cleanly {
        return Err(CodeError::Altered);
    }

    let kind = match length_and_kind % 2 {
        0 => PayloadKind::Level,
        _ => PayloadKind::Challenge,
    };
    let unpacked_length = length_and_kind / 2;
    // The size is checked before inflating, so that a small code cannot fill the memory.
    kind.check_size(unpacked_length)?;
    match inflate(&bytes[HEADER_BYTES..], unpacked_length) {
        Ok(text) if text.len() == unpacked_length => Ok((kind, text)),
        _ => Err(CodeError::Altered),
    }
}

/// Decodes the first `byte_count` bytes, and also returns how many symbols held them.
fn decode_base64(symbols: &str, byte_count: usize) -> Result<(Vec<u8>, usize), CodeError> {
    // Four symbols hold three bytes. An altered length can overflow a browser's 32-bit `usize`.
    let symbol_count = (4 * byte_count as u64).div_ceil(3);
    let needed = usize::try_from(symbol_count)
        .ok()
        .and_then(|count| symbols.get(..count))
        .ok_or(CodeError::Truncated("duck1-".len() + symbols.len()))?;
    let bytes = BASE64URL_NOPAD
        .decode(needed.as_bytes())
        .map_err(|_| CodeError::Altered)?;
    Ok((bytes, needed.len()))
}

/// Whether one of the words ends at this byte offset, once they are joined.
fn is_word_end(words: &[&str], offset: usize) -> bool {
    let mut end = 0;
    for word in words {
        end += word.len();
        if end == offset {
            return true;
        }
    }
    false
}

/// Whether the text starts with a code or a link to one. The code may still be invalid.
pub(super) fn is_code(text: &str) -> bool {
    let start = split_into_words(&text[..text.floor_char_boundary(MAX_ADDRESS_BYTES)]).concat();
    let candidate = match start.split_once('#') {
        Some((address, fragment)) if address.starts_with("http") => fragment,
        _ => &start,
    };
    parse_prefix(candidate).is_some()
}

/// Parses `duckN-` at the start of the text, and returns the version `N` and the rest.
fn parse_prefix(text: &str) -> Option<(u32, &str)> {
    let after_duck = text.strip_prefix("duck")?;
    let after_digits = after_duck.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let digits = &after_duck[..after_duck.len() - after_digits.len()];
    Some((digits.parse().ok()?, after_digits.strip_prefix('-')?))
}

/// Splits a message wherever a chat may have wrapped or quoted a line.
fn split_into_words(message: &str) -> Vec<&str> {
    // Besides white space: a quote mark, a soft hyphen, and two zero-width spaces.
    let is_break = |symbol: char| {
        symbol.is_whitespace() || matches!(symbol, '>' | '\u{ad}' | '\u{200b}' | '\u{feff}')
    };
    // In a link, a space or a line break is percent-encoded.
    message
        .split(is_break)
        .flat_map(|word| word.split("%20"))
        .flat_map(|word| word.split("%0D"))
        .flat_map(|word| word.split("%0A"))
        .filter(|word| !word.is_empty())
        .collect()
}

fn is_base64_symbol(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || matches!(symbol, '-' | '_')
}

fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let mut sum = Checksum::default();
    for &byte in bytes {
        sum.add(byte);
    }
    (sum.finish() as u32).to_le_bytes()
}

/// Compresses text with [`DICTIONARY`] as a preset dictionary.
pub(super) fn deflate(text: &[u8]) -> io::Result<Vec<u8>> {
    // The dictionary is compressed first and then cut off, so that the text can refer back to it.
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(DICTIONARY.as_bytes())?;
    encoder.flush()?;
    let text_start = encoder.get_ref().len();
    encoder.write_all(text)?;
    Ok(encoder.finish()?.split_off(text_start))
}

/// Reverses [`deflate`]. It stops one byte past `expected_length`, whatever the input holds.
fn inflate(packed: &[u8], expected_length: usize) -> io::Result<String> {
    // The dictionary goes back in front as an uncompressed deflate block: a zero byte, the length,
    // the length's complement, and the data.
    let size = DICTIONARY.len() as u16;
    let dictionary_block = [
        &[0][..],
        &size.to_le_bytes(),
        &(!size).to_le_bytes(),
        DICTIONARY.as_bytes(),
    ]
    .concat();
    let decoder = DeflateDecoder::new(dictionary_block.chain(packed));
    let max_bytes = DICTIONARY.len() + expected_length + 1;
    let text = io::read_to_string(decoder.take(max_bytes as u64))?;
    Ok(text.get(DICTIONARY.len()..).unwrap_or_default().to_owned())
}
