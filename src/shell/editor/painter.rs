//! What can be done to a map: painting shapes on it, and moving, flipping and resizing it.

use std::sync::Arc;

use bevy::prelude::*;

use crate::grid::{
    editor::{
        draft::{DraftMap, PlacedItem},
        spec::EditorSpec,
    },
    level::map_rows::MAX_MAP_SIDE,
    space::position::{Direction, Grid},
};

pub(crate) const MIN_MAP_SIDE: i32 = 3;

/// Each tile shares a side with the next, so that a slanting wall has no gaps and a slanting corridor can be walked.
pub(super) fn line(from: IVec2, to: IVec2) -> Vec<IVec2> {
    let (span, mut gone, mut tiles) = ((to - from).abs(), IVec2::ZERO, vec![from]);
    while gone != span {
        let is_across = (2 * gone.x + 1) * span.y < (2 * gone.y + 1) * span.x;
        gone += if is_across { IVec2::X } else { IVec2::Y };
        tiles.push(from + gone * (to - from).signum());
    }
    tiles
}

/// Both corners are included.
pub(super) fn tiles_of(area: IRect) -> impl Iterator<Item = IVec2> {
    (area.min.y..=area.max.y)
        .flat_map(move |y| (area.min.x..=area.max.x).map(move |x| IVec2::new(x, y)))
}

/// The tiles that are like this one and joined to it.
pub(super) fn patch(cells: &Grid<char>, start: IVec2) -> Vec<IVec2> {
    let (mut found, mut seen, mut done) = (vec![start], cells.filled(false), 0);
    seen[start] = true;
    while let Some(&tile) = found.get(done) {
        let alike = Direction::ALL
            .map(|way| tile + way.step())
            .into_iter()
            .filter(|&next| cells.get(next) == Some(&cells[start]));
        found.extend(alike.filter(|&next| !std::mem::replace(&mut seen[next], true)));
        done += 1;
    }
    found
}

pub(super) struct MapPainter<'a> {
    pub map: &'a mut DraftMap,
    pub toolkit: &'static EditorSpec,
    /// Whether all that is painted is also painted across the middle.
    pub is_mirrored: bool,
}

