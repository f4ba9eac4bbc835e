//! TODO

pub(crate) mod controls;
pub(crate) mod general;
