//! Coloured lights, which fall off with distance, add together, and are stopped by what blocks sight.

use bevy::prelude::*;

use crate::{
    games::eschaton::content::{Is, LightSource},
    grid::space::{
        position::Grid,
        sight::{has_line_of_sight, tiles_in_radius},
    },
};

/// The level at which a cell can be seen from afar. A light at full strength is 255.
pub(crate) const LIT: i32 = 36;
/// The level that things which shun light will not enter.
pub(crate) const BRIGHT: i32 = 150;

/// Red, green and blue light. The part from flames is kept apart, so that it can be shown flickering.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct CellLight {
    pub steady: IVec3,
    pub flickering: IVec3,
}

impl CellLight {
    pub(crate) fn level(self) -> i32 {
        (self.steady + self.flickering).max_element()
    }
}

#[derive(Resource, Clone)]
pub(crate) struct LightMap(pub Grid<CellLight>);

impl LightMap {
    pub(crate) fn new(size: IVec2) -> Self {
        Self(Grid::from_fn(size, |_| CellLight::default()))
    }

    pub(crate) fn level(&self, tile: IVec2) -> i32 {
        self.0.get(tile).map_or(0, |glow| glow.level())
    }

    pub(crate) fn add(&mut self, light: LightSource, source: IVec2, flags: &Grid<Is>) {
        let (colour, edge) = (
            IVec3::from(light.colour.map(i32::from)),
            (i32::from(light.radius) + 1).pow(2),
        );
        tiles_in_radius(source, light.radius.into(), flags.size()).for_each(|tile| {
            if has_line_of_sight(source, tile, |tile| flags[tile].contains(Is::OPAQUE)) {
                let (glow, nearness) = (&mut self.0[tile], edge - source.distance_squared(tile));
                let part = if light.flickers {
                    &mut glow.flickering
                } else {
                    &mut glow.steady
                };
                *part += colour * (nearness * nearness) / (edge * edge);
            }
        });
    }
}
