//! Builds the panel beside the map: the selected level's name, caption and marks, and the buttons.

use bevy::prelude::*;

use crate::view::{
    theme::{GOLD, PANEL, TEXT},
    ui::{
        nodes::{column, no_shrink, row},
        page::MenuPage,
        page_layout::{GAP, RowSlot},
        panel::rows::{RowNodes, spawn_row},
        widgets::{LabelStyle, UiLayer, Widgets},
    },
};

pub(super) fn spawn_details(widgets: &mut Widgets, page: &MenuPage, area: Rect) -> Vec<RowNodes> {
    let is_large = widgets.viewport.is_large();
    let padding = if is_large { 20.0 } else { 10.0 };
    let width = area.width() - 2.0 * padding;
    let node = Node {
        padding: UiRect::axes(px(padding), px(10)),
        justify_content: JustifyContent::SpaceBetween,
        ..if is_large { row(0.0) } else { column(0.0) }
    };
    let panel = widgets.spawn_root(
        "Level details",
        UiLayer::Menu,
        area,
        node,
        BackgroundColor(PANEL),
    );

    // In a large window the three blocks stand side by side.
    let [text_width, marks_width, buttons_width] = match (is_large, page.notes.is_empty()) {
        (true, false) => [0.41, 0.3, 0.23].map(|share| (share * width).floor()),
        (true, true) => [0.73, 0.0, 0.23].map(|share| (share * width).floor()),
        (false, _) => [width; 3],
    };
    let font_size = if is_large && width > 900.0 {
        16.0
    } else {
        14.0
    };
    let style = LabelStyle::text(font_size, TEXT);
    let texts = spawn_block(widgets, panel, text_width, 2.0);
    let title_style = LabelStyle::display(font_size + 8.0, GOLD);
    let title_style = widgets.shrink_to_fit(&page.preview_title, title_style, text_width, 14.0);
    widgets.wrapped_text(texts, &page.preview_title, title_style, text_width, 1);
    let max_lines = if page.notes.is_empty() { 9 } else { 5 };
    widgets.wrapped_text(texts, &page.caption, style, text_width, max_lines);

    let marks = spawn_block(widgets, panel, marks_width, 2.0);
    let icon_size = if is_large { 30.0 } else { 22.0 };
    for note in &page.notes {
        let line = widgets.spawn_child(marks, row(GAP));
        if let Some(icon) = note.icon {
            widgets.icon(line, icon, icon_size);
        }
        widgets.wrapped_text(line, &note.text, style, marks_width - icon_size - GAP, 2);
    }
    spawn_buttons(widgets, panel, page, buttons_width)
}

fn spawn_block(widgets: &mut Widgets, panel: Entity, width: f32, gap: f32) -> Entity {
    let node = Node {
        width: px(width),
        ..no_shrink(column(gap))
    };
    widgets.spawn_child(panel, node)
}

/// Spawns the page's rows as buttons. In a large window, the first has a line to itself.
fn spawn_buttons(
    widgets: &mut Widgets,
    panel: Entity,
    page: &MenuPage,
    width: f32,
) -> Vec<RowNodes> {
    let block = spawn_block(widgets, panel, width, GAP);
    let split = usize::from(widgets.viewport.is_large());
    let mut nodes = Vec::new();
    for rows in [0..split, split..page.rows.len()] {
        if rows.is_empty() {
            continue;
        }
        let line = widgets.spawn_child(block, row(GAP));
        let button_width = ((width + GAP) / rows.len() as f32 - GAP).floor();
        for row in rows {
            let slot = RowSlot {
                row,
                left: 0.0,
                width: button_width,
            };
            nodes.push(spawn_row(widgets, line, &page.rows[row], slot));
        }
    }
    nodes
}
