//! The search for the quickest safe route, through devices that change the maze on the way.

use std::{cmp::Reverse, collections::BinaryHeap};

use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::*,
};

use super::{
    scene::{MazeScene, SeenDuckItem},
    threats::{self, TimedHazard},
};
use crate::{
    games::duckman::{
        bots::safe_paths::TravelTime,
        components::EnemyKind,
        maze::{Maze, MazeTerrain, MoverKind},
        mechanics::{
            devices::{
                blocks::{self, BlockState},
                currents,
                dash_pads::DASH_SPEED,
                turnstiles,
            },
            duck_moves::{DuckMoves, DuckPlace},
            enemies::{mirror::mirrored, sleeper::SleeperAi},
        },
    },
    grid::space::{direction::Direction, map::Grid, position::TILE},
};

/// The most steps that one search looks at, which bounds the time that a decision takes.
const MAX_STEPS: usize = 6000;
/// Added to a route that starts by turning round, so the duck does not dither between equal routes.
const REVERSAL_COST: TravelTime = 60;
/// The detour that the duck accepts to leave a block in place, since it may need that block next.
const BLOCK_COST: TravelTime = 14 * TILE;
/// The detour that the duck accepts to let a sleeper lie.
const WAKING_COST: TravelTime = 12 * TILE;

/// One step of a route.
#[derive(Clone, Copy)]
pub(super) struct RouteStep {
    pub place: DuckPlace,
    pub time: TravelTime,
    /// The direction in which the duck enters the tile, or `None` if it is already on the tile.
    pub entered: Option<Direction>,
    /// The direction to press now to get there, or `None` for the tile that is coming up anyway.
    pub first_direction: Option<Direction>,
    /// The time, plus the costs that make a route less attractive.
    cost: TravelTime,
    /// The turnstile or block that the route used last, and the direction that it entered in.
    device: Option<(IVec2, Direction)>,
    /// Where the route leaves the first two mirrors.
    mirrors: [Option<IVec2>; 2],
}

impl RouteStep {
    /// Returns whether the step goes anywhere but to the centre of the tile that the duck is on.
    pub(super) fn is_a_move(&self) -> bool {
        self.entered.is_some() || self.first_direction.is_some()
    }
}

/// How much risk a search accepts.
#[derive(Clone, Copy)]
pub(super) struct Caution {
    /// The lead that the duck keeps over any enemy.
    pub margin: TravelTime,
    /// Enemies are ignored on the part of a route that is later than this.
    pub horizon: TravelTime,
    /// How long the duck's line of ducklings takes to pass, during which a tile must stay safe.
    pub tail: TravelTime,
    /// Whether to try each tile again with the mirrors in other places, which is much slower.
    pub outwits_mirrors: bool,
}

/// Searches for routes from one duck's position. It keeps its predictions between searches.
pub(super) struct RouteSearch<'a, 'w, 's> {
    scene: &'a MazeScene<'w, 's>,
    moves: DuckMoves,
    hazards: Vec<TimedHazard>,
    sleepers: Vec<IVec2>,
    /// The enemies' arrival times, for each layout and last device that a route has led to.
    arrivals: HashMap<(usize, Option<(IVec2, Direction)>), Grid<TravelTime>>,
    facing: Direction,
}

impl<'a, 'w, 's> RouteSearch<'a, 'w, 's> {
    pub(super) fn new(scene: &'a MazeScene<'w, 's>, facing: Direction) -> Self {
        let asleep = scene
            .enemies
            .iter()
            .filter(|it| it.sleeper == Some(&SleeperAi::Asleep));
        // A block that is on its way to a hole will get there before the duck does.
        let mut maze = scene.maze.clone();
        for (block, position) in &scene.blocks {
            if let BlockState::Sliding { direction, .. } = block.state {
                let tile = scene.maze.upcoming_tile(*position, direction);
                let end = blocks::slide_path(&scene.maze, tile, direction)
                    .last()
                    .unwrap_or(tile);
                if maze.terrain[end] == MazeTerrain::Hole {
                    maze.set_terrain(end, MazeTerrain::FilledHole);
                }
            }
        }
        Self {
            scene,
            moves: DuckMoves::new(&maze),
            hazards: threats::timed_hazards(scene),
            sleepers: asleep.map(|enemy| enemy.position.tile()).collect(),
            arrivals: default(),
            facing,
        }
    }

