//! The way through a maze to any goal, remembered for as long as a hunter may need it.

use std::sync::Arc;

use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::*,
};

use super::arcade::EnemyGoal;
use crate::{
    games::duckman::maze::{Maze, MazeTerrain},
    grid::space::{
        paths::distance_map,
        position::{Direction, Grid},
    },
};

/// Beyond one distance map for each hunter, maps of this many cells in all are kept in case a goal comes up again.
const SPARE_CELLS: usize = 1 << 22;

/// Distance maps by goal. It is only a cache: what is in it changes nothing.
#[derive(Resource, Default)]
pub(crate) struct RouteCache {
    /// What the maps lead through. A new round or a restore can bring another.
    ground: Option<Arc<Grid<MazeTerrain>>>,
    to: HashMap<IVec2, Grid<u32>>,
    corners: Option<[IVec2; 4]>,
}

impl RouteCache {
    /// Forgets the maps of any other maze, and when there are too many, those that none of these `aims` needs.
    pub(crate) fn evict_stale(
        &mut self,
        maze: &Maze,
        aims: impl ExactSizeIterator<Item = EnemyGoal>,
    ) {
        if !self
            .ground
            .as_ref()
            .is_some_and(|ground| Arc::ptr_eq(ground, &maze.terrain))
        {
            *self = Self {
                ground: Some(maze.terrain.clone()),
                ..default()
            };
        }
        if self.to.len().saturating_sub(aims.len()) * maze.terrain.size().element_product() as usize
            > SPARE_CELLS
        {
            let needed: HashSet<IVec2> = aims.filter_map(EnemyGoal::target_tile).collect();
            self.to.retain(|goal, _| needed.contains(goal));
        }
    }

    fn steps_to(&mut self, maze: &Maze, goal: IVec2) -> &Grid<u32> {
        // Only the way home leads through a door.
        let open = if maze.is_reachable(goal) {
            MazeTerrain::admits_duck
        } else {
            MazeTerrain::admits_enemy
        };
        self.to
            .entry(goal)
            .or_insert_with(|| distance_map(&maze.terrain, [goal], open))
    }

    pub(crate) fn corner(&mut self, maze: &Maze, index: usize) -> IVec2 {
        let furthest = |way: IVec2| {
            *maze
                .reachable_tiles
                .iter()
                .max_by_key(|tile| tile.dot(way))
                .unwrap_or(&maze.duck_starts[0])
        };
        let ways = [
            IVec2::ONE,
            IVec2::new(-1, 1),
            IVec2::new(1, -1),
            IVec2::NEG_ONE,
        ];
        self.corners.get_or_insert_with(|| ways.map(furthest))[index % 4]
    }

    /// The way that a hunter with `aim` leaves `tile`. It never takes `barred`, the way it came.
    pub(crate) fn choose_direction(
        &mut self,
        maze: &Maze,
        aim: EnemyGoal,
        tile: IVec2,
        barred: Option<Direction>,
    ) -> Option<Direction> {
        let uses_doors = matches!(aim, EnemyGoal::GoHome(_)) || !maze.is_reachable(tile);
        let open = if uses_doors {
            MazeTerrain::admits_enemy
        } else {
            MazeTerrain::admits_duck
        };
        let steps = match aim {
            EnemyGoal::GoHome(goal) => self.steps_to(maze, goal),
            EnemyGoal::Reach(goal) | EnemyGoal::Charge(goal) | EnemyGoal::Flee(goal)
                if !uses_doors =>
            {
                self.steps_to(maze, goal)
            }
            _ => &maze.steps_to_reachable,
        };
        let next = |way: Direction| maze.terrain.neighbour(tile, way);
        let ways = Direction::ALL
            .into_iter()
            .filter(|&way| Some(way) != barred);
        let ways = ways.filter(|&way| maze.terrain.get(next(way)).is_some_and(open));
        match aim {
            EnemyGoal::Flee(_) if !uses_doors => ways.max_by_key(|&way| steps[next(way)]),
            EnemyGoal::Charge(_) if !uses_doors => {
                ways.min_by_key(|&way| (Some(way.opposite()) != barred, steps[next(way)]))
            }
            _ => ways.min_by_key(|&way| steps[next(way)]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{games::testing::start, grid::level::loaded::Options};

    #[test]
    fn however_many_hunters_there_are_their_maps_stay_and_the_rest_are_bounded() {
        let game = start(
            &format!("P{}", format!("{}\n", ".".repeat(255)).repeat(255)),
            Options::default(),
        );
        let (maze, mut routes) = (game.world().resource::<Maze>(), RouteCache::default());
        let goals: Vec<IVec2> = (0..100).map(|x| IVec2::new(x, 0)).collect();
        for passing in (0..100).map(|x| IVec2::new(x, 1)) {
            routes.evict_stale(maze, goals.iter().map(|&goal| EnemyGoal::Reach(goal)));
            assert!(passing.x == 0 || goals.iter().all(|goal| routes.to.contains_key(goal)));
            goals
                .iter()
                .chain([&passing])
                .for_each(|&goal| _ = routes.steps_to(maze, goal));
            assert!(routes.to.len() <= goals.len() + 65);
        }
    }
}
