//! The nodes that show a menu page. They are built when the page changes, but only lit as the cursor moves.

mod card;
mod chart;
mod notes;
mod podium;
mod rows;

use std::ops::Range;

use bevy::prelude::*;

use self::{card::Card, rows::RowNodes};
use super::{
    ClickTarget, MenuPage, MenuPanel, PageScroll, RowArranger, RowShape,
    page_layout::{GAP, PagePlacement, RowSlot},
    viewport::TOUCH_TARGET,
    widgets::{LabelStyle, Widgets, centre_children, no_shrink, row},
};
use crate::view::theme::{GOLD, MUTED};

/// Of a longer page, only the stretch of so many lines that has the cursor is built.
const MOST_LINES: usize = 60;

pub(super) struct PageNodes {
    /// The page as they show it.
    page: MenuPage,
    /// Which of its lines they show, beside its buttons.
    stretch: Range<usize>,
    card: Card,
    rows: Vec<RowNodes>,
}

pub(super) fn update(
    mut widgets: Widgets,
    (panel, arranger, mut scrolling): (Res<MenuPanel>, RowArranger, ResMut<PageScroll>),
    mut built: Local<Option<PageNodes>>,
) {
    let Some(page) = &panel.0 else {
        *built = None;
        return widgets.clear();
    };
    let lines = arranger.lines(page);
    let old = built
        .take()
        .filter(|old| (&old.page.title, old.page.layout) == (&page.title, page.layout));
    let scrolled = lines
        .iter()
        .take_while(|line| !page.rows[line[0].row].shape.is_button())
        .count();
    let at_cursor = lines[..scrolled]
        .iter()
        .position(|line| line.iter().any(|slot| slot.row == page.cursor));
    let first = at_cursor
        .or(old.as_ref().map(|old| old.stretch.start))
        .filter(|&line| line < scrolled)
        .unwrap_or(0);
    let first = first - first % MOST_LINES;
    let stretch = first..scrolled.min(first + MOST_LINES);
    if old.as_ref().is_none_or(|old| old.stretch != stretch) {
        *scrolling = default();
    }
    if old
        .as_ref()
        .is_none_or(|old| old.page.cursor != page.cursor)
        || widgets.needs_rebuild()
    {
        scrolling.following = Some(page.cursor);
    }
    let is_new = old.is_none();
    let is_current = |old: &PageNodes| old.stretch == stretch && has_same_parts(&old.page, page);
    let mut nodes = old
        .filter(|old| is_current(old) && !widgets.needs_rebuild())
        .unwrap_or_else(|| {
            widgets.clear();
            let placement = PagePlacement::of(page, *widgets.viewport);
            let card = card::build(&mut widgets, page, &placement, is_new, scrolling.offset);
            podium::build(
                &mut widgets,
                card.body,
                &page.podium,
                placement.inner_width(),
            );
            notes::build(&mut widgets, card.body, page, placement.inner_width());
            let rows = build_lines(
                &mut widgets,
                page,
                &card,
                lines.split_at(scrolled),
                stretch.clone(),
            );
            PageNodes {
                page: page.clone(),
                stretch,
                card,
                rows,
            }
        });
    for row in &mut nodes.rows {
        row.light(&mut widgets, page.cursor);
    }
    nodes.card.write_caption(&mut widgets, page);
    nodes.page.cursor = page.cursor;
    *built = Some(nodes);
}

fn has_same_parts(one: &MenuPage, other: &MenuPage) -> bool {
    let has_caption = |page: &MenuPage| !page.caption.is_empty();
    (&one.title_detail, &one.notes, &one.rows, has_caption(one))
        == (
            &other.title_detail,
            &other.notes,
            &other.rows,
            has_caption(other),
        )
}

fn build_lines(
    widgets: &mut Widgets,
    page: &MenuPage,
    card: &Card,
    (scrolled, buttons): (&[Vec<RowSlot>], &[Vec<RowSlot>]),
    stretch: Range<usize>,
) -> Vec<RowNodes> {
    let mut nodes = Vec::new();
    if let Some(before) = scrolled[..stretch.start].last() {
        build_more(widgets, card.body, "▲ More", before[0].row);
    }
    for line in &scrolled[stretch.clone()] {
        nodes.extend(build_line(widgets, page, card.body, line));
    }
    if let Some(after) = scrolled.get(stretch.end) {
        build_more(widgets, card.body, "▼ More", after[0].row);
    }
    nodes.extend(
        buttons
            .iter()
            .flat_map(|line| build_line(widgets, page, card.buttons, line)),
    );
    nodes
}

fn build_line(
    widgets: &mut Widgets,
    page: &MenuPage,
    parent: Entity,
    line: &[RowSlot],
) -> Vec<RowNodes> {
    let first = &page.rows[line[0].row];
    if !first.heading.is_empty() {
        let above = if line[0].row > 0 { 10 } else { 0 };
        let strip = widgets.spawn_child(
            parent,
            no_shrink(Node {
                margin: UiRect::top(px(above)),
                ..row(0.0)
            }),
        );
        let width = PagePlacement::of(page, *widgets.viewport).inner_width();
        widgets.wrapped_text(
            strip,
            &first.heading,
            LabelStyle::display(16.0, GOLD),
            width,
            2,
        );
    }
    let node = no_shrink(Node {
        column_gap: px(GAP),
        ..default()
    });
    let spaced = Node {
        margin: UiRect::vertical(px(GAP / 4.0)),
        ..node.clone()
    };
    let node = match first.shape {
        // Pictures take up whatever height is left over.
        RowShape::Card(_) => Node {
            flex_grow: 1.0,
            min_height: px(104),
            max_height: px(220),
            ..spaced
        },
        RowShape::Thumbnail(_) => Node {
            flex_grow: 1.0,
            max_height: px(line[0].width + 100.0),
            ..spaced
        },
        RowShape::Seat => spaced,
        RowShape::Line | RowShape::Button { .. } => node,
    };
    let strip = widgets.spawn_child(parent, node);
    line.iter()
        .map(|&slot| rows::build(widgets, strip, &page.rows[slot.row], slot))
        .collect()
}

fn build_more(widgets: &mut Widgets, body: Entity, text: &str, row: usize) {
    let line = widgets.spawn_child(
        body,
        (
            ClickTarget::More(row),
            no_shrink(centre_children(Node {
                height: px(TOUCH_TARGET),
                ..default()
            })),
        ),
    );
    widgets.label(line, text, LabelStyle::display(16.0, MUTED));
}