    /// Returns the maze as it is when the duck has made this step.
    pub(super) fn maze_at(&self, step: &RouteStep) -> &Maze {
        self.moves.maze(step.place.layout)
    }

    /// Returns the steps that a search begins with: the next centre, and the one behind the duck.
    pub(super) fn starts(&mut self, duck: &SeenDuckItem) -> Vec<RouteStep> {
        let maze = &*self.scene.maze;
        let facing = *duck.facing;
        let mut mirrors: Vec<_> = (self.scene.enemies.iter())
            .filter(|it| it.enemy.kind == EnemyKind::Mirror && it.edible.0 < 30)
            .map(|it| (it.enemy.index, it.position.tile()))
            .collect();
        mirrors.sort_by_key(|&(index, _)| index);
        let past_centre = duck.position.past_centre(facing);
        let here = RouteStep {
            place: DuckPlace {
                dash: duck.dash.is_dashing().then_some((*duck.dash, facing)),
                ..DuckPlace::at(duck.position.tile())
            },
            time: -past_centre,
            entered: None,
            first_direction: None,
            cost: -past_centre,
            device: None,
            mirrors: [0, 1].map(|index| mirrors.get(index).map(|&(_, tile)| tile)),
        };
        if past_centre <= 0 {
            return vec![here];
        }
        let mut starts = Vec::from_iter(self.advance(&here, facing));
        for ahead in &mut starts {
            ahead.first_direction = None;
        }
        if !duck.dash.is_dashing() && maze.can_reverse(*duck.position, facing, MoverKind::Duck) {
            starts.push(RouteStep {
                time: past_centre,
                cost: past_centre + REVERSAL_COST,
                first_direction: Some(facing.opposite()),
                ..here
            });
        }
        starts
    }

    /// Returns the cheapest safe step that `is_goal` accepts. It is given each step in turn.
    pub(super) fn find(
        &mut self,
        starts: &[RouteStep],
        caution: Caution,
        mut is_goal: impl FnMut(&mut Self, &RouteStep) -> bool,
    ) -> Option<RouteStep> {
        let mut steps = starts.to_vec();
        let mut frontier: BinaryHeap<_> = (steps.iter().enumerate())
            .map(|(index, step)| Reverse((step.cost, index)))
            .collect();
        let mut expanded = HashSet::new();
        while let Some(Reverse((_, index))) = frontier.pop()
            && steps.len() < MAX_STEPS
        {
            let step = steps[index];
            if !self.is_safe(&step, caution) {
                continue;
            }
            // A goal can depend on the direction of entry, so even a known place is offered.
            if is_goal(self, &step) {
                return Some(step);
            }
            let mirrors = caution.outwits_mirrors.then_some(step.mirrors);
            if !expanded.insert((step.place, mirrors)) {
                continue;
            }
            for direction in Direction::ALL {
                if let Some(next) = self.advance(&step, direction) {
                    frontier.push(Reverse((next.cost, steps.len())));
                    steps.push(next);
                }
            }
        }
        None
    }

    /// Returns the earliest time at which an enemy could be on the step's tile.
    pub(super) fn enemy_arrival(&mut self, step: &RouteStep) -> TravelTime {
        let key = (step.place.layout, step.device);
        let arrivals = self.arrivals.entry(key).or_insert_with(|| {
            let mut maze = self.moves.maze(step.place.layout).clone();
            let mut flattened = Vec::new();
            match step.device {
                Some((tile, direction)) if maze.terrain[tile] == MazeTerrain::Block => {
                    maze.set_terrain(tile, MazeTerrain::Floor);
                    flattened.extend(blocks::slide_path(&maze, tile, direction));
                }
                Some((tile, _)) => turnstiles::turn(&mut maze, tile),
                None => {}
            }
            threats::enemy_arrivals(self.scene, &maze, &flattened)
        });
        arrivals[step.place.tile]
    }

