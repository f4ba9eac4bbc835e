//! Single mazes played by the autopilot, which show how much of its time a maze's end takes.

use super::{level::daily_text, objective::ObjectiveProgress, rules::MazeRules};
use crate::grid::{
    level::loaded::Level,
    sim::{
        game::Game,
        options::Options,
        tick::{Status, TICKS_PER_SECOND},
    },
};

const MAX_TICKS: usize = 10 * 60 * TICKS_PER_SECOND as usize;

/// The result of playing one maze.
#[derive(Clone, Copy, Debug)]
pub struct MazeRun {
    /// Whether the maze was cleared within ten minutes.
    pub is_cleared: bool,
    /// The time spent in the maze.
    pub ticks: usize,
    /// The part of that time in which at most a tenth of the dots was left.
    pub last_tenth_ticks: usize,
    /// The time spent on the last tenth that the ducks must fetch, before the rest fly to them.
    pub last_fetched_tenth_ticks: usize,
    /// The final score.
    pub score: u64,
}

impl MazeRun {
    /// Lets the autopilot play every seat of one maze of a Duck-Man level, counted from 1.
    pub fn play(level: &Level, options: Options, round: u32) -> Self {
        let mut game = Game::new(level, options.with_only_round(round));
        let flying_percent = usize::from(game.world().resource::<MazeRules>().last_dots_percent);
        let mut last_tenth_ticks = 0;
        let mut last_fetched_tenth_ticks = 0;
        while game.status() == Status::Playing && game.tick() < MAX_TICKS {
            let dots = game.world().resource::<ObjectiveProgress>();
            let is_within = |percent: usize| dots.remaining * 100 <= dots.total * percent;
            last_tenth_ticks += usize::from(is_within(10));
            last_fetched_tenth_ticks +=
                usize::from(is_within(flying_percent + 10) && !is_within(flying_percent));
            let keys = game.autopilot_keys();
            game.step_all(&keys);
        }
        Self {
            is_cleared: game.status() == Status::Won,
            ticks: game.tick(),
            last_tenth_ticks,
            last_fetched_tenth_ticks,
            score: game.score(),
        }
    }
}

/// Returns the text of any day's maze, counted from 1970-01-01, so that results can be repeated.
pub fn daily_maze_text(day: u64) -> String {
    daily_text(day)
}
