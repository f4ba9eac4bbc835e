//! Actors. The player and the creatures have the same components, and differ only in who decides for them.

pub(crate) mod action;
pub(crate) mod actor;
pub(crate) mod blows;
pub(crate) mod body;
pub(crate) mod cast;
pub(crate) mod decisions;
pub(crate) mod mind;
pub(crate) mod senses;
