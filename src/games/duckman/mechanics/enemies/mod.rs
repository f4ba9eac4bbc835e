//! Enemies that each follow one rule of their own, whichever AI the level's other enemies have.

pub(crate) mod charger;
pub(crate) mod mirror;
pub(crate) mod sleeper;
mod steering;
pub(crate) mod thief;
