//! Describes Duck-Man's levels and the story's to the editor.

mod drafts;
pub(crate) mod enemies;
pub(crate) mod goals;
pub(crate) mod look;
mod palette;
mod preview;
pub(crate) mod rule_settings;
mod templates;

use std::sync::LazyLock;

use super::{part_checks::MAX_HINT_LENGTH, tiles};
use crate::grid::{
    editor::{
        properties::{Property, PropertyInput},
        spec::{EditorSpec, LevelTemplate},
    },
    level::medals::Medal,
};

/// Describes Duck-Man's levels to the editor.
pub(crate) static EDITOR_SPEC: LazyLock<EditorSpec> = LazyLock::new(|| EditorSpec {
    properties: LEVEL_PROPERTIES,
    settings_pages: &[goals::PAGE, enemies::PAGE, rule_settings::RULES_PAGE],
    templates: &[
        LevelTemplate {
            name: "Blank maze",
            create: |_| templates::blank_maze(),
        },
        LevelTemplate {
            name: "Generated maze",
            create: templates::generated_maze,
        },
    ],
    ..shared_spec("maze")
});

/// Describes the story's levels to the editor.
pub(crate) static STORY_EDITOR_SPEC: LazyLock<EditorSpec> = LazyLock::new(|| EditorSpec {
    level_noun: "level",
    properties: STORY_PROPERTIES,
    settings_pages: &[
        goals::PAGE,
        enemies::PAGE,
        rule_settings::STORY_RULES_PAGE,
        rule_settings::MARKS_PAGE,
    ],
    templates: &[LevelTemplate {
        name: "Story room",
        create: |_| templates::story_room(),
    }],
    ..shared_spec("room")
});

fn shared_spec(map_noun: &'static str) -> EditorSpec {
    EditorSpec {
        has_many_maps: true,
        start_symbols: "P",
        map_properties: MAZE_PROPERTIES,
        tidy: enemies::drop_unused_releases,
        ..EditorSpec::new(
            map_noun,
            palette::palette(),
            tiles::FLOOR,
            drafts::open,
            drafts::write_mazes,
        )
    }
}

pub(crate) const MEDAL_HELP: &str =
    "The score that earns this medal. With 0 the level has no medals.";

const LEVEL_PROPERTIES: &[Property] = &[
    Property::NAME,
    Property::AUTHOR,
    Property::CAPTION,
    Property {
        path: "rules",
        label: "Rules",
        about: "Classic has simple enemies. Arcade has smart ones and endless mazes. Short Arcade ends after yours.",
        default_ron: "Classic",
        input: PropertyInput::Choice(&[
            ("Classic", "Classic"),
            ("Short Arcade", "ShortArcade"),
            ("Arcade", "Arcade"),
        ]),
    },
    Property::medal(Medal::Bronze, 500, MEDAL_HELP),
    Property::medal(Medal::Silver, 500, MEDAL_HELP),
    Property::medal(Medal::Gold, 500, MEDAL_HELP),
];

const STORY_PROPERTIES: &[Property] = &[
    Property::NAME,
    Property::AUTHOR,
    Property::CAPTION,
    Property::hidden("marks", ""),
    Property::hidden("rules", "Story"),
    // Marks take the place of medals, but a hand-written file may have both.
    Property::hidden(Medal::Bronze.field_path(), "0"),
    Property::hidden(Medal::Silver.field_path(), "0"),
    Property::hidden(Medal::Gold.field_path(), "0"),
];

const MAZE_PROPERTIES: &[Property] = &[
    Property::MAP_NAME,
    Property::text(
        "hint",
        "Hint",
        MAX_HINT_LENGTH,
        "One line that players see before this map starts.",
    ),
    look::SCENERY,
    look::WALL_STYLE,
    look::WALL_COLOUR,
    Property::WRAPS,
    Property::hidden("goal", "None"),
    Property::hidden("boss", "None"),
    Property::hidden("enemy_speed", "None"),
];
