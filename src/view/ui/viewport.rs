//! The window in the interface's own units, and where the bars go in it.

use bevy::{prelude::*, window::PrimaryWindow};

use crate::view::RedrawNeeded;

/// The window size at which a unit is one logical pixel. In a larger one the interface grows.
pub(crate) const DESIGN_SIZE: UVec2 = UVec2::new(960, 720);
/// The same for a window that is much taller than it is wide.
const UPRIGHT_SIZE: Vec2 = Vec2::new(420.0, 720.0);
/// The interface shrinks only in a window smaller than any phone's: these are its short and long sides.
const SMALLEST_SIZE: Vec2 = Vec2::new(300.0, 540.0);
/// The least width and height of what a finger must hit.
pub(super) const TOUCH_TARGET: f32 = 44.0;

const KEY_BAR_HEIGHT: f32 = TOUCH_TARGET + 8.0;
const KEY_BAR_WIDTH: f32 = 92.0;
pub(super) const DOCK_WIDTH: f32 = 272.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum WindowShape {
    #[default]
    Large,
    /// Narrow, so that nothing stands beside anything else.
    Portrait,
    /// Low, so that the bars go at the sides.
    Landscape,
}

/// Its rectangles are in units from the window's top left.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct UiViewport {
    pub(super) size: Vec2,
    /// Logical pixels to a unit.
    pub scale: f32,
    /// Physical pixels to a unit.
    pub(super) pixels_per_unit: f32,
    pub(super) shape: WindowShape,
}

impl UiViewport {
    pub(super) fn of(window: &Window) -> Self {
        let logical = window.size();
        let design = if logical.x < 0.8 * logical.y {
            UPRIGHT_SIZE
        } else {
            DESIGN_SIZE.as_vec2()
        };
        let shrunk =
            (Vec2::new(logical.min_element(), logical.max_element()) / SMALLEST_SIZE).min_element();
        // In steps of a sixteenth, since every new size of text costs a font atlas.
        let scale = ((logical / design).min_element().max(shrunk.min(1.0)) * 16.0)
            .floor()
            .max(4.0)
            / 16.0;
        let size = logical / scale;
        let posture = match size {
            Vec2 { x, y } if y < 520.0 && x > y => WindowShape::Landscape,
            Vec2 { x, y } if x < 720.0 || x < 0.8 * y => WindowShape::Portrait,
            _ => WindowShape::Large,
        };
        Self {
            size,
            scale,
            pixels_per_unit: scale * window.scale_factor(),
            shape: posture,
        }
    }

    pub(super) fn is_large(self) -> bool {
        self.shape == WindowShape::Large
    }

    /// All but the key bar.
    pub(super) fn page_area(self) -> Rect {
        let key_bar = if self.shape == WindowShape::Landscape {
            KEY_BAR_WIDTH * Vec2::X
        } else {
            KEY_BAR_HEIGHT * Vec2::Y
        };
        Rect {
            min: Vec2::ZERO,
            max: self.size - key_bar,
        }
    }

    pub(super) fn key_bar(self) -> Rect {
        let corner = self.page_area().max;
        let min = if self.shape == WindowShape::Landscape {
            corner.with_y(0.0)
        } else {
            corner.with_x(0.0)
        };
        Rect {
            min,
            max: self.size,
        }
    }

    pub(super) fn hud(self) -> Rect {
        let max = match self.shape {
            WindowShape::Large => self.size.with_y(64.0),
            WindowShape::Portrait => self.size.with_y(104.0),
            WindowShape::Landscape => self.size.with_x(136.0),
        };
        Rect {
            min: Vec2::ZERO,
            max,
        }
    }

    /// What the bars leave. A replay's timeline has a strip of its own above the key bar.
    pub(super) fn stage(self, has_timeline: bool) -> Rect {
        let corner = self.hud().max;
        let min = if self.shape == WindowShape::Landscape {
            corner.with_y(0.0)
        } else {
            corner.with_x(0.0)
        };
        Rect {
            min,
            max: self.page_area().max
                - if has_timeline {
                    TOUCH_TARGET * Vec2::Y
                } else {
                    Vec2::ZERO
                },
        }
    }

    /// The part of the stage that a docked page takes: its left, or its lower half where the window is narrow.
    pub(super) fn dock(self) -> Rect {
        let stage = self.stage(false);
        match self.shape {
            WindowShape::Portrait => Rect {
                min: stage.min.with_y(stage.center().y.round()),
                ..stage
            },
            _ => Rect {
                max: stage.max.with_x(stage.min.x + DOCK_WIDTH),
                ..stage
            },
        }
    }

    pub(super) fn timeline(self) -> Rect {
        let stage = self.stage(false);
        Rect {
            min: stage.min.with_y(stage.max.y - TOUCH_TARGET),
            ..stage
        }
    }
}

pub(super) fn follow_window(
    window: Single<&Window, With<PrimaryWindow>>,
    (mut scale, mut viewport): (ResMut<UiScale>, ResMut<UiViewport>),
    mut changed: MessageWriter<RedrawNeeded>,
) {
    if viewport.set_if_neq(UiViewport::of(&window)) {
        scale.0 = viewport.scale;
        changed.write(RedrawNeeded);
    }
}
