//! Snake: a duck leads a line of ducklings, which grows by one with every piece of bread.

mod autopilot;
mod level;
pub(crate) mod pond;
mod report;
pub(crate) mod swimming;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use crate::grid::{
    history::Spacing,
    kind::{GameKind, Pace, Saving},
    medals::Measure,
    motion::Speed,
    piles::Tile,
    space::Direction,
    state::StateList,
    tick::TickSystems,
};

pub(crate) static KIND: GameKind = GameKind {
    id: "snake",
    title: "Snake",
    pace: Pace::Tapped,
    measure: Measure::Length,
    keys: "UDLR.",
    levels: built_in!("snake":
        "snake-nest" "snake-pond" "snake-banks" "snake-stones" "snake-locks" "snake-delta" "snake"
    ),
    version: 1,
    read: level::read,
    daily: None,
    list_state,
    spacing: Spacing::CHEAP_TICKS,
    report: |game| game.inspect(report::state, ()),
    autopilot: Some(|game| game.inspect(autopilot::choose_key, ())),
    saving: Saving::Replays { checksum: |game, sum| game.inspect(report::checksum, sum), level_as_played: |_| None },
};

fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (
            swimming::queue_turn.in_set(TickSystems::Input),
            swimming::swim.in_set(TickSystems::Move),
            (swimming::digest, pond::scatter_bread).chain().in_set(TickSystems::Score),
        ),
    );
}

fn list_state(list: &mut StateList) {
    list.component::<swimming::Brood>().component::<Direction>().component::<Speed>();
    list.component::<pond::Bread>().component::<Tile>();
    list.resource::<pond::Pond>().constant::<level::Speeds>().message::<swimming::BreadEaten>();
}
