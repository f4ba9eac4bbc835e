//! Everything round and over the board. The shell fills in five resources, and Bevy UI is brought
//! up to date with each when it changes. Nodes that can be clicked stay for as long as their page or bar does.

mod bars;
mod key_bar;
mod margins;
mod page;
mod panel;
mod widgets;

use bevy::{ecs::system::SystemParam, prelude::*, window::PrimaryWindow};

pub(crate) use self::{
    bars::{Gauge, Hud, Notices},
    key_bar::{KeyBar, KeyHint},
    margins::{Line, Margins},
    page::{Layout, Note, Page, Panel, Row, Tone},
};
use super::{PictureChanged, ViewSystems, theme::Theme};

/// The window size that the interface is laid out for, in logical pixels.
pub(crate) const DESIGN_SIZE: UVec2 = UVec2::new(960, 720);

/// The same for a window that is much taller than it is wide, such as a phone's.
const NARROW_SIZE: UVec2 = UVec2::new(420, 720);

const HUD_HEIGHT: f32 = 60.0;
const KEY_BAR_HEIGHT: f32 = 40.0;
const SIDE_WIDTH: f32 = 420.0;
const CAPTION_HEIGHT: f32 = 76.0;
const MARGIN_WIDTH: f32 = 226.0;
const FOOT_HEIGHT: f32 = 84.0;

/// What a click on a node means.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Target {
    Row(usize),
    /// One of the two arrows of a row that holds a value.
    Dial(usize, i32),
    Scroll(i32),
    /// One on the key bar.
    Button(usize),
    Timeline,
}

#[derive(Resource, Default, PartialEq)]
pub(super) struct Zoom {
    /// Physical pixels to one of the interface's own.
    pixels: f32,
    is_narrow: bool,
}

impl Zoom {
    fn of(window: &Window) -> Self {
        let is_narrow = window.width() < 0.8 * window.height();
        let design = if is_narrow { NARROW_SIZE } else { DESIGN_SIZE };
        // In steps of a sixteenth, since every new size of text costs a font atlas.
        let scale = (((window.size() / design.as_vec2()).min_element() * 16.0).floor() / 16.0).max(0.25);
        Self { pixels: scale * window.scale_factor(), is_narrow }
    }

    /// A narrow window has no room beside a page.
    fn layout(&self, wanted: Layout) -> Layout {
        if self.is_narrow && wanted == Layout::Side { Layout::Wide } else { wanted }
    }
}

pub(super) fn plugin(app: &mut App) {
    fn stale<Model: Resource>(model: Res<Model>, zoom: Res<Zoom>, theme: Res<Theme>) -> bool {
        model.is_changed() || zoom.is_changed() || theme.is_changed()
    }
    let update = (
        bars::build_hud.run_if(stale::<Hud>),
        key_bar::update.run_if(stale::<KeyBar>),
        bars::build_notices.run_if(stale::<Notices>),
        margins::build.run_if(stale::<Margins>),
        panel::update.run_if(stale::<Panel>),
    );
    app.init_resource::<Hud>()
        .init_resource::<Margins>()
        .init_resource::<Panel>()
        .init_resource::<KeyBar>()
        .init_resource::<Notices>()
        .init_resource::<Zoom>()
        .add_systems(Update, (zoom_to_window, update).chain().in_set(ViewSystems));
}

fn zoom_to_window(
    window: Single<&Window, With<PrimaryWindow>>,
    (mut scale, mut zoom): (ResMut<UiScale>, ResMut<Zoom>),
    mut changed: MessageWriter<PictureChanged>,
) {
    let wanted = Zoom::of(&window).pixels / window.scale_factor();
    if zoom.set_if_neq(Zoom::of(&window)) || scale.0 != wanted {
        scale.0 = wanted;
        changed.write(PictureChanged);
    }
}

#[derive(SystemParam)]
pub(super) struct Regions<'w, 's> {
    pub window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    panel: Res<'w, Panel>,
    margins: Res<'w, Margins>,
}

impl Regions<'_, '_> {
    pub(super) fn is_preview(&self) -> bool {
        self.panel.0.as_ref().is_some_and(|page| page.layout == Layout::Side)
    }

    /// The room left for the board, in physical pixels from the bottom left.
    pub(super) fn board(&self) -> Option<Rect> {
        let zoom = Zoom::of(&self.window);
        let (low, high) = match self.panel.0.as_ref().map(|page| zoom.layout(page.layout)) {
            Some(Layout::Wide) => return None,
            Some(Layout::Side) => (Vec2::new(SIDE_WIDTH + 16.0, KEY_BAR_HEIGHT + CAPTION_HEIGHT), Vec2::splat(16.0)),
            Some(Layout::Overlay | Layout::Corner) | None => {
                (self.margins.room() + Vec2::new(4.0, KEY_BAR_HEIGHT + 4.0), Vec2::new(4.0, HUD_HEIGHT + 4.0))
            }
        };
        let area = Rect {
            min: (low * zoom.pixels).round(),
            max: self.window.physical_size().as_vec2() - (high * zoom.pixels).round(),
        };
        (!area.is_empty()).then_some(area)
    }
}
