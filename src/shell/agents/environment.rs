//! `Environment`: one episode after another, for agents that learn.

use super::{
    episode::Episode, error::AgentError, key_log::KeyLog, scenario::Scenario,
    search_state::SearchState, workbench::Workbench,
};
use crate::grid::{
    agent::{
        action::{Action, ActionSet},
        spec::{StepSize, TileMove},
    },
    sim::{
        random::GameRng,
        seats::{MAX_SEATS, MAX_STEERED_ENEMIES, NO_KEYS},
        tick::{Key, Status},
        world_copy::WorldCopy,
    },
};

/// Plays episodes of a [`Scenario`], taking an action from each of its agents on every step.
pub struct Environment {
    episode: Episode,
    /// The world before the first tick, if the game can start again from it with another seed.
    start: Option<WorldCopy>,
    repeat_probability: f64,
    progress: EnvironmentProgress,
    /// Where this environment's states are explored. It is created with the first of them.
    workbench: Option<Workbench>,
}

/// All that an environment keeps from step to step, apart from its episode.
#[derive(Clone)]
struct EnvironmentProgress {
    /// Chooses the later episodes' seeds and the sticky actions. It is `None` until the first reset.
    rng: Option<GameRng>,
    /// Each agent's latest action, which a sticky action repeats.
    last_actions: [Action; MAX_SEATS + MAX_STEERED_ENEMIES],
    /// Each player's step of one tile that is not over yet, and its key for the next tick.
    tile_moves: [Option<(TileMove, Key)>; MAX_SEATS],
    scores_before_step: [u64; MAX_SEATS],
}

impl EnvironmentProgress {
    fn new(rng: Option<GameRng>) -> Self {
        Self {
            rng,
            last_actions: [Action::None; _],
            tile_moves: [None; _],
            scores_before_step: [0; _],
        }
    }
}

/// The state of an environment that has no game of its own. See `EnvironmentGroup`.
pub(super) struct ParkedEnvironment {
    world: WorldCopy,
    seed: u64,
    keys: KeyLog,
    progress: EnvironmentProgress,
}

impl ParkedEnvironment {
    /// Returns this environment as one that has never been reset.
    pub(super) fn without_progress(self) -> Self {
        Self {
            progress: EnvironmentProgress::new(None),
            ..self
        }
    }
}

/// How an agent stands after a step or a reset.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AgentOutcome {
    /// The change in the agent's score. An enemy gains what the ducks lose.
    pub reward: f64,
    /// Whether the game is over for this agent.
    pub is_terminated: bool,
    /// Whether the next step reads this agent's action. With steps of one tile, it does not read
    /// that of a duck which is still on its way.
    pub needs_action: bool,
    /// The actions that have an effect. It is never empty, so that a policy can always choose.
    pub actions: ActionSet,
    /// The player's points, or for an enemy the game's.
    pub score: u64,
    /// The lives that the player has left, or for an enemy the first player.
    pub lives: u32,
    /// How often that player has been caught.
    pub catches: usize,
    /// The game's tick.
    pub tick: usize,
    /// Whether this agent is still playing, or has won or lost.
    pub status: Status,
}

impl Environment {
    /// Creates an environment that needs a [`Self::reset`]. With `repeat_probability`, each tick or
    /// each step of one tile keeps an agent's previous action in place of its new one.
    pub fn new(scenario: &Scenario, repeat_probability: f64) -> Result<Self, AgentError> {
        if !(0.0..=1.0).contains(&repeat_probability) {
            return Err(AgentError::Invalid(format!(
                "repeat_action_probability must be from 0 to 1, not {repeat_probability}"
            )));
        }
        let episode = Episode::new(scenario, scenario.options);
        Ok(Self {
            start: scenario.spec.reseed.map(|_| episode.game.copy_world()),
            episode,
            repeat_probability,
            progress: EnvironmentProgress::new(None),
            workbench: None,
        })
    }

    /// Returns the level and its options.
    pub fn scenario(&self) -> &Scenario {
        &self.episode.scenario
    }

