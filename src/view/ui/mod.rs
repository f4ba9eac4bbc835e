//! Everything round and over the board. The shell fills in four resources, and each is rebuilt
//! as Bevy UI whenever it changes.

mod bars;
mod kit;
mod panel;

use bevy::{ecs::system::SystemParam, prelude::*, window::PrimaryWindow};

pub(crate) use self::{
    bars::{Gauge, Hud, Toasts, Toolbar},
    panel::{Layout, Note, Page, Panel, Row, Tone},
};
use super::{PictureChanged, ViewSystems, theme::Theme};

/// The window size that the interface is laid out for, in logical pixels.
pub(crate) const DESIGN_SIZE: UVec2 = UVec2::new(960, 720);

const HUD_HEIGHT: f32 = 60.0;
const TOOLBAR_HEIGHT: f32 = 40.0;
const SIDE_WIDTH: f32 = 420.0;
const CAPTION_HEIGHT: f32 = 76.0;

/// What a click on a node means.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Target {
    Row(usize),
    /// One of the two arrows of a row that holds a value.
    Dial(usize, i32),
    Scroll(i32),
    Tool(usize),
    Timeline,
}

/// Physical pixels to one of the interface's own.
#[derive(Resource, Default, PartialEq)]
struct Zoom(f32);

pub(super) fn plugin(app: &mut App) {
    fn stale<Model: Resource>(model: Res<Model>, zoom: Res<Zoom>, theme: Res<Theme>) -> bool {
        model.is_changed() || zoom.is_changed() || theme.is_changed()
    }
    let rebuild = (
        bars::build_hud.run_if(stale::<Hud>),
        bars::build_toolbar.run_if(stale::<Toolbar>),
        bars::build_toasts.run_if(stale::<Toasts>),
        panel::build.run_if(stale::<Panel>),
    );
    app.init_resource::<Zoom>().add_systems(Update, (zoom_to_window, rebuild).chain().in_set(ViewSystems));
}

/// In steps of a sixteenth, since every new size of text costs a font atlas.
fn scale_for(window: &Window) -> f32 {
    (((window.size() / DESIGN_SIZE.as_vec2()).min_element() * 16.0).floor() / 16.0).max(0.25)
}

fn zoom_to_window(
    window: Single<&Window, With<PrimaryWindow>>,
    (mut scale, mut zoom): (ResMut<UiScale>, ResMut<Zoom>),
    mut changed: MessageWriter<PictureChanged>,
) {
    if zoom.set_if_neq(Zoom(scale_for(&window) * window.scale_factor())) || scale.0 != scale_for(&window) {
        scale.0 = scale_for(&window);
        changed.write(PictureChanged);
    }
}

#[derive(SystemParam)]
pub(super) struct Regions<'w, 's> {
    pub window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    panel: Res<'w, Panel>,
}

impl Regions<'_, '_> {
    pub(super) fn is_preview(&self) -> bool {
        self.panel.0.as_ref().is_some_and(|page| page.layout == Layout::Side)
    }

    /// The room left for the board, in physical pixels from the bottom left.
    pub(super) fn board(&self) -> Option<Rect> {
        let zoom = scale_for(&self.window) * self.window.scale_factor();
        let (low, high) = match self.panel.0.as_ref().map(|page| page.layout) {
            Some(Layout::Wide) => return None,
            Some(Layout::Side) => (Vec2::new(SIDE_WIDTH + 16.0, TOOLBAR_HEIGHT + CAPTION_HEIGHT), Vec2::splat(16.0)),
            Some(Layout::Overlay) | None => (Vec2::new(4.0, TOOLBAR_HEIGHT + 4.0), Vec2::new(4.0, HUD_HEIGHT + 4.0)),
        };
        let area =
            Rect { min: (low * zoom).round(), max: self.window.physical_size().as_vec2() - (high * zoom).round() };
        (!area.is_empty()).then_some(area)
    }
}
