//! Reading a cave as the searches see it. They know a cell by its slot, which is its number in reading order.

use bevy::prelude::*;
use xxhash_rust::xxh3::xxh3_128;

use crate::{
    games::wanderer::{
        cave::{CaveChange, CaveChangeKind, CaveProgress},
        ground::{CaveCell, CaveMap},
        legend::ObjectFlags,
        player::EXTRA_MOVES,
        turn::Creatures,
    },
    grid::{
        sim::{
            game::Game,
            tick::{Key, TickCount},
        },
        space::{
            piles::Tile,
            position::{Direction, Grid},
        },
    },
};

#[derive(Clone, Copy)]
pub(super) struct CaveState<'a> {
    world: &'a World,
    pub map: &'a Grid<CaveCell>,
    pub cells: &'a [CaveCell],
    pub babies: &'a [IVec2],
    pub quest: &'a CaveProgress,
}

impl<'a> CaveState<'a> {
    pub(super) fn of(game: &'a Game) -> Self {
        let world = game.world();
        let ground = world.resource::<CaveMap>();
        Self {
            world,
            map: ground.cells(),
            cells: ground.cells().values(),
            babies: ground.babies(),
            quest: world.resource(),
        }
    }

    pub(super) fn duck(self) -> usize {
        self.map.index_of(self.quest.duck(self.world))
    }

    /// The slot that lies `offset` away. The border keeps a step from any other cell inside the map.
    pub(super) fn beside(self, slot: usize, offset: IVec2) -> usize {
        slot.wrapping_add_signed((offset.x - offset.y * self.map.size().x) as isize)
    }

    pub(super) fn neighbours(self, slot: usize) -> [usize; 4] {
        let width = self.map.size().x as usize;
        // In the order of `Direction::ALL`.
        [slot - width, slot - 1, slot + width, slot + 1]
    }

    pub(super) fn distance(self, one: usize, other: usize) -> u32 {
        self.map
            .tile_at(one)
            .manhattan_distance(self.map.tile_at(other))
    }

    pub(super) fn slots_of(self, any: ObjectFlags) -> impl Iterator<Item = usize> + use<'a> {
        self.cells
            .iter()
            .enumerate()
            .filter(move |(_, cell)| cell.is(any))
            .map(|(slot, _)| slot)
    }

    /// Where each monster and baby is, in the order that they move, and the way that a baby faces.
    pub(super) fn creatures(self) -> impl Iterator<Item = (usize, Option<Direction>)> + use<'a> {
        self.world
            .resource::<Creatures>()
            .0
            .iter()
            .filter_map(move |job| {
                let creature = self.world.entity(job.creature()?);
                Some((
                    self.map.index_of(creature.get::<Tile>()?.0),
                    creature.get().copied(),
                ))
            })
    }

    /// About the memory that a checkpoint of it takes.
    pub(super) fn checkpoint_bytes(self) -> usize {
        2048 + self.cells.len() + 64 * self.creatures().count()
    }

    /// The most moves that he could still make, if he collected every time capsule.
    pub(super) fn most_moves(self) -> u64 {
        self.quest.moves_left.map_or(u64::MAX, |left| {
            left + EXTRA_MOVES * self.slots_of(ObjectFlags::TIMELY).count() as u64
        })
    }

    /// Whether anything happens while the duck waits.
    pub(super) fn is_alive(self) -> bool {
        !self.world.resource::<Creatures>().0.is_empty()
    }

    /// A hash of all that decides later turns: what lies where, what is moving, and each creature's place, turn and
    /// facing. The cells in `ignored` count as empty.
    ///
    /// For the move counter it takes the last tick that he could move on, so that the same position reached sooner,
    /// which can only be better, has the same hash.
    /// With 128 bits, the odds that two of ten million positions share one are below 1 in 10²⁴.
    pub(super) fn fingerprint(self, ignored: impl IntoIterator<Item = usize>) -> u128 {
        let mut bytes = Vec::with_capacity(self.cells.len() + 64);
        bytes.extend(self.cells.iter().map(|cell| cell.0));
        ignored
            .into_iter()
            .for_each(|slot| bytes[slot] = CaveCell::EMPTY.0);
        bytes.extend(self.quest.stars_left.to_le_bytes());
        bytes.extend(
            self.quest
                .moves_left
                .map_or(0, |left| left + self.world.resource::<TickCount>().0 as u64)
                .to_le_bytes(),
        );
        for (slot, facing) in self.creatures() {
            bytes
                .extend((slot as u32 * 8 + facing.map_or(4, |facing| facing as u32)).to_le_bytes());
        }
        xxh3_128(&bytes)
    }
}

/// The changes of the last turn, but for walking and digging.
pub(crate) fn stir(game: &Game) -> impl Iterator<Item = &CaveChange> {
    let is_digging = |change: &CaveChange| {
        change.deed == CaveChangeKind::Collected && change.thing.is.contains(ObjectFlags::SOFT)
    };
    game.messages::<CaveChange>()
        .filter(move |change| change.deed != CaveChangeKind::Walked && !is_digging(change))
}

/// The keys pressed since the game was copied for trying.
pub(super) fn keys_of(game: &Game) -> Vec<Key> {
    game.keys().iter_from(0).map(|keys| keys[0]).collect()
}
