//! The window in the interface's own units, and where the bars go in it.

use bevy::{prelude::*, window::PrimaryWindow};

use crate::view::PictureChanged;

/// The window size at which a unit is one logical pixel. In a larger one the interface grows.
pub(crate) const DESIGN_SIZE: UVec2 = UVec2::new(960, 720);
/// The same for a window that is much taller than it is wide.
const UPRIGHT_SIZE: Vec2 = Vec2::new(420.0, 720.0);
/// The interface shrinks only in a window smaller than any phone's: these are its short and long sides.
const SMALLEST_SIZE: Vec2 = Vec2::new(300.0, 540.0);
/// The least width and height of what a finger must hit.
pub(super) const FINGER: f32 = 44.0;

const KEY_BAR_HEIGHT: f32 = FINGER + 8.0;
const KEY_BAR_WIDTH: f32 = 92.0;
pub(super) const DOCK_WIDTH: f32 = 272.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Posture {
    #[default]
    Roomy,
    /// Narrow, so that nothing stands beside anything else.
    Upright,
    /// Low, so that the bars go at the sides.
    Sideways,
}

/// Its rectangles are in units from the window's top left.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Viewport {
    pub(super) size: Vec2,
    /// Logical pixels to a unit.
    pub scale: f32,
    /// Physical pixels to a unit.
    pub(super) pixels: f32,
    pub(super) posture: Posture,
}

impl Viewport {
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
            Vec2 { x, y } if y < 520.0 && x > y => Posture::Sideways,
            Vec2 { x, y } if x < 720.0 || x < 0.8 * y => Posture::Upright,
            _ => Posture::Roomy,
        };
        Self {
            size,
            scale,
            pixels: scale * window.scale_factor(),
            posture,
        }
    }

    pub(super) fn is_roomy(self) -> bool {
        self.posture == Posture::Roomy
    }

    /// All but the key bar.
    pub(super) fn page_room(self) -> Rect {
        let key_bar = if self.posture == Posture::Sideways {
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
        let corner = self.page_room().max;
        let min = if self.posture == Posture::Sideways {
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
        let max = match self.posture {
            Posture::Roomy => self.size.with_y(64.0),
            Posture::Upright => self.size.with_y(104.0),
            Posture::Sideways => self.size.with_x(136.0),
        };
        Rect {
            min: Vec2::ZERO,
            max,
        }
    }

    /// What the bars leave. A replay's timeline has a strip of its own above the key bar.
    pub(super) fn stage(self, has_timeline: bool) -> Rect {
        let corner = self.hud().max;
        let min = if self.posture == Posture::Sideways {
            corner.with_y(0.0)
        } else {
            corner.with_x(0.0)
        };
        Rect {
            min,
            max: self.page_room().max
                - if has_timeline {
                    FINGER * Vec2::Y
                } else {
                    Vec2::ZERO
                },
        }
    }

    /// The part of the stage that a docked page takes: its left, or its lower half where the window is narrow.
    pub(super) fn dock(self) -> Rect {
        let stage = self.stage(false);
        match self.posture {
            Posture::Upright => Rect {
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
            min: stage.min.with_y(stage.max.y - FINGER),
            ..stage
        }
    }
}

pub(super) fn follow_window(
    window: Single<&Window, With<PrimaryWindow>>,
    (mut scale, mut viewport): (ResMut<UiScale>, ResMut<Viewport>),
    mut changed: MessageWriter<PictureChanged>,
) {
    if viewport.set_if_neq(Viewport::of(&window)) {
        scale.0 = viewport.scale;
        changed.write(PictureChanged);
    }
}
