//! The 2D camera, and screen shake.

use bevy::prelude::*;

use super::{drawing::draw_board, viewport::BoardViewport};
use crate::view::{
    schedule::ViewSystems,
    stage::StagedGame,
    theme::{NAVY, Theme},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(NAVY))
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, shake_camera.after(draw_board).in_set(ViewSystems));
}

fn spawn_camera(mut commands: Commands) {
    // The sprites have smooth edges already, so multisampling would only cost time.
    commands.spawn((Name::new("Camera"), Camera2d, Msaa::Off));
}

/// Shakes the board by moving the camera, so that no sprite has to move and the UI stays still.
fn shake_camera(
    staged: Option<Single<&StagedGame>>,
    theme: Res<Theme>,
    viewport: Res<BoardViewport>,
    mut camera: Single<&mut Transform, With<Camera2d>>,
) {
    let tiles = staged.map_or(Vec2::ZERO, |staged| staged.feedback.shake_offset(*theme));
    // Moving by whole pixels keeps the sprites sharp.
    let physical_pixels = (tiles * viewport.tile_size).round();
    let offset = physical_pixels / viewport.scale_factor.max(1.0);
    camera.set_if_neq(Transform::from_translation(offset.extend(0.0)));
}
