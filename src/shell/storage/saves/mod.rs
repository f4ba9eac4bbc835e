//! Saved games, which the player can continue later.

pub(crate) mod result;

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use self::result::StoredResult;
use super::{
    files::{files_with_extension, read_text},
    format::{self, StoredFormat},
    game_id::GameId,
    replays,
    scores::Scores,
    store::Store,
};
use crate::{
    grid::sim::{game::Game, replay::Replay, snapshot::Snapshot},
    shell::party::{Party, cup::Cup},
};

/// The contents of a `.save` file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedGame {
    pub id: GameId,
    /// When the game was last saved.
    pub saved: GameId,
    pub level_id: String,
    pub title: String,
    pub score: u64,
    /// The slowest speed setting that was used, as a percentage.
    pub speed: u8,
    /// The level's file, for reloading it and for finding the next level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// The undone keys of a puzzle. Redo takes them from the end.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub undone: String,
    #[serde(default, skip_serializing_if = "Party::is_empty")]
    pub party: Party,
    /// The cup whose next round this game is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cup: Option<Cup>,
    /// The code of the challenge that the player is racing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival: Option<String>,
    pub state: SavedState,
    /// The file that this save was read from.
    #[serde(skip)]
    pub path: PathBuf,
}

/// The game itself, in the form that its game kind is saved in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum SavedState {
    Replay(Replay),
    Snapshot(Snapshot),
}

impl StoredFormat for SavedGame {
    const FORMAT: &str = "game";
    /// Version 2 adds `party` and replays with several players. Version 3 adds `rival`. Version 4
    /// adds `cup`, and the options `party_rules` and `used_hints`.
    const VERSION: u32 = 4;
}

impl SavedGame {
    pub(crate) fn from_game(game: &Game, id: GameId, speed: u8) -> Self {
        let state = match Snapshot::from_game(game) {
            Some(snapshot) => SavedState::Snapshot(snapshot),
            None => SavedState::Replay(Replay::from_game(game, speed)),
        };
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
            cup: None,
            rival: None,
            state,
            path: PathBuf::new(),
        }
    }

    /// Whether a death ends this game for good. Only a roguelike is saved as a snapshot.
    pub(crate) fn has_permanent_death(&self) -> bool {
        matches!(self.state, SavedState::Snapshot(_))
    }

    /// Whether the game went on to end with a high score, and its save was left behind.
    pub(crate) fn is_scored_in(&self, scores: &Scores) -> bool {
        scores
            .find(self.id)
            .is_some_and(|(table, rank)| scores.tables[table].entries[rank].score >= self.score)
    }

    /// Rebuilds the game as it was when it was saved.
    pub(crate) fn restore(&self) -> Result<Game, String> {
        match &self.state {
            SavedState::Replay(replay) => replays::rerun(replay),
            SavedState::Snapshot(snapshot) => {
                let level = replays::stored_level(&snapshot.level, &self.title, &self.level_id)
                    .map_err(|error| error.to_string())?;
                snapshot.restore(&level)
            }
        }
    }
}

impl Store {
    /// Loads every saved game, most recently saved first.
    pub(crate) fn saves(&self) -> Vec<SavedGame> {
        let mut saves: Vec<SavedGame> = files_with_extension(&self.saves_folder(), "save")
            .filter_map(|path| {
                Some(SavedGame {
                    path: path.clone(),
                    ..self.load_save(&path)?
                })
            })
            .collect();
        saves.sort_by_key(|save| Reverse(save.saved));
        saves
    }

    /// Loads a save like any stored file, but passes over a result that has taken its place.
    fn load_save(&self, path: &Path) -> Option<SavedGame> {
        let is_result =
            || read_text(path).is_ok_and(|source| format::has_format::<StoredResult>(&source));
        match format::read(path) {
            Ok(save) => save,
            Err(_) if is_result() => None,
            Err(_) => self.load(path),
        }
    }

    /// Whether the scores file, which other instances also write, has the result of a saved game.
    pub(crate) fn has_scored(&self, save: &SavedGame) -> bool {
        let scores = format::read::<Scores>(&self.scores_path()).ok().flatten();
        scores.is_some_and(|scores| save.is_scored_in(&scores))
    }

    /// Sets aside a save that parses but cannot be restored.
    pub(crate) fn reject_save(&self, save: &SavedGame, cause: &str) {
        let cause = format!("It cannot be continued: {cause}");
        if let Err(reason) = self.set_aside::<SavedGame>(&save.path, &cause) {
            self.notify(reason.could_not("continue the game"));
        }
    }
}
