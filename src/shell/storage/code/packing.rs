//! The outside of a code: `duck1-`, and then in URL-safe Base64 a header and some deflated text.

use std::io::{self, Read, Write};

use data_encoding::BASE64URL_NOPAD;
use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};

use super::dictionary::DICTIONARY;
use crate::{
    grid::{level::source::MAX_LEVEL_BYTES, sim::checksum::Checksum},
    shell::storage::files::MAX_STORED_BYTES,
};

const VERSION: u32 = 1;
/// Three numbers of four bytes: a checksum of all that follows, the packed length, and twice the unpacked length plus
/// the [`Cargo`].
const HEADER_BYTES: usize = 12;
/// What a level's title may take, beside the level.
const TITLE_ROOM: usize = 4096;
const LONGEST_ADDRESS: usize = 2048;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum PayloadKind {
    Level,
    Challenge,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum CodeError {
    #[error("there is no code in it; one begins with `duck1-`")]
    Missing,
    #[error("it is from a newer Duck-Man (code version {0})")]
    Newer(u32),
    #[error("it is cut short after {0} characters, or has been altered; copy the whole of it")]
    Truncated(usize),
    #[error("it has been altered, so that its checksum is wrong; copy it again")]
    Altered,
    #[error("it would unpack past the limit of {0}")]
    TooLarge(&'static str),
    /// It has arrived as it was made.
    #[error("{0}")]
    InvalidContents(String),
}

impl PayloadKind {
    fn admit(self, bytes: usize) -> Result<(), CodeError> {
        match self {
            Self::Level if bytes > MAX_LEVEL_BYTES + TITLE_ROOM => {
                Err(CodeError::TooLarge("1 MiB for a level"))
            }
            _ if bytes > MAX_STORED_BYTES => Err(CodeError::TooLarge("32 MiB for a replay")),
            _ => Ok(()),
        }
    }
}

pub(super) fn pack(cargo: PayloadKind, text: &str) -> Result<String, CodeError> {
    cargo.admit(text.len())?;
    Ok(encode_packed(
        cargo,
        text.len(),
        &deflate(text.as_bytes()).expect("it writes to memory"),
    ))
}

pub(super) fn encode_packed(cargo: PayloadKind, unpacked: usize, packed: &[u8]) -> String {
    let lengths =
        [packed.len(), 2 * unpacked + cargo as usize].map(|length| (length as u32).to_le_bytes());
    let checked = [lengths.as_flattened(), packed].concat();
    format!(
        "duck{VERSION}-{}",
        BASE64URL_NOPAD.encode(&[&checksum(&checked), &checked[..]].concat())
    )
}

/// Reads the first code in a message.
pub(super) fn unpack(message: &str) -> Result<(PayloadKind, String), CodeError> {
    let words = words_of(message);
    let joined = words.concat();
    let (version, after) = joined
        .match_indices("duck")
        .find_map(|(at, _)| opening(&joined[at..]))
        .ok_or(CodeError::Missing)?;
    if version != VERSION {
        return Err(if version > VERSION {
            CodeError::Newer(version)
        } else {
            CodeError::Altered
        });
    }
    let symbols = &after[..after
        .find(|symbol| !is_symbol(symbol))
        .unwrap_or(after.len())];
    let decoded = |bytes: usize| {
        // Four symbols hold three bytes. This is worked out wide, since an altered length may be any number.
        let wanted = usize::try_from((4 * bytes as u64).div_ceil(3)).ok();
        let wanted = wanted
            .and_then(|wanted| symbols.get(..wanted))
            .ok_or(CodeError::Truncated("duck1-".len() + symbols.len()))?;
        BASE64URL_NOPAD
            .decode(wanted.as_bytes())
            .map(|bytes| (bytes, wanted.len()))
            .map_err(|_| CodeError::Altered)
    };
    let (header, _) = decoded(HEADER_BYTES)?;
    let [packed, both] =
        [1, 2].map(|index| u32::from_le_bytes(header.as_chunks().0[index]) as usize);
    let (bytes, used) = decoded(HEADER_BYTES.saturating_add(packed))?;
    // Other words may follow a code, but its own last word must end with it.
    let end = joined.len() - after.len() + used;
    let mut word_ends = words.iter().scan(0, |end, word| {
        Some(std::mem::replace(end, *end + word.len()) + word.len())
    });
    if bytes[..4] != checksum(&bytes[4..])
        || (used < symbols.len() && !word_ends.any(|at| at == end))
    {
        return Err(CodeError::Altered);
    }
    let (cargo, length) = (
        [PayloadKind::Level, PayloadKind::Challenge][both % 2],
        both / 2,
    );
    cargo.admit(length)?;
    let text = inflate(&bytes[HEADER_BYTES..], length)
        .ok()
        .filter(|text| text.len() == length);
    Ok((cargo, text.ok_or(CodeError::Altered)?))
}

/// Whether the text is a code or a link to one, be it sound or not.
pub(super) fn is_code(text: &str) -> bool {
    let start = words_of(&text[..text.floor_char_boundary(LONGEST_ADDRESS)]).concat();
    let after_address = start
        .split_once('#')
        .filter(|(address, _)| address.starts_with("http"))
        .map(|(_, after)| after);
    opening(after_address.unwrap_or(&start)).is_some()
}

/// The version of the code that the text begins with, and all that follows `duck1-`.
fn opening(text: &str) -> Option<(u32, &str)> {
    let numbered = text.strip_prefix("duck")?;
    let rest = numbered.trim_start_matches(|digit: char| digit.is_ascii_digit());
    Some((
        numbered[..numbered.len() - rest.len()].parse().ok()?,
        rest.strip_prefix('-')?,
    ))
}

/// Split wherever a chat window may have broken or quoted a line, in a message or in an address.
fn words_of(message: &str) -> Vec<&str> {
    let is_break = |symbol: char| {
        symbol.is_whitespace() || matches!(symbol, '>' | '\u{ad}' | '\u{200b}' | '\u{feff}')
    };
    let words = message.split(is_break).flat_map(|word| word.split("%20"));
    words
        .flat_map(|word| word.split("%0D"))
        .flat_map(|word| word.split("%0A"))
        .filter(|word| !word.is_empty())
        .collect()
}

fn is_symbol(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || matches!(symbol, '-' | '_')
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut sum = Checksum::default();
    bytes.iter().for_each(|&byte| _ = sum.add(byte));
    (sum.finish() as u32).to_le_bytes()
}

/// The phrasebook is packed first and then cut off, so that the text can refer back to it.
pub(super) fn deflate(text: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(DICTIONARY.as_bytes())?;
    encoder.flush()?;
    let start = encoder.get_ref().len();
    encoder.write_all(text)?;
    Ok(encoder.finish()?.split_off(start))
}

/// Stops just past `length`, whatever the bytes hold.
fn inflate(packed: &[u8], length: usize) -> io::Result<String> {
    let size = DICTIONARY.len() as u16;
    let stored_block = [
        &[0][..],
        &size.to_le_bytes(),
        &(!size).to_le_bytes(),
        DICTIONARY.as_bytes(),
    ]
    .concat();
    let text = io::read_to_string(
        DeflateDecoder::new(stored_block.chain(packed))
            .take((DICTIONARY.len() + length + 1) as u64),
    )?;
    Ok(text.get(DICTIONARY.len()..).unwrap_or_default().to_owned())
}
