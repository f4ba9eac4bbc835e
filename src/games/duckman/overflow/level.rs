//! Reading a course's file, and setting a run of it up.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    KIND, course::Course, daze::Daze, generator, halves, late_walls::LateWalls, quack::Quacks,
    rules::RunRules, stack::Stack, streak::Streak, trail::Trail,
};
use crate::{
    games::duckman::{
        collisions::{EatenInARow, Food},
        enemies::{self, Enemy, Roster},
        hunters::Tide,
        maze::{Look, WallStyle},
        player,
        routes::Routes,
        rules::Rules,
        scoring::Lives,
        tally::Tally,
    },
    grid::{
        level::{Blueprint, Options, count_of},
        medals::Medals,
        random::Dice,
        ron_text::{RonText, parse_built_in, to_ron},
        rows::Rows,
        source::{Problem, Source},
        space::Grid,
        tick::ScoreHistory,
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
    medals: Option<Medals>,
    #[serde(default = "usual_rules")]
    rules: Rules,
    #[serde(default = "usual_run")]
    run: RunRules,
    #[serde(default)]
    look: Look,
    middle: Vec<String>,
    halves: Vec<Vec<String>>,
}

/// The first course spells out the values that any other has by default.
fn first_course() -> LevelFile {
    parse_built_in(KIND.levels[0].1)
}

fn usual_rules() -> Rules {
    first_course().rules
}

fn usual_run() -> RunRules {
    first_course().run
}

pub(super) fn read(source: &Source) -> Result<Blueprint, Problem> {
    let ron = RonText::require(source)?;
    let file: LevelFile = ron.parse()?;
    file.rules.validate(&ron)?;
    file.run.validate(&file.rules, &ron)?;
    Medals::check(file.medals, KIND.measure, &ron)?;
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

    let middle = Rows::in_ron(&mut ron.field(&["middle"]), &file.middle);
    let mut spot = ron.field(&["halves"]);
    let halves: Vec<Rows> = file
        .halves
        .iter()
        .map(|half| Rows::in_ron(&mut spot, half))
        .collect();
    let course = Course::new(&middle, &halves, file.look, &file.rules)?;
    let contents = [
        count_of(halves.len(), "half", "halves"),
        count_of(course.hunters.len(), "hunter", "hunters"),
    ];
    let (rules, run) = (
        Rules {
            keeps_lives: true,
            keeps_chain: true,
            ..file.rules.clone()
        },
        file.run.clone(),
    );
    Ok(Blueprint {
        title: file.name.clone(),
        about: file.about.clone(),
        medals: file.medals,
        contents: contents.join(", "),
        warnings: course.dead_ends(&middle, &halves),
        ticks: Some(run.ticks.into()),
        ..Blueprint::new(course.size(), to_ron(&file), move |app| {
            super::plugin(app, &rules);
            begin(app.world_mut(), &course, &rules, &run);
        })
    })
}

fn begin(world: &mut World, course: &Course, rules: &Rules, run: &RunRules) {
    let options = *world.resource::<Options>();
    let (tempo, mut dice) = (
        rules.tempo(options.difficulty(), 1),
        Dice::new(options.seed),
    );
    player::spawn(world, &[course.start], rules, tempo);
    let roster = course
        .hunters
        .iter()
        .enumerate()
        .map(|(index, &(kind, home))| {
            enemies::spawn(
                world,
                Enemy {
                    index,
                    kind,
                    home,
                    dice: dice.split(),
                },
                rules,
                tempo,
            )
        });
    let roster = Roster(roster.collect());
    let no_food = Food::new(Grid::from_fn(course.size(), |_| None), 0);

    world.insert_resource(roster);
    world.insert_resource(Food {
        is_restocked: true,
        ..no_food
    });
    world.insert_resource(Tide::new(rules.hunting.expect("a course's rules have it")));
    world.insert_resource(Lives(rules.lives.into()));
    world.insert_resource(Trail::new(course.start));
    world.insert_resource(Streak::new(rules));
    world.insert_resource(Quacks::new(run));
    world.insert_resource(ScoreHistory(vec![0]));
    world.insert_resource(tempo);
    world.insert_resource(rules.clone());
    world.insert_resource(run.clone());
    world.insert_resource(course.clone());
    world.init_resource::<Routes>();
    world.init_resource::<Tally>();
    world.init_resource::<EatenInARow>();
    world.init_resource::<Stack>();
    world.init_resource::<Daze>();
    world.init_resource::<LateWalls>();
    halves::begin(world, course);
}

/// The day's course: generated halves round the first course's middle, with its rules and medals.
pub(super) fn daily(day: u64) -> String {
    const STYLES: [WallStyle; 2] = [WallStyle::Neon, WallStyle::Double];
    const COLOURS: [(u8, u8, u8); 4] = [
        (90, 160, 255),
        (60, 230, 200),
        (255, 115, 200),
        (175, 135, 255),
    ];
    let mut dice = Dice::new(day);
    let file = LevelFile {
        name: "Daily course".to_owned(),
        about: "A new course each day (UTC), the same for everyone.".to_owned(),
        look: Look {
            walls: STYLES[dice.below(STYLES.len())],
            colour: COLOURS[dice.below(COLOURS.len())],
            place: None,
        },
        halves: generator::halves(&mut dice),
        ..first_course()
    };
    to_ron(&file)
}
