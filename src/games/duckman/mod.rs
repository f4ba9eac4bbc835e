//! Duck-Man: eat every dot and avoid the enemies.
//!
//! [`configure_tick`] lists the steps of a tick in order, and names the file of each. Classic and
//! Arcade run the same systems with different [`MazeRules`]. The games in [`modes`] reuse some of
//! these systems and add their own.

mod agent;
pub(crate) mod ai;
#[cfg(any(test, feature = "bench"))]
pub(crate) mod bot_runs;
mod bots;
pub(crate) mod collisions;
pub(crate) mod components;
mod contact;
mod input;
pub(crate) mod level;
pub(crate) mod maze;
pub(crate) mod mechanics;
pub(crate) mod messages;
pub(crate) mod modes;
mod movement;
pub(crate) mod objective;
mod parts_report;
mod report;
pub(crate) mod resources;
mod rounds;
pub(crate) mod rules;
pub(crate) mod scoring;
mod spawn;
pub(crate) mod stats;
mod system_sets;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use self::{
    ai::{
        arcade::{ArcadeAi, ScatterTimer},
        classic::ClassicAi,
        routes::RouteCache,
    },
    components::{Dot, DuckState, Edible, Egg, Enemy, Player, ReleaseTimer},
    level::{
        campaign::Campaign,
        file::{ARCADE, CLASSIC, GAME_ID},
    },
    maze::Maze,
    messages::{EnemyEaten, FoodEaten, LifeEarned, MazeCleared, PlayerCaught},
    objective::{Objective, ObjectiveProgress},
    resources::{
        ActivePlayers, DuckOrder, EnemyChain, EnemyOrder, EnemyPointsLeft, EnemySeeds, Food, Lives,
        RoundStartTick,
    },
    rules::{MazeRules, RoundParams},
    stats::PlayStats,
    system_sets::MazeSystems,
};
use crate::grid::{
    level::{
        game_kind::{DailyLevel, GameKind, Pace, SaveFormat},
        medals::Measure,
    },
    sim::{
        history::CheckpointSpacing, seats::Seat, state_registry::StateRegistry, tick::TickSystems,
    },
    space::movement as grid_movement,
};

/// Describes Duck-Man to `Game` and the shell.
pub(crate) static KIND: GameKind = GameKind {
    id: GAME_ID,
    title: "Duck-Man",
    pace: Pace::RealTimeHeld,
    measure: Measure::Score,
    is_party_only: false,
    cup_contests: &[],
    keys: "UDLR.",
    levels: &[("classic", CLASSIC), ("arcade", ARCADE)],
    chapters: &[],
    version: 1,
    parse_level: |source| level::parse(&KIND, source, build_game),
    daily: Some(DailyLevel {
        name: "daily",
        generate: level::daily_text,
    }),
    variant: None,
    register_state,
    checkpoint_spacing: CheckpointSpacing::FOR_CHEAP_TICKS,
    report: |game| game.inspect(report::state_json, ()),
    autopilot: Some(bots::choose_key),
    agent_spec: Some(&agent::SPEC),
    save_format: SaveFormat::Replays {
        checksum: |game, checksum| game.inspect(report::add_to_checksum, checksum),
        level_as_played: level::text_as_played,
    },
};

/// Sets up a game of Classic or Arcade, in which a catch costs a life.
fn build_game(app: &mut App, campaign: Campaign) {
    build_shared_rules(app, campaign);
    app.add_plugins((collisions::lives_plugin, rounds::lives_plugin));
}

/// Spawns a game's first maze, and adds every system but those that say what a catch costs.
fn build_shared_rules(app: &mut App, campaign: Campaign) {
    // This comes first because some plugins read the rules to decide which systems to add.
    rounds::start_game(app.world_mut(), campaign);
    app.add_plugins((
        configure_tick,
        input::plugin,
        ai::plugin,
        movement::plugin,
        collisions::plugin,
        objective::plugin,
        scoring::plugin,
        stats::plugin,
        rounds::plugin,
        mechanics::plugin,
    ));
}

/// Puts the steps of a tick in order.
fn configure_tick(app: &mut App) {
    use MazeSystems::*;
    app.configure_sets(
        FixedUpdate,
        (
            ReadInput.in_set(TickSystems::Input), // input.rs
            (
                ChooseDirections, // ai/
                SteerParts,       // mechanics/enemies/
                ReadEnemyKeys,    // ai/enemy_keys.rs
            )
                .chain()
                .in_set(TickSystems::Decide),
            (
                MoveEnemies, // movement.rs
                MoveDucks,   // movement.rs
                AfterMove,   // mechanics/
                RunParts,    // mechanics/
            )
                .chain()
                .in_set(TickSystems::Move),
            (
                EatFood,      // collisions.rs
                AfterFood,    // collisions.rs, objective.rs, scoring.rs
                Pickups,      // mechanics/
                MeetEnemies,  // collisions.rs
                AfterEnemies, // mechanics/
                CountGoals,   // mechanics/goals/
            )
                .chain()
                .in_set(TickSystems::Collide),
            (
                AwardPoints, // scoring.rs
                RecordStats, // stats.rs
                EndRound,    // rounds.rs
            )
                .chain()
                .in_set(TickSystems::Score),
        ),
    );
}

/// Registers every component, resource and message of a maze, so that checkpoints can copy them.
fn register_state(registry: &mut StateRegistry) {
    grid_movement::register_state(registry);
    mechanics::register_state(registry);
    registry
        .component::<Player>()
        .component::<Seat>()
        .component::<DuckState>()
        .component::<Dot>()
        .component::<Egg>()
        .component::<Enemy>()
        .component::<Edible>()
        .component::<ReleaseTimer>()
        .component::<ClassicAi>()
        .component::<ArcadeAi>();
    registry
        .resource::<Campaign>()
        .resource::<Maze>()
        .resource::<Objective>()
        .resource::<ObjectiveProgress>()
        .resource::<RoundParams>()
        .resource::<RoundStartTick>()
        .resource::<ActivePlayers>()
        .resource::<Lives>()
        .resource::<Food>()
        .resource::<DuckOrder>()
        .resource::<EnemyOrder>()
        .resource::<EnemySeeds>()
        .resource::<EnemyChain>()
        .resource::<EnemyPointsLeft>()
        .resource::<ScatterTimer>()
        .resource::<PlayStats>()
        .constant::<MazeRules>()
        .cache::<RouteCache>();
    registry
        .message::<FoodEaten>()
        .message::<EnemyEaten>()
        .message::<PlayerCaught>()
        .message::<LifeEarned>()
        .message::<MazeCleared>();
}
