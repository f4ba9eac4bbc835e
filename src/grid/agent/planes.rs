//! An observation: one plane of bytes for each channel, such as walls or dots.

use bevy::prelude::*;

use crate::grid::space::{
    direction::Direction,
    map::Grid,
    position::{Position, TILE},
};

/// The value of a tile that holds a channel's thing. An empty tile is 0.
pub(crate) const PRESENT: u8 = u8::MAX;

/// Defines an enum of channels, with the name that each has in an observation.
macro_rules! channels {
    ($(#[$doc:meta])* $visibility:vis enum $name:ident { $($variant:ident = $text:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        $visibility enum $name {
            $($variant,)+
        }

        impl $name {
            $visibility const NAMES: &[&str] = &[$($text,)+];
        }

        impl From<$name> for usize {
            fn from(channel: $name) -> Self {
                channel as usize
            }
        }
    };
}
pub(crate) use channels;

/// The shape of a level's observations, which stays the same for a whole game.
#[derive(Clone)]
pub(crate) struct PlaneLayout {
    /// The size of the level's largest map. A smaller map sits in the bottom-left corner.
    pub size: IVec2,
    pub channels: Vec<&'static str>,
}

/// An observation that is being written. Each plane has its top row first.
pub(crate) struct Planes<'a> {
    size: IVec2,
    bytes: &'a mut [u8],
}

impl<'a> Planes<'a> {
    /// Clears `bytes`, which must hold a whole number of planes of `size`.
    pub(crate) fn new(size: IVec2, bytes: &'a mut [u8]) -> Self {
        bytes.fill(0);
        Self { size, bytes }
    }

    /// Returns the planes that follow the first `count`.
    pub(crate) fn after(&mut self, count: usize) -> Planes<'_> {
        Planes {
            size: self.size,
            bytes: &mut self.bytes[count * self.size.element_product() as usize..],
        }
    }

    /// Returns the last `count` planes.
    pub(crate) fn into_last(self, count: usize) -> Self {
        let start = self.bytes.len() - count * self.size.element_product() as usize;
        Self {
            size: self.size,
            bytes: &mut self.bytes[start..],
        }
    }

    pub(crate) fn mark(&mut self, channel: impl Into<usize>, tile: IVec2) {
        self.set(channel, tile, PRESENT);
    }

    /// Sets one tile, unless it is off the planes.
    pub(crate) fn set(&mut self, channel: impl Into<usize>, tile: IVec2, value: u8) {
        if let Some(byte) = self.byte_mut(channel.into(), tile) {
            *byte = value;
        }
    }

    /// Gives every tile of a plane the same value.
    pub(crate) fn fill(&mut self, channel: impl Into<usize>, value: u8) {
        self.plane_mut(channel.into()).fill(value);
    }

    /// Marks each tile of `map` that passes `test`, and clears the others.
    pub(crate) fn mark_where<T>(
        &mut self,
        channel: impl Into<usize>,
        map: &Grid<T>,
        test: impl Fn(&T) -> bool,
    ) {
        let write = |bytes: &mut [u8], values: &[T]| {
            for (byte, value) in bytes.iter_mut().zip(values) {
                *byte = PRESENT * u8::from(test(value));
            }
        };
        let size = self.size;
        let plane = self.plane_mut(channel.into());
        // One long run is much faster to write than many short rows.
        if map.size() == size {
            write(plane, map.values());
            return;
        }
        let map_rows = map.values().rchunks(map.size().x as usize);
        for (bytes, values) in plane.rchunks_mut(size.x as usize).zip(map_rows) {
            write(bytes, values);
        }
    }

    /// Shares [`PRESENT`] between the two tiles that an actor is between, the nearer getting more.
    pub(crate) fn add_actor<T>(
        &mut self,
        channel: impl Into<usize>,
        map: &Grid<T>,
        position: Position,
    ) {
        let channel = channel.into();
        let offset = position.offset_from_centre();
        let towards = match (offset.x.signum(), offset.y.signum()) {
            (-1, _) => Direction::Left,
            (1, _) => Direction::Right,
            (_, -1) => Direction::Down,
            _ => Direction::Up,
        };
        let far_share = (offset.abs().max_element() * i32::from(PRESENT) / TILE) as u8;
        let tile = position.tile();
        let far_tile = map.neighbour(tile, towards);
        for (tile, share) in [(tile, PRESENT - far_share), (far_tile, far_share)] {
            if let Some(byte) = self.byte_mut(channel, tile) {
                *byte = byte.saturating_add(share);
            }
        }
    }

    fn plane_mut(&mut self, channel: usize) -> &mut [u8] {
        let length = self.size.element_product() as usize;
        &mut self.bytes[channel * length..][..length]
    }

    fn byte_mut(&mut self, channel: usize, tile: IVec2) -> Option<&mut u8> {
        let is_inside = tile.cmpge(IVec2::ZERO).all() && tile.cmplt(self.size).all();
        let index = (self.size.y - 1 - tile.y) * self.size.x + tile.x;
        is_inside.then(|| &mut self.plane_mut(channel)[index as usize])
    }
}

/// Returns a count as a tile's value. Every count from 255 up gives 255.
pub(crate) fn capped(count: impl TryInto<u8>) -> u8 {
    count.try_into().unwrap_or(u8::MAX)
}
