//! Reading the keys for `sim` from a file or a pipe: one character for each seat on each tick.

use std::{
    io::{self, BufRead},
    path::Path,
};

use crate::{
    grid::{
        level::{
            game_kind::GameKind,
            source::{LineColumn, Problem, SourceText},
        },
        sim::tick::Key,
    },
    shell::storage::files::{printable_path, read_text},
};

/// Yields the keys in order, or an error message where the input is invalid.
pub(super) type KeyStream = Box<dyn Iterator<Item = Result<Key, String>>>;

/// Opens a keys file, or standard input for `-`. A file is checked completely before play starts. A
/// pipe is read only as far as the game has got.
pub(super) fn open(path: &Path, kind: &'static GameKind) -> Result<KeyStream, String> {
    if path == "-" {
        // Piped text is not kept, so its errors cannot quote the line.
        let describe = |problem| {
            SourceText::new("standard input", &[])
                .error_for(&problem)
                .to_string()
        };
        let keys = parse_keys(read_piped_symbols(), kind).map(move |key| key.map_err(describe));
        return Ok(Box::new(keys));
    }
    let source = read_text(path).map_err(|error| format!("{}: {error}", printable_path(path)))?;
    let keys: Vec<Key> = parse_keys(source.text.chars().map(Ok), kind)
        .collect::<Result<_, _>>()
        .map_err(|problem| source.error_for(&problem).to_string())?;
    Ok(Box::new(keys.into_iter().map(Ok)))
}

/// Decodes standard input chunk by chunk, because the program that writes it may wait for the next
/// state before it sends more.
fn read_piped_symbols() -> impl Iterator<Item = io::Result<char>> {
    let mut input = io::stdin().lock();
    // This is the streaming form of the decoder in `SourceText`. Only the first chunk has the
    // byte-order mark, so the decoder has to remember it.
    let mut decoder = encoding_rs::UTF_8.new_decoder();
    let mut has_ended = false;
    let chunks = std::iter::from_fn(move || {
        if has_ended {
            return None;
        }
        let bytes = match input.fill_buf() {
            Ok(bytes) => bytes,
            Err(error) => return Some(vec![Err(error)]),
        };
        // The decoder is also given the final, empty chunk, so that it reports a cut-off character.
        has_ended = bytes.is_empty();
        let capacity = decoder.max_utf8_buffer_length(bytes.len())?;
        let mut decoded = String::with_capacity(capacity);
        let (_, bytes_read, _) = decoder.decode_to_string(bytes, &mut decoded, has_ended);
        input.consume(bytes_read);
        // `SourceText` treats line ends and a final Ctrl-Z as it does in a file.
        let text = SourceText::new("", decoded.as_bytes()).text;
        let symbols = text.chars().map(|symbol| match symbol {
            char::REPLACEMENT_CHARACTER => Err(io::Error::other("the input is not UTF-8")),
            _ => Ok(symbol),
        });
        Some(symbols.collect())
    });
    chunks.flatten()
}

/// Turns symbols into keys, skipping white space and tracking the line and column for errors.
fn parse_keys(
    symbols: impl Iterator<Item = io::Result<char>>,
    kind: &GameKind,
) -> impl Iterator<Item = Result<Key, Problem>> {
    let mut next_location = LineColumn::START;
    symbols.filter_map(move |symbol| {
        let location = next_location;
        let symbol = match symbol {
            Ok(symbol) => symbol,
            Err(error) => return Some(Err(location.problem(error.to_string()))),
        };
        next_location = if symbol == '\n' {
            LineColumn::line(location.line + 1)
        } else {
            location.right(1)
        };
        if symbol.is_whitespace() {
            return None;
        }
        Some(kind.key(symbol).ok_or_else(|| {
            location.problem(format!(
                "unknown key {symbol:?}; {} takes \"{}\"",
                kind.title, kind.keys
            ))
        }))
    })
}
