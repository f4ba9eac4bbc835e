//! Positions, directions, maps, movement, pathfinding and line of sight.
//!
//! The origin is at the bottom left of a map, and y points up.

pub(crate) mod direction;
pub(crate) mod map;
pub(crate) mod movement;
pub(crate) mod paths;
pub(crate) mod position;
pub(crate) mod sight;
