//! Opening the window, or saying why it cannot be opened, and keeping its title and mode current.

use std::{panic, process::ExitCode};

use bevy::{
    ecs::schedule::SingleThreadedExecutor,
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderApp, RenderPlugin},
    window::{PrimaryWindow, WindowMode},
};

use super::{
    idle, platform,
    play::Play,
    screens::name::Typing,
    storage::{Store, settings::Settings},
    viewer::Viewer,
};
use crate::{
    grid::source::printable,
    view::{
        self, Loading,
        stage::Stage,
        ui::{DESIGN_SIZE, Panel},
    },
};

const NAME: &str = "Duck-Man";

/// What Bevy's panic says when something is missing, and what to tell the player instead.
const MISSING: &[(&str, &str)] = &[
    (
        "Failed to build event loop",
        "there is no display to open a window on. Start Duck-Man from a desktop, or set DISPLAY or \
         WAYLAND_DISPLAY to a running one (X11 also needs libX11, libXcursor and libXi).",
    ),
    (
        "libxkbcommon",
        "a keyboard library is missing. Install libxkbcommon-x11 (on Debian and Ubuntu, libxkbcommon-x11-0).",
    ),
    ("Unable to find a GPU", NO_GPU),
    ("Failed to create wgpu surface", NO_GPU),
];
const NO_GPU: &str = "no graphics driver was found. Install your GPU's Vulkan or OpenGL driver, or a software one (on \
                      Debian and Ubuntu, mesa-vulkan-drivers and libvulkan1).";

/// Runs the cabinet in a window. `begin` chooses its first screen.
pub(super) fn open(begin: impl FnOnce(&mut World) + Send + Sync + 'static) -> ExitCode {
    explain_missing_hardware();
    let mut app = App::new();
    let window = Window {
        title: NAME.to_owned(),
        name: Some("duckman".to_owned()),
        resolution: DESIGN_SIZE.into(),
        // These three are for the browser, where the page itself keeps keys from scrolling it.
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        prevent_default_event_handling: false,
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 240.0, ..default() },
        ..default()
    };
    let bevy = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        // A resting window would not come back for a pipeline that finished late.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    // It would show each key press a frame later.
    #[cfg(not(target_family = "wasm"))]
    let bevy = bevy.disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>();
    view::embedded_source(&mut app);
    app.add_plugins(bevy);
    super::plugin(&mut app, Store::locate());
    let mut begin = Some(begin);
    app.add_plugins((view::plugin, idle::plugin, platform::plugin))
        .add_systems(OnEnter(Loading::Done), move |world: &mut World| begin.take().map_or((), |begin| begin(world)))
        .add_systems(PostUpdate, dress);

    run_on_one_thread(app.world_mut());
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        run_on_one_thread(render.world_mut());
    }
    match app.run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(code) => code.get().into(),
    }
}

/// A frame has so little work that sharing it among threads costs more than it saves.
fn run_on_one_thread(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

/// Bevy panics where a display or a GPU is missing, and offers no way to ask first.
fn explain_missing_hardware() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let Some((_, advice)) = MISSING.iter().find(|(symptom, _)| message.contains(symptom)) else {
            return usual(panic);
        };
        platform::give_up(format_args!("error: {advice} `duckman sim` plays without a window."));
        std::process::exit(1);
    }));
}

fn dress(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    stage: NonSend<Stage>,
    (settings, panel): (Res<Settings>, Res<Panel>),
    (play, viewer): (Option<Res<Play>>, Option<Res<Viewer>>),
    typing: Option<Res<Typing>>,
) {
    let mut parts = vec![NAME.to_owned()];
    if let Some(game) = stage.0.as_ref().map(|scene| &scene.game).filter(|_| play.is_some() || viewer.is_some()) {
        parts.push(printable(&game.level().title));
        parts.extend(game.level().difficulty(&game.options()).map(|difficulty| format!("Difficulty {difficulty}")));
        parts.push(format!("Score {}", game.score()));
    }
    parts.extend(viewer.map(|_| "Replay".to_owned()));
    parts.extend(panel.0.as_ref().map(|page| page.title.clone()));
    let title = parts.join(" - ");
    let mode =
        if settings.full_screen { WindowMode::BorderlessFullscreen(MonitorSelection::Current) } else { default() };
    if (&window.title, window.mode, window.ime_enabled) != (&title, mode, typing.is_some()) {
        (window.title, window.mode, window.ime_enabled) = (title, mode, typing.is_some());
    }
}
