//! TODO

pub(crate) mod disconnected;
pub(crate) mod level_picker;
pub(crate) mod lobby;
pub(crate) mod podium;
