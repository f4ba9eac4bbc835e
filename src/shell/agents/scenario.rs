//! `Scenario`: a level, and the checked options with which agents play it.

use std::{path::Path, sync::Arc};

use serde::{Deserialize, Serialize};

use super::error::AgentError;
use crate::{
    games::GAMES,
    grid::{
        agent::{
            action::Action,
            planes::PlaneLayout,
            spec::{AgentSpec, StepSize},
        },
        level::{loaded::Level, text::printable},
        sim::{
            game::Game,
            options::{DIFFICULTIES, Options},
            seats::{MAX_SEATS, MAX_STEERED_ENEMIES},
        },
    },
    shell::storage::{daily_levels::daily_seed, library::LevelEntry},
};

const DEFAULT_FRAME_SKIP: u32 = 4;
const MAX_FRAME_SKIP: u32 = 1000;

/// The channels that tell the agents of one game apart.
pub(super) const OWN_CHANNELS: [&str; 2] = ["me", "teammates"];

/// How agents play a level. Whatever is `None` takes the level's default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScenarioOptions {
    /// The length of a step. The default is four ticks, or one turn in a turn-based game.
    pub step: Option<StepSize>,
    /// The difficulty, from 1 to 5.
    pub difficulty: Option<i64>,
    /// The name of a value of the game's rule variant, such as Wanderer's `breadth`.
    pub variant: Option<String>,
    /// The number of players, including bots.
    pub players: Option<i64>,
    /// How many of the last seats the game's own bots play. The default is all but the first.
    pub bots: Option<i64>,
    /// How many of the first enemies are agents too.
    pub enemies: i64,
}

impl ScenarioOptions {
    /// Makes each step one tile long.
    pub fn with_tile_steps(self) -> Self {
        Self {
            step: Some(StepSize::Tile),
            ..self
        }
    }
}

/// A level and the options with which agents play it. Cloning it is cheap.
///
/// The agents are numbered from 0: first the players who are not bots, and then the enemies.
#[derive(Clone, bevy::prelude::Deref)]
pub struct Scenario(Arc<ScenarioData>);

/// The contents of a [`Scenario`].
pub struct ScenarioData {
    pub(super) level: Level,
    pub(super) spec: &'static AgentSpec,
    /// The options as they were given, from which a stored state creates the scenario again.
    pub(super) given: ScenarioOptions,
    /// The options of each game, apart from its seed.
    pub(super) options: Options,
    pub(super) step: StepSize,
    pub(super) layout: PlaneLayout,
    /// The number of players who are agents.
    pub(super) agent_players: usize,
    /// How many enemies a search may steer, whether or not they are agents.
    pub(super) steerable_enemies: usize,
}

impl Scenario {
    /// Loads a built-in level's name, a file or a code, as the command line does.
    pub fn load(level: &Path, given: &ScenarioOptions) -> Result<Self, AgentError> {
        let entry = LevelEntry::from_argument(level).map_err(AgentError::Invalid)?;
        Self::new(entry.level, given)
    }

    /// Checks that agents can play `level` with these options.
    pub fn new(level: Level, given: &ScenarioOptions) -> Result<Self, AgentError> {
        let spec = level.kind.agent_spec.ok_or_else(|| {
            let game = level.kind.title;
            AgentError::Invalid(format!(
                "{game} has no environment; play it through `duckman sim`"
            ))
        })?;
        let options = game_options(&level, given)?;
        let players = options.players();
        let bots = match given.bots {
            Some(bots) => in_range("bots", bots, 0, players - 1)?,
            None => players - 1,
        };
        let step = match given.step {
            Some(StepSize::Ticks(ticks)) => {
                in_range("frame_skip", ticks.into(), 1, MAX_FRAME_SKIP as usize)?;
                StepSize::Ticks(ticks)
            }
            Some(StepSize::Tile) => StepSize::Tile,
            None if level.kind.pace.is_turn_based() => StepSize::Ticks(1),
            None => StepSize::Ticks(DEFAULT_FRAME_SKIP),
        };

        let game = Game::without_history(&level, options);
        let steerable_enemies = (spec.steerable_enemies)(game.world()).min(MAX_STEERED_ENEMIES);
        let enemies = in_range("enemies", given.enemies, 0, steerable_enemies)?;
        let mut layout = (spec.layout)(game.world());
        if players + enemies > 1 {
            layout.channels.extend(OWN_CHANNELS);
        }
        Ok(Self(Arc::new(ScenarioData {
            level,
            spec,
            given: given.clone(),
            options: options.with_steered_enemies(enemies),
            step,
            layout,
            agent_players: players - bots,
            steerable_enemies,
        })))
    }

    /// Returns the level's title.
    pub fn title(&self) -> &str {
        &self.level.title
    }

    /// Returns the name of each plane of an observation.
    pub fn channels(&self) -> &[&'static str] {
        &self.layout.channels
    }

    /// Returns the channels of whatever blocks the player and never moves.
    pub fn wall_channels(&self) -> &[&'static str] {
        self.spec.wall_channels
    }

