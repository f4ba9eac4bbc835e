//! Being caught, which costs time, speed, the streak and the stack, but never the run.

use bevy::prelude::*;

use super::{
    quack::{FollowerRemoval, HunterRecall},
    rules::RunRules,
    stack::Stack,
    streak::Streak,
};
use crate::games::duckman::{
    collisions::EnemyContacts, messages::PlayerCaught, resources::EnemyOrder, rules::MazeRules,
};

#[derive(Resource, Clone, Default)]
pub(crate) struct Daze {
    /// For how many more ticks the duck sits where she was caught, counting this one.
    pub ticks_left: u32,
    /// How often she has been caught.
    pub times_caught: u32,
}

impl Daze {
    pub(crate) fn is_active(&self) -> bool {
        self.ticks_left > 0
    }
}

pub(crate) fn wear_off(mut daze: ResMut<Daze>) {
    daze.ticks_left = daze.ticks_left.saturating_sub(1);
}

/// Resolves each hunter's contact with the duck. Being caught costs no life, only a daze.
pub(crate) fn meet_hunters(enemy_order: Res<EnemyOrder>, mut contacts: EnemyContacts) {
    for &hunter in &enemy_order.0 {
        contacts.resolve(hunter);
    }
}

pub(crate) fn stumble(
    mut caught: MessageReader<PlayerCaught>,
    (rules, run): (Res<MazeRules>, Res<RunRules>),
    (mut daze, mut streak): (ResMut<Daze>, ResMut<Streak>),
    mut enemies: ParamSet<(HunterRecall, FollowerRemoval, ResMut<Stack>)>,
) {
    if caught.read().count() == 0 {
        return;
    }
    *daze = Daze {
        ticks_left: u32::from(run.daze_ticks) + 1,
        times_caught: daze.times_caught + 1,
    };
    *streak = Streak::new(&rules);
    enemies.p0().blow_home(daze.ticks_left, |_| true);
    enemies.p1().blow_away(|_| true);
    enemies.p2().edible_ticks = 0;
}
