//! A challenge or a replay file that has been read, but not yet played back.

use std::sync::Arc;

use crate::{
    grid::{
        level::{source::SourceText, text::printable},
        sim::replay::{Replay, VerifyProgress},
    },
    shell::storage::{code::ReceivedChallenge, format, recording::Recording, replays},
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
            } => match replays::to_recording(&replay, &progress).await {
                Ok(recording) => Ok(recording.with_player_name(&player_name)),
                Err(cause) => Err(format!("{source_name}: {cause}")),
            },
        }
    }
}
