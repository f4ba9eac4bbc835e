//! Arguments, output, files and threads on Linux, macOS and Windows.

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

pub(crate) fn arguments() -> Vec<OsString> {
    std::env::args_os().collect()
}

/// Makes the program print in the terminal that started it. Only Windows has to be told to.
pub(crate) fn attach_to_terminal() {
    #[cfg(all(feature = "window", windows))]
    super::windows_console::attach_to_terminal();
}

/// Returns a link to the web version that opens a code, if the build knows that version's address.
pub(crate) fn link_to(code: &str) -> Option<String> {
    link_at(option_env!("DUCKMAN_WEB_URL")?, code)
}

/// Returns `None`, because a desktop has no page.
pub(crate) fn relay_of_page() -> Option<String> {
    None
}

fn link_at(address: &str, code: &str) -> Option<String> {
    (!address.is_empty()).then(|| format!("{address}#{code}"))
}

/// Returns buffered standard output.
pub(crate) fn output() -> impl Write {
    io::BufWriter::new(io::stdout())
}

/// Prints to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(crate) fn print_error(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Prints why the program is about to exit.
pub(crate) fn print_fatal_error(message: impl std::fmt::Display) {
    print_error(&message);
    #[cfg(all(feature = "window", windows))]
    super::windows_console::show_error_if_no_terminal(message.to_string());
}

/// Tells the player of a panic. `store_report` writes the report, and returns where it is.
pub(crate) fn show_crash(_report: &str, store_report: impl FnOnce() -> String) {
    print_fatal_error(format_args!(
        "Duck-Man has stopped because of an error. {}",
        store_report()
    ));
}

/// Returns the folder for settings and the folder for all other files: `DUCKMAN_HOME` if it is set,
/// or else the system's usual ones.
pub(crate) fn storage_folders() -> [PathBuf; 2] {
    if let Some(home) = std::env::var_os("DUCKMAN_HOME")
        && !home.is_empty()
    {
        return [home.clone().into(), home.into()];
    }
    match choose_native_strategy() {
        Ok(system) => [system.config_dir(), system.data_dir()].map(|folder| folder.join("duckman")),
        // The user has no home folder, so fall back on the working directory.
        Err(_) => [".duckman".into(), ".duckman".into()],
    }
}

/// Reads up to `limit + 1` bytes, so that the caller can detect a file that is too large.
pub(crate) fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes a file atomically: after a failure or a crash, the old contents are still there.
pub(crate) fn write(path: &Path, text: &str) -> io::Result<()> {
    write_bytes(path, text.as_bytes())
}

/// Works like [`write`], for a file of any encoding whose folders may not exist yet.
pub(crate) fn write_with_folders(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    write_bytes(path, bytes)
}

fn write_bytes(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming over a device such as /dev/stdout would replace it.
    if path.metadata().is_ok_and(|existing| !existing.is_file()) {
        return fs::write(path, bytes);
    }
    // Writing to a symbolic link's target keeps the link itself.
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let mut file = AtomicWriteFile::open(target)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Whether a [`write`] that returned `Ok` has failed since. On a desktop it never has, because the
/// write is complete when it returns.
pub(crate) fn has_write_failed(_path: &Path) -> bool {
    false
}

/// Whether a file's last change would be lost if the program ended now. On a desktop it never would.
pub(crate) fn is_write_pending(_path: &Path) -> bool {
    false
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

/// Removes a folder if nothing is in it. Anything that is left there may be the player's.
pub(crate) fn remove_empty_folder(folder: &Path) {
    let _ = fs::remove_dir(folder);
}

/// Whether anything has this path, even a broken symbolic link.
pub(crate) fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

pub(crate) fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub(crate) fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// Whether a path is a symbolic link, or a junction on Windows.
pub(crate) fn is_link(path: &Path) -> bool {
    path.is_symlink()
}

/// Works like [`list_folder`], but an unreadable folder is an error.
pub(crate) fn try_list_folder(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect()
}

/// Lists a folder's entries in no particular order. An unreadable folder counts as empty.
pub(crate) fn list_folder(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else {
        return Vec::new();
    };
    entries.flatten().map(|entry| entry.path()).collect()
}

/// Creates the folder that holds `path`, and locks other instances of the game out of it until the
/// result is dropped. The system releases the lock if this process is killed.
pub(crate) fn lock_folder_of(path: &Path) -> io::Result<File> {
    const MAX_ATTEMPTS: u32 = 400;
    const RETRY_DELAY: Duration = Duration::from_millis(5);

    fs::create_dir_all(path.parent().unwrap_or(path))?;
    // Windows cannot lock a file that is open only for appending.
    let lock = File::options()
        .create(true)
        .truncate(false)
        .read(true)
        .write(true)
        .open(path.with_file_name(".lock"))?;
    for _ in 0..MAX_ATTEMPTS {
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(RETRY_DELAY),
            // The file system has no locks. Saving without one is better than not saving.
            Err(TryLockError::Error(error)) => {
                static WARNING: Once = Once::new();
                WARNING.call_once(|| {
                    print_error(format_args!(
                        "warning: cannot lock the folder, so saving without a lock: {error}"
                    ))
                });
                return Ok(lock);
            }
            Ok(()) => return Ok(lock),
        }
    }
    Err(io::Error::other(
        "another copy of Duck-Man is using the folder",
    ))
}

/// Runs work on another thread, so that no frame has to wait for the disk.
pub(crate) fn run_in_background(work: impl FnOnce() + Send + 'static) {
    std::thread::spawn(work);
}

/// Makes Ctrl-C call `handler` instead of ending the program.
pub(crate) fn on_interrupt(handler: impl FnMut() + Send + 'static) {
    if let Err(error) = ctrlc::set_handler(handler) {
        print_error(format_args!(
            "warning: Ctrl-C will exit without printing a result: {error}"
        ));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_the_address_and_the_code_and_an_empty_address_gives_none() {
        let link = link_at("https://example.org/game/", "duck2-abc");
        assert_eq!(link.unwrap(), "https://example.org/game/#duck2-abc");
        assert_eq!(link_at("", "duck2-abc"), None);
    }
}
