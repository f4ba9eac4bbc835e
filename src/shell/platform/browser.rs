//! A web page: its address is the command line, and each file is an item of `localStorage`.

use std::{
    ffi::OsString,
    io::{self, Write},
    path::{Path, PathBuf},
};

use web_sys::{
    Storage, UrlSearchParams, console,
    wasm_bindgen::{JsCast, JsValue, closure::Closure},
};

use crate::games::rule_variants;

pub(crate) const IS_DESKTOP: bool = false;
/// Browsers allow a page from 2.5 to 5 million characters, and saves and scores must fit too.
pub(crate) const REPLAY_ROOM: Option<usize> = Some(2_000_000);

/// `?level=snake&seed=7` is `play snake --seed=7`, `#CODE` is `play CODE`, `?edit=snake` is `edit snake`,
/// and `?verify=ITEM` is `replay ITEM --verify`.
pub(crate) fn arguments() -> Vec<OsString> {
    let query = web_sys::window()
        .and_then(|page| UrlSearchParams::new_with_str(&page.location().search().ok()?).ok());
    let value = |name: &str| query.as_ref()?.get(name);
    let flags = ["seed", "difficulty", "players", "bots"]
        .into_iter()
        .chain(rule_variants().map(|variant| variant.option))
        .filter_map(|name| Some(format!("--{name}={}", value(name)?)));
    let hash = web_sys::window().and_then(|page| page.location().hash().ok());
    let code = hash
        .and_then(|hash| Some(hash.strip_prefix('#')?.to_owned()))
        .filter(|code| code.starts_with("duck"));
    let words = match (code.or(value("level")), value("verify"), value("edit")) {
        (Some(level), ..) => ["play".to_owned()]
            .into_iter()
            .chain(flags)
            .chain(["--".to_owned(), level])
            .collect(),
        (None, Some(item), _) => ["replay", "--verify", "--", &item]
            .map(str::to_owned)
            .to_vec(),
        (None, None, Some(level)) => ["edit", "--", &level]
            .into_iter()
            .filter(|word| !word.is_empty())
            .map(str::to_owned)
            .collect(),
        (None, None, None) => Vec::new(),
    };
    ["duckman".to_owned()]
        .into_iter()
        .chain(words)
        .map(OsString::from)
        .collect()
}

struct PageOutput;

impl Write for PageOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        cover_page(&String::from_utf8_lossy(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(crate) fn output() -> impl Write {
    io::BufWriter::with_capacity(1 << 20, PageOutput)
}

pub(crate) fn complain(message: impl std::fmt::Display) {
    console::warn_1(&message.to_string().into());
}

pub(crate) fn give_up(message: impl std::fmt::Display) {
    cover_page(&message.to_string());
}

/// `web/index.html` shows this element whenever it has text.
fn cover_page(text: &str) {
    if let Some(message) =
        web_sys::window().and_then(|page| page.document()?.get_element_by_id("message"))
    {
        message.set_text_content(Some(text));
    }
}

pub(crate) fn homes() -> [PathBuf; 2] {
    ["duckman".into(), "duckman".into()]
}

fn storage() -> io::Result<Storage> {
    let storage = web_sys::window().and_then(|page| page.local_storage().ok()?);
    storage.ok_or_else(|| blocked(JsValue::NULL))
}

fn blocked(_: JsValue) -> io::Error {
    io::Error::other("the browser's storage is blocked")
}

pub(crate) fn read(path: &Path, _limit: usize) -> io::Result<Vec<u8>> {
    let item = storage()?
        .get_item(&path.to_string_lossy())
        .map_err(blocked)?;
    item.map(String::into_bytes)
        .ok_or(io::ErrorKind::NotFound.into())
}

/// An item that does not fit keeps its old value.
pub(crate) fn write(path: &Path, text: &str) -> io::Result<()> {
    storage()?
        .set_item(&path.to_string_lossy(), text)
        .map_err(|_| io::Error::other("the browser's storage is full"))
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    write(to, &String::from_utf8_lossy(&read(from, usize::MAX)?))?;
    remove(from)
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    storage()?
        .remove_item(&path.to_string_lossy())
        .map_err(blocked)
}

pub(crate) fn exists(path: &Path) -> bool {
    read(path, 0).is_ok()
}

pub(crate) fn is_file(path: &Path) -> bool {
    exists(path)
}

pub(crate) fn children(folder: &Path) -> Vec<PathBuf> {
    let Ok(storage) = storage() else {
        return Vec::new();
    };
    let paths = (0..storage.length().unwrap_or(0))
        .filter_map(|index| storage.key(index).ok()?)
        .map(PathBuf::from);
    paths.filter(|path| path.parent() == Some(folder)).collect()
}

/// `localStorage` has neither folders nor locks.
pub(crate) fn lock_folder_of(_path: &Path) -> io::Result<Storage> {
    storage()
}

/// A page has one thread, so the work is done between two frames.
pub(crate) fn in_background(work: impl FnOnce() + 'static) {
    if let Some(page) = web_sys::window() {
        let _ = page.set_timeout_with_callback(Closure::once_into_js(work).unchecked_ref());
    }
}
