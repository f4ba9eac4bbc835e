//! Where a page goes in the window, and which of its rows share a line.
//!
//! It needs no node, so a press finds its way about a page that was opened earlier in the same frame.

use std::mem::discriminant;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    MenuPage, MenuRow, PageLayout, RowShape, UiViewport,
    viewport::{TOUCH_TARGET, WindowShape},
    widgets::LabelStyle,
};
use crate::{
    grid::space::position::Direction,
    view::{assets::Fonts, theme::TEXT},
};

pub(super) const GAP: f32 = 8.0;
/// Kept free at the right of what scrolls, for the scroll bar.
pub(super) const GUTTER: f32 = 8.0;

const ROOMY_CARD_COLUMNS: usize = 4;

pub(super) fn button_lettering(viewport: UiViewport) -> LabelStyle {
    LabelStyle::display(if viewport.is_large() { 16.0 } else { 14.0 }, TEXT)
}

/// The place of a page.
pub(super) struct PagePlacement {
    /// What its card may cover.
    pub room: Rect,
    pub width: f32,
    pub padding: f32,
    pub beside: Option<Beside>,
}

/// What stands to the right of a page.
pub(super) struct Beside {
    pub board: Rect,
    pub caption: Rect,
}

impl PagePlacement {
    pub(super) fn of(page: &MenuPage, viewport: UiViewport) -> Self {
        let (all, is_sideways) = (
            viewport.page_area(),
            viewport.shape == WindowShape::Landscape,
        );
        let has_room_beside = viewport.is_large() || (is_sideways && !page.has_pictures());
        let padding = match page.layout {
            PageLayout::Dock => GUTTER,
            _ if viewport.is_large() => 20.0,
            _ => 12.0,
        };
        let (room, widest) = match page.layout {
            PageLayout::Side if has_room_beside => {
                let edge = if is_sideways {
                    all.max.x * 0.66
                } else {
                    (all.max.x * 0.56).min(560.0)
                }
                .round();
                let foot = all.max.y - if is_sideways { 76.0 } else { 104.0 };
                let (board, caption) = (
                    Rect::new(edge, 0.0, all.max.x, foot),
                    Rect::new(edge, foot, all.max.x, all.max.y),
                );
                let room = Rect {
                    max: all.max.with_x(edge),
                    ..all
                };
                return Self {
                    room,
                    width: edge,
                    padding,
                    beside: Some(Beside { board, caption }),
                };
            }
            PageLayout::Side => (all, f32::INFINITY),
            PageLayout::Wide => (all.inflate(-GAP), 760.0),
            PageLayout::Overlay if is_sideways => (all.inflate(-GAP), 640.0),
            PageLayout::Overlay | PageLayout::Top => (all.inflate(-GAP), 460.0),
            PageLayout::Dock => (viewport.dock(), f32::INFINITY),
        };
        Self {
            room,
            width: room.width().min(widest).floor(),
            padding,
            beside: None,
        }
    }

    /// The width of what is on the card.
    pub(super) fn inner_width(&self) -> f32 {
        self.width - 2.0 * self.padding
    }
}

/// A row's place in its line.
#[derive(Clone, Copy)]
pub(super) struct RowSlot {
    pub row: usize,
    pub left: f32,
    pub width: f32,
}

#[derive(SystemParam)]
pub(crate) struct RowArranger<'w> {
    viewport: Res<'w, UiViewport>,
    fonts: Res<'w, Fonts>,
}

