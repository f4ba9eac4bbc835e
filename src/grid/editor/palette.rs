//! The tiles that the editor's palette offers.

/// One tile in a game's palette.
pub(crate) struct PaletteTile {
    /// The tile's character in a level file.
    pub symbol: char,
    /// A word or two for the tile's button.
    pub name: &'static str,
    /// A sentence that says what the tile does.
    pub about: &'static str,
    /// The symbol that the tile becomes when left and right are swapped.
    pub(super) mirrored: char,
    /// The symbols that painting this tile removes from the rest of the map. The string is empty
    /// unless a map may have only one such tile.
    pub replaces: &'static str,
}

impl PaletteTile {
    /// Creates a tile that is its own mirror image, and that a map may have any number of.
    pub(crate) const fn new(symbol: char, name: &'static str, about: &'static str) -> Self {
        Self {
            symbol,
            name,
            about,
            mirrored: symbol,
            replaces: "",
        }
    }

    pub(crate) const fn mirrored_as(self, mirrored: char) -> Self {
        Self { mirrored, ..self }
    }

    pub(crate) const fn replacing(self, replaces: &'static str) -> Self {
        Self { replaces, ..self }
    }
}
