//! Renderer settings that save the memory which Bevy would spend on 3D features.

use bevy::{
    prelude::*,
    render::{
        RenderApp, RenderPlugin,
        mesh::allocator::MeshAllocatorSettings,
        settings::{WgpuLimits, WgpuSettings},
        slab_allocator::SlabAllocatorSettings,
    },
};

pub(super) fn render_plugin() -> RenderPlugin {
    // The game also runs in browsers, so it needs no more than WebGL2 offers. With higher limits,
    // Bevy would compile the compute shaders that cull 3D meshes.
    let limits = WgpuLimits {
        // A frame is one texture, so WebGL2's limit would also limit the window's size.
        max_texture_dimension_2d: u32::MAX,
        ..WgpuLimits::downlevel_webgl2_defaults()
    };
    let settings = WgpuSettings {
        constrained_limits: Some(limits),
        ..default()
    };
    RenderPlugin {
        render_creation: settings.into(),
        // An idle window would not redraw when a pipeline finished compiling in the background.
        synchronous_pipeline_compilation: true,
        ..default()
    }
}

/// Gives each mesh a buffer of its own. The only mesh is a square that Bevy adds, and the tables of
/// an allocator that packs many meshes into one buffer take 8 MB.
pub(super) fn plugin(app: &mut App) {
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.insert_resource(MeshAllocatorSettings {
            slab_allocator_settings: SlabAllocatorSettings {
                large_threshold: 0,
                ..default()
            },
            ..default()
        });
    }
}
