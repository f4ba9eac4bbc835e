//! The maze generator, which makes symmetrical mazes from a seed.
//!
//! A lattice of possible corridors divides the left half of the map into rectangular plots. The
//! plots are grouped into small blocks, a corridor is dug wherever two different blocks meet, and
//! the result is mirrored. A border between blocks always ends at another border, so there are no
//! dead ends. No block encloses another, so all corridors are connected. Nothing is retried, and
//! the time taken is proportional to the area.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::{
    file::MazeFile,
    look::{MazeLook, MazeSetting, WallStyle},
    tiles,
};
use crate::grid::{
    sim::random::GameRng,
    space::{direction::Direction, map::Grid},
};

/// The widths and heights that the generator supports.
pub(crate) const SIDE_RANGE: RangeInclusive<u8> = 15..=255;
pub(crate) const DEFAULT_SIZE: (u8, u8) = (17, 20);

/// Apart from the four in the corners, an egg is at least this many tiles from any other.
const EGG_SPACING: u32 = 16;

/// Generates the rows of a maze that has walls all round, and only the symbols of a `.lay` file.
pub(crate) fn closed_maze(seed: u64, size: (u8, u8)) -> Vec<String> {
    MazeLayout::new(&mut GameRng::new(seed), size)
        .to_symbols()
        .to_rows(|&symbol| symbol)
}

/// Generates the same maze as [`closed_maze`], and adds a tunnel, doors, a bonus tile and a look.
pub(crate) fn arcade_maze(seed: u64, size: (u8, u8)) -> MazeFile {
    const STYLES: [WallStyle; 4] = [
        WallStyle::Neon,
        WallStyle::Double,
        WallStyle::Hedge,
        WallStyle::Brick,
    ];
    const COLOURS: [(u8, u8, u8); 6] = [
        (70, 140, 255),
        (60, 210, 190),
        (110, 210, 90),
        (240, 150, 80),
        (235, 105, 180),
        (165, 125, 255),
    ];
    let mut rng = GameRng::new(seed);
    let layout = MazeLayout::new(&mut rng, size);
    let mut map = layout.to_symbols();
    // The tunnel runs level with the pen, from the edge to the second column of corridors.
    for x in 0..layout.columns[1] {
        set_mirrored(&mut map, layout.pen_centre.with_x(x), tiles::TUNNEL);
    }
    set_mirrored(&mut map, layout.door(), tiles::DOOR);
    map[layout.pen_centre - IVec2::new(0, 2)] = tiles::BONUS;
    let look = MazeLook {
        walls: STYLES[rng.next_below(STYLES.len())],
        colour: COLOURS[rng.next_below(COLOURS.len())],
        place: rng.choose(&MazeSetting::ARCADE),
    };
    MazeFile {
        look,
        wraps: true,
        map: map.to_rows(|&symbol| symbol),
        ..default()
    }
}

/// Identifies a group of plots that has no corridor through it.
type BlockId = usize;
/// The block that is joined to the outer wall.
const OUTSIDE_BLOCK: BlockId = 0;
/// The block that holds the enemies' pen. Ordinary blocks are numbered after it.
const PEN_BLOCK: BlockId = 1;

/// The layout of the left half of a maze.
struct MazeLayout {
    /// The size of the whole maze, in tiles.
    size: IVec2,
    /// The middle of the enemies' pen, or the tile to the left of that in a maze of even width.
    pen_centre: IVec2,
    /// The x of each lattice line. The last is right of the middle, so the last plots straddle it.
    columns: Vec<i32>,
    /// The y of each lattice line.
    rows: Vec<i32>,
    /// The block that each plot belongs to, once it has one.
    plots: Grid<Option<BlockId>>,
}

