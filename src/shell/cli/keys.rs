//! The keys for `sim`: one character a tick, from a file or a pipe.

use std::{
    io::{self, Read},
    path::Path,
};

use crate::{
    grid::{
        kind::GameKind,
        source::{Place, Problem, Source},
        tick::Key,
    },
    shell::files::{read_text, shown},
};

pub(super) type Keys = Box<dyn Iterator<Item = Result<Key, String>>>;

/// A file is checked whole before play starts. A pipe is read only as far as play has got.
pub(super) fn open(path: &Path, kind: &'static GameKind) -> Result<Keys, String> {
    if path == "-" {
        let report = |problem| Source::new("standard input", &[]).report(&problem).to_string();
        return Ok(Box::new(parse(piped_symbols(), kind).map(move |key| key.map_err(report))));
    }
    let source = read_text(path).map_err(|error| format!("{}: {error}", shown(path)))?;
    let keys: Result<Vec<Key>, Problem> = parse(source.text.chars().map(Ok), kind).collect();
    Ok(Box::new(keys.map_err(|problem| source.report(&problem).to_string())?.into_iter().map(Ok)))
}

/// Every key is ASCII, so dropping a byte-order mark and zero bytes is all the decoding that a pipe needs.
fn piped_symbols() -> impl Iterator<Item = io::Result<char>> {
    let bytes = io::stdin().lock().bytes().skip_while(|byte| matches!(byte, Ok(0xef | 0xbb | 0xbf | 0xfe | 0xff)));
    let symbol = |byte: u8| if byte.is_ascii() { char::from(byte) } else { char::REPLACEMENT_CHARACTER };
    bytes.filter(|byte| !matches!(byte, Ok(0))).map(move |byte| byte.map(symbol))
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
        next = if symbol == '\n' { Place::line(place.line + 1) } else { place.right(1) };
        let known = kind.key(symbol);
        let unknown = || place.problem(format!("unknown key {symbol:?}; {} takes \"{}\"", kind.title, kind.keys));
        (!symbol.is_whitespace()).then(|| known.ok_or_else(unknown))
    })
}
