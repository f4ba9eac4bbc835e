//! Duck-Man and the other grid games of its cabinet, on Bevy's ECS.
//!
//! A game is a pure function of its [`Level`], its [`Options`] and one [`Key`] a tick:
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
//! The layers import one way only: `shell → view → games → grid`.

mod games;
mod grid;
mod shell;
mod view;

pub use games::duckman::{
    collisions::{Dot, Egg},
    enemies::{Edible, Enemy, ReleaseTimer},
    player::Player,
};
#[cfg(feature = "bench")]
#[doc(hidden)]
pub use games::eschaton::crowd;
pub use grid::{
    jobs::Physics,
    level::{Level, Options},
    motion::Speed,
    runner::Game,
    source::LevelError,
    space::{Direction, Position},
    tick::{Key, Status},
};
pub use shell::run;
