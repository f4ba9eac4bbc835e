//! Duck-Man's levels: reading RON and `.lay` files, checking them, generating and editing them.

pub(super) mod build;
pub(crate) mod campaign;
mod checks;
mod dead_ends;
pub(crate) mod editor;
pub(super) mod file;
mod generated_parts;
pub(crate) mod generator;
pub(crate) mod goal;
mod lay;
pub(crate) mod look;
pub(crate) mod marks;
mod part_checks;
pub(crate) mod part_tiles;
pub(super) mod starts;
pub(crate) mod tiles;

use std::sync::Arc;

use bevy::prelude::*;

use self::{
    campaign::Campaign,
    file::{ARCADE, LevelFile},
    lay::LayMaze,
};
use super::{maze::Maze, objective::Objective, rules::MazeRules};
use crate::grid::level::{
    data::LevelData,
    game_kind::GameKind,
    map_rows::MapRows,
    medals::MedalTargets,
    ron_text::{RonText, parse_built_in, to_ron, to_ron_line},
    source::{Problem, SourceText},
    text::pluralise,
};

/// The daily maze's medals, which are here because it has no file of its own.
const DAILY_MEDALS: MedalTargets = MedalTargets {
    bronze: 2000,
    silver: 6000,
    gold: 11_000,
};

/// Reads and checks a RON level, or a `.lay` maze, which plays by Classic's rules.
///
/// `build_game` will be called to set up each game of the level.
pub(super) fn parse(
    kind: &GameKind,
    source: &SourceText,
    build_game: fn(&mut App, Campaign),
) -> Result<LevelData, Problem> {
    let Some(ron) = RonText::detect(source) else {
        let maze = LayMaze::parse(&source.text)?;
        let file = LevelFile::with_maze(maze.to_maze_file());
        return build_level(&file, &[maze.rows()], &tiles::lay_symbols(), build_game);
    };
    let file = LevelFile::parse(&ron)?;
    file.rules.validate(&ron)?;
    file.validate_parts(&ron)?;
    MedalTargets::validate(file.medals, kind.measure, &ron)?;
    let maze_rows = file.maze_rows(source, &ron)?;
    build_level(&file, &maze_rows, &tiles::ron_symbols(), build_game)
}

/// Builds and checks each of a file's mazes, whose maps may contain only `allowed_symbols`.
fn build_level(
    file: &LevelFile,
    maze_rows: &[MapRows],
    allowed_symbols: &str,
    build_game: fn(&mut App, Campaign),
) -> Result<LevelData, Problem> {
    let mut mazes = Vec::new();
    for (map_index, (maze_file, rows)) in file.mazes.iter().zip(maze_rows).enumerate() {
        let maze = build::build_maze(maze_file, rows, allowed_symbols, &file.rules, 1);
        mazes.push(maze.map_err(|problem| Problem {
            map_index,
            ..problem
        })?);
    }
    // A party plays every maze, so the most cramped maze sets the limit.
    let max_seats = file
        .mazes
        .iter()
        .map(|maze_file| build::max_seats(maze_file, &file.rules))
        .min()
        .unwrap_or(1);

    let mut warnings = Vec::new();
    for (map_index, (maze, rows)) in mazes.iter().zip(maze_rows).enumerate() {
        let party_mazes = (2..=max_seats)
            .map(|players| build::build_valid_maze(&file.mazes[map_index], &file.rules, players));
        let found = checks::find_warnings(maze, party_mazes, rows, &file.rules);
        warnings.extend(found.into_iter().map(|warning| Problem {
            map_index,
            ..warning
        }));
    }
    let mazes: Arc<[Maze]> = mazes.into();
    let campaign = Campaign::new(file.clone(), mazes.clone(), generated_parts::with_parts);
    Ok(LevelData {
        title: file.name.clone(),
        author: file.author.clone(),
        about: file.about.clone(),
        cell_count: maze_rows.iter().map(MapRows::cell_count).sum(),
        medals: file.medals,
        marks: file.marks.map(marks::MarkRules::to_targets),
        contents_summary: summarise_contents(&mazes, &file.rules),
        map_summaries: mazes.iter().map(summarise_maze).collect(),
        warnings,
        has_difficulty: !file.rules.difficulties.is_empty(),
        seats: 1..=max_seats,
        round_names: mazes.iter().map(|maze| maze.name.to_string()).collect(),
        is_campaign: mazes.len() > 1 || file.rules.endless.is_some(),
        ..LevelData::new(mazes[0].terrain.size(), to_ron(file), move |app| {
            build_game(app, campaign.clone());
        })
    })
}

/// Says what a maze holds, such as "135 dots, 4 eggs, 3 enemies".
fn summarise_maze(maze: &Maze) -> String {
    let mut parts = vec![
        pluralise(maze.tiles_with(tiles::DOT).count(), "dot", "dots"),
        pluralise(maze.tiles_with(tiles::EGG).count(), "egg", "eggs"),
        pluralise(maze.enemies.len(), "enemy", "enemies"),
    ];
    match Objective::for_maze(maze) {
        Objective::EatAllFood => {}
        Objective::EatAllEnemies => parts.push("a hunt".to_owned()),
        goal => parts.push(format!("the goal {}", to_ron_line(&goal))),
    }
    parts.join(", ")
}

/// Says what a level's first maze holds, and which mazes follow it.
fn summarise_contents(mazes: &[Maze], rules: &MazeRules) -> String {
    let mut parts = vec![summarise_maze(&mazes[0])];
    if mazes.len() > 1 {
        let later_mazes = pluralise(mazes.len() - 1, "more maze", "more mazes");
        parts.push(format!("then {later_mazes}"));
    }
    if rules.endless.is_some() {
        parts.push("then generated ones".to_owned());
    }
    parts.join(", ")
}

/// Generates the daily level's text, which is one Arcade maze. `day` counts from 1970-01-01.
pub(super) fn daily_text(day: u64) -> String {
    let mut file: LevelFile = parse_built_in(ARCADE);
    let size = file.rules.endless.take().unwrap_or(generator::DEFAULT_SIZE);
    file.rules.endless_parts = false;
    file.name = "Daily maze".to_owned();
    file.about = "One new maze each day (UTC), the same for everyone.".to_owned();
    file.medals = Some(DAILY_MEDALS);
    file.mazes = vec![generator::arcade_maze(day, size)];
    to_ron(&file)
}

/// Returns the level's text with the mazes that this game has generated, if it has generated any.
pub(super) fn text_as_played(world: &World) -> Option<String> {
    let file = world.resource::<Campaign>().file_with_generated_mazes()?;
    Some(to_ron(&file))
}