    /// Returns whether a boss or a charger will harm the step's tile, now or later.
    pub(super) fn is_marked(&self, step: &RouteStep) -> bool {
        let later = (0..12).map(|tiles| step.time + tiles * TILE);
        later
            .into_iter()
            .any(|time| self.is_hazard(step.place.tile, time, false))
    }

    fn is_hazard(&self, tile: IVec2, time: TravelTime, is_dashing: bool) -> bool {
        let mut hazards = self.hazards.iter();
        hazards.any(|hazard| hazard.harms(tile, time) && !(is_dashing && hazard.yields_to_dash))
    }

    /// Returns whether the maze has any enemy or a boss, even one that is knocked out for now.
    pub(super) fn has_threats(&self) -> bool {
        !self.scene.maze.enemies.is_empty() || self.scene.maze.boss.is_some()
    }

    pub(super) fn has_mirrors(&self) -> bool {
        self.scene.maze.count_enemies(EnemyKind::Mirror) > 0
    }

    fn is_safe(&mut self, step: &RouteStep, caution: Caution) -> bool {
        // The duck cannot avoid the tile that it is already on.
        if !step.is_a_move() {
            return true;
        }
        let is_dashing = step.place.dash.is_some();
        let mut passing = (step.time..=step.time + caution.tail).step_by(TILE as usize);
        if passing.any(|time| self.is_hazard(step.place.tile, time, is_dashing)) {
            return false;
        }
        // A dash clears its own way of enemies.
        if is_dashing || step.time > caution.horizon {
            return true;
        }
        // The duck must get into a turnstile before the turn can protect it.
        let before_turn = RouteStep {
            device: step.device.filter(|&(tile, _)| tile != step.place.tile),
            ..*step
        };
        step.time + caution.margin + caution.tail < self.enemy_arrival(&before_turn)
    }

    fn advance(&mut self, step: &RouteStep, direction: Direction) -> Option<RouteStep> {
        let place = self.moves.step(step.place, direction)?;
        let maze = self.moves.maze(step.place.layout);
        let speed = match place.dash {
            Some(_) => DASH_SPEED,
            None => currents::speed_on(maze, place.tile, self.scene.params.duck_speed),
        };
        let duration = self.scene.time_to_cover(TILE, speed);

        let mut mirrors = step.mirrors;
        for mirror in &mut mirrors {
            let Some(from) = mirror.take() else {
                continue;
            };
            let way = maze.current_at(from).unwrap_or(mirrored(direction));
            let to = maze.step(from, way, MoverKind::Enemy).unwrap_or(from);
            let meets_duck = to == place.tile || from == place.tile;
            if meets_duck && place.dash.is_none() {
                return None;
            }
            let is_knocked_out = meets_duck || maze.terrain[to] == MazeTerrain::Whirlpool;
            *mirror = (!is_knocked_out).then_some(to);
        }

        let is_first_turn = step.first_direction.is_none();
        let turns_back = is_first_turn && direction == self.facing.opposite();
        let wakes = |&sleeper: &IVec2| sleeper.manhattan_distance(place.tile) <= 1;
        let extra_cost = REVERSAL_COST * i32::from(turns_back)
            + WAKING_COST * i32::from(self.sleepers.iter().any(wakes));
        let has_pushed = maze.terrain[step.place.tile] == MazeTerrain::Block;
        let extra_cost = extra_cost + BLOCK_COST * i32::from(has_pushed);
        let is_device = matches!(
            maze.terrain[place.tile],
            MazeTerrain::Turnstile { .. } | MazeTerrain::Block
        );
        Some(RouteStep {
            place,
            time: step.time + duration,
            entered: Some(direction),
            // To enter the next tile and then come back, the duck must keep going for now.
            first_direction: step.first_direction.or(Some(
                if turns_back && step.entered.is_some() {
                    self.facing
                } else {
                    direction
                },
            )),
            cost: step.cost + duration + extra_cost,
            device: is_device.then_some((place.tile, direction)).or(step.device),
            mirrors,
        })
    }
}
