//! TODO

pub(crate) mod board;
pub(crate) mod canvas;
pub(crate) mod editor_view;
pub(crate) mod ghost;
pub(crate) mod party;
pub(crate) mod thumbnail;
