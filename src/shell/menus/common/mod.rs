//! TODO

pub(crate) mod errors;
pub(crate) mod how_to_play;
pub(crate) mod sharing;
