//! How a maze is drawn. The rules ignore these values, and only carry them for the skin.

use serde::{Deserialize, Serialize};

/// The `look` field of a maze.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Look")]
pub(crate) struct MazeLook {
    pub walls: WallStyle,
    /// The colour of the walls, as red, green and blue.
    pub colour: (u8, u8, u8),
    /// Scenery that is drawn in place of the outlines that `walls` and `colour` describe.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<MazeSetting>,
}

impl Default for MazeLook {
    fn default() -> Self {
        Self {
            walls: WallStyle::Neon,
            colour: (70, 140, 255),
            place: None,
        }
    }
}

/// The style of a maze's wall outlines. The sprite sheet has the styles in this order.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum WallStyle {
    Neon,
    Double,
    Hedge,
    Brick,
}

/// The scenery that a maze is set in. Two sprite sheets have a row for each of Arcade's settings,
/// in this order. Each of the story's has a sheet of its own.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Venue")]
pub(crate) enum MazeSetting {
    Pond,
    Hedges,
    Canals,
    Lane,
    Well,
    Gardens,
    Staircase,
    Keep,
    Fair,
    River,
    Glacier,
    Farm,
    Press,
}

impl MazeSetting {
    /// The settings of Arcade's mazes. A generated maze's seed picks one of them, so a longer list
    /// would change every generated maze.
    pub(crate) const ARCADE: [Self; 8] = [
        Self::Pond,
        Self::Hedges,
        Self::Canals,
        Self::Lane,
        Self::Well,
        Self::Gardens,
        Self::Staircase,
        Self::Keep,
    ];
}
