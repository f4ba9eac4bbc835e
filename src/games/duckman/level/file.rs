//! The RON format of a Duck-Man level, which `docs/levels.md` explains for level authors.

use std::sync::LazyLock;

use bevy::prelude::*;
use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use super::{
    goal::{BossRules, Objective},
    look::MazeLook,
    marks::MarkRules,
    part_checks::{MAX_HINT_LENGTH, PART_RANGES},
};
use crate::{
    games::duckman::{components::EnemyKind, rules::MazeRules},
    grid::level::{
        map_rows::MapRows,
        medals::MedalTargets,
        ron_text::{RonText, parse_built_in},
        source::{LineColumn, Problem, SourceText},
    },
};

/// The value of the `game` field in a Duck-Man level.
pub(crate) const GAME_ID: &str = "duckman";

/// The value of the `game` field in a story level, which has the same format.
pub(crate) const STORY_ID: &str = "story";

const FIRST_STORY_LEVEL: &str = include_str!("../../../../levels/story/story-1-1.ron");
pub(crate) const CLASSIC: &str = include_str!("../../../../levels/duckman/classic.ron");
pub(crate) const ARCADE: &str = include_str!("../../../../levels/duckman/arcade.ron");

/// A level as its file has it. `R` is [`NamedRules`] while reading a file that names its rules.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Level")]
pub(super) struct LevelFile<R: Default = MazeRules> {
    game: String,
    version: u32,
    #[serde(default)]
    pub name: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub author: String,
    #[serde(default)]
    pub about: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub medals: Option<MedalTargets>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub marks: Option<MarkRules>,
    #[serde(default)]
    pub rules: R,
    pub mazes: Vec<MazeFile>,
}

impl LevelFile {
    /// Parses a level whose `rules` field is either a name or a full set of values.
    pub(super) fn parse(ron: &RonText) -> Result<Self, Problem> {
        let mut file = Self::parse_fields(ron)?;
        if file.is_story() {
            file.marks.get_or_insert_default();
        }
        Ok(file)
    }

    fn parse_fields(ron: &RonText) -> Result<Self, Problem> {
        // An untagged enum would accept both forms, but would lose the location of any mistake.
        #[derive(Deserialize)]
        #[serde(rename = "Level")]
        struct RawRulesField {
            rules: Option<Box<RawValue>>,
        }
        let raw_rules = ron.parse::<RawRulesField>()?.rules;
        let has_named_rules = raw_rules
            .as_ref()
            .is_some_and(|rules| !rules.get_ron().contains('('));
        let ranges = [MazeRules::RANGES, PART_RANGES, &[MedalTargets::RANGE]].concat();
        if !has_named_rules {
            let mut file: Self = ron.parse_with_ranges(&ranges)?;
            if raw_rules.is_none() && file.is_story() {
                file.rules = NamedRules::Story.to_rules();
            }
            return Ok(file);
        }
        let file: LevelFile<NamedRules> = ron.parse_with_ranges(&ranges)?;
        Ok(Self {
            game: file.game,
            version: file.version,
            name: file.name,
            author: file.author,
            about: file.about,
            medals: file.medals,
            marks: file.marks,
            rules: file.rules.to_rules(),
            mazes: file.mazes,
        })
    }

    pub(super) fn is_story(&self) -> bool {
        self.game.eq_ignore_ascii_case(STORY_ID)
    }

    /// Returns the first field of the story or of a maze's parts that cannot be played.
    pub(super) fn validate_parts(&self, ron: &RonText) -> Result<(), Problem> {
        let start = ron.start();
        if self.is_story() {
            let rule = "is not for a story level, which must have a last room";
            start.require(
                self.rules.endless.is_none(),
                "rules",
                &format!("with `endless` {rule}"),
            )?;
        } else {
            start.require(self.marks.is_none(), "marks", "is only for story levels")?;
        }
        // Each cursor moves from one maze's field to the next maze's, so errors get the right line.
        let mut hint = start;
        let mut speed = start;
        let mut boss = start;
        for maze in &self.mazes {
            if !maze.hint.is_empty() {
                hint = hint.string(&maze.hint);
                if maze.hint.chars().count() > MAX_HINT_LENGTH {
                    let message = format!("a `hint` can have at most {MAX_HINT_LENGTH} characters");
                    return Err(hint.problem(message));
                }
            }
            if let Some(percent) = maze.enemy_speed {
                speed = speed.next_field("enemy_speed");
                if percent == 0 {
                    return Err(speed.problem("`enemy_speed` must be a percentage from 1 to 255"));
                }
            }
            if let Some(rules) = &maze.boss {
                boss = boss.next_field("boss");
                rules.validate(boss)?;
            }
        }
        Ok(())
    }

