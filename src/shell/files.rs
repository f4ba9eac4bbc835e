//! Reading files within their limits, and writing them whole or not at all.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;

use crate::grid::{
    level::Level,
    source::{MAX_LEVEL_BYTES, Source, printable},
};

pub(super) const MAX_STORED_BYTES: usize = 32 << 20;

/// A path as it is safe to print.
pub(super) fn shown(path: &Path) -> String {
    printable(&path.display().to_string())
}

/// Stops one byte past `limit`, so that a caller can tell a file that is too large.
fn read_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(super) fn read_text(path: &Path) -> io::Result<Source> {
    let bytes = read_up_to(path, MAX_STORED_BYTES)?;
    within_limit(bytes.len())?;
    Ok(Source::new(&path.display().to_string(), &bytes))
}

pub(super) fn read_level(path: &Path) -> Result<Level, String> {
    let bytes = read_up_to(path, MAX_LEVEL_BYTES).map_err(|error| format!("{}: {error}", shown(path)))?;
    Level::parse(&path.display().to_string(), &bytes).map_err(|error| error.to_string())
}

pub(super) fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    within_limit(text.len())?;
    // Renaming over a device such as /dev/stdout would replace it.
    if path.metadata().is_ok_and(|existing| !existing.is_file()) {
        return std::fs::write(path, text);
    }
    // A link is written through, so that it stays a link.
    let mut file = AtomicWriteFile::open(path.canonicalize().unwrap_or_else(|_| path.to_owned()))?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

fn within_limit(length: usize) -> io::Result<()> {
    if length > MAX_STORED_BYTES {
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, "larger than the limit of 32 MiB"));
    }
    Ok(())
}
