//! The quack, which blows nearby enemies away at the cost of some speed.

use bevy::prelude::*;

use super::{
    blow_away::{FollowerRemoval, HunterRecall},
    messages::{HalfRebuilt, Quacked},
    resources::{Daze, Halves, Quacks, Streak},
    rules::RunRules,
    system_sets::OverflowSystems,
};
use crate::{
    games::duckman::{components::Player, rules::MazeRules},
    grid::{
        sim::tick::{Key, TickCount},
        space::position::Position,
    },
};

/// The key that quacks.
pub(crate) const KEY: Key = Key(b'Q');

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (
            use_quack.in_set(OverflowSystems::Quack),
            earn_quack.in_set(OverflowSystems::EarnQuack),
        ),
    );
}

/// Blows away every enemy in reach, the duck's own followers included, when the key is pressed.
fn use_quack(
    key: Res<Key>,
    tick: Res<TickCount>,
    daze: Res<Daze>,
    rules: Res<MazeRules>,
    run: Res<RunRules>,
    mut quacks: ResMut<Quacks>,
    mut streak: ResMut<Streak>,
    duck: Single<&Position, With<Player>>,
    mut enemies: ParamSet<(HunterRecall, FollowerRemoval)>,
    mut quacked: MessageWriter<Quacked>,
) {
    // A press during a daze came too late, and should not waste a quack.
    if *key != KEY || daze.is_active() || !quacks.is_ready(tick.0) {
        return;
    }
    quacks.left -= 1;
    quacks.last = Some((tick.0, **duck));
    streak.slow_down(run.quack.speed_cost.into(), &rules);
    let is_in_reach = |enemy: Position| run.quack.reaches(**duck, enemy);
    enemies.p0().send_to_pen(0, is_in_reach);
    enemies.p1().remove(is_in_reach);
    quacked.write(Quacked);
}

/// Gives a used quack back after every `halves_to_earn` rebuilds.
fn earn_quack(
    mut half_rebuilt: MessageReader<HalfRebuilt>,
    run: Res<RunRules>,
    halves: Res<Halves>,
    mut quacks: ResMut<Quacks>,
) {
    if half_rebuilt.read().count() == 0 {
        return;
    }
    let rebuilds = halves.total_rebuilds();
    if rebuilds.is_multiple_of(run.quack.halves_to_earn.into()) {
        quacks.left = quacks.left.saturating_add(1).min(run.quack.count);
    }
}
