//! The nodes that show a menu page. They are built when the page opens, and filled in as the cursor moves.

use bevy::prelude::*;

use super::{
    CAPTION_HEIGHT, HUD_HEIGHT, KEY_BAR_HEIGHT, SIDE_WIDTH, Target,
    page::{Layout, Note, Page, Panel, Row, Tone},
    widgets::{SMALL_TEXT, Widgets, column, filler, row},
};
use crate::view::{
    assets::SheetName,
    canvas::{Icon, Picture},
    theme::{ALARM, GOLD, MUTED, NIGHT, PANEL, RAISED, TEXT},
};

const ARROWS: [(&str, i32); 2] = [("◀", -1), ("▶", 1)];

pub(super) struct PageNodes {
    /// The page that they were built for.
    built_for: Page,
    /// One for each row in view.
    rows: Vec<RowNodes>,
    /// The counts of the rows above and below those, if the page scrolls.
    more: Option<[Entity; 2]>,
    caption: Entity,
}

struct RowNodes {
    line: Entity,
    cursor: Entity,
    label: Entity,
    /// Each button, and its symbol.
    arrows: [(Entity, Entity); 2],
    value_box: Entity,
    value: Entity,
}

pub(super) fn update(mut widgets: Widgets, panel: Res<Panel>, mut built: Local<Option<PageNodes>>) {
    let Some(page) = &panel.0 else {
        *built = None;
        return widgets.clear();
    };
    built.take_if(|nodes| widgets.is_restyled() || !has_same_outline(&nodes.built_for, page));
    let nodes = built.get_or_insert_with(|| build(&mut widgets, page));
    for (nodes, index) in nodes.rows.iter().zip(page.shown.clone()) {
        fill_row(&mut widgets, nodes, index, &page.rows[index], index == page.cursor);
    }
    let hidden = [("▲", page.shown.start), ("▼", page.rows.len() - page.shown.end)];
    for (&node, (arrow, count)) in nodes.more.iter().flatten().zip(hidden) {
        widgets.set(node, Text(if count > 0 { format!("{arrow} {count} more") } else { String::new() }));
    }
    widgets.set(nodes.caption, (Text::new(&page.caption), shown_if(!page.caption.is_empty(), default())));
}

fn has_same_outline(one: &Page, other: &Page) -> bool {
    let shape = |page: &Page| (page.layout, page.has_logo, page.shown.len(), page.rows.len());
    shape(one) == shape(other) && one.title == other.title && one.notes == other.notes
}

fn shown_if(is_shown: bool, node: Node) -> Node {
    Node { display: if is_shown { Display::Flex } else { Display::None }, ..node }
}

fn build(widgets: &mut Widgets, page: &Page) -> PageNodes {
    widgets.clear();
    let layout = widgets.zoom.layout(page.layout);
    let (card, side_caption) = build_card(widgets, layout);
    if page.has_logo {
        let logo = ImageNode::new(widgets.pictures.whole(SheetName::Logo));
        widgets
            .add(card, (logo, Node { width: px(384), max_width: percent(100), aspect_ratio: Some(4.0), ..default() }));
    } else {
        widgets.text(card, &page.title, if layout == Layout::Corner { 19.0 } else { 30.0 }, GOLD);
    }
    for note in &page.notes {
        build_note(widgets, card, note);
    }
    let list = widgets.add(card, Node { margin: UiRect::top(px(4)), ..column(2.0) });
    let scrolls = page.shown.len() < page.rows.len();
    let above = scrolls.then(|| build_more(widgets, list, -1));
    let rows = page.shown.clone().map(|_| build_row(widgets, list)).collect();
    let more = above.map(|above| [above, build_more(widgets, list, 1)]);
    let caption = side_caption.unwrap_or_else(|| widgets.text(card, "", 14.0, MUTED));
    PageNodes { built_for: page.clone(), rows, more, caption }
}

