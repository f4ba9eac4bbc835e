//! The physics option, which sets the order of a chain reaction.

use serde::{Deserialize, Serialize};

/// The order in which objects move during a chain reaction in a Wanderer cave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Physics {
    /// Depth first: an object, and everything that it sets off, comes to rest before the next
    /// moves.
    #[default]
    Depth,
    /// Breadth first: all the objects that have been set off take turns to move one step.
    Breadth,
}
