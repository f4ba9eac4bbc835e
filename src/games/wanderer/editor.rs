//! What the editor needs to make caves.

use bevy::prelude::*;

use super::{
    KIND,
    legend::{self, ARRIVAL, DUCK, EMPTY, ROCK, WALL},
    level::{CaveFile, read_classic},
    solver,
};
use crate::grid::{
    editor::{
        draft::{Draft, DraftMap, map_field_lines},
        spec::{EditorSpec, LevelTemplate, PaletteTile, Property, PropertyInput},
    },
    level::{
        map_rows::MapRows,
        medals::Medal,
        ron_text::RonText,
        source::{Problem, SourceText},
    },
    space::position::Grid,
};

const MOVES_FOR_IT: &str = "The most moves that earn it. A win in a test sets all three.";

pub(crate) static EDITOR_SPEC: EditorSpec = EditorSpec {
    map_noun: "cave",
    palette: &[
        PaletteTile::new(WALL, "Wall", "Nothing breaks a wall."),
        PaletteTile::new(ROCK, "Rock", "Only a bomb breaks rock."),
        PaletteTile::new(
            ':',
            "Earth",
            "Earth holds things up until the duck digs it away.",
        ),
        PaletteTile::new(EMPTY, "Empty", "Things fall and fly through empty space."),
        PaletteTile::new(DUCK.symbol, "Duck", "Where the duck starts.").replacing("@"),
        PaletteTile::new('*', "Star", "Every star must be collected."),
        PaletteTile::new('X', "Exit", "It opens when no star is left."),
        PaletteTile::new('O', "Boulder", "It falls once something moves next to it."),
        PaletteTile::new('^', "Balloon", "It rises, and an arrow pops it."),
        PaletteTile::new(
            '<',
            "Arrow",
            "It flies left once something moves next to it.",
        )
        .mirrored_as('>'),
        PaletteTile::new(
            '>',
            "Arrow",
            "It flies right once something moves next to it.",
        )
        .mirrored_as('<'),
        PaletteTile::new(
            '/',
            "Slope",
            "A deflector turns aside whatever runs into it.",
        )
        .mirrored_as('\\'),
        PaletteTile::new(
            '\\',
            "Slope",
            "A deflector turns aside whatever runs into it.",
        )
        .mirrored_as('/'),
        PaletteTile::new('!', "Mine", "A landmine kills the duck who steps on it."),
        PaletteTile::new('B', "Bomb", "It goes off when something hits it."),
        PaletteTile::new(
            'M',
            "Monster",
            "It heads for the duck. A boulder or an arrow kills it.",
        ),
        PaletteTile::new(
            'S',
            "Baby",
            "It follows the wall on its left, until a cage catches it.",
        ),
        PaletteTile::new('+', "Cage", "It turns into a star when it catches a baby."),
        PaletteTile::new(
            'T',
            "Teleport",
            "It works once, and sends the duck to the arrival.",
        ),
        PaletteTile::new(ARRIVAL, "Arrival", "Where a teleport sends the duck.").replacing("A"),
        PaletteTile::new('C', "Time", "A time capsule gives 250 more moves."),
        PaletteTile::new('~', "Thingy", "It never falls, and can be pushed any way."),
    ],
    blank: EMPTY,
    has_border: true,
    has_many_maps: false,
    properties: &[
        Property::NAME,
        Property::CAPTION,
        Property {
            path: "limit",
            label: "Move limit",
            about: "The duck loses when she has made so many moves. With 0 there is no limit.",
            default_ron: "0",
            input: PropertyInput::Number(0..=u32::MAX, 10),
        },
        Property {
            path: "physics",
            label: "Things move",
            about: "In turn, each ends its run before the next begins. Together, they can meet in mid-air.",
            default_ron: "depth",
            input: PropertyInput::Choice(&[("In turn", "depth"), ("Together", "breadth")]),
        },
        Property::medal(Medal::Bronze, 1, MOVES_FOR_IT),
        Property::medal(Medal::Silver, 1, MOVES_FOR_IT),
        Property::medal(Medal::Gold, 1, MOVES_FOR_IT),
        Property::SOLUTION,
    ],
    map_properties: &[],
    templates: &[LevelTemplate {
        name: "Blank cave",
        create: |_| blank(),
    }],
    open,
    write_maps: |draft| map_field_lines(draft.maps[0].cells.to_rows(|&symbol| symbol)),
    solve: Some(|game| Box::pin(solver::shortest_win(game))),
};

fn blank() -> Draft {
    let size = IVec2::new(16, 11);
    let cells = Grid::from_fn(size, |tile| match tile {
        _ if tile.min_element() == 0 || tile.cmpeq(size - 1).any() => WALL,
        IVec2 { x: 2, y: 5 } => DUCK.symbol,
        IVec2 { x: 13, y: 5 } => 'X',
        _ => EMPTY,
    });
    draft_of(&default(), cells)
}

fn open(source: &SourceText) -> Result<Draft, Problem> {
    let with_map = |file: &CaveFile, rows: MapRows| {
        Ok(draft_of(file, rows.to_grid(&legend::symbols(), WALL)?))
    };
    let Some(ron) = RonText::detect(source) else {
        let read = read_classic(&source.text)?;
        return with_map(
            &read.file,
            read.places
                .into_iter()
                .zip(read.file.map.iter().map(String::as_str))
                .collect(),
        );
    };
    let file: CaveFile = ron.parse()?;
    with_map(
        &file,
        MapRows::from_ron(&mut ron.field(&["map"]), &file.map),
    )
}

fn draft_of(file: &CaveFile, cells: Grid<char>) -> Draft {
    let mut draft = Draft::new(
        &KIND,
        (&file.name, &file.about),
        file.medals,
        vec![DraftMap::new(cells)],
    );
    draft
        .values
        .set("limit", file.limit)
        .set("physics", file.physics)
        .set_text(Property::SOLUTION.path, &file.solution);
    draft
}
