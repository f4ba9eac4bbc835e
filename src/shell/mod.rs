//! The cabinet that every game plugs into: the command line, the window, controls, menus and storage.
//!
//! Its parts import one way, in the order that `docs/architecture.md` gives and the layers test holds.

mod cli;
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
