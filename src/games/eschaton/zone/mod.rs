//! The zone: how it is made, what lies in each cell, and how light and missiles cross it.

pub(crate) mod generator;
pub(crate) mod layouts;
pub(crate) mod light;
pub(crate) mod map;
pub(crate) mod object;
pub(crate) mod plan;
pub(crate) mod set_pieces;
pub(crate) mod trajectory;
