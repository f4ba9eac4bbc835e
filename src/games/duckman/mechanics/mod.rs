//! TODO

pub(crate) mod bonus;
pub(crate) mod coop;
