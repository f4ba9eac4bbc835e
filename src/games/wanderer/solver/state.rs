//! `CaveState`, the view of a game that the searches read.
//!
//! The searches refer to a cell by its index in reading order, which is cheaper than coordinates.

use bevy::prelude::*;
use xxhash_rust::xxh3::xxh3_128;

use crate::{
    games::wanderer::{
        jobs::CreatureJobs,
        map::{CaveCell, CaveMap},
        objects::ObjectFlags,
        progress::{CaveProgress, TIME_CAPSULE_MOVES},
    },
    grid::{
        sim::{
            game::Game,
            tick::{Key, TickCount},
        },
        space::{direction::Direction, map::Grid, position::Tile},
    },
};

/// A borrowed view of a cave between two turns.
#[derive(Clone, Copy)]
pub(super) struct CaveState<'a> {
    world: &'a World,
    pub map: &'a Grid<CaveCell>,
    /// The same cells as `map`, by index.
    pub cells: &'a [CaveCell],
    pub babies: &'a [IVec2],
    pub progress: &'a CaveProgress,
}

impl<'a> CaveState<'a> {
    pub(super) fn new(game: &'a Game) -> Self {
        Self::from_world(game.world())
    }

    pub(super) fn from_world(world: &'a World) -> Self {
        let cave_map = world.resource::<CaveMap>();
        Self {
            world,
            map: cave_map.cells(),
            cells: cave_map.cells().values(),
            babies: cave_map.babies(),
            progress: world.resource(),
        }
    }

    /// Returns the index of the duck's cell.
    pub(super) fn duck(self) -> usize {
        self.map.index_of(self.progress.duck_tile(self.world))
    }

    /// Returns the index of the cell at `offset` from another. There is no bounds check: the border
    /// keeps one step from any inner cell on the map.
    pub(super) fn offset(self, index: usize, offset: IVec2) -> usize {
        index.wrapping_add_signed((offset.x - offset.y * self.map.size().x) as isize)
    }

    /// Returns the indices of an inner cell's four neighbours, in the order of `Direction::ALL`.
    pub(super) fn neighbours(self, index: usize) -> [usize; 4] {
        let width = self.map.size().x as usize;
        [index - width, index - 1, index + width, index + 1]
    }

    /// Returns the indices of the square of nine cells around an inner cell.
    pub(super) fn square_around(self, index: usize) -> impl Iterator<Item = usize> + use<> {
        let width = self.map.size().x as usize;
        [index - width, index, index + width]
            .into_iter()
            .flat_map(|middle| middle - 1..middle + 2)
    }

    /// Returns the Manhattan distance between two cells.
    pub(super) fn distance(self, from: usize, to: usize) -> u32 {
        self.map
            .tile_at(from)
            .manhattan_distance(self.map.tile_at(to))
    }

    /// Returns the indices of the cells whose objects have any of `flags`.
    pub(super) fn cells_with(self, flags: ObjectFlags) -> impl Iterator<Item = usize> + use<'a> {
        self.cells
            .iter()
            .enumerate()
            .filter(move |(_, cell)| cell.has(flags))
            .map(|(index, _)| index)
    }

    /// Returns each creature's cell and facing, in the order that they move. A monster has no
    /// facing.
    pub(super) fn creatures(self) -> impl Iterator<Item = (usize, Option<Direction>)> + use<'a> {
        let jobs = &self.world.resource::<CreatureJobs>().0;
        jobs.iter().filter_map(move |job| {
            let creature = self.world.entity(job.creature()?);
            let index = self.map.index_of(creature.get::<Tile>()?.0);
            Some((index, creature.get().copied()))
        })
    }

    /// Returns whether the cave has creatures. If it has none, waiting changes nothing.
    pub(super) fn has_creatures(self) -> bool {
        !self.world.resource::<CreatureJobs>().0.is_empty()
    }

    /// Estimates the memory that a checkpoint of this state takes.
    pub(super) fn checkpoint_bytes(self) -> usize {
        const FIXED_BYTES: usize = 2048;
        const BYTES_PER_CREATURE: usize = 64;
        FIXED_BYTES + self.cells.len() + BYTES_PER_CREATURE * self.creatures().count()
    }

    /// Returns the most moves that the duck could still make, if it collected every time capsule.
    pub(super) fn max_moves(self) -> u64 {
        let Some(moves_left) = self.progress.moves_left else {
            return u64::MAX;
        };
        let capsules = self.cells_with(ObjectFlags::EXTRA_MOVES).count() as u64;
        moves_left + TIME_CAPSULE_MOVES * capsules
    }

    /// Hashes everything that affects later turns, with the cells in `ignored` counted as empty.
    ///
    /// The searches treat states with the same hash as equal. With 128 bits, the odds of any
    /// collision among ten million states are below 1 in 10²⁴.
    pub(super) fn hash(self, ignored: impl IntoIterator<Item = usize>) -> u128 {
        let mut bytes = Vec::with_capacity(self.cells.len() + 64);
        bytes.extend(self.cells.iter().map(|cell| cell.0));
        for index in ignored {
            bytes[index] = CaveCell::EMPTY.0;
        }
        bytes.extend(self.progress.stars_left.to_le_bytes());

        // The hash has the last tick on which the duck may move, rather than the moves left. So the
        // same state reached sooner, which can only be better, has the same hash.
        let last_tick = self.progress.moves_left.map_or(0, |moves_left| {
            moves_left + self.world.resource::<TickCount>().0 as u64
        });
        bytes.extend(last_tick.to_le_bytes());

        for (index, facing) in self.creatures() {
            // A baby's facing is 0 to 3, and 4 marks a monster.
            let facing_code = facing.map_or(4, |facing| facing as u32);
            bytes.extend((index as u32 * 8 + facing_code).to_le_bytes());
        }
        xxh3_128(&bytes)
    }
}

/// Returns the keys in a game's history. A scratch copy has only those played since it was made.
pub(super) fn keys_played(game: &Game) -> Vec<Key> {
    game.keys().iter_from(0).map(|keys| keys[0]).collect()
}
