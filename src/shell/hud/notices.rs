//! Shows what the store has to tell the player, a few notices at a time.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    shell::{mode::FrameSystems, platform::complain, storage::Store},
    view::ui::Notices,
};

const NOTICE_TIME: Duration = Duration::from_secs(12);
const MOST_NOTICES: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_notices.in_set(FrameSystems::Hud));
}

fn show_notices(
    store: Res<Store>,
    time: Res<Time<Real>>,
    mut notices: ResMut<Notices>,
    mut showing: Local<Vec<(String, Duration)>>,
) {
    for notice in store.take_notices() {
        if showing.iter().all(|(known, _)| *known != notice) {
            complain(&notice);
            showing.push((notice, Duration::ZERO));
        }
    }
    for (_, shown_for) in showing.iter_mut().take(MOST_NOTICES) {
        *shown_for += time.delta();
    }
    showing.retain(|&(_, shown_for)| shown_for < NOTICE_TIME);
    notices.set_if_neq(Notices(showing.iter().take(MOST_NOTICES).map(|(notice, _)| notice.clone()).collect()));
}
