//! A challenge or a replay file that has been read, but not yet played back.

use std::sync::Arc;

use crate::{
    grid::{
        level::{loaded::Level, source::SourceText, text::printable},
        sim::replay::{Replay, VerifyProgress},
    },
    shell::storage::{code::ReceivedChallenge, format, library, recording::Recording, replays},
};

/// A recorded game that becomes a [`Recording`] once it has been verified. Cloning it is cheap.
#[derive(Clone)]
pub(crate) enum UnverifiedRecording {
    Challenge(Arc<ReceivedChallenge>),
    Replay {
        /// What errors call the file.
        source_name: String,
        replay: Arc<Replay>,
        /// A replay file stores no name, so this is empty until [`Self::played_by`] sets it.
        player_name: String,
    },
}

impl UnverifiedRecording {
    /// Parses the text of a replay file.
    pub(super) fn from_replay_text(source: &SourceText) -> Result<Self, String> {
        Ok(Self::Replay {
            source_name: printable(&source.name),
            replay: Arc::new(format::decode(source).map_err(|error| error.to_string())?),
            player_name: String::new(),
        })
    }

    /// Names the player of a replay file. A challenge keeps its own name.
    pub(crate) fn played_by(mut self, name: &str) -> Self {
        if let Self::Replay { player_name, .. } = &mut self {
            *player_name = name.to_owned();
        }
        self
    }

    /// Whether the game has more ticks than ten minutes of play. A shorter one is usually verified
    /// in a fraction of a second.
    pub(crate) fn is_long(&self) -> bool {
        const MAX_SHORT_TICKS: usize = 18_000;
        self.ticks() > MAX_SHORT_TICKS
    }

    pub(crate) fn ticks(&self) -> usize {
        match self {
            Self::Challenge(challenge) => challenge.ticks,
            Self::Replay { replay, .. } => replay.ticks(),
        }
    }

    /// Plays the whole game, which can take minutes. The future yields after every tick.
    pub(crate) async fn verify(self, progress: VerifyProgress) -> Result<Recording, String> {
        match self {
            Self::Challenge(challenge) => challenge
                .play_back(&progress)
                .await
                .map_err(|error| format!("Cannot open {}: {error}", challenge.source_name)),
            Self::Replay {
                source_name,
                replay,
                player_name,
            } => match verify_replay(&replay, &progress).await {
                Ok(recording) => Ok(recording.with_player_name(&player_name)),
                Err(cause) => Err(format!("{source_name}: {cause}")),
            },
        }
    }
}

async fn verify_replay(replay: &Replay, progress: &VerifyProgress) -> Result<Recording, String> {
    let level = replays::level_of(replay)?;
    let built_in = differing_built_in_level(replay);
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

/// Returns the built-in level that a replay names, if the replay's own copy of it differs.
fn differing_built_in_level(replay: &Replay) -> Option<Level> {
    library::built_in_with_id(&replay.level_id).filter(|level| level.data.text != replay.level)
}
