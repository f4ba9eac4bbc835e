//! Everything that differs between a desktop and a browser.
//!
//! Most `desktop*.rs` files have a `browser*.rs` twin with the same interface, and only one of the
//! two is compiled.

#[cfg(target_family = "wasm")]
mod browser_page;
#[cfg(all(feature = "window", not(target_family = "wasm")))]
pub(super) mod desktop_dialog_errors;
#[cfg(feature = "window")]
#[cfg_attr(target_family = "wasm", path = "browser_keyboard.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop_keyboard.rs")]
pub(super) mod keyboard;
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
mod system;
#[cfg(feature = "window")]
#[cfg_attr(target_family = "wasm", path = "browser_transfers.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop_transfers.rs")]
mod transfer_system;
#[cfg(feature = "window")]
mod transfers;
#[cfg(feature = "window")]
#[cfg_attr(target_family = "wasm", path = "browser_window.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop_window.rs")]
mod window_system;
#[cfg(all(feature = "window", windows))]
mod windows_console;

pub(super) use self::system::*;
#[cfg(feature = "window")]
pub(super) use self::{
    transfer_system::*,
    transfers::{CopyOutcome, TransferRequest, TransferResult},
    window_system::*,
};
