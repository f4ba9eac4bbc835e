//! The menu screens. Each file builds its pages and says what their rows do.

pub(super) mod commands;
mod controls;
pub(super) mod help;
pub(super) mod levels;
pub(super) mod name;
pub(super) mod pause;
mod practice;
mod replays;
pub(super) mod results;
mod scores;
mod settings;
pub(super) mod title;
pub(super) mod trouble;

/// The index `step` along from `index`, going round at the ends.
fn cycled(index: usize, step: i32, length: usize) -> usize {
    (index as i32 + step).rem_euclid(length.max(1) as i32) as usize
}
