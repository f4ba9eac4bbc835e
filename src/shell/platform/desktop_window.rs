//! A desktop's window manager, which shows an icon, and the signals that ask a program to end.

use bevy::{
    asset::io::AssetSourceBuilder,
    ecs::system::NonSendMarker,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
    winit::WINIT_WINDOWS,
};

use crate::view::{
    assets::{AssetLoading, in_memory_source, resample::SpriteImages},
    rendering::canvas::SpriteId,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(AssetLoading::Done), set_icon);
    #[cfg(unix)]
    app.add_plugins(exit_on_signals);
}

/// A desktop program always gets to drop its world, which saves.
pub(crate) fn on_page_hide(_save: impl Fn() + 'static) {}

/// The tunes are inside the binary.
pub(crate) fn music_source() -> AssetSourceBuilder {
    macro_rules! files {
        ($($name:literal)+) => {
            &[$((concat!($name, ".ogg"), include_bytes!(concat!("../../../assets/music/", $name, ".ogg")))),+]
        };
    }
    static FILES: &[(&str, &[u8])] = files!(
        "title" "duckman" "duckman_egg" "duckman_last_life" "wanderer" "snake" "eschaton"
        "overflow_1" "overflow_2" "overflow_3" "overflow_4" "overflow_finale" "pecking_order"
    );
    in_memory_source(FILES)
}

/// Long work that must not hold a frame up. It runs on another thread, and stops when this is dropped.
pub(crate) struct BackgroundTask<T>(Task<T>);

impl<T: Send + 'static> BackgroundTask<T> {
    pub(crate) fn start(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self(AsyncComputeTaskPool::get().spawn(work))
    }

    /// To be called on every frame, until it gives the result.
    pub(crate) fn poll(&mut self) -> Option<T> {
        check_ready(&mut self.0)
    }
}

/// A desktop is taken to have a keyboard until it is touched.
pub(crate) fn is_touch_screen() -> bool {
    false
}

/// A command line is read only once.
pub(crate) fn set_query(_query: &str) {}

/// The window is as it was last asked to be.
pub(crate) fn is_full_screen() -> Option<bool> {
    None
}

/// Bevy handles only Ctrl-C. The exit code is the one that a shell gives for the signal.
#[cfg(unix)]
fn exit_on_signals(app: &mut App) {
    use std::sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    };

    use signal_hook::consts::{SIGHUP, SIGTERM};

    let code = Arc::new(AtomicUsize::new(0));
    for signal in [SIGTERM, SIGHUP] {
        signal_hook::flag::register_usize(signal, code.clone(), 128 + signal as usize)
            .expect("these can be caught");
    }
    app.add_systems(Update, move |mut exit: MessageWriter<AppExit>| {
        exit.write_batch(
            std::num::NonZero::new(code.load(Ordering::Relaxed) as u8).map(AppExit::Error),
        );
    });
}

fn set_icon(pictures: SpriteImages, _main_thread: NonSendMarker) {
    const SIDE: u32 = 64;
    let icon = winit::window::Icon::from_rgba(
        pictures.cut_out(SpriteId::CURSOR, SIDE as usize),
        SIDE,
        SIDE,
    )
    .ok();
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows
            .values()
            .for_each(|window| window.set_window_icon(icon.clone()))
    });
}
