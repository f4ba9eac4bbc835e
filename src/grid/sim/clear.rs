//! Clearing a level, and the recorded run that proves to another player that it can be done.

use std::iter::repeat_n;

use bevy::tasks::futures_lite::future::yield_now;
use serde::{Deserialize, Serialize};

use super::{
    game::Game,
    key_runs::{read_key_runs, write_key_runs},
    options::Options,
    tick::{Key, Status, TICKS_PER_SECOND},
};
use crate::grid::{
    level::{loaded::Level, medals::Measure},
    space::movement::Speed,
};

/// The length that clears a pond with no medals.
const CLEARING_LENGTH: u64 = 10;
/// The longest run that counts, which limits the time that checking a received one can take.
const MAX_RUN_TICKS: usize = 30 * 60 * TICKS_PER_SECOND as usize;
const AUTOPILOT_SEEDS: u64 = 3;
const AUTOPILOT_TICKS: usize = 10 * 60 * TICKS_PER_SECOND as usize;
/// The autopilot gives up when its result has not changed for this long.
const AUTOPILOT_PATIENCE_TICKS: usize = 90 * TICKS_PER_SECOND as usize;
/// Bots and enemies search the map on every tick, so each try is also limited to this many ticks
/// times tiles times moving things.
const AUTOPILOT_WORK: usize = 100_000_000;
/// The autopilot's own search costs about as much as this many moving things do.
const MIN_MOVERS: usize = 10;
pub(crate) const AUTOPILOT_NAME: &str = "the autopilot";

/// The keys of a game that is said to clear a level. Only [`Self::verify`] shows that they do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Run")]
pub(crate) struct ClearRun {
    /// Who played. It may be empty.
    pub name: String,
    options: Options,
    /// A key for each tick, as `key_runs.rs` writes them. With no keys, the autopilot plays.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    keys: String,
}

/// What a verified run has shown.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Clear {
    pub name: String,
    pub target: ClearTarget,
    /// The run's difficulty, if the level has difficulties.
    pub difficulty: Option<u8>,
}

/// What another player must beat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ClearTarget {
    /// A time, in ticks.
    Time(usize),
    /// A number in the game's own [`Measure`], for a game in which speed does not count.
    Result(u64),
}

impl ClearTarget {
    /// Returns how well a game that has cleared its level has done.
    pub(crate) fn of(game: &Game) -> Self {
        let level = game.level();
        if level.kind.measure != Measure::Score || level.data.duration_ticks.is_some() {
            return Self::Result(game.result());
        }
        let clock = game.mark_progress().map(|progress| progress.clock_ticks);
        Self::Time(clock.unwrap_or(game.tick()))
    }

    pub(crate) fn beats(self, other: Self, measure: Measure) -> bool {
        match (self, other) {
            (Self::Time(own), Self::Time(other)) => own < other,
            (Self::Result(own), Self::Result(other)) => own != other && measure.reaches(own, other),
            _ => false,
        }
    }
}

impl Level {
    /// Whether a run can show that the level can be cleared. A party game has no one goal.
    pub(crate) fn can_have_clear_run(&self) -> bool {
        self.kind.has_replays() && !self.kind.is_party_only
    }

    /// Whether reaching this round or this result clears a level that goes on until it is lost.
    /// That takes an endless level's own mazes, or a pond's first medal.
    pub(crate) fn is_cleared_without_win(&self, round: u32, result: u64) -> bool {
        let own_rounds = self.data.round_names.len();
        match self.kind.measure {
            Measure::Length if self.data.medals.is_some() => self.medal_for(result).is_some(),
            Measure::Length => result >= CLEARING_LENGTH,
            _ => own_rounds > 0 && round as usize > own_rounds,
        }
    }
}

impl Game {
    /// Whether this game has cleared its whole level.
    pub(crate) fn has_cleared_level(&self) -> bool {
        let has_gone_far = || (self.level()).is_cleared_without_win(self.round(), self.result());
        self.options().round.is_none() && (self.status() == Status::Won || has_gone_far())
    }

