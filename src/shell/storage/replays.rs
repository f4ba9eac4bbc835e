//! Replay files: reading and verifying them, saving them, and deleting old ones.

use std::{cmp::Reverse, collections::BTreeSet, path::Path};

use serde::{Deserialize, Serialize};

use super::{
    files::{files_with_extension, printable_path, write_atomically},
    format::{self, StoredFormat},
    game_id::GameId,
    library,
    recording::Recording,
    score_store::ScoreStore,
    scores::Scores,
    store::Store,
};
use crate::{
    grid::{
        level::{
            loaded::Level,
            source::{LevelError, SourceText, TextOrigin},
        },
        sim::{
            game::Game,
            replay::{FULL_SPEED, Replay, VerifyProgress},
        },
    },
    shell::platform,
};

/// The number of replays that are kept besides those of high scores.
pub(crate) const MAX_UNSCORED_REPLAYS: usize = 50;

impl StoredFormat for Replay {
    const FORMAT: &str = "replay";
    /// Version 2 adds the option `players`, and a key for each player on every tick. Version 3
    /// adds the options `party_rules`, `used_hints` and `steered_enemies`.
    const VERSION: u32 = 3;
}

/// The contents of `kept-replays.ron`: restored replays, which are never deleted automatically and
/// do not count towards [`MAX_UNSCORED_REPLAYS`].
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct KeptReplays {
    pub ids: BTreeSet<GameId>,
}

impl StoredFormat for KeptReplays {
    const FORMAT: &str = "replay list";
    const VERSION: u32 = 1;
}

/// Whether a file's header says that it is a replay. It may still be damaged or too new.
pub(crate) fn is_replay(source: &SourceText) -> bool {
    format::has_format::<Replay>(source)
}

/// Plays a replay while checking every tick, and returns it as a recording with no player name.
pub(super) async fn to_recording(
    replay: &Replay,
    progress: &VerifyProgress,
) -> Result<Recording, String> {
    let level = level_of(replay)?;
    let built_in =
        library::built_in_with_id(&replay.level_id).filter(|level| level.data.text != replay.level);
    let passes = if built_in.is_some() { 2 } else { 1 };
    progress.set_total_ticks(passes * replay.ticks());

    let mut game = replay
        .verify_with_progress(&level, progress)
        .await
        .map_err(|mismatch| format!("the replay {mismatch}"))?;
    // A long game's replay includes the mazes that were generated during play. If the game comes out
    // the same on the built-in level, it is shared as a game of that level.
    if let Some(level) = built_in
        && let Ok(rerun) = replay.verify_with_progress(&level, progress).await
        && Replay::from_game(&rerun, replay.speed) == *replay
    {
        game = rerun;
    }
    Ok(Recording::from_game(&game, "", replay.speed))
}

/// Reads a replay file, and plays it to its last tick.
pub(crate) fn open(path: &Path) -> Result<(Replay, Game), String> {
    let replay = format::read(path)
        .map_err(|error| error.to_string())?
        .ok_or_else(|| format!("{}: no such file", printable_path(path)))?;
    let game = rerun(&replay).map_err(|cause| format!("{}: {cause}", printable_path(path)))?;
    Ok((replay, game))
}

/// Plays a replay on its own copy of the level, checking every tick, and returns the final game.
pub(crate) fn rerun(replay: &Replay) -> Result<Game, String> {
    replay
        .verify(&level_of(replay)?)
        .map_err(|mismatch| format!("the replay {mismatch}"))
}

/// Parses a replay's own copy of its level.
fn level_of(replay: &Replay) -> Result<Level, String> {
    let level = stored_level(&replay.level, &replay.title, &replay.level_id)
        .map_err(|error| format!("the replay stops matching at tick 0: {error}"))?;
    if !level.kind.has_replays() {
        return Err(format!("{} has no replays", level.kind.title));
    }
    Ok(level)
}

/// Parses the level inside a replay or a save, and gives it the title and id that it was played
/// under.
pub(crate) fn stored_level(text: &str, title: &str, id: &str) -> Result<Level, LevelError> {
    let mut level = parse_stored_level(text)?;
    level.title = title.to_owned();
    Ok(level.with_id(id))
}

