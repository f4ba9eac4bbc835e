//! Lets a bot allow for the input delay.

use std::collections::VecDeque;

use super::config::INPUT_DELAY;
use crate::grid::sim::{
    bot_strength::Strength,
    game::Game,
    seats::{MAX_SEATS, Seat, TickKeys},
    tick::{Key, Status},
};

/// One key for each seat that this machine plays.
pub(super) type LocalKeys = [Option<Key>; MAX_SEATS];

/// Works out the game as it will be when a key that is pressed now takes effect. A bot that chose
/// from the current tick would turn too late, and miss its corners.
pub(super) struct BotLookAhead {
    future: Option<Game>,
    is_future_current: bool,
    /// This machine's keys that have been pressed but have not taken effect, oldest first.
    delayed_keys: VecDeque<LocalKeys>,
}

impl BotLookAhead {
    pub(super) fn new(local_seats: &[Seat]) -> Self {
        let no_keys =
            std::array::from_fn(|index| local_seats.contains(&Seat(index)).then_some(Key::NONE));
        Self {
            future: None,
            is_future_current: false,
            delayed_keys: VecDeque::from([no_keys; INPUT_DELAY]),
        }
    }

    /// Returns a bot's key. The other machines are assumed to repeat `latest_keys`.
    pub(super) fn bot_key(
        &mut self,
        game: &Game,
        latest_keys: TickKeys,
        seat: Seat,
        strength: Strength,
    ) -> Key {
        let future = self.future.get_or_insert_with(|| game.scratch_copy());
        if !std::mem::replace(&mut self.is_future_current, true) {
            future.become_scratch_copy(game);
            for local_keys in &self.delayed_keys {
                let keys: [Key; MAX_SEATS] =
                    std::array::from_fn(|index| local_keys[index].unwrap_or(latest_keys[index]));
                future.step_all(&keys);
            }
        }
        if future.status() != Status::Playing {
            return Key::NONE;
        }
        future.bot_key(seat, strength).unwrap_or(Key::NONE)
    }

    /// Records the keys that this machine has pressed on this tick.
    pub(super) fn press(&mut self, keys: LocalKeys) {
        self.delayed_keys.pop_front();
        self.delayed_keys.push_back(keys);
        self.is_future_current = false;
    }
}
