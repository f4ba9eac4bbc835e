//! What the editor needs to make mazes.

use bevy::{math::U8Vec2, prelude::*};

use super::{
    KIND,
    enemies::EnemyKind,
    generator,
    level::{LevelFile, NamedRules, with_lay_rows},
    maze::{Ground, Look, Maze, MazeFile, RON_TILES, Venue},
    rules::Rules,
};
use crate::grid::{
    draft::{Draft, DraftMap, Pinned, enclosed, map_lines},
    medals::Medal,
    ron_text::{RonText, from_ron, to_ron, to_ron_line},
    rows::Rows,
    source::{Place, Problem, Source},
    space::Grid,
    toolkit::{Field, Paint, Property, Template, Toolkit},
};

const DUCK: char = 'P';
const ENEMY: char = 'G';
const SCORE_FOR_IT: &str = "The score that earns it. With 0 the level has no medals.";

pub(crate) static TOOLKIT: Toolkit = Toolkit {
    noun: "maze",
    palette: &[
        Paint::new('%', "Wall", "Walls join up as you paint them."),
        Paint::new(
            '.',
            "Dot",
            "The maze is won when every dot and egg is eaten.",
        ),
        Paint::new('o', "Egg", "An egg makes the enemies edible for a while."),
        Paint::new(' ', "Floor", "Bare floor, with nothing to eat."),
        Paint::new(DUCK, "Duck", "Where the duck starts.").replacing("P"),
        Paint::new(
            ENEMY,
            "Enemy",
            "Enemies take their kinds in turn, from the top left.",
        ),
        Paint::new('-', "Door", "Only enemies can pass a door."),
        Paint::new(
            '~',
            "Tunnel",
            "Under Arcade's rules a tunnel slows enemies down.",
        ),
        Paint::new(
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
            usual: "Classic",
            field: Field::Choice(&[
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
            usual: "None",
            field: Field::Choice(&[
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
            usual: "Neon",
            field: Field::Choice(&[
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
            usual: "(70, 140, 255)",
            field: Field::Choice(&[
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
        Template {
            name: "Blank maze",
            make: |_| begun_with(blank()),
        },
        Template {
            name: "Generated maze",
            make: |seed| begun_with(generator::arcade_maze(seed, (21, 19))),
        },
    ],
    open,
    write_maps: |draft| {
        enclosed(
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
    let look = Look {
        place: Some(Venue::Hedges),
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
        .map(|row| (Place::START, row.as_str()))
        .collect();
    draft_of(&file, &[rows]).expect("a template has only known tiles")
}

fn open(source: &Source) -> Result<Draft, Problem> {
    let Some(ron) = RonText::recognise(source) else {
        return with_lay_rows(&source.text, |rows| {
            draft_of(&LevelFile::of(default()), &[rows])
        });
    };
    let file = LevelFile::parse(&ron)?;
    draft_of(&file, &file.rows(&ron)?)
}

fn draft_of(file: &LevelFile, rows: &[Rows]) -> Result<Draft, Problem> {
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
    let pin = |symbol, at: (u8, u8), detail| Pinned {
        symbol,
        at: U8Vec2::from(at).as_ivec2(),
        detail,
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
        pins: pins.filter(|pin| cells.contains(pin.at)).collect(),
        ..DraftMap::new(cells)
    };
    let Look {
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
    let mut lines = map.values.lines(TOOLKIT.map_properties);
    lines.extend(map_lines(map.cells.to_rows(|&symbol| symbol)));
    let (ducks, enemies): (Vec<_>, Vec<_>) = map.pins.iter().partition(|pin| pin.symbol == DUCK);
    lines.extend(
        ducks
            .first()
            .map(|pin| format!("player: ({}, {}),", pin.at.x, pin.at.y)),
    );
    let enemies = Vec::from_iter(
        enemies
            .iter()
            .map(|pin| format!("({}, ({}, {}))", pin.detail, pin.at.x, pin.at.y)),
    );
    lines.extend((!enemies.is_empty()).then(|| format!("enemies: [{}],", enemies.join(", "))));
    enclosed("(", lines, "),")
}

impl Maze {
    /// One of a draft's maps, with only as much worked out as drawing it takes.
    pub(crate) fn sketch(draft: &Draft, map: &DraftMap) -> Self {
        let named = draft
            .values
            .get::<NamedRules>("rules")
            .map(NamedRules::rules);
        let rules: Rules = named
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
            .pins
            .iter()
            .filter_map(|pin| Some((from_ron::<EnemyKind>(&pin.detail)?, pin.at)));
        let (usual, values) = (Look::default(), &map.values);
        Self {
            name: default(),
            look: Look {
                walls: values.get("look.walls").unwrap_or(usual.walls),
                colour: values.get("look.colour").unwrap_or(usual.colour),
                place: values.get("look.place").flatten(),
            },
            symbols: map.cells.clone(),
            ground: map.cells.map(Ground::of).wrapping(map.wraps()).into(),
            starts: map
                .pins
                .iter()
                .filter(|pin| pin.symbol == DUCK)
                .map(|pin| pin.at)
                .collect(),
            enemies: painted.chain(pinned).collect(),
            bonus: IVec2::ZERO,
            is_hunt: false,
            roamable: default(),
            way_out: Grid::from_fn(IVec2::ZERO, |_| 0).into(),
        }
    }
}
