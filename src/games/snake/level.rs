//! Snake's level file: parsing it and checking it.

use bevy::{math::U8Vec2, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    set_up::{PondLayout, set_up_game},
    speeds::SnakeSpeeds,
    starts::{SnakeStart, find_party_starts},
};
use crate::grid::{
    level::{
        data::LevelData,
        map_rows::MapRows,
        medals::{Measure, MedalTargets},
        number_ranges::FieldRange,
        ron_text::{RonText, to_ron},
        source::{Problem, SourceText, TextOrigin},
        text::pluralise,
    },
    sim::options::Options,
    space::{
        direction::Direction,
        map::Grid,
        paths::{UNREACHABLE, distance_map},
        position::TILE,
    },
};

pub(crate) const WALL: char = '#';
pub(super) const WATER: char = '.';

/// Snake's medals and high scores go by length.
pub(super) const MEASURE: Measure = Measure::Length;

/// The contents of a level file.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Board")]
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
    #[serde(default)]
    pub speeds: SnakeSpeeds,
    #[serde(default)]
    pub wraps: bool,
    /// A playable level needs `start` and `heading`. They are optional so that a draft can be
    /// saved.
    pub start: Option<(u8, u8)>,
    pub heading: Option<Direction>,
    pub map: Vec<String>,
    /// Whether bread avoids water that the duck cannot reach. Reading a level file sets this if the
    /// pond has such water. Replays that were recorded without it need bread to fall anywhere.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    bread_in_reach: bool,
}

impl LevelFile {
    pub(super) fn parse(ron: &RonText) -> Result<Self, Problem> {
        ron.parse_with_ranges(&[
            // A snake starts with a length of 1.
            FieldRange::at_least("medals", 2),
            FieldRange::at_least("base", 1),
            FieldRange::new("top", 1, TILE),
        ])
    }
}

/// Parses and checks a level. Each game of it gets its systems from `plugin`.
pub(super) fn parse(source: &SourceText, plugin: fn(&mut App)) -> Result<LevelData, Problem> {
    let ron = RonText::require(source)?;
    let mut file = LevelFile::parse(&ron)?;
    MedalTargets::validate(file.medals, MEASURE, &ron)?;
    let solo_start = read_start(&file, &ron)?;
    let speeds = file.speeds;
    if speeds.base == 0 || !(1..=TILE).contains(&speeds.top.into()) {
        let message = format!(
            "`base` must be at least 1, and `top` from 1 to {TILE} so that no cell is skipped"
        );
        return Err(ron.field(&["speeds"]).problem(message));
    }

    let rows = MapRows::from_ron(&mut ron.field(&["map"]), &file.map);
    rows.require_equal_widths()?;
    let walls = read_symbols(&rows)?
        .map(|&symbol| symbol == WALL)
        .with_wrapping(file.wraps);
    let water_count = walls.iter().filter(|&(_, &is_wall)| !is_wall).count();
    let wall_count = walls.iter().count() - water_count;
    if water_count < 2 {
        let message = "the board has no free cell for food; it needs at least two cells of water";
        return Err(rows.start().problem(message));
    }
    check_start(solo_start.tile, &walls, &ron)?;

    let reachable = distance_map(&walls, [solo_start.tile], |is_wall| !is_wall)
        .map(|&steps| steps != UNREACHABLE);
    let mut cut_off: Vec<IVec2> = walls
        .tiles()
        .filter(|&tile| !walls[tile] && !reachable[tile])
        .collect();
    if source.origin != TextOrigin::File && !file.bread_in_reach {
        cut_off.clear();
    }
    if water_count - cut_off.len() < 2 {
        let message = "the duck is walled in, so there is no cell for food";
        return Err(rows.problem_on([solo_start.tile], message));
    }
    // The id leaves `bread_in_reach` out, so that the pond keeps the scores that it already has.
    file.bread_in_reach = false;
    let id_text = to_ron(&file);
    file.bread_in_reach = !cut_off.is_empty();
    let party_starts = find_party_starts(reachable);

    Ok(LevelData {
        title: file.name.clone(),
        author: file.author.clone(),
        about: file.about.clone(),
        contents_summary: format!(
            "{water_count} free cells, {}, {}",
            pluralise(wall_count, "wall", "walls"),
            if file.wraps { "wrapping" } else { "closed" }
        ),
        id_text: Some(id_text),
        medals: file.medals,
        has_difficulty: true,
        seats: 1..=party_starts.len().max(1),
        ..LevelData::new(walls.size(), to_ron(&file), move |app| {
            plugin(app);
            let options: Options = *app.world().resource();
            let starts = if options.is_party() {
                party_starts[..options.players()].to_vec()
            } else {
                vec![solo_start]
            };
            app.insert_resource(speeds)
                .insert_resource(PondLayout::new(&walls, &cut_off, starts));
            set_up_game(app.world_mut());
        })
    })
}

/// Reads a map's rows as a grid of [`WALL`] and [`WATER`].
pub(super) fn read_symbols(rows: &MapRows) -> Result<Grid<char>, Problem> {
    rows.to_grid(&String::from_iter([WALL, WATER]), WALL)
}

fn read_start(file: &LevelFile, ron: &RonText) -> Result<SnakeStart, Problem> {
    let Some(tile) = file.start else {
        let message = "place the duck (`start`) in the pond";
        return Err(ron.field(&["map"]).problem(message));
    };
    let Some(heading) = file.heading else {
        let message = "the duck also needs a `heading`";
        return Err(ron.field(&["start"]).problem(message));
    };
    Ok(SnakeStart {
        tile: U8Vec2::from(tile).as_ivec2(),
        heading,
    })
}

/// Checks that the start is on water.
fn check_start(start: IVec2, walls: &Grid<bool>, ron: &RonText) -> Result<(), Problem> {
    let size = walls.size();
    let fault = match walls.get(start) {
        None => format!("outside this {} x {} board", size.x, size.y),
        Some(true) => "in a wall; rows count from the bottom".to_owned(),
        Some(false) => return Ok(()),
    };
    let message = format!("the start, ({}, {}), is {fault}", start.x, start.y);
    Err(ron.field(&["start"]).problem(message))
}
