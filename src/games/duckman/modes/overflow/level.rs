//! Reading a course's file, and setting a run of it up.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    KIND, course::Course, daze::Daze, generator, halves, pending_walls::PendingWalls,
    quack::Quacks, rules::RunRules, stack::Stack, streak::Streak, trail::Trail,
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
            loaded::{LevelData, pluralise},
            map_rows::MapRows,
            medals::MedalTargets,
            ron_text::{RonText, parse_built_in, to_ron},
            source::{Problem, SourceText},
        },
        sim::{random::GameRng, tick::ScoreHistory},
    },
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Level")]
struct LevelFile {
    game: String,
    version: u32,
    #[serde(default)]
    name: String,
    #[serde(default)]
    about: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    medals: Option<MedalTargets>,
    #[serde(default = "usual_rules")]
    rules: MazeRules,
    #[serde(default = "usual_run")]
    run: RunRules,
    #[serde(default)]
    look: MazeLook,
    middle: Vec<String>,
    halves: Vec<Vec<String>>,
}

/// The first course spells out the values that any other has by default.
fn first_course() -> LevelFile {
    parse_built_in(KIND.levels[0].1)
}

fn usual_rules() -> MazeRules {
    first_course().rules
}

fn usual_run() -> RunRules {
    first_course().run
}

pub(crate) fn read(source: &SourceText) -> Result<LevelData, Problem> {
    let ron = RonText::require(source)?;
    let file: LevelFile = ron.parse()?;
    file.rules.validate(&ron)?;
    file.run.validate(&file.rules, &ron)?;
    MedalTargets::validate(file.medals, KIND.measure, &ron)?;
    ron.start().require(
        file.look.place.is_none(),
        "place",
        "has no meaning in a course",
    )?;
    ron.start()
        .require(!file.middle.is_empty(), "middle", "must have some rows")?;
    let has_halves = !file.halves.is_empty() && file.halves.iter().all(|half| !half.is_empty());
    ron.start().require(
        has_halves,
        "halves",
        "must list at least one half, and each must have some rows",
    )?;

    let middle = MapRows::from_ron(&mut ron.field(&["middle"]), &file.middle);
    let mut spot = ron.field(&["halves"]);
    let halves: Vec<MapRows> = file
        .halves
        .iter()
        .map(|half| MapRows::from_ron(&mut spot, half))
        .collect();
    let course = Course::new(&middle, &halves, file.look, &file.rules)?;
    let contents = [
        pluralise(halves.len(), "half", "halves"),
        pluralise(course.hunters.len(), "hunter", "hunters"),
    ];
    let rules = file.rules.clone();
    let run = file.run.clone();
    Ok(LevelData {
        title: file.name.clone(),
        about: file.about.clone(),
        medals: file.medals,
        contents_summary: contents.join(", "),
        warnings: course.dead_ends(&middle, &halves),
        duration_ticks: Some(run.ticks.into()),
        ..LevelData::new(course.size(), to_ron(&file), move |app| {
            begin(app.world_mut(), &course, &rules, &run);
            super::plugin(app);
        })
    })
}

fn begin(world: &mut World, course: &Course, rules: &MazeRules, run: &RunRules) {
    let maze = course.maze([0, 0], std::iter::empty());
    spawn::insert_game_resources(world, rules);
    spawn::spawn_actors(world, &maze);
    world.insert_resource(maze);
    world.insert_resource(Food::empty(course.size()));
    world.insert_resource(Trail::new(course.start));
    world.insert_resource(Streak::new(rules));
    world.insert_resource(Quacks::new(run));
    world.insert_resource(ScoreHistory(vec![0]));
    world.insert_resource(run.clone());
    world.insert_resource(course.clone());
    world.init_resource::<Stack>();
    world.init_resource::<Daze>();
    world.init_resource::<PendingWalls>();
    halves::begin(world);
}

/// The day's course: generated halves round the first course's middle, with its rules and medals.
pub(crate) fn daily(day: u64) -> String {
    const STYLES: [WallStyle; 2] = [WallStyle::Neon, WallStyle::Double];
    const COLOURS: [(u8, u8, u8); 4] = [
        (90, 160, 255),
        (60, 230, 200),
        (255, 115, 200),
        (175, 135, 255),
    ];
    let mut dice = GameRng::new(day);
    let file = LevelFile {
        name: "Daily course".to_owned(),
        about: "A new course each day (UTC), the same for everyone.".to_owned(),
        look: MazeLook {
            walls: STYLES[dice.next_below(STYLES.len())],
            colour: COLOURS[dice.next_below(COLOURS.len())],
            place: None,
        },
        halves: generator::halves(&mut dice),
        ..first_course()
    };
    to_ron(&file)
}
