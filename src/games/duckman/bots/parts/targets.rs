//! What the bot wants to do next for each goal.

use bevy::prelude::*;

use super::{
    scene::{MazeScene, SeenEnemyItem},
    search::RouteStep,
};
use crate::{
    games::duckman::{
        components::EnemyKind,
        level::{goal::Objective, part_tiles},
        maze::{DoorColour, Maze, MazeTerrain, MoverKind},
        mechanics::{
            boss::{ball, body::BossState},
            collectables::Collectable,
            devices::blocks::{self, BlockState},
            enemies::charger::{self, Charger},
        },
    },
    grid::{
        sim::seats::Seat,
        space::{direction::Direction, map::Grid, position::TILE},
    },
};

/// How much of a level the bot sets out to do. Tests use the extras to prove each challenge.
#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(not(any(test, feature = "bench")), expect(dead_code))]
pub(crate) enum BotAim {
    Finish,
    /// The bot first collects every feather.
    Feathers,
    /// The bot first eats every dot.
    AllDots,
    /// The bot gathers every duckling before it goes to a nest.
    LongLine,
    /// The bot pays no attention to ducklings.
    NoDucklings,
}

/// The steps that would bring the duck nearer to its goal.
pub(super) struct Targets {
    /// The tiles to reach.
    tiles: Grid<bool>,
    /// The tiles to enter afresh, such as a switch that the duck may already be on.
    triggers: Vec<IVec2>,
    /// The tiles that a block or a dash should cross, each with the span of time in which to start.
    hit_windows: Vec<(IVec2, i32, i32)>,
    /// The tiles to wait near while there is nothing to do.
    pub waiting_spots: Vec<IVec2>,
}

impl Targets {
    pub(super) fn new(scene: &MazeScene, seat: Seat, aim: BotAim) -> Self {
        let mut targets = Self {
            tiles: scene.maze.terrain.filled(false),
            triggers: Vec::new(),
            hit_windows: Vec::new(),
            waiting_spots: Vec::new(),
        };
        for duck in scene.ducks.iter().filter(|duck| duck.state.is_egg()) {
            targets.add([duck.position.tile()]);
        }
        if targets.add_extras(scene, aim) {
            return targets;
        }
        match *scene.objective {
            Objective::EatAllFood => targets.add(food_tiles(scene)),
            Objective::EatAllEnemies => targets.add_enemies(scene, |_| true),
            Objective::ReachExit if scene.progress.remaining == 1 => {
                targets.add(scene.maze.tiles_with(part_tiles::EXIT));
            }
            Objective::ReachExit | Objective::Rescue => {
                targets.add(collectable_tiles(scene, Collectable::Key));
                targets.add_ducklings(scene, seat, aim);
            }
            Objective::CatchThieves => {
                // A thief with loot is the slowest, and the most urgent.
                let is_laden = |enemy: &SeenEnemyItem| {
                    let mut items = scene.collectables.iter();
                    is_thief(enemy) && items.any(|(_, item)| item == enemy.position)
                };
                let is_any_laden = scene.enemies.iter().any(|enemy| is_laden(&enemy));
                targets.add_enemies(scene, |enemy| {
                    is_thief(enemy) && is_laden(enemy) == is_any_laden
                });
            }
            Objective::KnockOut(_) => {
                targets.add_enemies(scene, |enemy| is_thief(enemy) || enemy.edible.0 > 30);
                targets.add_ducklings(scene, seat, aim);
                targets.add_traps(scene);
            }
            Objective::BeatBoss => {
                targets.add_ducklings(scene, seat, aim);
                targets.add_boss(scene);
            }
            Objective::Survive(_) => {}
        }
        targets
    }

