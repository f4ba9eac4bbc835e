//! The window's size in UI units, and the areas of the window that the bars take.

use bevy::{prelude::*, window::PrimaryWindow};

use super::schedule::UiUpdateSystems;
use crate::view::schedule::RedrawNeeded;

/// The window size at which one UI unit is one logical pixel. In a larger window the UI grows.
pub(crate) const DESIGN_SIZE: UVec2 = UVec2::new(960, 720);
/// This size replaces [`DESIGN_SIZE`] for a tall window.
const PORTRAIT_DESIGN_SIZE: Vec2 = Vec2::new(420.0, 720.0);
/// A window counts as tall if its width divided by its height is less than this.
const TALL_ASPECT_RATIO: f32 = 0.8;
/// The short and long sides of a window that is smaller than any phone's. Only below this size does
/// the UI shrink.
const MIN_UNSCALED_SIZE: Vec2 = Vec2::new(300.0, 540.0);
/// The UI's scale changes in steps of this size, because each font size needs its own font atlas.
const SCALE_STEP: f32 = 1.0 / 16.0;
const MIN_SCALE: f32 = 0.25;

/// The smallest width and height of anything that a finger must hit.
pub(super) const TOUCH_TARGET: f32 = 44.0;
/// The width of a docked menu page.
pub(super) const DOCK_WIDTH: f32 = 272.0;
const KEY_BAR_HEIGHT: f32 = TOUCH_TARGET + 8.0;
/// The key bar's width on a landscape phone, where the bar is vertical.
const KEY_BAR_WIDTH: f32 = 92.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<UiViewport>()
        .add_systems(Update, update_viewport.in_set(UiUpdateSystems::Measure));
}

/// Which of the UI's three layouts suits the window.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum WindowShape {
    /// A desktop window, with room in both directions.
    #[default]
    Large,
    /// A narrow window, such as an upright phone. Everything is stacked vertically.
    Portrait,
    /// A low window, such as a phone on its side. The bars go at the left and the right.
    Landscape,
}

/// The window as the UI sees it. Its sizes and areas are in UI units from the window's top left.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct UiViewport {
    pub(super) size: Vec2,
    /// Logical pixels per UI unit.
    pub scale: f32,
    /// Physical pixels per UI unit.
    pub(super) pixels_per_unit: f32,
    pub(super) shape: WindowShape,
}

impl UiViewport {
    pub(super) fn from_window(window: &Window) -> Self {
        let scale = ui_scale(window.size());
        let size = window.size() / scale;
        let shape = if size.y < 520.0 && size.x > size.y {
            WindowShape::Landscape
        } else if size.x < 720.0 || is_tall(size) {
            WindowShape::Portrait
        } else {
            WindowShape::Large
        };
        Self {
            size,
            scale,
            pixels_per_unit: scale * window.scale_factor(),
            shape,
        }
    }

    pub(super) fn is_large(self) -> bool {
        self.shape == WindowShape::Large
    }

    pub(super) fn is_portrait(self) -> bool {
        self.shape == WindowShape::Portrait
    }

    pub(super) fn is_landscape(self) -> bool {
        self.shape == WindowShape::Landscape
    }

    /// Returns the area that a menu page may cover, which is everything but the key bar.
    pub(super) fn page_area(self) -> Rect {
        let mut max = self.size;
        if self.is_landscape() {
            max.x -= KEY_BAR_WIDTH;
        } else {
            max.y -= KEY_BAR_HEIGHT;
        }
        Rect {
            min: Vec2::ZERO,
            max,
        }
    }

    pub(super) fn key_bar_area(self) -> Rect {
        Rect {
            min: self.corner_after(self.page_area()),
            max: self.size,
        }
    }

    pub(super) fn hud_area(self) -> Rect {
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

    /// Returns the area between the HUD and the key bar, less a replay's timeline if there is one.
    pub(super) fn stage_area(self, has_timeline: bool) -> Rect {
        let mut max = self.page_area().max;
        if has_timeline {
            max.y -= TOUCH_TARGET;
        }
        Rect {
            min: self.corner_after(self.hud_area()),
            max,
        }
    }

    /// Returns the area of a docked page: the left of the stage, or its lower half on a portrait
    /// phone.
    pub(super) fn dock_area(self) -> Rect {
        let mut area = self.stage_area(false);
        if self.is_portrait() {
            area.min.y = area.center().y.round();
        } else {
            area.max.x = area.min.x + DOCK_WIDTH;
        }
        area
    }

    /// Returns the strip at the bottom of the stage that holds a replay's timeline.
    pub(super) fn timeline_area(self) -> Rect {
        let mut area = self.stage_area(false);
        area.min.y = area.max.y - TOUCH_TARGET;
        area
    }

    /// Returns the top left corner of whatever follows `area`. The window's parts run from left to
    /// right on a landscape phone, and from top to bottom in any other window.
    fn corner_after(self, area: Rect) -> Vec2 {
        if self.is_landscape() {
            area.max.with_y(0.0)
        } else {
            area.max.with_x(0.0)
        }
    }
}

fn is_tall(size: Vec2) -> bool {
    size.x < TALL_ASPECT_RATIO * size.y
}

/// Returns the number of logical pixels per UI unit for a window of this logical size.
fn ui_scale(window_size: Vec2) -> f32 {
    let design_size = if is_tall(window_size) {
        PORTRAIT_DESIGN_SIZE
    } else {
        DESIGN_SIZE.as_vec2()
    };
    let scale_to_fill = (window_size / design_size).min_element();
    // A window that is smaller than the design size keeps a scale of 1 for as long as it can.
    let short_and_long = Vec2::new(window_size.min_element(), window_size.max_element());
    let small_window_scale = (short_and_long / MIN_UNSCALED_SIZE).min_element().min(1.0);
    let scale = scale_to_fill.max(small_window_scale);
    ((scale / SCALE_STEP).floor() * SCALE_STEP).max(MIN_SCALE)
}

fn update_viewport(
    window: Single<&Window, With<PrimaryWindow>>,
    mut ui_scale: ResMut<UiScale>,
    mut viewport: ResMut<UiViewport>,
    mut redraw: MessageWriter<RedrawNeeded>,
) {
    if viewport.set_if_neq(UiViewport::from_window(&window)) {
        ui_scale.0 = viewport.scale;
        redraw.write(RedrawNeeded);
    }
}
