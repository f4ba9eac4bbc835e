//! The quack, and blowing enemies back to the pen.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    daze::Daze,
    halves::{HalfRebuilt, Halves},
    rules::RunRules,
    sleepers::Punctuation,
    stack::{Follower, Stack},
    streak::Streak,
};
use crate::{
    games::duckman::{
        ai::arcade::ArcadeAi,
        components::{ENEMY_SPAWN_DIRECTION, Edible, Enemy, EnemyKind, Player, ReleaseTimer},
        rules::MazeRules,
    },
    grid::{
        sim::tick::{Key, TICKS_PER_SECOND, TickCount},
        space::{movement::MoverQuery, position::Position},
    },
};

pub(crate) const KEY: Key = Key(b'Q');
/// Two presses in a panic use only one quack.
const BREATH_TICKS: usize = TICKS_PER_SECOND as usize;

#[derive(Resource, Clone)]
pub(crate) struct Quacks {
    pub left: u8,
    /// The tick of the last one, and where she was.
    pub last: Option<(usize, Position)>,
}

impl Quacks {
    pub(crate) fn new(run: &RunRules) -> Self {
        Self {
            left: run.quack.count,
            last: None,
        }
    }

    pub(crate) fn is_ready(&self, tick: usize) -> bool {
        self.left > 0
            && self
                .last
                .is_none_or(|(last, _)| tick >= last + BREATH_TICKS)
    }
}

#[derive(Message)]
pub(crate) struct Quacked;

/// An enemy has been sent to the pen. A hunter comes out again, but a follower is out of the run.
#[derive(Message)]
pub(crate) enum BlownAway {
    Hunter(EnemyKind, Position),
    Follower(Punctuation, Position),
}

type Blowable<'a> = (
    &'a mut Enemy,
    MoverQuery,
    &'a mut ArcadeAi,
    &'a mut Edible,
    &'a mut ReleaseTimer,
);

#[derive(SystemParam)]
pub(crate) struct HunterRecall<'w, 's> {
    rules: Res<'w, MazeRules>,
    hunters: Query<'w, 's, Blowable<'static>, Without<Player>>,
    blown: MessageWriter<'w, BlownAway>,
}

impl HunterRecall<'_, '_> {
    /// Puts those whose place `is_hit` in the pen, where they stay for their rest and so many ticks more.
    pub(crate) fn blow_home(&mut self, delay: u32, is_hit: impl Fn(Position) -> bool) {
        let rest = self.rules.hunting.map_or(0, |hunting| hunting.rest_ticks);
        for (mut enemy, mut body, mut hunter, mut edible, mut release) in &mut self.hunters {
            if is_hit(*body.position) {
                self.blown.write_batch(
                    release
                        .is_over()
                        .then_some(BlownAway::Hunter(enemy.kind, *body.position)),
                );
                body.teleport_to(enemy.home, ENEMY_SPAWN_DIRECTION);
                // Up to twice as long, so that they come out one by one.
                release.0 = release
                    .0
                    .max(delay + u32::from(rest) + enemy.rng.next_below(rest.into()) as u32);
                hunter.reset();
                edible.0 = 0;
            }
        }
    }

    pub(crate) fn forget_plans(&mut self) {
        self.hunters
            .iter_mut()
            .for_each(|(_, _, mut hunter, ..)| hunter.clear_plans());
    }
}

#[derive(SystemParam)]
pub(crate) struct FollowerRemoval<'w, 's> {
    commands: Commands<'w, 's>,
    stack: ResMut<'w, Stack>,
    followers: Query<'w, 's, (&'static Follower, &'static Position)>,
    blown: MessageWriter<'w, BlownAway>,
}

impl FollowerRemoval<'_, '_> {
    pub(crate) fn blow_away(&mut self, is_hit: impl Fn(Position) -> bool) {
        self.stack.followers.retain(|&entity| {
            let Some((follower, &at)) = self
                .followers
                .get(entity)
                .ok()
                .filter(|&(_, &at)| is_hit(at))
            else {
                return true;
            };
            self.blown
                .write(BlownAway::Follower(follower.punctuation, at));
            self.commands.entity(entity).despawn();
            false
        });
    }
}

pub(crate) fn blow_enemies_away(
    (key, tick, daze): (Res<Key>, Res<TickCount>, Res<Daze>),
    (rules, run): (Res<MazeRules>, Res<RunRules>),
    (mut quacks, mut streak): (ResMut<Quacks>, ResMut<Streak>),
    duck: Single<&Position, With<Player>>,
    mut enemies: ParamSet<(HunterRecall, FollowerRemoval)>,
    mut quacked: MessageWriter<Quacked>,
) {
    if *key != KEY || daze.is_active() || !quacks.is_ready(tick.0) {
        return;
    }
    *quacks = Quacks {
        left: quacks.left - 1,
        last: Some((tick.0, **duck)),
    };
    streak.slow_down(run.quack.speed_cost.into(), &rules);
    let is_near = |at: Position| run.quack.reaches(**duck, at);
    enemies.p0().blow_home(0, is_near);
    enemies.p1().blow_away(is_near);
    quacked.write(Quacked);
}

pub(crate) fn earn(
    mut rebuilt: MessageReader<HalfRebuilt>,
    (run, halves): (Res<RunRules>, Res<Halves>),
    mut quacks: ResMut<Quacks>,
) {
    if rebuilt.read().count() > 0
        && halves
            .total_rebuilds()
            .is_multiple_of(run.quack.halves_to_earn.into())
    {
        quacks.left = quacks.left.saturating_add(1).min(run.quack.count);
    }
}
