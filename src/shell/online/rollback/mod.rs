//! Rollback with ggrs: playing on with guessed keys, and replaying when the real ones arrive.

pub(super) mod config;
mod look_ahead;
pub(super) mod packet;
pub(super) mod session;
mod socket;
