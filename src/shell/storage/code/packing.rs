//! The encoding of a code: `duck2-`, followed by a header and deflated contents in base 62.
//! Version 1 has the same bytes in URL-safe Base64, and a smaller dictionary.

use std::io::{self, Read, Write};

use data_encoding::BASE64URL_NOPAD;
use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};

use super::{
    abbreviations::abbreviate,
    base62,
    dictionary::{COURSES, DICTIONARY},
};
use crate::{
    grid::{level::source::MAX_LEVEL_BYTES, sim::checksum::Checksum},
    shell::storage::files::MAX_STORED_BYTES,
};

const PREFIX: &str = "duck2-";
/// The header is three little-endian `u32`s: a checksum of all that follows it, the packed length,
/// and twice the unpacked length plus the [`PayloadKind`].
const HEADER_BYTES: usize = 12;
const CHECKSUM_BYTES: usize = 4;
/// The bytes that a level code's first line may take, on top of the level's own limit.
const MAX_FIRST_LINE_BYTES: usize = 4096;

/// What a code holds. The discriminant is stored in the header.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum PayloadKind {
    /// A level, or a pack of levels.
    Level = 0,
    Challenge = 1,
}

/// The reasons why a code cannot be made or opened.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum CodeError {
    #[error("there is no code in it; a code starts with `duck2-` or `duck1-`")]
    Missing,
    #[error("it is from a newer Duck-Man (code version {0})")]
    Newer(u32),
    #[error("it is cut short after {0} characters, or has been altered; copy the whole code")]
    Truncated(usize),
    #[error("it has been altered or damaged; copy it again")]
    Altered,
    #[error("its contents are over the limit of {0}")]
    TooLarge(&'static str),
    #[error("there are too many codes to open together; open this one and the rest separately")]
    TooMany,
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

/// The number in a code's prefix.
#[derive(Clone, Copy, PartialEq)]
enum CodeVersion {
    One,
    Two,
}

impl CodeVersion {
    fn dictionary(self) -> Vec<u8> {
        match self {
            Self::One => DICTIONARY.into(),
            Self::Two => abbreviate(&[COURSES, DICTIONARY].concat()),
        }
    }

    fn is_symbol(self, symbol: char) -> bool {
        symbol.is_ascii_alphanumeric() || (self == Self::One && matches!(symbol, '-' | '_'))
    }

    /// Returns the fewest bytes that include the header and can be decoded without those after.
    fn first_block_bytes(self) -> usize {
        match self {
            Self::One => HEADER_BYTES,
            Self::Two => base62::BLOCK_BYTES,
        }
    }

    /// Decodes the first `byte_count` bytes, and also returns how many symbols held them.
    fn decode(self, symbols: &str, byte_count: usize) -> Result<(Vec<u8>, usize), CodeError> {
        // An altered length can overflow a browser's 32-bit `usize`.
        let symbol_count = match self {
            Self::One => (4 * byte_count as u64).div_ceil(3),
            Self::Two => base62::digit_count(byte_count as u64),
        };
        let needed = usize::try_from(symbol_count)
            .ok()
            .and_then(|count| symbols.get(..count))
            .ok_or(CodeError::Truncated(PREFIX.len() + symbols.len()))?;
        let bytes = match self {
            Self::One => BASE64URL_NOPAD.decode(needed.as_bytes()).ok(),
            Self::Two => base62::decode(needed),
        };
        Ok((bytes.ok_or(CodeError::Altered)?, needed.len()))
    }
}

/// A code whose checksum is right, and whose contents are still compressed.
#[derive(PartialEq)]
pub(super) struct PackedCode {
    version: CodeVersion,
    pub kind: PayloadKind,
    pub unpacked_length: usize,
    /// The number of characters after the prefix.
    pub symbol_count: usize,
    packed: Vec<u8>,
}

impl PackedCode {
    /// Reads a code from the text that follows its prefix. `is_word_end` says whether one of the
    /// message's words ends at a byte offset in that text.
    pub(super) fn read(
        version_number: u32,
        after_prefix: &str,
        is_word_end: impl Fn(usize) -> bool,
    ) -> Result<Self, CodeError> {
        let version = match version_number {
            0 => return Err(CodeError::Altered),
            1 => CodeVersion::One,
            2 => CodeVersion::Two,
            _ => return Err(CodeError::Newer(version_number)),
        };

        // These symbols may include words that follow the code. The header says where it ends.
        let symbols = after_prefix
            .split(|symbol| !version.is_symbol(symbol))
            .next()
            .unwrap_or_default();
        let (header, _) = version.decode(symbols, version.first_block_bytes())?;
        let header_field = |index: usize| u32::from_le_bytes(header.as_chunks().0[index]) as usize;
        let packed_length = header_field(1);
        let length_and_kind = header_field(2);
        let (bytes, symbol_count) =
            version.decode(symbols, HEADER_BYTES.saturating_add(packed_length))?;

        // Other words may follow a code, but extra symbols in its last word mean that it was
        // altered.
        let ends_cleanly = symbol_count == symbols.len() || is_word_end(symbol_count);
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
        Ok(Self {
            version,
            kind,
            unpacked_length,
            symbol_count,
            packed: bytes[HEADER_BYTES..].to_vec(),
        })
    }

    /// Decompresses the contents.
    pub(super) fn unpack(&self) -> Result<Vec<u8>, CodeError> {
        let dictionary = self.version.dictionary();
        inflate(&self.packed, &dictionary, self.unpacked_length)
            .ok()
            .filter(|contents| contents.len() == self.unpacked_length)
            .ok_or(CodeError::Altered)
    }
}

/// Compresses the sections of a code's contents, and encodes them as a code.
pub(super) fn pack(kind: PayloadKind, sections: &[Vec<u8>]) -> Result<String, CodeError> {
    let unpacked_length = sections.iter().map(Vec::len).sum();
    kind.check_size(unpacked_length)?;
    let packed = deflate(sections).expect("writing to memory cannot fail");
    Ok(encode_packed(kind, unpacked_length, &packed))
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
    format!("{PREFIX}{}", base62::encode(&bytes))
}

fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let mut sum = Checksum::default();
    for &byte in bytes {
        sum.add(byte);
    }
    (sum.finish() as u32).to_le_bytes()
}