    /// Lets the autopilot play until it clears the level, loses or gives up.
    async fn let_autopilot_try(&mut self) {
        if self.level().kind.autopilot.is_none() {
            return;
        }
        let data = &self.level().data;
        let mean_cells = (data.cell_count / data.round_names.len().max(1)).max(1);
        let movers = self.world().try_query::<&Speed>();
        let mover_count = movers.map_or(0, |mut movers| movers.iter(self.world()).count());
        let work_per_tick = mean_cells * mover_count.max(MIN_MOVERS);
        let max_ticks = AUTOPILOT_TICKS.min(AUTOPILOT_WORK / work_per_tick);
        let mut last_progress_tick = 0;
        while self.status() == Status::Playing
            && self.tick() < max_ticks.min(last_progress_tick + AUTOPILOT_PATIENCE_TICKS)
            && !self.has_cleared_level()
        {
            let before = (self.round(), self.result());
            let keys = self.autopilot_keys();
            self.step_all(&keys);
            if (self.round(), self.result()) != before {
                last_progress_tick = self.tick();
            }
            // Yielding lets the task be cancelled, and lets a browser draw its next frame.
            yield_now().await;
        }
    }
}

impl ClearRun {
    /// Returns a game's run, if one player has cleared the level in it by the level's own rules.
    pub(crate) fn from_game(game: &Game, name: &str) -> Option<Self> {
        let counts = game.level().can_have_clear_run()
            && game.uses_own_rules()
            && game.has_cleared_level()
            && game.tick() <= MAX_RUN_TICKS;
        counts.then(|| Self {
            name: name.to_owned(),
            options: game.options(),
            keys: write_key_runs(game.keys().iter_from(0).map(|keys| keys[0])),
        })
    }

    /// Returns the solution that is in a level's own file, if there is one. It may not win.
    pub(crate) fn from_solution(level: &Level) -> Option<Self> {
        let solution = &level.data.solution;
        (!solution.is_empty()).then(|| Self::from_keys(solution, &level.data.author))
    }

    /// Returns the run of these keys, in a game with the default options.
    pub(crate) fn from_keys(keys: &[Key], name: &str) -> Self {
        Self {
            name: name.to_owned(),
            options: Options::default(),
            keys: write_key_runs(keys.iter().copied()),
        }
    }

    /// Lets the autopilot try to clear a level, if its game has one.
    pub(crate) async fn from_autopilot(level: &Level) -> Option<Self> {
        for seed in 0..AUTOPILOT_SEEDS {
            let mut game = Game::new(level, Options::default().with_seed(seed));
            game.let_autopilot_try().await;
            if let Some(run) = Self::from_game(&game, AUTOPILOT_NAME) {
                return Some(run);
            }
        }
        None
    }

    /// Plays the keys in `level`. Returns `None` unless they clear it.
    pub(crate) async fn verify(&self, level: &Level) -> Option<Clear> {
        let mut game = Game::new(level, self.options);
        if !level.can_have_clear_run() || !game.uses_own_rules() {
            return None;
        }
        if self.keys.is_empty() {
            game.let_autopilot_try().await;
        }
        let keys = read_key_runs(&self.keys).flat_map(|(key, ticks)| repeat_n(key, ticks));
        for symbol in keys.take(MAX_RUN_TICKS) {
            // A pond's length is its result, so only a pond is played on after it is cleared.
            let is_done = game.has_cleared_level() && level.kind.measure != Measure::Length;
            if is_done || game.status() != Status::Playing {
                break;
            }
            game.step(level.key(symbol)?);
            yield_now().await;
        }
        game.has_cleared_level().then(|| Clear {
            name: match self.keys.is_empty() {
                true => AUTOPILOT_NAME.to_owned(),
                false => self.name.clone(),
            },
            target: ClearTarget::of(&game),
            difficulty: level.difficulty(&self.options),
        })
    }

    /// Returns the run in its shortest form. The autopilot's needs no keys, if it can repeat them.
    pub(crate) async fn shortened(&self, level: &Level) -> Self {
        let without_keys = Self {
            name: String::new(),
            options: self.options,
            keys: String::new(),
        };
        match self.name == AUTOPILOT_NAME && without_keys.verify(level).await.is_some() {
            true => without_keys,
            false => self.clone(),
        }
    }

    /// Returns roughly how much room the run takes in a code.
    pub(crate) fn size(&self) -> usize {
        self.keys.len()
    }
}
