//! The entries that the editor's palette offers: tiles to paint, and goals to choose.

use super::draft::DraftMap;

/// One entry in a game's palette.
#[derive(Clone, Copy)]
pub(crate) struct PaletteTile {
    /// The tile's character in a level file. A goal has a character that no file uses.
    pub symbol: char,
    /// A word or two for the tile's button.
    pub name: &'static str,
    /// A sentence that says what the tile does.
    pub about: &'static str,
    /// The name of the palette's tab that has the tile. A tab's tiles are next to each other.
    pub tab: &'static str,
    /// The symbol that the tile becomes under each [`Reorientation`], in that enum's order.
    reoriented: [char; 3],
    /// The symbols that painting this tile removes from the rest of the map. The string is empty
    /// unless a map may have only one such tile.
    pub replaces: &'static str,
    pub link: Option<TileLink>,
    /// This is `None` for a tile that is painted.
    pub goal: Option<GoalChoice>,
}

/// A way of flipping or rotating a part of a map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reorientation {
    FlipHorizontally,
    FlipVertically,
    RotateClockwise,
}

/// The tiles that a tile works together with, as a switch does with its doors.
#[derive(Clone, Copy)]
pub(crate) struct TileLink {
    /// The symbols of those tiles.
    pub targets: &'static str,
    /// The colour of the lines to them, as red, green and blue.
    pub colour: [u8; 3],
}

/// Reads and sets a map's goal. Both functions take the symbol of the goal's entry.
#[derive(Clone, Copy)]
pub(crate) struct GoalChoice {
    pub is_set: fn(&DraftMap, char) -> bool,
    pub set: fn(&mut DraftMap, char),
}

impl PaletteTile {
    /// Creates a tile that has no direction, and that a map may have any number of.
    pub(crate) const fn new(symbol: char, name: &'static str, about: &'static str) -> Self {
        Self {
            symbol,
            name,
            about,
            tab: "Basics",
            reoriented: [symbol; 3],
            replaces: "",
            link: None,
            goal: None,
        }
    }

    /// Makes the tile one of four that point up, left, down and right. `symbols` lists them so.
    pub(crate) fn pointing_among(self, symbols: &str) -> Self {
        let symbols: Vec<char> = symbols.chars().collect();
        let index = symbols.iter().position(|&other| other == self.symbol);
        let index = index.expect("the tile is one of the four");
        // Each index is a quarter turn anticlockwise. A horizontal flip reflects the index about up,
        // a vertical one reflects it about left, and a clockwise turn goes back by one.
        let reoriented = [4 - index, 6 - index, index + 3].map(|index| symbols[index % 4]);
        Self { reoriented, ..self }
    }

    /// Makes the tile turn into `symbol` under each of `changes`.
    pub(crate) fn becoming(mut self, symbol: char, changes: &[Reorientation]) -> Self {
        for &change in changes {
            self.reoriented[change as usize] = symbol;
        }
        self
    }

    pub(crate) const fn replacing(self, replaces: &'static str) -> Self {
        Self { replaces, ..self }
    }

    pub(crate) const fn in_tab(self, tab: &'static str) -> Self {
        Self { tab, ..self }
    }

    pub(crate) const fn linked_to(self, targets: &'static str, colour: [u8; 3]) -> Self {
        let link = Some(TileLink { targets, colour });
        Self { link, ..self }
    }

    pub(crate) const fn choosing_goal(self, choice: GoalChoice) -> Self {
        let goal = Some(choice);
        Self { goal, ..self }
    }

    pub(super) fn after(&self, change: Reorientation) -> char {
        self.reoriented[change as usize]
    }
}
