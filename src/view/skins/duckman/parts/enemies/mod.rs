//! Draws the enemies that have rules of their own. Each shows what it is about to do.

mod body;
pub(super) mod charger;
pub(super) mod mirror;
pub(super) mod sleeper;
pub(super) mod thief;
