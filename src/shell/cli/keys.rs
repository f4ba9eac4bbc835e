//! The keys for `sim`: one character for each seat and tick, from a file or a pipe.

use std::{
    io::{self, BufRead},
    path::Path,
};

use crate::{
    grid::{
        kind::GameKind,
        source::{Place, Problem, Source},
        tick::Key,
    },
    shell::storage::files::{read_text, shown},
};

pub(super) type Keys = Box<dyn Iterator<Item = Result<Key, String>>>;

/// A file is checked whole before play starts. A pipe is read only as far as play has got.
pub(super) fn open(path: &Path, kind: &'static GameKind) -> Result<Keys, String> {
    if path == "-" {
        let report = |problem| {
            Source::new("standard input", &[])
                .report(&problem)
                .to_string()
        };
        return Ok(Box::new(
            parse(piped_symbols(), kind).map(move |key| key.map_err(report)),
        ));
    }
    let source = read_text(path).map_err(|error| format!("{}: {error}", shown(path)))?;
    let keys: Result<Vec<Key>, Problem> = parse(source.text.chars().map(Ok), kind).collect();
    Ok(Box::new(
        keys.map_err(|problem| source.report(&problem).to_string())?
            .into_iter()
            .map(Ok),
    ))
}

/// Decodes each piece as it comes, since the program that writes the next may be waiting for an answer.
fn piped_symbols() -> impl Iterator<Item = io::Result<char>> {
    let mut input = io::stdin().lock();
    let pieces = std::iter::from_fn(move || match input.fill_buf() {
        Ok([]) => None,
        Ok(bytes) => {
            let (length, text) = (bytes.len(), Source::new("", bytes).text);
            input.consume(length);
            Some(text.chars().map(Ok).collect())
        }
        Err(error) => Some(vec![Err(error)]),
    });
    pieces.flatten()
}

fn parse(
    symbols: impl Iterator<Item = io::Result<char>>,
    kind: &GameKind,
) -> impl Iterator<Item = Result<Key, Problem>> {
    let mut next = Place::START;
    symbols.filter_map(move |symbol| {
        let place = next;
        let symbol = match symbol {
            Ok(symbol) => symbol,
            Err(error) => return Some(Err(place.problem(error.to_string()))),
        };
        next = if symbol == '\n' {
            Place::line(place.line + 1)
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
