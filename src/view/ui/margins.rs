//! A game's own text: a bar to the left of the board, and a few lines under it.

use bevy::prelude::*;

use super::{
    FOOT_HEIGHT, HUD_HEIGHT, MARGIN_WIDTH, TOOLBAR_HEIGHT,
    kit::{Kit, column, filler, row},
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

pub(super) fn build(mut kit: Kit, margins: Res<Margins>) {
    kit.clear();
    let between_bars = Node { left: px(0), right: px(0), top: px(HUD_HEIGHT), bottom: px(TOOLBAR_HEIGHT), ..default() };
    let root = kit.root(0, Node { align_items: AlignItems::End, ..between_bars }, Color::NONE);
    if !margins.side.is_empty() {
        let node = Node { width: px(MARGIN_WIDTH), height: percent(100), padding: UiRect::all(px(8)), ..column(2.0) };
        let side = kit.add(root, (Node { overflow: Overflow::clip(), ..node }, BackgroundColor(PANEL)));
        margins.side.iter().for_each(|line| build_side_line(&mut kit, side, line));
    }
    let foot = Node {
        height: px(FOOT_HEIGHT),
        padding: UiRect::axes(px(12), px(4)),
        overflow: Overflow::clip(),
        flex_direction: FlexDirection::Column,
        justify_content: if margins.side.is_empty() { JustifyContent::Center } else { JustifyContent::End },
        ..filler()
    };
    let foot = kit.add(root, foot);
    for line in &margins.foot {
        let text = kit.text(foot, &line.text, if line.is_large { 24.0 } else { 15.0 }, line.colour);
        let justify = if margins.side.is_empty() { Justify::Center } else { Justify::Left };
        kit.commands.entity(text).insert((TextLayout::justify(justify), Node { flex_shrink: 0.0, ..default() }));
    }
}

fn build_side_line(kit: &mut Kit, side: Entity, line: &Line) {
    let node = Node { height: px(18), flex_shrink: 0.0, padding: UiRect::horizontal(px(4)), ..row(4.0) };
    let strip = kit.add(side, (node, BackgroundColor(if line.bar.is_some() { NIGHT } else { Color::NONE })));
    if let Some((fullness, colour)) = line.bar {
        let bar = Node { left: px(0), width: percent(fullness * 100.0), height: percent(100), ..default() };
        kit.add(strip, (Node { position_type: PositionType::Absolute, ..bar }, BackgroundColor(colour)));
    }
    if let Some((glyph, colour)) = line.glyph {
        let cell = Node { width: px(16), flex_shrink: 0.0, justify_content: JustifyContent::Center, ..default() };
        let cell = kit.add(strip, cell);
        kit.line(cell, &glyph.to_string(), 14.0, colour);
    }
    kit.line(strip, &line.text, if line.is_large { 15.0 } else { 13.0 }, line.colour);
}
