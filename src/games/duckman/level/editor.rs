//! What the editor needs to make mazes.

use bevy::{math::U8Vec2, prelude::*};

use super::{LevelFile, NamedRules, generator, with_lay_rows};
use crate::{
    games::duckman::{
        KIND,
        enemies::EnemyKind,
        maze::{Maze, MazeFile, MazeLook, MazeSetting, MazeTerrain, RON_TILES},
        rules::MazeRules,
    },
    grid::{
        editor::{
            draft::{Draft, DraftMap, PlacedItem, indented_block, map_field_lines},
            spec::{EditorSpec, LevelTemplate, PaletteTile, Property, PropertyInput},
        },
        level::{
            map_rows::MapRows,
            medals::Medal,
            ron_text::{RonText, from_ron, to_ron, to_ron_line},
            source::{LineColumn, Problem, SourceText},
        },
        space::position::Grid,
    },
};

const DUCK: char = 'P';
const ENEMY: char = 'G';
const SCORE_FOR_IT: &str = "The score that earns it. With 0 the level has no medals.";

pub(crate) static TOOLKIT: EditorSpec = EditorSpec {
    map_noun: "maze",
    palette: &[
        PaletteTile::new('%', "Wall", "Walls join up as you paint them."),
        PaletteTile::new(
            '.',
            "Dot",
            "The maze is won when every dot and egg is eaten.",
        ),
        PaletteTile::new('o', "Egg", "An egg makes the enemies edible for a while."),
        PaletteTile::new(' ', "Floor", "Bare floor, with nothing to eat."),
        PaletteTile::new(DUCK, "Duck", "Where the duck starts.").replacing("P"),
        PaletteTile::new(
            ENEMY,
            "Enemy",
            "Enemies take their kinds in turn, from the top left.",
        ),
        PaletteTile::new('-', "Door", "Only enemies can pass a door."),
        PaletteTile::new(
            '~',
            "Tunnel",
            "Under Arcade's rules a tunnel slows enemies down.",
        ),
        PaletteTile::new(
            '$',
            "Bonus",
            "Where the bonus appears under Arcade's rules.",
        )
        .replacing("$"),
    ],
    blank: ' ',
    has_border: false,
    has_many_maps: true,
    properties: &[
        Property::NAME,
        Property::CAPTION,
        Property {
            path: "rules",
            label: "Rules",
            about: "Classic is a stroll. Arcade is a hunt that goes on with generated mazes, unless it is short.",
            default_ron: "Classic",
            input: PropertyInput::Choice(&[
                ("Classic", "Classic"),
                ("Short Arcade", "ShortArcade"),
                ("Arcade", "Arcade"),
            ]),
        },
        Property::medal(Medal::Bronze, 500, SCORE_FOR_IT),
        Property::medal(Medal::Silver, 500, SCORE_FOR_IT),
        Property::medal(Medal::Gold, 500, SCORE_FOR_IT),
    ],
    map_properties: &[
        Property::text(
            "name",
            "Maze's name",
            40,
            "In a level of several mazes, it is shown as this one begins.",
        ),
        Property {
            path: "look.place",
            label: "Place",
            about: "Where the maze is set. With none, its walls are outlines.",
            default_ron: "None",
            input: PropertyInput::Choice(&[
                ("None", "None"),
                ("Pond", "Pond"),
                ("Hedges", "Hedges"),
                ("Canals", "Canals"),
                ("Lane", "Lane"),
                ("Well", "Well"),
                ("Gardens", "Gardens"),
                ("Staircase", "Staircase"),
                ("Keep", "Keep"),
            ]),
        },
        Property {
            path: "look.walls",
            label: "Outlines",
            about: "The style of the walls, in a maze with no place.",
            default_ron: "Neon",
            input: PropertyInput::Choice(&[
                ("Neon", "Neon"),
                ("Double", "Double"),
                ("Hedge", "Hedge"),
                ("Brick", "Brick"),
            ]),
        },
        Property {
            path: "look.colour",
            label: "Colour",
            about: "The colour of the walls, in a maze with no place.",
            default_ron: "(70, 140, 255)",
            input: PropertyInput::Choice(&[
                ("Blue", "(70, 140, 255)"),
                ("Teal", "(60, 230, 200)"),
                ("Green", "(110, 210, 90)"),
                ("Amber", "(255, 180, 70)"),
                ("Red", "(240, 100, 90)"),
                ("Pink", "(255, 115, 200)"),
                ("Violet", "(175, 135, 255)"),
            ]),
        },
        Property::WRAPS,
    ],
    templates: &[
        LevelTemplate {
            name: "Blank maze",
            create: |_| begun_with(blank()),
        },
        LevelTemplate {
            name: "Generated maze",
            create: |seed| begun_with(generator::arcade_maze(seed, (21, 19))),
        },
    ],
    open,
    write_maps: |draft| {
        indented_block(
            "mazes: [",
            draft.maps.iter().flat_map(maze_lines).collect(),
            "],",
        )
    },
    solve: None,
};

fn blank() -> MazeFile {
    let size = IVec2::new(19, 15);
    let cells = Grid::from_fn(size, |tile| match tile {
        _ if tile.min_element() == 0 || tile.cmpeq(size - 1).any() => '%',
        IVec2 { x: 9, y: 3 } => DUCK,
        IVec2 { x: 9, y: 11 } => ENEMY,
        _ => '.',
    });
    let look = MazeLook {
        place: Some(MazeSetting::Hedges),
        ..default()
    };
    MazeFile {
        look,
        wraps: true,
        map: cells.to_rows(|&symbol| symbol),
        ..default()
    }
}

