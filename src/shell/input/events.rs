//! The input events that the rest of the shell receives, whichever device they come from.

use std::path::PathBuf;

use bevy::{picking::pointer::PointerId, prelude::*};

use super::{actions::InputAction, bindings::PhysicalInput};
use crate::{grid::space::direction::Direction, view::ui::ClickTarget};

/// The systems in `PreUpdate` that produce [`InputEvent`]s.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ReadInputSystems;

/// One thing that the player did, on any device.
#[derive(Clone, Debug)]
pub(crate) enum InputEvent {
    /// A key or button went down. The string is the text that the key types.
    Pressed(InputPress, Option<String>),
    Released(PhysicalInput),
    /// The most recently pressed input is still held, and auto-repeats.
    Repeated(PhysicalInput),
    /// Text arrived without a plain key press, for example from a phone's keyboard.
    Typed(String),
    Paste,
    /// Ctrl or Cmd was pressed with this letter, which is a capital if Shift was held too.
    Shortcut(char),
    ToggleFullScreen,
    /// The Back button of a phone or a browser was pressed. It cannot be rebound.
    SystemBack,
    /// The window lost focus or was hidden, or a gamepad was unplugged.
    Interrupted,
    /// A file or folder was dropped on the window.
    Dropped(PathBuf),
    Hovered(ClickTarget),
    Clicked(ClickTarget),
    /// A pointer is still holding down the key bar's button for this action, which auto-repeats.
    ButtonHeld(InputAction),
    /// The mouse moved to this point of the map, in tiles, or off the map.
    HoveredBoard(Option<Vec2>),
    /// This point of the map, in tiles, was clicked or tapped.
    ClickedBoard(Vec2),
    Swiped(Direction),
    /// A swiping finger changed direction without lifting.
    SwipeTurned(Direction),
    RightClicked,
    /// The wheel turned this many notches. Positive values scroll down.
    Scrolled(i32),
    /// A swiping finger moved down by this many logical pixels.
    Dragged(f32),
    /// The replay's timeline was dragged to this fraction of its length.
    Scrubbed(f32),
    /// A pointer did something, whatever was under it. This is sent only while the editor is open.
    RawPointer(RawPointerEvent),
}

/// A physical input, together with the gamepad that it is on. Keys have no gamepad.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct InputPress {
    pub input: PhysicalInput,
    pub gamepad: Option<Entity>,
}

/// A press, move or release of the mouse or a finger, before picking has interpreted it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RawPointerEvent {
    pub pointer: PointerId,
    /// The position in logical pixels from the window's top left corner.
    pub position: Vec2,
    pub phase: PointerPhase,
}

/// What the pointer did in a [`RawPointerEvent`].
#[derive(Clone, Copy, Debug)]
pub(crate) enum PointerPhase {
    Down(PointerButton),
    Moved,
    Up,
    Cancelled,
}

/// Returns the direction closest to `offset`, whose y axis points up.
pub(crate) fn nearest_direction(offset: Vec2) -> Direction {
    let mut nearest = Direction::Up;
    for direction in Direction::ALL {
        if length_along(offset, direction) > length_along(offset, nearest) {
            nearest = direction;
        }
    }
    nearest
}

/// Returns how far `offset` reaches in `direction`.
pub(super) fn length_along(offset: Vec2, direction: Direction) -> f32 {
    offset.dot(direction.step().as_vec2())
}
