//! One seat's keys as short text. A repeated key is followed by its count, so `L3U` is `LLLU`.

use super::tick::Key;

pub(crate) fn write_key_runs(keys: impl Iterator<Item = Key>) -> String {
    let keys: Vec<Key> = keys.collect();
    let mut text = String::new();
    for run in keys.chunk_by(|one, next| one == next) {
        text.push(run[0].0.into());
        if run.len() > 1 {
            text += &run.len().to_string();
        }
    }
    text
}

/// Returns each key's symbol, with the number of ticks that it lasts.
pub(crate) fn read_key_runs(text: &str) -> impl Iterator<Item = (char, usize)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let symbol = rest.chars().next()?;
        let after_key = &rest[symbol.len_utf8()..];
        rest = after_key.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let count = match &after_key[..after_key.len() - rest.len()] {
            "" => 1,
            // Digits fail to parse only by overflowing.
            digits => digits.parse().unwrap_or(usize::MAX),
        };
        Some((symbol, count))
    })
}
