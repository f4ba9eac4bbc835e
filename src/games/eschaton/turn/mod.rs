//! The turn: whose it is, and one system for each rule that an action, an effect or the clock calls on.
//! Rules say nothing in words. They announce [`news::News`].

mod aggro;
pub(crate) mod damage;
pub(crate) mod effect_queue;
pub(crate) mod effects;
pub(crate) mod events;
pub(crate) mod fire;
pub(crate) mod item_actions;
pub(crate) mod lighting;
pub(crate) mod melee;
pub(crate) mod metabolism;
pub(crate) mod movement;
pub(crate) mod mutation;
pub(crate) mod possession;
pub(crate) mod queue;
pub(crate) mod ranged;
pub(crate) mod run_state;
pub(crate) mod scheduler;
pub(crate) mod scoring;
pub(crate) mod stairs;