/// Gives the card, and the caption if that has a place of its own beside it.
fn build_card(widgets: &mut Widgets, layout: Layout) -> (Entity, Option<Entity>) {
    let screen = Node { left: px(0), right: px(0), top: px(0), bottom: px(KEY_BAR_HEIGHT), ..default() };
    let card =
        |width: f32| Node { width: px(width), max_width: percent(100), padding: UiRect::all(px(18)), ..column(8.0) };
    if layout == Layout::Side {
        let root = widgets.root(1, Node { align_items: AlignItems::End, ..screen }, Color::NONE);
        let card = Node { height: percent(100), justify_content: JustifyContent::Center, ..card(SIDE_WIDTH) };
        let card = widgets.add(root, (card, BackgroundColor(PANEL)));
        let foot = Node { height: px(CAPTION_HEIGHT), padding: UiRect::horizontal(px(20)), ..filler() };
        let foot = widgets
            .add(root, Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..foot });
        let caption = widgets.text(foot, "", 15.0, MUTED);
        widgets.commands.entity(caption).insert(TextLayout::justify(Justify::Center));
        return (card, Some(caption));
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
    let root = widgets.root(1, place, veil);
    let card = Node { border: UiRect::all(px(2)), border_radius: BorderRadius::all(px(14)), ..card(width) };
    (widgets.add(root, (card, BackgroundColor(PANEL), BorderColor::all(RAISED))), None)
}

fn build_note(widgets: &mut Widgets, card: Entity, note: &Note) {
    let line = widgets.add(card, row(12.0));
    if let Some(icon) = note.icon {
        widgets.icon(line, icon, 40.0);
    }
    let (size, colour) = match note.tone {
        Tone::Plain => (if widgets.zoom.is_narrow { 13.0 } else { 16.0 }, TEXT),
        Tone::Large => (26.0, TEXT),
        Tone::Error => (14.0, ALARM),
    };
    let room = widgets.add(line, filler());
    let text = widgets.text(room, &note.text, size, colour);
    if note.tone == Tone::Error {
        let font = TextFont::from_font_size(size).with_font(widgets.fonts.mono.clone());
        widgets.commands.entity(text).insert(font);
    }
}

fn build_more(widgets: &mut Widgets, list: Entity, step: i32) -> Entity {
    let line = Node { height: px(20), justify_content: JustifyContent::Center, ..row(0.0) };
    let line = widgets.add(list, (Target::Scroll(step), line));
    widgets.line(line, "", SMALL_TEXT, MUTED)
}

fn build_row(widgets: &mut Widgets, list: Entity) -> RowNodes {
    let (label_size, value_size) = if widgets.zoom.is_narrow { (16.0, 12.0) } else { (19.0, 16.0) };
    let padding = UiRect::horizontal(px(8));
    let line = widgets.add(list, Node { height: px(38), padding, border_radius: BorderRadius::all(px(8)), ..row(8.0) });
    let gutter = widgets.add(line, Node { width: px(30), flex_shrink: 0.0, ..default() });
    let cursor = widgets.icon(gutter, Icon::of(Picture::CURSOR), 30.0);
    let room = widgets.add(line, filler());
    let label = widgets.line(room, "", label_size, TEXT);
    let [left, value_box, right] = [(); 3].map(|()| widgets.add(line, Node::default()));
    let arrows = [(left, ARROWS[0].0), (right, ARROWS[1].0)];
    let arrows = arrows.map(|(button, symbol)| (button, widgets.line(button, symbol, 17.0, MUTED)));
    RowNodes { line, cursor, label, arrows, value_box, value: widgets.line(value_box, "", value_size, MUTED) }
}

fn fill_row(widgets: &mut Widgets, nodes: &RowNodes, index: usize, content: &Row, is_chosen: bool) {
    let colour = |chosen: Color, other: Color| if is_chosen { chosen } else { other };
    widgets.set(nodes.line, (Target::Row(index), BackgroundColor(colour(RAISED, Color::NONE))));
    widgets.set(nodes.cursor, if is_chosen { Visibility::Inherited } else { Visibility::Hidden });
    widgets.set(nodes.label, (Text::new(&content.label), TextColor(colour(GOLD, TEXT))));
    for ((button, symbol), (_, step)) in nodes.arrows.into_iter().zip(ARROWS) {
        let node = Node { height: percent(100), padding: UiRect::horizontal(px(6)), ..row(0.0) };
        widgets.set(button, (Target::Dial(index, step), shown_if(content.is_dial, node)));
        widgets.set(symbol, TextColor(colour(GOLD, MUTED)));
    }
    let min_width = px(if content.is_dial { 52 } else { 0 });
    widgets.set(nodes.value_box, Node { min_width, justify_content: JustifyContent::Center, ..default() });
    widgets.set(nodes.value, (Text::new(&content.value), TextColor(colour(TEXT, MUTED))));
}