/// Compresses the sections as one stream, with the newest preset dictionary.
pub(super) fn deflate(sections: &[Vec<u8>]) -> io::Result<Vec<u8>> {
    // The dictionary is compressed first and then cut off, so that the text can refer back to it.
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(&CodeVersion::Two.dictionary())?;
    encoder.flush()?;
    let start = encoder.get_ref().len();
    for (index, section) in sections.iter().enumerate() {
        // A flush starts a new block, whose Huffman codes then suit this section alone.
        if index > 0 {
            encoder.flush()?;
        }
        encoder.write_all(section)?;
    }
    Ok(encoder.finish()?.split_off(start))
}

/// Reverses [`deflate`]. It stops one byte past `expected_length`, whatever the input holds.
fn inflate(packed: &[u8], dictionary: &[u8], expected_length: usize) -> io::Result<Vec<u8>> {
    // The dictionary goes back in front as an uncompressed deflate block: a zero byte, the length,
    // the length's complement, and the data.
    let size = dictionary.len() as u16;
    let dictionary_block = [
        &[0][..],
        &size.to_le_bytes(),
        &(!size).to_le_bytes(),
        dictionary,
    ]
    .concat();
    let max_bytes = dictionary.len() + expected_length + 1;
    let mut bytes = Vec::new();
    DeflateDecoder::new(dictionary_block.chain(packed))
        .take(max_bytes as u64)
        .read_to_end(&mut bytes)?;
    Ok(bytes.get(dictionary.len()..).unwrap_or_default().to_vec())
}
