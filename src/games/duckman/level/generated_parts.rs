//! Adds a device, and sometimes a new kind of enemy, to a generated maze.
//!
//! Only parts that the level's own mazes have are used. The player has therefore met them, and
//! the game already has their systems.

use bevy::prelude::*;

use super::{
    build::build_valid_maze,
    dead_ends::{MAX_CELLS, dead_end_warning},
    file::MazeFile,
    generator::set_mirrored,
    part_tiles::{BLOCK, DASH_PAD, ENEMY_TILES, EnemyTile, TURNSTILES},
    tiles,
};
use crate::{
    games::duckman::{components::EnemyKind, maze::Maze, rules::MazeRules},
    grid::{
        sim::{checksum::Checksum, random::GameRng},
        space::map::Grid,
    },
};

/// A maze gets a mirrored pair of devices for each so many of its tiles.
const TILES_PER_PAIR: usize = 140;
/// A device is at least this many tiles from any other, and from the duck's start.
const SPACING: u32 = 5;
/// A dash pad needs a straight corridor of this many tiles to be of any use.
const MIN_DASH_TILES: usize = 7;
/// The thief is left out, because a generated maze has nothing to steal.
const ENEMY_KINDS: [EnemyKind; 3] = [EnemyKind::Charger, EnemyKind::Sleeper, EnemyKind::Mirror];

/// The devices that work in any straight corridor.
#[derive(Clone, Copy)]
enum CorridorDevice {
    Turnstile,
    DashPad,
    Block,
}

impl CorridorDevice {
    const ALL: [Self; 3] = [Self::Turnstile, Self::DashPad, Self::Block];

    fn is_in(self, maze: &Maze) -> bool {
        match self {
            Self::Turnstile => maze.symbols.find(TURNSTILES).next().is_some(),
            Self::DashPad => maze.tiles_with(DASH_PAD).next().is_some(),
            Self::Block => maze.tiles_with(BLOCK).next().is_some(),
        }
    }

    /// Returns the symbol for this device on `tile`, if the tile suits it.
    fn symbol_on(self, map: &Grid<char>, tile: IVec2) -> Option<char> {
        let open_tiles_towards = |step: IVec2| {
            (1..)
                .map_while(|steps| map.get(tile + steps * step))
                .take_while(|&&symbol| symbol != tiles::WALL)
                .count()
        };
        let [left, right, down, up] =
            [IVec2::NEG_X, IVec2::X, IVec2::NEG_Y, IVec2::Y].map(open_tiles_towards);
        // A turnstile starts open, with its bar along the corridor.
        let turnstile = match (left, right, down, up) {
            (1.., 1.., 0, 0) => '=',
            (0, 0, 1.., 1..) => '|',
            _ => return None,
        };
        match self {
            Self::Turnstile => Some(turnstile),
            Self::DashPad => (1 + left + right + down + up >= MIN_DASH_TILES).then_some(DASH_PAD),
            Self::Block => Some(BLOCK),
        }
    }
}

/// Returns a generated maze with parts added, or unchanged if they might put a dot out of reach.
pub(super) fn with_parts(
    plain: MazeFile,
    seed: u64,
    own_mazes: &[Maze],
    rules: &MazeRules,
) -> MazeFile {
    let mut map = Grid::clone(&build_valid_maze(&plain, rules, 1).symbols);
    // A larger maze cannot be checked for dead ends.
    if map.size().element_product() > MAX_CELLS {
        return plain;
    }
    // The walls came from `seed` itself, and the parts must not depend on the same numbers.
    let mut rng = GameRng::new(Checksum::default().add(seed).finish());

    let mut devices = CorridorDevice::ALL.to_vec();
    devices.retain(|device| own_mazes.iter().any(|maze| device.is_in(maze)));
    if let Some(device) = rng.choose(&devices) {
        place_devices(&mut map, device, &mut rng);
    }
    let mut enemy_symbols = Vec::new();
    for &EnemyTile { symbol, kind, .. } in ENEMY_TILES {
        if ENEMY_KINDS.contains(&kind) && own_mazes.iter().any(|maze| maze.count_enemies(kind) > 0)
        {
            enemy_symbols.push(symbol);
        }
    }
    if rng.next_bool()
        && let Some(symbol) = rng.choose(&enemy_symbols)
    {
        replace_a_hunter(&mut map, symbol, &mut rng);
    }

    let file = MazeFile {
        map: map.to_rows(|&symbol| symbol),
        ..plain.clone()
    };
    let maze = build_valid_maze(&file, rules, 1);
    if dead_end_warning(&maze, &file.unlocated_rows()).is_some() {
        return plain;
    }
    file
}

/// Replaces well-spaced dots with mirrored pairs of a device.
fn place_devices(map: &mut Grid<char>, device: CorridorDevice, rng: &mut GameRng) {
    let distance_to_mirror_image = |tile: IVec2| map.size().x - 1 - 2 * tile.x;
    let mut candidates: Vec<(IVec2, char)> = map
        .tiles()
        .filter(|&tile| map[tile] == tiles::DOT && distance_to_mirror_image(tile) >= SPACING as i32)
        .filter_map(|tile| Some((tile, device.symbol_on(map, tile)?)))
        .collect();
    rng.shuffle(&mut candidates);

    let mut taken: Vec<IVec2> = map
        .tiles()
        .filter(|&tile| map[tile] == tiles::DUCK)
        .collect();
    let mut pairs_left = map.values().len() / TILES_PER_PAIR;
    for (tile, symbol) in candidates {
        let is_well_spaced = |other: &IVec2| other.manhattan_distance(tile) >= SPACING;
        if pairs_left > 0 && taken.iter().all(is_well_spaced) {
            set_mirrored(map, tile, symbol);
            taken.push(tile);
            pairs_left -= 1;
        }
    }
}

/// Takes one hunter out of the pen, and puts the new enemy in the top row, far from the duck.
fn replace_a_hunter(map: &mut Grid<char>, symbol: char, rng: &mut GameRng) {
    let top_row = map.size().y - 2;
    let homes: Vec<IVec2> = map
        .tiles()
        .filter(|&tile| tile.y == top_row && map[tile] == tiles::DOT)
        .collect();
    let hunter = map.tiles().find(|&tile| map[tile] == tiles::ENEMY);
    if let Some(home) = rng.choose(&homes)
        && let Some(hunter) = hunter
    {
        map[home] = symbol;
        map[hunter] = tiles::FLOOR;
    }
}
