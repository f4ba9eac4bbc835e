//! Small values that name a sprite or an icon without holding an asset handle.

use super::{files::SheetName, hats::Hat};
use crate::grid::sim::seats::{MAX_SEATS, Seat};

/// The party sheet has this many cells for each seat, followed by the shared sprites.
pub(crate) const CELLS_PER_SEAT: u16 = 40;

/// One square cell of a sheet in `assets/sprites`, or one character drawn as a sprite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SpriteId {
    /// The sheet, or `None` for a character.
    pub sheet: Option<SheetName>,
    /// The cell's index, counting row by row, or the character's code point.
    pub cell: u16,
    /// The hat that is painted onto a duck. [`Self::wearing`] sets this.
    pub hat: Option<Hat>,
}

impl SpriteId {
    pub(crate) const DISC: Self = Self::new(SheetName::Ui, 0);
    pub(crate) const RING: Self = Self::new(SheetName::Ui, 1);
    pub(crate) const RETICLE: Self = Self::new(SheetName::Ui, 2);
    pub(crate) const SQUARE: Self = Self::new(SheetName::Ui, 3);
    pub(crate) const SPARKLE: Self = Self::new(SheetName::Ui, 4);
    pub(crate) const CURSOR: Self = Self::new(SheetName::Ui, 5);
    /// An arrowhead that points to the right.
    pub(crate) const ARROWHEAD: Self = Self::new(SheetName::Ui, 7);

    pub(crate) const fn new(sheet: SheetName, cell: u16) -> Self {
        Self {
            sheet: Some(sheet),
            cell,
            hat: None,
        }
    }

    /// Returns a white sprite of a character, which must be in the Basic Multilingual Plane.
    pub(crate) const fn glyph(character: char) -> Self {
        Self {
            sheet: None,
            cell: character as u16,
            hat: None,
        }
    }

    /// Returns the side of the sprite's cell, in pixels.
    pub(in crate::view) fn cell_size(self) -> usize {
        match self.sheet {
            // A boss is several tiles wide, and would be blurred at the usual size.
            Some(SheetName::Bosses) => 256,
            _ => 128,
        }
    }

    /// Returns the seat whose duck this is, if the sprite is of a party's duck.
    pub(crate) fn party_seat(self) -> Option<Seat> {
        let index = usize::from(self.cell / CELLS_PER_SEAT);
        (self.sheet == Some(SheetName::Party) && index < MAX_SEATS).then_some(Seat(index))
    }

    /// Returns the sprite that is `cells` later in the sheet, such as another frame or direction.
    pub(crate) const fn offset(self, cells: usize) -> Self {
        Self {
            cell: self.cell + cells as u16,
            ..self
        }
    }
}

/// A small image beside some text in the UI.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Icon {
    pub sprite: SpriteId,
    /// The index of the theme's accent colour that tints the sprite.
    pub accent: Option<usize>,
    /// A second sprite that is drawn on top without a tint, such as an enemy's eyes.
    pub face: Option<SpriteId>,
    /// How many quarter turns counter-clockwise a menu or a toolbar gives the icon.
    pub quarter_turns: u8,
}

impl Icon {
    /// Creates an icon with no tint and no face.
    pub(crate) const fn new(sprite: SpriteId) -> Self {
        Self {
            sprite,
            accent: None,
            face: None,
            quarter_turns: 0,
        }
    }

    pub(crate) const fn with_face(self, face: SpriteId) -> Self {
        let face = Some(face);
        Self { face, ..self }
    }
}
