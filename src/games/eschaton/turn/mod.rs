//! The turn: whose it is, and one system for each rule that an action, an effect or the clock calls on.
//! Rules say nothing in words. They announce [`news::News`].

pub(crate) mod belongings;
pub(crate) mod effects;
pub(crate) mod fighting;
pub(crate) mod fire;
mod grudges;
pub(crate) mod lamps;
pub(crate) mod metabolism;
pub(crate) mod missiles;
pub(crate) mod moving;
pub(crate) mod mutation;
pub(crate) mod news;
pub(crate) mod order;
pub(crate) mod outcome;
pub(crate) mod possession;
pub(crate) mod run;
pub(crate) mod scoring;
pub(crate) mod stairs;
pub(crate) mod wounds;
