//! Whole runs played by bots, by which the courses and their medals are tuned.

use std::collections::VecDeque;

use super::{
    bots::{self, OverflowStrategy},
    daze::Daze,
    halves::Halves,
    stack::Stack,
};
use crate::grid::{
    level::loaded::{Level, Options},
    sim::{
        game::Game,
        random::GameRng,
        tick::{Key, Status},
    },
};

/// A quarter of a second, rounded up.
const DELAY_TICKS: usize = 8;
const MISSED_TURNS_PERCENT: i32 = 4;
/// Long enough to carry her past a junction.
const LAPSE_TICKS: usize = 15;

/// Who plays a trial.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bot {
    /// It heads only for dots and bonuses.
    DotFollower,
    /// It builds stacks and eats them.
    Autopilot,
    /// A stand-in for a person: the autopilot, with its keys delayed and an occasional turn missed.
    StandIn,
}

/// How a run went.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct BotRun {
    pub score: u64,
    pub longest_stack: usize,
    pub refills: usize,
    pub times_caught: usize,
    /// 0 for none, up to 3 for gold.
    pub medals: usize,
}

/// The daily course of a day, counted from 1970-01-01, so that its trials can be repeated on any other.
pub fn daily_course(day: u64) -> Level {
    Level::daily(&super::KIND, day).expect("Overflow has a daily course")
}

impl Bot {
    /// Plays a course of Overflow to its end.
    pub fn play(self, level: &Level, seed: u64) -> BotRun {
        let mut game = Game::new(level, Options::default().with_seed(seed));
        let (mut on_the_way, mut dice) =
            (VecDeque::from([Key::NONE; DELAY_TICKS]), GameRng::new(seed));
        let (mut last_meant, mut lapse_ends) = (Key::NONE, 0);
        while game.status() == Status::Playing {
            let appetite = if self == Self::DotFollower {
                OverflowStrategy { eats_at: None }
            } else {
                bots::STACKER
            };
            let mut key = game.reader().inspect(bots::choose_key, appetite);
            if self == Self::StandIn {
                if std::mem::replace(&mut last_meant, key) != key
                    && dice.percent_chance(MISSED_TURNS_PERCENT)
                {
                    lapse_ends = game.tick() + LAPSE_TICKS;
                }
                on_the_way.push_back(if game.tick() < lapse_ends {
                    Key::NONE
                } else {
                    key
                });
                key = on_the_way.pop_front().unwrap_or(Key::NONE);
            }
            game.step(key);
        }
        let world = game.world();
        BotRun {
            score: game.score(),
            longest_stack: world.resource::<Stack>().longest,
            refills: world.resource::<Halves>().total_rebuilds(),
            times_caught: world.resource::<Daze>().times_caught as usize,
            medals: level
                .medal_for(game.score())
                .map_or(0, |medal| medal as usize + 1),
        }
    }
}
