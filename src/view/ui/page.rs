//! A menu page as plain data: a heading, some notes, and rows to choose from.

use bevy::prelude::*;

use super::Art;
use crate::view::canvas::{Icon, Picture};

/// The page on show, if any.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Panel(pub Option<Page>);

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Page {
    pub layout: Layout,
    pub title: String,
    /// Whether the logo stands in for the title.
    pub has_logo: bool,
    /// A few words at the other end of the title's line.
    pub aside: String,
    pub notes: Vec<Note>,
    /// It goes where a note has the tone [`Tone::Chart`].
    pub chart: Chart,
    /// It comes before the notes, from left to right.
    pub podium: Vec<Place>,
    pub rows: Vec<Row>,
    pub cursor: usize,
    /// Names what is on the board beside the page, where there is room for one.
    pub showing: String,
    /// Goes under that board, or at the foot of a page that has none.
    pub caption: String,
}

impl Page {
    pub(super) fn has_pictures(&self) -> bool {
        self.rows.iter().any(|row| row.art.is_some())
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Layout {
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

impl Layout {
    /// Whether it takes the place of a game's figures and margins.
    pub(crate) fn hides_bars(self) -> bool {
        matches!(self, Self::Side | Self::Wide)
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct Note {
    pub icon: Option<Icon>,
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tone {
    Plain,
    Large,
    /// A figure under this label. Those that follow each other stand side by side.
    Figure(&'static str),
    /// The same with its icon beside it, in a line that a low window leaves out.
    Trophy(&'static str),
    /// The page's chart, under which this names the end of its time.
    Chart,
    /// In a box, as text that is being typed.
    Field,
    /// The same, but marked, since typing replaces it.
    SelectedField,
    /// In a fixed-width font, since it may point at a column.
    Error,
}

/// A score over time, at even steps.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Chart {
    pub scores: Vec<u64>,
    /// Another to compare it with, and its name.
    pub rival: Option<(&'static str, Vec<u64>)>,
}

/// One player on a podium.
#[derive(Clone, PartialEq)]
pub(crate) struct Place {
    pub picture: Picture,
    pub name: &'static str,
    pub colour: Color,
    /// Who held the seat.
    pub holder: String,
    /// From 1. Players who are level share one.
    pub rank: usize,
    pub figures: Vec<String>,
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Row {
    pub label: String,
    pub value: String,
    /// A number that stands out at the end of a line.
    pub figure: String,
    /// Whether left and right change the value.
    pub is_dial: bool,
    pub shape: Shape,
    /// The name of the group that begins with it, if one does.
    pub heading: String,
    pub art: Option<Art>,
    /// A small picture on it, such as a level's medal.
    pub badge: Option<Icon>,
}

/// Rows of one shape that follow each other stand side by side, as many as fit.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Shape {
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

impl Shape {
    pub(crate) fn is_button(self) -> bool {
        matches!(self, Self::Button { .. })
    }
}
