//! The story's skin.

use crate::{games::duckman::modes::story::KIND, view::skins::skin::Skin};

pub(crate) static SKIN: Skin = Skin {
    kind: &KIND,
    description: "Five worlds, five bosses, one stolen quack.",
    demo_level: "story-1-2",
    editor: None,
    world_map: Some(&super::story_map::STORY_MAP),
    puzzle_aids: None,
    turn_actions: None,
    ..super::SKIN
};
