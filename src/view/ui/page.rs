//! A menu page as plain data: a heading, some notes, and rows to choose from.

use bevy::prelude::*;

use super::Artwork;
use crate::view::rendering::canvas::{Icon, SpriteId};

/// The page on show, if any.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct MenuPanel(pub Option<MenuPage>);

#[derive(Clone, Default, PartialEq)]
pub(crate) struct MenuPage {
    pub layout: PageLayout,
    pub title: String,
    /// Whether the logo stands in for the title.
    pub has_logo: bool,
    /// A few words at the other end of the title's line.
    pub title_detail: String,
    pub notes: Vec<PageNote>,
    /// It goes where a note has the tone [`Tone::Chart`].
    pub chart: ScoreChart,
    /// It comes before the notes, from left to right.
    pub podium: Vec<PodiumPlace>,
    pub rows: Vec<MenuRow>,
    pub cursor: usize,
    /// Names what is on the board beside the page, where there is room for one.
    pub preview_title: String,
    /// Goes under that board, or at the foot of a page that has none.
    pub caption: String,
}

impl MenuPage {
    pub(super) fn has_pictures(&self) -> bool {
        self.rows.iter().any(|row| row.artwork.is_some())
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum PageLayout {
    /// On the left, with the board beside it if there is room.
    Side,
    /// Small, over the dimmed board.
    #[default]
    Overlay,
    /// The same, but high up, where a phone's keyboard leaves it in view.
    Top,
    /// In place of the side bar, with the board making room for it.
    Dock,
    /// Large, with no board.
    Wide,
}

impl PageLayout {
    /// Whether it takes the place of a game's figures and margins.
    pub(crate) fn hides_bars(self) -> bool {
        matches!(self, Self::Side | Self::Wide)
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct PageNote {
    pub icon: Option<Icon>,
    pub text: String,
    pub style: NoteStyle,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum NoteStyle {
    Plain,
    Large,
    /// A figure under this label. Those that follow each other stand side by side.
    Stat(&'static str),
    /// The same with its icon beside it, in a line that a low window leaves out.
    Award(&'static str),
    /// The page's chart, under which this names the end of its time.
    Chart,
    /// In a box, as text that is being typed.
    TextField,
    /// The same, but marked, since typing replaces it.
    SelectedTextField,
    /// In a fixed-width font, since it may point at a column.
    Error,
}

/// A score over time, at even steps.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct ScoreChart {
    pub scores: Vec<u64>,
    /// Another to compare it with, and its name.
    pub rival: Option<(&'static str, Vec<u64>)>,
}

/// One player on a podium.
#[derive(Clone, PartialEq)]
pub(crate) struct PodiumPlace {
    pub sprite: SpriteId,
    pub name: &'static str,
    pub colour: Color,
    /// Who held the seat.
    pub seat_label: String,
    /// From 1. Players who are level share one.
    pub rank: usize,
    pub stats: Vec<String>,
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct MenuRow {
    pub label: String,
    pub value: String,
    /// A number that stands out at the end of a line.
    pub number: String,
    /// Whether left and right change the value.
    pub is_adjustable: bool,
    pub shape: RowShape,
    /// The name of the group that begins with it, if one does.
    pub heading: String,
    pub artwork: Option<Artwork>,
    /// A small picture on it, such as a level's medal.
    pub badge: Option<Icon>,
}

/// Rows of one shape that follow each other stand side by side, as many as fit.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum RowShape {
    #[default]
    Line,
    /// A picture over its label, so many columns wide where there is room.
    Card(usize),
    /// A level's picture, with its number if it has one.
    Thumbnail(Option<usize>),
    /// A seat of a party, with its badge as a large picture.
    Seat,
    /// Buttons come last, and stay in view while the rest scrolls. A lit one is the tab that is open.
    Button { is_lit: bool },
}

impl RowShape {
    pub(crate) fn is_button(self) -> bool {
        matches!(self, Self::Button { .. })
    }
}