impl MapPainter<'_> {
    /// All of the map that is not a border.
    pub(super) fn inside(&self) -> IRect {
        let whole = IRect::from_corners(IVec2::ZERO, self.map.size() - 1);
        let has_inside = self.toolkit.has_border && self.map.size().min_element() >= MIN_MAP_SIDE;
        if has_inside {
            IRect {
                min: whole.min + 1,
                max: whole.max - 1,
            }
        } else {
            whole
        }
    }

    pub(super) fn paint(&mut self, tiles: impl IntoIterator<Item = IVec2>, symbol: char) {
        let (inside, is_wall) = (self.inside(), symbol == self.toolkit.wall());
        let (mirrored, is_mirrored) = (self.toolkit.mirrored(symbol), self.is_mirrored);
        let cells = Arc::make_mut(&mut self.map.cells);
        for tile in tiles {
            if inside.contains(tile) || (is_wall && cells.contains(tile)) {
                if is_mirrored {
                    let twin = tile.with_x(cells.size().x - 1 - tile.x);
                    cells[twin] = mirrored;
                }
                cells[tile] = symbol;
            }
        }
    }

    /// Puts down a tile that a map has only one of, and takes the old one away.
    pub(super) fn place(&mut self, tile: IVec2, symbol: char) {
        let Some(paint) = self
            .toolkit
            .palette_tile(symbol)
            .filter(|_| self.inside().contains(tile))
        else {
            return;
        };
        let cells = Arc::make_mut(&mut self.map.cells);
        cells
            .values_mut()
            .filter(|old| paint.replaces.contains(**old))
            .for_each(|old| *old = self.toolkit.blank);
        cells[tile] = symbol;
        self.map
            .placed_items
            .retain(|pin| !paint.replaces.contains(pin.symbol));
    }

    pub(super) fn erase(&mut self, tiles: Vec<IVec2>) {
        let last = self.map.size().x - 1;
        let is_gone = |at: IVec2| {
            tiles.contains(&at) || (self.is_mirrored && tiles.contains(&at.with_x(last - at.x)))
        };
        self.map.placed_items.retain(|pin| !is_gone(pin.tile));
        self.paint(tiles, self.toolkit.blank);
    }

    /// Moves an area as far as it can go without leaving the map, and gives where it is then.
    pub(super) fn shift(&mut self, area: IRect, by: IVec2) -> IRect {
        let inside = self.inside();
        let by = by.max(inside.min - area.min).min(inside.max - area.max);
        self.rearrange(area, |tile| tile + by, |symbol| symbol);
        IRect {
            min: area.min + by,
            max: area.max + by,
        }
    }

    /// Swaps left and right.
    pub(super) fn flip(&mut self, area: IRect) {
        let toolkit = self.toolkit;
        self.rearrange(
            area,
            |tile| across(area, tile),
            |symbol| toolkit.mirrored(symbol),
        );
    }

    /// Makes the right half a mirror image of the left. What a map has only one of stays where it is.
    pub(super) fn reflect(&mut self, area: IRect) {
        for tile in tiles_of(area).filter(|&tile| tile.x < across(area, tile).x) {
            let (symbol, twin) = (self.map.cells[tile], across(area, tile));
            if !self.toolkit.is_unique(self.map.cells[twin]) {
                let image = if self.toolkit.is_unique(symbol) {
                    self.toolkit.blank
                } else {
                    self.toolkit.mirrored(symbol)
                };
                Arc::make_mut(&mut self.map.cells)[twin] = image;
            }
        }
    }

    /// Grows or shrinks at the right and at the bottom. An edge that is mostly wall stays an edge.
    pub(super) fn resize(&mut self, wanted: IVec2) {
        let (old, wall) = (self.map.cells.clone(), self.toolkit.wall());
        let (was, size) = (
            old.size(),
            wanted.clamp(
                IVec2::splat(MIN_MAP_SIDE),
                IVec2::splat(MAX_MAP_SIDE as i32),
            ),
        );
        // From here on rows count from the top.
        let from_top = |tile: IVec2, size: IVec2| tile.with_y(size.y - 1 - tile.y);
        let is_walled = |axis: usize, at: i32| {
            let walls = old
                .iter()
                .filter(|&(tile, &symbol)| from_top(tile, was)[axis] == at && symbol == wall);
            self.toolkit.has_border || 2 * walls.count() > was[1 - axis] as usize
        };
        let [first, last] =
            [IVec2::ZERO, was - 1].map(|edge| [0, 1].map(|axis| is_walled(axis, edge[axis])));
        let source = |axis: usize, at: i32| match last[axis] {
            true if at == size[axis] - 1 => Some(was[axis] - 1),
            is_walled => (at < was[axis] - i32::from(is_walled)).then_some(at),
        };
        let cells = Grid::from_fn(size, |tile| {
            let tile = from_top(tile, size);
            let is_edge = |axis: usize| {
                (first[axis] && tile[axis] == 0) || (last[axis] && tile[axis] == size[axis] - 1)
            };
            match (source(0, tile.x), source(1, tile.y)) {
                (Some(x), Some(y)) => old[from_top(IVec2::new(x, y), was)],
                _ if is_edge(0) || is_edge(1) => wall,
                _ => self.toolkit.blank,
            }
        });
        self.map
            .placed_items
            .iter_mut()
            .for_each(|pin| pin.tile.y += size.y - was.y);
        self.map.placed_items.retain(|pin| cells.contains(pin.tile));
        self.map.cells = cells.into();
    }

    fn rearrange(
        &mut self,
        area: IRect,
        to: impl Fn(IVec2) -> IVec2,
        turned: impl Fn(char) -> char,
    ) {
        let cells = Arc::make_mut(&mut self.map.cells);
        let lifted = Vec::from_iter(tiles_of(area).map(|tile| {
            (
                tile,
                std::mem::replace(&mut cells[tile], self.toolkit.blank),
            )
        }));
        lifted
            .into_iter()
            .for_each(|(tile, symbol)| cells[to(tile)] = turned(symbol));
        self.map
            .placed_items
            .iter_mut()
            .filter(|pin| area.contains(pin.tile))
            .for_each(|PlacedItem { tile: at, .. }| *at = to(*at));
    }
}

fn across(area: IRect, tile: IVec2) -> IVec2 {
    tile.with_x(area.min.x + area.max.x - tile.x)
}
