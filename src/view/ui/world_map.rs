//! A world map as plain data: one world's levels along a path, and a tab for every world.

use bevy::prelude::*;

use crate::view::assets::{Icon, SpriteId};

/// The map that a [`MenuPage`](super::MenuPage) shows. Levels are numbered from 0 across all worlds.
#[derive(Clone, PartialEq)]
pub(crate) struct WorldMap {
    pub tabs: Vec<WorldTab>,
    /// The index in `tabs` of the world that is shown.
    pub world: usize,
    /// The shown world's levels. The last is its boss. A map with none shows the ending.
    pub stops: Vec<MapStop>,
    pub selected_level: usize,
    /// The level that the duck walks to, which may be in another world.
    pub duck_level: usize,
    pub duck: Icon,
}

impl WorldMap {
    pub(super) fn shown_tab(&self) -> &WorldTab {
        &self.tabs[self.world]
    }
}

/// One world, in the row of prizes at the top of the map.
#[derive(Clone, PartialEq)]
pub(crate) struct WorldTab {
    pub name: String,
    pub look: WorldLook,
    pub first_level: usize,
    /// Whether the world's boss is beaten, and its prize won.
    pub is_won: bool,
}

/// One level on the path.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct MapStop {
    pub state: StopState,
    pub marks: [Icon; 3],
}

/// How far the player has got with a level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum StopState {
    Locked,
    Open,
    Skipped,
    Finished,
}

/// The colours and the sprites of one world.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct WorldLook {
    /// The sky at the top and at the horizon.
    pub sky: [Color; 2],
    pub hills: Color,
    /// The strip along the horizon, such as a hedge or a river.
    pub verge: Color,
    /// The ground at the horizon and at the bottom.
    pub ground: [Color; 2],
    pub path: Color,
    /// A landmark. The next three cells of its sheet are smaller props.
    pub props: SpriteId,
    pub boss: SpriteId,
    pub beaten_boss: SpriteId,
    /// The letter that the boss holds.
    pub prize: char,
}