    /// Returns whether `step` reaches a target. `maze` is the maze as the step leaves it.
    pub(super) fn is_reached(&self, maze: &Maze, step: &RouteStep) -> bool {
        let tile = step.place.tile;
        let Some(direction) = step.entered else {
            return self.tiles[tile];
        };
        if self.tiles[tile] || self.triggers.contains(&tile) {
            return true;
        }
        let is_worth_hitting = |tile: IVec2| {
            let mut hit_windows = self.hit_windows.iter();
            hit_windows.any(|&(at, from, until)| at == tile && (from..=until).contains(&step.time))
        };
        match maze.terrain[tile] {
            MazeTerrain::Block => blocks::slide_path(maze, tile, direction).any(is_worth_hitting),
            _ => step.place.dash.is_some() && is_worth_hitting(tile),
        }
    }

    /// Makes the duck wait where a pushed block will grow back, if any block is missing. The route
    /// may need that block pushed again from the far side.
    pub(super) fn wait_for_missing_blocks(&mut self, scene: &MazeScene) {
        let homes: Vec<IVec2> = (scene.blocks.iter())
            .filter(|(block, _)| block.state != BlockState::Resting)
            .map(|(block, _)| block.home)
            .collect();
        if !homes.is_empty() {
            self.waiting_spots = homes;
        }
    }

    fn add(&mut self, tiles: impl IntoIterator<Item = IVec2>) {
        for tile in tiles {
            self.tiles[tile] = true;
            self.waiting_spots.push(tile);
        }
    }

    /// Adds what `aim` wants before the goal, and returns whether there is any such thing.
    fn add_extras(&mut self, scene: &MazeScene, aim: BotAim) -> bool {
        let extras: Vec<IVec2> = match aim {
            BotAim::Feathers => collectable_tiles(scene, Collectable::Feather).collect(),
            BotAim::AllDots => food_tiles(scene).collect(),
            _ => Vec::new(),
        };
        self.add(extras.iter().copied());
        !extras.is_empty()
    }

    fn add_enemies(&mut self, scene: &MazeScene, is_wanted: impl Fn(&SeenEnemyItem) -> bool) {
        for enemy in scene.enemies.iter().filter(is_wanted) {
            self.add([scene.maze.upcoming_tile(*enemy.position, *enemy.facing)]);
        }
    }

    fn add_ducklings(&mut self, scene: &MazeScene, seat: Seat, aim: BotAim) {
        if aim == BotAim::NoDucklings {
            return;
        }
        let mut line = 0;
        let mut waiting = 0;
        for (duckling, loot, position) in &scene.ducklings {
            line += usize::from(duckling.place_behind(seat).is_some());
            if loot.is_loose() || loot.is_carried() {
                waiting += 1;
                self.add([position.tile()]);
            }
        }
        // A short line is worth a trip home only when there is nobody left to add to it.
        let is_worth_a_trip = line >= 3 && aim == BotAim::Finish;
        if is_worth_a_trip || (line > 0 && waiting == 0) {
            self.add(scene.maze.tiles_with(part_tiles::NEST));
        }
    }

    /// Adds the ways of knocking enemies out with blocks, dashes, whirlpools and barriers.
    fn add_traps(&mut self, scene: &MazeScene) {
        let maze = &*scene.maze;
        self.triggers.extend(maze.tiles_with(part_tiles::WHIRLPOOL));
        self.waiting_spots.extend(maze.symbols.find("H+"));
        for enemy in &scene.enemies {
            // The enemy is expected to keep to its corridor, for as long as that has no choices.
            let mut tile = maze.upcoming_tile(*enemy.position, *enemy.facing);
            let mut heading = *enemy.facing;
            let is_still = enemy.sleeper.is_some() || !enemy.release.is_over();
            let tile_time = scene.time_to_cover(TILE, scene.params.enemy_speed);
            if is_still {
                self.hit_windows.push((enemy.position.tile(), 0, i32::MAX));
            }
            for steps in 0..8 {
                self.hit_windows
                    .push((tile, (steps - 2) * tile_time, steps * tile_time));
                let onward = [heading, heading.turned_left(), heading.turned_right()]
                    .into_iter()
                    .find_map(|way| Some((maze.step(tile, way, MoverKind::Enemy)?, way)));
                (tile, heading) = onward.unwrap_or((tile, heading));
            }
            if enemy.charger == Some(&Charger::Strolling) {
                let upcoming = maze.upcoming_tile(*enemy.position, *enemy.facing);
                self.add(
                    Direction::ALL
                        .into_iter()
                        .flat_map(|way| bait_tiles(maze, upcoming, way)),
                );
            }
        }
        self.waiting_spots
            .extend(maze.symbols.find(part_tiles::TURNSTILES));
    }

