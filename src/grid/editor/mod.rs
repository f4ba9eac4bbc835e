//! TODO

pub(crate) mod draft;
pub(crate) mod spec;
