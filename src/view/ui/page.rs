//! A menu page as plain data: a heading, some notes, and rows to choose from.

use std::ops::Range;

use bevy::prelude::*;

use crate::view::canvas::Icon;

/// The page on show, if any.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Panel(pub Option<Page>);

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Page {
    pub layout: Layout,
    pub title: String,
    /// Whether the logo stands in for the title.
    pub has_logo: bool,
    pub notes: Vec<Note>,
    pub rows: Vec<Row>,
    /// Which of the rows are scrolled into view.
    pub shown: Range<usize>,
    pub cursor: usize,
    /// Goes under the board, or at the foot of a page that has none beside it.
    pub caption: String,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Layout {
    /// On the left, with the board beside it.
    Side,
    /// Small, over the dimmed board.
    #[default]
    Overlay,
    /// Small, at the top right, with the board in full view.
    Corner,
    /// Large, with no board.
    Wide,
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
    /// In a fixed-width font, since it may point at a column.
    Error,
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Row {
    pub label: String,
    pub value: String,
    /// Whether left and right change the value.
    pub is_dial: bool,
}
