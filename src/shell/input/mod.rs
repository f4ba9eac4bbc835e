//! Keyboard, gamepad, mouse and touch, turned into one ordered list of events.
//!
//! It reads Bevy's messages rather than its `ButtonInput`, which forgets the order of a frame's
//! presses and all but one tap of each key.

mod actions;
mod bindings;
mod controllers;
mod labels;
mod pointer;
mod shortcuts;

use std::{collections::VecDeque, path::PathBuf, time::Duration};

use bevy::{
    input::{
        InputSystems,
        gamepad::{GamepadButtonStateChangedEvent, GamepadConnectionEvent},
        keyboard::{Key, KeyboardInput},
    },
    picking::PickingSystems,
    platform::collections::HashMap,
    prelude::*,
    window::WindowEvent,
};

use self::shortcuts::{HeldModifiers, KeyMeaning};
pub(crate) use self::{
    actions::{ActionScope, InputAction},
    bindings::{BUTTON_SLOT, Bindings, PhysicalInput},
    pointer::{PointerPhase, RawPointerEvent},
};
use super::{party::Controller, platform};
use crate::{grid::space::position::Direction, view::ui::ClickTarget};

const REPEAT_DELAY: Duration = Duration::from_millis(280);
const REPEAT_INTERVAL: Duration = Duration::from_millis(100);
/// Presses closer together than this are one burst of play.
const LULL: Duration = Duration::from_millis(500);
/// A stick presses beyond the first, and lets go within the second.
const STICK_THRESHOLDS: (f32, f32) = (0.55, 0.35);

pub(super) fn plugin(app: &mut App) {
    let listen = listen
        .in_set(ReadInputSystems)
        .after(InputSystems)
        .before(PickingSystems::Hover);
    let device = if platform::is_touch_screen() {
        InputDevice::Touch
    } else {
        InputDevice::Keyboard
    };
    app.insert_resource(InputState {
        device,
        ..default()
    })
    .add_plugins(pointer::plugin)
    .add_systems(PreUpdate, listen);
}

/// The systems in `PreUpdate` that add to [`Controls::events`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ReadInputSystems;

/// One thing that the player did, on any device.
#[derive(Clone, Debug)]
pub(crate) enum InputEvent {
    /// With the text that it types, if any.
    Pressed(InputPress, Option<String>),
    Released(PhysicalInput),
    /// The newest held input has been down for another while.
    Repeated(PhysicalInput),
    Typed(String),
    Paste,
    /// Ctrl or Cmd with this letter, which is a capital if Shift is held too.
    Shortcut(char),
    ToggleFullScreen,
    /// Focus or a gamepad has been lost.
    Interrupted,
    Dropped(PathBuf),
    Hovered(ClickTarget),
    Clicked(ClickTarget),
    /// The mouse has moved to this point of the map, or off it.
    HoveredBoard(Option<Vec2>),
    ClickedBoard(Vec2),
    Swiped(Direction),
    /// A finger that has swiped has changed course without lifting.
    SwipeTurned(Direction),
    RightClicked,
    /// The wheel has turned so many notches down the page.
    Scrolled(i32),
    /// A finger that has swiped has moved so many logical pixels further down.
    Dragged(f32),
    /// The timeline is being dragged to this fraction of its length.
    Scrubbed(f32),
    /// All that a pointer does while there is an easel, whatever is under it.
    RawPointer(RawPointerEvent),
}

/// An input, and the gamepad that it is on unless it is a key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct InputPress {
    pub input: PhysicalInput,
    pub gamepad: Option<Entity>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum InputDevice {
    #[default]
    Keyboard,
    Gamepad(Entity),
    Touch,
}

