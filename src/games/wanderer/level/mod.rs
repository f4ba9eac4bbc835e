//! Parsing and validating a cave in any of its three formats: RON, Holyer's and Shipway's.

pub(super) mod file;
pub(super) mod holyer;
pub(super) mod shipway;
mod spawn;
mod warnings;

use bevy::prelude::*;

use self::{
    file::{CaveFile, ClassicCave},
    spawn::{spawn_cave, tiles_with},
    warnings::{check_babies_match_cages, check_goals},
};
use super::{
    objects::{DUCK, EMPTY, ObjectFlags, WALL, all_symbols},
    turn,
};
use crate::grid::{
    level::{
        data::{LevelData, MAX_ENEMIES},
        game_kind::GameKind,
        map_rows::MapRows,
        medals::MedalTargets,
        ron_text::{RonText, to_ron},
        source::{Problem, SourceText},
        text::pluralise,
        variant::VariantId,
    },
    space::map::Grid,
};

/// Parses a cave. `kind` is Wanderer's own, which says what its keys and medals are.
pub(super) fn parse(kind: &GameKind, source: &SourceText) -> Result<LevelData, Problem> {
    if let Some(ron) = RonText::detect(source) {
        return parse_ron(kind, &ron);
    }
    let classic = parse_classic(&source.text)?;
    let mut data = to_level_data(&classic.file, &classic.rows())?;
    data.warnings.extend(classic.warnings);
    // Players know classic caves by their file numbers, since the title lines are mostly credits.
    let title = format!("{}: {}", source.file_name(), classic.file.name.trim());
    data.title = title.trim_end_matches(": ").to_owned();
    Ok(data)
}

/// Converts a cave from either of the classic formats, without validating its map.
pub(super) fn parse_classic(text: &str) -> Result<ClassicCave, Problem> {
    if holyer::is_holyer(text) {
        holyer::parse(text)
    } else {
        shipway::parse(text)
    }
}

fn parse_ron(kind: &GameKind, ron: &RonText) -> Result<LevelData, Problem> {
    let file: CaveFile = ron.parse_with_ranges(&[MedalTargets::RANGE])?;
    MedalTargets::validate(file.medals, kind.measure, ron)?;

    let solution_field = ron.field(&["solution"]);
    let mut solution = Vec::new();
    for symbol in file
        .solution
        .chars()
        .filter(|symbol| !symbol.is_whitespace())
    {
        let Some(key) = kind.key(symbol) else {
            let message = format!("unknown key {symbol:?}; the keys are \"{}\"", kind.keys);
            return Err(solution_field.problem(message));
        };
        solution.push(key);
    }

    let rows = MapRows::from_ron(&mut ron.field(&["map"]), &file.map);
    rows.require_equal_widths()?;
    Ok(LevelData {
        solution,
        solution_location: solution_field.location,
        ..to_level_data(&file, &rows)?
    })
}

/// Validates a cave's map, and returns the level without its solution.
fn to_level_data(file: &CaveFile, rows: &MapRows) -> Result<LevelData, Problem> {
    let map = rows.to_grid(&all_symbols(), EMPTY)?;
    validate_map(&map, rows)?;

    let limit = file.limit;
    let physics = file.physics;
    Ok(LevelData {
        title: file.name.clone(),
        author: file.author.clone(),
        about: file.about.clone(),
        contents_summary: summarise_contents(&map, limit),
        warnings: Vec::from_iter(check_goals(&map, rows)),
        author_warnings: Vec::from_iter(check_babies_match_cages(&map, rows)),
        medals: file.medals,
        variant: Some(VariantId(physics)),
        ..LevelData::new(map.size(), to_ron(file), move |app| {
            turn::plugin(app);
            spawn_cave(app.world_mut(), &map, limit, physics);
        })
    })
}

fn validate_map(map: &Grid<char>, rows: &MapRows) -> Result<(), Problem> {
    // The rules and the solver rely on the border to keep every step inside the map.
    let gaps: Vec<IVec2> = map
        .tiles()
        .filter(|&tile| is_border(tile, map.size()) && map[tile] != WALL)
        .collect();
    if !gaps.is_empty() {
        let message = format!("a gap in the border, which must be all wall ('{WALL}')");
        return Err(rows.problem_on(gaps, message));
    }

    let ducks: Vec<IVec2> = map.find(&DUCK.symbol.to_string()).collect();
    if ducks.is_empty() {
        return Err(rows.start().problem("place the duck ('@') in the cave"));
    }
    rows.require_one(ducks.into_iter(), "duck ('@')")?;

    let mut enemies = tiles_with(map, ObjectFlags::MONSTER | ObjectFlags::BABY);
    if let Some(one_too_many) = enemies.nth(MAX_ENEMIES) {
        let message = format!("more than the limit of {MAX_ENEMIES} enemies");
        return Err(rows.problem_on([one_too_many], message));
    }
    Ok(())
}

/// Returns whether a tile is on the edge of a map of this size.
pub(super) fn is_border(tile: IVec2, size: IVec2) -> bool {
    tile.min_element() == 0 || tile.cmpeq(size - 1).any()
}

fn summarise_contents(map: &Grid<char>, limit: u32) -> String {
    let count = |flags| tiles_with(map, flags).count();
    let stars = pluralise(count(ObjectFlags::REQUIRED), "star", "stars");
    let monsters = pluralise(count(ObjectFlags::MONSTER), "monster", "monsters");
    let babies = pluralise(count(ObjectFlags::BABY), "baby", "babies");
    let moves = match limit {
        0 => "no move limit".to_owned(),
        _ => pluralise(limit as usize, "move", "moves"),
    };
    format!("{stars}, {monsters}, {babies}, {moves}")
}
