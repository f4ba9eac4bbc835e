//! The [`InputState`] resource: pending events, held inputs, auto-repeat and the device in use.

use std::{collections::VecDeque, time::Duration};

use bevy::{picking::pointer::PointerId, prelude::*};

use super::{
    actions::{ActionScope, InputAction},
    bindings::Bindings,
    events::{InputEvent, InputPress},
    key_map::KeyMap,
    key_sets::find_in_key_sets,
    layout::KeyboardLayout,
    shortcuts::HeldModifiers,
};
use crate::shell::{
    party::{Controller, KnownGamepads},
    platform,
};

pub(super) const REPEAT_DELAY: Duration = Duration::from_millis(280);
pub(super) const REPEAT_INTERVAL: Duration = Duration::from_millis(100);

/// A kind of device. Prompts name the keys or buttons of the one that was used last.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum InputDevice {
    #[default]
    Keyboard,
    Gamepad(Entity),
    Touch,
}

/// A repeating button of the key bar, which a finger or the mouse is holding down.
pub(super) struct HeldButton {
    pub pointer: PointerId,
    pub action: InputAction,
    /// The number of the screen that the button is on.
    pub screen: u64,
    pub next_repeat: Option<Duration>,
    pub has_repeated: bool,
}

/// The input events that are waiting to be routed, and the current state of every device.
#[derive(Resource, Default)]
pub(crate) struct InputState {
    pub events: VecDeque<InputEvent>,
    /// The inputs that are held down, oldest first.
    pub held: Vec<InputPress>,
    pub(super) held_button: Option<HeldButton>,
    pub layout: KeyboardLayout,
    /// Whether a game with several seats is running.
    pub is_party_playing: bool,
    pub gamepads: KnownGamepads,
    /// Whether the window had the focus and has lost it.
    pub is_unfocused: bool,
    pub(super) has_had_focus: bool,
    pub(super) last_device: InputDevice,
    /// Whether the latest press was a click. Prompts go on naming the last device meanwhile.
    pub(super) is_using_mouse: bool,
    /// The key set of the last direction key. A mouse click clears it.
    pub(super) last_key_set: Option<Controller>,
    pub(super) modifiers: HeldModifiers,
    has_steered_by_touch: bool,
    /// When the newest held input next repeats. This is `None` on the frame of a press, whose time
    /// may be stale if the window was idle, so the delay starts on the following frame.
    next_repeat: Option<Duration>,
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

    pub(crate) fn key_map<'a>(&'a self, bindings: &'a Bindings) -> KeyMap<'a> {
        KeyMap {
            bindings,
            layout: &self.layout,
        }
    }

    /// Iterates over the actions that are held down, newest first.
    pub(crate) fn held_actions<'a>(
        &'a self,
        bindings: &'a Bindings,
        scope: ActionScope,
    ) -> impl Iterator<Item = InputAction> {
        let key_map = self.key_map(bindings);
        let button = self.held_button.iter().filter(|button| button.has_repeated);
        self.held
            .iter()
            .rev()
            .filter_map(move |press| key_map.action(press.input, scope))
            .chain(button.map(|button| button.action))
    }

    /// Lets go of every held input, so that none carries over from a game that has ended.
    pub(crate) fn release_all(&mut self) {
        self.held.clear();
    }

    /// Lets go of the button that `pointer` is holding, and returns whether it had begun to repeat.
    pub(super) fn release_button(&mut self, pointer: PointerId) -> bool {
        let released = self.held_button.take_if(|button| button.pointer == pointer);
        released.is_some_and(|button| button.has_repeated)
    }

    /// Records that an input went down, and queues its event. `text` is what the key types.
    pub(super) fn press(&mut self, press: InputPress, text: Option<String>) {
        self.forget_held(press);
        self.is_using_mouse = false;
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
}