    fn add_boss(&mut self, scene: &MazeScene) {
        let maze = &*scene.maze;
        let (Ok(boss), Some(rules)) = (scene.bosses.single(), &maze.boss) else {
            return;
        };
        let (from, until) = match boss.state {
            BossState::Flying { ticks_left, .. } => (
                scene.time_of(ticks_left),
                scene.time_of(ticks_left) + scene.time_of(rules.stay_ticks),
            ),
            BossState::Landed(ticks) => (
                0,
                scene.time_of(i64::from(rules.stay_ticks) - i64::from(ticks)),
            ),
            BossState::TakingOff => return,
        };
        self.waiting_spots.extend(maze.symbols.find("H+"));
        for offset in (-1..=1).flat_map(|x| (-1..=1).map(move |y| IVec2::new(x, y))) {
            self.hit_windows.push((boss.stop + offset, from, until));
        }
        if let MazeTerrain::ColouredDoor { colour, is_open } = maze.terrain[boss.stop] {
            let switches: Vec<IVec2> = switch_tiles(maze, colour).collect();
            self.waiting_spots.extend(&switches);
            // An open door must not shut before the boss has landed on it.
            if boss.is_landed() || !is_open {
                self.triggers.extend(switches);
            }
        }
        if !ball::would_bounce(maze, boss.stop) {
            let lane = ball::lane(maze, boss.stop, ball::lane_direction(maze, boss.stop));
            self.triggers.extend(
                lane.filter(|&tile| matches!(maze.terrain[tile], MazeTerrain::Turnstile { .. })),
            );
        }
    }
}

fn is_thief(enemy: &SeenEnemyItem) -> bool {
    enemy.enemy.kind == EnemyKind::Thief
}

fn food_tiles<'a>(scene: &'a MazeScene) -> impl Iterator<Item = IVec2> + 'a {
    let tiles = scene.food.by_tile.iter();
    tiles.filter_map(|(tile, food)| food.and(Some(tile)))
}

fn collectable_tiles(
    scene: &MazeScene,
    wanted: Collectable,
) -> impl Iterator<Item = IVec2> + use<> {
    let found = scene
        .collectables
        .iter()
        .filter(|&(&kind, _)| kind == wanted);
    Vec::from_iter(found.map(|(_, position)| position.tile())).into_iter()
}

fn switch_tiles(maze: &Maze, colour: DoorColour) -> impl Iterator<Item = IVec2> {
    let tiles = maze.terrain.tiles();
    tiles.filter(move |&tile| maze.terrain[tile] == MazeTerrain::Switch(colour))
}

/// Returns the tiles in `direction` where a duck would make a charger on `tile` hit a barrier.
fn bait_tiles(maze: &Maze, tile: IVec2, direction: Direction) -> Vec<IVec2> {
    let mut from = tile;
    let mut sight = charger::line_of_sight(maze, tile, direction);
    let barrier = sight.find(|&next| {
        !maze.can_step(
            std::mem::replace(&mut from, next),
            direction,
            MoverKind::Enemy,
        )
    });
    match barrier {
        Some(barrier) if charger::is_knocked_out_by(maze.terrain[barrier]) => sight.collect(),
        _ => Vec::new(),
    }
}
