//! The cave solver. It plays the real rules on copies of a game, and backtracks with checkpoints.
//!
//! Two searches share the work, and [`workers`] interleaves them:
//!
//! - [`a_star`] tries single keys. It finds shortest wins and proves that there are none, but
//!   finishes only on small caves.
//! - [`repair`] looks for any win. It builds a plan of [`macro_moves`], and repairs the plan for
//!   one unmet subgoal after another. [`shorten`] then improves the winning plan.
//!
//! Each search is a future that yields every few microseconds. So a thread can run it at full
//! speed, and a window can run a little of it on each frame. No search reads a clock.

mod a_star;
mod candidates;
mod heuristic;
pub(crate) mod hints;
mod macro_moves;
mod plan;
mod progress;
mod quiet_paths;
mod reachability;
mod repair;
mod shorten;
mod state;
mod subgoal_search;
mod subgoals;
#[cfg(test)]
mod tests;
mod useless_moves;
mod workers;

#[cfg(test)]
pub(crate) use self::reachability::is_obviously_lost;
pub(super) use self::reachability::unreachable_goals;
#[cfg(not(target_family = "wasm"))]
pub(crate) use self::{progress::SolverProgress, workers::create_workers};
