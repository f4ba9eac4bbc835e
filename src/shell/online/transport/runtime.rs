//! Runs the network's tasks: on a thread of their own on a desktop, and between frames in a browser.

#[cfg(not(target_family = "wasm"))]
pub(crate) use self::desktop::*;

#[cfg(target_family = "wasm")]
pub(super) fn spawn_endpoint(task: impl Future<Output = ()> + 'static) {
    n0_future::task::spawn(task);
}

/// Does nothing, because a page cannot delay its own closing.
#[cfg(target_family = "wasm")]
pub(crate) fn wait_for_goodbyes() {}

#[cfg(not(target_family = "wasm"))]
mod desktop {
    use std::{
        sync::{Arc, LazyLock, OnceLock},
        time::Duration,
    };

    use tokio::{
        runtime::{Builder, Runtime},
        sync::RwLock,
    };

    const MAX_EXIT_DELAY: Duration = Duration::from_secs(2);

    /// The thread starts with the first room, so a game that stays offline never has it.
    static RUNTIME: OnceLock<Runtime> = OnceLock::new();
    /// Each endpoint holds a read lock until it has closed.
    static OPEN_ENDPOINTS: LazyLock<Arc<RwLock<()>>> = LazyLock::new(Arc::default);

    pub(crate) fn spawn_endpoint(task: impl Future<Output = ()> + Send + 'static) {
        let runtime = RUNTIME.get_or_init(|| {
            let mut builder = Builder::new_multi_thread();
            builder.worker_threads(1).enable_all();
            builder.build().expect("the system can start a thread")
        });
        let lock = OPEN_ENDPOINTS.clone().try_read_owned();
        runtime.spawn(async move {
            task.await;
            drop(lock);
        });
    }

    /// Delays the program's exit until every room that was dropped has told its peers.
    pub(crate) fn wait_for_goodbyes() {
        if let Some(runtime) = RUNTIME.get() {
            runtime.block_on(async {
                // A peer that does not answer in time will notice the silence instead.
                let _ = tokio::time::timeout(MAX_EXIT_DELAY, OPEN_ENDPOINTS.write()).await;
            });
        }
    }
}
