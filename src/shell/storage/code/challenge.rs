//! The recorded game inside a challenge code.

use serde::{Deserialize, Serialize};

use super::{
    keys::{RecordedPresses, TOO_LONG, missing_keys},
    packing::CodeError,
};
use crate::{
    grid::{
        level::{loaded::Level, text::printable},
        sim::{
            game::Game,
            options::Options,
            replay::{FULL_SPEED, VerifyProgress},
            tick::{Key, MAX_TICKS, Status},
        },
    },
    shell::storage::{
        recording::{RaceResult, Recording, is_raceable},
        scores::clean_name,
    },
};

/// A played game, as the first line of a challenge code describes it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ChallengeRun {
    name: String,
    options: Options,
    speed: u8,
    /// The final score. It is only used to check that the keys play back correctly.
    score: u64,
    /// The keys of each seat, in a version 1 code. In version 2 they follow the level.
    #[serde(default, skip_serializing)]
    keys: Vec<String>,
    /// The challenge that this game answers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    answers: Option<RaceResult>,
}

impl ChallengeRun {
    /// Returns a recording's description and its keys.
    pub(super) fn from_recording(recording: &Recording) -> (Self, RecordedPresses) {
        let run = Self {
            name: recording.player_name.clone(),
            options: recording.options,
            speed: recording.speed,
            score: Game::from(&recording.end).score(),
            keys: Vec::new(),
            answers: recording.answers.clone(),
        };
        let keys_of_seat = |seat: usize| {
            recording
                .end
                .keys()
                .iter_from(0)
                .map(move |keys| keys[seat])
        };
        let seats = 0..recording.options.keys_per_tick();
        (run, seats.flat_map(keys_of_seat).collect())
    }
}

/// A challenge that has not been played back yet. Anyone can forge a code, so its result is only a
/// claim.
pub(crate) struct ReceivedChallenge {
    /// What errors call the code or its file.
    pub source_name: String,
    pub level: Level,
    pub player_name: String,
    pub answers: Option<RaceResult>,
    pub ticks: usize,
    options: Options,
    speed: u8,
    score: u64,
    presses: RecordedPresses,
}

impl ReceivedChallenge {
    /// Checks all that can be checked without playing. `key_columns` is `None` in version 1.
    pub(super) fn new(
        source_name: &str,
        level: Level,
        run: ChallengeRun,
        key_columns: Option<&[u8]>,
    ) -> Result<Self, CodeError> {
        let players = run.options.players();
        if !level.kind.has_replays() || level.player_count_error(players).is_some() {
            let title = printable(&level.title);
            return Err(does_not_play_back(&format!(
                "{title} cannot be replayed with these options"
            )));
        }

        let keys_per_tick = run.options.keys_per_tick();
        let presses = match key_columns {
            Some(columns) => RecordedPresses::from_columns(columns, &level)?,
            // Surplus seats are not decoded, since each one could expand to millions of keys.
            None if run.keys.len() != keys_per_tick => return Err(missing_keys()),
            None => RecordedPresses::from_strings(&run.keys, &level)?,
        };
        let key_count = presses.key_count();
        if key_count > (keys_per_tick * MAX_TICKS) as u64 {
            return Err(TOO_LONG);
        }
        if !key_count.is_multiple_of(keys_per_tick as u64) {
            return Err(missing_keys());
        }

        Ok(Self {
            source_name: source_name.to_owned(),
            level,
            player_name: received_name(&run.name),
            options: run.options,
            answers: run.answers.map(|challenge| RaceResult {
                name: received_name(&challenge.name),
                ..challenge
            }),
            ticks: key_count as usize / keys_per_tick,
            speed: run.speed.min(FULL_SPEED),
            score: run.score,
            presses,
        })
    }

    pub(crate) fn can_be_raced(&self) -> bool {
        is_raceable(self.options)
    }

    /// Plays the keys, which proves the result.
    pub(crate) async fn play_back(
        &self,
        progress: &VerifyProgress,
    ) -> Result<Recording, CodeError> {
        progress.set_total_ticks(self.ticks);
        let keys: Vec<Key> = self.presses.keys().collect();
        let mut game = Game::recorded(&self.level, self.options);
        for tick in 0..self.ticks {
            if game.status() != Status::Playing {
                return Err(does_not_play_back(&format!(
                    "its keys go on after it has ended, at tick {tick}"
                )));
            }
            let pressed: Vec<Key> = keys[tick..].iter().step_by(self.ticks).copied().collect();
            game.step_all(&pressed);
            progress.finish_tick().await;
        }
        if game.score() != self.score {
            return Err(does_not_play_back(&format!(
                "it claims {} points, but its keys score {}",
                self.score,
                game.score()
            )));
        }
        Ok(Recording {
            answers: self.answers.clone(),
            ..Recording::from_game(&game, &self.player_name, self.speed)
        })
    }

    /// Whether two challenges are the same game by the same player.
    pub(super) fn is_same_game(&self, other: &Self) -> bool {
        self.level.id == other.level.id
            && self.player_name == other.player_name
            && self.options == other.options
            && self.presses.keys().eq(other.presses.keys())
    }
}

/// Limits a name from a code to what a player could have typed.
pub(super) fn received_name(name: &str) -> String {
    clean_name(name).trim().to_owned()
}

fn does_not_play_back(cause: &str) -> CodeError {
    CodeError::InvalidContents(format!("its game does not play back: {cause}"))
}
