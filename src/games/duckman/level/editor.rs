//! What the editor needs for mazes: its palette and properties, and conversions to and from drafts.

use bevy::{math::U8Vec2, prelude::*};

use super::{
    file::{LevelFile, MazeFile, NamedRules},
    generator,
    lay::LayMaze,
    look::{MazeLook, MazeSetting},
    part_tiles, tiles,
};
use crate::{
    games::duckman::{KIND, components::EnemyKind, maze::Maze, rules::MazeRules},
    grid::{
        editor::{
            draft::{Draft, DraftMap, PlacedItem, indented_block, map_field_lines},
            palette::PaletteTile,
            properties::{Property, PropertyInput},
            spec::{EditorSpec, LevelTemplate},
        },
        level::{
            map_rows::MapRows,
            medals::Medal,
            ron_text::{RonText, from_ron, to_ron, to_ron_line},
            source::{Problem, SourceText},
        },
        space::map::Grid,
    },
};

/// Describes Duck-Man's levels to the editor.
pub(crate) static EDITOR_SPEC: EditorSpec = EditorSpec {
    map_noun: "maze",
    palette: &PALETTE,
    blank: tiles::FLOOR,
    has_border: false,
    has_many_maps: true,
    properties: LEVEL_PROPERTIES,
    map_properties: MAZE_PROPERTIES,
    templates: &[
        LevelTemplate {
            name: "Blank maze",
            create: |_| template_draft(blank_maze()),
        },
        LevelTemplate {
            name: "Generated maze",
            create: |seed| template_draft(generator::arcade_maze(seed, (21, 19))),
        },
    ],
    open,
    write_maps: write_mazes,
    solve: None,
    find_any_win: None,
};

/// One button for each entry of the tile table.
static PALETTE: [PaletteTile; tiles::TILES.len()] = {
    // Iterators and `for` loops cannot run at compile time.
    let mut palette = [const { tiles::TILES[0].to_palette_tile() }; tiles::TILES.len()];
    let mut index = 0;
    while index < palette.len() {
        palette[index] = tiles::TILES[index].to_palette_tile();
        index += 1;
    }
    palette
};

const MEDAL_HELP: &str = "The score that earns this medal. With 0 the level has no medals.";

const LEVEL_PROPERTIES: &[Property] = &[
    Property::NAME,
    Property::CAPTION,
    Property {
        path: "rules",
        label: "Rules",
        about: "Classic has simple enemies. Arcade has smart ones and endless mazes. Short Arcade ends after yours.",
        default_ron: "Classic",
        input: PropertyInput::Choice(&[
            ("Classic", "Classic"),
            ("Short Arcade", "ShortArcade"),
            ("Arcade", "Arcade"),
        ]),
    },
    Property::medal(Medal::Bronze, 500, MEDAL_HELP),
    Property::medal(Medal::Silver, 500, MEDAL_HELP),
    Property::medal(Medal::Gold, 500, MEDAL_HELP),
];

const MAZE_PROPERTIES: &[Property] = &[
    Property::text(
        "name",
        "Maze name",
        40,
        "Shown when this maze starts, in a level with several mazes.",
    ),
    Property {
        path: "look.place",
        label: "Scenery",
        about: "The maze's setting. With none, its walls are drawn as outlines.",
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
            ("Fair", "Fair"),
            ("River", "River"),
            ("Glacier", "Glacier"),
            ("Farm", "Farm"),
            ("Press", "Press"),
        ]),
    },
    Property {
        path: "look.walls",
        label: "Wall style",
        about: "The style of the walls, in a maze with no scenery.",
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
        label: "Wall colour",
        about: "The colour of the walls, in a maze with no scenery.",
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
];

/// The fields of a maze that the editor does not show, but keeps as they are.
const KEPT_FIELDS: [&str; 4] = ["hint", "goal", "boss", "enemy_speed"];

/// Returns a walled room full of dots, with the duck and one enemy.
fn blank_maze() -> MazeFile {
    let size = IVec2::new(19, 15);
    let is_on_edge = |tile: IVec2| tile.min_element() == 0 || tile.cmpeq(size - 1).any();
    let symbols = Grid::from_fn(size, |tile| match tile {
        _ if is_on_edge(tile) => tiles::WALL,
        IVec2 { x: 9, y: 3 } => tiles::DUCK,
        IVec2 { x: 9, y: 11 } => tiles::ENEMY,
        _ => tiles::DOT,
    });
    MazeFile {
        look: MazeLook {
            place: Some(MazeSetting::Hedges),
            ..default()
        },
        wraps: true,
        map: symbols.to_rows(|&symbol| symbol),
        ..default()
    }
}

fn template_draft(maze: MazeFile) -> Draft {
    let mut file = LevelFile::with_maze(maze);
    file.rules = NamedRules::ShortArcade.to_rules();
    let rows = file.mazes[0].unlocated_rows();
    file_to_draft(&file, &[rows]).expect("a template has only known tiles")
}

/// Reads a RON level or a `.lay` maze as a draft, even if it cannot be played yet.
fn open(source: &SourceText) -> Result<Draft, Problem> {
    let Some(ron) = RonText::detect(source) else {
        let maze = LayMaze::parse(&source.text)?;
        return file_to_draft(&LevelFile::with_maze(maze.to_maze_file()), &[maze.rows()]);
    };
    let file = LevelFile::parse(&ron)?;
    file_to_draft(&file, &file.maze_rows(source, &ron)?)
}

