//! TODO

pub(crate) mod autopilot;
pub(crate) mod safe_paths;
