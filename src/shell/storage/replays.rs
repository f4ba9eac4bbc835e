//! The folder of recorded games.

use std::{
    io::ErrorKind,
    path::{Path, PathBuf},
};

use super::{
    GameId, Store,
    code::SharePayload,
    files::{printable_path, read_text},
    files_with_extension,
    format::{self, StoredFormat},
    library,
    recording::Recording,
    scores::{ScoreStore, Scores},
};
use crate::{
    grid::{
        level::{
            loaded::Level,
            source::{LevelError, SourceText, printable},
        },
        sim::{game::Game, replay::Replay},
    },
    shell::platform,
};

/// How many are kept, beside those that a high score points to.
pub(crate) const MAX_UNSCORED_REPLAYS: usize = 50;

impl StoredFormat for Replay {
    const FORMAT: &str = "replay";
    /// Version 2 has the option `players`, and a key for each of them on every tick.
    const VERSION: u32 = 2;
}

/// Whether a file says that it is a replay, be it sound, damaged or from a newer version.
pub(crate) fn is_replay(source: &SourceText) -> bool {
    format::has_format::<Replay>(source)
}

/// The game in a replay file, with no name.
pub(super) fn from_source(source: &SourceText) -> Result<Recording, String> {
    let replay: Replay = format::decode(source).map_err(|error| error.to_string())?;
    let game = rerun(&replay).map_err(|cause| format!("{}: {cause}", printable(&source.name)))?;
    // The mazes that a long game has generated are part of its replay's level, but do not make that another level.
    let built_in =
        library::built_in_with_id(&replay.level_id).filter(|level| level.data.text != replay.level);
    let in_built_in = built_in
        .and_then(|level| replay.verify(&level).ok())
        .filter(|game| Replay::from_game(game, replay.speed) == replay);
    Ok(Recording::from_game(
        &in_built_in.unwrap_or(game),
        "",
        replay.speed,
    ))
}

/// What `REPLAY` on the command line means: a file or a code. A file's game gets the name of its `player`.
pub(crate) fn from_argument(name: &Path, player: &str) -> Result<Recording, String> {
    let parcel = match SharePayload::from_argument(name) {
        Some(parcel) => parcel?,
        None => {
            let source = read_text(name).map_err(|error| match error.kind() {
                ErrorKind::NotFound => format!("{}: no such file", printable_path(name)),
                _ => format!("{}: {error}", printable_path(name)),
            })?;
            let Some(parcel) = SharePayload::from_source(&source) else {
                return Ok(from_source(&source)?.with_player_name(player));
            };
            parcel?
        }
    };
    match parcel {
        SharePayload::Challenge(recording) => Ok(recording),
        SharePayload::Level(_) => {
            Err("this code holds a level, and no game of it; `duckman play` opens it".to_owned())
        }
    }
}

/// Reads a replay file and plays it through.
pub(crate) fn open(path: &Path) -> Result<(Replay, Game), String> {
    let replay = format::read(path).map_err(|error| error.to_string())?;
    let replay = replay.ok_or_else(|| format!("{}: no such file", printable_path(path)))?;
    let game = rerun(&replay).map_err(|cause| format!("{}: {cause}", printable_path(path)))?;
    Ok((replay, game))
}

/// The recorded game, at its last tick.
pub(crate) fn rerun(replay: &Replay) -> Result<Game, String> {
    let level = stored_level(&replay.level, &replay.title, &replay.level_id);
    let level = level.map_err(|error| format!("the replay stops matching at tick 0: {error}"))?;
    if !level.kind.has_replays() {
        return Err(format!("{} has no replays", level.kind.title));
    }
    replay
        .verify(&level)
        .map_err(|mismatch| format!("the replay {mismatch}"))
}

/// The level that a replay or a save carries, under the names that it was played by.
pub(super) fn stored_level(text: &str, title: &str, id: &str) -> Result<Level, LevelError> {
    let level = Level::from_source(&SourceText::new("its level", text.as_bytes()))?;
    Ok(Level {
        title: title.to_owned(),
        ..level
    }
    .with_id(id))
}

