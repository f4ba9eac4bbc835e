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
    games::duckman::{collisions, player, rules::MazeRules, stats},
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
        space::movement,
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

fn plugin(app: &mut App, rules: &MazeRules) {
    crate::games::duckman::add_chase(app, rules);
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
                .after(movement::store_previous_positions)
                .after(player::steer_by_keys),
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
                pending_walls::close,
                halves::lay_walls,
            )
                .chain()
                .in_set(TickSystems::Collide)
                .after(sleepers::wake),
            (streak::grow, quack::earn, clock::run)
                .chain()
                .in_set(TickSystems::Score)
                .after(stats::count),
        ),
    );
}

fn list_state(list: &mut StateRegistry) {
    crate::games::duckman::list_state(list);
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
