//! Eschaton, a roguelike: a duck crosses eight zones at the end of the world to reach the last egg.
//!
//! One tick handles one key. The key either works a prompt or gives the player's actor an action.
//! After an action, the creatures and the clock take their turns until the player is next. The
//! rules write events, and the narrator logs those that the player saw. `plugin.rs` has the order.

// Each of these six modules imports only from the ones above it.
pub(crate) mod content;

pub(crate) mod zone;

pub(crate) mod items;

pub(crate) mod actors;

pub(crate) mod turn;

pub(crate) mod player;

// These modules connect the game to the shell.
mod autopilot;
#[cfg(any(test, feature = "bench"))]
mod crowd;
mod level;
mod plugin;
mod report;
mod snapshot;
#[cfg(test)]
mod tests;

#[cfg(any(test, feature = "bench"))]
pub use self::crowd::crowd;

use self::player::player_view::PlayerView;
use crate::grid::{
    level::game_kind::{DailyLevel, GameKind, Pace, SaveFormat},
    sim::history::CheckpointSpacing,
};

pub(crate) static KIND: GameKind = GameKind {
    id: "eschaton",
    title: "Eschaton",
    pace: Pace::TurnBased,
    measure: level::MEASURE,
    is_party_only: false,
    cup_contests: &[],
    keys: player::keys::ALL,
    levels: level::BUILT_IN_LEVELS,
    chapters: &[],
    version: 3,
    parse_level: level::parse_level,
    daily: Some(DailyLevel {
        name: "eschaton-daily",
        generate: daily_text,
    }),
    variant: None,
    register_state: plugin::register_state,
    // Replaying a turn costs about as much as copying the zone, and each copy takes much memory.
    checkpoint_spacing: CheckpointSpacing {
        ticks_apart: 16,
        max_kept: 64,
    },
    report: |game| report::state_json(game.world()),
    autopilot: Some(|game, _, _| autopilot::choose_key(&PlayerView::of(game.world()))),
    agent_spec: None,
    save_format: SaveFormat::Snapshots {
        take: snapshot::take,
        restore: snapshot::restore,
    },
};

/// Returns the text of the daily run. It is the same every day, because the date only
/// sets the seed.
fn daily_text(_day: u64) -> String {
    level::with_name(
        KIND.levels[0].1,
        "Daily run",
        "The same zones for everyone today (UTC), and new ones tomorrow.",
    )
}
