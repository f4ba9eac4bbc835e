//! The keys for `sim`: one character for each seat and tick, from a file or a pipe.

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

pub(super) type Keys = Box<dyn Iterator<Item = Result<Key, String>>>;

/// A file is checked whole before play starts. A pipe is read only as far as play has got.
pub(super) fn open(path: &Path, kind: &'static GameKind) -> Result<Keys, String> {
    if path == "-" {
        let report = |problem| {
            SourceText::new("standard input", &[])
                .error_for(&problem)
                .to_string()
        };
        return Ok(Box::new(
            parse(piped_symbols(), kind).map(move |key| key.map_err(report)),
        ));
    }
    let source = read_text(path).map_err(|error| format!("{}: {error}", printable_path(path)))?;
    let keys: Result<Vec<Key>, Problem> = parse(source.text.chars().map(Ok), kind).collect();
    Ok(Box::new(
        keys.map_err(|problem| source.error_for(&problem).to_string())?
            .into_iter()
            .map(Ok),
    ))
}

/// Decodes each piece as it comes, since the program that writes the next may be waiting for an answer.
fn piped_symbols() -> impl Iterator<Item = io::Result<char>> {
    let mut input = io::stdin().lock();
    // The streaming form of the decoder in `Source`, since only the first piece has the byte-order mark.
    let mut decoder = encoding_rs::UTF_8.new_decoder();
    let pieces = std::iter::from_fn(move || match input.fill_buf() {
        Ok([]) => None,
        Ok(bytes) => {
            let capacity = decoder.max_utf8_buffer_length(bytes.len())?;
            let mut decoded = String::with_capacity(capacity);
            let (_, length, _) = decoder.decode_to_string(bytes, &mut decoded, false);
            input.consume(length);
            let text = SourceText::new("", decoded.as_bytes()).text;
            let symbols = text.chars().map(|symbol| match symbol {
                char::REPLACEMENT_CHARACTER => Err(io::Error::other("the input is not UTF-8")),
                _ => Ok(symbol),
            });
            Some(symbols.collect())
        }
        Err(error) => Some(vec![Err(error)]),
    });
    pieces.flatten()
}

fn parse(
    symbols: impl Iterator<Item = io::Result<char>>,
    kind: &GameKind,
) -> impl Iterator<Item = Result<Key, Problem>> {
    let mut next = LineColumn::START;
    symbols.filter_map(move |symbol| {
        let place = next;
        let symbol = match symbol {
            Ok(symbol) => symbol,
            Err(error) => return Some(Err(place.problem(error.to_string()))),
        };
        next = if symbol == '\n' {
            LineColumn::line(place.line + 1)
        } else {
            place.right(1)
        };
        let known = kind.key(symbol);
        let unknown = || {
            place.problem(format!(
                "unknown key {symbol:?}; {} takes \"{}\"",
                kind.title, kind.keys
            ))
        };
        (!symbol.is_whitespace()).then(|| known.ok_or_else(unknown))
    })
}
