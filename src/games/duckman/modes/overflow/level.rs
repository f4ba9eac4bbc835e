//! Overflow's level file: parsing it, setting up a run from it, and writing the daily one.

use std::sync::LazyLock;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    course::Course,
    course_checks::read_course,
    generator::generate_halves,
    halves::fill_first_halves,
    pending_walls::PendingWalls,
    resources::{Daze, Quacks, Stack, Streak},
    rules::RunRules,
    trail::Trail,
};
use crate::{
    games::duckman::{
        level::look::{MazeLook, WallStyle},
        resources::Food,
        rules::MazeRules,
        spawn,
    },
    grid::{
        level::{
            data::LevelData,
            map_rows::MapRows,
            medals::{Measure, MedalTargets},
            ron_text::{RonText, parse_built_in, to_ron},
            source::{Problem, SourceText},
            text::pluralise,
        },
        sim::{random::GameRng, tick::ScoreHistory},
    },
};

/// The name and the text of each built-in course.
pub(super) const BUILT_IN: &[(&str, &str)] =
    built_in!("overflow": "overflow-sprint" "overflow" "overflow-2" "overflow-3");

/// Overflow's medals and high scores go by score.
pub(super) const MEASURE: Measure = Measure::Score;

/// The text of Warm Boot, whose `rules` and `run` are the defaults for every other course.
pub(super) const DEFAULT_COURSE_TEXT: &str =
    include_str!("../../../../../levels/overflow/overflow.ron");

static DEFAULT_COURSE: LazyLock<LevelFile> = LazyLock::new(|| parse_built_in(DEFAULT_COURSE_TEXT));

/// The contents of a course's file.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Level")]
pub(super) struct LevelFile {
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
    #[serde(default = "default_maze_rules")]
    pub rules: MazeRules,
    #[serde(default = "default_run_rules")]
    pub run: RunRules,
    #[serde(default)]
    pub look: MazeLook,
    pub middle: Vec<String>,
    pub halves: Vec<Vec<String>>,
}

pub(super) fn default_maze_rules() -> MazeRules {
    DEFAULT_COURSE.rules.clone()
}

pub(super) fn default_run_rules() -> RunRules {
    DEFAULT_COURSE.run.clone()
}

impl LevelFile {
    pub(super) fn parse(ron: &RonText) -> Result<Self, Problem> {
        let ranges = [MazeRules::RANGES, RunRules::RANGES, &[MedalTargets::RANGE]].concat();
        ron.parse_with_ranges(&ranges)
    }

    /// Checks everything except the contents of the maps.
    fn validate(&self, ron: &RonText) -> Result<(), Problem> {
        self.rules.validate(ron)?;
        self.run.validate(&self.rules, ron)?;
        MedalTargets::validate(self.medals, MEASURE, ron)?;
        let top = ron.start();
        let has_place = self.look.place.is_some();
        top.require(!has_place, "place", "has no meaning in a course")?;
        self.require_maps(ron)
    }

    pub(super) fn require_maps(&self, ron: &RonText) -> Result<(), Problem> {
        let top = ron.start();
        top.require(!self.middle.is_empty(), "middle", "must have some rows")?;
        top.require(
            !self.halves.is_empty() && self.halves.iter().all(|half| !half.is_empty()),
            "halves",
            "must list at least one half, and each must have some rows",
        )
    }
}

/// Parses and checks a course. Each run of it gets its systems from `plugin`.
pub(super) fn parse(source: &SourceText, plugin: fn(&mut App)) -> Result<LevelData, Problem> {
    let ron = RonText::require(source)?;
    let file = LevelFile::parse(&ron)?;
    file.validate(&ron)?;

    let middle_rows = MapRows::from_ron(&mut ron.field(&["middle"]), &file.middle);
    let half_rows = MapRows::list_from_ron(source, ron.field(&["halves"]), &file.halves)?;
    let (course, warnings) = read_course(&middle_rows, &half_rows, file.look, &file.rules)?;

    let rules = file.rules.clone();
    let run = file.run.clone();
    Ok(LevelData {
        title: file.name.clone(),
        author: file.author.clone(),
        about: file.about.clone(),
        cell_count: half_rows.iter().map(MapRows::cell_count).sum(),
        medals: file.medals,
        contents_summary: format!(
            "{}, {}",
            pluralise(half_rows.len(), "half", "halves"),
            pluralise(course.hunters.len(), "hunter", "hunters")
        ),
        warnings,
        duration_ticks: Some(run.ticks.into()),
        ..LevelData::new(course.size(), to_ron(&file), move |app| {
            set_up_run(app.world_mut(), &course, &rules, &run);
            plugin(app);
        })
    })
}

/// Spawns everything that a run starts with, and inserts its resources.
fn set_up_run(world: &mut World, course: &Course, rules: &MazeRules, run: &RunRules) {
    let maze = course.build_maze([0, 0], std::iter::empty());
    spawn::insert_game_resources(world, rules);
    spawn::spawn_actors(world, &maze);
    world.insert_resource(maze);
    world.insert_resource(Food::empty(course.size(), world));
    world.insert_resource(Trail::new(course.start));
    world.insert_resource(Streak::new(rules));
    world.insert_resource(Quacks::new(run));
    world.insert_resource(ScoreHistory(vec![0]));
    world.insert_resource(run.clone());
    world.insert_resource(course.clone());
    world.init_resource::<Stack>();
    world.init_resource::<Daze>();
    world.init_resource::<PendingWalls>();
    fill_first_halves(world);
}

/// Writes a day's course: generated halves, with Warm Boot's middle, rules and medals.
pub(super) fn daily_text(day: u64) -> String {
    const WALL_STYLES: [WallStyle; 2] = [WallStyle::Neon, WallStyle::Double];
    const WALL_COLOURS: [(u8, u8, u8); 4] = [
        (90, 160, 255),
        (60, 230, 200),
        (255, 115, 200),
        (175, 135, 255),
    ];
    let mut rng = GameRng::new(day);
    let file = LevelFile {
        name: "Daily course".to_owned(),
        about: "A new course each day (UTC), the same for everyone.".to_owned(),
        look: MazeLook {
            walls: WALL_STYLES[rng.next_below(WALL_STYLES.len())],
            colour: WALL_COLOURS[rng.next_below(WALL_COLOURS.len())],
            place: None,
        },
        halves: generate_halves(&mut rng),
        ..DEFAULT_COURSE.clone()
    };
    to_ron(&file)
}
