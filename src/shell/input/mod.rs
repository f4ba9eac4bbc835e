//! Turns the keyboard, gamepads, the mouse and touch into one ordered list of [`InputEvent`]s.
//!
//! This module reads Bevy's input messages instead of `ButtonInput`, which loses the order of a
//! frame's presses, and all but one tap of each key.

mod actions;
mod bindings;
mod controllers;
mod devices;
mod events;
mod key_sets;
mod labels;
mod pointer;
mod shortcuts;
mod state;

use bevy::prelude::*;

pub(crate) use self::{
    actions::{ActionScope, InputAction},
    bindings::{BUTTON_SLOT, Bindings, PhysicalInput},
    events::{
        InputEvent, InputPress, PointerPhase, RawPointerEvent, ReadInputSystems, nearest_direction,
    },
    state::InputState,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(InputState::for_this_platform())
        .add_plugins((pointer::plugin, devices::plugin));
}
