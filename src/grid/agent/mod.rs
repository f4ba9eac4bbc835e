//! What a game tells the agents that play it. `shell/agents` builds environments from this.

pub(crate) mod action;
pub(crate) mod planes;
pub(crate) mod spec;
