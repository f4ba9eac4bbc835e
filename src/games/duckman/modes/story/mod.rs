//! Story: five worlds of six levels, with no lives and three marks to earn in each level.
//!
//! A level's mazes are called rooms, and a boss's rooms are its phases. The devices, enemies, goals
//! and bosses are all in Duck-Man's `mechanics`. This mode adds only what a catch costs, and marks.

mod agent;
#[cfg(any(test, feature = "bench"))]
pub(crate) mod bot_runs;
pub(crate) mod eggs;
mod report;
pub(crate) mod rooms;
pub(crate) mod tally;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use crate::{
    games::duckman::{
        self,
        level::{self, campaign::Campaign, file::STORY_ID},
    },
    grid::{
        level::{
            game_kind::{GameKind, SaveFormat},
            marks::MarkProgress,
        },
        sim::state_registry::StateRegistry,
    },
};

/// Describes the story to `Game` and the shell.
pub(crate) static KIND: GameKind = GameKind {
    id: STORY_ID,
    title: "Story",
    levels: built_in!("story":
        "story-1-1" "story-1-2" "story-1-3" "story-1-4" "story-1-5" "story-1-6"
        "story-2-1" "story-2-2" "story-2-3" "story-2-4" "story-2-5" "story-2-6"
        "story-3-1" "story-3-2" "story-3-3" "story-3-4" "story-3-5" "story-3-6"
        "story-4-1" "story-4-2" "story-4-3" "story-4-4" "story-4-5" "story-4-6"
        "story-5-1" "story-5-2" "story-5-3" "story-5-4" "story-5-5" "story-5-6"
    ),
    chapters: &[
        ("story-1-1", "Comma Fair"),
        ("story-2-1", "Run-on River"),
        ("story-3-1", "Block Quote Glacier"),
        ("story-4-1", "Footnote Farm"),
        ("story-5-1", "The Printing Press"),
    ],
    parse_level: |source| level::parse(&KIND, source, build_game),
    daily: None,
    register_state,
    report: report::state_json,
    agent_spec: Some(&agent::SPEC),
    save_format: SaveFormat::Replays {
        checksum: report::add_to_checksum,
        level_as_played: |_| None,
    },
    ..duckman::KIND
};

fn build_game(app: &mut App, campaign: Campaign) {
    duckman::build_shared_rules(app, campaign);
    // The tally comes first, because a room remembers the tally that it starts with.
    app.add_plugins((tally::plugin, rooms::plugin, eggs::plugin));
}

/// Registers every component, resource and message of a level, so that checkpoints can copy them.
fn register_state(registry: &mut StateRegistry) {
    duckman::register_state(registry);
    registry
        .resource::<MarkProgress>()
        .resource::<rooms::RoomState>()
        .resource::<rooms::RoomStart>()
        .resource::<tally::Tally>()
        .resource::<eggs::EggAges>()
        .constant::<tally::LevelTotals>();
}
