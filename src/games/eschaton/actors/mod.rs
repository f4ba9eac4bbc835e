//! Actors: their stats, their actions and the creature AI.
//!
//! The hero and the creatures have the same components. They differ only in who chooses
//! their actions.

pub(crate) mod action;
pub(crate) mod actor;
pub(crate) mod actors_param;
pub(crate) mod ai;
pub(crate) mod ai_state;
pub(crate) mod body;
pub(crate) mod combat;
mod navigation;
pub(crate) mod perception;
