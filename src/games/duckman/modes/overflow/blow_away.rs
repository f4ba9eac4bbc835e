//! Sending enemies to the pen, which happens after a quack, a catch or a rebuild.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{components::Follower, messages::BlownAway, resources::Stack};
use crate::{
    games::duckman::{
        ai::arcade::ArcadeAi,
        components::{ENEMY_SPAWN_DIRECTION, Edible, Enemy, Player, ReleaseTimer},
        rules::MazeRules,
    },
    grid::space::{movement::MoverQuery, position::Position},
};

/// Sends hunters back to the pen.
#[derive(SystemParam)]
pub(super) struct HunterRecall<'w, 's> {
    rules: Res<'w, MazeRules>,
    hunters: Query<
        'w,
        's,
        (
            &'static mut Enemy,
            MoverQuery,
            &'static mut ArcadeAi,
            &'static mut Edible,
            &'static mut ReleaseTimer,
        ),
        Without<Player>,
    >,
    blown_away: MessageWriter<'w, BlownAway>,
}

impl HunterRecall<'_, '_> {
    /// Sends each hunter whose position `is_hit` to the pen, for `extra_ticks` more than usual.
    pub(super) fn send_to_pen(&mut self, extra_ticks: u32, is_hit: impl Fn(Position) -> bool) {
        let rest_ticks = self.rules.hunting.map_or(0, |hunting| hunting.rest_ticks);
        for (mut enemy, mut mover, mut ai, mut edible, mut release) in &mut self.hunters {
            let position = *mover.position;
            if !is_hit(position) {
                continue;
            }
            // A hunter that is still waiting in the pen does not move, so there is nothing to show.
            if release.is_over() {
                self.blown_away
                    .write(BlownAway::Hunter(enemy.kind, position));
            }
            mover.teleport_to(enemy.home, ENEMY_SPAWN_DIRECTION);
            // Each rests for up to twice the usual time, so that they come out one by one.
            let random_ticks = enemy.rng.next_below(rest_ticks.into()) as u32;
            let wait = extra_ticks + u32::from(rest_ticks) + random_ticks;
            release.0 = release.0.max(wait);
            ai.reset();
            edible.0 = 0;
        }
    }

    /// Makes every hunter plan its route again, which it must after the walls have changed.
    pub(super) fn clear_plans(&mut self) {
        for (_, _, mut ai, ..) in &mut self.hunters {
            ai.clear_plans();
        }
    }
}

/// Removes followers from the stack for good.
#[derive(SystemParam)]
pub(super) struct FollowerRemoval<'w, 's> {
    commands: Commands<'w, 's>,
    stack: ResMut<'w, Stack>,
    followers: Query<'w, 's, (&'static Follower, &'static Position)>,
    blown_away: MessageWriter<'w, BlownAway>,
}

impl FollowerRemoval<'_, '_> {
    /// Despawns each follower whose position `is_hit`.
    pub(super) fn remove(&mut self, is_hit: impl Fn(Position) -> bool) {
        self.stack.followers.retain(|&entity| {
            let Ok((follower, &position)) = self.followers.get(entity) else {
                return true;
            };
            if !is_hit(position) {
                return true;
            }
            self.blown_away
                .write(BlownAway::Follower(follower.punctuation, position));
            self.commands.entity(entity).despawn();
            false
        });
    }
}
