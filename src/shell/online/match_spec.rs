//! What the host tells the guests about a game that is starting.

use serde::{Deserialize, Serialize};

use super::roster::{MAX_TITLE_LENGTH, RoomSeat, clean_text};
use crate::{
    grid::{level::loaded::Level, sim::options::Options},
    shell::{
        party::cup::Cup,
        storage::{library::built_in_with_id, replays::parse_stored_level},
    },
};

/// The level, the options and the seats of one online game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MatchSpec {
    /// Counts the room's games.
    pub number: u32,
    pub(super) level_id: String,
    pub(super) level_title: String,
    /// The whole level, with every rule value, so that a guest needs no file.
    pub(super) level_text: String,
    pub(super) seed: u64,
    pub(super) difficulty: u8,
    /// The owner of each seat.
    pub seats: Vec<RoomSeat>,
    /// The cup whose next round the game is.
    pub cup: Option<Cup>,
}

impl MatchSpec {
    pub(super) fn options(&self) -> Options {
        Options::default()
            .with_seed(self.seed)
            .with_difficulty(self.difficulty)
            .with_players(self.seats.len())
    }

    /// Parses the level, and checks that these seats can play it online. The host does this too, so
    /// that every machine records the same replay.
    pub(super) fn load_level(&self) -> Result<Level, String> {
        // Marks are stored under a built-in level's id, so another level must not borrow that id.
        let built_in = built_in_with_id(&self.level_id);
        let level = match built_in.filter(|level| level.data.text == self.level_text) {
            Some(level) => level,
            None => Level {
                title: clean_text(&self.level_title, MAX_TITLE_LENGTH),
                ..parse_stored_level(&self.level_text).map_err(|error| error.to_string())?
            },
        };
        let players = self.seats.len();
        if let Some(error) = level.player_count_error(players) {
            return Err(error);
        }
        if players < 2 {
            return Err("an online game needs at least 2 players".to_owned());
        }
        if (self.cup.as_ref()).is_some_and(|cup| !cup.can_continue_with(players)) {
            return Err("the cup does not match its players".to_owned());
        }
        Ok(level)
    }
}
