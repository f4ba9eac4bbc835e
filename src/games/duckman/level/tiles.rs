//! The table of a maze's tiles, which the parser, the editor's palette and error messages share.

use std::sync::Arc;

use bevy::prelude::*;

use super::part_tiles;
use crate::{
    games::duckman::maze::{Maze, MazeTerrain},
    grid::{editor::palette::PaletteTile, space::map::Grid},
};

pub(crate) const WALL: char = '%';
pub(crate) const DOT: char = '.';
pub(crate) const EGG: char = 'o';
pub(crate) const FLOOR: char = ' ';
pub(crate) const DUCK: char = 'P';
pub(crate) const ENEMY: char = 'G';
pub(crate) const DOOR: char = '-';
pub(crate) const TUNNEL: char = '~';
pub(crate) const BONUS: char = '$';

/// Symbols for floor where an enemy starts, or a numbered duck if the map has no [`DUCK`].
pub(super) const DIGITS: &str = "123456789";

/// Every tile, in the order of the editor's palette, which needs the wall to be first.
pub(super) const TILES: &[MazeTile] = &[
    MazeTile::new(WALL, "Wall", MazeTerrain::Wall)
        .with_help("Blocks the duck and the enemies.")
        .allowed_in_lay_files(),
    MazeTile::new(DOT, "Dot", MazeTerrain::Floor)
        .with_help("Eat every dot and egg to win the maze.")
        .allowed_in_lay_files(),
    MazeTile::new(EGG, "Egg", MazeTerrain::Floor)
        .with_help("An egg makes the enemies edible for a while.")
        .allowed_in_lay_files(),
    MazeTile::new(FLOOR, "Floor", MazeTerrain::Floor)
        .with_help("Empty floor, with nothing to eat.")
        .allowed_in_lay_files(),
    MazeTile::new(DUCK, "Duck", MazeTerrain::Floor)
        .with_help("Where the duck starts.")
        .replacing("P")
        .allowed_in_lay_files(),
    MazeTile::new(ENEMY, "Enemy", MazeTerrain::Floor)
        .with_help("Where an enemy starts. Kinds alternate, from the top left. The Enemies tab has each kind.")
        .allowed_in_lay_files(),
    MazeTile::new(DOOR, "Door", MazeTerrain::Door)
        .with_help("Only enemies can pass through a door."),
    MazeTile::new(TUNNEL, "Tunnel", MazeTerrain::Tunnel)
        .with_help("With Arcade rules, a tunnel slows enemies down."),
    MazeTile::new(BONUS, "Bonus", MazeTerrain::Floor)
        .with_help("Where the bonus appears, with Arcade rules.")
        .replacing("$"),
];

/// One kind of tile that a maze's map can contain.
pub(super) struct MazeTile {
    /// The character for the tile in a level file.
    symbol: char,
    /// A word or two for the palette and for error messages.
    name: &'static str,
    terrain: MazeTerrain,
    /// The sentence that the editor shows for the tile.
    help: &'static str,
    /// The symbols that the editor removes from the rest of the map when it paints the tile.
    replaces: &'static str,
    /// Whether `.lay` files can have the tile. RON levels can have every tile.
    is_in_lay_files: bool,
}

impl MazeTile {
    const fn new(symbol: char, name: &'static str, terrain: MazeTerrain) -> Self {
        Self {
            symbol,
            name,
            terrain,
            help: "",
            replaces: "",
            is_in_lay_files: false,
        }
    }

    const fn with_help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    const fn replacing(self, replaces: &'static str) -> Self {
        Self { replaces, ..self }
    }

    const fn allowed_in_lay_files(self) -> Self {
        Self {
            is_in_lay_files: true,
            ..self
        }
    }

    /// Returns the tile as the editor's palette lists it.
    pub(super) const fn to_palette_tile(&self) -> PaletteTile {
        PaletteTile::new(self.symbol, self.name, self.help).replacing(self.replaces)
    }
}

fn find_tile(symbol: char) -> Option<&'static MazeTile> {
    TILES.iter().find(|tile| tile.symbol == symbol)
}

/// Returns the symbols that a map in a RON level may contain.
pub(super) fn ron_symbols() -> String {
    let symbols = TILES.iter().map(|tile| tile.symbol);
    symbols
        .chain(DIGITS.chars())
        .chain(part_tiles::part_symbols())
        .collect()
}

/// The other symbol for a wall, which many `.lay` files use.
pub(super) const LAY_WALL: char = '#';

/// Returns the symbols that a `.lay` file may contain.
pub(super) fn lay_symbols() -> String {
    let mut symbols = String::new();
    for tile in TILES.iter().filter(|tile| tile.is_in_lay_files) {
        symbols.push(tile.symbol);
        if tile.symbol == WALL {
            symbols.push(LAY_WALL);
        }
    }
    symbols + DIGITS
}

/// Names a tile for an error message, as in "duck ('P')", which suits both the editor and a file.
pub(super) fn describe(symbol: char) -> String {
    let name = match (find_tile(symbol), part_tiles::find_part(symbol)) {
        (Some(tile), _) => tile.name,
        (_, Some((name, _))) => name,
        _ if part_tiles::enemy_kind_of(symbol).is_some() => "enemy's home",
        _ => "tile",
    };
    format!("{} ({symbol:?})", name.to_lowercase())
}

/// Returns the terrain of each tile of a map. Digits, and symbols that only a mode uses, are floor.
pub(super) fn terrain_of(symbols: &Grid<char>) -> Grid<MazeTerrain> {
    symbols.map(|&symbol| find_tile(symbol).map_or(MazeTerrain::Floor, |tile| tile.terrain))
}

/// Returns the tiles where a maze starts with a dot or an egg, in reading order.
pub(crate) fn food_tiles(maze: &Maze) -> impl Iterator<Item = IVec2> {
    maze.symbols
        .iter()
        .filter(|(_, symbol)| [DOT, EGG].contains(symbol))
        .map(|(tile, _)| tile)
}

impl Maze {
    /// Creates a maze that has only this map. Call [`Self::with_actors`] before playing in it.
    pub(crate) fn from_symbols(symbols: Grid<char>) -> Self {
        let terrain = terrain_of(&symbols);
        Self::new(Arc::new(symbols), terrain)
    }

    /// Gives the symbols of the parts their terrain, which is floor until then.
    pub(super) fn add_part_terrain(&mut self) {
        let symbols = self.symbols.clone();
        // Most tiles are wall, dot or floor, and this runs on every redraw in the editor.
        for (tile, &symbol) in symbols
            .iter()
            .filter(|(_, it)| ![WALL, DOT, FLOOR].contains(it))
        {
            if let Some((_, terrain)) = part_tiles::find_part(symbol) {
                self.set_terrain(tile, terrain);
                self.has_parts = true;
            }
        }
    }
}
