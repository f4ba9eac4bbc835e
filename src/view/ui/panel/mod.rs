//! Builds the nodes of the menu page. The nodes are rebuilt when the page's contents change, but
//! only recoloured when the cursor moves.

mod card;
mod chart;
mod lines;
mod map;
mod notes;
mod podium;
mod rows;

use std::ops::Range;

use bevy::prelude::*;

use self::{card::CardNodes, rows::RowNodes};
use super::{
    page::{MenuPage, MenuPanel},
    page_layout::{PagePlacement, RowArranger, RowLine},
    schedule::UiUpdateSystems,
    scrolling::PageScroll,
    widgets::{Widgets, ui_is_outdated},
};

/// A longer page is split into sections of this many lines, and only one section is built at a
/// time.
const LINES_PER_SECTION: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(map::plugin)
        .init_resource::<MenuPanel>()
        .add_systems(
            Update,
            update_menu
                .run_if(ui_is_outdated::<MenuPanel>)
                .in_set(UiUpdateSystems::Build),
        );
}

/// The entities of the page that is on screen.
struct PageNodes {
    /// The page from which the nodes were built.
    page: MenuPage,
    /// The lines of the page's body that have been built.
    section: Range<usize>,
    card: CardNodes,
    rows: Vec<RowNodes>,
}

fn update_menu(
    mut widgets: Widgets,
    menu: Res<MenuPanel>,
    arranger: RowArranger,
    mut scroll: ResMut<PageScroll>,
    mut shown_nodes: Local<Option<PageNodes>>,
) {
    let Some(page) = menu.0.as_ref().filter(|page| page.map.is_none()) else {
        *shown_nodes = None;
        widgets.despawn_all();
        return;
    };
    // A page with the same title and layout is the same page, which keeps its scroll position.
    let old = shown_nodes
        .take()
        .filter(|old| old.page.title == page.title && old.page.layout == page.layout);
    let is_new_page = old.is_none();

    let lines = arranger.arrange(page);
    let body_line_count = lines
        .iter()
        .take_while(|line| !page.rows[line[0].row].shape.is_button())
        .count();
    let (body_lines, button_lines) = lines.split_at(body_line_count);
    let section = choose_section(body_lines, page.cursor, old.as_ref());

    if old.as_ref().is_none_or(|old| old.section != section) {
        *scroll = default();
    }
    let has_cursor_moved = old
        .as_ref()
        .is_none_or(|old| old.page.cursor != page.cursor);
    if has_cursor_moved || widgets.needs_rebuild() {
        scroll.row_to_reveal = Some(page.cursor);
    }

    let reusable = old.filter(|old| {
        old.section == section && has_same_contents(&old.page, page) && !widgets.needs_rebuild()
    });
    let mut nodes = reusable.unwrap_or_else(|| {
        widgets.despawn_all();
        let placement = PagePlacement::new(page, *widgets.viewport);
        let width = placement.inner_width();
        let card = card::spawn_card(&mut widgets, page, &placement, is_new_page, scroll.offset);
        podium::spawn_podium(&mut widgets, card.body, &page.podium, width);
        notes::spawn_notes(&mut widgets, card.notes, page, placement.column_width());
        let mut rows = lines::spawn_section(
            &mut widgets,
            card.body,
            page,
            body_lines,
            section.clone(),
            width,
        );
        rows.extend(lines::spawn_lines(
            &mut widgets,
            card.buttons,
            page,
            button_lines,
            width,
        ));
        PageNodes {
            page: page.clone(),
            section,
            card,
            rows,
        }
    });

    // These parts follow the cursor, so they are updated even when the nodes are reused.
    for row in &mut nodes.rows {
        row.update_highlight(&mut widgets, page.cursor);
    }
    nodes.card.update_caption(&mut widgets, page);
    nodes.page.cursor = page.cursor;
    *shown_nodes = Some(nodes);
}

/// Returns the range of lines to build, which is the section that contains the cursor.
fn choose_section(body_lines: &[RowLine], cursor: usize, old: Option<&PageNodes>) -> Range<usize> {
    let cursor_line = body_lines
        .iter()
        .position(|line| line.iter().any(|slot| slot.row == cursor));
    // While the cursor is on a button, the body stays on the section that it showed before.
    let line = cursor_line
        .or(old.map(|old| old.section.start))
        .filter(|&line| line < body_lines.len())
        .unwrap_or(0);
    let start = line - line % LINES_PER_SECTION;
    start..body_lines.len().min(start + LINES_PER_SECTION)
}

/// Returns whether the nodes of one page can show the other page too. A caption's text can change
/// without a rebuild, but its node is hidden if the page had no caption when it was built.
fn has_same_contents(old: &MenuPage, new: &MenuPage) -> bool {
    old.title_detail == new.title_detail
        && old.notes == new.notes
        && old.rows == new.rows
        && old.caption.is_empty() == new.caption.is_empty()
}
