//! Queues what the store has to tell the player.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use crate::{
    shell::{
        mode::FrameSystems,
        platform::complain,
        storage::{Store, notice::Notice},
    },
    view::ui::Notices,
};

const NOTICE_TIME: Duration = Duration::from_secs(7);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, queue_notices.in_set(FrameSystems::Hud));
}

fn queue_notices(
    (store, time): (Res<Store>, Res<Time<Real>>),
    notices: ResMut<Notices>,
    (mut queue, mut shown_for): (Local<VecDeque<Notice>>, Local<Duration>),
) {
    *shown_for = if queue.is_empty() { Duration::ZERO } else { *shown_for + time.delta() };
    if *shown_for >= NOTICE_TIME {
        queue.pop_front();
        *shown_for = Duration::ZERO;
    }
    for notice in store.take_notices() {
        if !queue.contains(&notice) {
            complain(format!("{} {}", notice.words, notice.details).trim_end());
        }
        if queue.iter().all(|queued| queued.words != notice.words) {
            queue.push_back(notice);
        }
    }
    let words = queue.iter().map(|notice| notice.words.clone()).collect();
    notices.map_unchanged(|notices| &mut notices.queue).set_if_neq(words);
}
