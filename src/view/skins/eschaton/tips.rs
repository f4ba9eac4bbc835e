//! The text of Eschaton's help page. A name in braces is replaced by the key of that action.

use super::pictures::{self, icon};
use crate::view::assets::Icon;

pub(super) const TIPS: &[(Icon, &str)] = &[
    (
        Icon::new(pictures::DUCK),
        "The bar under the map offers each command when it is useful, and {confirm} has the rest. {north_west} {north_east} {south_west} {south_east} are the diagonals.",
    ),
    (
        icon("stairs"),
        "Explore, or click a place to walk there, and find the stairs. The last egg is in the eighth zone.",
    ),
    (
        icon("rat"),
        "Enemies stand in red rings. Walk into one to attack, or point at it to see your odds. An ambush does double damage.",
    ),
    (
        icon("candle"),
        "Light lets you see and be seen. Light or snuff a candle in your inventory.",
    ),
    (
        icon("bread"),
        "Food is short and hunger kills. Fire spreads through grass and wood, and roasts corpses.",
    ),
    (
        icon("unlabelled vial"),
        "Seek radiation. Once per zone, a high dose lets you choose a mutation, with a drawback. Too much radiation kills.",
    ),
    (
        icon("railings"),
        "Each zone has a room with a prize and a danger. Exploring stays out of it. You can throw through railings.",
    ),
];

/// The tips for a touch screen, each with the index of the entry in [`TIPS`] that it replaces.
pub(super) const TOUCH_TIPS: &[(usize, &str)] = &[
    (
        0,
        "The buttons offer each command when it is useful, and More has the rest. To aim, tap a cell, and tap it again.",
    ),
    (
        1,
        "Explore, or tap a place to walk there, and find the stairs. The last egg is in the eighth zone.",
    ),
    (
        2,
        "Enemies stand in red rings. Tap one to attack, or Examine it to see your odds. An ambush does double damage.",
    ),
];
