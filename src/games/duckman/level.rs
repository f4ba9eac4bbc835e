//! Reading a Duck-Man level: RON, or a `.lay` maze that plays by Classic's rules.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    ARCADE, CLASSIC, KIND, generator,
    maze::{LAY_TILES, Maze, MazeFile, RON_TILES},
    rounds::{self, Campaign},
    rules::Rules,
};
use crate::grid::{
    level::{Blueprint, Level, count_of},
    medals::Medals,
    ron_text::{RonText, parse_built_in, to_ron},
    rows::Rows,
    source::{Place, Problem, Source},
};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Level")]
pub(super) struct LevelFile {
    game: String,
    version: u32,
    #[serde(default)]
    name: String,
    #[serde(default)]
    about: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    medals: Option<Medals>,
    #[serde(default = "classic_rules")]
    pub rules: Rules,
    pub mazes: Vec<MazeFile>,
}

fn classic_rules() -> Rules {
    parse_built_in::<LevelFile>(CLASSIC).rules
}

pub(super) fn read(source: &Source) -> Result<Blueprint, Problem> {
    match RonText::recognise(source) {
        Some(ron) => read_ron(ron),
        None => read_lay(&source.text),
    }
}

fn read_ron(ron: RonText) -> Result<Blueprint, Problem> {
    let file: LevelFile = ron.parse()?;
    file.rules.validate(&ron)?;
    Medals::check(file.medals, KIND.measure, &ron)?;
    if file.mazes.is_empty() {
        return Err(ron.field(&["mazes"]).problem("list at least one maze"));
    }
    let mut spot = ron.field(&["mazes"]);
    let rows: Vec<Rows> = file.mazes.iter().map(|maze| Rows::in_ron(&mut spot, &maze.map)).collect();
    blueprint(&file, &rows, RON_TILES)
}

fn read_lay(text: &str) -> Result<Blueprint, Problem> {
    // Word processors and web pages turn spaces into no-break ones, and many mazes have '#' for a wall.
    let text = text.replace('\u{a0}', " ").replace('#', "%");
    let lines = text.lines().zip(1..).map(|(line, number)| (Place::line(number), line.trim_end()));
    let rows: Vec<_> = lines.filter(|(_, line)| !line.is_empty()).collect();
    let rows: Rows = unindented(&rows).unwrap_or(rows).into_iter().collect();
    let file = LevelFile {
        game: KIND.id.to_owned(),
        version: 1,
        name: String::new(),
        about: String::new(),
        medals: None,
        rules: classic_rules(),
        mazes: vec![MazeFile { map: rows.texts(), ..default() }],
    };
    blueprint(&file, &[rows], LAY_TILES)
}

/// The rows without the space before their first wall, if that makes them a rectangle with walls all round.
fn unindented<'a>(rows: &[(Place, &'a str)]) -> Option<Vec<(Place, &'a str)>> {
    let trim =
        |&(place, row): &(Place, &'a str)| (place.after(&row[..row.len() - row.trim_start().len()]), row.trim_start());
    let rows: Vec<_> = rows.iter().map(trim).collect();
    let (top, bottom) = (rows.first()?.1, rows.last()?.1);
    let has_sides = |row: &str| row.len() == top.len() && row.starts_with('%') && row.ends_with('%');
    let is_closed = top.trim_matches('%').is_empty() && bottom == top && rows.iter().all(|(_, row)| has_sides(row));
    is_closed.then_some(rows)
}

fn blueprint(file: &LevelFile, rows: &[Rows], tiles: &str) -> Result<Blueprint, Problem> {
    let mazes = file.mazes.iter().zip(rows).map(|(maze, rows)| Maze::new(maze, rows, tiles, &file.rules, 1));
    let mazes: Arc<[Maze]> = mazes.collect::<Result<_, _>>()?;
    let has_hunt = mazes.iter().any(|maze| maze.is_hunt);
    let (campaign, rules) = (Campaign::new(file.clone(), mazes.clone()), file.rules.clone());
    Ok(Blueprint {
        title: file.name.clone(),
        about: file.about.clone(),
        medals: file.medals,
        contents: describe(&mazes, &file.rules),
        warnings: mazes.iter().zip(rows).flat_map(|(maze, rows)| maze.warnings(rows, &file.rules)).collect(),
        has_difficulty: !file.rules.difficulties.is_empty(),
        seats: 1..=file.mazes.iter().map(|maze| Maze::most_seats(maze, &file.rules)).min().unwrap_or(1),
        round_names: mazes.iter().map(|maze| maze.name.to_string()).collect(),
        is_campaign: mazes.len() > 1 || file.rules.endless.is_some(),
        ..Blueprint::new(mazes[0].ground.size(), to_ron(file), move |app| {
            super::plugin(app, &rules, has_hunt);
            rounds::begin(app.world_mut(), campaign.clone());
        })
    })
}

fn describe(mazes: &[Maze], rules: &Rules) -> String {
    let first = &mazes[0];
    let mut parts = vec![
        count_of(first.symbols.find(".").count(), "dot", "dots"),
        count_of(first.symbols.find("o").count(), "egg", "eggs"),
        count_of(first.enemies.len(), "enemy", "enemies"),
    ];
    if first.is_hunt {
        parts.push("a hunt".to_owned());
    }
    if mazes.len() > 1 {
        parts.push(format!("then {}", count_of(mazes.len() - 1, "more maze", "more mazes")));
    }
    if rules.endless.is_some() {
        parts.push("then generated ones".to_owned());
    }
    parts.join(", ")
}

/// The daily maze has no file of its own to hold these.
const DAILY_MEDALS: Medals = Medals { bronze: 2000, silver: 7000, gold: 12_000 };

/// One generated maze, played by Arcade's rules.
pub(super) fn daily(day: u64) -> Level {
    let mut file: LevelFile = parse_built_in(ARCADE);
    let size = file.rules.endless.take().unwrap_or(generator::DEFAULT_SIZE);
    file.name = "Daily maze".to_owned();
    file.about = "One new maze each day (UTC), the same for everyone.".to_owned();
    file.medals = Some(DAILY_MEDALS);
    file.mazes = vec![generator::arcade_maze(day, size)];
    Level::read(&KIND, &Source::new("daily", to_ron(&file).as_bytes())).expect("the generator makes only sound mazes")
}

pub(super) fn as_played(world: &World) -> Option<String> {
    world.resource::<Campaign>().with_generated_mazes().map(|file| to_ron(&file))
}
