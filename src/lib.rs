//! Duck-Man, a Pac-Man-style game, and three more grid games, built on Bevy's ECS.
//!
//! A game is a pure function of its [`Level`], its [`Options`] and each player's [`Key`] on each
//! tick:
//!
//! ```
//! use duckman::{Direction, Game, Level, Options};
//!
//! let classic = Level::built_in("classic").unwrap();
//! let mut game = Game::new(&classic, Options::default().with_seed(7));
//! game.step(Direction::Left);
//! assert_eq!(game.score(), 10);
//! ```
//!
//! A [`Game`] can be restored to a [`Checkpoint`], and [`Level::plugin`] adds a game to your own
//! Bevy `App`. Neither needs the default feature `window`, which adds the graphics and the menus.
//!
//! The module [`agents`] has the environments and the search states of the Python package.
//!
//! The layers import one way only: `shell → view → games → grid`.

#![cfg_attr(
    not(all(feature = "window", feature = "online")),
    allow(dead_code, reason = "many items serve only the window or online play")
)]

mod games;
mod grid;
mod shell;
#[cfg(feature = "window")]
mod view;

pub use games::duckman::{
    components::{Dot, Edible, Egg, Enemy, Player, ReleaseTimer},
    maze::Maze,
    resources::Lives,
};
#[cfg(feature = "bench")]
#[doc(hidden)]
pub use games::{
    duckman::bot_runs::{MazeRun, daily_maze_text},
    duckman::modes::overflow::bot_runs::{Bot, BotRun, daily_course},
    duckman::modes::story::bot_runs::{StoryBot, StoryRun},
    eschaton::crowd,
};
#[cfg(feature = "bench")]
#[doc(hidden)]
pub use grid::sim::{bot_strength::Strength, bots::played_by_bots};
pub use grid::{
    level::{loaded::Level, source::LevelError},
    sim::{
        game::{Checkpoint, Game},
        options::Options,
        physics::Physics,
        seats::{GuestKeys, Seat},
        tick::{Key, RulesSystems, Score, Status},
    },
    space::{
        direction::Direction,
        movement::{Desired, Speed},
        position::Position,
    },
};
#[cfg(all(feature = "bench", feature = "online"))]
#[doc(hidden)]
pub use shell::online_benchmark;
pub use shell::{agents, run};
