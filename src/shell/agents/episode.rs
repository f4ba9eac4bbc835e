//! `Episode`: one game as agents play it, and all that they can read from it.

use std::path::Path;

use super::{
    error::AgentError,
    key_log::KeyLog,
    scenario::{OWN_CHANNELS, Scenario},
};
use crate::{
    grid::{
        agent::{
            action::{Action, ActionSet},
            planes::Planes,
            spec::{EnemyInfo, PlayerInfo, StepSize, TileMove},
        },
        sim::{
            bot_strength::Strength,
            game::Game,
            options::Options,
            seats::{Seat, TickKeys},
            tick::{Key, MAX_TICKS, Status},
        },
        space::{direction::Direction, position::Position},
    },
    shell::storage::replays::write_replay_file,
};

/// One game of a [`Scenario`], with the keys that have been pressed in it.
pub struct Episode {
    pub(super) scenario: Scenario,
    pub(super) game: Game,
    pub(super) keys: KeyLog,
}

impl Episode {
    pub(super) fn new(scenario: &Scenario, options: Options) -> Self {
        Self {
            scenario: scenario.clone(),
            game: Game::without_history(&scenario.level, options),
            keys: KeyLog::default(),
        }
    }

    /// Returns the level and its options.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// Returns the seed with which `duckman sim` plays the same game.
    pub fn seed(&self) -> u64 {
        self.game.seed()
    }

    /// Returns the state as `duckman sim` prints it.
    pub fn to_json(&mut self) -> String {
        self.game.to_json()
    }

    /// Returns a player's own points. Those of a lone player are the game's score.
    pub fn score_of(&self, player: usize) -> u64 {
        if self.game.options().is_party() {
            self.game.standings().scores[player]
        } else {
            self.game.score()
        }
    }

    /// Returns whether a player has won a competitive game, alone or in a team.
    pub fn is_winner(&self, player: usize) -> bool {
        let sides = self.scenario.level.data.sides;
        let winner = self.game.standings().winner;
        winner.is_some_and(|winner| sides.are_allies(winner, Seat(player)))
    }

    /// Returns how the game has gone for one player. A competitive game that has ended is lost for
    /// all but its winners, although the game itself counts as won.
    pub fn status_of(&self, player: usize, info: &PlayerInfo) -> Status {
        match self.game.status() {
            status if !self.scenario.is_competitive() => status,
            Status::Playing if !info.is_out => Status::Playing,
            _ if self.is_winner(player) => Status::Won,
            _ => Status::Lost,
        }
    }

    /// Returns how a player stands. Its actions are the legal ones, and so are none once the game
    /// is over for that player.
    pub fn player(&mut self, player: usize) -> PlayerInfo {
        let step = self.scenario.step;
        let mut info =
            (self.scenario.spec.player)(&mut self.game.world_reader(), Seat(player), step);
        if info.is_out || self.game.status() != Status::Playing {
            info.actions = ActionSet::default();
        } else if step != StepSize::Tile || info.actions == ActionSet::default() {
            // A duck cannot stand still, so a step of one tile with no key is just one direction.
            info.actions = info.actions.with(Action::None);
        }
        info
    }

    /// Returns the enemies in play, in the order of their indices.
    pub fn enemies(&mut self) -> Vec<EnemyInfo> {
        let mut enemies = (self.scenario.spec.enemies)(&mut self.game.world_reader());
        for enemy in &mut enemies {
            if enemy.index >= self.scenario.steerable_enemies
                || enemy.actions == ActionSet::default()
            {
                enemy.actions = ActionSet::ONLY_NONE;
            }
        }
        enemies
    }

    /// Returns where a player gets from a tile, given as `(x, y)`, by each move that is possible now.
    pub fn neighbours(&self, tile: (i32, i32)) -> Vec<(Action, (i32, i32))> {
        let neighbour = |action: Action| {
            let direction: Direction = action.direction()?;
            let next = (self.scenario.spec.neighbour)(self.game.world(), tile.into(), direction)?;
            Some((action, next.into()))
        };
        Action::ALL.into_iter().filter_map(neighbour).collect()
    }

