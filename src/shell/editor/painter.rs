//! Edits to one map: painting, erasing, lifting and stamping tiles, mirroring and resizing.

use std::{collections::BTreeSet, sync::Arc};

use bevy::prelude::*;

use super::{piece::MapPiece, shapes::rectangle};
use crate::grid::{
    editor::{draft::DraftMap, spec::EditorSpec},
    level::map_rows::MAX_MAP_SIDE,
    space::map::Grid,
};

/// The smallest width or height that a map can be resized to: one tile and a border.
pub(crate) const MIN_MAP_SIDE: i32 = 3;

/// Edits a map while respecting its game's border and unique tiles.
pub(super) struct MapPainter<'a> {
    pub map: &'a mut DraftMap,
    pub spec: &'static EditorSpec,
    /// Whether painting and erasing also apply to the other half of the map, left to right.
    pub is_mirrored: bool,
}

impl MapPainter<'_> {
    /// Returns the area inside the border, which is the whole map in a game with no border.
    pub(super) fn interior(&self) -> IRect {
        let whole = self.whole_map();
        if self.spec.has_border && self.map.size().min_element() >= MIN_MAP_SIDE {
            IRect {
                min: whole.min + 1,
                max: whole.max - 1,
            }
        } else {
            whole
        }
    }

    /// Paints `tiles` with a symbol, skipping those that are off the map or on its border.
    pub(super) fn paint(&mut self, tiles: impl IntoIterator<Item = IVec2>, symbol: char) {
        let whole = self.whole_map();
        // Walls may go on the border, so that a gap in a loaded level can be repaired.
        let paintable = if symbol == self.spec.wall() {
            whole
        } else {
            self.interior()
        };
        let mirrored_symbol = self.spec.mirrored(symbol);
        let cells = Arc::make_mut(&mut self.map.cells);
        for tile in tiles {
            if !paintable.contains(tile) {
                continue;
            }
            // The mirror image goes first, so that the middle column gets the symbol itself.
            if self.is_mirrored {
                cells[mirror_within(whole, tile)] = mirrored_symbol;
            }
            cells[tile] = symbol;
        }
    }

    /// Places a tile that a map has only one of, such as the duck, and removes the old one.
    pub(super) fn place_unique(&mut self, tile: IVec2, symbol: char) {
        if !self.interior().contains(tile) {
            return;
        }
        self.remove_unique_tiles([symbol].into_iter());
        Arc::make_mut(&mut self.map.cells)[tile] = symbol;
    }

    /// Removes the tiles and the items that any of `symbols` takes the place of.
    pub(super) fn remove_unique_tiles(&mut self, symbols: impl Iterator<Item = char>) {
        let symbols: BTreeSet<char> = symbols.collect();
        let tiles = symbols.iter().filter_map(|&it| self.spec.palette_tile(it));
        let replaced: String = tiles.map(|tile| tile.replaces).collect();
        for cell in Arc::make_mut(&mut self.map.cells).values_mut() {
            if replaced.contains(*cell) {
                *cell = self.spec.blank;
            }
        }
        let items = &mut self.map.placed_items;
        items.retain(|item| !replaced.contains(item.symbol));
    }

    /// Blanks `tiles`, and removes any items placed on them.
    pub(super) fn erase(&mut self, tiles: Vec<IVec2>) {
        let whole = self.whole_map();
        let is_erased = |tile: IVec2| {
            tiles.contains(&tile)
                || (self.is_mirrored && tiles.contains(&mirror_within(whole, tile)))
        };
        self.map.placed_items.retain(|item| !is_erased(item.tile));
        self.paint(tiles, self.spec.blank);
    }

    /// Takes an area's tiles and items off the map, and leaves blanks.
    pub(super) fn lift(&mut self, area: IRect) -> MapPiece {
        let piece = MapPiece::copy(self.map, area, self.spec);
        self.map.placed_items.retain(|it| !area.contains(it.tile));
        self.put_tiles(&Vec::from_iter(
            rectangle(area).map(|it| (it, self.spec.blank)),
        ));
        piece
    }

    pub(super) fn mirror_image_of(&self, area: IRect) -> IRect {
        let [one, other] = [area.min, area.max].map(|it| mirror_within(self.whole_map(), it));
        IRect::from_corners(one, other)
    }

    /// Returns the area for a piece that is as near to `top_left` as it fits. A piece that is too
    /// large sticks out at the right or the bottom.
    pub(super) fn area_for(&self, piece: &MapPiece, top_left: IVec2) -> IRect {
        let interior = self.interior();
        let last = piece.cells.size() - 1;
        let origin = IVec2::new(
            top_left.x.min(interior.max.x - last.x).max(interior.min.x),
            top_left.y.max(interior.min.y + last.y).min(interior.max.y) - last.y,
        );
        IRect::from_corners(origin, origin + last)
    }

    /// Puts a piece on the map near `top_left`, and returns the part of the map that it covers.
    pub(super) fn stamp(&mut self, piece: &MapPiece, top_left: IVec2) -> IRect {
        let whole_piece = self.area_for(piece, top_left);
        let (origin, area) = (whole_piece.min, whole_piece.intersect(self.interior()));
        let tiles = rectangle(area).map(|tile| (tile, piece.cells[tile - origin]));
        self.put_tiles(&Vec::from_iter(tiles));
        for mut item in piece.items.iter().cloned() {
            item.tile += origin;
            if area.contains(item.tile) {
                self.map.placed_items.push(item);
            }
        }
        area
    }

    /// Sets tiles, and with Mirror on their mirror images. Those leave unique tiles alone.
    fn put_tiles(&mut self, tiles: &[(IVec2, char)]) {
        if self.is_mirrored {
            for &(tile, symbol) in tiles {
                self.put_mirror_image(mirror_within(self.whole_map(), tile), symbol);
            }
        }
        let cells = Arc::make_mut(&mut self.map.cells);
        for &(tile, symbol) in tiles {
            cells[tile] = symbol;
        }
    }

    /// Puts the mirror image of `symbol` on `tile`. Unique tiles are neither copied nor overwritten.
    fn put_mirror_image(&mut self, tile: IVec2, symbol: char) {
        if !self.spec.is_unique(self.map.cells[tile]) {
            Arc::make_mut(&mut self.map.cells)[tile] = match self.spec.is_unique(symbol) {
                true => self.spec.blank,
                false => self.spec.mirrored(symbol),
            };
        }
    }

    /// Makes an area's right half a mirror image of its left half.
    pub(super) fn mirror_left_half(&mut self, area: IRect) {
        for tile in rectangle(area) {
            let opposite = mirror_within(area, tile);
            if tile.x < opposite.x {
                self.put_mirror_image(opposite, self.map.cells[tile]);
            }
        }
    }

    /// Grows or shrinks the map at its right and bottom. An edge that is mostly wall stays an edge.
    pub(super) fn resize(&mut self, size: IVec2) {
        let size = size.clamp(
            IVec2::splat(MIN_MAP_SIDE),
            IVec2::splat(MAX_MAP_SIDE as i32),
        );
        let old_cells = self.map.cells.clone();
        let old_size = old_cells.size();
        let columns = AxisResize {
            old_length: old_size.x,
            new_length: size.x,
            starts_with_wall: self.is_wall_edge(old_size.y, |tile| tile.x == 0),
            ends_with_wall: self.is_wall_edge(old_size.y, |tile| tile.x == old_size.x - 1),
        };
        // The map's y axis points up, but rows count from the top here, since the top stays put.
        let rows = AxisResize {
            old_length: old_size.y,
            new_length: size.y,
            starts_with_wall: self.is_wall_edge(old_size.x, |tile| tile.y == old_size.y - 1),
            ends_with_wall: self.is_wall_edge(old_size.x, |tile| tile.y == 0),
        };
        let cells = Grid::from_fn(size, |tile| {
            let row = size.y - 1 - tile.y;
            match (columns.source_of(tile.x), rows.source_of(row)) {
                (Some(x), Some(old_row)) => old_cells[IVec2::new(x, old_size.y - 1 - old_row)],
                _ if columns.is_wall(tile.x) || rows.is_wall(row) => self.spec.wall(),
                _ => self.spec.blank,
            }
        });
        for item in &mut self.map.placed_items {
            item.tile.y += size.y - old_size.y;
        }
        self.map
            .placed_items
            .retain(|item| cells.contains(item.tile));
        self.map.cells = cells.into();
    }

    fn whole_map(&self) -> IRect {
        IRect::from_corners(IVec2::ZERO, self.map.size() - 1)
    }

    /// Returns whether an edge of `length` tiles is a border, or is more than half wall.
    fn is_wall_edge(&self, length: i32, is_on_edge: impl Fn(IVec2) -> bool) -> bool {
        let wall = self.spec.wall();
        let cells = self.map.cells.iter();
        let walls = cells.filter(|&(tile, &symbol)| is_on_edge(tile) && symbol == wall);
        self.spec.has_border || 2 * walls.count() > length as usize
    }
}

/// How a resize changes the columns, or the rows, of a map.
struct AxisResize {
    old_length: i32,
    new_length: i32,
    starts_with_wall: bool,
    ends_with_wall: bool,
}

impl AxisResize {
    /// Returns the old column or row that the new one at `index` copies, or `None` if it is added.
    fn source_of(&self, index: i32) -> Option<i32> {
        // A wall at the far edge moves with that edge, instead of staying where it was.
        if self.ends_with_wall && index == self.new_length - 1 {
            return Some(self.old_length - 1);
        }
        let kept_length = self.old_length - i32::from(self.ends_with_wall);
        (index < kept_length).then_some(index)
    }

    /// Returns whether the new column or row at `index` is a walled edge.
    fn is_wall(&self, index: i32) -> bool {
        (self.starts_with_wall && index == 0)
            || (self.ends_with_wall && index == self.new_length - 1)
    }
}

/// Returns the tile opposite `tile`, across the vertical centre line of `area`.
fn mirror_within(area: IRect, tile: IVec2) -> IVec2 {
    tile.with_x(area.min.x + area.max.x - tile.x)
}
