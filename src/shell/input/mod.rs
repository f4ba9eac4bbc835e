//! Turns the keyboard, gamepads, the mouse and touch into one ordered list of [`InputEvent`]s.
//!
//! This module reads Bevy's input messages instead of `ButtonInput`, which loses the order of a
//! frame's presses, and all but one tap of each key.

mod actions;
mod bindings;
mod controllers;
mod devices;
mod events;
mod held_button;
mod key_map;
mod key_names;
mod key_sets;
mod labels;
mod layout;
mod pointer;
mod screen_wait;
mod shortcuts;
mod state;

use bevy::prelude::*;

pub(crate) use self::{
    actions::{ActionScope, InputAction},
    bindings::{BUTTON_SLOT, Bindings, PhysicalInput},
    events::{InputEvent, PointerPhase, RawPointerEvent, ReadInputSystems, nearest_direction},
    held_button::RepeatingButtons,
    key_map::KeyMap,
    layout::KeyboardLayout,
    screen_wait::ScreenWait,
    state::InputState,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(InputState::for_this_platform())
        .init_resource::<ScreenWait>()
        .add_plugins((pointer::plugin, held_button::plugin, devices::plugin));
}
