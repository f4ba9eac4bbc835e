//! Draws maps. A skin fills a `Canvas` with sprites, and the board or a thumbnail displays them.

pub(crate) mod board;
pub(crate) mod canvas;
mod editor_links;
pub(crate) mod editor_view;
pub(crate) mod ghost;
pub(crate) mod party;
pub(crate) mod seat_names;
pub(super) mod smoothing;
pub(crate) mod teams;
pub(super) mod thumbnail;
