//! Being caught, which costs time, speed, the streak and the stack, but never ends the run.

use bevy::prelude::*;

use super::{
    blow_away::{FollowerRemoval, HunterRecall},
    resources::{Daze, Stack, Streak},
    rules::RunRules,
    system_sets::OverflowSystems,
};
use crate::games::duckman::{
    collisions::EnemyContacts, messages::PlayerCaught, resources::EnemyOrder, rules::MazeRules,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (
            count_down_daze.in_set(OverflowSystems::CountDownDaze),
            meet_hunters.in_set(OverflowSystems::MeetHunters),
            start_daze.in_set(OverflowSystems::StartDaze),
        ),
    );
}

fn count_down_daze(mut daze: ResMut<Daze>) {
    daze.ticks_left = daze.ticks_left.saturating_sub(1);
}

/// Resolves each hunter's contact with the duck. Being caught costs no life, only a daze.
fn meet_hunters(enemy_order: Res<EnemyOrder>, mut contacts: EnemyContacts) {
    for &hunter in &enemy_order.0 {
        contacts.resolve(hunter);
    }
}

/// Dazes a duck that was caught, resets its streak, and clears all enemies out of its way.
fn start_daze(
    mut player_caught: MessageReader<PlayerCaught>,
    rules: Res<MazeRules>,
    run: Res<RunRules>,
    mut daze: ResMut<Daze>,
    mut streak: ResMut<Streak>,
    mut enemies: ParamSet<(HunterRecall, FollowerRemoval, ResMut<Stack>)>,
) {
    if player_caught.read().count() == 0 {
        return;
    }
    // The extra tick is the current one.
    daze.ticks_left = u32::from(run.daze_ticks) + 1;
    daze.times_caught += 1;
    *streak = Streak::new(&rules);
    // The hunters wait out the daze in the pen, so they cannot catch a duck that cannot move.
    enemies.p0().send_to_pen(daze.ticks_left, |_| true);
    enemies.p1().remove(|_| true);
    enemies.p2().edible_ticks = 0;
}
