//! The settings screens, and the settings rows that other screens reuse.

pub(super) mod backups;
mod controls;
pub(super) mod general;
pub(super) mod hats;
#[cfg(feature = "online")]
pub(super) mod relay;
pub(super) mod rows;

pub(super) use self::backups::plugin;
