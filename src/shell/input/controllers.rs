//! Works out which of a party's controllers an input came from: a key set, a gamepad or touch.

use super::{
    actions::{ActionScope, InputAction},
    events::{InputEvent, InputPress},
    key_map::KeyMap,
    key_sets::find_in_key_sets,
    state::{InputDevice, InputState},
};
use crate::{
    grid::space::direction::Direction,
    shell::party::{Controller, Party},
};

impl InputPress {
    /// Returns the controller that this press seats in the lobby. A key that is bound to anything
    /// other than a direction keeps that meaning, and seats nobody.
    pub(crate) fn joining_controller(self, key_map: KeyMap) -> Option<Controller> {
        let action = key_map.action(self.input, ActionScope::Everywhere);
        let can_join = action.is_none_or(|action| action.direction().is_some());
        match find_in_key_sets(self.input) {
            Some((key_set, _)) if can_join => Some(key_set),
            _ => self.gamepad_controller(),
        }
    }

    /// Returns the controller that this press belongs to in `party`, and the direction it steers.
    pub(crate) fn steering(
        self,
        party: &Party,
        key_map: KeyMap,
    ) -> Option<(Controller, Direction)> {
        let action = key_map.action(self.input, ActionScope::Everywhere);
        // Keys that the player has bound to directions count as the arrow keys.
        let controller = self.gamepad_controller().unwrap_or(Controller::Arrows);
        let by_binding = action
            .and_then(InputAction::direction)
            .map(|direction| (controller, direction));
        // A key set that has no seat leaves its keys to the actions that they are bound to.
        let by_key_set = find_in_key_sets(self.input)
            .filter(|&(key_set, _)| action.is_none() || party.seat_of(key_set).is_some());
        // A lone person's own bindings win, but people who share a keyboard need the fixed sets.
        if party.only_person().is_some() {
            by_binding.or(by_key_set)
        } else {
            by_key_set.or(by_binding)
        }
    }

    fn gamepad_controller(self) -> Option<Controller> {
        self.gamepad.map(|entity| Controller::Gamepad(Some(entity)))
    }
}

impl InputEvent {
    /// Returns the controller and the direction, if this event steers a seat of `party`.
    pub(crate) fn steering(
        &self,
        party: &Party,
        key_map: KeyMap,
    ) -> Option<(Controller, Direction)> {
        match *self {
            Self::Pressed(press, _) => press.steering(party, key_map),
            Self::Swiped(direction) | Self::SwipeTurned(direction) => {
                Some((Controller::Touch, direction))
            }
            _ => None,
        }
    }
}

impl InputState {
    /// Returns the controller of the person who is operating the menus. Neither the mouse nor a key
    /// such as Enter shows which controller that person will steer with.
    pub(crate) fn controller_in_use(&self) -> Option<Controller> {
        match self.last_device {
            _ if self.is_using_mouse => None,
            InputDevice::Keyboard => self.last_key_set,
            InputDevice::Gamepad(gamepad) => Some(Controller::Gamepad(Some(gamepad))),
            InputDevice::Touch => Some(Controller::Touch),
        }
    }
}
