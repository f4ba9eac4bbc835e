//! Draws the devices that move or change. `tiles.rs` draws those that are only a sprite.

pub(super) mod blocks;
pub(super) mod currents;
pub(super) mod dash_pads;
pub(super) mod doors;
pub(super) mod ducklings;
pub(super) mod turnstiles;
