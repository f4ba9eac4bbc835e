//! Actors. The player and the creatures have the same components, and differ only in who decides for them.

pub(crate) mod action;
pub(crate) mod actor;
pub(crate) mod actors_param;
pub(crate) mod ai;
pub(crate) mod ai_state;
pub(crate) mod body;
pub(crate) mod combat;
pub(crate) mod perception;
