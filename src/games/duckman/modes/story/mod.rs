//! Story: five worlds of six levels, with no lives and three marks to earn in each level.

use bevy::prelude::*;

use crate::{
    games::duckman::{self, level},
    grid::level::{
        game_kind::GameKind,
        marks::{MarkProgress, MarkTargets},
    },
};

/// Describes the story to `Game` and the shell.
pub(crate) static KIND: GameKind = GameKind {
    id: "story",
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
    parse_level: |source| {
        let mut data = level::parse(&KIND, source, |app, campaign| {
            app.init_resource::<MarkProgress>();
            duckman::build_game(app, campaign);
        })?;
        data.has_difficulty = false;
        data.marks = Some(MarkTargets {
            time_ticks: 1800,
            challenge: "Find the golden feather".to_owned(),
        });
        Ok(data)
    },
    daily: None,
    register_state: |registry| {
        duckman::register_state(registry);
        registry.resource::<MarkProgress>();
    },
    ..duckman::KIND
};
