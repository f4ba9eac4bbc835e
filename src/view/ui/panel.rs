//! A menu page: a heading, some notes, and rows to choose from.

use std::ops::Range;

use bevy::prelude::*;

use super::{
    CAPTION_HEIGHT, HUD_HEIGHT, SIDE_WIDTH, TOOLBAR_HEIGHT, Target,
    kit::{Kit, column, filler, row},
};
use crate::view::{
    canvas::Picture,
    skin::Icon,
    theme::{ALARM, GOLD, MUTED, NIGHT, PANEL, RAISED, TEXT},
};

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

pub(super) fn build(mut kit: Kit, panel: Res<Panel>) {
    kit.clear();
    let Some(page) = &panel.0 else { return };
    let layout = kit.zoom.layout(page.layout);
    let card = build_card(&mut kit, layout, &page.caption);
    if page.has_logo {
        let logo = ImageNode::new(kit.pictures.whole("logo"));
        kit.add(card, (logo, Node { width: px(384), max_width: percent(100), aspect_ratio: Some(4.0), ..default() }));
    } else {
        kit.text(card, &page.title, if layout == Layout::Corner { 19.0 } else { 30.0 }, GOLD);
    }
    for note in &page.notes {
        build_note(&mut kit, card, note);
    }
    let list = kit.add(card, Node { margin: UiRect::top(px(4)), ..column(2.0) });
    let scrolls = page.shown.len() < page.rows.len();
    if scrolls {
        build_more(&mut kit, list, "▲", page.shown.start, -1);
    }
    for index in page.shown.clone() {
        build_row(&mut kit, list, index, &page.rows[index], index == page.cursor);
    }
    if scrolls {
        build_more(&mut kit, list, "▼", page.rows.len() - page.shown.end, 1);
    }
    if layout != Layout::Side && !page.caption.is_empty() {
        kit.text(card, &page.caption, 14.0, MUTED);
    }
}

fn build_card(kit: &mut Kit, layout: Layout, caption: &str) -> Entity {
    let screen = Node { left: px(0), right: px(0), top: px(0), bottom: px(TOOLBAR_HEIGHT), ..default() };
    let card =
        |width: f32| Node { width: px(width), max_width: percent(100), padding: UiRect::all(px(18)), ..column(8.0) };
    if layout == Layout::Side {
        let root = kit.root(1, Node { align_items: AlignItems::End, ..screen }, Color::NONE);
        let card = Node { height: percent(100), justify_content: JustifyContent::Center, ..card(SIDE_WIDTH) };
        let card = kit.add(root, (card, BackgroundColor(PANEL)));
        let foot = Node { height: px(CAPTION_HEIGHT), padding: UiRect::horizontal(px(20)), ..filler() };
        let foot =
            kit.add(root, Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..foot });
        let caption = kit.text(foot, caption, 15.0, MUTED);
        kit.commands.entity(caption).insert(TextLayout::justify(Justify::Center));
        return card;
    }
    let centred = Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..screen.clone() };
    let (width, veil, place) = match layout {
        Layout::Corner => (
            400.0,
            Color::NONE,
            Node {
                top: px(HUD_HEIGHT),
                align_items: AlignItems::Start,
                justify_content: JustifyContent::End,
                ..screen
            },
        ),
        Layout::Overlay => (500.0, NIGHT.with_alpha(0.75), centred),
        _ => (800.0, NIGHT, centred),
    };
    let root = kit.root(1, place, veil);
    let card = Node { border: UiRect::all(px(2)), border_radius: BorderRadius::all(px(14)), ..card(width) };
    kit.add(root, (card, BackgroundColor(PANEL), BorderColor::all(RAISED)))
}

fn build_note(kit: &mut Kit, card: Entity, note: &Note) {
    let line = kit.add(card, row(12.0));
    if let Some(icon) = note.icon {
        kit.icon(line, icon, 40.0);
    }
    let (size, colour) = match note.tone {
        Tone::Plain => (if kit.zoom.is_narrow { 13.0 } else { 16.0 }, TEXT),
        Tone::Large => (26.0, TEXT),
        Tone::Error => (14.0, ALARM),
    };
    let room = kit.add(line, filler());
    let text = kit.text(room, &note.text, size, colour);
    if note.tone == Tone::Error {
        let font = TextFont::from_font_size(size).with_font(kit.fonts.mono.clone());
        kit.commands.entity(text).insert(font);
    }
}

fn build_more(kit: &mut Kit, list: Entity, arrow: &str, hidden: usize, step: i32) {
    let line = Node { height: px(20), justify_content: JustifyContent::Center, ..row(0.0) };
    let line = kit.add(list, (Target::Scroll(step), line));
    if hidden > 0 {
        kit.line(line, &format!("{arrow} {hidden} more"), 13.0, MUTED);
    }
}

fn build_row(kit: &mut Kit, list: Entity, index: usize, content: &Row, is_chosen: bool) {
    let node = Node {
        height: px(38),
        padding: UiRect::horizontal(px(8)),
        border_radius: BorderRadius::all(px(8)),
        ..row(8.0)
    };
    let line = kit.add(list, (Target::Row(index), node, BackgroundColor(if is_chosen { RAISED } else { Color::NONE })));
    let gutter = kit.add(line, Node { width: px(30), flex_shrink: 0.0, ..default() });
    if is_chosen {
        kit.icon(gutter, Icon::of(Picture::CURSOR), 30.0);
    }
    let label = kit.add(line, filler());
    let (label_size, value_size) = if kit.zoom.is_narrow { (16.0, 12.0) } else { (19.0, 16.0) };
    kit.line(label, &content.label, label_size, if is_chosen { GOLD } else { TEXT });
    let arrow = |kit: &mut Kit, symbol: &str, step: i32| {
        if content.is_dial {
            let node = Node { height: percent(100), padding: UiRect::horizontal(px(6)), ..row(0.0) };
            let button = kit.add(line, (Target::Dial(index, step), node));
            kit.line(button, symbol, 17.0, if is_chosen { GOLD } else { MUTED });
        }
    };
    arrow(kit, "◀", -1);
    let value = Node {
        min_width: px(if content.is_dial { 52 } else { 0 }),
        justify_content: JustifyContent::Center,
        ..default()
    };
    let value = kit.add(line, value);
    kit.line(value, &content.value, value_size, if is_chosen { TEXT } else { MUTED });
    arrow(kit, "▶", 1);
}