fn file_to_draft(file: &LevelFile, maze_rows: &[MapRows]) -> Result<Draft, Problem> {
    let mut maps = Vec::new();
    for (maze, rows) in file.mazes.iter().zip(maze_rows) {
        let symbols = rows.to_maze_grid(&tiles::ron_symbols(), tiles::WALL)?;
        maps.push(maze_to_draft_map(maze, symbols));
    }
    let mut draft = Draft::new(&KIND, &file.name, &file.about, file.medals, maps);

    // Rules that equal a named set are kept as that name, which the editor can show and change.
    let full_rules = to_ron(&file.rules);
    let named_rules = NamedRules::ALL
        .into_iter()
        .find(|named| to_ron(&named.to_rules()) == full_rules);
    let rules_ron = match named_rules {
        Some(named) => format!("{named:?}"),
        None => full_rules.trim_end().to_owned(),
    };
    draft.values.set_ron("rules", rules_ron);
    Ok(draft)
}

fn maze_to_draft_map(maze: &MazeFile, symbols: Grid<char>) -> DraftMap {
    // The duck and the enemies that the file lists by position lie on top of the map's own tiles.
    let item = |symbol, coordinates: (u8, u8), extra_ron| PlacedItem {
        symbol,
        tile: U8Vec2::from(coordinates).as_ivec2(),
        extra_ron,
    };
    let mut placed_items = Vec::new();
    if let Some(coordinates) = maze.player {
        placed_items.push(item(tiles::DUCK, coordinates, String::new()));
    }
    for (kind, coordinates) in &maze.enemies {
        placed_items.push(item(tiles::ENEMY, *coordinates, to_ron_line(kind)));
    }
    placed_items.retain(|item| symbols.contains(item.tile));

    let mut map = DraftMap {
        placed_items,
        ..DraftMap::new(symbols)
    };
    map.values
        .set_text("name", &maze.name)
        .set(Property::WRAPS.path, maze.wraps)
        .set("look.place", maze.look.place)
        .set("look.walls", maze.look.walls)
        .set("look.colour", maze.look.colour);
    let kept_values = [
        (!maze.hint.is_empty()).then(|| to_ron_line(&maze.hint)),
        maze.goal.as_ref().map(to_ron_line),
        maze.boss.as_ref().map(to_ron_line),
        maze.enemy_speed.as_ref().map(to_ron_line),
    ];
    for (field, ron) in KEPT_FIELDS.into_iter().zip(kept_values) {
        if let Some(ron) = ron {
            map.values.set_ron(field, ron);
        }
    }
    map
}

/// Returns the lines of the file's `mazes` field.
fn write_mazes(draft: &Draft) -> Vec<String> {
    let lines = draft.maps.iter().flat_map(write_maze).collect();
    indented_block("mazes: [", lines, "],")
}

fn write_maze(map: &DraftMap) -> Vec<String> {
    let mut lines = map.values.to_ron_lines(MAZE_PROPERTIES);
    for field in KEPT_FIELDS {
        match map.values.get_ron(field) {
            "" => {}
            ron => lines.push(format!("{field}: {ron},")),
        }
    }
    lines.extend(map_field_lines(map.cells.to_rows(|&symbol| symbol)));
    let coordinates = |item: &PlacedItem| format!("({}, {})", item.tile.x, item.tile.y);
    let (ducks, enemies): (Vec<_>, Vec<_>) = map
        .placed_items
        .iter()
        .partition(|item| item.symbol == tiles::DUCK);
    if let Some(duck) = ducks.first() {
        lines.push(format!("player: {},", coordinates(duck)));
    }
    if !enemies.is_empty() {
        let entries: Vec<String> = enemies
            .iter()
            .map(|enemy| format!("({}, {})", enemy.extra_ron, coordinates(enemy)))
            .collect();
        lines.push(format!("enemies: [{}],", entries.join(", ")));
    }
    indented_block("(", lines, "),")
}

impl Maze {
    /// Creates a maze from one of a draft's maps, with only what the skin needs to draw it.
    ///
    /// Its `duck_starts` has only the listed start, since the skin draws the map's own as tiles.
    pub(crate) fn from_draft(draft: &Draft, map: &DraftMap) -> Self {
        let rules: MazeRules = match draft.values.get::<NamedRules>("rules") {
            Some(named) => named.to_rules(),
            None => draft.values.get("rules").unwrap_or_default(),
        };
        // This runs on every redraw, and scanning the plain slice is fastest on a large map.
        let symbols = map.cells.values();
        let painted_homes = symbols
            .iter()
            .enumerate()
            .filter(|&(_, &symbol)| symbol == tiles::ENEMY)
            .map(|(index, _)| map.cells.tile_at(index));
        let listed_enemies = map
            .placed_items
            .iter()
            .filter_map(|item| Some((from_ron::<EnemyKind>(&item.extra_ron)?, item.tile)));
        let named_enemies = symbols.iter().enumerate().filter_map(|(index, &symbol)| {
            Some((part_tiles::enemy_kind_of(symbol)?, map.cells.tile_at(index)))
        });
        let listed_ducks = map
            .placed_items
            .iter()
            .filter(|item| item.symbol == tiles::DUCK);

        let default_look = MazeLook::default();
        let terrain = tiles::terrain_of(&map.cells).with_wrapping(map.wraps());
        let mut maze = Self {
            look: MazeLook {
                walls: map.values.get("look.walls").unwrap_or(default_look.walls),
                colour: map.values.get("look.colour").unwrap_or(default_look.colour),
                place: map.values.get("look.place").flatten(),
            },
            duck_starts: listed_ducks.map(|item| item.tile).collect(),
            enemies: rules
                .enemy_kinds()
                .zip(painted_homes)
                .chain(named_enemies)
                .chain(listed_enemies)
                .collect(),
            ..Self::new(map.cells.clone(), terrain)
        };
        maze.add_part_terrain();
        maze
    }
}
