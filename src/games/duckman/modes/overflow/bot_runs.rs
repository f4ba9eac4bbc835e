//! Whole runs played by bots. Their results are used to tune the courses and their medals.

use std::collections::VecDeque;

use super::{
    KIND,
    bots::{AUTOPILOT_STRATEGY, OverflowStrategy, choose_key},
    resources::{Daze, Halves, Stack},
};
use crate::grid::{
    level::loaded::Level,
    sim::{
        game::Game,
        options::Options,
        random::GameRng,
        tick::{Key, Status},
    },
};

/// A person's reaction time: a quarter of a second, rounded up.
const REACTION_TICKS: usize = 8;
const MISSED_TURNS_PERCENT: i32 = 4;
/// A missed turn presses nothing for this long, which carries the duck past the junction.
const LAPSE_TICKS: usize = 15;

/// A bot that can play Overflow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bot {
    /// Heads only for dots and bonuses.
    DotFollower,
    /// Builds stacks and eats them.
    Autopilot,
    /// Stands in for a person: the autopilot, with delayed keys and an occasional missed turn.
    StandIn,
}

/// The result of one run.
#[derive(Clone, Copy, Debug)]
pub struct BotRun {
    /// The final score.
    pub score: u64,
    /// The most followers that the stack had.
    pub longest_stack: usize,
    /// The number of halves that were rebuilt.
    pub refills: usize,
    /// How often the duck was caught.
    pub times_caught: usize,
    /// The number of medals earned, from 0 for none to 3 for gold.
    pub medals: usize,
}

/// Returns the daily course of any day, counted from 1970-01-01, so that results can be repeated.
pub fn daily_course(day: u64) -> Level {
    Level::daily(&KIND, day).expect("Overflow has a daily course")
}

impl Bot {
    /// Plays a course of Overflow to its end.
    pub fn play(self, level: &Level, seed: u64) -> BotRun {
        let strategy = match self {
            Self::DotFollower => OverflowStrategy { target_stack: None },
            Self::Autopilot | Self::StandIn => AUTOPILOT_STRATEGY,
        };
        let mut game = Game::new(level, Options::default().with_seed(seed));
        let mut reflexes = HumanReflexes::new(seed);
        while game.status() == Status::Playing {
            let mut key = game.reader().inspect(choose_key, strategy);
            if self == Self::StandIn {
                key = reflexes.press(key, game.tick());
            }
            game.step(key);
        }
        let world = game.world();
        let medal = level.medal_for(game.score());
        BotRun {
            score: game.score(),
            longest_stack: world.resource::<Stack>().longest,
            refills: world.resource::<Halves>().total_rebuilds(),
            times_caught: world.resource::<Daze>().times_caught as usize,
            medals: medal.map_or(0, |medal| medal as usize + 1),
        }
    }
}

/// Makes a bot's keys late and unreliable, like a person's.
struct HumanReflexes {
    delayed_keys: VecDeque<Key>,
    last_intended: Key,
    /// No key is pressed before this tick.
    lapse_end: usize,
    rng: GameRng,
}

impl HumanReflexes {
    fn new(seed: u64) -> Self {
        Self {
            delayed_keys: [Key::NONE; REACTION_TICKS].into(),
            last_intended: Key::NONE,
            lapse_end: 0,
            rng: GameRng::new(seed),
        }
    }

    /// Takes the key that the bot intends on this tick, and returns the one that is really pressed.
    fn press(&mut self, intended: Key, tick: usize) -> Key {
        if intended != self.last_intended && self.rng.percent_chance(MISSED_TURNS_PERCENT) {
            self.lapse_end = tick + LAPSE_TICKS;
        }
        self.last_intended = intended;
        let is_lapsing = tick < self.lapse_end;
        self.delayed_keys
            .push_back(if is_lapsing { Key::NONE } else { intended });
        self.delayed_keys.pop_front().unwrap_or(Key::NONE)
    }
}
