//! Finding the codes in a message, which a chat program may have wrapped, quoted or escaped.

use percent_encoding::percent_decode_str;

use super::packing::{CodeError, PackedCode};

/// The most codes that are read from one message.
const MAX_CODES: usize = 100;
/// How far into a text [`starts_with_code`] looks, which is enough for a link's address.
const MAX_ADDRESS_BYTES: usize = 2048;
/// A prefix with this many symbols straight after it was meant as a code, even if it is damaged.
const MIN_RECOGNISED_SYMBOLS: usize = 24;

/// A message with its words joined up, because a chat may have wrapped a code anywhere.
pub(super) struct JoinedMessage {
    text: String,
    /// The byte offset in `text` at which each word ends.
    word_ends: Vec<usize>,
}

impl JoinedMessage {
    pub(super) fn new(message: &str) -> Self {
        // A link is percent-encoded, and a chat bridge puts a backslash before `_` and `-`.
        let unescaped = percent_decode_str(message)
            .decode_utf8_lossy()
            .replace('\\', "");
        // Besides white space: a quote mark, a soft hyphen, and two zero-width spaces.
        let is_break = |symbol: char| {
            symbol.is_whitespace() || matches!(symbol, '>' | '\u{ad}' | '\u{200b}' | '\u{feff}')
        };
        let mut text = String::new();
        let mut word_ends = Vec::new();
        for word in unescaped.split(is_break).filter(|word| !word.is_empty()) {
            text.push_str(word);
            word_ends.push(text.len());
        }
        Self { text, word_ends }
    }

    /// Reads each code that is intact or was clearly meant as one. Words such as "duck1-0" are
    /// skipped, and so is a repeat of an earlier code.
    pub(super) fn codes(&self) -> Vec<Result<PackedCode, CodeError>> {
        let mut codes = Vec::new();
        let mut last_code_end = 0;
        for (index, (version, start)) in self.prefixes().enumerate() {
            if index == MAX_CODES {
                codes.push(Err(CodeError::TooMany));
                break;
            }
            // A code's own symbols can spell a prefix by chance.
            if start < last_code_end {
                continue;
            }
            let code = self.read_code(version, start);
            let is_listed = match &code {
                Ok(packed) => {
                    last_code_end = start + packed.symbol_count;
                    !codes.contains(&code)
                }
                Err(_) => self.has_code_symbols_at(start),
            };
            if is_listed {
                codes.push(code);
            }
        }
        codes
    }

    /// Says why a message has no [`Self::codes`].
    pub(super) fn reason_for_no_codes(&self) -> CodeError {
        self.prefixes()
            .next()
            .and_then(|(version, start)| self.read_code(version, start).err())
            .unwrap_or(CodeError::Missing)
    }

    /// Returns the version of each `duckN-` in the text, and the offset of what follows it.
    fn prefixes(&self) -> impl Iterator<Item = (u32, usize)> {
        self.text
            .match_indices(['d', 'D'])
            .filter_map(|(start, _)| {
                let (version, rest) = parse_prefix(&self.text[start..])?;
                Some((version, self.text.len() - rest.len()))
            })
    }

    fn read_code(&self, version: u32, start: usize) -> Result<PackedCode, CodeError> {
        PackedCode::read(version, &self.text[start..], |offset| {
            self.word_ends.binary_search(&(start + offset)).is_ok()
        })
    }

    /// Whether the word at this offset goes on like a code. A name such as
    /// `duck1-the-long-way-round-the-cave` does not, because it has no capitals.
    fn has_code_symbols_at(&self, start: usize) -> bool {
        let word = self.word_ends.partition_point(|&end| end <= start);
        let word_end = self.word_ends.get(word).copied().unwrap_or(start);
        let rest_of_word = &self.text.as_bytes()[start..word_end];
        let is_symbol = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
        rest_of_word
            .get(..MIN_RECOGNISED_SYMBOLS)
            .is_some_and(|first| {
                first.iter().all(is_symbol) && first.iter().any(u8::is_ascii_uppercase)
            })
    }
}

/// Whether the text starts with a code or a link to one. The code may still be invalid.
pub(super) fn starts_with_code(text: &str) -> bool {
    let start = JoinedMessage::new(&text[..text.floor_char_boundary(MAX_ADDRESS_BYTES)]).text;
    let candidate = match start.split_once('#') {
        Some((address, fragment)) if address.starts_with("http") => fragment,
        _ => &start,
    };
    parse_prefix(candidate).is_some()
}

/// Parses `duckN-` at the start of the text, and returns the version `N` and the rest.
fn parse_prefix(text: &str) -> Option<(u32, &str)> {
    // A phone's keyboard capitalises the first word of a message.
    let (_, after_duck) = text
        .split_at_checked("duck".len())
        .filter(|(word, _)| word.eq_ignore_ascii_case("duck"))?;
    let after_digits = after_duck.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let digits = &after_duck[..after_duck.len() - after_digits.len()];
    Some((digits.parse().ok()?, after_digits.strip_prefix('-')?))
}