impl MazeLayout {
    fn new(rng: &mut GameRng, size: (u8, u8)) -> Self {
        let size = IVec2::new(size.0.into(), size.1.into());
        let pen_centre = IVec2::new((size.x - 1) / 2, size.y / 2);

        // The lines round the pen and through it are fixed, and the rest are spaced at random.
        let left_of_pen = pen_centre.x - 3 - size.x % 2;
        let mut columns = lattice_lines(rng, 1, left_of_pen);
        columns.extend([pen_centre.x - 1, size.x - pen_centre.x]);
        let mut rows = lattice_lines(rng, 1, pen_centre.y - 2);
        let pen_row = rows.len() as i32;
        rows.push(pen_centre.y);
        rows.extend(lattice_lines(rng, pen_centre.y + 2, size.y - 2));

        let last_plot = IVec2::new(columns.len() as i32, rows.len() as i32) - 2;
        let has_notch_at_top = rng.next_bool();
        let plots = Grid::from_fn(last_plot + 1, |plot| {
            let is_level_with_pen = (pen_row - 1..=pen_row).contains(&plot.y);
            // This is the thick outer wall that Arcade's tunnel runs through.
            let is_tunnel_wall = is_level_with_pen && plot.x == 0;
            if is_level_with_pen && plot.x >= last_plot.x - 1 {
                Some(PEN_BLOCK)
            } else if is_tunnel_wall || (has_notch_at_top && plot == last_plot) {
                Some(OUTSIDE_BLOCK)
            } else {
                None
            }
        });
        let mut layout = Self {
            size,
            pen_centre,
            columns,
            rows,
            plots,
        };
        layout.group_plots(rng);
        layout
    }

    /// Puts every free plot in a block.
    fn group_plots(&mut self, rng: &mut GameRng) {
        let mut plot_order: Vec<IVec2> = self.plots.tiles().collect();
        rng.shuffle(&mut plot_order);
        // This lists each block's plots. The two fixed blocks never grow, so theirs stay empty.
        let mut blocks: Vec<Vec<IVec2>> = vec![Vec::new(); PEN_BLOCK + 1];
        for first_plot in plot_order {
            if self.plots[first_plot].is_some() {
                continue;
            }
            let members = self.grow_block(blocks.len(), first_plot, rng);
            // A plot on its own would be a pillar, so it joins a neighbouring block if it can.
            let host = if members.len() == 1 {
                self.neighbours(first_plot)
                    .filter_map(|plot| self.plots[plot])
                    .find(|&block| block > PEN_BLOCK && self.can_add(&blocks[block], first_plot))
            } else {
                None
            };
            match host {
                Some(host) => {
                    self.plots[first_plot] = Some(host);
                    blocks[host].push(first_plot);
                }
                None => blocks.push(members),
            }
        }
    }

    /// Starts `block` at `first_plot`, adds up to three free neighbours, and returns its plots.
    fn grow_block(&mut self, block: BlockId, first_plot: IVec2, rng: &mut GameRng) -> Vec<IVec2> {
        let mut members = vec![first_plot];
        self.plots[first_plot] = Some(block);
        for _ in 0..1 + rng.next_below(3) {
            let candidates: Vec<IVec2> = members
                .iter()
                .flat_map(|&plot| self.neighbours(plot))
                .filter(|&plot| self.plots[plot].is_none() && self.can_add(&members, plot))
                .collect();
            if let Some(plot) = rng.choose(&candidates) {
                self.plots[plot] = Some(block);
                members.push(plot);
            }
        }
        members
    }

    fn neighbours(&self, plot: IVec2) -> impl Iterator<Item = IVec2> {
        Direction::ALL
            .into_iter()
            .map(move |direction| plot + direction.step())
            .filter(|&neighbour| self.plots.contains(neighbour))
    }

    /// Returns whether a block can take `plot` and still be too small to enclose anything.
    fn can_add(&self, members: &[IVec2], plot: IVec2) -> bool {
        let middle_column = self.plots.size().x - 1;
        let columns = || members.iter().chain([&plot]).map(|member| member.x);
        // A block on the middle is joined to its mirror image, so it must be smaller.
        if columns().any(|x| x == middle_column) {
            members.len() < 3 && columns().all(|x| x >= middle_column - 1)
        } else {
            members.len() < 4
        }
    }

    /// Returns the left of the two openings in the top of the pen.
    fn door(&self) -> IVec2 {
        self.pen_centre + IVec2::new(-1 - self.size.x % 2, 1)
    }

