//! Works out which part of the window the UI leaves for the board.

use bevy::{ecs::system::SystemParam, prelude::*, window::PrimaryWindow};

use super::{
    editor_toolbar::EditorToolbar,
    key_bar::KeyBar,
    notices::{Notices, STRIP_HEIGHT},
    page::{MenuPanel, PageLayout},
    page_layout::PagePlacement,
    text_panels::TextPanels,
    viewport::UiViewport,
};

/// The window, and every UI resource that takes room from the board.
#[derive(SystemParam)]
pub(in crate::view) struct BoardArea<'w, 's> {
    pub window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    menu: Res<'w, MenuPanel>,
    text_panels: Res<'w, TextPanels>,
    key_bar: Res<'w, KeyBar>,
    notices: Res<'w, Notices>,
    toolbar: Res<'w, EditorToolbar>,
}

impl BoardArea<'_, '_> {
    /// Returns whether the board is only a preview beside a menu.
    pub(in crate::view) fn is_preview(&self) -> bool {
        self.menu
            .0
            .as_ref()
            .is_some_and(|page| page.layout == PageLayout::Side)
    }

    /// Returns the board's area in physical pixels from the window's bottom left, if it has any.
    pub(in crate::view) fn in_pixels(&self) -> Option<Rect> {
        let area = self.in_units()?;
        let viewport = UiViewport::from_window(&self.window);
        let to_pixels = |point: Vec2| {
            (point.with_y(viewport.size.y - point.y) * viewport.pixels_per_unit).round()
        };
        Some(Rect::from_corners(to_pixels(area.min), to_pixels(area.max)))
    }

    /// Returns the board's area in UI units from the window's top left, if it has any.
    pub(super) fn in_units(&self) -> Option<Rect> {
        // The `UiViewport` resource may not have been updated yet in this frame.
        let viewport = UiViewport::from_window(&self.window);
        let area = match &self.menu.0 {
            Some(page) if page.layout.hides_bars() => {
                PagePlacement::new(page, viewport).preview?.board
            }
            _ if self.toolbar.is_open() => self.toolbar.board_area(viewport),
            _ => {
                let has_timeline = self.key_bar.timeline.is_some();
                let mut board = self.text_panels.areas(viewport, has_timeline).board;
                if self.notices.reserves_strip() {
                    board.min.y += STRIP_HEIGHT;
                }
                board
            }
        };
        (!area.is_empty()).then_some(area)
    }
}
