//! A search state as text, which is how Python pickles it.

use serde::{Deserialize, Serialize};

use super::{
    error::AgentError,
    key_log::KeyLog,
    scenario::{Scenario, ScenarioOptions, in_range},
    search_state::SearchState,
};
use crate::{
    grid::level::source::SourceText,
    shell::storage::{
        format::{self, StoredFormat},
        replays::stored_level,
    },
};

/// A state as the game that leads to it, since a world's contents change between versions.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredState {
    level_id: String,
    title: String,
    level: String,
    scenario: ScenarioOptions,
    seed: u64,
    player: i64,
    keys: String,
    /// The player's score, which is only used to check that the keys play back correctly.
    score: u64,
}

impl StoredFormat for StoredState {
    const FORMAT: &str = "state";
    const VERSION: u32 = 1;
}

impl SearchState {
    /// Returns text that [`Self::from_text`] turns back into this state, without any other file.
    pub fn to_text(&self) -> String {
        let scenario = self.scenario();
        format::encode(&StoredState {
            level_id: scenario.level.id.clone(),
            title: scenario.level.title.clone(),
            level: scenario.level.data.text.clone(),
            scenario: scenario.given.clone(),
            seed: self.moment.seed,
            player: self.player_index() as i64,
            keys: self.moment.keys.to_text(),
            score: self.score(),
        })
    }

    /// Reverses [`Self::to_text`] by playing the game again. If that game passes through `earlier`,
    /// only the ticks after it are played.
    pub fn from_text(text: &str, earlier: Option<&Self>) -> Result<Self, AgentError> {
        let source = SourceText::new("the stored state", text.as_bytes());
        let stored: StoredState =
            format::decode(&source).map_err(|error| AgentError::Invalid(error.to_string()))?;
        let damaged = |cause: &str| AgentError::Invalid(format!("the stored state {cause}"));

        let same_game = earlier.filter(|earlier| {
            let scenario = earlier.scenario();
            earlier.moment.seed == stored.seed
                && scenario.level.data.text == stored.level
                && scenario.level.id == stored.level_id
                && scenario.given == stored.scenario
        });
        let scenario = match same_game {
            Some(earlier) => earlier.scenario().clone(),
            None => {
                let level = stored_level(&stored.level, &stored.title, &stored.level_id)
                    .map_err(|error| damaged(&format!("is damaged: {error}")))?;
                Scenario::new(level, &stored.scenario)?
            }
        };
        let player = in_range("the player", stored.player, 0, scenario.players() - 1)?;
        let keys = KeyLog::from_text(&stored.keys, &scenario.level)
            .ok_or_else(|| damaged("has keys that cannot be read"))?;
        let leads_through = |earlier: &&Self| {
            let so_far = keys.ticks().take(earlier.tick());
            so_far.eq(earlier.moment.keys.ticks())
        };
        let base = match same_game.filter(leads_through) {
            Some(earlier) => earlier.clone(),
            None => Self::start(&scenario, Some(stored.seed)),
        };

        let state = base.played(player, |episode| {
            let mut later_keys = keys.ticks().skip(base.tick());
            later_keys.all(|keys| episode.play_tick(&keys));
        });
        if state.score() != stored.score || state.tick() != keys.ticks().count() {
            return Err(damaged("does not play back as it was stored"));
        }
        Ok(state)
    }
}
