//! The current zone: how it is generated, what is in each cell, and how light and
//! missiles cross it.

pub(crate) mod areas;
pub(crate) mod generator;
mod layouts;
pub(crate) mod light;
pub(crate) mod map;
pub(crate) mod object;
pub(crate) mod piles;
pub(crate) mod plan;
pub(crate) mod set_pieces;
pub(crate) mod trajectory;
