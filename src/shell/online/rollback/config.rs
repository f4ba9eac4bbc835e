//! How ggrs is set up, and how its requests act on a [`Game`].

use std::time::Duration;

use ggrs::{Config, DesyncDetection, GgrsRequest, PredictRepeatLast, SessionBuilder};

use crate::{
    grid::sim::{
        game::{Checkpoint, Game},
        seats::{NO_KEYS, TickKeys},
        tick::{Key, TICKS_PER_SECOND},
    },
    shell::online::transport::interface::PeerId,
};

/// A player's key takes effect this many ticks after it is pressed, which gives it time to arrive.
pub(crate) const INPUT_DELAY: usize = 2;
/// A machine plays at most this many ticks on guessed keys, and then waits.
pub(crate) const MAX_PREDICTION: usize = 12;
/// The machines compare their state hashes once in this many ticks.
pub(super) const HASH_INTERVAL: u32 = TICKS_PER_SECOND;

/// The types that ggrs works with. An input is the byte of one seat's [`Key`].
#[derive(Debug)]
pub(crate) struct RollbackConfig;

impl Config for RollbackConfig {
    type Input = u8;
    type InputPredictor = PredictRepeatLast;
    type State = Checkpoint;
    type Address = PeerId;
}

pub(crate) fn session_builder(players: usize) -> SessionBuilder<RollbackConfig> {
    // ggrs can panic when it disconnects a player, so the room must always notice a departure first.
    let never = Duration::from_secs(365 * 24 * 60 * 60);
    SessionBuilder::new()
        .with_num_players(players)
        .and_then(|builder| builder.with_fps(TICKS_PER_SECOND as usize))
        .expect("a game has players and ticks")
        .with_input_delay(INPUT_DELAY)
        .with_max_prediction_window(MAX_PREDICTION)
        .with_desync_detection_mode(DesyncDetection::On {
            interval: HASH_INTERVAL,
        })
        .with_disconnect_timeout(never)
        .with_disconnect_notify_delay(never)
}

/// Returns the keys that these bytes stand for. A byte that is not one of the game's keys is no key.
pub(crate) fn keys_from_bytes(game: &Game, bytes: impl IntoIterator<Item = u8>) -> TickKeys {
    let mut keys = NO_KEYS;
    for (key, byte) in keys.iter_mut().zip(bytes) {
        *key = game.level().key(byte.into()).unwrap_or(Key::NONE);
    }
    keys
}

/// What a request has done to the game's timeline.
pub(crate) enum TimelineChange {
    /// The game has gone back to the start of this frame of the session.
    WentBackTo(usize),
    Played(TickKeys),
}

/// Carries out one of ggrs's requests. It hashes the state on each frame that is a multiple of
/// `hash_interval`.
pub(crate) fn apply_request(
    game: &mut Game,
    request: GgrsRequest<RollbackConfig>,
    hash_interval: u32,
) -> Option<TimelineChange> {
    match request {
        GgrsRequest::SaveGameState { cell, frame } => {
            let is_hash_due = (frame as u32).is_multiple_of(hash_interval);
            let hash = is_hash_due.then(|| game.state_hash().into());
            cell.save(frame, Some(game.checkpoint()), hash);
            None
        }
        GgrsRequest::LoadGameState { cell, frame } => {
            game.restore(&cell.load().expect("ggrs loads only what it has saved"));
            Some(TimelineChange::WentBackTo(frame as usize))
        }
        GgrsRequest::AdvanceFrame { inputs } => {
            let keys = keys_from_bytes(game, inputs.into_iter().map(|(byte, _)| byte));
            game.step_all(&keys);
            Some(TimelineChange::Played(keys))
        }
    }
}
