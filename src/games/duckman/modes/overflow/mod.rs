//! Overflow: five minutes in a maze whose halves refill, with a stack of enemies on the duck's tail.
//!
//! It runs Duck-Man's own systems for the duck, the hunters, food and points, and adds those listed here.

#[cfg(any(test, feature = "bench"))]
pub(crate) mod bot_runs;
mod bots;
pub(crate) mod clock;
pub(crate) mod course;
pub(crate) mod daze;
mod generator;
pub(crate) mod halves;
mod level;
pub(crate) mod pending_walls;
pub(crate) mod quack;
mod report;
pub(crate) mod rules;
pub(crate) mod sleepers;
pub(crate) mod stack;
pub(crate) mod streak;
#[cfg(test)]
mod tests;
pub(crate) mod trail;

use bevy::prelude::*;

use crate::{
    games::duckman::{ai, collisions, input, movement, scoring, stats, system_sets::MazeSystems},
    grid::{
        level::{
            game_kind::{DailyLevel, GameKind, Pace, SaveFormat},
            medals::Measure,
        },
        sim::{
            history::CheckpointSpacing,
            state_registry::StateRegistry,
            tick::{ScoreHistory, TickSystems},
        },
    },
};

pub(crate) static KIND: GameKind = GameKind {
    id: "overflow",
    title: "Overflow",
    pace: Pace::RealTimeHeld,
    measure: Measure::Score,
    is_party_only: false,
    keys: "UDLRQ.",
    levels: built_in!("overflow": "overflow" "overflow-2" "overflow-3"),
    chapters: &[],
    version: 1,
    parse_level: level::read,
    daily: Some(DailyLevel {
        name: "overflow-daily",
        generate: level::daily,
    }),
    variant: None,
    register_state: list_state,
    checkpoint_spacing: CheckpointSpacing::CHEAP_TICKS,
    report: |game| game.inspect(report::state, ()),
    autopilot: Some(|game, _, _| game.inspect(bots::choose_key, bots::STACKER)),
    save_format: SaveFormat::Replays {
        checksum: report::checksum,
        level_as_played: |_| None,
    },
};

/// Adds the systems. The run must be set up first, since the AI's plugin reads its rules.
fn plugin(app: &mut App) {
    // A run has no objective, rounds or lives, and keeps its own chain of eaten enemies. So it
    // takes only some of the systems from `collisions` and `scoring`.
    app.add_plugins((
        crate::games::duckman::configure_tick,
        input::plugin,
        ai::plugin,
        movement::plugin,
        stats::plugin,
    ));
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
                .after(MazeSystems::ReadInput),
            (trail::extend, stack::follow)
                .chain()
                .in_set(MazeSystems::AfterMove),
            collisions::eat_food.in_set(MazeSystems::EatFood),
            (collisions::scare_enemies, stack::scare).in_set(MazeSystems::AfterFood),
            (daze::meet_hunters, stack::meet)
                .chain()
                .in_set(MazeSystems::MeetEnemies),
            (
                daze::stumble,
                sleepers::wake,
                halves::offer_bonus,
                halves::eat_bonus,
                halves::rebuild,
                pending_walls::close,
                halves::lay_walls,
            )
                .chain()
                .in_set(MazeSystems::AfterEnemies),
            scoring::award_points.in_set(MazeSystems::AwardPoints),
            (streak::grow, quack::earn, clock::run)
                .chain()
                .in_set(MazeSystems::EndRound),
        ),
    );
}

fn list_state(list: &mut StateRegistry) {
    crate::games::duckman::register_state(list);
    list.component::<sleepers::Sleeper>()
        .component::<stack::Follower>()
        .component::<halves::RebuildsHalf>();

    list.resource::<halves::Halves>()
        .resource::<pending_walls::PendingWalls>()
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
