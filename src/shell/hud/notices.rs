//! Queues what the store has to tell the player, and shows good news.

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

const NEWS_TIME: Duration = Duration::from_secs(4);
const NOTICE_TIME: Duration = Duration::from_secs(7);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NewsLeft>()
        .add_observer(announce)
        .add_systems(Update, (queue_notices, drop_news).in_set(FrameSystems::Hud));
}

/// How much longer the news stays.
#[derive(Resource, Default)]
struct NewsLeft(Duration);

fn announce(news: On<ShowToast>, mut notices: ResMut<Notices>, mut left: ResMut<NewsLeft>) {
    (notices.announcement, left.0) = (Some(news.0.clone()), NEWS_TIME);
}

fn drop_news(mut notices: ResMut<Notices>, mut left: ResMut<NewsLeft>, time: Res<Time<Real>>) {
    // The frame that opened a long challenge must not use its news up.
    left.0 = left.0.saturating_sub(time.delta().min(NEWS_TIME / 10));
    if left.0.is_zero() && notices.announcement.is_some() {
        notices.announcement = None;
    }
}

fn queue_notices(
    (store, time): (Res<Store>, Res<Time<Real>>),
    notices: ResMut<Notices>,
    (mut queue, mut shown_for): (Local<VecDeque<StoreNotice>>, Local<Duration>),
) {
    *shown_for = if queue.is_empty() {
        Duration::ZERO
    } else {
        *shown_for + time.delta()
    };
    if *shown_for >= NOTICE_TIME {
        queue.pop_front();
        *shown_for = Duration::ZERO;
    }
    for notice in store.take_notices() {
        if !queue.contains(&notice) {
            print_error(format!("{} {}", notice.message, notice.details).trim_end());
        }
        if queue.iter().all(|queued| queued.message != notice.message) {
            queue.push_back(notice);
        }
    }
    let words = queue.iter().map(|notice| notice.message.clone()).collect();
    notices
        .map_unchanged(|notices| &mut notices.queue)
        .set_if_neq(words);
}
