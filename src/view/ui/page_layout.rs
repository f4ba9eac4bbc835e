//! Decides where a menu page goes in the window, and which of its rows share a line.
//!
//! Nothing here reads UI nodes, so the arrow keys work on a page that was opened earlier in the
//! same frame and has no nodes yet.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    page::{MenuPage, MenuRow, PageLayout, RowShape},
    viewport::{TOUCH_TARGET, UiViewport},
    widgets::LabelStyle,
};
use crate::{
    grid::{sim::seats::MAX_SEATS, space::direction::Direction},
    view::{assets::Fonts, theme::TEXT},
};

/// The usual gap between two parts of a page.
pub(super) const GAP: f32 = 8.0;
/// The width that is kept free for the scroll bar, at the right of a page's body.
pub(super) const SCROLL_BAR_GUTTER: f32 = 8.0;
/// The gap between two columns of notes.
pub(super) const COLUMN_GAP: f32 = 12.0;

/// In a narrower page, half of the width is too little for a line of statistics.
const MIN_TWO_COLUMN_WIDTH: f32 = 680.0;

pub(super) fn button_style(viewport: UiViewport) -> LabelStyle {
    let font_size = if viewport.is_large() { 16.0 } else { 14.0 };
    LabelStyle::display(font_size, TEXT)
}

/// Where a page goes in the window.
pub(super) struct PagePlacement {
    /// The area that the page's card may cover.
    pub area: Rect,
    /// The card's width, including its padding.
    pub width: f32,
    pub padding: f32,
    pub preview: Option<PreviewAreas>,
    /// Whether the page's sentences go in a second column, beside its numbers and its chart.
    pub has_two_columns: bool,
}

/// The areas of the board and its caption, to the right of a page.
pub(super) struct PreviewAreas {
    pub board: Rect,
    pub caption: Rect,
}

impl PagePlacement {
    pub(super) fn new(page: &MenuPage, viewport: UiViewport) -> Self {
        let padding = match page.layout {
            PageLayout::Dock => SCROLL_BAR_GUTTER,
            _ if viewport.is_large() => 20.0,
            _ => 12.0,
        };
        // A landscape phone is too low for a game's results in one column.
        let has_two_columns = page.layout == PageLayout::Side
            && page.has_large_note()
            && viewport.is_landscape()
            && viewport.page_area().width() >= MIN_TWO_COLUMN_WIDTH;
        let needs_whole_width = page.has_artwork() || has_two_columns;
        let has_room_for_preview =
            viewport.is_large() || (viewport.is_landscape() && !needs_whole_width);
        if page.layout == PageLayout::Side && has_room_for_preview {
            return Self::beside_preview(viewport, padding);
        }

        let inset_area = viewport.page_area().inflate(-GAP);
        let (area, max_width) = match page.layout {
            PageLayout::Side => (viewport.page_area(), f32::INFINITY),
            PageLayout::Wide => (inset_area, 760.0),
            PageLayout::Overlay if viewport.is_landscape() => (inset_area, 640.0),
            PageLayout::Overlay | PageLayout::Top => (inset_area, 460.0),
            PageLayout::Dock => (viewport.dock_area(), f32::INFINITY),
        };
        Self {
            area,
            width: area.width().min(max_width).floor(),
            padding,
            preview: None,
            has_two_columns,
        }
    }

    /// Puts the page on the left of the window, and the board with its caption on the right.
    fn beside_preview(viewport: UiViewport, padding: f32) -> Self {
        let size = viewport.page_area().max;
        let width = if viewport.is_landscape() {
            (size.x * 0.66).round()
        } else {
            (size.x * 0.56).min(560.0).round()
        };
        let caption_height = if viewport.is_landscape() { 76.0 } else { 104.0 };
        let caption_top = size.y - caption_height;
        Self {
            area: Rect {
                min: Vec2::ZERO,
                max: size.with_x(width),
            },
            width,
            padding,
            preview: Some(PreviewAreas {
                board: Rect::new(width, 0.0, size.x, caption_top),
                caption: Rect::new(width, caption_top, size.x, size.y),
            }),
            has_two_columns: false,
        }
    }

