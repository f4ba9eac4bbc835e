//! The desktop side of the window: its icon, exit signals, embedded music and background tasks.

use bevy::{
    asset::io::AssetSourceBuilder,
    ecs::system::NonSendMarker,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
    window::WindowMode,
    winit::WINIT_WINDOWS,
};

use crate::view::assets::{AssetLoading, SpriteId, in_memory_source, resample::SpriteImages};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(AssetLoading::Done), set_icon);
    #[cfg(unix)]
    app.add_plugins(exit_on_signals);
}

/// Does nothing on a desktop, where the world is always dropped at exit, which saves the game.
pub(crate) fn on_page_hide(_save: impl Fn() + 'static) {}

/// Returns the asset source for music, which is embedded in the binary on a desktop.
pub(crate) fn music_source() -> AssetSourceBuilder {
    macro_rules! files {
        ($($name:literal)+) => {
            &[$((concat!($name, ".ogg"), include_bytes!(concat!("../../../assets/music/", $name, ".ogg")))),+]
        };
    }
    static FILES: &[(&str, &[u8])] = files!(
        "title" "duckman" "duckman_egg" "duckman_last_life" "wanderer" "snake" "eschaton"
        "overflow_1" "overflow_2" "overflow_3" "overflow_4" "overflow_finale" "pecking_order"
        "fair" "river" "glacier" "farm" "press" "boss"
    );
    in_memory_source(FILES)
}

/// Returns `None`, because Bevy finds the system's fonts on a desktop.
pub(crate) fn font_source() -> Option<AssetSourceBuilder> {
    None
}

/// Slow work that must not delay a frame. It runs on another thread, and is cancelled when dropped.
pub(crate) struct BackgroundTask<T>(Task<T>);

impl<T: Send + 'static> BackgroundTask<T> {
    pub(crate) fn start(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self(AsyncComputeTaskPool::get().spawn(work))
    }

    /// Returns the result once it is ready. Call this on every frame until then.
    pub(crate) fn poll(&mut self) -> Option<T> {
        check_ready(&mut self.0)
    }
}

/// Whether to start with touch controls. A desktop starts with keyboard controls.
pub(crate) fn is_touch_screen() -> bool {
    false
}

/// Does nothing on a desktop, which has no address bar.
pub(crate) fn set_query(_query: &str) {}

/// Does nothing on a desktop, which has no page around the game.
pub(crate) fn describe_screen(_is_main_menu: bool, _is_party_running: bool) {}

/// Does nothing on a desktop, where the game's own menu asks before the window closes.
pub(crate) fn ask_before_closing(_has_unsaved_work: bool) {}

/// Whether the window learns of a file that is dropped on it. On Wayland, winit reports none.
pub(crate) fn can_drop_files() -> bool {
    // winit chooses Wayland by these two variables.
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    !(is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}

pub(crate) fn can_full_screen() -> bool {
    true
}

pub(crate) fn set_full_screen(window: &mut Window, is_full_screen: bool) {
    window.mode = if is_full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
}

/// Returns `None`, because a desktop window is assumed to follow the full-screen setting.
pub(crate) fn is_full_screen() -> Option<bool> {
    None
}

/// Exits cleanly on SIGTERM and SIGHUP, so that the game is saved. Bevy handles only Ctrl-C.
#[cfg(unix)]
fn exit_on_signals(app: &mut App) {
    use std::sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    };

    use signal_hook::consts::{SIGHUP, SIGTERM};

    // This stays 0 until a signal arrives. By convention, the exit code is 128 plus the signal.
    let exit_code = Arc::new(AtomicUsize::new(0));
    for signal in [SIGTERM, SIGHUP] {
        signal_hook::flag::register_usize(signal, exit_code.clone(), 128 + signal as usize)
            .expect("these signals can be caught");
    }
    app.add_systems(Update, move |mut exit: MessageWriter<AppExit>| {
        if let Some(code) = std::num::NonZero::new(exit_code.load(Ordering::Relaxed) as u8) {
            exit.write(AppExit::Error(code));
        }
    });
}

/// Sets the window's icon. winit's windows can only be reached from the main thread.
fn set_icon(sprites: SpriteImages, _main_thread: NonSendMarker) {
    const ICON_SIZE: u32 = 64;
    let pixels = sprites.sprite_pixels(SpriteId::CURSOR, ICON_SIZE as usize);
    let icon = winit::window::Icon::from_rgba(pixels, ICON_SIZE, ICON_SIZE).ok();
    WINIT_WINDOWS.with_borrow(|winit_windows| {
        for window in winit_windows.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}
