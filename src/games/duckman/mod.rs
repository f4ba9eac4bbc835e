//! Duck-Man: eat every dot and stay clear of the enemies.
//!
//! Classic and Arcade are two sets of [`rules::Rules`] for the systems listed here. [`overflow`] adds systems to them,
//! and [`pecking_order`] sets the ducks against each other.

pub(crate) mod ai;
pub(crate) mod bots;
pub(crate) mod collisions;
pub(crate) mod enemies;
pub(crate) mod level;
pub(crate) mod maze;
pub(crate) mod mechanics;
pub(crate) mod modes;
pub(crate) mod player;
mod report;
pub(crate) mod rounds;
pub(crate) mod rules;
pub(crate) mod scoring;
pub(crate) mod stats;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use crate::grid::{
    level::{
        game_kind::{DailyLevel, GameKind, Pace, SaveFormat},
        loaded::Options,
        medals::Measure,
    },
    sim::{
        history::CheckpointSpacing, seats::Seat, state_registry::StateRegistry, tick::TickSystems,
    },
    space::movement,
};

const CLASSIC: &str = include_str!("../../../levels/duckman/classic.ron");
const ARCADE: &str = include_str!("../../../levels/duckman/arcade.ron");

pub(crate) static KIND: GameKind = GameKind {
    id: "duckman",
    title: "Duck-Man",
    pace: Pace::RealTimeHeld,
    measure: Measure::Score,
    is_party_only: false,
    keys: "UDLR.",
    levels: &[("classic", CLASSIC), ("arcade", ARCADE)],
    chapters: &[],
    version: 1,
    parse_level: level::read,
    daily: Some(DailyLevel {
        name: "daily",
        generate: level::daily,
    }),
    variant: None,
    register_state: list_state,
    checkpoint_spacing: CheckpointSpacing::CHEAP_TICKS,
    report: |game| game.inspect(report::state_json, ()),
    autopilot: Some(|game, seat, strength| {
        game.inspect(bots::autopilot::choose_key, (seat, strength))
    }),
    save_format: SaveFormat::Replays {
        checksum: |game, sum| game.inspect(report::add_to_checksum, sum),
        level_as_played: level::as_played,
    },
};

/// What follows from a meal or a meeting. Most ticks have neither, and skip these systems together.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Consequences;

/// The systems that every mode has.
fn add_chase(app: &mut App, rules: &rules::MazeRules) {
    let minds = match rules.hunting {
        None => ai::classic::choose_ways.into_configs(),
        Some(_) => (
            ai::arcade::turn_the_tide,
            ai::arcade::choose_targets,
            ai::arcade::pursue,
            ai::arcade::set_speeds,
        )
            .chain(),
    };
    app.add_systems(
        FixedUpdate,
        (
            (movement::store_previous_positions, player::steer_by_keys).in_set(TickSystems::Input),
            minds.in_set(TickSystems::Decide),
            (enemies::advance, player::advance)
                .chain()
                .in_set(TickSystems::Move),
            (
                collisions::eat_food,
                collisions::scare_enemies,
                collisions::meet_enemies,
            )
                .chain()
                .in_set(TickSystems::Collide)
                .in_set(Consequences),
            (scoring::award_points, stats::count)
                .chain()
                .in_set(TickSystems::Score)
                .in_set(Consequences),
        ),
    );
}

fn plugin(app: &mut App, rules: &rules::MazeRules, has_hunt: bool) {
    add_chase(app, rules);
    app.add_systems(
        FixedUpdate,
        rounds::advance
            .after(stats::count)
            .in_set(TickSystems::Score)
            .in_set(Consequences),
    );
    app.configure_sets(
        FixedUpdate,
        Consequences.run_if(collisions::duck_has_met_something),
    );
    // Left out rather than skipped: even an idle system costs a twentieth of a tick.
    if app.world().resource::<Options>().is_party() {
        app.init_resource::<mechanics::coop::CoopStats>()
            .add_systems(
                FixedUpdate,
                (
                    mechanics::coop::line_up.in_set(TickSystems::Input),
                    mechanics::coop::hatch
                        .in_set(TickSystems::Move)
                        .after(player::advance),
                    mechanics::coop::count
                        .in_set(TickSystems::Score)
                        .before(rounds::advance),
                ),
            );
    }
    if has_hunt {
        app.add_systems(
            FixedUpdate,
            enemies::stay_edible
                .in_set(TickSystems::Move)
                .after(enemies::advance),
        );
    }
    if rules.bonus.is_some() {
        let bonus = (mechanics::bonus::eat_or_expire, mechanics::bonus::offer)
            .chain()
            .in_set(TickSystems::Collide);
        app.add_systems(
            FixedUpdate,
            bonus
                .after(collisions::scare_enemies)
                .before(collisions::meet_enemies),
        );
    }
}

fn list_state(list: &mut StateRegistry) {
    movement::register_state(list);
    list.component::<player::Player>()
        .component::<Seat>()
        .component::<player::DuckState>()
        .resource::<player::ActivePlayers>();
    list.component::<collisions::Dot>()
        .component::<collisions::Egg>();
    list.component::<enemies::Enemy>()
        .component::<enemies::Edible>()
        .component::<enemies::ReleaseTimer>();
    list.component::<ai::arcade::ArcadeAi>()
        .component::<mechanics::bonus::Bonus>();

    list.resource::<rounds::Campaign>()
        .resource::<rounds::MasterDice>()
        .resource::<rounds::RoundStartTick>();
    list.resource::<maze::Maze>()
        .resource::<rules::RoundParams>()
        .resource::<scoring::Lives>();
    list.resource::<collisions::Food>()
        .resource::<collisions::EnemyChain>()
        .resource::<mechanics::bonus::BonusesOffered>();
    list.resource::<enemies::EnemyOrder>()
        .resource::<ai::arcade::ScatterTimer>()
        .resource::<stats::PlayStats>();
    list.resource::<mechanics::coop::CoopStats>()
        .message::<mechanics::coop::TurnedToEgg>()
        .message::<mechanics::coop::Hatched>();
    list.constant::<rules::MazeRules>()
        .cache::<ai::routes::RouteCache>();

    list.message::<collisions::FoodEaten>()
        .message::<collisions::EnemyEaten>()
        .message::<collisions::PlayerCaught>();
    list.message::<mechanics::bonus::BonusEaten>()
        .message::<scoring::LifeEarned>()
        .message::<rounds::MazeCleared>();
}
