//! The four sets of direction keys that let a party share one keyboard.

use bevy::prelude::KeyCode::{self, *};

use super::bindings::PhysicalInput;
use crate::{
    grid::space::direction::Direction::{self, Down, Left, Right, Up},
    shell::party::Controller,
};

/// Returns a controller's direction keys. A gamepad or a touch screen has none.
pub(super) fn keys_of(controller: Controller) -> &'static [(KeyCode, Direction)] {
    match controller {
        Controller::Arrows => &[
            (ArrowUp, Up),
            (ArrowLeft, Left),
            (ArrowDown, Down),
            (ArrowRight, Right),
        ],
        Controller::Wasd => &[(KeyW, Up), (KeyA, Left), (KeyS, Down), (KeyD, Right)],
        Controller::Ijkl => &[(KeyI, Up), (KeyJ, Left), (KeyK, Down), (KeyL, Right)],
        // 2 has the arrow printed on it, but 5 gives the usual inverted T.
        Controller::NumberPad => &[
            (Numpad8, Up),
            (Numpad4, Left),
            (Numpad2, Down),
            (Numpad5, Down),
            (Numpad6, Right),
        ],
        Controller::Gamepad(_) | Controller::Touch => &[],
    }
}

/// Returns the key set that contains `input`, and the direction that it has there.
pub(super) fn find_in_key_sets(input: PhysicalInput) -> Option<(Controller, Direction)> {
    for controller in Controller::KEYBOARD {
        for &(key, direction) in keys_of(controller) {
            if input == PhysicalInput::Key(key) {
                return Some((controller, direction));
            }
        }
    }
    None
}
