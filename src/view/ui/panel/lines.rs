//! Builds the lines that hold a page's rows, with their headings and the "More" links of a long
//! page.

use std::ops::Range;

use bevy::prelude::*;

use super::rows::{RowNodes, spawn_row};
use crate::view::{
    theme::{GOLD, MUTED},
    ui::{
        click_target::ClickTarget,
        nodes::{centre_children, no_shrink, row},
        page::{MenuPage, RowShape},
        page_layout::{GAP, RowLine},
        viewport::TOUCH_TARGET,
        widgets::{LabelStyle, Widgets},
    },
};

/// Spawns one section of `lines`, with a link to the section before it and to the one after it.
pub(super) fn spawn_section(
    widgets: &mut Widgets,
    body: Entity,
    page: &MenuPage,
    lines: &[RowLine],
    section: Range<usize>,
    width: f32,
) -> Vec<RowNodes> {
    let previous_line = lines[..section.start].last();
    let next_line = lines.get(section.end);
    if let Some(line) = previous_line {
        spawn_more_link(widgets, body, "▲ More", line[0].row);
    }
    let rows = spawn_lines(widgets, body, page, &lines[section], width);
    if let Some(line) = next_line {
        spawn_more_link(widgets, body, "▼ More", line[0].row);
    }
    rows
}

/// Spawns each line with its rows, and returns the nodes of all the rows.
pub(super) fn spawn_lines(
    widgets: &mut Widgets,
    parent: Entity,
    page: &MenuPage,
    lines: &[RowLine],
    width: f32,
) -> Vec<RowNodes> {
    let mut rows = Vec::new();
    for line in lines {
        let first_slot = line[0];
        let first_row = &page.rows[first_slot.row];
        if !first_row.heading.is_empty() {
            let top_margin = if first_slot.row > 0 { 10 } else { 0 };
            let node = Node {
                margin: UiRect::top(px(top_margin)),
                ..row(0.0)
            };
            let heading = widgets.spawn_child(parent, no_shrink(node));
            let style = LabelStyle::display(16.0, GOLD);
            widgets.wrapped_text(heading, &first_row.heading, style, width, 2);
        }
        let entity = widgets.spawn_child(parent, line_node(first_row.shape, first_slot.width));
        for &slot in line {
            rows.push(spawn_row(widgets, entity, &page.rows[slot.row], slot));
        }
    }
    rows
}

/// Returns the layout of a line whose rows have this shape and this width.
fn line_node(shape: RowShape, row_width: f32) -> Node {
    let plain = no_shrink(Node {
        column_gap: px(GAP),
        ..default()
    });
    let spaced = Node {
        margin: UiRect::vertical(px(GAP / 4.0)),
        ..plain.clone()
    };
    match shape {
        // Lines with artwork share whatever height the page has left over.
        RowShape::Card { .. } => Node {
            flex_grow: 1.0,
            min_height: px(104),
            max_height: px(220),
            ..spaced
        },
        RowShape::Thumbnail(_) => Node {
            flex_grow: 1.0,
            max_height: px(row_width + 100.0),
            ..spaced
        },
        RowShape::Seat => spaced,
        RowShape::Line | RowShape::Button { .. } => plain,
    }
}

fn spawn_more_link(widgets: &mut Widgets, body: Entity, text: &str, target_row: usize) {
    let node = no_shrink(centre_children(Node {
        height: px(TOUCH_TARGET),
        ..default()
    }));
    let link = widgets.spawn_child(body, (ClickTarget::More(target_row), node));
    widgets.label(link, text, LabelStyle::display(16.0, MUTED));
}
