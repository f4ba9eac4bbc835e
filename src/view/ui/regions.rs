//! The room that the interface leaves for the board.

use bevy::{ecs::system::SystemParam, prelude::*, window::PrimaryWindow};

use super::{
    KeyBar, Layout, Margins, Notices, Panel, Toolbox, Viewport, arrangement::Placement,
    notices::STRIP_HEIGHT,
};

#[derive(SystemParam)]
pub(in crate::view) struct Regions<'w, 's> {
    pub window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    panel: Res<'w, Panel>,
    margins: Res<'w, Margins>,
    key_bar: Res<'w, KeyBar>,
    notices: Res<'w, Notices>,
    toolbox: Res<'w, Toolbox>,
}

impl Regions<'_, '_> {
    pub(in crate::view) fn is_preview(&self) -> bool {
        self.panel
            .0
            .as_ref()
            .is_some_and(|page| page.layout == Layout::Side)
    }

    /// In physical pixels from the bottom left.
    pub(in crate::view) fn board(&self) -> Option<Rect> {
        let viewport = Viewport::of(&self.window);
        let flipped = |at: Vec2| (at.with_y(viewport.size.y - at.y) * viewport.pixels).round();
        self.board_in_units()
            .map(|area| Rect::from_corners(flipped(area.min), flipped(area.max)))
    }

    pub(super) fn board_in_units(&self) -> Option<Rect> {
        let viewport = Viewport::of(&self.window);
        let area = match &self.panel.0 {
            Some(page) if page.layout.hides_bars() => Placement::of(page, viewport).beside?.board,
            _ if self.toolbox.is_open() => self.toolbox.board(viewport),
            _ => {
                let board = self
                    .margins
                    .divide(viewport, self.key_bar.timeline.is_some())
                    .board;
                Rect {
                    min: board.min
                        + Vec2::Y
                            * if self.notices.has_strip {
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
