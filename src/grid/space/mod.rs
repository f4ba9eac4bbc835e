//! TODO

pub(crate) mod movement;
pub(crate) mod paths;
pub(crate) mod piles;
pub(crate) mod position;
pub(crate) mod sight;
