//! The shell, which all games share: the command line, the window, input, menus and storage.
//!
//! Its modules import each other in one direction only. `docs/architecture.md` gives the order, and
//! `tests/binary/layers` enforces it.

pub mod agents;
mod cli;
mod clock;
#[cfg(feature = "window")]
mod editor;
mod first_screen;
#[cfg(feature = "window")]
mod hud;
#[cfg(feature = "window")]
mod import;
#[cfg(feature = "window")]
mod input;
#[cfg(feature = "window")]
mod menus;
#[cfg(feature = "window")]
mod mode;
#[cfg(feature = "online")]
mod online;
mod party;
mod platform;
#[cfg(feature = "window")]
mod play;
#[cfg(feature = "window")]
mod routing;
mod storage;
#[cfg(all(test, feature = "window"))]
mod tests;
#[cfg(feature = "window")]
mod window;

pub use self::cli::run;
#[cfg(all(feature = "bench", feature = "online"))]
pub use self::online::benchmark as online_benchmark;
