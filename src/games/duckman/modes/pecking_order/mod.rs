//! Pecking Order: two to four ducks in an arena, where an egg lets one eat the others.
//!
//! It steers and eats by Duck-Man's own systems, and adds those listed here.

pub(crate) mod arena;
mod bot;
pub(crate) mod closing;
pub(crate) mod contact;
pub(crate) mod food;
mod level;
mod report;
pub(crate) mod rivals;
pub(crate) mod rounds;
pub(crate) mod rules;
pub(crate) mod stats;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use crate::{
    games::duckman::{
        collisions,
        components::{Dot, Egg, Player},
        input,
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
            history::CheckpointSpacing, seats::Seat, state_registry::StateRegistry,
            tick::TickSystems,
        },
        space::movement,
    },
};

pub(crate) static KIND: GameKind = GameKind {
    id: "pecking-order",
    title: "Pecking Order",
    pace: Pace::RealTimeHeld,
    measure: Measure::Score,
    is_party_only: true,
    keys: "UDLR.",
    levels: built_in!("pecking-order": "pecking-order"),
    chapters: &[],
    version: 1,
    parse_level: level::read,
    daily: None,
    variant: None,
    register_state: list_state,
    checkpoint_spacing: CheckpointSpacing::CHEAP_TICKS,
    report: |game| game.inspect(report::state, ()),
    autopilot: Some(|game, seat, strength| game.inspect(bot::choose_key, (seat, strength))),
    save_format: SaveFormat::Replays {
        checksum: |game, sum| game.inspect(report::checksum, sum),
        level_as_played: |_| None,
    },
};

fn plugin(app: &mut App) {
    let round = (
        (
            movement::store_previous_positions,
            input::steer_by_keys,
            rivals::wear_off,
            rivals::line_up,
        )
            .chain()
            .in_set(TickSystems::Input),
        (rivals::set_speeds, rivals::advance)
            .chain()
            .in_set(TickSystems::Move),
        (
            collisions::eat_food,
            food::digest,
            contact::meet,
            closing::close_in,
            rivals::send_back,
            food::restock,
        )
            .chain()
            .in_set(TickSystems::Collide),
        (stats::count, rounds::settle)
            .chain()
            .in_set(TickSystems::Score),
    );
    // A round that is won stays for that tick, so that the view can show its end. The next tick only lays another out.
    let next_round = rounds::lay_out_next
        .run_if(rounds::was_won)
        .in_set(TickSystems::Score)
        .after(rounds::settle);
    app.add_systems(
        FixedUpdate,
        (round.run_if(not(rounds::was_won)), next_round),
    );
}

fn list_state(list: &mut StateRegistry) {
    movement::register_state(list);
    list.component::<Player>()
        .component::<Seat>()
        .component::<rivals::Rival>();
    list.component::<Dot>().component::<Egg>();
    list.resource::<Maze>()
        .resource::<Food>()
        .resource::<ActivePlayers>()
        .resource::<RoundStartTick>();
    list.resource::<rounds::ArenaRound>()
        .resource::<rounds::MatchRng>()
        .resource::<stats::MatchStats>();
    list.constant::<rules::MatchRules>()
        .constant::<arena::Arenas>();
    list.message::<FoodEaten>().message::<food::EggLaid>();
    list.message::<rivals::RivalShrunk>()
        .message::<rivals::RivalBeaten>()
        .message::<contact::DucksBumped>();
    list.message::<closing::RingClosed>();
}
