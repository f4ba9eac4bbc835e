//! TODO

pub(crate) mod bots;
pub(crate) mod checksum;
pub(crate) mod game;
pub(crate) mod history;
pub(crate) mod physics;
pub(crate) mod plugin;
pub(crate) mod random;
pub(crate) mod reader;
pub(crate) mod replay;
pub(crate) mod seats;
pub(crate) mod shared_list;
pub(crate) mod snapshot;
pub(crate) mod solver_results;
pub(crate) mod state_registry;
pub(crate) mod tick;
pub(crate) mod world_copy;
