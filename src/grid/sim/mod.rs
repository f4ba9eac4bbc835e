//! Running a game: ticks, seats, random numbers, checkpoints, undo and replays.
//!
//! Start at [`game`], whose `Game` owns a Bevy `World` and runs one tick on it for each key.

pub(crate) mod bot_strength;
pub(crate) mod bots;
pub(crate) mod checksum;
pub(crate) mod clear;
mod entity_id_map;
pub(crate) mod game;
pub(crate) mod game_reader;
pub(crate) mod history;
pub(crate) mod key_runs;
pub(crate) mod options;
pub(crate) mod physics;
mod plugin;
pub(crate) mod random;
pub(crate) mod reader;
pub(crate) mod replay;
pub(crate) mod seats;
pub(crate) mod shared_list;
pub(crate) mod snapshot;
mod solution;
pub(crate) mod solver_results;
mod state_hash;
pub(crate) mod state_registry;
pub(crate) mod teams;
pub(crate) mod tick;
pub(crate) mod tie_breaker;
mod type_copiers;
pub(crate) mod world_copy;
