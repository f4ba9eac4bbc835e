//! Games left in the middle: one for each level.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{
    GameId, Store,
    files::shown,
    files_with_extension,
    format::{self, Stored},
    replays,
};
use crate::{
    grid::{checksum::Checksum, replay::Replay, runner::Game, snapshot::Snapshot},
    shell::platform,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Save {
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
    pub state: SavedState,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum SavedState {
    Replay(Replay),
    Snapshot(Snapshot),
}

impl Stored for Save {
    const FORMAT: &str = "game";
    const VERSION: u32 = 1;
}

impl Save {
    pub(crate) fn of(game: &Game, id: GameId, speed: u8) -> Self {
        let state =
            Snapshot::of(game).map_or_else(|| SavedState::Replay(Replay::of(game, speed)), SavedState::Snapshot);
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
            state,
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
    /// Named by a hash, since a level's id can come from a file and so is only text.
    fn save_path(&self, level_id: &str) -> PathBuf {
        self.data.join("saves").join(Checksum::default().add_text(level_id).hex()).with_extension("save")
    }

    /// Newest first.
    pub(crate) fn saves(&self) -> Vec<Save> {
        let folder = self.data.join("saves");
        let mut saves: Vec<Save> = files_with_extension(&folder, "save").filter_map(|path| self.load(&path)).collect();
        saves.sort_by_key(|save| std::cmp::Reverse(save.saved));
        saves
    }

    /// Another game that was saved in the same level lives on as a replay.
    pub(crate) fn keep_save(&self, save: &Save) -> bool {
        let replace = |old: Option<Save>| {
            if let Some(Save { id, state: SavedState::Replay(replay), .. }) = old.filter(|old| old.id != save.id) {
                self.keep_replay(id, &replay);
            }
            save.clone()
        };
        self.update(&self.save_path(&save.level_id), replace).is_some()
    }

    /// Removes the level's save, if it is of this very game.
    pub(crate) fn forget_save(&self, level_id: &str, id: GameId) {
        let path = self.save_path(level_id);
        if format::read::<Save>(&path).is_ok_and(|save| save.is_some_and(|save| save.id == id))
            && let Err(error) = platform::remove(&path)
        {
            self.tell(format!("Could not remove the finished game {}: {error}", shown(&path)));
        }
    }

    /// For a save that reads well but does not play back.
    pub(crate) fn reject_save(&self, save: &Save, cause: &str) {
        if let Err(failure) =
            self.set_aside(&self.save_path(&save.level_id), &format!("It cannot be continued: {cause}"))
        {
            self.tell(failure);
        }
    }
}
