//! `SearchState`: one moment of a game as a value, for agents that look ahead.

use std::{
    hash::{Hash, Hasher},
    sync::{Arc, OnceLock},
};

use super::{
    episode::Episode,
    error::AgentError,
    scenario::{Scenario, in_range},
    workbench::{Moment, Workbench},
};
use crate::grid::{
    agent::{
        action::{Action, ActionSet},
        spec::{PlayerInfo, StepSize},
    },
    sim::{
        seats::{NO_KEYS, TickKeys},
        tick::Status,
    },
};

/// One moment of a game, as one of its players sees it. It never changes.
///
/// Two states are equal if they are the same situation, whatever route led to each.
#[derive(Clone)]
pub struct SearchState {
    scenario: Scenario,
    workbench: Workbench,
    pub(super) moment: Arc<Moment>,
    summary: StateSummary,
    situation_hash: OnceLock<u64>,
}

/// What a search reads from nearly every state. Keeping it saves restoring the world.
#[derive(Clone, Copy)]
struct StateSummary {
    player_index: usize,
    player: PlayerInfo,
    score: u64,
    status: Status,
    tick: usize,
}

impl StateSummary {
    fn of(episode: &mut Episode, player_index: usize) -> Self {
        let player = episode.player(player_index);
        Self {
            player_index,
            player,
            score: episode.score_of(player_index),
            status: episode.status_of(player_index, &player),
            tick: episode.game.tick(),
        }
    }
}

impl SearchState {
    /// Returns the start of the game that `duckman sim --seed` plays, as the first player sees it.
    pub fn start(scenario: &Scenario, seed: Option<u64>) -> Self {
        let seed = seed.unwrap_or_else(|| scenario.default_seed());
        let mut episode = Episode::new(scenario, scenario.options.with_seed(seed));
        Self::capture(&mut episode, &Workbench::new(scenario), 0)
    }

    pub(super) fn capture(episode: &mut Episode, workbench: &Workbench, player: usize) -> Self {
        Self {
            scenario: episode.scenario.clone(),
            workbench: workbench.clone(),
            moment: Moment::of(episode),
            summary: StateSummary::of(episode, player),
            situation_hash: OnceLock::new(),
        }
    }

    /// Returns the state after one step, in which this state's player takes `action`.
    ///
    /// `others` may have an action for each other player and then for each enemy, whose keys are
    /// held for the whole step. Without one, a player goes on as before and an enemy follows its AI.
    pub fn successor(&self, action: Action, others: &[Action]) -> Result<Self, AgentError> {
        self.check_legal(action)?;
        let player = self.player_index();
        let mut keys = self.keys_of_others(others)?;
        Ok(self.played(player, |episode| match self.scenario.step {
            StepSize::Ticks(ticks) => {
                keys[player] = action.key();
                for _ in 0..ticks {
                    if !episode.play_tick(&keys) {
                        break;
                    }
                }
            }
            StepSize::Tile => move_by_tile(episode, player, action, keys),
        }))
    }

    /// Returns the same moment as another player sees it.
    pub fn for_player(&self, player: i64) -> Result<Self, AgentError> {
        let player = in_range("the player", player, 0, self.scenario.players() - 1)?;
        Ok(Self {
            summary: self.read(|episode| StateSummary::of(episode, player)),
            ..self.clone()
        })
    }

    /// Calls `read` with the game as it is in this state.
    pub fn read<T>(&self, read: impl FnOnce(&mut Episode) -> T) -> T {
        self.workbench.read(&self.moment, read)
    }

    /// Returns the level and its options.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// Returns the number of the player who sees this state, counting from 0.
    pub fn player_index(&self) -> usize {
        self.summary.player_index
    }

    /// Returns how that player stands, with the actions that [`Self::successor`] accepts.
    pub fn player(&self) -> PlayerInfo {
        self.summary.player
    }

    /// Returns that player's points.
    pub fn score(&self) -> u64 {
        self.summary.score
    }

    /// Returns whether that player is still playing, or has won or lost.
    pub fn status(&self) -> Status {
        self.summary.status
    }

    /// Returns the number of ticks that have been played.
    pub fn tick(&self) -> usize {
        self.summary.tick
    }

    /// Returns the seed with which `duckman sim` plays the same game.
    pub fn seed(&self) -> u64 {
        self.moment.seed
    }

    /// Returns the state that `play` leads to from this one.
    pub(super) fn played(&self, player: usize, play: impl FnOnce(&mut Episode)) -> Self {
        let (moment, summary) = self.workbench.play(&self.moment, |episode| {
            play(episode);
            StateSummary::of(episode, player)
        });
        Self {
            scenario: self.scenario.clone(),
            workbench: self.workbench.clone(),
            moment,
            summary,
            situation_hash: OnceLock::new(),
        }
    }

    /// Returns the keys for the actions of the other players, and then of the enemies in play.
    fn keys_of_others(&self, others: &[Action]) -> Result<TickKeys, AgentError> {
        let mut keys = NO_KEYS;
        if others.is_empty() {
            return Ok(keys);
        }
        let players = self.scenario.players();
        let other_seats = (0..players).filter(|&seat| seat != self.player_index());
        let enemies = self.read(Episode::enemies);
        let key_indices: Vec<usize> = other_seats
            .chain(enemies.iter().map(|enemy| players + enemy.index))
            .collect();
        if others.len() > key_indices.len() {
            let (most, count) = (key_indices.len(), others.len());
            return Err(AgentError::Invalid(format!(
                "there are {count} actions for others, but only {most} other players and enemies"
            )));
        }
        let steerable_end = players + self.scenario.steerable_enemies;
        for (index, action) in key_indices.into_iter().zip(others) {
            if index < steerable_end {
                keys[index] = action.key();
            }
        }
        Ok(keys)
    }

    fn check_legal(&self, action: Action) -> Result<(), AgentError> {
        let legal = self.player().actions;
        if legal == ActionSet::default() {
            let message = "the game is over, so this state has no successor";
            return Err(AgentError::Invalid(message.to_owned()));
        }
        // A key can always be held, even if it has no effect yet.
        if self.scenario.step == StepSize::Tile && !legal.contains(action) {
            let name = |action: Action| format!("{action:?}").to_uppercase();
            let names: Vec<String> = legal.iter().map(name).collect();
            return Err(AgentError::Invalid(format!(
                "{} is not a legal action here; the legal ones are {}",
                name(action),
                names.join(", ")
            )));
        }
        Ok(())
    }

    fn situation_hash(&self) -> u64 {
        let compute = || self.workbench.situation_hash(&self.moment);
        *self.situation_hash.get_or_init(compute)
    }
}

fn move_by_tile(episode: &mut Episode, player: usize, action: Action, mut keys: TickKeys) {
    let (mut tile_move, first_key) = episode.begin_tile_move(player, action);
    keys[player] = first_key;
    while episode.play_tick(&keys)
        && let Some(key) = episode.continue_tile_move(player, &mut tile_move)
    {
        keys[player] = key;
    }
}

impl PartialEq for SearchState {
    fn eq(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.scenario, &other.scenario);
        // The seed goes on deciding things that are not in the world yet, such as Arcade's mazes.
        self.situation_hash() == other.situation_hash()
            && self.player_index() == other.player_index()
            && self.moment.seed == other.moment.seed
            && ours.is_same_game(theirs)
            && ours.step == theirs.step
    }
}

impl Eq for SearchState {}

impl Hash for SearchState {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.situation_hash().hash(hasher);
    }
}
