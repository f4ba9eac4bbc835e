//! Wanderer: collect every star and reach the exit, among objects that stay still until disturbed.
//!
//! A turn works through a queue of jobs, in [`turn`]. The duck, each monster and each baby have one
//! job. Anything that moves queues triggers for the cells around it, and a trigger sets off the
//! movers (boulders, arrows and balloons) that are heading for its cell.

mod agent;
mod bombs;
pub(crate) mod cave;
pub(crate) mod changes;
mod creatures;
pub(super) mod editor;
pub(crate) mod jobs;
mod level;
pub(crate) mod map;
mod movers;
pub(crate) mod objects;
mod player;
pub(crate) mod progress;
mod report;
#[cfg_attr(
    target_family = "wasm",
    allow(dead_code, reason = "a browser has hints, but no `duckman solve`")
)]
pub(crate) mod solver;
#[cfg(test)]
mod tests;
mod turn;

pub(super) use self::level::{holyer::is_holyer, shipway::is_shipway};
use crate::grid::{
    level::{
        game_kind::{GameKind, Pace, SaveFormat},
        medals::Measure,
        variant::{RuleVariant, VariantId, VariantValue},
    },
    sim::{history::CheckpointSpacing, physics::Physics, state_registry::StateRegistry},
    space::{direction::Direction, position::Tile},
};

pub(crate) static KIND: GameKind = GameKind {
    id: level::file::GAME_ID,
    title: "Wanderer",
    pace: Pace::Puzzle,
    measure: Measure::Moves,
    is_party_only: false,
    cup_contests: &[],
    keys: "UDLR.",
    levels: built_in!("wanderer":
        "cave-01" "cave-02" "cave-03" "cave-04" "cave-05" "cave-06"
        "cave-07" "cave-08" "cave-09" "cave-10" "cave-11" "cave-12"
        "cave-15" "cave-16" "cave-18" "cave-20" "cave-14" "cave-21" "cave-19"
        "cave-17" "cave-25" "cave-24" "cave-22" "cave-26" "cave-23" "cave-13"
        "cave-30" "cave-33" "cave-31" "cave-28" "cave-27" "cave-32" "cave-29"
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
    parse_level: |source| level::parse(&KIND, source),
    daily: None,
    variant: Some(&PHYSICS),
    register_state,
    checkpoint_spacing: CheckpointSpacing::FOR_CHEAP_TICKS,
    report: |game| game.inspect(report::state_json, ()),
    autopilot: None,
    agent_spec: Some(&agent::SPEC),
    save_format: SaveFormat::Replays {
        checksum: |game, checksum| game.inspect(report::add_to_checksum, checksum),
        level_as_played: |_| None,
    },
};

/// Describes the physics option to the shell.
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

/// Lists everything that a checkpoint must copy.
fn register_state(registry: &mut StateRegistry) {
    registry
        .component::<Tile>()
        .component::<Direction>()
        .resource::<map::CaveMap>()
        .cache::<jobs::JobQueue>()
        .resource::<progress::CaveProgress>()
        .resource::<jobs::CreatureJobs>()
        .message::<changes::CaveChange>();
}
