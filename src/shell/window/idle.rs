//! Resting while nothing changes: no drawing, and only a slow poll for gamepads and files.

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
    view::{RedrawNeeded, assets::AssetLoading},
};

/// Layout, font atlases and texture uploads each trail a change by a frame or so.
const TRAILING_FRAMES: u8 = 4;
/// A gamepad cannot wake the event loop, so it is polled: briskly only if one is plugged in.
const POLL_WITH_GAMEPAD: Duration = Duration::from_millis(50);
const POLL: Duration = Duration::from_millis(250);
/// X11 without a compositor can wipe a window, and Bevy is not told.
const REPAINT: Duration = Duration::from_secs(10);

/// How many more frames to draw.
#[derive(Resource)]
struct Awake(u8);

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct RenderIfAwake;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Awake(TRAILING_FRAMES))
        .add_systems(PreUpdate, forget_rest.before(InputSystems))
        .add_systems(Last, decide);

    // Turning the camera off would still present a blank frame, so the render app is skipped whole.
    let Some(render) = app.get_sub_app_mut(RenderApp) else {
        return;
    };
    let (Some(mut extract), Some(schedule)) = (render.take_extract(), render.update_schedule)
    else {
        return;
    };
    render.update_schedule = Some(RenderIfAwake.intern());
    render.set_extract(move |main, render| {
        let frames = main.resource::<Awake>().0;
        render.insert_resource(Awake(frames));
        if frames > 0 {
            extract(main, render);
        }
    });
    render.add_systems(RenderIfAwake, move |world: &mut World| {
        if world.resource::<Awake>().0 > 0 {
            world.run_schedule(schedule);
        }
    });
}

/// Time spent resting is not play, and must not be caught up with.
fn forget_rest(awake: Res<Awake>, mut time: ResMut<Time<Virtual>>, mut generic: ResMut<Time>) {
    if awake.0 < 2 {
        time.advance_by(Duration::ZERO);
        *generic = time.as_generic();
    }
}

fn decide(
    (mut pictures, mut events): (MessageReader<RedrawNeeded>, MessageReader<WindowEvent>),
    (loading, controls, time): (Res<State<AssetLoading>>, Res<InputState>, Res<Time<Real>>),
    gamepads: Query<(), With<Gamepad>>,
    (mut awake, mut winit): (ResMut<Awake>, ResMut<WinitSettings>),
    mut last_drawn: Local<Duration>,
) {
    let disturbs = |event: &&WindowEvent| {
        !matches!(
            event,
            WindowEvent::MouseMotion(_) | WindowEvent::CursorMoved(_)
        )
    };
    let changes = pictures.read().count() + events.read().filter(disturbs).count();
    awake.0 = match changes {
        0 if *loading == AssetLoading::Done => awake
            .0
            .saturating_sub(1)
            .max(u8::from(time.elapsed() - *last_drawn > REPAINT)),
        _ => TRAILING_FRAMES,
    };
    if awake.0 > 0 {
        *last_drawn = time.elapsed();
    }
    let mode = match awake.0 {
        2.. => UpdateMode::Continuous,
        _ if gamepads.is_empty() && controls.held.is_empty() => {
            UpdateMode::reactive_low_power(POLL)
        }
        _ => UpdateMode::reactive_low_power(POLL_WITH_GAMEPAD),
    };
    *winit = WinitSettings {
        focused_mode: mode,
        unfocused_mode: mode,
    };
}
