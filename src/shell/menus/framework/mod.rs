//! TODO

pub(crate) mod navigation;
pub(crate) mod screen;
pub(crate) mod stack;
pub(crate) mod text_entry;
