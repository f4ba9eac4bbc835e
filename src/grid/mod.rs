//! The framework that all games on a grid share. It knows nothing of any one game, the window or
//! the file system.

pub(crate) mod agent;
pub(crate) mod editor;
pub(crate) mod level;
pub(crate) mod sim;
pub(crate) mod space;
