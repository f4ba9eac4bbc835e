//! The light map. Coloured lights fade with distance, add together and are blocked by opaque cells.

use bevy::prelude::*;
use serde::Serialize;

use crate::{
    games::eschaton::content::{CellFlags, LightSource},
    grid::space::{
        map::Grid,
        sight::{has_line_of_sight, tiles_in_radius},
    },
};

/// The light level at which a cell can be seen from a distance. A light at full strength is 255.
pub(crate) const LIT: i32 = 36;
/// The light level that creatures which shun light will not enter.
pub(crate) const BRIGHT: i32 = 150;

/// The red, green and blue light on one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct CellLight {
    pub steady: IVec3,
    /// The light from flames, which is kept apart so that the skin can make it flicker.
    pub flickering: IVec3,
}

impl CellLight {
    /// Returns the strength of the brightest colour.
    pub(crate) fn level(self) -> i32 {
        (self.steady + self.flickering).max_element()
    }
}

/// The light on every cell of the zone.
#[derive(Resource, Clone, Serialize)]
pub(crate) struct LightMap(pub Grid<CellLight>);

impl LightMap {
    pub(crate) fn new(size: IVec2) -> Self {
        Self(Grid::from_fn(size, |_| CellLight::default()))
    }

    pub(crate) fn level(&self, tile: IVec2) -> i32 {
        self.0.get(tile).map_or(0, |light| light.level())
    }

    /// Adds a light at `source` to each cell that is in its radius and its line of sight.
    pub(crate) fn add(&mut self, light: LightSource, source: IVec2, flags: &Grid<CellFlags>) {
        let colour = IVec3::from(light.colour.map(i32::from));
        // The light fades to nothing one cell beyond its radius.
        let limit = (i32::from(light.radius) + 1).pow(2);
        let is_opaque = |tile| flags[tile].contains(CellFlags::OPAQUE);
        // `for_each` is faster than a `for` loop over the nested iterators of a disc.
        tiles_in_radius(source, light.radius.into(), flags.size()).for_each(|tile| {
            if !has_line_of_sight(source, tile, is_opaque) {
                return;
            }
            let nearness = limit - source.distance_squared(tile);
            let added = colour * (nearness * nearness) / (limit * limit);
            if light.flickers {
                self.0[tile].flickering += added;
            } else {
                self.0[tile].steady += added;
            }
        });
    }
}
