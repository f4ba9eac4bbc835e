//! Bots that play a duck by pressing keys. They are outside the rules, and only read the game.

pub(super) mod autopilot;
pub(super) mod danger;
pub(super) mod safe_paths;
