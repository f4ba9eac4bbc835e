//! Draws the board's background only when it changes, and reuses its pixels on the other frames.
//!
//! The background is the scenery and the walls. They cover the whole window and seldom change, so
//! blending their sprites again would be most of a frame's work.
//!
//! Two cameras share the texture that Bevy renders a window's frame into. The background camera
//! draws first, and its result is saved. While it is switched off, the saved pixels are copied back
//! instead. The main camera then draws everything else on top.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use bevy::{
    camera::visibility::RenderLayers,
    core_pipeline::{Core2d, Core2dSystems, core_2d::Transparent2d},
    prelude::*,
    render::{
        RenderApp,
        extract_component::{ExtractComponent, ExtractComponentPlugin},
        extract_resource::{ExtractResource, ExtractResourcePlugin},
        render_phase::ViewSortedRenderPhases,
        render_resource::{PipelineCache, Texture, TextureDescriptor, TextureUsages},
        renderer::{RenderContext, RenderDevice, ViewQuery},
        view::{ExtractedView, ViewTarget},
    },
};

use super::drawing::BoardBackground;

/// The render layer of the background's sprites, which only the background camera sees.
pub(super) const BACKGROUND_LAYER: RenderLayers = RenderLayers::layer(1);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BackgroundVersion>()
        .add_plugins((
            ExtractResourcePlugin::<BackgroundVersion>::default(),
            ExtractComponentPlugin::<BackgroundCamera>::default(),
        ))
        .add_systems(
            PostUpdate,
            switch_background_camera.before(TransformSystems::Propagate),
        );
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.init_resource::<SavedBackground>().add_systems(
            Core2d,
            (
                restore_background.before(Core2dSystems::MainPass),
                save_background
                    .after(Core2dSystems::MainPass)
                    .before(Core2dSystems::EarlyPostProcess),
            ),
        );
    }
}

/// Marks the camera that draws the background.
#[derive(Component, Clone, ExtractComponent)]
pub(crate) struct BackgroundCamera;

/// Numbers the states of the background, to tell whether the saved pixels are out of date.
#[derive(Resource, Clone, Default, ExtractResource)]
pub(crate) struct BackgroundVersion {
    current: u64,
    /// Whether the background camera is on in this frame.
    is_being_drawn: bool,
    /// The version whose pixels are saved. The render world sets it, because only the render world
    /// knows whether a frame was really drawn.
    saved: Arc<AtomicU64>,
}

impl BackgroundVersion {
    /// Records that the current background's pixels are saved.
    pub(crate) fn mark_saved(&self) {
        self.saved.store(self.current, Ordering::Relaxed);
    }

    fn is_saved(&self) -> bool {
        self.saved.load(Ordering::Relaxed) == self.current
    }
}

/// The pixels that the background camera last drew. This resource is in the render world.
#[derive(Resource, Default)]
struct SavedBackground(Option<Texture>);

/// Switches the background camera on when the background changes, and off once it has been saved.
fn switch_background_camera(
    background: Res<BoardBackground>,
    window: Single<&Window>,
    camera: Single<(&mut Camera, Ref<Transform>), With<BackgroundCamera>>,
    mut version: ResMut<BackgroundVersion>,
    mut last_window_size: Local<UVec2>,
) {
    let (mut camera, transform) = camera.into_inner();
    let size = window.physical_size();
    let is_resized = std::mem::replace(&mut *last_window_size, size) != size;
    // Screen shake moves the camera.
    if background.is_changed() || transform.is_changed() || is_resized {
        version.current += 1;
    }
    version.is_being_drawn = !version.is_saved();
    camera.is_active = version.is_being_drawn;
}

/// Copies what the background camera has just drawn.
fn save_background(
    camera: ViewQuery<(&ExtractedView, &ViewTarget), With<BackgroundCamera>>,
    phases: Res<ViewSortedRenderPhases<Transparent2d>>,
    version: Res<BackgroundVersion>,
    pipelines: Res<PipelineCache>,
    device: Res<RenderDevice>,
    mut saved: ResMut<SavedBackground>,
    mut context: RenderContext,
) {
    let (view, target) = camera.into_inner();
    // Bevy leaves out the sprites until their shader is ready.
    let is_drawn =
        |sprite: &Transparent2d| pipelines.get_render_pipeline(sprite.pipeline).is_some();
    let sprites = phases.get(&view.retained_view_entity);
    if !sprites.is_some_and(|sprites| sprites.items.values().all(is_drawn)) {
        return;
    }
    let frame = target.main_texture();
    saved.0.take_if(|texture| !can_copy(texture, frame));
    let texture = saved.0.get_or_insert_with(|| {
        device.create_texture(&TextureDescriptor {
            label: Some("saved_background"),
            size: frame.size(),
            mip_level_count: 1,
            sample_count: 1,
            dimension: frame.dimension(),
            format: frame.format(),
            usage: TextureUsages::COPY_SRC | TextureUsages::COPY_DST,
            view_formats: &[],
        })
    });
    copy(&mut context, frame, texture);
    version.mark_saved();
}

/// Starts the main camera's frame with the saved background, if the background camera is off.
fn restore_background(
    target: ViewQuery<&ViewTarget, Without<BackgroundCamera>>,
    version: Res<BackgroundVersion>,
    saved: Res<SavedBackground>,
    mut context: RenderContext,
) {
    let frame = target.into_inner().main_texture();
    if let Some(texture) = &saved.0
        && !version.is_being_drawn
        && can_copy(texture, frame)
    {
        copy(&mut context, texture, frame);
    }
}

fn can_copy(from: &Texture, to: &Texture) -> bool {
    from.size() == to.size() && from.format() == to.format()
}

fn copy(context: &mut RenderContext, from: &Texture, to: &Texture) {
    context.command_encoder().copy_texture_to_texture(
        from.as_image_copy(),
        to.as_image_copy(),
        from.size(),
    );
}
