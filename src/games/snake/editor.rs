//! What the level editor needs in order to make ponds.
//!
//! A level file gives the duck's start as coordinates and a heading, but a draft has it as a tile.

use std::sync::LazyLock;

use bevy::{math::U8Vec2, prelude::*};

use super::{
    KIND,
    level::{LevelFile, WALL, WATER, read_symbols},
    speeds::SnakeSpeeds,
};
use crate::grid::{
    editor::{
        draft::{Draft, DraftMap, map_field_lines},
        palette::PaletteTile,
        properties::{Property, PropertyInput},
        spec::{EditorSpec, LevelTemplate},
    },
    level::{
        map_rows::MapRows,
        medals::Medal,
        ron_text::{RonText, to_ron_line},
        source::{Problem, SourceText},
    },
    space::{direction::Direction, map::Grid},
};

/// The duck's symbol in a draft for each heading, in the order of [`Direction::ALL`].
const DUCK_SYMBOLS: &str = "^<v>";
const MEDAL_HELP: &str = "The length needed for this medal. Set 0 for no medals.";

fn duck_tile(symbol: char, name: &'static str) -> PaletteTile {
    PaletteTile::new(
        symbol,
        name,
        "Where the duck starts, and which way it faces.",
    )
    .replacing(DUCK_SYMBOLS)
    .pointing_among(DUCK_SYMBOLS)
}

const fn speed_property(
    path: &'static str,
    label: &'static str,
    default_ron: &'static str,
    about: &'static str,
) -> Property {
    Property {
        path,
        label,
        about,
        default_ron,
        input: PropertyInput::Number(0..=100, 1),
    }
}

pub(crate) static EDITOR_SPEC: LazyLock<EditorSpec> = LazyLock::new(|| EditorSpec {
    start_symbols: "><^v",
    properties: PROPERTIES,
    map_properties: &[Property::WRAPS],
    templates: &[LevelTemplate {
        name: "Blank pond",
        create: |_| blank_draft(),
    }],
    ..EditorSpec::new("pond", palette(), WATER, open_draft, write_maps)
});

const PROPERTIES: &[Property] = &[
    Property::NAME,
    Property::AUTHOR,
    Property::CAPTION,
    speed_property(
        "speeds.base",
        "Start speed",
        "12",
        "In hundredths of a cell per tick.",
    ),
    speed_property(
        "speeds.per_difficulty",
        "Per difficulty",
        "4",
        "Extra start speed for each level of difficulty.",
    ),
    speed_property(
        "speeds.per_meal",
        "Per meal",
        "1",
        "Extra speed after each meal, times the difficulty.",
    ),
    speed_property(
        "speeds.top",
        "Top speed",
        "95",
        "The duck never swims faster than this.",
    ),
    Property::medal(Medal::Bronze, 2, MEDAL_HELP),
    Property::medal(Medal::Silver, 2, MEDAL_HELP),
    Property::medal(Medal::Gold, 2, MEDAL_HELP),
];

fn palette() -> Vec<PaletteTile> {
    vec![
        PaletteTile::new(WALL, "Rock", "Swimming into rocks or reeds ends the game."),
        PaletteTile::new(
            WATER,
            "Water",
            "Bread falls on water that the duck can reach.",
        ),
        duck_tile('^', "Duck ↑"),
        duck_tile('v', "Duck ↓"),
        duck_tile('<', "Duck ←"),
        duck_tile('>', "Duck →"),
    ]
}

/// The heading of the duck that a draft's symbol stands for, or `None` if it is not a duck.
pub(crate) fn heading_of(symbol: char) -> Option<Direction> {
    DUCK_SYMBOLS.find(symbol).map(|index| Direction::ALL[index])
}

fn blank_draft() -> Draft {
    let mut cells = Grid::from_fn(IVec2::new(17, 13), |_| WATER);
    cells[IVec2::new(3, 6)] = '>';
    let gentle_speeds = SnakeSpeeds {
        base: 8,
        per_difficulty: 2,
        per_meal: 1,
        top: 32,
    };
    let draft = Draft::new(&KIND, [""; 3], None, vec![DraftMap::new(cells)]);
    with_properties(draft, gentle_speeds, false)
}

fn open_draft(source: &SourceText) -> Result<Draft, Problem> {
    let ron = RonText::require(source)?;
    let file = LevelFile::parse(&ron)?;
    let mut cells = read_symbols(&MapRows::from_ron(&mut ron.field(&["map"]), &file.map))?;
    let start = file.start.map(|start| U8Vec2::from(start).as_ivec2());
    if let Some(start) = start.filter(|&start| cells.contains(start)) {
        let heading = file.heading.unwrap_or(Direction::Right);
        cells[start] = DUCK_SYMBOLS.as_bytes()[heading as usize].into();
    }
    let maps = vec![DraftMap::new(cells)];
    let texts = [&file.name, &file.author, &file.about].map(String::as_str);
    let draft = Draft::new(&KIND, texts, file.medals, maps);
    Ok(with_properties(draft, file.speeds, file.wraps))
}

fn with_properties(mut draft: Draft, speeds: SnakeSpeeds, wraps: bool) -> Draft {
    draft
        .values
        .set("speeds.base", speeds.base)
        .set("speeds.per_difficulty", speeds.per_difficulty)
        .set("speeds.per_meal", speeds.per_meal)
        .set("speeds.top", speeds.top);
    draft.maps[0].values.set(Property::WRAPS.path, wraps);
    draft
}

/// Writes the draft's map as lines of RON, with the duck's tile turned into `start` and `heading`.
fn write_maps(draft: &Draft, map_properties: &[Property]) -> Vec<String> {
    let map = &draft.maps[0];
    let mut lines = map.values.to_ron_lines(map_properties);
    let duck = map
        .cells
        .iter()
        .find_map(|(tile, &symbol)| Some((tile, heading_of(symbol)?)));
    if let Some((start, heading)) = duck {
        lines.push(format!("start: ({}, {}),", start.x, start.y));
        lines.push(format!("heading: {},", to_ron_line(&heading)));
    }
    let rows = map
        .cells
        .to_rows(|&symbol| if symbol == WALL { WALL } else { WATER });
    lines.extend(map_field_lines(rows));
    lines
}