impl RowArranger<'_> {
    /// The row that the cursor comes to by going that way, and whether it goes round from one end of the page to get there.
    pub(crate) fn neighbour(&self, page: &MenuPage, way: Direction) -> Option<(usize, bool)> {
        let lines = self.lines(page);
        let (line, slot) = lines.iter().enumerate().find_map(|(index, line)| {
            line.iter()
                .find(|slot| slot.row == page.cursor)
                .map(|&slot| (index, slot))
        })?;
        let next = match way {
            Direction::Left | Direction::Right => {
                let row = page.cursor.checked_add_signed(way.step().x as isize)?;
                let is_alike = discriminant(&page.rows.get(row)?.shape)
                    == discriminant(&page.rows[page.cursor].shape);
                let is_in_a_list = page.rows[row].shape == RowShape::Line && lines[line].len() == 1;
                return (is_alike && !is_in_a_list).then_some((row, false));
            }
            Direction::Up => line.checked_sub(1),
            Direction::Down => Some(line + 1).filter(|&next| next < lines.len()),
        };
        let slots = &lines[next.unwrap_or(if way == Direction::Up {
            lines.len() - 1
        } else {
            0
        })];
        slots
            .iter()
            .min_by_key(|other| (other.left - slot.left).abs() as u32)
            .map(|other| (other.row, next.is_none()))
    }

    /// The page's rows, line by line.
    pub(super) fn lines(&self, page: &MenuPage) -> Vec<Vec<RowSlot>> {
        let width = PagePlacement::of(page, *self.viewport).inner_width();
        let is_same_group = |one: &MenuRow, next: &MenuRow| {
            discriminant(&one.shape) == discriminant(&next.shape) && next.heading.is_empty()
        };
        let (mut lines, mut rows) = (Vec::<Vec<RowSlot>>::new(), 0..);
        for group in page.rows.chunk_by(is_same_group) {
            let columns = self.columns(page, group, width);
            let is_buttons = group[0].shape.is_button();
            if let Some(packed) = is_buttons
                .then(|| self.packed(group, rows.start, width))
                .filter(|it| it.len() < group.len().div_ceil(columns))
            {
                lines.extend(packed);
                rows.start += group.len();
                continue;
            }
            let (pitch, mut used) = ((width + GAP) / columns as f32, columns);
            for (content, row) in group.iter().zip(&mut rows) {
                let span = match content.shape {
                    RowShape::Card(span) if columns < group.len() => span,
                    _ => 1,
                };
                if used + span > columns {
                    lines.push(Vec::new());
                    used = 0;
                }
                let slot = RowSlot {
                    row,
                    left: used as f32 * pitch,
                    width: (span as f32 * pitch - GAP).floor(),
                };
                lines
                    .last_mut()
                    .expect("the first row begins a line")
                    .push(slot);
                used += span;
            }
        }
        lines
    }

    /// Buttons as wide as their labels, which can take fewer lines than even columns do.
    fn packed(&self, buttons: &[MenuRow], first_row: usize, width: f32) -> Vec<Vec<RowSlot>> {
        let mut lines = Vec::<Vec<RowSlot>>::new();
        for (button, row) in buttons.iter().zip(first_row..) {
            let wanted = self.button_width(button).max(TOUCH_TARGET);
            match lines.last_mut().and_then(|line| {
                Some((line.last().map(|last| last.left + last.width + GAP)?, line))
            }) {
                Some((left, line)) if left + wanted <= width => line.push(RowSlot {
                    row,
                    left,
                    width: wanted,
                }),
                _ => lines.push(vec![RowSlot {
                    row,
                    left: 0.0,
                    width: wanted.min(width),
                }]),
            }
        }
        lines
    }

    fn button_width(&self, button: &MenuRow) -> f32 {
        button_lettering(*self.viewport).width(&self.fonts, &button.label) + 10.0
    }

    fn columns(&self, page: &MenuPage, group: &[MenuRow], width: f32) -> usize {
        let fitting = |least: f32| (((width + GAP) / (least + GAP)) as usize).max(1);
        let is_sideways = self.viewport.shape == WindowShape::Landscape;
        match group[0].shape {
            RowShape::Line
                if is_sideways && page.layout == PageLayout::Overlay && group.len() > 4 =>
            {
                2
            }
            RowShape::Line => 1,
            RowShape::Seat => group.len(),
            RowShape::Card(_) if is_sideways && fitting(84.0) >= group.len() => group.len(),
            RowShape::Card(_) if self.viewport.size.y > 2.0 * width => 2,
            RowShape::Card(_) if self.viewport.is_large() => ROOMY_CARD_COLUMNS,
            RowShape::Card(_) => 3,
            // A few levels get larger pictures.
            RowShape::Thumbnail(_) if is_sideways => fitting(110.0).min(group.len().max(4)),
            RowShape::Thumbnail(_) => {
                fitting(100.0).min(((group.len() as f32).sqrt().ceil() as usize).clamp(2, 4))
            }
            RowShape::Button { .. } => {
                let widest = group
                    .iter()
                    .map(|row| self.button_width(row))
                    .fold(0.0, f32::max);
                group.len().div_ceil(group.len().div_ceil(fitting(widest)))
            }
        }
    }
}