fn begun_with(maze: MazeFile) -> Draft {
    let mut file = LevelFile::of(MazeFile {
        name: default(),
        ..maze
    });
    file.rules = NamedRules::ShortArcade.rules();
    let rows = file.mazes[0]
        .map
        .iter()
        .map(|row| (LineColumn::START, row.as_str()))
        .collect();
    draft_of(&file, &[rows]).expect("a template has only known tiles")
}

fn open(source: &SourceText) -> Result<Draft, Problem> {
    let Some(ron) = RonText::detect(source) else {
        return with_lay_rows(&source.text, |rows| {
            draft_of(&LevelFile::of(default()), &[rows])
        });
    };
    let file = LevelFile::parse(&ron)?;
    draft_of(&file, &file.rows(&ron)?)
}

fn draft_of(file: &LevelFile, rows: &[MapRows]) -> Result<Draft, Problem> {
    let maps = file
        .mazes
        .iter()
        .zip(rows)
        .map(|(maze, rows)| Ok(map_of(maze, rows.to_grid(RON_TILES, '%')?)));
    let mut draft = Draft::new(
        &KIND,
        (&file.name, &file.about),
        file.medals,
        maps.collect::<Result<_, _>>()?,
    );
    let spelled_out = to_ron(&file.rules);
    let named = NamedRules::ALL
        .into_iter()
        .find(|named| to_ron(&named.rules()) == spelled_out);
    draft.values.set_ron(
        "rules",
        named.map_or_else(
            || spelled_out.trim_end().to_owned(),
            |named| format!("{named:?}"),
        ),
    );
    Ok(draft)
}

fn map_of(maze: &MazeFile, cells: Grid<char>) -> DraftMap {
    let pin = |symbol, at: (u8, u8), detail| PlacedItem {
        symbol,
        tile: U8Vec2::from(at).as_ivec2(),
        extra_ron: detail,
    };
    let enemies = maze
        .enemies
        .iter()
        .map(|(kind, at)| pin(ENEMY, *at, to_ron_line(kind)));
    let pins = maze
        .player
        .map(|at| pin(DUCK, at, String::new()))
        .into_iter()
        .chain(enemies);
    let mut map = DraftMap {
        placed_items: pins.filter(|pin| cells.contains(pin.tile)).collect(),
        ..DraftMap::new(cells)
    };
    let MazeLook {
        walls,
        colour,
        place,
    } = maze.look;
    map.values
        .set_text("name", &maze.name)
        .set(Property::WRAPS.path, maze.wraps);
    map.values
        .set("look.place", place)
        .set("look.walls", walls)
        .set("look.colour", colour);
    map
}

fn maze_lines(map: &DraftMap) -> Vec<String> {
    let mut lines = map.values.to_ron_lines(TOOLKIT.map_properties);
    lines.extend(map_field_lines(map.cells.to_rows(|&symbol| symbol)));
    let (ducks, enemies): (Vec<_>, Vec<_>) =
        map.placed_items.iter().partition(|pin| pin.symbol == DUCK);
    lines.extend(
        ducks
            .first()
            .map(|pin| format!("player: ({}, {}),", pin.tile.x, pin.tile.y)),
    );
    let enemies = Vec::from_iter(
        enemies
            .iter()
            .map(|pin| format!("({}, ({}, {}))", pin.extra_ron, pin.tile.x, pin.tile.y)),
    );
    lines.extend((!enemies.is_empty()).then(|| format!("enemies: [{}],", enemies.join(", "))));
    indented_block("(", lines, "),")
}

impl Maze {
    /// One of a draft's maps, with only as much worked out as drawing it takes.
    pub(crate) fn from_draft(draft: &Draft, map: &DraftMap) -> Self {
        let named = draft
            .values
            .get::<NamedRules>("rules")
            .map(NamedRules::rules);
        let rules: MazeRules = named
            .or_else(|| draft.values.get("rules"))
            .unwrap_or_default();
        let homes = map
            .cells
            .values()
            .iter()
            .enumerate()
            .filter(|&(_, &symbol)| symbol == ENEMY);
        let painted = rules
            .cast
            .iter()
            .map(|&(kind, _)| kind)
            .cycle()
            .zip(homes.map(|(slot, _)| map.cells.tile_at(slot)));
        let pinned = map
            .placed_items
            .iter()
            .filter_map(|pin| Some((from_ron::<EnemyKind>(&pin.extra_ron)?, pin.tile)));
        let (usual, values) = (MazeLook::default(), &map.values);
        Self {
            name: default(),
            look: MazeLook {
                walls: values.get("look.walls").unwrap_or(usual.walls),
                colour: values.get("look.colour").unwrap_or(usual.colour),
                place: values.get("look.place").flatten(),
            },
            symbols: map.cells.clone(),
            terrain: map
                .cells
                .map(MazeTerrain::of)
                .with_wrapping(map.wraps())
                .into(),
            duck_starts: map
                .placed_items
                .iter()
                .filter(|pin| pin.symbol == DUCK)
                .map(|pin| pin.tile)
                .collect(),
            enemies: painted.chain(pinned).collect(),
            bonus_tile: IVec2::ZERO,
            is_hunt: false,
            reachable_tiles: default(),
            steps_to_reachable: Grid::from_fn(IVec2::ZERO, |_| 0).into(),
        }
    }
}
