//! What the editor needs to make ponds. A file places its duck by position, but a draft has her as a tile.

use bevy::{math::U8Vec2, prelude::*};

use super::{
    KIND,
    level::{BoardFile, Speeds, WALL, WATER},
};
use crate::grid::{
    editor::{
        draft::{Draft, DraftMap, map_field_lines},
        spec::{EditorSpec, LevelTemplate, PaletteTile, Property, PropertyInput},
    },
    level::{
        map_rows::MapRows,
        medals::Medal,
        ron_text::{RonText, to_ron_line},
        source::{Problem, SourceText},
    },
    space::position::{Direction, Grid},
};

/// In the order of [`Direction::ALL`].
const DUCKS: &str = "^<v>";
const LENGTH_FOR_IT: &str = "The length that earns it. With 0 the pond has no medals.";

const fn duck(symbol: char, name: &'static str) -> PaletteTile {
    PaletteTile::new(
        symbol,
        name,
        "Where the duck starts, and the way that she sets off.",
    )
    .replacing(DUCKS)
}

const fn speed(
    path: &'static str,
    label: &'static str,
    usual: &'static str,
    about: &'static str,
) -> Property {
    Property {
        path,
        label,
        about,
        default_ron: usual,
        input: PropertyInput::Number(0..=100, 1),
    }
}

pub(crate) static TOOLKIT: EditorSpec = EditorSpec {
    map_noun: "pond",
    palette: &[
        PaletteTile::new(WALL, "Rock", "Swimming into rocks or reeds ends the game."),
        PaletteTile::new(WATER, "Water", "Bread can fall on any water."),
        duck('^', "Duck ↑"),
        duck('v', "Duck ↓"),
        duck('<', "Duck ←").mirrored_as('>'),
        duck('>', "Duck →").mirrored_as('<'),
    ],
    blank: WATER,
    has_border: false,
    has_many_maps: false,
    properties: &[
        Property::NAME,
        Property::CAPTION,
        speed(
            "speeds.base",
            "First speed",
            "12",
            "In hundredths of a cell a tick.",
        ),
        speed(
            "speeds.per_difficulty",
            "Per difficulty",
            "4",
            "What each step of difficulty adds to the first speed.",
        ),
        speed(
            "speeds.per_meal",
            "Per meal",
            "1",
            "What each meal adds to the speed, times the difficulty.",
        ),
        speed(
            "speeds.top",
            "Top speed",
            "95",
            "She never swims faster than this.",
        ),
        Property::medal(Medal::Bronze, 2, LENGTH_FOR_IT),
        Property::medal(Medal::Silver, 2, LENGTH_FOR_IT),
        Property::medal(Medal::Gold, 2, LENGTH_FOR_IT),
    ],
    map_properties: &[Property::WRAPS],
    templates: &[LevelTemplate {
        name: "Blank pond",
        create: |_| blank(),
    }],
    open,
    write_maps,
    solve: None,
};

/// The way that the duck on such a tile sets off.
pub(crate) fn heading_of(symbol: char) -> Option<Direction> {
    DUCKS.find(symbol).map(|index| Direction::ALL[index])
}

fn blank() -> Draft {
    let cells = Grid::from_fn(IVec2::new(17, 13), |tile| {
        if tile == IVec2::new(3, 6) { '>' } else { WATER }
    });
    let gentle = Speeds {
        base: 8,
        per_difficulty: 2,
        per_meal: 1,
        top: 32,
    };
    filled_in(
        Draft::new(&KIND, ("", ""), None, vec![DraftMap::new(cells)]),
        gentle,
        false,
    )
}

fn open(source: &SourceText) -> Result<Draft, Problem> {
    let ron = RonText::require(source)?;
    let file: BoardFile = ron.parse()?;
    let mut cells = MapRows::from_ron(&mut ron.field(&["map"]), &file.map)
        .to_grid(&String::from_iter([WALL, WATER]), WALL)?;
    if let Some(start) = file
        .start
        .map(|start| U8Vec2::from(start).as_ivec2())
        .filter(|&start| cells.contains(start))
    {
        cells[start] = DUCKS.as_bytes()[file.heading.unwrap_or(Direction::Right) as usize].into();
    }
    let draft = Draft::new(
        &KIND,
        (&file.name, &file.about),
        file.medals,
        vec![DraftMap::new(cells)],
    );
    Ok(filled_in(draft, file.speeds, file.wraps))
}

fn filled_in(mut draft: Draft, speeds: Speeds, wraps: bool) -> Draft {
    draft
        .values
        .set("speeds.base", speeds.base)
        .set("speeds.per_difficulty", speeds.per_difficulty);
    draft
        .values
        .set("speeds.per_meal", speeds.per_meal)
        .set("speeds.top", speeds.top);
    draft.maps[0].values.set(Property::WRAPS.path, wraps);
    draft
}

fn write_maps(draft: &Draft) -> Vec<String> {
    let map = &draft.maps[0];
    let mut lines = map.values.to_ron_lines(TOOLKIT.map_properties);
    if let Some((start, heading)) = map
        .cells
        .iter()
        .find_map(|(tile, &symbol)| Some((tile, heading_of(symbol)?)))
    {
        lines.extend([
            format!("start: ({}, {}),", start.x, start.y),
            format!("heading: {},", to_ron_line(&heading)),
        ]);
    }
    lines.extend(map_field_lines(
        map.cells
            .to_rows(|&symbol| if symbol == WALL { WALL } else { WATER }),
    ));
    lines
}
