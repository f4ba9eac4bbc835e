//! Overflow: a timed score attack in a maze whose halves refill.
//!
//! Sleeping enemies wake as the duck passes, and follow it in a line called the stack. An egg lets
//! the duck turn round and eat them. The enemies that roam the maze, as in Arcade, are called
//! hunters. A level is called a course, and one game of it a run.
//!
//! Overflow reuses Duck-Man's systems for the duck, the hunters, food and points.
//! [`configure_tick`] lists the steps that it adds.

mod agent;
mod blow_away;
#[cfg(any(test, feature = "bench"))]
pub(crate) mod bot_runs;
mod bots;
mod clock;
pub(crate) mod components;
pub(crate) mod course;
mod course_checks;
pub(crate) mod daze;
pub(crate) mod editor;
mod generator;
mod halves;
mod level;
pub(crate) mod messages;
pub(crate) mod pending_walls;
pub(crate) mod quack;
mod report;
pub(crate) mod resources;
pub(crate) mod rules;
mod sleepers;
pub(crate) mod stack;
pub(crate) mod stack_value;
pub(crate) mod streak;
mod system_sets;
#[cfg(test)]
mod tests;
pub(crate) mod trail;

use bevy::prelude::*;

use self::system_sets::OverflowSystems;
use crate::{
    games::duckman::{
        self, ai, collisions, input, movement, scoring, stats, system_sets::MazeSystems,
    },
    grid::{
        level::game_kind::{DailyLevel, GameKind, Pace, SaveFormat},
        sim::{
            history::CheckpointSpacing,
            state_registry::StateRegistry,
            tick::{ScoreHistory, TickSystems},
        },
    },
};

/// Describes Overflow to `Game` and the shell.
pub(crate) static KIND: GameKind = GameKind {
    id: "overflow",
    title: "Overflow",
    pace: Pace::RealTimeHeld,
    measure: level::MEASURE,
    is_party_only: false,
    cup_contests: &[],
    keys: "UDLRQ.",
    levels: level::BUILT_IN,
    chapters: &[],
    version: 1,
    parse_level: |source| level::parse(source, plugin),
    daily: Some(DailyLevel {
        name: "overflow-daily",
        generate: level::daily_text,
    }),
    variant: None,
    register_state,
    checkpoint_spacing: CheckpointSpacing::FOR_CHEAP_TICKS,
    report: |game| game.inspect(report::state_json, ()),
    autopilot: Some(|game, _, _| game.inspect(bots::choose_key, bots::AUTOPILOT_STRATEGY)),
    agent_spec: Some(&agent::SPEC),
    save_format: SaveFormat::Replays {
        checksum: report::add_to_checksum,
        level_as_played: |_| None,
    },
};

/// Adds the systems. The run must be set up first, because the AI's plugin reads its rules.
fn plugin(app: &mut App) {
    app.add_plugins((
        duckman::configure_tick,
        input::plugin,
        ai::plugin,
        movement::plugin,
        stats::plugin,
    ));
    // A run has no objective, rounds or lives, and keeps its own chain of eaten enemies. So it
    // takes only some of the systems from `collisions` and `scoring`.
    app.add_systems(
        FixedUpdate,
        (
            collisions::eat_food.in_set(MazeSystems::EatFood),
            collisions::scare_enemies.in_set(MazeSystems::AfterFood),
            scoring::award_points.in_set(MazeSystems::AwardPoints),
        ),
    );
    app.add_plugins((
        configure_tick,
        daze::plugin,
        quack::plugin,
        streak::plugin,
        trail::plugin,
        stack::plugin,
        sleepers::plugin,
        halves::plugin,
        pending_walls::plugin,
        clock::plugin,
    ));
}

/// Fits Overflow's own steps, in order, into a Duck-Man tick.
fn configure_tick(app: &mut App) {
    use OverflowSystems::*;
    app.configure_sets(
        FixedUpdate,
        (
            (
                CountDownDaze,  // daze.rs
                Quack,          // quack.rs
                SetSpeeds,      // streak.rs
                LimitLateTurns, // trail.rs
            )
                .chain()
                .in_set(TickSystems::Input)
                .after(MazeSystems::ReadInput),
            (
                ExtendTrail, // trail.rs
                MoveStack,   // stack.rs
            )
                .chain()
                .in_set(MazeSystems::AfterMove),
            ScareStack.in_set(MazeSystems::AfterFood), // stack.rs
            (
                MeetHunters, // daze.rs
                MeetStack,   // stack.rs
            )
                .chain()
                .in_set(MazeSystems::MeetEnemies),
            (
                StartDaze,     // daze.rs
                WakeSleepers,  // sleepers.rs
                RebuildHalves, // halves.rs
                UpdateWalls,   // pending_walls.rs
            )
                .chain()
                .in_set(MazeSystems::AfterEnemies),
            (
                GrowStreak, // streak.rs
                EarnQuack,  // quack.rs
                RunClock,   // clock.rs
            )
                .chain()
                .in_set(MazeSystems::EndRound),
        ),
    );
}

/// Registers every component, resource and message of a run, so that checkpoints can copy them.
fn register_state(registry: &mut StateRegistry) {
    duckman::register_state(registry);
    registry
        .component::<components::Sleeper>()
        .component::<components::Follower>()
        .component::<components::RebuildsHalf>();
    registry
        .resource::<resources::Halves>()
        .resource::<pending_walls::PendingWalls>()
        .resource::<trail::Trail>()
        .resource::<resources::Stack>()
        .resource::<resources::Streak>()
        .resource::<resources::Quacks>()
        .resource::<resources::Daze>()
        .resource::<ScoreHistory>()
        .constant::<rules::RunRules>()
        .constant::<course::Course>();
    registry
        .message::<messages::HalfCleared>()
        .message::<messages::HalfRebuilt>()
        .message::<messages::SleeperWoken>()
        .message::<messages::EggExtended>()
        .message::<messages::Quacked>()
        .message::<messages::BlownAway>();
}
