//! The room that the interface leaves for the board.

use bevy::{ecs::system::SystemParam, prelude::*, window::PrimaryWindow};

use super::{
    EditorToolbar, KeyBar, MenuPanel, Notices, PageLayout, TextPanels, UiViewport,
    notices::STRIP_HEIGHT, page_layout::PagePlacement,
};

#[derive(SystemParam)]
pub(in crate::view) struct BoardArea<'w, 's> {
    pub window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    panel: Res<'w, MenuPanel>,
    margins: Res<'w, TextPanels>,
    key_bar: Res<'w, KeyBar>,
    notices: Res<'w, Notices>,
    toolbox: Res<'w, EditorToolbar>,
}

impl BoardArea<'_, '_> {
    pub(in crate::view) fn is_preview(&self) -> bool {
        self.panel
            .0
            .as_ref()
            .is_some_and(|page| page.layout == PageLayout::Side)
    }

    /// In physical pixels from the bottom left.
    pub(in crate::view) fn board(&self) -> Option<Rect> {
        let viewport = UiViewport::of(&self.window);
        let flipped =
            |at: Vec2| (at.with_y(viewport.size.y - at.y) * viewport.pixels_per_unit).round();
        self.board_in_units()
            .map(|area| Rect::from_corners(flipped(area.min), flipped(area.max)))
    }

    pub(super) fn board_in_units(&self) -> Option<Rect> {
        let viewport = UiViewport::of(&self.window);
        let area = match &self.panel.0 {
            Some(page) if page.layout.hides_bars() => {
                PagePlacement::of(page, viewport).beside?.board
            }
            _ if self.toolbox.is_open() => self.toolbox.board(viewport),
            _ => {
                let board = self
                    .margins
                    .divide(viewport, self.key_bar.timeline.is_some())
                    .board;
                Rect {
                    min: board.min
                        + Vec2::Y
                            * if self.notices.reserves_strip {
                                STRIP_HEIGHT
                            } else {
                                0.0
                            },
                    ..board
                }
            }
        };
        (!area.is_empty()).then_some(area)
    }
}