    /// Starts an episode, which is the game that `duckman sim --seed` plays. Without a seed, the
    /// last seed that was given decides one.
    pub fn reset(&mut self, seed: Option<u64>) {
        let seed = match (seed, &mut self.progress.rng) {
            // The top bit is left clear, so that the seed fits a signed integer.
            (None, Some(rng)) => rng.next_u64() >> 1,
            _ => {
                let seed = seed.unwrap_or_else(|| self.scenario().default_seed());
                // The game draws from a generator with this very seed, so this one must differ.
                self.progress.rng = Some(GameRng::new(!seed));
                seed
            }
        };
        let Episode {
            scenario,
            game,
            keys,
        } = &mut self.episode;
        if let (Some(start), Some(reseed)) = (&self.start, scenario.spec.reseed) {
            game.load_world(start);
            game.set_seed(seed);
            game.edit_world(reseed);
            keys.clear();
        } else {
            let scenario = scenario.clone();
            self.episode = Episode::new(&scenario, scenario.options.with_seed(seed));
        }
        self.progress = EnvironmentProgress::new(self.progress.rng.take());
    }

    /// Plays one step with an action for each agent. After the game's end it changes nothing.
    pub fn step(&mut self, actions: &[Action]) -> Result<(), AgentError> {
        self.episode()?;
        let agents = self.scenario().agent_count();
        if actions.len() != agents {
            let count = actions.len();
            return Err(AgentError::Invalid(format!(
                "a step needs {agents} actions, one for each agent, not {count}"
            )));
        }
        for player in 0..self.scenario().players() {
            self.progress.scores_before_step[player] = self.episode.score_of(player);
        }
        if self.episode.game.status() == Status::Playing {
            match self.scenario().step {
                StepSize::Ticks(ticks) => self.hold_keys(actions, ticks),
                StepSize::Tile => self.move_by_tile(actions),
            }
            self.episode.game.clear_trackers();
        }
        Ok(())
    }

    /// Returns how an agent stands.
    pub fn outcome(&mut self, agent: usize) -> AgentOutcome {
        let Some(enemy) = self.enemy_index(agent) else {
            return self.player_outcome(agent);
        };
        let players = 0..self.scenario().players();
        let gained: f64 = players.map(|player| self.points_gained(player)).sum();
        let is_terminated = self.episode.game.status() != Status::Playing;
        let enemies = self.episode.enemies();
        let in_play = enemies
            .iter()
            .find(|info| info.index == enemy && !is_terminated);
        let duck = self.episode.player(0);
        AgentOutcome {
            reward: 0.0 - gained,
            is_terminated,
            needs_action: !is_terminated,
            actions: in_play.map_or(ActionSet::ONLY_NONE, |info| info.actions),
            score: self.episode.game.score(),
            lives: duck.lives,
            catches: duck.catches,
            tick: self.episode.game.tick(),
            status: match self.episode.game.status() {
                Status::Playing => Status::Playing,
                Status::Won => Status::Lost,
                Status::Lost => Status::Won,
            },
        }
    }

    /// Writes what an agent sees. `bytes` must have [`Scenario::observation_length`].
    pub fn observe(&mut self, agent: usize, bytes: &mut [u8]) {
        match self.enemy_index(agent) {
            Some(enemy) => self.episode.observe_as_enemy(enemy, bytes),
            None => self.episode.observe(agent, bytes),
        }
    }

    /// Returns the current episode.
    pub fn episode(&mut self) -> Result<&mut Episode, AgentError> {
        match self.progress.rng {
            Some(_) => Ok(&mut self.episode),
            None => Err(AgentError::NotStarted),
        }
    }

    /// Returns a copy of the current moment, from which a search can look ahead.
    pub fn state(&mut self) -> Result<SearchState, AgentError> {
        self.episode()?;
        let scenario = &self.episode.scenario;
        let workbench = self
            .workbench
            .get_or_insert_with(|| Workbench::new(scenario));
        Ok(SearchState::capture(&mut self.episode, workbench, 0))
    }

    /// Goes on from `state`, which must be of the same level and options. A new episode from
    /// [`Self::reset`] still follows from the last seed that was given.
    pub fn restore(&mut self, state: &SearchState) -> Result<(), AgentError> {
        if !self.scenario().is_same_game(state.scenario()) {
            let message = "the state is from another level, or has another difficulty, physics or \
                           number of players";
            return Err(AgentError::Invalid(message.to_owned()));
        }
        state.moment.load_into(&mut self.episode);
        let rng = self.progress.rng.take();
        let rng = rng.unwrap_or_else(|| GameRng::new(!state.seed()));
        self.progress = EnvironmentProgress::new(Some(rng));
        for player in 0..self.scenario().players() {
            self.progress.scores_before_step[player] = self.episode.score_of(player);
        }
        Ok(())
    }

