//! Snake: a duck leads a line of ducklings, which grows by one with every piece of bread.

mod autopilot;
pub(crate) mod editor;
pub(crate) mod level;
pub(crate) mod movement;
mod party_bot;
pub(crate) mod pond;
mod report;
mod starts;
#[cfg(test)]
mod tests;
pub(crate) mod versus;

use bevy::prelude::*;

use crate::grid::{
    level::{
        game_kind::{GameKind, Pace, SaveFormat},
        loaded::Options,
        medals::Measure,
    },
    sim::{
        history::CheckpointSpacing, seats::Seat, state_registry::StateRegistry, tick::TickSystems,
    },
    space::{movement::Speed, piles::Tile, position::Direction},
};

pub(crate) static KIND: GameKind = GameKind {
    id: "snake",
    title: "Snake",
    pace: Pace::RealTimeTapped,
    measure: Measure::Length,
    is_party_only: false,
    keys: "UDLR.",
    levels: built_in!("snake":
        "snake-nest" "snake-pond" "snake-banks" "snake-stones" "snake-locks" "snake-delta" "snake"
    ),
    chapters: &[],
    version: 1,
    parse_level: level::read,
    daily: None,
    variant: None,
    register_state: list_state,
    checkpoint_spacing: CheckpointSpacing::CHEAP_TICKS,
    report: |game| game.inspect(report::state, ()),
    autopilot: Some(|game, seat, strength| {
        if game.options().is_party() {
            game.inspect(party_bot::choose_key, (seat, strength))
        } else {
            game.inspect(autopilot::choose_key, ())
        }
    }),
    save_format: SaveFormat::Replays {
        checksum: |game, sum| game.inspect(report::checksum, sum),
        level_as_played: |_| None,
    },
};

fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (
            movement::queue_turn.in_set(TickSystems::Input),
            movement::swim.in_set(TickSystems::Move),
            (movement::digest, pond::scatter_bread)
                .chain()
                .in_set(TickSystems::Score),
        ),
    );
    if app.world().resource::<Options>().is_party() {
        let settle = versus::settle
            .in_set(TickSystems::Score)
            .after(pond::scatter_bread);
        app.add_systems(
            FixedUpdate,
            (versus::crowd.in_set(TickSystems::Decide), settle),
        );
    }
}

fn list_state(list: &mut StateRegistry) {
    list.component::<movement::Snake>()
        .component::<Direction>()
        .component::<Speed>();
    list.component::<Seat>()
        .component::<pond::Bread>()
        .component::<Tile>();
    list.resource::<pond::Pond>().constant::<level::Speeds>();
    list.message::<movement::BreadEaten>()
        .message::<movement::SnakeCrashed>();
}
