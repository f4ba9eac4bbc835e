//! Wanderer's palette, properties and template for the level editor.

use std::sync::LazyLock;

use bevy::prelude::*;

use super::{
    KIND,
    level::{self, file::CaveFile},
    objects::{ARRIVAL, DUCK, EARTH, EMPTY, ROCK, WALL, all_symbols},
    solver,
};
use crate::grid::{
    editor::{
        draft::{Draft, DraftMap, map_field_lines},
        palette::{PaletteTile, Reorientation},
        properties::{Property, PropertyInput},
        spec::{EditorSpec, LevelTemplate},
    },
    level::{
        map_rows::MapRows,
        medals::Medal,
        ron_text::RonText,
        source::{Problem, SourceText},
    },
    sim::{
        game::Game,
        solver_results::{HintResult, SolverResult},
    },
    space::map::Grid,
};

const MEDAL_HELP: &str =
    "The most moves allowed for this medal. With 0, winning a test sets all three.";
const DEFLECTOR_HELP: &str = "Turns boulders, arrows and balloons aside.";

pub(crate) static EDITOR_SPEC: LazyLock<EditorSpec> = LazyLock::new(|| EditorSpec {
    has_border: true,
    start_symbols: "@",
    properties: PROPERTIES,
    templates: &[LevelTemplate {
        name: "Blank cave",
        create: |_seed| blank_cave(),
    }],
    solve: Some(|game| Box::pin(solver::hints::find_shortest_win(game))),
    find_any_win: Some(|game| Box::pin(find_any_win(game))),
    ..EditorSpec::new("cave", palette(), EMPTY, open_draft, write_map)
});

const PROPERTIES: &[Property] = &[
    Property::NAME,
    Property::AUTHOR,
    Property::CAPTION,
    Property {
        path: "limit",
        label: "Move limit",
        about: "The most moves that the player may make. 0 means no limit.",
        default_ron: "0",
        input: PropertyInput::Number(0..=u32::MAX, 10),
    },
    Property {
        path: "physics",
        label: "Things move",
        about: "Singly: one at a time, each until it stops. Together: things can meet in mid-air.",
        default_ron: "depth",
        input: PropertyInput::Choice(&[("Singly", "depth"), ("Together", "breadth")]),
    },
    Property::medal(Medal::Bronze, 1, MEDAL_HELP),
    Property::medal(Medal::Silver, 1, MEDAL_HELP),
    Property::medal(Medal::Gold, 1, MEDAL_HELP),
    Property::SOLUTION,
];

fn palette() -> Vec<PaletteTile> {
    use Reorientation::*;
    let any_change = [FlipHorizontally, FlipVertically, RotateClockwise];
    vec![
        PaletteTile::new(WALL, "Wall", "Nothing breaks a wall."),
        PaletteTile::new(ROCK, "Rock", "Only a bomb breaks rock."),
        PaletteTile::new(
            EARTH,
            "Earth",
            "Earth holds things up until the duck digs it away.",
        ),
        PaletteTile::new(EMPTY, "Empty", "Things fall and fly through empty space."),
        PaletteTile::new(DUCK.symbol, "Duck", "Where the duck starts.").replacing("@"),
        PaletteTile::new('*', "Star", "Every star must be collected."),
        PaletteTile::new('X', "Exit", "Opens when every star has been collected."),
        PaletteTile::new('O', "Boulder", "Falls once something moves next to it."),
        PaletteTile::new('^', "Balloon", "Rises, and can be popped by an arrow."),
        PaletteTile::new('<', "Arrow", "Flies left once something moves next to it.")
            .becoming('>', &[FlipHorizontally]),
        PaletteTile::new('>', "Arrow", "Flies right once something moves next to it.")
            .becoming('<', &[FlipHorizontally]),
        PaletteTile::new('/', "Slope", DEFLECTOR_HELP).becoming('\\', &any_change),
        PaletteTile::new('\\', "Slope", DEFLECTOR_HELP).becoming('/', &any_change),
        PaletteTile::new('!', "Mine", "Kills the duck if it steps here."),
        PaletteTile::new('B', "Bomb", "Explodes when something hits it."),
        PaletteTile::new(
            'M',
            "Monster",
            "Chases the duck. A boulder or an arrow kills it.",
        ),
        PaletteTile::new(
            'S',
            "Baby",
            "Follows the wall on its left, until a cage catches it.",
        ),
        PaletteTile::new('+', "Cage", "Turns into a star when it catches a baby."),
        PaletteTile::new(
            'T',
            "Teleport",
            "Sends the duck to the arrival point. It works once.",
        ),
        PaletteTile::new(ARRIVAL, "Arrival", "Where a teleport sends the duck.").replacing("A"),
        PaletteTile::new('C', "Time", "A time capsule gives 250 more moves."),
        PaletteTile::new(
            '~',
            "Thingy",
            "Never falls, and can be pushed in any direction.",
        ),
    ]
}

fn write_map(draft: &Draft, _map_properties: &[Property]) -> Vec<String> {
    map_field_lines(draft.maps[0].cells.to_rows(|&symbol| symbol))
}

/// Searches for a win with the budget of a hint.
async fn find_any_win(game: Game) -> SolverResult {
    match solver::hints::find_hint(game, Vec::new()).await {
        HintResult::Win(keys) => SolverResult::Solved {
            keys,
            is_shortest: false,
        },
        HintResult::NoWin { is_proved, .. } if is_proved => SolverResult::Impossible,
        HintResult::NoWin { .. } => SolverResult::Unknown,
    }
}

/// Returns an empty cave with a border, the duck and an exit, so that it can already be won.
fn blank_cave() -> Draft {
    let size = IVec2::new(16, 11);
    let cells = Grid::from_fn(size, |tile| match tile {
        _ if level::is_border(tile, size) => WALL,
        IVec2 { x: 2, y: 5 } => DUCK.symbol,
        IVec2 { x: 13, y: 5 } => 'X',
        _ => EMPTY,
    });
    new_draft(&CaveFile::default(), cells)
}

/// Opens a cave in any of its three formats, without checking that it can be played.
fn open_draft(source: &SourceText) -> Result<Draft, Problem> {
    let to_draft = |file: &CaveFile, rows: MapRows| {
        // Filling out short rows with wall keeps the border closed.
        let cells = rows.to_grid(&all_symbols(), WALL)?;
        Ok(new_draft(file, cells))
    };
    match RonText::detect(source) {
        Some(ron) => {
            let file: CaveFile = ron.parse()?;
            to_draft(
                &file,
                MapRows::from_ron(&mut ron.field(&["map"]), &file.map),
            )
        }
        None => {
            let classic = level::parse_classic(&source.text)?;
            to_draft(&classic.file, classic.rows())
        }
    }
}

fn new_draft(file: &CaveFile, cells: Grid<char>) -> Draft {
    let maps = vec![DraftMap::new(cells)];
    let texts = [&file.name, &file.author, &file.about].map(String::as_str);
    let mut draft = Draft::new(&KIND, texts, file.medals, maps);
    draft
        .values
        .set("limit", file.limit)
        .set("physics", file.physics)
        .set_text(Property::SOLUTION.path, &file.solution);
    draft
}
