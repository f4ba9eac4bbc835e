//! Reading files within their limits, and writing them whole or not at all.

use std::{io, path::Path};

use crate::{
    grid::level::{
        loaded::Level,
        source::{MAX_LEVEL_BYTES, SourceText, printable},
    },
    shell::platform,
};

pub(crate) const MAX_STORED_BYTES: usize = 32 << 20;

/// A path as it is safe to print.
pub(crate) fn printable_path(path: &Path) -> String {
    printable(&path.display().to_string())
}

pub(crate) fn read_text(path: &Path) -> io::Result<SourceText> {
    let bytes = platform::read(path, MAX_STORED_BYTES)?;
    within_limit(bytes.len())?;
    Ok(SourceText::new(&path.display().to_string(), &bytes))
}

/// Whether the file has bytes that cannot be decoded, which rewriting it would lose.
pub(crate) fn has_invalid_bytes(path: &Path) -> bool {
    read_text(path).is_ok_and(|source| source.has_invalid_bytes)
}

pub(crate) fn read_level(path: &Path) -> Result<Level, String> {
    let bytes = platform::read(path, MAX_LEVEL_BYTES)
        .map_err(|error| format!("{}: {error}", printable_path(path)))?;
    Level::parse(&path.display().to_string(), &bytes).map_err(|error| error.to_string())
}

pub(crate) fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    within_limit(text.len())?;
    platform::write(path, text)
}

fn within_limit(length: usize) -> io::Result<()> {
    if length > MAX_STORED_BYTES {
        return Err(io::Error::new(
            io::ErrorKind::FileTooLarge,
            "larger than the limit of 32 MiB",
        ));
    }
    Ok(())
}