    /// Returns a copy of this environment's state.
    pub(super) fn parked_copy(&self) -> ParkedEnvironment {
        ParkedEnvironment {
            world: self.episode.game.copy_world(),
            seed: self.episode.seed(),
            keys: self.episode.keys.clone(),
            progress: self.progress.clone(),
        }
    }

    /// Takes on the state in `parked`, and leaves its own there.
    pub(super) fn swap(&mut self, parked: &mut ParkedEnvironment) {
        let Episode { game, keys, .. } = &mut self.episode;
        game.swap_world(&mut parked.world);
        let seed = std::mem::replace(&mut parked.seed, game.seed());
        game.set_seed(seed);
        std::mem::swap(keys, &mut parked.keys);
        std::mem::swap(&mut self.progress, &mut parked.progress);
    }

    fn player_outcome(&mut self, player: usize) -> AgentOutcome {
        let info = self.episode.player(player);
        // A player has legal actions until the game is over for that player.
        let is_terminated = info.actions == ActionSet::default();
        let needs_action = !is_terminated && self.progress.tile_moves[player].is_none();
        AgentOutcome {
            reward: self.points_gained(player),
            is_terminated,
            needs_action,
            actions: if needs_action {
                info.actions
            } else {
                ActionSet::ONLY_NONE
            },
            score: self.episode.score_of(player),
            lives: info.lives,
            catches: info.catches,
            tick: self.episode.game.tick(),
            status: self.episode.status_of(player, &info),
        }
    }

    /// Returns a player's points from the last step. A story takes a failed attempt's points back.
    fn points_gained(&self, player: usize) -> f64 {
        self.episode.score_of(player) as f64 - self.progress.scores_before_step[player] as f64
    }

    fn enemy_index(&self, agent: usize) -> Option<usize> {
        agent.checked_sub(self.scenario().agent_players)
    }

    /// Returns where an agent's key goes among a tick's keys.
    fn key_index(&self, agent: usize) -> usize {
        let enemy = self.enemy_index(agent);
        enemy.map_or(agent, |enemy| self.scenario().players() + enemy)
    }

    /// Returns the action that takes effect, which by chance is the agent's previous one.
    fn sticky_action(&mut self, agent: usize, action: Action) -> Action {
        let is_repeated = self.repeat_probability > 0.0
            && self.progress.rng.as_mut().is_some_and(|rng| {
                rng.next_u64() as f64 <= self.repeat_probability * u64::MAX as f64
            });
        if !is_repeated {
            self.progress.last_actions[agent] = action;
        }
        self.progress.last_actions[agent]
    }

    fn hold_keys(&mut self, actions: &[Action], ticks: u32) {
        let mut keys = NO_KEYS;
        for _ in 0..ticks {
            for (agent, &action) in actions.iter().enumerate() {
                keys[self.key_index(agent)] = self.sticky_action(agent, action).key();
            }
            self.episode.add_bot_keys(&mut keys);
            if !self.episode.play_tick(&keys) {
                break;
            }
        }
    }

    /// Plays until any of the agents' ducks is about to reach a tile's centre.
    fn move_by_tile(&mut self, actions: &[Action]) {
        let players = self.scenario().agent_players;
        let mut keys = NO_KEYS;
        for (agent, &action) in actions.iter().enumerate() {
            if agent >= players {
                keys[self.key_index(agent)] = self.sticky_action(agent, action).key();
            } else if self.progress.tile_moves[agent].is_none()
                && !self.episode.player(agent).is_out
            {
                let action = self.sticky_action(agent, action);
                self.progress.tile_moves[agent] = Some(self.episode.begin_tile_move(agent, action));
            }
        }
        loop {
            for (key, tile_move) in keys.iter_mut().zip(&self.progress.tile_moves[..players]) {
                *key = tile_move.map_or(Key::NONE, |(_, key)| key);
            }
            self.episode.add_bot_keys(&mut keys);
            let mut is_step_over = !self.episode.play_tick(&keys);
            for (player, slot) in self.progress.tile_moves.iter_mut().enumerate() {
                if let Some((mut tile_move, _)) = *slot {
                    let key = self.episode.continue_tile_move(player, &mut tile_move);
                    *slot = key.map(|key| (tile_move, key));
                    is_step_over |= key.is_none();
                }
            }
            // With every agent's duck out, nothing else would end the step.
            if is_step_over || self.progress.tile_moves.iter().all(Option::is_none) {
                break;
            }
        }
    }
}
