//! Bots that play a duck by pressing keys. They are outside the rules, and only read the game.

mod autopilot;
pub(super) mod danger;
pub(super) mod parts;
pub(super) mod safe_paths;

use super::maze::Maze;
use crate::grid::sim::{bot_strength::Strength, reader::WorldReader, seats::Seat, tick::Key};

/// Returns the key that a bot of `strength` presses in `seat`, with the bot that suits the maze.
pub(super) fn choose_key(game: &mut WorldReader, seat: Seat, strength: Strength) -> Key {
    if game.world().resource::<Maze>().has_parts {
        game.inspect(parts::choose_key, (seat, strength, parts::BotAim::Finish))
    } else {
        game.inspect(autopilot::choose_key, (seat, strength))
    }
}
