//! Where a missile goes, and how far a blast reaches. Both work on the true map or on a remembered one.

use bevy::math::IVec2;

use crate::{
    games::eschaton::content::Is,
    grid::space::sight::{clearest_line, has_line_of_sight, tiles_in_radius},
};

pub(crate) struct Trajectory {
    /// The cells that it crosses, up to where it comes down.
    pub path: Vec<IVec2>,
    /// At the target, at the first actor, or short of a wall.
    pub landing: IVec2,
    /// The solid cell that stopped it, if one did.
    pub obstacle: Option<IVec2>,
}

impl Trajectory {
    pub(crate) fn between(from: IVec2, target: IVec2, cell: impl Fn(IVec2) -> Is) -> Self {
        let stops = |tile| cell(tile).blocks_missiles() || cell(tile).contains(Is::ACTOR);
        let mut path = clearest_line(from, target, stops);
        path.truncate(
            path.iter()
                .position(|&tile| stops(tile))
                .map_or(path.len(), |last| last + 1),
        );
        let obstacle = path
            .last()
            .copied()
            .filter(|&tile| cell(tile).contains(Is::SOLID));
        while path
            .pop_if(|tile| cell(*tile).contains(Is::SOLID))
            .is_some()
        {}
        Self {
            landing: path.last().copied().unwrap_or(from),
            path,
            obstacle,
        }
    }

    /// What a thrown flame sets fire to: whatever stopped it, or else the cell where it came down.
    pub(crate) fn cell_to_ignite(&self, cell: impl Fn(IVec2) -> Is) -> Option<IVec2> {
        self.obstacle
            .into_iter()
            .chain([self.landing])
            .find(|&tile| cell(tile).contains(Is::FLAMMABLE))
    }

    /// Where a power takes effect. One that is aimed at a wall never falls back on its user, and a match
    /// reaches the timber that it is held to.
    pub(crate) fn point_of_effect(&self, cell: impl Fn(IVec2) -> Is) -> IVec2 {
        let is_reached = |&tile: &IVec2| self.path.is_empty() || cell(tile).contains(Is::FLAMMABLE);
        self.obstacle.filter(is_reached).unwrap_or(self.landing)
    }
}

/// The cells within `radius` that no wall shelters, on a map of that `size`.
pub(crate) fn blast_area(
    centre: IVec2,
    radius: u8,
    size: IVec2,
    cell: impl Fn(IVec2) -> Is,
) -> Vec<IVec2> {
    tiles_in_radius(centre, radius.into(), size)
        .filter(|&tile| has_line_of_sight(centre, tile, |tile| cell(tile).blocks_missiles()))
        .collect()
}
