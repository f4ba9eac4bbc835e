//! What a skin gives a game whose levels are chosen on a world map.

use crate::view::{assets::SpriteId, ui::WorldLook};

/// The look and the words of a game's world map. Each of the game's chapters is a world.
pub(crate) struct MapSkin {
    /// The look of each world. The list repeats if the game has more worlds.
    pub worlds: &'static [WorldLook],
    /// The player on the map, facing right.
    pub walker: SpriteId,
    /// The heading of the ending, which follows the last level.
    pub ending_title: &'static str,
    pub ending: &'static str,
    /// The ending for a player who has skipped a boss, and so lacks its prize.
    pub partial_ending: &'static str,
}
