//! Games left in the middle.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{GameId, Store, files_with_extension, format::StoredFormat, replays};
use crate::{
    grid::sim::{game::Game, replay::Replay, snapshot::Snapshot},
    shell::party::Party,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedGame {
    pub id: GameId,
    pub saved: GameId,
    pub level_id: String,
    pub title: String,
    pub score: u64,
    pub speed: u8,
    /// Where the level came from, for reloading it and for finding the next.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// A puzzle's keys that can be redone, the next one last.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub undone: String,
    #[serde(default, skip_serializing_if = "Party::is_empty")]
    pub party: Party,
    /// The code of the challenge that it is racing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival: Option<String>,
    pub state: SavedState,
    /// Where it is stored.
    #[serde(skip)]
    pub path: PathBuf,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum SavedState {
    Replay(Replay),
    Snapshot(Snapshot),
}

impl StoredFormat for SavedGame {
    const FORMAT: &str = "game";
    /// Version 2 has a `party`, and a replay of version 2. Version 3 has a `rival`.
    const VERSION: u32 = 3;
}

impl SavedGame {
    pub(crate) fn from_game(game: &Game, id: GameId, speed: u8) -> Self {
        let state = Snapshot::from_game(game).map_or_else(
            || SavedState::Replay(Replay::from_game(game, speed)),
            SavedState::Snapshot,
        );
        let level = game.level();
        Self {
            id,
            saved: GameId::now(),
            level_id: level.id.clone(),
            title: level.title.clone(),
            score: game.score(),
            speed,
            file: None,
            undone: String::new(),
            party: Party::default(),
            rival: None,
            state,
            path: PathBuf::new(),
        }
    }

    pub(crate) fn restore(&self) -> Result<Game, String> {
        match &self.state {
            SavedState::Replay(replay) => replays::rerun(replay),
            SavedState::Snapshot(snapshot) => {
                let level = replays::stored_level(&snapshot.level, &self.title, &self.level_id);
                snapshot.restore(&level.map_err(|error| error.to_string())?)
            }
        }
    }
}

impl Store {
    pub(super) fn saves_folder(&self) -> PathBuf {
        self.data.join("saves")
    }

    /// Newest first.
    pub(crate) fn saves(&self) -> Vec<SavedGame> {
        let load = |path: PathBuf| self.load(&path).map(|save| SavedGame { path, ..save });
        let mut saves: Vec<SavedGame> = files_with_extension(&self.saves_folder(), "save")
            .filter_map(load)
            .collect();
        saves.sort_by_key(|save| std::cmp::Reverse(save.saved));
        saves
    }

    /// For a save that reads well but does not play back.
    pub(crate) fn reject_save(&self, save: &SavedGame, cause: &str) {
        if let Err(why) =
            self.set_aside::<SavedGame>(&save.path, &format!("It cannot be continued: {cause}"))
        {
            self.notify(why.could_not("continue the game"));
        }
    }
}
