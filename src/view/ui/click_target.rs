//! The component that tells the shell what a click or a tap on a UI node means.

use bevy::prelude::*;

/// What a clickable node stands for.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) enum ClickTarget {
    /// The menu row with this index.
    Row(usize),
    /// An arrow of an adjustable row: the row's index, then -1 for left or 1 for right.
    ValueArrow(usize, i32),
    /// A "More" link on a page that is too long to build at once. It leads to the row with this
    /// index.
    More(usize),
    /// The key bar's button with this index.
    KeyBarButton(usize),
    /// A key bar button that is used during play. It acts when a finger lands, not when it lifts.
    ActionButton(usize),
    /// The editor's toolbar button with this number.
    EditorButton(usize),
    /// The level with this index on a world map.
    MapLevel(usize),
    /// The tab of the world with this index.
    MapWorld(usize),
    /// A replay's timeline.
    Timeline,
}
