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
    kind::{GameKind, Pace},
    runner::inspect,
    tick::{TickSystems, announce},
};

pub(crate) static KIND: GameKind = GameKind {
    id: "snake",
    title: "Snake",
    pace: Pace::Tapped,
    keys: "UDLR.",
    levels: built_in!("snake": "snake" "snake-pond" "snake-banks" "snake-stones" "snake-locks" "snake-delta"),
    version: 1,
    read: level::read,
    daily: None,
    report: |world| inspect(world, report::state, ()),
    checksum: |world, sum| inspect(world, report::checksum, sum),
    level_as_played: |_| None,
    autopilot: Some(|world| inspect(world, autopilot::choose_key, ())),
    snapshots: None,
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
    announce::<swimming::BreadEaten>(app);
}
