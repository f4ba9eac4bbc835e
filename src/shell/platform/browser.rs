//! Arguments, output and files in a browser. The page's address is the command line, and each file
//! is an item in IndexedDB, which `web/storage.js` manages.

use std::{
    collections::BTreeSet,
    ffi::OsString,
    io::{self, Write},
    path::{Path, PathBuf},
};

use web_sys::{
    UrlSearchParams, console,
    js_sys::Array,
    wasm_bindgen::{JsCast, JsValue, closure::Closure},
};

use super::browser_page::call_page;
use crate::games::rule_variants;

pub(crate) const IS_DESKTOP: bool = false;

/// Translates the page's address into a command line:
///
/// | Address | Command |
/// |---|---|
/// | `?level=snake&seed=7` | `play snake --seed=7` |
/// | `#CODE` | `play CODE` |
/// | `?verify=ITEM` | `replay ITEM --verify` |
/// | `?edit=snake` | `edit snake` |
pub(crate) fn arguments() -> Vec<OsString> {
    let query = web_sys::window()
        .and_then(|page| UrlSearchParams::new_with_str(&page.location().search().ok()?).ok());
    let parameter = |name: &str| query.as_ref()?.get(name);
    let fragment = web_sys::window().and_then(|page| page.location().hash().ok());
    let code = fragment
        .and_then(|fragment| Some(fragment.strip_prefix('#')?.to_owned()))
        .filter(|code| code.to_ascii_lowercase().starts_with("duck"));

    // A value from the address always follows `=` or `--`, so that it cannot be taken for a flag.
    let mut words = vec!["duckman".to_owned()];
    if let Some(level) = code.or(parameter("level")) {
        words.push("play".to_owned());
        let flags = ["seed", "difficulty", "players", "bots"]
            .into_iter()
            .chain(rule_variants().map(|variant| variant.option));
        for flag in flags {
            if let Some(value) = parameter(flag) {
                words.push(format!("--{flag}={value}"));
            }
        }
        words.extend(["--".to_owned(), level]);
    } else if let Some(item) = parameter("verify") {
        words.extend(["replay", "--verify", "--"].map(str::to_owned));
        words.push(item);
    } else if let Some(level) = parameter("edit") {
        words.extend(["edit", "--"].map(str::to_owned));
        // A bare `?edit` opens the latest draft.
        if !level.is_empty() {
            words.push(level);
        }
    }
    words.into_iter().map(OsString::from).collect()
}

/// Does nothing, because a page has no terminal.
pub(crate) fn attach_to_terminal() {}

/// Returns a link to this page that opens the code.
pub(crate) fn link_to(code: &str) -> Option<String> {
    call_page("transfers", "link", &[code]).as_string()
}

/// Returns the address of the relay that the page's server has named, if it has named one.
pub(crate) fn relay_of_page() -> Option<String> {
    call_page("page", "relay", &[]).as_string()
}

/// Shows what is written to it on the page, replacing the previous text.
struct PageOutput;

