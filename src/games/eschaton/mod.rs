//! Eschaton: a duck crosses eight zones at the end of the world to reach the last egg.
//!
//! A key either answers a question or gives the controlled actor an action. Then everyone else
//! in the queue acts, and the clock strikes, until the controlled actor is due again. The rules
//! announce what happened, and the narrator tells the player what she saw of it.

// Each of these imports only those above it.
pub(crate) mod content;

pub(crate) mod zone;

pub(crate) mod items;

pub(crate) mod actors;

pub(crate) mod turn;

pub(crate) mod player;

// What the cabinet asks for.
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
    keys: player::keys::ALL,
    levels: built_in!("eschaton": "eschaton"),
    chapters: &[],
    version: 2,
    parse_level: level::read,
    daily: Some(DailyLevel {
        name: "eschaton-daily",
        generate: daily,
    }),
    variant: None,
    register_state: plugin::list_state,
    // A turn costs about as much as a copy of the zone, and a copy is large.
    checkpoint_spacing: CheckpointSpacing {
        ticks_apart: 16,
        max_kept: 64,
    },
    report: |game| report::state(game.world()),
    autopilot: Some(|game, _, _| autopilot::choose_key(&PlayerView::of(game.world()))),
    save_format: SaveFormat::Snapshots {
        take: snapshot::take,
        restore: snapshot::restore,
    },
};

/// The content is the same every day. The date is the seed.
fn daily(_day: u64) -> String {
    level::renamed(
        KIND.levels[0].1,
        "Daily run",
        "The same zones for everyone today (UTC), and new ones tomorrow.",
    )
}
