//! Devices: tiles that move the actors, or that the duck changes as it passes.
//!
//! Which moves each device allows is part of `Maze::step`. These files hold everything else.

pub(crate) mod blocks;
pub(crate) mod currents;
pub(crate) mod dash_pads;
pub(crate) mod doors;
pub(crate) mod ducklings;
pub(super) mod gates;
pub(crate) mod turnstiles;