    /// Writes what a player sees. `bytes` must have [`Scenario::observation_length`].
    pub fn observe(&mut self, player: usize, bytes: &mut [u8]) {
        let Some(mut own_planes) = self.observe_board(bytes) else {
            return;
        };
        let sides = self.scenario.level.data.sides;
        for seat in self.game.seats() {
            let is_teammate =
                !self.scenario.is_competitive() || sides.are_allies(seat, Seat(player));
            let info = self.player(seat.0);
            if is_teammate && !info.is_out {
                let channel = usize::from(seat.0 != player);
                own_planes.mark(channel, info.position.tile());
            }
        }
    }

    /// Writes what a steered enemy sees.
    pub(super) fn observe_as_enemy(&mut self, index: usize, bytes: &mut [u8]) {
        let Some(mut own_planes) = self.observe_board(bytes) else {
            return;
        };
        for enemy in self.enemies() {
            if enemy.index < self.scenario.options.steered_enemies() {
                own_planes.mark(usize::from(enemy.index != index), enemy.position.tile());
            }
        }
    }

    /// Writes a replay that the game opens.
    pub fn save_replay(&self, path: &Path) -> Result<(), AgentError> {
        if self.game.tick() > MAX_TICKS {
            let message = "the episode is longer than a replay's limit of 24 hours of play";
            return Err(AgentError::Invalid(message.to_owned()));
        }
        // If no key steered an enemy, this is an ordinary game, which can be shared and raced.
        let options = self.game.options().with_seed(self.seed());
        let steered_enemies = self.keys.widest_tick().saturating_sub(options.players());
        let options = options.with_steered_enemies(steered_enemies);
        let mut recorded = Game::recorded(&self.scenario.level, options);
        for keys in self.keys.ticks() {
            recorded.step_all(&keys);
        }
        write_replay_file(path, &recorded).map_err(AgentError::File)
    }

    /// Plays one tick of a game that is not over, and returns whether the game goes on.
    pub(super) fn play_tick(&mut self, keys: &TickKeys) -> bool {
        self.keys.push(keys);
        self.game.run_rules(keys);
        self.game.status() == Status::Playing
    }

    /// Puts the bots' keys for the next tick in their seats.
    pub(super) fn add_bot_keys(&mut self, keys: &mut TickKeys) {
        for seat in self.game.seats().skip(self.scenario.agent_players) {
            let key = self.game.bot_key(seat, Strength::Hard);
            keys[seat.0] = key.unwrap_or(Key::NONE);
        }
    }

    /// Starts a player's step of one tile, and returns it with the key for its first tick.
    pub(super) fn begin_tile_move(&mut self, player: usize, action: Action) -> (TileMove, Key) {
        let position: Position = self.player(player).position;
        let mut tile_move = TileMove {
            action,
            origin: position.tile(),
            ticks: 0,
        };
        let key = self.continue_tile_move(player, &mut tile_move);
        (tile_move, key.unwrap_or(Key::NONE))
    }

    /// Returns the key for the next tick of a step of one tile, or `None` if that step is over.
    pub(super) fn continue_tile_move(
        &mut self,
        player: usize,
        tile_move: &mut TileMove,
    ) -> Option<Key> {
        let next_key = self.scenario.spec.tile_move_key;
        let key = next_key(&mut self.game.world_reader(), Seat(player), tile_move);
        tile_move.ticks += 1;
        key
    }

    /// Writes the channels that all agents share. It returns the planes of [`OWN_CHANNELS`], if
    /// the scenario has them.
    fn observe_board<'a>(&mut self, bytes: &'a mut [u8]) -> Option<Planes<'a>> {
        let layout = &self.scenario.layout;
        let mut planes = Planes::new(layout.size, bytes);
        (self.scenario.spec.observe)(&mut self.game.world_reader(), &mut planes);
        let has_own_channels = self.scenario.options.keys_per_tick() > 1;
        has_own_channels.then(|| planes.into_last(OWN_CHANNELS.len()))
    }
}