    /// Returns the channels of whatever the player collects.
    pub fn food_channels(&self) -> &[&'static str] {
        self.spec.food_channels
    }

    /// Returns an observation's number of channels, its height and its width.
    pub fn shape(&self) -> [usize; 3] {
        let size = self.layout.size;
        [self.channels().len(), size.y as usize, size.x as usize]
    }

    /// Returns the number of bytes in an observation.
    pub fn observation_length(&self) -> usize {
        self.shape().iter().product()
    }

    /// Returns the game's actions, in the order of their numbers.
    pub fn actions(&self) -> &'static [Action] {
        // A game has a key for each of its actions, and the only optional one is the last.
        &Action::ALL[..self.level.kind.keys.len()]
    }

    /// Returns the action with this number.
    pub fn action(&self, number: i64) -> Result<Action, AgentError> {
        let actions = self.actions();
        Ok(actions[in_range("the action", number, 0, actions.len() - 1)?])
    }

    /// Returns the length of a step.
    pub fn step_size(&self) -> StepSize {
        self.step
    }

    /// Returns the number of players, including bots.
    pub fn players(&self) -> usize {
        self.options.players()
    }

    /// Returns the fewest and the most players that the level allows.
    pub fn player_range(&self) -> (usize, usize) {
        self.level.data.seats.clone().into_inner()
    }

    /// Returns whether the players play against each other, and not together.
    pub fn is_competitive(&self) -> bool {
        let kind = self.level.kind;
        self.options.is_party() && !kind.cup_contests.is_empty()
    }

    /// Returns whether the first two players play against the last two.
    pub fn has_teams(&self) -> bool {
        self.level.data.sides.has_teams()
    }

    /// Returns whether each tick is a turn, and not a thirtieth of a second.
    pub fn is_turn_based(&self) -> bool {
        self.level.kind.pace.is_turn_based()
    }

    /// Returns the number of players who are agents.
    pub fn agent_players(&self) -> usize {
        self.agent_players
    }

    /// Returns the number of agents: the players who are not bots, and the steered enemies.
    pub fn agent_count(&self) -> usize {
        self.agent_players + self.options.steered_enemies()
    }

    /// Returns whether both scenarios have the same rules, however their agents step and steer.
    pub(super) fn is_same_game(&self, other: &Self) -> bool {
        self.level.id == other.level.id
            && self.options.with_steered_enemies(0) == other.options.with_steered_enemies(0)
    }

    /// Returns whether both scenarios were made from the same level with the same options.
    pub(super) fn is_identical(&self, other: &Self) -> bool {
        self.level.id == other.level.id
            && self.level.title == other.level.title
            && self.level.data.text == other.level.data.text
            && self.given == other.given
    }

    /// Returns the seed that `duckman sim` uses when it is given none.
    pub(super) fn default_seed(&self) -> u64 {
        daily_seed(&self.level).unwrap_or(0)
    }
}

/// Returns the name of every built-in level that agents can play.
pub fn built_in_levels() -> impl Iterator<Item = &'static str> {
    let games = GAMES.iter().filter(|kind| kind.agent_spec.is_some());
    games.flat_map(|kind| kind.level_names())
}

fn game_options(level: &Level, given: &ScenarioOptions) -> Result<Options, AgentError> {
    let mut options = Options::default().with_players(*level.data.seats.start());
    if let Some(players) = given.players {
        let players = in_range("players", players, 1, MAX_SEATS)?;
        if let Some(message) = level.player_count_error(players) {
            return Err(AgentError::Invalid(message));
        }
        options = options.with_players(players);
    }
    if let Some(difficulty) = given.difficulty {
        let (min, max) = DIFFICULTIES.into_inner();
        let difficulty = in_range("difficulty", difficulty, min.into(), max.into())?;
        options = options.with_difficulty(difficulty as u8);
    }
    if let Some(name) = &given.variant {
        let Some(variant) = level.kind.variant else {
            let game = level.kind.title;
            return Err(AgentError::Invalid(format!(
                "{game} has no `physics` option"
            )));
        };
        let value = variant.value_named(name).ok_or_else(|| {
            let names = variant.value_names().join(" or ");
            let name = printable(name);
            AgentError::Invalid(format!("{} must be {names}, not {name:?}", variant.option))
        })?;
        options = options.with_variant(Some(value.id));
    }
    Ok(options)
}

/// Returns `value` if it is from `min` to `max`.
pub(super) fn in_range(
    name: &str,
    value: i64,
    min: usize,
    max: usize,
) -> Result<usize, AgentError> {
    match usize::try_from(value) {
        Ok(value) if (min..=max).contains(&value) => Ok(value),
        _ if min == max => Err(AgentError::Invalid(format!(
            "{name} must be {min} here, not {value}"
        ))),
        _ => Err(AgentError::Invalid(format!(
            "{name} must be from {min} to {max}, not {value}"
        ))),
    }
}