    /// Returns the whole map, with its food, its enemies and the duck.
    fn to_symbols(&self) -> Grid<char> {
        let mut map = Grid::from_fn(self.size, |_| tiles::WALL);
        self.dig_corridors(&mut map);
        // Two doors make the pen a loop, so that even the pen is not a dead end.
        for tile in [self.door(), self.pen_centre] {
            set_mirrored(&mut map, tile, tiles::FLOOR);
        }
        let below_door = self.door() - IVec2::Y;
        for tile in [below_door, below_door + IVec2::X] {
            set_mirrored(&mut map, tile, tiles::ENEMY);
        }
        self.place_eggs(&mut map);
        // The duck starts in the first corridor below the one that runs round the pen.
        let start = (1..self.pen_centre.y - 2)
            .rev()
            .map(|y| self.pen_centre.with_y(y))
            .find(|&tile| map[tile] != tiles::WALL)
            .expect("the bottom row is a corridor");
        map[start] = tiles::DUCK;
        map
    }

    /// Digs a corridor along each side of a plot where the plot beyond is in another block.
    fn dig_corridors(&self, map: &mut Grid<char>) {
        let block_of = |plot: IVec2| {
            let block = self.plots.get(plot).copied().flatten();
            block.unwrap_or(OUTSIDE_BLOCK)
        };
        let bottom_left_of =
            |plot: IVec2| IVec2::new(self.columns[plot.x as usize], self.rows[plot.y as usize]);
        // The corridor round the pen has no dots.
        let round_pen = IRect::from_corners(
            self.door() + IVec2::new(-2, 1),
            self.pen_centre + IVec2::new(2, -2),
        );
        for plot in self.plots.tiles() {
            let low = bottom_left_of(plot);
            let high = bottom_left_of(plot + 1);
            let sides = [
                (IVec2::NEG_X, low, high.with_x(low.x)),
                (IVec2::NEG_Y, low, high.with_y(low.y)),
                (IVec2::Y, low.with_y(high.y), high),
                (IVec2::X, low.with_x(high.x), high),
            ];
            for (outwards, from, to) in sides {
                // Beyond the middle, the mirror image digs this side.
                let is_beyond_middle = plot.x + outwards.x == self.plots.size().x;
                if is_beyond_middle || block_of(plot) == block_of(plot + outwards) {
                    continue;
                }
                for x in from.x..=to.x {
                    for y in from.y..=to.y {
                        let tile = IVec2::new(x, y);
                        let symbol = if round_pen.contains(tile) {
                            tiles::FLOOR
                        } else {
                            tiles::DOT
                        };
                        set_mirrored(map, tile, symbol);
                    }
                }
            }
        }
    }

    /// Places an egg near each corner, and in a large maze more eggs at well-spaced junctions.
    fn place_eggs(&self, map: &mut Grid<char>) {
        let mut eggs = vec![IVec2::new(1, 2), IVec2::new(1, self.size.y - 3)];
        for &y in &self.rows {
            for &x in &self.columns {
                let tile = IVec2::new(x, y);
                let distance_to_mirror_image = self.size.x - 1 - 2 * x;
                let is_well_spaced = |egg: &IVec2| egg.manhattan_distance(tile) >= EGG_SPACING;
                if map[tile] == tiles::DOT
                    && distance_to_mirror_image >= EGG_SPACING as i32
                    && eggs.iter().all(is_well_spaced)
                {
                    eggs.push(tile);
                }
            }
        }
        for egg in eggs {
            set_mirrored(map, egg, tiles::EGG);
        }
    }
}

/// Returns the coordinates of lines from `first` to `last` that are two or three tiles apart.
fn lattice_lines(rng: &mut GameRng, first: i32, last: i32) -> Vec<i32> {
    let mut lines = vec![first];
    let mut line = first;
    while line < last {
        // Near the end the gap is forced, so that the final line lands exactly on `last`.
        line += match last - line {
            2 | 4 => 2,
            3 => 3,
            _ => 2 + i32::from(rng.next_bool()),
        };
        lines.push(line);
    }
    lines
}

/// Sets both `tile` and its mirror image in the other half of the map.
pub(super) fn set_mirrored(map: &mut Grid<char>, tile: IVec2, symbol: char) {
    let mirror_image = tile.with_x(map.size().x - 1 - tile.x);
    map[tile] = symbol;
    map[mirror_image] = symbol;
}
