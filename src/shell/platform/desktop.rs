//! Linux, macOS and Windows: real files, a terminal and threads.

use std::{
    ffi::OsString,
    fs::{self, File, TryLockError},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    sync::Once,
    time::Duration,
};

use atomic_write_file::AtomicWriteFile;
use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};

pub(crate) const IS_DESKTOP: bool = true;
/// A disk has room for every replay that is kept.
pub(crate) const REPLAY_QUOTA: Option<usize> = None;

pub(crate) fn arguments() -> Vec<OsString> {
    std::env::args_os().collect()
}

pub(crate) fn output() -> impl Write {
    io::BufWriter::new(io::stdout())
}

/// Prints a message, and goes on even if standard error is closed.
pub(crate) fn print_error(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Says why the program is about to end.
pub(crate) fn print_fatal_error(message: impl std::fmt::Display) {
    print_error(message);
}

/// The folders for settings and for everything else: `DUCKMAN_HOME`, or the system's usual ones.
pub(crate) fn storage_folders() -> [PathBuf; 2] {
    match (
        std::env::var_os("DUCKMAN_HOME").filter(|home| !home.is_empty()),
        choose_native_strategy(),
    ) {
        (Some(home), _) => [home.clone().into(), home.into()],
        (None, Ok(usual)) => {
            [usual.config_dir(), usual.data_dir()].map(|folder| folder.join("duckman"))
        }
        (None, Err(_)) => [".duckman".into(), ".duckman".into()],
    }
}

/// Stops one byte past `limit`, so that a caller can tell a file that is too large.
pub(crate) fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whole, or not at all.
pub(crate) fn write(path: &Path, text: &str) -> io::Result<()> {
    // Renaming over a device such as /dev/stdout would replace it.
    if path.metadata().is_ok_and(|existing| !existing.is_file()) {
        return fs::write(path, text);
    }
    // A link is written through, so that it stays a link.
    let mut file = AtomicWriteFile::open(path.canonicalize().unwrap_or_else(|_| path.to_owned()))?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

pub(crate) fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

pub(crate) fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub(crate) fn list_folder(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .collect()
}

/// Makes the folder, and shuts other copies of the game out of it until the result is dropped.
/// The system lets go of the lock when its holder ends, even by a kill.
pub(crate) fn lock_folder_of(path: &Path) -> io::Result<File> {
    const TRIES: u32 = 400;
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    // Windows locks only a file that is open for reading or writing, which appending is not.
    let lock = File::options()
        .create(true)
        .truncate(false)
        .read(true)
        .write(true)
        .open(path.with_file_name(".lock"))?;
    for _ in 0..TRIES {
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
            // Where the file system has no locks, saving without one beats not saving.
            Err(TryLockError::Error(error)) => {
                static WARNING: Once = Once::new();
                WARNING.call_once(|| {
                    print_error(format_args!(
                        "warning: saving with no lock against other copies: {error}"
                    ))
                });
                return Ok(lock);
            }
            Ok(()) => return Ok(lock),
        }
    }
    Err(io::Error::other(
        "another copy of Duck-Man is holding the folder",
    ))
}

/// Starts work that waits for the disk, which a frame must not.
pub(crate) fn run_in_background(work: impl FnOnce() + Send + 'static) {
    std::thread::spawn(work);
}

/// Has Ctrl-C call this instead of ending the program.
pub(crate) fn on_interrupt(answer: impl FnMut() + Send + 'static) {
    if let Err(error) = ctrlc::set_handler(answer) {
        print_error(format_args!(
            "warning: Ctrl-C will end this without an answer: {error}"
        ));
    }
}
