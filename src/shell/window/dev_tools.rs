//! Debugging tools for the `dev` feature: two overlays, and a log of state changes.

use bevy::{
    dev_tools::{
        fps_overlay::{FpsOverlayConfig, FpsOverlayPlugin},
        states::log_transitions,
    },
    input::common_conditions::input_just_pressed,
    prelude::*,
    ui_render::GlobalUiDebugOptions,
};

use crate::shell::mode::{EditorState, Mode, PlayState, ReplayState};

const FPS_OVERLAY_KEY: KeyCode = KeyCode::F3;
const UI_OUTLINES_KEY: KeyCode = KeyCode::F4;

pub(super) fn plugin(app: &mut App) {
    let mut config = FpsOverlayConfig::default();
    show_fps_overlay(&mut config, false);
    app.add_plugins(FpsOverlayPlugin { config }).add_systems(
        Update,
        (
            toggle_fps_overlay.run_if(input_just_pressed(FPS_OVERLAY_KEY)),
            toggle_ui_outlines.run_if(input_just_pressed(UI_OUTLINES_KEY)),
            log_transitions::<Mode>,
            log_transitions::<PlayState>,
            log_transitions::<ReplayState>,
            log_transitions::<EditorState>,
        ),
    );
}

/// Shows or hides both parts of the overlay: the number and the graph.
fn show_fps_overlay(config: &mut FpsOverlayConfig, is_shown: bool) {
    config.enabled = is_shown;
    config.frame_time_graph_config.enabled = is_shown;
}

fn toggle_fps_overlay(mut config: ResMut<FpsOverlayConfig>) {
    let was_shown = config.enabled;
    show_fps_overlay(&mut config, !was_shown);
}

fn toggle_ui_outlines(mut options: ResMut<GlobalUiDebugOptions>) {
    options.toggle();
}
