//! Saving power while nothing changes: no rendering, and only a slow poll for gamepads and files.

#[cfg(target_os = "linux")]
mod x11;

use std::time::Duration;

use bevy::{
    ecs::schedule::ScheduleLabel,
    input::InputSystems,
    prelude::*,
    render::RenderApp,
    window::WindowEvent,
    winit::{UpdateMode, WinitSettings},
};

use crate::{
    shell::input::InputState,
    view::{assets::AssetLoading, schedule::RedrawNeeded},
};

/// The frames that are drawn after a change. Layout, font atlases and texture uploads each lag
/// behind it by about a frame.
const FRAMES_AFTER_CHANGE: u8 = 4;
/// The poll interval while a gamepad is plugged in, an input is held or a room is open. None of
/// those wakes the event loop.
const FAST_POLL_INTERVAL: Duration = Duration::from_millis(50);
const SLOW_POLL_INTERVAL: Duration = Duration::from_millis(250);

/// The number of frames still to be drawn, including this one.
#[derive(Resource, Clone, Copy)]
struct FramesToDraw(u8);

impl FramesToDraw {
    fn draws_this_frame(self) -> bool {
        self.0 > 0
    }

    /// Whether the event loop may sleep after this frame.
    fn may_sleep(self) -> bool {
        self.0 <= 1
    }
}

/// Replaces the render app's main schedule, and runs that only for frames that are drawn.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct RenderUnlessIdle;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(FramesToDraw(FRAMES_AFTER_CHANGE))
        .add_systems(PreUpdate, discard_idle_time.before(InputSystems))
        .add_systems(Last, update_idle_state);
    #[cfg(target_os = "linux")]
    app.add_plugins(x11::plugin);
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        skip_rendering_while_idle(render_app);
    }
}

/// Wraps the render app's extract step and its schedule. Turning the camera off would not do,
/// because that still presents a blank frame.
fn skip_rendering_while_idle(render_app: &mut SubApp) {
    let Some(schedule) = render_app.update_schedule else {
        return;
    };
    let Some(mut extract) = render_app.take_extract() else {
        return;
    };
    render_app.set_extract(move |main_world, render_world| {
        let frames = *main_world.resource::<FramesToDraw>();
        render_world.insert_resource(frames);
        if frames.draws_this_frame() {
            extract(main_world, render_world);
        }
    });
    render_app.update_schedule = Some(RenderUnlessIdle.intern());
    render_app.add_systems(RenderUnlessIdle, move |world: &mut World| {
        if world.resource::<FramesToDraw>().draws_this_frame() {
            world.run_schedule(schedule);
        }
    });
}

/// Zeroes the delta time after a sleep, so that the game does not run ticks to catch up.
fn discard_idle_time(
    frames: Res<FramesToDraw>,
    mut virtual_time: ResMut<Time<Virtual>>,
    mut time: ResMut<Time>,
) {
    if frames.may_sleep() {
        virtual_time.advance_by(Duration::ZERO);
        *time = virtual_time.as_generic();
    }
}

/// Decides whether this frame is drawn, and how long the event loop may sleep after it.
fn update_idle_state(
    mut redraw_requests: MessageReader<RedrawNeeded>,
    mut window_events: MessageReader<WindowEvent>,
    loading: Res<State<AssetLoading>>,
    input: Res<InputState>,
    gamepads: Query<(), With<Gamepad>>,
    #[cfg(feature = "online")] room: Option<Res<crate::shell::online::OnlineRoom>>,
    mut frames: ResMut<FramesToDraw>,
    mut winit: ResMut<WinitSettings>,
) {
    // Moving the mouse changes nothing by itself. A hover effect requests its own redraw.
    let is_mouse_motion = |event: &WindowEvent| {
        matches!(
            event,
            WindowEvent::MouseMotion(_) | WindowEvent::CursorMoved(_)
        )
    };
    // Counting reads every message, so that none is left for the next frame.
    let changes = redraw_requests.read().count()
        + window_events
            .read()
            .filter(|event| !is_mouse_motion(event))
            .count();

    if changes > 0 || *loading != AssetLoading::Done {
        frames.0 = FRAMES_AFTER_CHANGE;
    } else {
        frames.0 = frames.0.saturating_sub(1);
    }

    let needs_fast_poll = !gamepads.is_empty() || !input.held.is_empty();
    #[cfg(feature = "online")]
    let needs_fast_poll = needs_fast_poll || room.is_some();
    let update_mode = if !frames.may_sleep() {
        UpdateMode::Continuous
    } else if !needs_fast_poll {
        UpdateMode::reactive_low_power(SLOW_POLL_INTERVAL)
    } else {
        UpdateMode::reactive_low_power(FAST_POLL_INTERVAL)
    };
    *winit = WinitSettings {
        focused_mode: update_mode,
        unfocused_mode: update_mode,
    };
}