impl Store {
    pub(super) fn replays_folder(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub(crate) fn replay_path(&self, id: GameId) -> PathBuf {
        self.replays_folder().join(format!("{}.replay", id.0))
    }

    /// Whether a replay or a score has that id already, so that another result must not take it.
    pub(crate) fn has_result(&self, id: GameId) -> bool {
        let scores = format::read::<Scores>(&self.scores_path()).ok().flatten();
        platform::exists(&self.replay_path(id))
            || scores.is_some_and(|scores| scores.find(id).is_some())
    }

    /// Stores a replay, marks its score as having one, and prunes the others.
    pub(crate) fn save_replay(&self, id: GameId, replay: &Replay, ledger: &mut ScoreStore) -> bool {
        if let Some(room) = self.replay_quota {
            let left = room.checked_sub(format::encode(replay).len());
            ledger.refresh(self);
            self.shrink_replays_to(
                left.unwrap_or(0),
                left.is_some() && ledger.scores.find(id).is_some(),
                ledger,
            );
        }
        let is_kept = self
            .update(&self.replay_path(id), |_| replay.clone())
            .is_some();
        if is_kept {
            ledger.set_has_replay(self, id, true);
            self.prune_replays(id, &ledger.scores);
        }
        is_kept
    }

    /// Its score stays, if it has one.
    pub(crate) fn remove_replay(&self, id: GameId, ledger: &mut ScoreStore) {
        if self.remove(&self.replay_path(id)) {
            ledger.set_has_replay(self, id, false);
        }
    }

    /// Removes replays until the rest fit in so many bytes: those with no score, oldest first, and then
    /// the lowest placed, but only if the room is `for_a_score`.
    fn shrink_replays_to(&self, room: usize, for_a_score: bool, ledger: &mut ScoreStore) {
        let size =
            |id: GameId| read_text(&self.replay_path(id)).map_or(0, |source| source.text.len());
        let mut replays: Vec<(GameId, usize)> = self
            .replay_ids()
            .into_iter()
            .map(|id| (id, size(id)))
            .collect();
        replays.sort_by_key(|&(id, _)| {
            ledger
                .scores
                .find(id)
                .map_or(usize::MAX, |(_, place)| place)
        });
        let mut total: usize = replays.iter().map(|(_, size)| size).sum();
        while let Some((id, size)) = replays.pop().filter(|_| total > room) {
            let may_go = for_a_score || ledger.scores.find(id).is_none();
            if may_go && self.load::<Replay>(&self.replay_path(id)).is_some() {
                self.remove_replay(id, ledger);
                total -= size;
            }
        }
    }

    /// Newest first. Files under names that the game did not give are not its to list or prune.
    fn replay_ids(&self) -> Vec<GameId> {
        let id = |path: PathBuf| path.file_stem()?.to_str()?.parse().ok().map(GameId);
        let mut ids: Vec<GameId> = files_with_extension(&self.replays_folder(), "replay")
            .filter_map(id)
            .collect();
        ids.sort_unstable_by(|a, b| b.cmp(a));
        ids
    }

    pub(crate) fn replays(&self) -> impl Iterator<Item = (GameId, Replay)> {
        self.replay_ids()
            .into_iter()
            .filter_map(|id| Some((id, self.load(&self.replay_path(id))?)))
    }

    /// Never removes `latest`, which may be an old game just finished, nor one of the `known` scores'.
    fn prune_replays(&self, latest: GameId, known: &Scores) {
        // Scores that cannot be read now might point to any replay.
        let Ok(stored) = format::read::<Scores>(&self.scores_path()) else {
            return;
        };
        if platform::exists(&self.scores_path().with_added_extension("corrupt-1")) {
            return;
        }
        let is_scored = |id: GameId| {
            stored
                .iter()
                .chain([known])
                .any(|scores| scores.find(id).is_some())
        };
        let spare = self
            .replay_ids()
            .into_iter()
            .filter(|&id| id != latest && !is_scored(id));
        for path in spare
            .skip(MAX_UNSCORED_REPLAYS - usize::from(!is_scored(latest)))
            .map(|id| self.replay_path(id))
        {
            if self.load::<Replay>(&path).is_some() {
                // One that will not go now is tried again after the next game.
                let _ = platform::remove(&path);
            }
        }
    }
}
