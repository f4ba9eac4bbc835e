//! The names that files may have inside a backup. They are valid on every system, and none of them
//! can lead out of the player's folder.

use crate::grid::level::text::is_unprintable;

/// The most parts in a name. `levels/pack/maze.ron` has three.
pub(super) const MAX_NAME_PARTS: usize = 8;
/// File systems allow 255 bytes, and an atomic write needs some of them for its temporary name.
const MAX_PART_BYTES: usize = 200;
/// Anything longer after the last dot is not kept as an extension when a name is shortened.
const MAX_EXTENSION_BYTES: usize = 16;

/// What a file in a backup is, going by its name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum BackupFileKind {
    Settings,
    Scores,
    Save,
    Replay,
    Draft,
    Level,
}

impl BackupFileKind {
    /// Returns `None` for a name that a backup may not hold.
    pub(super) fn of(name: &str) -> Option<Self> {
        let parts: Vec<&str> = name.split('/').collect();
        if parts.len() > MAX_NAME_PARTS || parts.iter().any(|part| portable(part) != *part) {
            return None;
        }
        match parts[..] {
            ["settings.ron"] => Some(Self::Settings),
            ["scores.ron"] => Some(Self::Scores),
            ["saves", file] if file.ends_with(".save") => Some(Self::Save),
            ["replays", file] if file.ends_with(".replay") => Some(Self::Replay),
            ["drafts", file] if file.ends_with(".draft") => Some(Self::Draft),
            ["levels", _, ..] => Some(Self::Level),
            _ => None,
        }
    }
}

/// Turns the name of one file or folder into a name that is valid and visible on every system. A
/// name that already is stays the same.
pub(super) fn portable(name: &str) -> String {
    let is_forbidden = |symbol: char| is_unprintable(symbol) || r#"<>:"/\|?*"#.contains(symbol);
    let mut name = name.replace(is_forbidden, "_");
    if name.is_empty() || name.starts_with('.') || is_windows_device(&name) {
        name.insert(0, '_');
    }
    let mut name = with_suffix(&name, "");
    // Windows drops a final dot or space, which would give one file several names.
    if name.ends_with(['.', ' ']) {
        name.pop();
        name.push('_');
    }
    name
}

/// Returns `maze.ron`, `maze-2.ron`, `maze-3.ron` and so on.
pub(super) fn numbered(name: &str) -> impl Iterator<Item = String> {
    (1_u64..).map(move |number| match number {
        1 => name.to_owned(),
        _ => with_suffix(name, &format!("-{number}")),
    })
}

/// Returns the form in which names are compared, because Windows and macOS ignore case.
pub(super) fn fold_case(name: &str) -> String {
    name.to_uppercase().to_lowercase()
}

/// Splits a name into its folders and its last part.
pub(super) fn split_folder(name: &str) -> (&str, &str) {
    name.rsplit_once('/').unwrap_or(("", name))
}

/// Adds `suffix` before a name's extension, and shortens the name if it is then too long.
fn with_suffix(name: &str, suffix: &str) -> String {
    let dot = name
        .rfind('.')
        .filter(|dot| name.len() - dot <= MAX_EXTENSION_BYTES);
    let (stem, extension) = name.split_at(dot.unwrap_or(name.len()));
    let stem_length = stem.floor_char_boundary(MAX_PART_BYTES - suffix.len() - extension.len());
    [&stem[..stem_length], suffix, extension].concat()
}

/// Whether Windows takes a name for a device, as it does `con` and `COM1.txt`.
fn is_windows_device(name: &str) -> bool {
    let stem = name.split(['.', ' ']).next().unwrap_or_default();
    let stem = stem.to_ascii_lowercase();
    let is_digit = |symbol: char| symbol.is_ascii_digit() || "¹²³".contains(symbol);
    let is_device = match stem.strip_suffix(is_digit) {
        Some(port) => ["com", "lpt"].contains(&port),
        None => ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&stem.as_str()),
    };
    // A long name may lose everything but the device and some spaces when it is shortened.
    let rest = name[stem.len()..].trim_start_matches(' ');
    is_device && (rest.is_empty() || rest.starts_with('.') || name.len() > MAX_PART_BYTES)
}
