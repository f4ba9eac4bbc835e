//! The framework for games on a grid. It knows no game, window or file.

pub(crate) mod checksum;
pub(crate) mod history;
pub(crate) mod jobs;
pub(crate) mod kind;
pub(crate) mod level;
pub(crate) mod medals;
pub(crate) mod motion;
pub(crate) mod paths;
pub(crate) mod piles;
mod plugin;
pub(crate) mod queue;
pub(crate) mod random;
pub(crate) mod reader;
pub(crate) mod replay;
pub(crate) mod ron_spot;
pub(crate) mod ron_text;
pub(crate) mod rows;
pub(crate) mod runner;
pub(crate) mod shared_list;
pub(crate) mod sight;
pub(crate) mod snapshot;
pub(crate) mod source;
pub(crate) mod space;
pub(crate) mod state;
pub(crate) mod tick;
mod world_copy;
