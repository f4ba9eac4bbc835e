//! Plays in a room with no window. Bots take this machine's seats.

use std::time::Duration;

use super::{online_match::OnlineMatch, room::OnlineRoom, shared_state::RoomStatus};
use crate::{
    grid::sim::{bot_strength::Strength, tick::TICKS_PER_SECOND},
    shell::party::SeatInput,
};

/// A machine that has been held up for longer than this does not make up the ticks.
const MAX_CATCH_UP: Duration = Duration::from_millis(250);

/// A room, and the clock that runs its ticks.
pub(crate) struct HeadlessPlayer {
    pub room: OnlineRoom,
    /// The strength of the bot that plays this machine's own seats.
    pub strength: Strength,
    next_tick: Duration,
}

impl HeadlessPlayer {
    pub(crate) fn new(room: OnlineRoom) -> Self {
        Self {
            room,
            strength: Strength::Hard,
            next_tick: Duration::ZERO,
        }
    }

    /// Handles the network, and plays the ticks that are due by `now`.
    pub(crate) fn update(&mut self, now: Duration) {
        self.room.poll(now);
        self.next_tick = self.next_tick.max(now.saturating_sub(MAX_CATCH_UP));
        while self.next_tick <= now {
            let speed = self.room.game().map_or(1.0, OnlineMatch::speed);
            self.next_tick += (Duration::from_secs(1) / TICKS_PER_SECOND).div_f32(speed);
            self.play_tick();
        }
    }

    /// Returns how this machine's one game has gone, once there is nothing more to wait for.
    pub(crate) fn outcome(&self) -> Option<Result<(), String>> {
        match (self.room.game(), self.room.status()) {
            (Some(game), _) if !game.is_finished() => None,
            (Some(game), _) if !game.is_cut_short() => Some(Ok(())),
            (_, RoomStatus::Closed(closure)) => Some(Err(closure.describe(self.room.invite()))),
            (Some(_), _) => Some(Err("the host ended the game early".to_owned())),
            (None, _) => None,
        }
    }

    pub(crate) fn play_tick(&mut self) {
        let Some(lineup) = self.room.game().map(|game| game.lineup().to_vec()) else {
            return;
        };
        self.room
            .advance(|seat| SeatInput::Bot(lineup[seat.0].bot_strength().unwrap_or(self.strength)));
        if let Some(game) = self.room.game_mut() {
            while game.play_confirmed_tick().is_some() {}
        }
    }
}
