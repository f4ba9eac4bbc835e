//! Playing a whole game with a bot in every seat.

use super::{
    bot_strength::Strength,
    game::Game,
    options::Options,
    tick::{Key, Status, TICKS_PER_SECOND},
};
use crate::grid::level::loaded::Level;

/// Plays and records a game with one bot for each of `bots`, until it ends or an hour of play
/// passes.
pub fn played_by_bots(level: &Level, options: Options, bots: &[Strength]) -> Game {
    const TICKS_PER_HOUR: usize = 60 * 60 * TICKS_PER_SECOND as usize;
    let mut game = Game::recorded(level, options.with_players(bots.len()));
    while game.status() == Status::Playing && game.tick() < TICKS_PER_HOUR {
        let keys: Vec<Key> = game
            .seats()
            .filter_map(|seat| game.bot_key(seat, bots[seat.0]))
            .collect();
        game.step_all(&keys);
    }
    game
}
