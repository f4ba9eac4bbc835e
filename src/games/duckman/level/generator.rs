//! Seeded mazes that look designed.
//!
//! A lattice of possible corridors divides the map into plots. Plots are grouped into small blocks,
//! mirrored, and a corridor runs wherever two different blocks meet. Borders between blocks cannot
//! end in mid-air, so there are no dead ends; no block encloses another, so everything connects.
//! Nothing is retried, and the time taken follows the area.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use crate::{
    games::duckman::maze::{MazeFile, MazeLook, MazeSetting, WallStyle},
    grid::{
        sim::random::GameRng,
        space::position::{Direction, Grid},
    },
};

pub(crate) const SIDE_RANGE: RangeInclusive<u8> = 15..=255;
pub(crate) const DEFAULT_SIZE: (u8, u8) = (17, 20);

/// The least distance, along the axes, between two eggs beyond the four in the corners.
const EGG_SPACING: u32 = 16;

/// A closed maze in `.lay` characters.
pub(crate) fn closed_maze(seed: u64, size: (u8, u8)) -> Vec<String> {
    MazeLayout::new(&mut GameRng::new(seed), size)
        .draw()
        .to_rows(|&symbol| symbol)
}

/// The closed maze of that seed, with a tunnel, doors on the box, a bonus spot and a look.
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
    let mut dice = GameRng::new(seed);
    let plan = MazeLayout::new(&mut dice, size);
    let mut map = plan.draw();
    for x in 0..plan.columns[1] {
        set_mirrored(&mut map, IVec2::new(x, plan.box_centre.y), '~');
    }
    set_mirrored(&mut map, plan.door(), '-');
    map[plan.box_centre - IVec2::new(0, 2)] = '$';
    let look = MazeLook {
        walls: STYLES[dice.next_below(STYLES.len())],
        colour: COLOURS[dice.next_below(COLOURS.len())],
        place: dice.choose(&MazeSetting::ALL),
    };
    MazeFile {
        look,
        wraps: true,
        map: map.to_rows(|&symbol| symbol),
        ..default()
    }
}

type Block = usize;
const OUTSIDE: Block = 0;
const BOX: Block = 1;

/// The left half of a maze.
struct MazeLayout {
    size: IVec2,
    /// The middle of the enemy box, or the tile left of that in a maze of even width.
    box_centre: IVec2,
    /// The x of each lattice line. The last is right of the middle: the last plots straddle it.
    columns: Vec<i32>,
    rows: Vec<i32>,
    plots: Grid<Option<Block>>,
}

impl MazeLayout {
    fn new(dice: &mut GameRng, (width, height): (u8, u8)) -> Self {
        let size = IVec2::new(width.into(), height.into());
        let box_centre = IVec2::new((size.x - 1) / 2, size.y / 2);
        let ring = box_centre.x - 3 - size.x % 2;
        let mut columns = lattice_lines(dice, 1, ring);
        columns.extend([box_centre.x - 1, size.x - box_centre.x]);
        let mut rows = lattice_lines(dice, 1, box_centre.y - 2);
        let box_row = rows.len() as i32;
        rows.push(box_centre.y);
        rows.extend(lattice_lines(dice, box_centre.y + 2, size.y - 2));

        let last = IVec2::new(columns.len() as i32, rows.len() as i32) - 2;
        let notched_top = dice.next_bool();
        let plots = Grid::from_fn(last + 1, |plot| {
            match (box_row - 1..=box_row).contains(&plot.y) {
                true if plot.x >= last.x - 1 => Some(BOX),
                // The wall that Arcade's tunnel runs through.
                true if plot.x == 0 => Some(OUTSIDE),
                _ => (notched_top && plot == last).then_some(OUTSIDE),
            }
        });
        let mut plan = Self {
            size,
            box_centre,
            columns,
            rows,
            plots,
        };
        plan.group_plots(dice);
        plan
    }

    fn group_plots(&mut self, dice: &mut GameRng) {
        let mut order: Vec<IVec2> = self.plots.tiles().collect();
        dice.shuffle(&mut order);
        let mut blocks: Vec<Vec<IVec2>> = vec![Vec::new(); BOX + 1];
        for start in order {
            if self.plots[start].is_some() {
                continue;
            }
            let mut members = vec![start];
            self.plots[start] = Some(blocks.len());
            for _ in 0..1 + dice.next_below(3) {
                let mut free: Vec<IVec2> =
                    members.iter().flat_map(|&plot| self.beside(plot)).collect();
                free.retain(|&plot| self.plots[plot].is_none() && self.can_take(&members, plot));
                if let Some(&plot) = free.get(dice.next_below(free.len())) {
                    self.plots[plot] = Some(blocks.len());
                    members.push(plot);
                }
            }
            // A plot on its own makes a pillar, so it joins a neighbour where it can.
            let neighbours = self.beside(start).filter_map(|plot| self.plots[plot]);
            let mut hosts = neighbours.filter(|&block| block > BOX && members.len() == 1);
            match hosts.find(|&block| self.can_take(&blocks[block], start)) {
                Some(host) => {
                    drop(hosts);
                    self.plots[start] = Some(host);
                    blocks[host].push(start);
                }
                None => blocks.push(members),
            }
        }
    }

