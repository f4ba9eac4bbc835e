//! The text of Eschaton's help page. A name in braces is replaced by the key of that action.

use super::map::glyph_icon;
use crate::view::assets::Icon;

pub(super) const TIPS: &[(Icon, &str)] = &[
    (
        glyph_icon('@', None),
        "Move in eight directions; {north_west} {north_east} {south_west} {south_east} are the diagonals, and {wait} waits. Walk into a creature to attack.",
    ),
    (
        glyph_icon('>', None),
        "{explore} explores and picks up items. Click a place to walk there. {stairs} takes the stairs once you have seen them. The egg is in the eighth zone.",
    ),
    (
        glyph_icon('/', None),
        "{get} gets an item, and {inventory} opens your inventory. {use} uses an item, {eat} eats one and {throw} throws one. {confirm} lists every command.",
    ),
    (
        glyph_icon('r', Some(3)),
        "Point, or press {examine}, to examine anything and see the odds of a fight. {log} shows the message log.",
    ),
    (
        glyph_icon('¡', Some(2)),
        "Light lets you see and be seen. Light or snuff a candle with Use. An ambush does double damage.",
    ),
    (
        glyph_icon('^', Some(0)),
        "Fire spreads through grass and wood, and roasts corpses. Water puts you out.",
    ),
    (
        glyph_icon('%', Some(2)),
        "Food is short and hunger kills. Anything can be wielded, and you may try to eat anything.",
    ),
    (
        glyph_icon(':', Some(1)),
        "Seek radiation. Once per zone, a high dose lets you choose a mutation, with a drawback. Too much radiation kills.",
    ),
    (
        glyph_icon('╪', None),
        "Each zone has a room with a prize and a danger. Exploring stays out of it. You can throw through railings.",
    ),
    (
        glyph_icon('Ø', Some(2)),
        "A pocket watch lets you possess a creature. Your own body stands helpless, and looks like this.",
    ),
];

/// The tips for a touch screen, each with the index of the entry in [`TIPS`] that it replaces.
pub(super) const TOUCH_TIPS: &[(usize, &str)] = &[
    (
        0,
        "Tap a cell beside you, or swipe, to take a step in any of eight directions. Walk into a creature to attack.",
    ),
    (
        1,
        "Tap any place you know to walk there, or let Explore choose. Tap the stairs to go there, and again to go down. The egg is in the eighth zone.",
    ),
    (
        2,
        "Get picks up the item under you, and Inventory lists what you carry. To aim, tap a cell, and tap it again.",
    ),
    (
        3,
        "More has every other command, such as Examine, for the odds of a fight, and the Log.",
    ),
];