#[derive(Resource, Default)]
pub(crate) struct InputState {
    pub events: VecDeque<InputEvent>,
    /// Oldest first.
    pub held: Vec<InputPress>,
    /// Those that are plugged in, oldest first.
    pub gamepads: Vec<Entity>,
    /// All that have ever been, so that each keeps its number.
    gamepads_met: Vec<Entity>,
    /// Whether the window has lost a focus that it had.
    pub is_unfocused: bool,
    has_had_focus: bool,
    /// The one that was used last.
    device: InputDevice,
    /// The set that the last direction key was in, unless the mouse has been used since.
    last_key_set: Option<Controller>,
    has_swiped: bool,
    modifiers: HeldModifiers,
    /// None on the frame of a press. After a rest that frame's time is stale, so the wait begins on the next.
    next_repeat: Option<Duration>,
    last_press: Option<Duration>,
    /// Whether presses are dropped until there has been a [`LULL`].
    awaits_lull: bool,
    /// The letters that keys have turned out to type on this keyboard's layout.
    key_caps: HashMap<KeyCode, String>,
}

impl InputState {
    pub(crate) fn is_using_touch(&self) -> bool {
        self.device == InputDevice::Touch
    }

    pub(crate) fn is_using_gamepad(&self) -> bool {
        matches!(self.device, InputDevice::Gamepad(_))
    }

    /// Whether the player has a touch screen, and has yet to find out that the game takes swipes.
    pub(crate) fn needs_touch_tip(&self) -> bool {
        self.is_using_touch() && !self.has_swiped
    }

    /// Notes that a move has been made by pointing, which counts if it was with a finger.
    pub(crate) fn note_swipe(&mut self) {
        self.has_swiped |= self.is_using_touch();
    }

    /// The actions that are held down, newest first.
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

    /// Keeps a player who is still steering when a game ends from working the menu that follows.
    pub(crate) fn ignore_leftover_presses(&mut self) {
        self.held.clear();
        self.awaits_lull = true;
    }

    /// Notes a press, and says whether it is a left-over of play. What selects or goes back never is.
    fn is_left_over(&mut self, input: PhysicalInput, now: Duration) -> bool {
        use GamepadButton::{East, South, Start};
        let is_meant = matches!(
            input,
            PhysicalInput::Key(KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Escape)
                | PhysicalInput::Button(South | East | Start)
        );
        self.awaits_lull &= self
            .last_press
            .replace(now)
            .is_some_and(|last| now - last < LULL)
            && !is_meant;
        self.awaits_lull
    }

    fn set(&mut self, press: InputPress, is_down: bool, text: Option<String>, now: Duration) {
        if !is_down && self.held.contains(&press) {
            self.events.push_back(InputEvent::Released(press.input));
        }
        self.held.retain(|&held| held != press);
        self.next_repeat = None;
        if is_down && !self.is_left_over(press.input, now) {
            self.held.push(press);
            self.device = press
                .gamepad
                .map_or(InputDevice::Keyboard, InputDevice::Gamepad);
            self.last_key_set = press.in_key_set().map(|(set, _)| set).or(self.last_key_set);
            self.events.push_back(InputEvent::Pressed(press, text));
        }
    }

    fn hear_key(&mut self, key: &KeyboardInput, now: Duration) {
        if let Key::Character(letter) = &key.logical_key
            && letter.chars().all(char::is_alphabetic)
        {
            self.key_caps.insert(key.key_code, letter.to_uppercase());
        }
        if !key.repeat {
            let text = key
                .text
                .as_deref()
                .filter(|text| !text.chars().any(char::is_control));
            match self.modifiers.hear(key, text) {
                KeyMeaning::Plain => {
                    let press = InputPress {
                        input: PhysicalInput::Key(key.key_code),
                        gamepad: None,
                    };
                    self.set(press, key.state.is_pressed(), text.map(str::to_owned), now)
                }
                KeyMeaning::Shortcut(event) => self.events.extend(event),
            }
        }
    }

    fn hear_focus(&mut self, is_focused: bool) {
        // On X11 a window that opens unfocused reports the loss of a focus that it never had.
        self.is_unfocused = !is_focused && self.has_had_focus;
        self.has_had_focus |= is_focused;
        if !is_focused {
            self.held.clear();
            self.modifiers = default();
        }
        if self.is_unfocused {
            self.events.push_back(InputEvent::Interrupted);
        }
    }

