//! Telling a party's controllers apart: four sets of keys, each gamepad, and the touch screen.

use bevy::prelude::{KeyCode::*, *};

use super::{
    ActionScope, Bindings, InputAction, InputDevice, InputEvent, InputPress, InputState,
    PhysicalInput,
};
use crate::{
    grid::{sim::bots::Strength, space::position::Direction},
    shell::party::{Controller, Party, SeatHolder},
};

/// For each of [`Controller::KEYBOARD`]. The number pad takes 5 for down as well as 2.
const KEY_SETS: [&[(KeyCode, Direction)]; 4] = {
    use Direction::{Down, Left, Right, Up};
    [
        &[
            (ArrowUp, Up),
            (ArrowLeft, Left),
            (ArrowDown, Down),
            (ArrowRight, Right),
        ],
        &[(KeyW, Up), (KeyA, Left), (KeyS, Down), (KeyD, Right)],
        &[(KeyI, Up), (KeyJ, Left), (KeyK, Down), (KeyL, Right)],
        &[
            (Numpad8, Up),
            (Numpad4, Left),
            (Numpad2, Down),
            (Numpad5, Down),
            (Numpad6, Right),
        ],
    ]
};

impl InputPress {
    /// The controller that it would claim a seat for. A key that is bound to anything but a direction claims none.
    pub(crate) fn joining_controller(self, bindings: &Bindings) -> Option<Controller> {
        let is_free = bindings
            .action(self.input, ActionScope::Everywhere)
            .is_none_or(|action| action.direction().is_some());
        let keys = self
            .in_key_set()
            .filter(|_| is_free)
            .map(|(controller, _)| controller);
        keys.or(self.gamepad.map(|pad| Controller::Gamepad(Some(pad))))
    }

    /// The controller and the way that it steers in this party. Keys that the player has bound count as the arrows.
    pub(crate) fn steering(
        self,
        party: &Party,
        bindings: &Bindings,
    ) -> Option<(Controller, Direction)> {
        let action = bindings.action(self.input, ActionScope::Everywhere);
        let controller = self
            .gamepad
            .map_or(Controller::Arrows, |pad| Controller::Gamepad(Some(pad)));
        let bound = action
            .and_then(InputAction::direction)
            .map(|way| (controller, way));
        // A set that has no seat leaves its keys to whatever they are bound to.
        let in_set = self
            .in_key_set()
            .filter(|&(set, _)| action.is_none() || party.seat_of(set).is_some());
        if party.only_person().is_some() {
            bound.or(in_set)
        } else {
            in_set.or(bound)
        }
    }

    pub(super) fn in_key_set(self) -> Option<(Controller, Direction)> {
        Controller::KEYBOARD
            .into_iter()
            .zip(KEY_SETS)
            .find_map(|(controller, keys)| {
                keys.iter()
                    .find(|(key, _)| self.input == PhysicalInput::Key(*key))
                    .map(|&(_, way)| (controller, way))
            })
    }
}

impl InputEvent {
    /// The controller that it comes from and the way that it steers, if it does.
    pub(crate) fn steering(
        &self,
        party: &Party,
        bindings: &Bindings,
    ) -> Option<(Controller, Direction)> {
        match *self {
            Self::Pressed(press, _) => press.steering(party, bindings),
            Self::Swiped(way) | Self::SwipeTurned(way) => Some((Controller::Touch, way)),
            _ => None,
        }
    }
}

impl InputState {
    /// The controller of whoever is working the menus.
    pub(crate) fn controller_in_use(&self) -> Controller {
        match self.device {
            InputDevice::Keyboard => self.last_key_set.unwrap_or(Controller::Arrows),
            InputDevice::Gamepad(gamepad) => Controller::Gamepad(Some(gamepad)),
            InputDevice::Touch => Controller::Touch,
        }
    }

    /// "Arrows", "Pad 2", "Easy bot".
    pub(crate) fn holder_label(&self, holder: SeatHolder) -> String {
        match holder {
            SeatHolder::Person(controller) | SeatHolder::Expected(controller) => {
                self.name_of_controller(controller)
            }
            SeatHolder::Bot(Strength::Easy) => "Easy bot".to_owned(),
            SeatHolder::Bot(Strength::Fair) | SeatHolder::StandIn => "Fair bot".to_owned(),
            SeatHolder::Bot(Strength::Hard) => "Hard bot".to_owned(),
        }
    }

    fn name_of_controller(&self, controller: Controller) -> String {
        let letters = |keys: &[(KeyCode, Direction)]| {
            keys.iter()
                .map(|&(key, _)| self.input_label(PhysicalInput::Key(key)))
                .collect()
        };
        match controller {
            Controller::Arrows => "Arrows".to_owned(),
            Controller::Wasd => letters(KEY_SETS[1]),
            Controller::Ijkl => letters(KEY_SETS[2]),
            Controller::NumberPad => "Numpad".to_owned(),
            Controller::Touch => "Touch".to_owned(),
            Controller::Gamepad(pad) => match self
                .gamepads_met
                .iter()
                .position(|&known| Some(known) == pad)
            {
                Some(index) => format!("Pad {}", index + 1),
                None => "No pad".to_owned(),
            },
        }
    }
}
