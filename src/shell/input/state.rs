//! The [`InputState`] resource: pending events, held inputs, auto-repeat and the device in use.

use std::{collections::VecDeque, time::Duration};

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    actions::{ActionScope, InputAction},
    bindings::{Bindings, PhysicalInput},
    events::{InputEvent, InputPress},
    key_sets::find_in_key_sets,
    shortcuts::HeldModifiers,
};
use crate::shell::{
    party::{Controller, KnownGamepads},
    platform,
};

const REPEAT_DELAY: Duration = Duration::from_millis(280);
const REPEAT_INTERVAL: Duration = Duration::from_millis(100);
/// After a game ends, presses are ignored until the player has stopped for this long.
const LEFTOVER_PRESS_GAP: Duration = Duration::from_millis(500);

/// A kind of device. Prompts name the keys or buttons of the one that was used last.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum InputDevice {
    #[default]
    Keyboard,
    Gamepad(Entity),
    Touch,
}

/// The input events that are waiting to be routed, and the current state of every device.
#[derive(Resource, Default)]
pub(crate) struct InputState {
    pub events: VecDeque<InputEvent>,
    /// The inputs that are held down, oldest first.
    pub held: Vec<InputPress>,
    pub gamepads: KnownGamepads,
    /// Whether the window had the focus and has lost it.
    pub is_unfocused: bool,
    pub(super) has_had_focus: bool,
    pub(super) last_device: InputDevice,
    /// The key set of the last direction key. A mouse click clears it.
    pub(super) last_key_set: Option<Controller>,
    pub(super) modifiers: HeldModifiers,
    /// The letter that each key has been seen to type in the player's keyboard layout.
    pub(super) key_letters: HashMap<KeyCode, String>,
    has_steered_by_touch: bool,
    /// When the newest held input next repeats. This is `None` on the frame of a press, whose time
    /// may be stale if the window was idle, so the delay starts on the following frame.
    next_repeat: Option<Duration>,
    last_press: Option<Duration>,
    /// Whether presses are dropped until there has been a gap of [`LEFTOVER_PRESS_GAP`].
    is_ignoring_presses: bool,
}

impl InputState {
    /// Creates the state at launch, assuming touch on a touch screen and otherwise the keyboard.
    pub(super) fn for_this_platform() -> Self {
        let last_device = if platform::is_touch_screen() {
            InputDevice::Touch
        } else {
            InputDevice::Keyboard
        };
        Self {
            last_device,
            ..default()
        }
    }

    pub(crate) fn is_using_touch(&self) -> bool {
        self.last_device == InputDevice::Touch
    }

    pub(crate) fn is_using_gamepad(&self) -> bool {
        matches!(self.last_device, InputDevice::Gamepad(_))
    }

    /// Returns whether the player is using a touch screen, but has not yet steered with it.
    pub(crate) fn needs_touch_tip(&self) -> bool {
        self.is_using_touch() && !self.has_steered_by_touch
    }

    /// Records a move made by pointing. Only a finger dismisses the touch tip; the mouse does not.
    pub(crate) fn dismiss_touch_tip(&mut self) {
        self.has_steered_by_touch |= self.is_using_touch();
    }

    /// Iterates over the actions that are held down, newest first.
    pub(crate) fn held_actions(
        &self,
        bindings: &Bindings,
        scope: ActionScope,
    ) -> impl Iterator<Item = InputAction> {
        self.held
            .iter()
            .rev()
            .filter_map(move |press| bindings.action(press.input, scope))
    }

    /// Stops a player who is still steering when a game ends from operating the menu that follows.
    pub(crate) fn ignore_leftover_presses(&mut self) {
        self.held.clear();
        self.is_ignoring_presses = true;
    }

    /// Records that an input went down, and queues its event. `text` is what the key types.
    pub(super) fn press(&mut self, press: InputPress, text: Option<String>, now: Duration) {
        self.forget_held(press);
        if self.should_ignore_press(press.input, now) {
            return;
        }
        self.held.push(press);
        self.last_device = press
            .gamepad
            .map_or(InputDevice::Keyboard, InputDevice::Gamepad);
        if let Some((key_set, _)) = find_in_key_sets(press.input) {
            self.last_key_set = Some(key_set);
        }
        self.events.push_back(InputEvent::Pressed(press, text));
    }

    /// Records that an input came up. There is no event unless the press had one too.
    pub(super) fn release(&mut self, press: InputPress) {
        if self.held.contains(&press) {
            self.events.push_back(InputEvent::Released(press.input));
        }
        self.forget_held(press);
    }

    /// Starts the auto-repeat delay, if a press or release on the previous frame cleared it.
    pub(super) fn start_repeat_delay(&mut self, now: Duration) {
        self.next_repeat.get_or_insert(now + REPEAT_DELAY);
    }

    /// Queues a repeat of the newest held input, if one is due.
    pub(super) fn repeat_if_due(&mut self, now: Duration) {
        let is_due = self.next_repeat.is_some_and(|due| now >= due);
        if is_due && let Some(press) = self.held.last() {
            self.events.push_back(InputEvent::Repeated(press.input));
            self.next_repeat = Some(now + REPEAT_INTERVAL);
        }
    }

    fn forget_held(&mut self, press: InputPress) {
        self.held.retain(|&held| held != press);
        self.next_repeat = None;
    }

    /// Records the time of a press, and returns whether it is left over from a game that has ended.
    fn should_ignore_press(&mut self, input: PhysicalInput, now: Duration) -> bool {
        use GamepadButton::{East, South, Start};
        // Nobody steers with the confirm and back inputs, so those are meant for the menu.
        let is_menu_input = matches!(
            input,
            PhysicalInput::Key(KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Escape)
                | PhysicalInput::Button(South | East | Start)
        );
        let previous_press = self.last_press.replace(now);
        let follows_closely = previous_press.is_some_and(|time| now - time < LEFTOVER_PRESS_GAP);
        if is_menu_input || !follows_closely {
            self.is_ignoring_presses = false;
        }
        self.is_ignoring_presses
    }
}
