//! [`MapPiece`]: a rectangle of tiles that has been lifted off a map or copied from it.

use bevy::prelude::*;

use crate::grid::{
    editor::{
        draft::{DraftMap, PlacedItem},
        palette::Reorientation,
        spec::EditorSpec,
    },
    space::map::Grid,
};

/// A rectangle of tiles, with the items that are placed on it.
#[derive(Clone)]
pub(super) struct MapPiece {
    pub cells: Grid<char>,
    /// The items' tiles count from the piece's own corner.
    pub items: Vec<PlacedItem>,
    /// The spec of the game that the symbols belong to.
    spec: &'static EditorSpec,
}

impl MapPiece {
    pub(super) fn copy(map: &DraftMap, area: IRect, spec: &'static EditorSpec) -> Self {
        let mut items = map.placed_items.clone();
        items.retain(|item| area.contains(item.tile));
        for item in &mut items {
            item.tile -= area.min;
        }
        let cells = Grid::from_fn(area.size() + 1, |tile| map.cells[area.min + tile]);
        Self { cells, items, spec }
    }

    /// Returns the piece flipped or rotated. Tiles that have a direction turn with it.
    pub(super) fn reoriented(&self, change: Reorientation) -> Self {
        let size = self.cells.size();
        let last = size - 1;
        let destination = |tile: IVec2| match change {
            Reorientation::FlipHorizontally => tile.with_x(last.x - tile.x),
            Reorientation::FlipVertically => tile.with_y(last.y - tile.y),
            Reorientation::RotateClockwise => IVec2::new(tile.y, last.x - tile.x),
        };
        let new_size = match change {
            Reorientation::RotateClockwise => size.yx(),
            _ => size,
        };
        let mut cells = Grid::from_fn(new_size, |_| self.spec.blank);
        for (tile, &symbol) in self.cells.iter() {
            cells[destination(tile)] = self.spec.reoriented(symbol, change);
        }
        let mut items = self.items.clone();
        for item in &mut items {
            item.tile = destination(item.tile);
        }
        Self {
            cells,
            items,
            ..*self
        }
    }

    /// Returns the piece in the tiles of `spec`, which may be another game's. Walls stay walls, a
    /// tile that both games have by name is kept, and any other becomes blank.
    pub(super) fn converted_to(&self, spec: &'static EditorSpec) -> Self {
        let symbols = |spec: &'static EditorSpec| spec.palette.iter().map(|tile| tile.symbol);
        if symbols(self.spec).eq(symbols(spec)) {
            return Self {
                spec,
                ..self.clone()
            };
        }
        let convert = |&symbol: &char| {
            if symbol == self.spec.wall() {
                return spec.wall();
            }
            let name = self.spec.palette_tile(symbol).map(|tile| tile.name);
            let mut painted = spec.palette.iter().filter(|tile| tile.goal.is_none());
            let same = painted.find(|tile| Some(tile.name) == name);
            same.map_or(spec.blank, |tile| tile.symbol)
        };
        Self {
            cells: self.cells.map(convert),
            items: Vec::new(),
            spec,
        }
    }

    pub(super) fn blank(&self) -> char {
        self.spec.blank
    }

    /// Returns the symbols of the piece's tiles and items.
    pub(super) fn symbols(&self) -> impl Iterator<Item = char> {
        let items = self.items.iter().map(|item| item.symbol);
        self.cells.values().iter().copied().chain(items)
    }
}
