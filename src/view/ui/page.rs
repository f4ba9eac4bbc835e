//! A menu page as plain data: a title, some notes, and rows to choose from.

use bevy::prelude::*;

use super::{artwork::Artwork, qr_code::QrSquares, world_map::WorldMap};
use crate::view::assets::{Icon, SpriteId};

/// The menu page that is on screen, if any.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct MenuPanel(pub Option<MenuPage>);

/// The contents of one menu page, from top to bottom.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct MenuPage {
    pub layout: PageLayout,
    pub title: String,
    /// Whether the logo is shown in place of the title.
    pub has_logo: bool,
    /// A few words at the right-hand end of the title's line.
    pub title_detail: String,
    /// The players on the podium, from left to right.
    pub podium: Vec<PodiumPlace>,
    pub notes: Vec<PageNote>,
    /// The chart is drawn in place of the note whose style is [`NoteStyle::Chart`].
    pub chart: ScoreChart,
    /// The code is drawn in place of the note whose style is [`NoteStyle::QrCode`].
    pub qr_code: QrSquares,
    pub rows: Vec<MenuRow>,
    /// The index of the selected row.
    pub cursor: usize,
    /// The name of what the board beside the page shows.
    pub preview_title: String,
    /// Text under the board, or at the bottom of a page that has no board beside it.
    pub caption: String,
    /// A map that fills the window. The preview title, the caption, the notes and the rows then go
    /// in a panel beside the map, and the rows must all be buttons.
    pub map: Option<WorldMap>,
}

impl MenuPage {
    pub(super) fn has_artwork(&self) -> bool {
        self.rows.iter().any(|row| row.artwork.is_some())
    }

    /// Returns whether the page has a large number, large prizes or a QR code.
    pub(super) fn has_large_note(&self) -> bool {
        let mut styles = self.notes.iter().map(|note| note.style);
        styles.any(|style| {
            matches!(
                style,
                NoteStyle::Large | NoteStyle::Prize { .. } | NoteStyle::QrCode
            )
        })
    }
}

/// Where a page goes in the window.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum PageLayout {
    /// On the left, with the board beside it if there is room.
    Side,
    /// Small and centred, over the dimmed board.
    #[default]
    Overlay,
    /// Like `Overlay`, but at the top, where a phone's keyboard does not cover it.
    Top,
    /// In place of the game's sidebar, with the board moved out of the way.
    Dock,
    /// Large and centred, with no board.
    Wide,
}

impl PageLayout {
    /// Returns whether the page replaces the game's HUD and text panels.
    pub(crate) fn hides_bars(self) -> bool {
        matches!(self, Self::Side | Self::Wide)
    }
}

/// A piece of text above a page's rows. The player cannot select it.
#[derive(Clone, PartialEq)]
pub(crate) struct PageNote {
    pub icon: Option<Icon>,
    pub text: String,
    pub style: NoteStyle,
}

/// How a [`PageNote`] is drawn.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum NoteStyle {
    Plain,
    /// A line of good news, in gold.
    Cheer,
    Large,
    /// A box with the note's text as a value, and this label. Consecutive boxes share a line.
    Stat(&'static str),
    /// Like `Stat`, but with the note's icon. A landscape phone has no room for these boxes.
    Award(&'static str),
    /// The note's icon as a large picture above its text. Consecutive prizes share a line.
    Prize {
        /// Whether the prize has just been won, and is highlighted.
        is_new: bool,
    },
    /// The page's chart. The note's text labels the end of the time axis.
    Chart,
    /// The page's QR code.
    QrCode,
    /// A box with text that the player is typing.
    TextField,
    /// A text field whose text is highlighted, because typing will replace it.
    SelectedTextField,
    /// An error in a fixed-width font, so that a marker can point at a column of the line above.
    Error,
}

/// A run's score over time.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct ScoreChart {
    /// The score at evenly spaced times.
    pub scores: Vec<u64>,
    /// The name and the scores of another run to compare with.
    pub rival: Option<(&'static str, Vec<u64>)>,
}

/// One player on a podium.
#[derive(Clone, PartialEq)]
pub(crate) struct PodiumPlace {
    pub sprite: SpriteId,
    pub name: String,
    pub colour: Color,
    /// The marker and the colour of the player's team, in a game with teams.
    pub team: Option<(SpriteId, Color)>,
    /// Which controller or bot played the seat. Under a player's own name, this is the duck's.
    pub seat_label: String,
    /// The player's place, counting from 1. Players who tie have the same rank.
    pub rank: usize,
    pub stats: Vec<String>,
    /// What the player has won in all games so far, in one or two lines.
    pub tally: Vec<String>,
}

/// One item of a menu that the player can select.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct MenuRow {
    pub label: String,
    /// A setting's value, or other secondary text.
    pub value: String,
    /// A highlighted number at the end of a line, such as a score, beside a card's badge or
    /// under a seat.
    pub number: String,
    /// Whether left and right change the value.
    pub is_adjustable: bool,
    pub shape: RowShape,
    /// A heading above the row, which starts a new group. Most rows leave this empty.
    pub heading: String,
    pub artwork: Option<Artwork>,
    /// A small icon on the row, such as a level's medal.
    pub badge: Option<Icon>,
}

/// How a [`MenuRow`] is drawn. Consecutive rows of one shape share a line if the shape allows that.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum RowShape {
    /// A line of text in a list.
    #[default]
    Line,
    /// Artwork above a label.
    Card {
        /// Whether the card takes the columns that the grid would otherwise leave empty.
        is_wide: bool,
    },
    /// A level's thumbnail, with the level's number if it has one.
    Thumbnail(Option<usize>),
    /// A seat of a party, or a hat. It shows its badge as a large picture.
    Seat,
    /// A button. Buttons come last on a page, and stay in view while the other rows scroll.
    Button {
        /// Whether the button is highlighted as the open tab.
        is_lit: bool,
    },
}

impl RowShape {
    pub(crate) fn is_button(self) -> bool {
        matches!(self, Self::Button { .. })
    }

    /// Returns whether two shapes are the same variant, whatever their values.
    pub(super) fn is_same_kind(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }
}
