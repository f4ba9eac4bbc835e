//! The settings screens, and the settings rows that other screens reuse.

mod controls;
pub(super) mod general;
pub(super) mod rows;
