//! The 2D cameras, and screen shake.

use bevy::{
    camera::{CameraMainTextureUsages, CameraOutputMode},
    prelude::*,
    render::render_resource::TextureUsages,
};

use super::{
    background::{BACKGROUND_LAYER, BackgroundCamera},
    drawing::draw_board,
    viewport::BoardViewport,
};
use crate::view::{
    schedule::ViewSystems,
    stage::StagedGame,
    theme::{NAVY, Theme},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(NAVY))
        .add_systems(Startup, spawn_cameras)
        .add_systems(Update, shake_cameras.after(draw_board).in_set(ViewSystems));
}

/// Spawns the two cameras that `background.rs` describes.
fn spawn_cameras(mut commands: Commands) {
    // Bevy gives two cameras the same texture only if these settings are equal.
    let shared = (
        Camera2d,
        // The sprites have smooth edges already, so multisampling would only cost time.
        Msaa::Off,
        CameraMainTextureUsages::default().with(TextureUsages::COPY_DST),
    );
    commands.spawn((
        Name::new("Background camera"),
        BackgroundCamera,
        BACKGROUND_LAYER,
        Camera {
            order: -1,
            output_mode: CameraOutputMode::Skip,
            ..default()
        },
        shared.clone(),
    ));
    commands.spawn((
        Name::new("Main camera"),
        IsDefaultUiCamera,
        Camera {
            clear_color: ClearColorConfig::None,
            ..default()
        },
        shared,
    ));
}

/// Shakes the board by moving the cameras, so that no sprite has to move and the UI stays still.
fn shake_cameras(
    staged: Option<Single<&StagedGame>>,
    theme: Res<Theme>,
    viewport: Res<BoardViewport>,
    mut cameras: Query<&mut Transform, With<Camera2d>>,
) {
    let tiles = staged.map_or(Vec2::ZERO, |staged| staged.feedback.shake_offset(*theme));
    // Moving by whole pixels keeps the sprites sharp.
    let physical_pixels = (tiles * viewport.tile_size).round();
    let offset = physical_pixels / viewport.scale_factor.max(1.0);
    for mut transform in &mut cameras {
        transform.set_if_neq(Transform::from_translation(offset.extend(0.0)));
    }
}
