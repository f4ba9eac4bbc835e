//! Building the Bevy app from the shell's plugins, and running it in a window.

#[cfg(feature = "dev")]
mod dev_tools;
mod gpu;
mod idle;
mod opening;
mod page;
#[cfg(not(target_family = "wasm"))]
mod sound_errors;
mod startup_errors;
mod title;

use std::process::ExitCode;

use bevy::{
    app::{PanicHandlerPlugin, PluginGroupBuilder},
    asset::AssetMetaCheck,
    ecs::schedule::SingleThreadedExecutor,
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderApp,
};

use super::{
    editor,
    first_screen::FirstScreen,
    hud, import, input, menus,
    mode::{self, Mode},
    platform, play, routing,
    storage::{self, Store},
};
use crate::{
    grid::sim::tick::TICKS_PER_SECOND,
    view::{
        self,
        assets::{self, AssetLoading},
        ui::DESIGN_SIZE,
    },
};

/// Opens the window, and runs the app until it exits.
pub(super) fn open(first_screen: FirstScreen) -> ExitCode {
    startup_errors::explain_panics();
    let store = Store::for_current_user();
    let mut app = build_app(bevy_plugins(), store.clone(), first_screen);
    platform::on_page_hide(move || store.flush_all_writes());
    app.add_plugins((
        gpu::plugin,
        idle::plugin,
        page::plugin,
        title::plugin,
        platform::plugin,
        platform::transfers_plugin,
    ));
    #[cfg(feature = "dev")]
    app.add_plugins(dev_tools::plugin);
    run_on_one_thread(&mut app);
    match app.run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(code) => code.get().into(),
    }
}

/// Builds the whole app on top of the given Bevy plugins. Tests pass ones with no window or GPU.
pub(super) fn build_app(bevy: PluginGroupBuilder, store: Store, first_screen: FirstScreen) -> App {
    let mut app = App::new();
    // Asset sources must be registered before Bevy's `AssetPlugin` is added.
    assets::register_embedded_assets(&mut app);
    app.register_asset_source(view::audio::music::MUSIC_SOURCE, platform::music_source());
    if let Some(source) = platform::font_source() {
        view::cjk_font::register_source(&mut app, source);
    }
    // Every first screen leaves `Mode::Off`, so this runs once.
    let show_once = (move |commands: Commands| opening::show_first_screen(commands, &first_screen))
        .run_if(in_state(AssetLoading::Done).and_then(in_state(Mode::Off)));
    app.add_plugins(bevy)
        .insert_resource(Time::<Fixed>::from_hz(TICKS_PER_SECOND.into()))
        .insert_resource(store)
        .add_plugins((view::plugin, input::plugin, mode::plugin, storage::plugin))
        .add_plugins((
            play::plugin,
            hud::plugin,
            editor::plugin,
            menus::plugin,
            import::plugin,
            routing::plugin,
        ))
        .add_systems(Update, show_once.before(mode::FrameSystems::Play));
    app
}

/// Returns Bevy's default plugins, configured for this game.
pub(super) fn bevy_plugins() -> PluginGroupBuilder {
    let window = Window {
        title: title::APP_NAME.to_owned(),
        name: Some("duckman".to_owned()),
        resolution: DESIGN_SIZE.into(),
        // The next three fields are for browsers. `web/keyboard.js` chooses which keys the page
        // ignores.
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        prevent_default_event_handling: false,
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 240.0,
            ..default()
        },
        ..default()
    };
    let log = LogPlugin {
        // A player needs to see only errors, but the dev tools log at the info level.
        level: if cfg!(feature = "dev") {
            Level::INFO
        } else {
            Level::ERROR
        },
        ..default()
    };
    #[cfg(not(target_family = "wasm"))]
    let log = LogPlugin {
        custom_layer: |_| {
            use bevy::log::tracing_subscriber::Layer;
            let sound = sound_errors::SoundErrorThrottle::default();
            Some(
                sound
                    .and_then(platform::desktop_dialog_errors::DialogErrorWatcher)
                    .boxed(),
            )
        },
        ..log
    };
    let bevy = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            // The menus handle a request to close, so that they can ask about unsaved work first.
            close_when_requested: false,
            ..default()
        })
        .set(log)
        .set(AssetPlugin {
            meta_check: AssetMetaCheck::Never,
            ..default()
        })
        .set(gpu::render_plugin())
        // In a browser this plugin would replace the hook that makes crash reports.
        .disable::<PanicHandlerPlugin>();
    // Pipelined rendering would show each key press a frame later.
    #[cfg(not(target_family = "wasm"))]
    let bevy = bevy.disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>();
    bevy
}

/// Makes every schedule single-threaded. A frame has so little work that threads cost more than
/// they save.
pub(super) fn run_on_one_thread(app: &mut App) {
    let use_one_thread = |sub_app: &mut SubApp| {
        for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    };
    use_one_thread(app.main_mut());
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        use_one_thread(render_app);
    }
}
