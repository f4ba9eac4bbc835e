//! Reading files within their size limits, and writing them atomically.

use std::{
    io,
    path::{Path, PathBuf},
};

use crate::{
    grid::level::{
        loaded::Level,
        source::{MAX_LEVEL_BYTES, SourceText},
        text::{capitalise, printable},
    },
    shell::platform,
};

/// The size limit of a replay, a save or any other stored file.
pub(crate) const MAX_STORED_BYTES: usize = 32 << 20;

/// Returns a path as text that is safe to print, with control characters escaped.
pub(crate) fn printable_path(path: &Path) -> String {
    printable(&path.display().to_string())
}

/// Works like [`printable_path`], but leaves out the folder.
pub(crate) fn printable_file_name(path: &Path) -> String {
    printable_path(path.file_name().map_or(path, Path::new))
}

/// Reads and decodes a text file of up to [`MAX_STORED_BYTES`].
pub(crate) fn read_text(path: &Path) -> io::Result<SourceText> {
    let bytes = platform::read(path, MAX_STORED_BYTES)?;
    check_size(bytes.len())?;
    Ok(SourceText::new(&path.display().to_string(), &bytes))
}

/// Whether the file has bytes that cannot be decoded, which rewriting it would lose.
pub(crate) fn has_invalid_bytes(path: &Path) -> bool {
    read_text(path).is_ok_and(|source| source.has_invalid_bytes)
}

/// Reads a level file of any game. The error is ready to show to the player.
pub(crate) fn read_level(path: &Path) -> Result<Level, String> {
    let bytes = platform::read(path, MAX_LEVEL_BYTES)
        .map_err(|error| format!("{}: {error}", printable_path(path)))?;
    let mut level =
        Level::parse(&path.display().to_string(), &bytes).map_err(|error| error.to_string())?;
    // A kept level with no name has its title only in its file's name, as in "my-maze.ron". Writing
    // a name into the file would change the level's id.
    if level.data.title.trim().is_empty()
        && let Some(stem) = level.title.strip_suffix(".ron")
    {
        level.title = capitalise(&stem.replace('-', " "));
    }
    Ok(level)
}

/// Writes the whole file, or leaves the old one as it was.
pub(crate) fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    // A file over the limit could not be read back.
    check_size(text.len())?;
    platform::write(path, text)
}

pub(super) fn files_with_extension(
    folder: &Path,
    extension: &str,
) -> impl Iterator<Item = PathBuf> {
    platform::list_folder(folder)
        .into_iter()
        .filter(move |path| path.extension().is_some_and(|found| found == extension))
}

pub(super) fn check_size(length: usize) -> io::Result<()> {
    if length > MAX_STORED_BYTES {
        return Err(io::Error::new(
            io::ErrorKind::FileTooLarge,
            "larger than the limit of 32 MiB",
        ));
    }
    Ok(())
}
