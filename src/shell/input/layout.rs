//! The player's keyboard layout: which character each key types, and where each character is.

use bevy::{
    platform::collections::HashMap,
    prelude::KeyCode::{self, *},
};

/// The letters and the punctuation of the US layout, which gives every `KeyCode` its name. The
/// digits are left out, because they are printed on the same keys in every layout.
const US_KEYS: [(KeyCode, char); 37] = [
    (KeyA, 'a'),
    (KeyB, 'b'),
    (KeyC, 'c'),
    (KeyD, 'd'),
    (KeyE, 'e'),
    (KeyF, 'f'),
    (KeyG, 'g'),
    (KeyH, 'h'),
    (KeyI, 'i'),
    (KeyJ, 'j'),
    (KeyK, 'k'),
    (KeyL, 'l'),
    (KeyM, 'm'),
    (KeyN, 'n'),
    (KeyO, 'o'),
    (KeyP, 'p'),
    (KeyQ, 'q'),
    (KeyR, 'r'),
    (KeyS, 's'),
    (KeyT, 't'),
    (KeyU, 'u'),
    (KeyV, 'v'),
    (KeyW, 'w'),
    (KeyX, 'x'),
    (KeyY, 'y'),
    (KeyZ, 'z'),
    (Backquote, '`'),
    (Minus, '-'),
    (Equal, '='),
    (BracketLeft, '['),
    (BracketRight, ']'),
    (Backslash, '\\'),
    (Semicolon, ';'),
    (Quote, '\''),
    (Comma, ','),
    (Period, '.'),
    (Slash, '/'),
];

/// The keys that a US keyboard lacks, each with the character that it most often types.
const EXTRA_KEYS: [(KeyCode, char); 3] = [(IntlBackslash, '<'), (IntlRo, '\\'), (IntlYen, '¥')];

/// What is known of the player's layout. Keys that are not known are assumed to be as in the US.
#[derive(Clone, Default)]
pub(crate) struct KeyboardLayout {
    /// The character that each key is known to type without Shift.
    characters: HashMap<KeyCode, char>,
    /// The position that each US key has moved to. Keys only ever swap, so no two share a position.
    positions: HashMap<KeyCode, KeyCode>,
}

impl KeyboardLayout {
    /// Iterates over the keys whose characters differ between layouts.
    pub(super) fn keys() -> impl Iterator<Item = KeyCode> {
        US_KEYS.into_iter().chain(EXTRA_KEYS).map(|(key, _)| key)
    }

    /// Records that `key` types `character` without Shift.
    pub(super) fn learn(&mut self, key: KeyCode, character: char) {
        if !Self::keys().any(|known| known == key) {
            return;
        }
        self.characters.insert(key, character);
        let us_key = US_KEYS.iter().find(|&&(_, known)| known == character);
        if let Some(&(us_key, _)) = us_key {
            let displaced = self.us_key_at(key);
            self.positions.insert(displaced, self.position_of(us_key));
            self.positions.insert(us_key, key);
        }
    }

    /// Returns the key that types the character of `us_key`. A character that the layout lacks
    /// stays in its US position, unless another has moved there.
    pub(super) fn position_of(&self, us_key: KeyCode) -> KeyCode {
        self.positions.get(&us_key).copied().unwrap_or(us_key)
    }

    /// Returns the character that `key` types, if it is one of [`Self::keys`].
    pub(super) fn character(&self, key: KeyCode) -> Option<char> {
        let known = self.characters.get(&key).copied();
        known.or_else(|| us_character(self.us_key_at(key)))
    }

    fn us_key_at(&self, key: KeyCode) -> KeyCode {
        let moved = self
            .positions
            .iter()
            .find(|&(_, &position)| position == key);
        moved.map_or(key, |(&us_key, _)| us_key)
    }
}

/// Returns the letter or the punctuation mark that `key` types in the US layout.
pub(super) fn us_character(key: KeyCode) -> Option<char> {
    let mut keys = US_KEYS.into_iter().chain(EXTRA_KEYS);
    keys.find(|&(known, _)| known == key)
        .map(|(_, character)| character)
}
