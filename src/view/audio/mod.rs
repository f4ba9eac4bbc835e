//! TODO

pub(crate) mod looping;
pub(crate) mod music;
pub(crate) mod sound_effects;
