//! A game's own text: a bar to the left of the board, and a few lines under it.

use bevy::prelude::*;

use super::{
    FOOT_HEIGHT, HUD_HEIGHT, KEY_BAR_HEIGHT, MARGIN_WIDTH,
    widgets::{Widgets, column, filler, row},
};
use crate::view::theme::{NIGHT, PANEL};

/// An empty margin takes no room.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Margins {
    /// One row each, 30 of them at most; what does not fit is cut off.
    pub side: Vec<Line>,
    /// These wrap, and the last four rows show.
    pub foot: Vec<Line>,
}

impl Margins {
    /// To the left of the board, and under it.
    pub(super) fn room(&self) -> Vec2 {
        Vec2::new(
            if self.side.is_empty() { 0.0 } else { MARGIN_WIDTH },
            if self.foot.is_empty() { 0.0 } else { FOOT_HEIGHT },
        )
    }
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Line {
    pub text: String,
    pub colour: Color,
    pub is_large: bool,
    /// Before the text, in the side bar.
    pub glyph: Option<(char, Color)>,
    /// Behind the text, in the side bar: how full it is, from 0 to 1.
    pub bar: Option<(f32, Color)>,
}

impl Line {
    pub(crate) fn new(text: impl Into<String>, colour: Color) -> Self {
        Self { text: text.into(), colour, ..default() }
    }
}

pub(super) fn build(mut widgets: Widgets, margins: Res<Margins>) {
    widgets.clear();
    let between_bars = Node { left: px(0), right: px(0), top: px(HUD_HEIGHT), bottom: px(KEY_BAR_HEIGHT), ..default() };
    let root = widgets.root(0, Node { align_items: AlignItems::End, ..between_bars }, Color::NONE);
    // These two lie over the board, and must not take its clicks.
    widgets.set(root, Pickable::IGNORE);
    if !margins.side.is_empty() {
        let node = Node { width: px(MARGIN_WIDTH), height: percent(100), padding: UiRect::all(px(8)), ..column(2.0) };
        let side = widgets.add(root, (Node { overflow: Overflow::clip(), ..node }, BackgroundColor(PANEL)));
        margins.side.iter().for_each(|line| build_side_line(&mut widgets, side, line));
    }
    let foot = Node {
        height: px(FOOT_HEIGHT),
        padding: UiRect::axes(px(12), px(4)),
        overflow: Overflow::clip(),
        flex_direction: FlexDirection::Column,
        justify_content: if margins.side.is_empty() { JustifyContent::Center } else { JustifyContent::End },
        ..filler()
    };
    let foot = widgets.add(root, (foot, Pickable::IGNORE));
    for line in &margins.foot {
        let text = widgets.text(foot, &line.text, if line.is_large { 24.0 } else { 15.0 }, line.colour);
        let justify = if margins.side.is_empty() { Justify::Center } else { Justify::Left };
        widgets.commands.entity(text).insert((TextLayout::justify(justify), Node { flex_shrink: 0.0, ..default() }));
    }
}

fn build_side_line(widgets: &mut Widgets, side: Entity, line: &Line) {
    let node = Node { height: px(18), flex_shrink: 0.0, padding: UiRect::horizontal(px(4)), ..row(4.0) };
    let strip = widgets.add(side, (node, BackgroundColor(if line.bar.is_some() { NIGHT } else { Color::NONE })));
    if let Some((fullness, colour)) = line.bar {
        let bar = Node { left: px(0), width: percent(fullness * 100.0), height: percent(100), ..default() };
        widgets.add(strip, (Node { position_type: PositionType::Absolute, ..bar }, BackgroundColor(colour)));
    }
    if let Some((glyph, colour)) = line.glyph {
        let cell = Node { width: px(16), flex_shrink: 0.0, justify_content: JustifyContent::Center, ..default() };
        let cell = widgets.add(strip, cell);
        widgets.line(cell, &glyph.to_string(), 14.0, colour);
    }
    widgets.line(strip, &line.text, if line.is_large { 15.0 } else { 13.0 }, line.colour);
}
