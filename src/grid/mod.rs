//! The framework for games on a grid. It knows no game, window or file.

pub(crate) mod editor;
pub(crate) mod level;
pub(crate) mod sim;
pub(crate) mod space;
