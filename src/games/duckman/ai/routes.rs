//! Pathfinding for Arcade's enemies, with a cache of the distances to each goal.

use std::sync::Arc;

use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::*,
};
use serde::Serialize;

use crate::{
    games::duckman::maze::{Maze, MazeTerrain, MoverKind},
    grid::space::{direction::Direction, map::Grid},
};

/// The cache keeps one distance map for each enemy, and spare maps of up to this many cells in all.
const MAX_SPARE_CELLS: usize = 1 << 22;

/// What an Arcade enemy is trying to do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum EnemyGoal {
    /// Get out to the nearest tile that a duck can reach.
    LeavePen,
    /// Take the shortest route to this tile.
    Reach(IVec2),
    /// Go straight on wherever possible, and otherwise turn towards this tile.
    Charge(IVec2),
    /// Get away from this tile.
    Flee(IVec2),
    /// Return to this home tile after being eaten.
    GoHome(IVec2),
}

impl EnemyGoal {
    fn target_tile(self) -> Option<IVec2> {
        match self {
            Self::LeavePen => None,
            Self::Reach(tile) | Self::Charge(tile) | Self::Flee(tile) | Self::GoHome(tile) => {
                Some(tile)
            }
        }
    }
}

/// Distance maps by target tile. Checkpoints do not copy it, so its contents must change no result.
#[derive(Resource, Default)]
pub(crate) struct RouteCache {
    /// The terrain that the maps were made for. A new round or a restored checkpoint can change it.
    terrain: Option<Arc<Grid<MazeTerrain>>>,
    distances: HashMap<(IVec2, MoverKind), Grid<u32>>,
    scatter_corners: Option<[IVec2; 4]>,
}

impl RouteCache {
    /// Drops the maps of any other maze, and if the cache is full, those that `goals` do not need.
    pub(crate) fn evict_stale(
        &mut self,
        maze: &Maze,
        goals: impl ExactSizeIterator<Item = EnemyGoal>,
    ) {
        self.forget_other_terrain(maze);
        let spare_maps = self.distances.len().saturating_sub(goals.len());
        let cells_per_map = maze.terrain.size().element_product() as usize;
        if spare_maps * cells_per_map > MAX_SPARE_CELLS {
            let needed: HashSet<IVec2> = goals.filter_map(EnemyGoal::target_tile).collect();
            self.distances
                .retain(|(target, _), _| needed.contains(target));
        }
    }

    fn forget_other_terrain(&mut self, maze: &Maze) {
        let is_same = self
            .terrain
            .as_ref()
            .is_some_and(|terrain| Arc::ptr_eq(terrain, &maze.terrain));
        if !is_same {
            *self = Self {
                terrain: Some(maze.terrain.clone()),
                ..default()
            };
        }
    }

    /// Returns the steps that `mover` needs from each tile to `target`, for an enemy that has no
    /// [`EnemyGoal`]. It also keeps the cache fresh and within its limit.
    pub(crate) fn distances_for(
        &mut self,
        maze: &Maze,
        target: IVec2,
        mover: MoverKind,
    ) -> &Grid<u32> {
        self.forget_other_terrain(maze);
        let cells_per_map = maze.terrain.size().element_product() as usize;
        if self.distances.len().saturating_sub(maze.enemies.len()) * cells_per_map > MAX_SPARE_CELLS
        {
            self.distances.clear();
        }
        self.distances
            .entry((target, mover))
            .or_insert_with(|| maze.distances_to([target], mover))
    }

    /// Returns the steps from each tile to `target`.
    fn distances_to(&mut self, maze: &Maze, target: IVec2) -> &Grid<u32> {
        // Only a route to a home in the pen leads through a door.
        let mover = if maze.is_reachable(target) {
            MoverKind::RoamingEnemy
        } else {
            MoverKind::Enemy
        };
        self.distances
            .entry((target, mover))
            .or_insert_with(|| maze.distances_to([target], mover))
    }

    /// Returns the corner that an enemy scatters to. The enemies take the four corners in turn.
    pub(super) fn scatter_corner(&mut self, maze: &Maze, enemy_index: usize) -> IVec2 {
        const DIAGONALS: [IVec2; 4] = [
            IVec2::ONE,
            IVec2::new(-1, 1),
            IVec2::new(1, -1),
            IVec2::NEG_ONE,
        ];
        let furthest_along = |diagonal: IVec2| {
            *maze
                .reachable_tiles
                .iter()
                .max_by_key(|tile| tile.dot(diagonal))
                .unwrap_or(&maze.duck_starts[0])
        };
        let corners = self
            .scatter_corners
            .get_or_insert_with(|| DIAGONALS.map(furthest_along));
        corners[enemy_index % corners.len()]
    }

    /// Returns the direction in which an enemy with `goal` leaves `tile`, if there is a way out.
    ///
    /// `forbidden` is the direction back the way that the enemy came, unless it may turn round.
    pub(crate) fn choose_direction(
        &mut self,
        maze: &Maze,
        goal: EnemyGoal,
        tile: IVec2,
        forbidden: Option<Direction>,
    ) -> Option<Direction> {
        // In the pen, every goal but going home waits until the enemy is out.
        let is_in_pen = !maze.is_reachable(tile);
        let (goal, mover) = match goal {
            EnemyGoal::GoHome(_) => (goal, MoverKind::Enemy),
            _ if is_in_pen => (EnemyGoal::LeavePen, MoverKind::Enemy),
            _ => (goal, MoverKind::RoamingEnemy),
        };
        let distances = match goal.target_tile() {
            Some(target) => self.distances_to(maze, target),
            None => &maze.steps_to_reachable,
        };
        let exits = Direction::ALL
            .into_iter()
            .filter(|&direction| Some(direction) != forbidden)
            .filter_map(|direction| {
                let next = maze.step(tile, direction, mover)?;
                Some((direction, distances[next]))
            });
        let best_exit = match goal {
            EnemyGoal::Flee(_) => exits.max_by_key(|&(_, distance)| distance),
            EnemyGoal::Charge(_) => exits.min_by_key(|&(direction, distance)| {
                // `forbidden` is the way back, so its opposite is straight on.
                let is_turn = Some(direction.opposite()) != forbidden;
                (is_turn, distance)
            }),
            _ => exits.min_by_key(|&(_, distance)| distance),
        };
        best_exit.map(|(direction, _)| direction)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Options, games::testing::start};

    #[test]
    fn the_cache_keeps_every_enemys_map_and_limits_the_rest() {
        let row = format!("{}\n", ".".repeat(255));
        let game = start(&format!("P{}", row.repeat(255)), Options::default());
        let maze = game.world().resource::<Maze>();
        let mut routes = RouteCache::default();
        let targets: Vec<IVec2> = (0..100).map(|x| IVec2::new(x, 0)).collect();
        for x in 0..100 {
            routes.evict_stale(maze, targets.iter().map(|&tile| EnemyGoal::Reach(tile)));
            let is_cached = |&target| {
                routes
                    .distances
                    .contains_key(&(target, MoverKind::RoamingEnemy))
            };
            assert!(x == 0 || targets.iter().all(is_cached));

            // Each pass also asks for one target that is never needed again.
            for &target in targets.iter().chain([&IVec2::new(x, 1)]) {
                routes.distances_to(maze, target);
            }
            assert!(routes.distances.len() <= targets.len() + 65);
        }
    }
}