    fn beside(&self, plot: IVec2) -> impl Iterator<Item = IVec2> {
        Direction::ALL
            .into_iter()
            .map(move |way| plot + way.step())
            .filter(|&next| self.plots.contains(next))
    }

    /// Blocks stay too small to enclose anything; one on the middle is doubled by its mirror image.
    fn can_take(&self, members: &[IVec2], plot: IVec2) -> bool {
        let on_middle = members
            .iter()
            .chain([&plot])
            .any(|plot| plot.x == self.plots.size().x - 1);
        let is_narrow = members
            .iter()
            .chain([&plot])
            .all(|plot| plot.x >= self.plots.size().x - 2);
        if on_middle {
            members.len() < 3 && is_narrow
        } else {
            members.len() < 4
        }
    }

    fn door(&self) -> IVec2 {
        self.box_centre + IVec2::new(-1 - self.size.x % 2, 1)
    }

    fn draw(&self) -> Grid<char> {
        let mut map = Grid::from_fn(self.size, |_| '%');
        self.dig_corridors(&mut map);
        // Two doors make the box a loop, so that not even it is a dead end.
        let inside = self.door() - IVec2::Y;
        for tile in [self.door(), self.box_centre] {
            set_mirrored(&mut map, tile, ' ');
        }
        for tile in [inside, inside + IVec2::X] {
            set_mirrored(&mut map, tile, 'G');
        }
        self.lay_eggs(&mut map);
        let below_box = (1..self.box_centre.y - 2)
            .rev()
            .map(|y| self.box_centre.with_y(y));
        let start = below_box
            .into_iter()
            .find(|&tile| map[tile] != '%')
            .expect("the bottom row is a corridor");
        map[start] = 'P';
        map
    }

    fn dig_corridors(&self, map: &mut Grid<char>) {
        let block = |plot: IVec2| self.plots.get(plot).copied().flatten().unwrap_or(OUTSIDE);
        let corner =
            |plot: IVec2| IVec2::new(self.columns[plot.x as usize], self.rows[plot.y as usize]);
        let round_box = IRect::from_corners(
            self.door() + IVec2::new(-2, 1),
            self.box_centre + IVec2::new(2, -2),
        );
        for plot in self.plots.tiles() {
            let (low, high) = (corner(plot), corner(plot + 1));
            let sides = [
                (IVec2::NEG_X, low, high.with_x(low.x)),
                (IVec2::NEG_Y, low, high.with_y(low.y)),
                (IVec2::Y, low.with_y(high.y), high),
                (IVec2::X, low.with_x(high.x), high),
            ];
            for (outwards, from, to) in sides {
                let across_middle = plot.x + outwards.x == self.plots.size().x;
                if across_middle || block(plot) == block(plot + outwards) {
                    continue;
                }
                for tile in
                    (from.x..=to.x).flat_map(|x| (from.y..=to.y).map(move |y| IVec2::new(x, y)))
                {
                    set_mirrored(map, tile, if round_box.contains(tile) { ' ' } else { '.' });
                }
            }
        }
    }

    fn lay_eggs(&self, map: &mut Grid<char>) {
        let mut eggs = vec![IVec2::new(1, 2), IVec2::new(1, self.size.y - 3)];
        for tile in self
            .rows
            .iter()
            .flat_map(|&y| self.columns.iter().map(move |&x| IVec2::new(x, y)))
        {
            let far_from_mirror = self.size.x - 1 - 2 * tile.x >= EGG_SPACING as i32;
            if map[tile] == '.'
                && far_from_mirror
                && eggs
                    .iter()
                    .all(|egg| egg.manhattan_distance(tile) >= EGG_SPACING)
            {
                eggs.push(tile);
            }
        }
        for egg in eggs {
            set_mirrored(map, egg, 'o');
        }
    }
}

/// Lines from `first` to `last`, two or three tiles apart.
fn lattice_lines(dice: &mut GameRng, first: i32, last: i32) -> Vec<i32> {
    let mut lines = vec![first];
    let mut at = first;
    while at < last {
        at += match last - at {
            2 | 4 => 2,
            3 => 3,
            _ => 2 + i32::from(dice.next_bool()),
        };
        lines.push(at);
    }
    lines
}

fn set_mirrored(map: &mut Grid<char>, tile: IVec2, symbol: char) {
    let mirrored = tile.with_x(map.size().x - 1 - tile.x);
    map[tile] = symbol;
    map[mirrored] = symbol;
}
