//! All that differs between a desktop and a browser. The two files offer the same names.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;

#[cfg(target_family = "wasm")]
pub(super) use self::browser::*;
#[cfg(not(target_family = "wasm"))]
pub(super) use self::desktop::*;
