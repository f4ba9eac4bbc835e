//! The path of a missile and the area of a blast.
//!
//! Both read cells through a closure, so the rules can use the true map and the aiming forecast can
//! use the map that the player remembers.

use bevy::math::IVec2;

use crate::{
    games::eschaton::content::CellFlags,
    grid::space::sight::{clearest_line, has_line_of_sight, tiles_in_radius},
};

/// The flight of a thrown item or an aimed power.
pub(crate) struct Trajectory {
    /// The cells that the missile crosses, including the one where it lands.
    pub path: Vec<IVec2>,
    /// The target, the first actor in the way, or the last open cell before a wall.
    pub landing: IVec2,
    /// The solid cell that stopped the missile, if there was one.
    pub obstacle: Option<IVec2>,
}

impl Trajectory {
    pub(crate) fn new(from: IVec2, target: IVec2, flags_at: impl Fn(IVec2) -> CellFlags) -> Self {
        let stops_missile =
            |tile| flags_at(tile).blocks_missiles() || flags_at(tile).contains(CellFlags::ACTOR);
        let is_solid = |&tile: &IVec2| flags_at(tile).contains(CellFlags::SOLID);
        let mut path = clearest_line(from, target, stops_missile);
        if let Some(last) = path.iter().position(|&tile| stops_missile(tile)) {
            path.truncate(last + 1);
        }
        let obstacle = path.last().copied().filter(is_solid);
        // A missile passes low obstacles, but cannot land on one.
        while path.last().is_some_and(is_solid) {
            path.pop();
        }
        Self {
            landing: path.last().copied().unwrap_or(from),
            path,
            obstacle,
        }
    }

    /// Returns the cell that a thrown flame sets fire to: the obstacle, or else where it lands.
    pub(crate) fn cell_to_ignite(&self, flags_at: impl Fn(IVec2) -> CellFlags) -> Option<IVec2> {
        self.obstacle
            .into_iter()
            .chain([self.landing])
            .find(|&tile| flags_at(tile).contains(CellFlags::FLAMMABLE))
    }

    /// Returns the cell where a power takes effect.
    pub(crate) fn point_of_effect(&self, flags_at: impl Fn(IVec2) -> CellFlags) -> IVec2 {
        match self.obstacle {
            // A power that is aimed at an adjacent wall must not fall back on its user.
            Some(wall) if self.path.is_empty() => wall,
            // A match must be able to light the timber that it is aimed at.
            Some(wall) if flags_at(wall).contains(CellFlags::FLAMMABLE) => wall,
            _ => self.landing,
        }
    }
}

/// Returns the cells within `radius` of `centre` that are wanted and that no wall shelters.
///
/// Line of sight costs far more than `is_wanted`, so it is traced only to the wanted cells.
pub(crate) fn blast_area(
    centre: IVec2,
    radius: u8,
    map_size: IVec2,
    flags_at: impl Fn(IVec2) -> CellFlags,
    is_wanted: impl Fn(IVec2) -> bool,
) -> Vec<IVec2> {
    let is_wall = |tile| flags_at(tile).blocks_missiles();
    let mut cells = Vec::new();
    // `for_each` is faster than a `for` loop over the nested iterators of a disc.
    tiles_in_radius(centre, radius.into(), map_size).for_each(|tile| {
        if is_wanted(tile) && has_line_of_sight(centre, tile, is_wall) {
            cells.push(tile);
        }
    });
    cells
}