impl Write for PageOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        show_on_page(&String::from_utf8_lossy(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(crate) fn output() -> impl Write {
    // Each write replaces the last, so the buffer must hold the whole output.
    io::BufWriter::with_capacity(1 << 20, PageOutput)
}

/// Prints to the browser's console.
pub(crate) fn print_error(message: impl std::fmt::Display) {
    console::warn_1(&message.to_string().into());
}

/// Shows on the page why the game has stopped.
pub(crate) fn print_fatal_error(message: impl std::fmt::Display) {
    show_on_page(&message.to_string());
}

/// Tells the player of a panic. The page offers the report as a download instead of storing it,
/// because a player cannot open the browser's storage.
pub(crate) fn show_crash(report: &str, _store_report: impl FnOnce() -> String) {
    console::error_1(&report.into());
    call_page("page", "showCrash", &[report]);
}

/// Sets the text of the `message` element, which covers the game whenever it is not empty.
fn show_on_page(text: &str) {
    if let Some(message) =
        web_sys::window().and_then(|page| page.document()?.get_element_by_id("message"))
    {
        message.set_text_content(Some(text));
    }
}

/// Returns the key prefixes for settings and for all other files.
pub(crate) fn storage_folders() -> [PathBuf; 2] {
    ["duckman".into(), "duckman".into()]
}

/// Calls a function of `web/storage.js` that takes a path.
fn call_with_path(function: &str, path: &Path) -> JsValue {
    call_page("files", function, &[&path.to_string_lossy()])
}

/// Converts the result of a change to a file, which is the reason if the change was refused.
fn check_change(refusal: JsValue) -> io::Result<()> {
    match refusal.as_string() {
        Some(reason) => Err(io::Error::other(reason)),
        None => Ok(()),
    }
}

fn check_not_blocked() -> io::Result<()> {
    if call_page("files", "isBlocked", &[]).is_truthy() {
        return Err(io::Error::other("the browser's storage is blocked"));
    }
    Ok(())
}

pub(crate) fn read(path: &Path, _limit: usize) -> io::Result<Vec<u8>> {
    if let Some(text) = call_with_path("read", path).as_string() {
        return Ok(text.into_bytes());
    }
    check_not_blocked()?;
    Err(io::ErrorKind::NotFound.into())
}

/// Writes a file. If the text does not fit, the file keeps its old contents.
pub(crate) fn write(path: &Path, text: &str) -> io::Result<()> {
    check_change(call_page(
        "files",
        "write",
        &[&path.to_string_lossy(), text],
    ))
}

/// Works like [`write`], for a file of any encoding. Only its decoded text is stored.
pub(crate) fn write_with_folders(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    write(path, &text)
}

/// Whether a [`write`] that returned `Ok` has failed since, because IndexedDB answers later. The
/// page keeps trying until the write succeeds.
pub(crate) fn has_write_failed(path: &Path) -> bool {
    call_with_path("hasWriteFailed", path).is_truthy()
}

/// Whether a file's last change would be lost if the tab closed now.
pub(crate) fn is_write_pending(path: &Path) -> bool {
    call_with_path("isOnlyInMemory", path).is_truthy()
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    write(to, &String::from_utf8_lossy(&read(from, usize::MAX)?))?;
    remove(from)
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    check_change(call_with_path("remove", path))
}

/// Does nothing, because a folder exists only while it has files.
pub(crate) fn remove_empty_folder(_folder: &Path) {}

pub(crate) fn exists(path: &Path) -> bool {
    call_with_path("exists", path).is_truthy()
}

pub(crate) fn is_file(path: &Path) -> bool {
    exists(path)
}

/// Whether any file's path leads through this one. Folders are not stored themselves.
pub(crate) fn is_folder(path: &Path) -> bool {
    !exists(path) && !list_folder(path).is_empty()
}

pub(crate) fn is_link(_path: &Path) -> bool {
    false
}

/// Works like [`list_folder`], but blocked storage is an error.
pub(crate) fn try_list_folder(folder: &Path) -> io::Result<Vec<PathBuf>> {
    check_not_blocked().map(|()| list_folder(folder))
}

/// Lists a folder's files and sub-folders.
pub(crate) fn list_folder(folder: &Path) -> Vec<PathBuf> {
    let entries: BTreeSet<PathBuf> = Array::from(&call_page("files", "list", &[]))
        .iter()
        .filter_map(|path| path.as_string().map(PathBuf::from))
        .filter_map(|path| Some(folder.join(path.strip_prefix(folder).ok()?.iter().next()?)))
        .collect();
    entries.into_iter().collect()
}

/// Stands in for a desktop's lock. A page has no folders, and cannot wait for another tab.
pub(crate) struct FolderLock;

/// Only checks that storage is available.
pub(crate) fn lock_folder_of(_path: &Path) -> io::Result<FolderLock> {
    check_not_blocked().map(|()| FolderLock)
}

/// Runs work between two frames, because a page has only one thread.
pub(crate) fn run_in_background(work: impl FnOnce() + 'static) {
    if let Some(page) = web_sys::window() {
        let _ = page.set_timeout_with_callback(Closure::once_into_js(work).unchecked_ref());
    }
}