    fn hear_stick(&mut self, gamepad: Entity, tilt: Vec2, now: Duration) {
        let press = |way| InputPress {
            input: PhysicalInput::Stick(way),
            gamepad: Some(gamepad),
        };
        let along = |direction: Direction| tilt.dot(direction.step().as_vec2());
        let was = Direction::ALL
            .into_iter()
            .find(|&way| self.held.contains(&press(way)));
        let strongest = Some(nearest_direction(tilt));
        // On a diagonal the held direction keeps a slight edge, or the stick would chatter.
        let is_kept = |&way: &Direction| {
            along(way) > STICK_THRESHOLDS.1 && along(way) * 1.15 >= tilt.abs().max_element()
        };
        let is = was
            .filter(is_kept)
            .or(strongest.filter(|&way| along(way) > STICK_THRESHOLDS.0));
        for (way, is_down) in [(was, false), (is, true)].into_iter().filter(|_| was != is) {
            if let Some(way) = way {
                self.set(press(way), is_down, None, now);
            }
        }
    }
}

/// With y pointing up.
pub(crate) fn nearest_direction(offset: Vec2) -> Direction {
    let along = |direction: Direction| offset.dot(direction.step().as_vec2());
    Direction::ALL.into_iter().fold(Direction::Up, |best, way| {
        if along(way) > along(best) { way } else { best }
    })
}

fn listen(
    mut controls: ResMut<InputState>,
    mut window: MessageReader<WindowEvent>,
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut connections: MessageReader<GamepadConnectionEvent>,
    (gamepads, windows): (Query<(Entity, &Gamepad)>, Query<&Window>),
    time: Res<Time<Real>>,
) {
    let now = time.elapsed();
    controls.next_repeat.get_or_insert(now + REPEAT_DELAY);
    // A phone's own keyboard sends keys too, and its owner is still playing by touch.
    let stays_by_touch =
        controls.is_using_touch() && windows.iter().any(|window| window.ime_enabled);
    for event in window.read() {
        match event {
            WindowEvent::KeyboardInput(key) => controls.hear_key(key, now),
            WindowEvent::WindowFocused(focus) => controls.hear_focus(focus.focused),
            WindowEvent::WindowOccluded(change) if change.occluded => {
                controls.events.push_back(InputEvent::Interrupted)
            }
            WindowEvent::Ime(Ime::Commit { value, .. }) => {
                controls.events.push_back(InputEvent::Typed(value.clone()))
            }
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                controls
                    .events
                    .push_back(InputEvent::Dropped(path_buf.clone()));
            }
            _ => {}
        }
    }
    if stays_by_touch {
        controls.device = InputDevice::Touch;
    }
    // A gamepad, unlike a keyboard, also reports to windows that are not in front.
    let is_heard = !controls.is_unfocused;
    for change in buttons.read().filter(|_| is_heard) {
        controls.set(
            InputPress {
                input: PhysicalInput::Button(change.button),
                gamepad: Some(change.entity),
            },
            change.state.is_pressed(),
            None,
            now,
        );
    }
    for (entity, gamepad) in &gamepads {
        controls.hear_stick(
            entity,
            if is_heard {
                gamepad.left_stick()
            } else {
                Vec2::ZERO
            },
            now,
        );
        if !controls.gamepads.contains(&entity) {
            controls.gamepads.push(entity);
        }
        if !controls.gamepads_met.contains(&entity) {
            controls.gamepads_met.push(entity);
        }
    }
    for gone in connections.read().filter(|change| change.disconnected()) {
        controls.gamepads.retain(|&gamepad| gamepad != gone.gamepad);
        controls
            .held
            .retain(|press| press.gamepad != Some(gone.gamepad));
        controls.device = InputDevice::Keyboard;
        controls.events.push_back(InputEvent::Interrupted);
    }
    if let Some(&InputPress { input, .. }) = controls
        .held
        .last()
        .filter(|_| controls.next_repeat.is_some_and(|due| now >= due))
    {
        controls.next_repeat = Some(now + REPEAT_INTERVAL);
        controls.events.push_back(InputEvent::Repeated(input));
    }
}