/// Parses a level as a game has written it, with every rule value.
pub(crate) fn parse_stored_level(text: &str) -> Result<Level, LevelError> {
    let source = SourceText::new("its level", text.as_bytes()).with_origin(TextOrigin::StoredGame);
    Level::from_source(&source)
}

/// Writes a game's replay to a file that the player has named.
pub(crate) fn write_replay_file(path: &Path, game: &Game) -> Result<(), String> {
    let replay = format::encode(&Replay::from_game(game, FULL_SPEED));
    write_atomically(path, &replay)
        .map_err(|error| format!("{}: cannot write the replay: {error}", printable_path(path)))
}

impl Store {
    /// Loads the stored replays as they are needed, newest first.
    pub(crate) fn replays(&self) -> impl Iterator<Item = (GameId, Replay)> {
        self.replay_ids()
            .into_iter()
            .filter_map(|id| Some((id, self.load(&self.replay_path(id))?)))
    }

    /// Whether a replay or a score already has this id, so that a new result must not use it.
    pub(crate) fn has_result(&self, id: GameId) -> bool {
        let scores = format::read::<Scores>(&self.scores_path()).ok().flatten();
        platform::exists(&self.replay_path(id))
            || scores.is_some_and(|scores| scores.find(id).is_some())
    }

    /// Writes a replay, marks its score as having one, and deletes old replays. Returns whether the
    /// replay was written.
    pub(crate) fn save_replay(
        &self,
        id: GameId,
        replay: &Replay,
        score_store: &mut ScoreStore,
    ) -> bool {
        let is_written = self
            .update(&self.replay_path(id), |_| replay.clone())
            .is_some();
        if is_written {
            score_store.set_has_replay(self, id, true);
            self.prune_replays(id, &score_store.scores);
        }
        is_written
    }

    /// Deletes a replay. Its score, if it has one, stays in the table.
    pub(crate) fn remove_replay(&self, id: GameId, score_store: &mut ScoreStore) {
        if self.remove(&self.replay_path(id)) {
            score_store.set_has_replay(self, id, false);
        }
    }

    /// Lists the stored replays, newest first. A file that the player has renamed is left out, so
    /// that it is never deleted.
    pub(super) fn replay_ids(&self) -> Vec<GameId> {
        let mut ids: Vec<GameId> = files_with_extension(&self.replays_folder(), "replay")
            .filter_map(|path| GameId::from_file_name(&path))
            .collect();
        ids.sort_unstable_by_key(|&id| Reverse(id));
        ids
    }

    /// Deletes the oldest replays without a score, down to [`MAX_UNSCORED_REPLAYS`]. `just_saved`
    /// is always kept: it has an old id if the game was begun long ago.
    fn prune_replays(&self, just_saved: GameId, scores_in_memory: &Scores) {
        // Scores that cannot be read, or that were set aside as damaged, might refer to any replay.
        let Ok(scores_on_disk) = format::read::<Scores>(&self.scores_path()) else {
            return;
        };
        if platform::exists(&self.scores_path().with_added_extension("corrupt-1")) {
            return;
        }
        let Ok(kept) = format::read::<KeptReplays>(&self.kept_replays_path()) else {
            return;
        };
        let kept_ids = kept.unwrap_or_default().ids;

        let has_score = |id: GameId| {
            scores_on_disk
                .iter()
                .chain([scores_in_memory])
                .any(|scores| scores.find(id).is_some())
        };
        let others_to_keep = MAX_UNSCORED_REPLAYS - usize::from(!has_score(just_saved));
        let surplus = self
            .replay_ids()
            .into_iter()
            .filter(|&id| id != just_saved && !has_score(id) && !kept_ids.contains(&id))
            .skip(others_to_keep);
        for id in surplus {
            let path = self.replay_path(id);
            // A replay that does not load may be from a newer version, so it is never deleted.
            if self.load::<Replay>(&path).is_some() {
                // If deleting fails, it is tried again after the next game.
                let _ = platform::remove(&path);
            }
        }
    }
}
