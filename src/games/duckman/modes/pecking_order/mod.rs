//! Pecking Order: two to four ducks fight in an arena, where an egg lets one of them eat the
//! others.
//!
//! A match has several rounds. Whatever a seat steers is called a rival: it starts each round as a
//! duck, and comes back as an enemy when it is beaten. The last duck left wins the round. In a
//! level with teams, the last team with a duck does.
//!
//! Steering and eating use Duck-Man's systems. [`configure_tick`] lists every step of a tick.

mod agent;
mod arena;
mod bot;
mod closing;
pub(crate) mod components;
mod contact;
pub(crate) mod editor;
mod food;
mod level;
pub(crate) mod messages;
mod report;
pub(crate) mod resources;
mod rivals;
mod rounds;
pub(crate) mod rules;
pub(crate) mod stats;
mod system_sets;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use self::system_sets::MatchSystems;
use crate::{
    games::duckman::{
        collisions::eat_food,
        components::{Dot, Egg, Player},
        input::steer_by_keys,
        maze::Maze,
        messages::FoodEaten,
        resources::{ActivePlayers, Food, RoundStartTick},
    },
    grid::{
        level::{
            game_kind::{GameKind, Pace, SaveFormat},
            medals::Measure,
        },
        sim::{
            history::CheckpointSpacing, seats::Seat, state_registry::StateRegistry, teams::Sides,
            tick::TickSystems,
        },
        space::movement,
    },
};

/// Describes Pecking Order to `Game` and the shell.
pub(crate) static KIND: GameKind = GameKind {
    id: "pecking-order",
    title: "Pecking Order",
    pace: Pace::RealTimeHeld,
    measure: Measure::Score,
    is_party_only: true,
    cup_contests: &[&["quick-peck"], &["dot-dash"]],
    keys: "UDLR.",
    levels: level::BUILT_IN,
    chapters: &[],
    version: 1,
    parse_level: |source| level::parse(source, plugin),
    daily: None,
    variant: None,
    register_state,
    checkpoint_spacing: CheckpointSpacing::FOR_CHEAP_TICKS,
    report: |game| game.inspect(report::state_json, ()),
    autopilot: Some(|game, seat, strength| game.inspect(bot::choose_key, (seat, strength))),
    agent_spec: Some(&agent::SPEC),
    save_format: SaveFormat::Replays {
        checksum: |game, checksum| game.inspect(report::add_to_checksum, checksum),
        level_as_played: |_| None,
    },
};

fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (
            (movement::store_previous_positions, steer_by_keys)
                .chain()
                .in_set(MatchSystems::ReadInput),
            eat_food.in_set(MatchSystems::EatFood),
        ),
    );
    app.add_plugins((
        configure_tick,
        rivals::plugin,
        food::plugin,
        contact::plugin,
        closing::plugin,
        stats::plugin,
        rounds::plugin,
    ));
}

/// Puts the steps of a tick in order.
fn configure_tick(app: &mut App) {
    use MatchSystems::*;
    let play_round = (
        (
            ReadInput,    // Duck-Man's input.rs
            UpdateRivals, // rivals.rs
        )
            .chain()
            .in_set(TickSystems::Input),
        MoveRivals.in_set(TickSystems::Move), // rivals.rs
        (
            EatFood,       // Duck-Man's collisions.rs
            FeedRivals,    // food.rs
            MeetRivals,    // contact.rs
            CloseRings,    // closing.rs
            RespawnRivals, // rivals.rs
            RestockFood,   // food.rs
        )
            .chain()
            .in_set(TickSystems::Collide),
        (
            RecordStats, // stats.rs
            DecideRound, // rounds.rs
        )
            .chain()
            .in_set(TickSystems::Score),
    );
    // A round stays in place on the tick when it is won, so that the skin can show how it ended.
    // The next tick does nothing but start another round.
    let start_next_round = StartNextRound.in_set(TickSystems::Score).after(DecideRound);
    app.configure_sets(
        FixedUpdate,
        (
            play_round.run_if(not(rounds::is_round_over)),
            start_next_round.run_if(rounds::is_round_over),
        ),
    );
}

/// Registers every component, resource and message of a match, so that checkpoints can copy them.
fn register_state(registry: &mut StateRegistry) {
    movement::register_state(registry);
    registry
        .component::<Player>()
        .component::<Seat>()
        .component::<components::Rival>()
        .component::<Dot>()
        .component::<Egg>();
    registry
        .resource::<Maze>()
        .resource::<Food>()
        .resource::<ActivePlayers>()
        .resource::<RoundStartTick>()
        .resource::<resources::ArenaRound>()
        .resource::<resources::MatchRng>()
        .resource::<stats::MatchStats>()
        .constant::<rules::MatchRules>()
        .constant::<Sides>()
        .constant::<arena::Arenas>();
    registry
        .message::<FoodEaten>()
        .message::<messages::EggLaid>()
        .message::<messages::RivalShrunk>()
        .message::<messages::RivalBeaten>()
        .message::<messages::DucksBumped>()
        .message::<messages::RingClosed>();
}
