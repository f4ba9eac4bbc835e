//! Shows toasts, and queues the warnings that come from the store, such as a failed write.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use crate::{
    shell::{
        mode::{FrameSystems, ShowToast},
        platform::print_error,
        storage::{Store, notice::StoreNotice},
    },
    view::ui::Notices,
};

const TOAST_DURATION: Duration = Duration::from_secs(4);
const NOTICE_DURATION: Duration = Duration::from_secs(7);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ToastTimeLeft>()
        .init_resource::<NoticeQueue>()
        .add_observer(show_toast)
        .add_systems(
            Update,
            (update_notice_queue, expire_toast).in_set(FrameSystems::Hud),
        );
}

/// How much longer the current toast stays on screen.
#[derive(Resource, Default)]
struct ToastTimeLeft(Duration);

/// The store's notices that have not been shown in full yet. The first one is on screen.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct NoticeQueue(VecDeque<StoreNotice>);

fn show_toast(
    toast: On<ShowToast>,
    mut notices: ResMut<Notices>,
    mut time_left: ResMut<ToastTimeLeft>,
) {
    notices.announcement = Some(toast.0.clone());
    time_left.0 = TOAST_DURATION;
}

fn expire_toast(
    mut notices: ResMut<Notices>,
    mut time_left: ResMut<ToastTimeLeft>,
    time: Res<Time<Real>>,
) {
    // One slow frame, such as the one that loads a long challenge, must not use up the whole toast.
    let elapsed = time.delta().min(TOAST_DURATION / 10);
    time_left.0 = time_left.0.saturating_sub(elapsed);
    if time_left.0.is_zero() && notices.announcement.is_some() {
        notices.announcement = None;
    }
}

/// Takes new notices from the store, and shows them one at a time.
fn update_notice_queue(
    store: Res<Store>,
    time: Res<Time<Real>>,
    notices: ResMut<Notices>,
    mut queue: ResMut<NoticeQueue>,
    mut time_shown: Local<Duration>,
) {
    if !queue.is_empty() {
        *time_shown += time.delta();
    }
    if *time_shown >= NOTICE_DURATION {
        queue.pop_front();
        *time_shown = Duration::ZERO;
    }
    for notice in store.take_notices() {
        // The details go only to the terminal, so notices that differ in those share one message.
        if !queue.contains(&notice) {
            print_error(format!("{} {}", notice.message, notice.details).trim_end());
        }
        if queue.iter().all(|queued| queued.message != notice.message) {
            queue.push_back(notice);
        }
    }
    let warning = queue.front().map(|notice| notice.message.clone());
    notices
        .map_unchanged(|notices| &mut notices.warning)
        .set_if_neq(warning);
}
