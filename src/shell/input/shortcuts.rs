//! Telling a shortcut, such as Ctrl+V, from a key that plays or types.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::InputEvent;

#[derive(Clone, Copy, PartialEq)]
enum ModifierKey {
    Control,
    Alt,
    Meta,
    /// The right-hand Alt of many layouts, which only chooses a character.
    AltGr,
}

impl ModifierKey {
    fn of(key: &KeyboardInput) -> Option<Self> {
        match (&key.logical_key, key.key_code) {
            (Key::AltGraph, _) => Some(Self::AltGr),
            (Key::Control, _) | (_, KeyCode::ControlLeft | KeyCode::ControlRight) => {
                Some(Self::Control)
            }
            (Key::Alt, _) | (_, KeyCode::AltLeft | KeyCode::AltRight) => Some(Self::Alt),
            (Key::Super | Key::Meta, _) | (_, KeyCode::SuperLeft | KeyCode::SuperRight) => {
                Some(Self::Meta)
            }
            _ => None,
        }
    }
}

/// What a press means, given the modifiers that are held.
pub(super) enum KeyMeaning {
    /// It is the key itself.
    Plain,
    /// It is no game key, though it may be one of our own shortcuts or a way to type a character.
    Shortcut(Option<InputEvent>),
}

/// The modifiers that are held, each with its key.
#[derive(Default)]
pub(super) struct HeldModifiers(Vec<(KeyCode, ModifierKey)>);

impl HeldModifiers {
    /// Notes a press or a release, and says what it means.
    pub(super) fn hear(&mut self, key: &KeyboardInput, text: Option<&str>) -> KeyMeaning {
        self.0.retain(|&(held, _)| held != key.key_code);
        let is_held = |wanted| self.0.iter().any(|&(_, modifier)| modifier == wanted);
        let [control, alt, meta, alt_gr] = [
            ModifierKey::Control,
            ModifierKey::Alt,
            ModifierKey::Meta,
            ModifierKey::AltGr,
        ]
        .map(is_held);
        self.0.extend(
            ModifierKey::of(key)
                .filter(|_| key.state.is_pressed())
                .map(|modifier| (key.key_code, modifier)),
        );
        // A browser on Windows reports Ctrl together with AltGr.
        if !key.state.is_pressed() || !(control || alt || meta) || alt_gr {
            return KeyMeaning::Plain;
        }
        // A layout with no Latin letters has its shortcuts where an American one does.
        let placed = [
            (KeyCode::KeyV, 'v'),
            (KeyCode::KeyZ, 'z'),
            (KeyCode::KeyY, 'y'),
            (KeyCode::KeyS, 's'),
        ];
        let letter = match &key.logical_key {
            Key::Character(letter) if letter.is_ascii() => letter.chars().next(),
            _ => placed
                .into_iter()
                .find(|&(place, _)| place == key.key_code)
                .map(|(_, letter)| letter),
        };
        let is_special =
            text.is_some_and(|text| !text.chars().all(|c| c.is_ascii_alphanumeric() || c == ' '));
        KeyMeaning::Shortcut(match key.key_code {
            // Text with no key is what a page passes on from the clipboard.
            KeyCode::Unidentified(_) => text.map(|text| InputEvent::Typed(text.to_owned())),
            KeyCode::Enter | KeyCode::NumpadEnter if alt => Some(InputEvent::ToggleFullScreen),
            _ if matches!(letter, Some('v' | 'V')) && !alt => Some(InputEvent::Paste),
            // Option on a Mac and Ctrl+Alt on Windows type characters, as AltGr does elsewhere.
            _ if alt && !meta && is_special => text.map(|text| InputEvent::Typed(text.to_owned())),
            _ => letter.filter(|_| !alt).map(InputEvent::Shortcut),
        })
    }
}
