//! Snake: a duck leads a line of ducklings, which grows by one with every piece of bread.
//!
//! A tick runs `movement`, then `bread`. A game of several players also runs `versus`.

mod agent;
mod autopilot;
mod bread;
pub(crate) mod components;
mod daily;
pub(crate) mod editor;
mod head_on;
pub(crate) mod level;
mod movement;
mod party_bot;
pub(crate) mod pond;
mod report;
mod set_up;
mod speeds;
mod starts;
#[cfg(test)]
mod tests;
pub(crate) mod versus;

use bevy::prelude::*;

use crate::grid::{
    level::game_kind::{DailyLevel, GameKind, Pace, SaveFormat},
    sim::{
        history::CheckpointSpacing, options::Options, seats::Seat, state_registry::StateRegistry,
    },
    space::{direction::Direction, movement::Speed, position::Tile},
};

pub(crate) static KIND: GameKind = GameKind {
    id: "snake",
    title: "Snake",
    pace: Pace::RealTimeTapped,
    measure: level::MEASURE,
    is_party_only: false,
    cup_contests: &[&["snake-banks", "snake-stones", "snake-locks", "snake-delta"]],
    keys: "UDLR.",
    levels: built_in!("snake":
        "snake-nest" "snake-pond" "snake-banks" "snake-stones" "snake-locks" "snake-delta" "snake"
    ),
    chapters: &[],
    version: 1,
    parse_level: |source| level::parse(source, plugin),
    daily: Some(DailyLevel {
        name: "snake-daily",
        generate: daily::level_text,
    }),
    variant: None,
    register_state,
    checkpoint_spacing: CheckpointSpacing::FOR_CHEAP_TICKS,
    report: |game| game.inspect(report::state_json, ()),
    autopilot: Some(|game, seat, strength| {
        if game.options().is_party() {
            game.inspect(party_bot::choose_key, (seat, strength))
        } else {
            game.inspect(autopilot::choose_key, ())
        }
    }),
    agent_spec: Some(&agent::SPEC),
    save_format: SaveFormat::Replays {
        checksum: |game, checksum| game.inspect(report::add_to_checksum, checksum),
        level_as_played: |_| None,
    },
};

fn plugin(app: &mut App) {
    app.add_plugins((movement::plugin, bread::plugin));
    if app.world().resource::<Options>().is_party() {
        app.add_plugins(versus::plugin);
    }
}

/// Lists everything that a checkpoint must copy.
fn register_state(registry: &mut StateRegistry) {
    registry
        .component::<components::Snake>()
        .component::<Direction>()
        .component::<Speed>()
        .component::<Seat>()
        .component::<components::Bread>()
        .component::<Tile>()
        .resource::<pond::Pond>()
        .constant::<speeds::SnakeSpeeds>()
        .constant::<set_up::PondLayout>()
        .message::<components::BreadEaten>()
        .message::<components::SnakeCrashed>();
}