    /// Creates an unnamed level with Classic's rules and this one maze.
    pub(super) fn with_maze(maze: MazeFile) -> Self {
        Self {
            game: GAME_ID.to_owned(),
            version: 1,
            name: default(),
            author: default(),
            about: default(),
            medals: None,
            marks: None,
            rules: default(),
            mazes: vec![maze],
        }
    }

    /// Creates an unnamed story level with the usual rules and marks, and this one room.
    pub(super) fn story_with_room(room: MazeFile) -> Self {
        Self {
            game: STORY_ID.to_owned(),
            marks: Some(default()),
            rules: NamedRules::Story.to_rules(),
            ..Self::with_maze(room)
        }
    }

    /// Returns the rows of each maze with their locations in `ron`. There must be a maze.
    pub(super) fn maze_rows(
        &self,
        source: &SourceText,
        ron: &RonText,
    ) -> Result<Vec<MapRows<'_>>, Problem> {
        let cursor = ron.field(&["mazes"]);
        if self.mazes.is_empty() {
            return Err(cursor.problem("list at least one maze"));
        }
        MapRows::list_from_ron(source, cursor, self.mazes.iter().map(|maze| &maze.map))
    }
}

/// One maze as its file has it.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Maze")]
pub(crate) struct MazeFile {
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub look: MazeLook,
    /// Whether opposite edges of the map are joined.
    #[serde(default)]
    pub wraps: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub hint: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub goal: Option<Objective>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub boss: Option<BossRules>,
    /// The enemies' speed in this maze, as a percentage of their usual speed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub enemy_speed: Option<u8>,
    pub map: Vec<String>,
    /// The duck's start, for one that the map cannot show, such as a start on a dot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<(u8, u8)>,
    /// Enemies that the map cannot show, such as those in a wall. They come after the map's own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub enemies: Vec<(EnemyKind, (u8, u8))>,
    /// The kind, the start and the ticks to wait of each enemy that has a release time of its own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub releases: Vec<(EnemyKind, (u8, u8), u16)>,
}

impl MazeFile {
    /// Returns the map's rows with no locations, for a maze whose errors nobody will read.
    pub(super) fn unlocated_rows(&self) -> MapRows<'_> {
        self.map
            .iter()
            .map(|row| (LineColumn::START, row.as_str()))
            .collect()
    }
}

/// The sets of rules that a file can ask for by name.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename = "Rules")]
pub(super) enum NamedRules {
    #[default]
    #[serde(alias = "classic")]
    Classic,
    #[serde(alias = "arcade")]
    Arcade,
    /// Arcade's rules, except that the game is won after the level's own mazes.
    ShortArcade,
    Story,
}

impl NamedRules {
    pub(super) const ALL: [Self; 4] = [Self::Classic, Self::Arcade, Self::ShortArcade, Self::Story];

    /// Returns the values that this name stands for, which come from the built-in levels.
    pub(super) fn to_rules(self) -> MazeRules {
        static CLASSIC_RULES: LazyLock<MazeRules> =
            LazyLock::new(|| parse_built_in::<LevelFile>(CLASSIC).rules);
        // Players' levels and their scores depend on what this name means, so it leaves out the
        // values that the built-in Arcade adds for its parts and its last dots.
        static ARCADE_RULES: LazyLock<MazeRules> = LazyLock::new(|| MazeRules {
            enemy_points_limit: None,
            endless_parts: false,
            last_dots_percent: 0,
            keeps_plain_mazes: false,
            ..parse_built_in::<LevelFile>(ARCADE).rules
        });
        static STORY_RULES: LazyLock<MazeRules> =
            LazyLock::new(|| parse_built_in::<LevelFile>(FIRST_STORY_LEVEL).rules);
        match self {
            Self::Story => STORY_RULES.clone(),
            Self::Classic => CLASSIC_RULES.clone(),
            Self::Arcade => ARCADE_RULES.clone(),
            Self::ShortArcade => MazeRules {
                endless: None,
                ..ARCADE_RULES.clone()
            },
        }
    }
}

impl Default for MazeRules {
    fn default() -> Self {
        NamedRules::Classic.to_rules()
    }
}
