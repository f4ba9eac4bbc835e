//! Overflow: five minutes in a maze whose halves refill, with a stack of enemies on the duck's tail.
//!
//! It runs Duck-Man's own systems for the duck, the hunters, food and points, and adds those listed here.

mod bots;
pub(crate) mod clock;
pub(crate) mod course;
pub(crate) mod daze;
mod generator;
pub(crate) mod halves;
pub(crate) mod late_walls;
mod level;
pub(crate) mod quack;
mod report;
pub(crate) mod rules;
pub(crate) mod sleepers;
pub(crate) mod stack;
pub(crate) mod streak;
#[cfg(test)]
mod tests;
pub(crate) mod trail;
#[cfg(any(test, feature = "bench"))]
pub(crate) mod trials;

use bevy::prelude::*;

use super::{collisions, player, rules::Rules, tally};
use crate::grid::{
    history::Spacing,
    kind::{Daily, GameKind, Pace, Saving},
    medals::Measure,
    motion,
    state::StateList,
    tick::{ScoreHistory, TickSystems},
};

pub(crate) static KIND: GameKind = GameKind {
    id: "overflow",
    title: "Overflow",
    pace: Pace::Steered,
    measure: Measure::Score,
    is_for_parties: false,
    keys: "UDLRQ.",
    levels: built_in!("overflow": "overflow" "overflow-2" "overflow-3"),
    chapters: &[],
    version: 1,
    read: level::read,
    daily: Some(Daily {
        name: "overflow-daily",
        make: level::daily,
    }),
    variant: None,
    list_state,
    spacing: Spacing::CHEAP_TICKS,
    report: |game| game.inspect(report::state, ()),
    autopilot: Some(|game, _, _| game.inspect(bots::choose_key, bots::STACKER)),
    saving: Saving::Replays {
        checksum: report::checksum,
        level_as_played: |_| None,
    },
};

fn plugin(app: &mut App, rules: &Rules) {
    super::add_chase(app, rules);
    app.add_systems(
        FixedUpdate,
        (
            (
                daze::wear_off,
                quack::blow_enemies_away,
                streak::set_speeds,
                trail::guard_corner,
            )
                .chain()
                .in_set(TickSystems::Input)
                .after(motion::remember_positions)
                .after(player::steer),
            (trail::extend, stack::follow)
                .chain()
                .in_set(TickSystems::Move)
                .after(player::advance),
            stack::scare
                .in_set(TickSystems::Collide)
                .after(collisions::scare_enemies)
                .before(collisions::meet_enemies),
            (stack::meet, daze::stumble, sleepers::wake)
                .chain()
                .in_set(TickSystems::Collide)
                .after(collisions::meet_enemies),
            (
                halves::offer_bonus,
                halves::eat_bonus,
                halves::rebuild,
                late_walls::close,
                halves::lay_walls,
            )
                .chain()
                .in_set(TickSystems::Collide)
                .after(sleepers::wake),
            (streak::grow, quack::earn, clock::run)
                .chain()
                .in_set(TickSystems::Score)
                .after(tally::count),
        ),
    );
}

fn list_state(list: &mut StateList) {
    super::list_state(list);
    list.component::<sleepers::Sleeper>()
        .component::<stack::Follower>()
        .component::<halves::Rebuilds>();

    list.resource::<halves::Halves>()
        .resource::<late_walls::LateWalls>()
        .resource::<trail::Trail>();
    list.resource::<stack::Stack>()
        .resource::<streak::Streak>()
        .resource::<quack::Quacks>();
    list.resource::<daze::Daze>().resource::<ScoreHistory>();
    list.constant::<rules::RunRules>()
        .constant::<course::Course>();

    list.message::<halves::HalfCleared>()
        .message::<halves::HalfRebuilt>()
        .message::<sleepers::SleeperWoken>();
    list.message::<stack::EggExtended>()
        .message::<quack::Quacked>()
        .message::<quack::BlownAway>();
}
