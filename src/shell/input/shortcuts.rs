//! Tells keyboard shortcuts, such as Ctrl+V, from keys that play the game or type text.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::{events::InputEvent, layout::us_character};

/// A modifier that changes what other keys mean.
#[derive(Clone, Copy, PartialEq)]
enum ModifierKey {
    Control,
    Alt,
    Meta,
    /// The right-hand Alt key of many layouts, which selects a character and makes no shortcut.
    AltGr,
    /// Shift changes the text of a key, and makes no shortcut by itself.
    Shift,
}

impl ModifierKey {
    fn from_key(key: &KeyboardInput) -> Option<Self> {
        match (&key.logical_key, key.key_code) {
            (Key::AltGraph, _) => Some(Self::AltGr),
            (Key::Control, _) | (_, KeyCode::ControlLeft | KeyCode::ControlRight) => {
                Some(Self::Control)
            }
            (Key::Alt, _) | (_, KeyCode::AltLeft | KeyCode::AltRight) => Some(Self::Alt),
            (Key::Super | Key::Meta, _) | (_, KeyCode::SuperLeft | KeyCode::SuperRight) => {
                Some(Self::Meta)
            }
            (Key::Shift, _) | (_, KeyCode::ShiftLeft | KeyCode::ShiftRight) => Some(Self::Shift),
            _ => None,
        }
    }
}

/// What a key event means, given the modifiers that are held.
pub(super) enum KeyMeaning {
    /// The key is pressed or released as usual.
    Plain,
    /// The key must not reach the game. It has an event if it is a known shortcut or types text.
    Shortcut(Option<InputEvent>),
}

/// The modifiers that are held, each with the key that holds it.
#[derive(Default)]
pub(super) struct HeldModifiers(Vec<(KeyCode, ModifierKey)>);

impl HeldModifiers {
    /// Updates the held modifiers with a press or a release, and returns what that event means.
    pub(super) fn interpret(
        &mut self,
        key: &KeyboardInput,
        text: Option<&str>,
        is_party_playing: bool,
    ) -> KeyMeaning {
        // A modifier does not modify its own press, so that it can be bound like any other key.
        self.0.retain(|&(held, _)| held != key.key_code);
        if !key.state.is_pressed() {
            return KeyMeaning::Plain;
        }
        // In a party, the modifier may be under another player's hand. Meta still counts there,
        // because macOS does not report the release of a key that was pressed with it.
        let is_enter = matches!(key.key_code, KeyCode::Enter | KeyCode::NumpadEnter);
        let may_be_steering = is_party_playing && !is_enter && !self.is_held(ModifierKey::Meta);
        let meaning = if self.makes_shortcuts() && !may_be_steering {
            KeyMeaning::Shortcut(self.shortcut_event(key, text))
        } else if key.key_code == KeyCode::Tab && self.is_held(ModifierKey::Shift) {
            // A browser moves its focus out of the game with Shift+Tab.
            KeyMeaning::Shortcut(None)
        } else {
            KeyMeaning::Plain
        };
        if let Some(modifier) = ModifierKey::from_key(key) {
            self.0.push((key.key_code, modifier));
        }
        meaning
    }

    /// Returns what a key would type with no modifier and no Caps Lock, if its press shows that.
    pub(super) fn plain_character(&self, key: &KeyboardInput) -> Option<char> {
        let character = match &key.logical_key {
            Key::Character(text) => text.parse::<char>().ok()?,
            Key::Dead(accent) => (*accent)?,
            _ => return None,
        };
        let changes_character = |&(_, modifier): &(KeyCode, ModifierKey)| {
            modifier != ModifierKey::Shift || !character.is_ascii_uppercase()
        };
        if !key.state.is_pressed() || self.0.iter().any(changes_character) {
            return None;
        }
        character.to_lowercase().next()
    }

    fn is_held(&self, wanted: ModifierKey) -> bool {
        self.0.iter().any(|&(_, modifier)| modifier == wanted)
    }

    fn makes_shortcuts(&self) -> bool {
        let is_any_held = self
            .0
            .iter()
            .any(|&(_, modifier)| modifier != ModifierKey::Shift);
        // Browsers on Windows report Ctrl together with AltGr, so AltGr overrides the others.
        is_any_held && !self.is_held(ModifierKey::AltGr)
    }

    fn shortcut_event(&self, key: &KeyboardInput, text: Option<&str>) -> Option<InputEvent> {
        let is_alt_held = self.is_held(ModifierKey::Alt);
        let typed = || text.map(|text| InputEvent::Typed(text.to_owned()));
        match key.key_code {
            // The web page passes clipboard text on as a key event that has no key code.
            KeyCode::Unidentified(_) => typed(),
            KeyCode::Enter | KeyCode::NumpadEnter if is_alt_held => {
                Some(InputEvent::ToggleFullScreen)
            }
            // Option on a Mac and Ctrl+Alt on Windows type special characters, as AltGr does.
            _ if is_alt_held => {
                let is_ordinary = |symbol: char| symbol.is_ascii_alphanumeric() || symbol == ' ';
                let is_special = text.is_some_and(|text| !text.chars().all(is_ordinary));
                typed().filter(|_| is_special && !self.is_held(ModifierKey::Meta))
            }
            _ => match shortcut_letter(key)? {
                'v' => Some(InputEvent::Paste),
                letter if self.is_held(ModifierKey::Shift) => {
                    Some(InputEvent::Shortcut(letter.to_ascii_uppercase()))
                }
                letter => Some(InputEvent::Shortcut(letter)),
            },
        }
    }
}

/// Returns the small letter that a key has in shortcuts. A layout without Latin letters uses the
/// positions of the US layout.
fn shortcut_letter(key: &KeyboardInput) -> Option<char> {
    match &key.logical_key {
        Key::Character(text) if text.is_ascii() => text.to_ascii_lowercase().chars().next(),
        _ => us_character(key.key_code),
    }
}
