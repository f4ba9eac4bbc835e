//! Wanderer: collect every star and reach the exit, among things that hang still until disturbed.
//!
//! A turn is a queue of jobs. The player, each monster and each baby have one, and whatever moves
//! adds triggers of the cells round it, which set the movers off.

mod bombs;
pub(crate) mod cave;
mod creatures;
pub(super) mod editor;
mod formats;
pub(crate) mod ground;
pub(crate) mod legend;
mod level;
mod movers;
mod player;
mod report;
mod screens;
#[cfg_attr(
    target_family = "wasm",
    allow(dead_code, reason = "a browser has hints, but no `duckman solve`")
)]
pub(crate) mod solver;
#[cfg(test)]
mod tests;
pub(crate) mod turn;

use bevy::prelude::*;

pub(super) use self::{formats::is_holyer, screens::is_shipway};
use crate::grid::{
    level::{
        game_kind::{GameKind, Pace, SaveFormat},
        medals::Measure,
        variant::{RuleVariant, VariantId, VariantValue},
    },
    sim::{
        history::CheckpointSpacing,
        physics::{JobQueue, Physics},
        state_registry::StateRegistry,
        tick::TickSystems,
    },
    space::{piles::Tile, position::Direction},
};

pub(crate) static KIND: GameKind = GameKind {
    id: "wanderer",
    title: "Wanderer",
    pace: Pace::Puzzle,
    measure: Measure::Moves,
    is_party_only: false,
    keys: "UDLR.",
    levels: built_in!("wanderer":
        "cave-01" "cave-02" "cave-03" "cave-04" "cave-05" "cave-06"
        "cave-07" "cave-08" "cave-09" "cave-10" "cave-11" "cave-12"
        "cave-15" "cave-16" "cave-18" "cave-20" "cave-14" "cave-21" "cave-19"
        "cave-17" "cave-25" "cave-24" "cave-26" "cave-22" "cave-23" "cave-13"
        "cave-30" "cave-27" "cave-31" "cave-28" "cave-33" "cave-32" "cave-29"
        "cave-35" "cave-37" "cave-39" "cave-36" "cave-34" "cave-38" "cave-40"
    ),
    chapters: &[
        ("cave-01", "First Steps"),
        ("cave-07", "Strange Company"),
        ("cave-15", "Think First"),
        ("cave-17", "Wheels Within Wheels"),
        ("cave-30", "The Deep Workings"),
        ("cave-35", "The Great Caves"),
    ],
    version: 1,
    parse_level: level::read,
    daily: None,
    variant: Some(&PHYSICS),
    register_state: list_state,
    checkpoint_spacing: CheckpointSpacing::CHEAP_TICKS,
    report: |game| game.inspect(report::state, ()),
    autopilot: None,
    save_format: SaveFormat::Replays {
        checksum: |game, sum| game.inspect(report::checksum, sum),
        level_as_played: |_| None,
    },
};

static PHYSICS: RuleVariant = RuleVariant {
    option: "physics",
    help: "How things move in a cave",
    values: &[
        VariantValue {
            id: VariantId(Physics::Depth),
            name: "depth",
            label: "one at a time",
        },
        VariantValue {
            id: VariantId(Physics::Breadth),
            name: "breadth",
            label: "all together",
        },
    ],
};

fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (
            turn::line_up.in_set(TickSystems::Input),
            turn::work.in_set(TickSystems::Move),
        ),
    );
}

fn list_state(list: &mut StateRegistry) {
    list.component::<Tile>()
        .component::<Direction>()
        .resource::<ground::CaveMap>()
        .cache::<JobQueue<turn::TurnJob>>();
    list.resource::<cave::CaveProgress>()
        .resource::<turn::Creatures>()
        .message::<cave::CaveChange>();
}