    /// Returns the width of a column of notes.
    pub(super) fn column_width(&self) -> f32 {
        if self.has_two_columns {
            ((self.inner_width() - COLUMN_GAP) / 2.0).floor()
        } else {
            self.inner_width()
        }
    }

    /// Returns the card's width without its padding.
    pub(super) fn inner_width(&self) -> f32 {
        self.width - 2.0 * self.padding
    }
}

/// The horizontal position of one row within its line.
#[derive(Clone, Copy)]
pub(super) struct RowSlot {
    /// The row's index in the page.
    pub row: usize,
    pub left: f32,
    pub width: f32,
}

/// The rows that share one line of a page, from left to right. A line is never empty.
pub(super) type RowLine = Vec<RowSlot>;

/// Arranges a page's rows into lines, and finds the row to which an arrow key moves the cursor.
#[derive(SystemParam)]
pub(crate) struct RowArranger<'w> {
    viewport: Res<'w, UiViewport>,
    fonts: Res<'w, Fonts>,
}

impl RowArranger<'_> {
    /// Returns the index of the row next to the cursor in this direction, and whether the move
    /// wraps round from one end of the page to the other.
    pub(crate) fn neighbour(&self, page: &MenuPage, direction: Direction) -> Option<(usize, bool)> {
        // Left and right belong to the map, so up and down step through its buttons.
        if page.map.is_some() {
            let row = page.cursor as i32 - direction.step().y;
            return Some((row.rem_euclid(page.rows.len() as i32) as usize, false));
        }
        let lines = self.arrange(page);
        let (line_index, slot) = lines.iter().enumerate().find_map(|(index, line)| {
            let slot = line.iter().find(|slot| slot.row == page.cursor)?;
            Some((index, slot))
        })?;

        let last_line = lines.len() - 1;
        let (next_line, wraps) = match direction {
            Direction::Up if line_index == 0 => (last_line, true),
            Direction::Up => (line_index - 1, false),
            Direction::Down if line_index == last_line => (0, true),
            Direction::Down => (line_index + 1, false),
            // Left and right step through rows of one shape, but do nothing in a plain list.
            Direction::Left | Direction::Right => {
                let row = page
                    .cursor
                    .checked_add_signed(direction.step().x as isize)?;
                let shape = page.rows.get(row)?.shape;
                let is_same_kind = shape.is_same_kind(page.rows[page.cursor].shape);
                let is_plain_list = shape == RowShape::Line && lines[line_index].len() == 1;
                return (is_same_kind && !is_plain_list).then_some((row, false));
            }
        };
        let nearest = lines[next_line]
            .iter()
            .min_by_key(|other| (other.left - slot.left).abs() as u32)?;
        Some((nearest.row, wraps))
    }

    /// Returns the page's rows, line by line.
    pub(super) fn arrange(&self, page: &MenuPage) -> Vec<RowLine> {
        let width = PagePlacement::new(page, *self.viewport).inner_width();
        let is_same_group = |row: &MenuRow, next: &MenuRow| {
            row.shape.is_same_kind(next.shape) && next.heading.is_empty()
        };
        let mut lines = Vec::new();
        let mut first_row = 0;
        for group in page.rows.chunk_by(is_same_group) {
            let columns = self.column_count(page, group, width);
            let mut group_lines = arrange_in_grid(group, first_row, columns, width);
            // Even columns look tidier, so buttons are packed only if that saves a line.
            if group[0].shape.is_button() {
                let packed = self.pack_buttons(group, first_row, width);
                if packed.len() < group_lines.len() {
                    group_lines = packed;
                }
            }
            lines.extend(group_lines);
            first_row += group.len();
        }
        lines
    }

    /// Arranges buttons that are each as wide as their label, with as many on a line as fit.
    fn pack_buttons(&self, buttons: &[MenuRow], first_row: usize, width: f32) -> Vec<RowLine> {
        let mut lines: Vec<RowLine> = Vec::new();
        let mut left = 0.0;
        for (row, button) in (first_row..).zip(buttons) {
            let button_width = self.button_width(button).max(TOUCH_TARGET).min(width);
            if let Some(line) = lines.last_mut()
                && left + button_width <= width
            {
                line.push(RowSlot {
                    row,
                    left,
                    width: button_width,
                });
            } else {
                left = 0.0;
                lines.push(vec![RowSlot {
                    row,
                    left,
                    width: button_width,
                }]);
            }
            left += button_width + GAP;
        }
        lines
    }

    fn button_width(&self, button: &MenuRow) -> f32 {
        button_style(*self.viewport).text_width(&self.fonts, &button.label) + 10.0
    }

    /// Returns the number of columns for a group of rows that all have the same kind of shape.
    fn column_count(&self, page: &MenuPage, group: &[MenuRow], width: f32) -> usize {
        let max_columns = |min_width: f32| (((width + GAP) / (min_width + GAP)) as usize).max(1);
        let count = group.len();
        let is_landscape = self.viewport.is_landscape();
        match group[0].shape {
            // A landscape phone has more spare width than height.
            RowShape::Line if is_landscape && page.layout == PageLayout::Overlay && count > 4 => 2,
            RowShape::Line => 1,
            RowShape::Seat if count <= MAX_SEATS => count,
            RowShape::Seat if self.viewport.is_large() => max_columns(140.0).min(4),
            RowShape::Seat => max_columns(100.0),
            RowShape::Card { .. } if is_landscape && max_columns(84.0) >= count => count,
            RowShape::Card { .. } if count <= 4 || self.viewport.size.y > 2.0 * width => 2,
            // A low window has room for only two lines of cards.
            RowShape::Card { .. } if self.viewport.is_large() && self.viewport.size.y < 700.0 => {
                count.div_ceil(2)
            }
            RowShape::Card { .. } => 3,
            RowShape::Thumbnail(_) if is_landscape => max_columns(110.0).min(count.max(4)),
            // A roughly square grid gives a short list of levels larger thumbnails.
            RowShape::Thumbnail(_) => {
                let square_side = (count as f32).sqrt().ceil() as usize;
                max_columns(100.0).min(square_side.clamp(2, 4))
            }
            // Buttons take as few lines as possible, and are spread evenly over those lines.
            RowShape::Button { .. } => {
                let widest = group
                    .iter()
                    .map(|row| self.button_width(row))
                    .fold(0.0, f32::max);
                let line_count = count.div_ceil(max_columns(widest));
                count.div_ceil(line_count)
            }
        }
    }
}

/// Arranges rows in columns of equal width. `first_row` is the index of the group's first row.
fn arrange_in_grid(
    group: &[MenuRow],
    first_row: usize,
    columns: usize,
    width: f32,
) -> Vec<RowLine> {
    let column_step = (width + GAP) / columns as f32;
    let mut lines: Vec<RowLine> = Vec::new();
    let mut column = 0;
    for (row, content) in (first_row..).zip(group) {
        let span = match content.shape {
            RowShape::Card { is_wide: true } => {
                1 + group.len().next_multiple_of(columns) - group.len()
            }
            _ => 1,
        };
        if column + span > columns {
            column = 0;
        }
        let slot = RowSlot {
            row,
            left: column as f32 * column_step,
            width: (span as f32 * column_step - GAP).floor(),
        };
        match lines.last_mut() {
            Some(line) if column > 0 => line.push(slot),
            _ => lines.push(vec![slot]),
        }
        column += span;
    }
    lines
}
