//! Arcade's enemy AI: an enemy chooses a goal, and follows the shortest route to it.

use bevy::prelude::*;
use serde::Serialize;

use super::{
    classic::ClassicAiSystems,
    nearest_duck::NearestDuck,
    routes::{EnemyGoal, RouteCache},
};
use crate::{
    games::duckman::{
        components::{ENEMY_SPAWN_DIRECTION, Edible, Enemy, EnemyKind, ReleaseTimer},
        maze::{Maze, MazeTerrain, MoverKind},
        rules::{ArcadeAiRules, RoundParams, scaled_speed},
        system_sets::MazeSystems,
    },
    grid::{
        sim::random::GameRng,
        space::{
            direction::Direction,
            movement::{MoverQuery, Speed},
            position::Position,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (
            tick_scatter_timer,
            choose_goals,
            choose_directions,
            set_enemy_speeds,
        )
            .chain()
            .in_set(MazeSystems::ChooseDirections)
            .after(ClassicAiSystems),
    );
}

/// Gives an enemy Arcade's AI, and holds its current plan.
#[derive(Component, Clone, Serialize)]
pub(crate) struct ArcadeAi {
    behaviour: ArcadeBehaviour,
    pub goal: EnemyGoal,
    /// The tile whose turn is already chosen. Choosing a tile ahead lets the eyes show the turn.
    planned_tile: Option<IVec2>,
    /// The random tile that a wandering enemy is heading for.
    wander_target: Option<IVec2>,
}

/// How an enemy chooses its goal when it is not scattering, fleeing or going home.
#[derive(Clone, Copy, Serialize)]
enum ArcadeBehaviour {
    /// The enemy heads for the duck.
    Chase,
    /// The enemy heads for one random tile after another.
    Wander,
    /// The enemy runs straight, and turns towards the duck at walls.
    Charge,
    /// The enemy heads for a tile ahead of the duck.
    Ambush,
}

impl ArcadeAi {
    pub(crate) fn for_kind(kind: EnemyKind) -> Self {
        let behaviour = match kind {
            EnemyKind::Wander => ArcadeBehaviour::Wander,
            EnemyKind::Wall => ArcadeBehaviour::Charge,
            EnemyKind::Ambush => ArcadeBehaviour::Ambush,
            // Of the other kinds, only the semicolons ever spawn with Arcade's AI.
            _ => ArcadeBehaviour::Chase,
        };
        Self {
            behaviour,
            goal: EnemyGoal::LeavePen,
            planned_tile: None,
            wander_target: None,
        }
    }

    /// Returns whether the enemy has been eaten and is on its way home, and so is harmless.
    pub(crate) fn is_returning_home(&self) -> bool {
        matches!(self.goal, EnemyGoal::GoHome(_))
    }

    /// Forgets the planned turn and the wander target, which may be wrong once the walls change.
    pub(crate) fn clear_plans(&mut self) {
        self.planned_tile = None;
        self.wander_target = None;
    }

    /// Puts the AI back as it was when the enemy spawned.
    pub(crate) fn reset(&mut self) {
        self.clear_plans();
        self.goal = EnemyGoal::LeavePen;
    }

    /// Makes an eaten enemy travel back to `home`.
    pub(crate) fn send_home(&mut self, home: IVec2) {
        self.clear_plans();
        self.goal = EnemyGoal::GoHome(home);
    }

    /// Returns the tile that a wandering enemy heads for, and chooses another once it has arrived.
    fn next_wander_target(&mut self, tile: IVec2, maze: &Maze, rng: &mut GameRng) -> IVec2 {
        let target = match self.wander_target {
            Some(target) if target != tile => target,
            _ => maze.reachable_tiles[rng.next_below(maze.reachable_tiles.len())],
        };
        self.wander_target = Some(target);
        target
    }
}

/// The clock by which the enemies alternate between scattering to their corners and chasing.
#[derive(Resource, Clone, Serialize)]
pub(crate) struct ScatterTimer {
    rules: ArcadeAiRules,
    elapsed_ticks: u32,
}

impl ScatterTimer {
    pub(crate) fn new(rules: ArcadeAiRules) -> Self {
        Self {
            rules,
            elapsed_ticks: 0,
        }
    }

    pub(crate) fn restart(&mut self) {
        self.elapsed_ticks = 0;
    }

    fn is_scattering(&self) -> bool {
        let scatter_ticks = u32::from(self.rules.scatter_ticks);
        // A level may set both durations to 0.
        let cycle_ticks = (scatter_ticks + u32::from(self.rules.hunt_ticks)).max(1);
        self.elapsed_ticks % cycle_ticks < scatter_ticks
    }
}

fn tick_scatter_timer(mut timer: ResMut<ScatterTimer>) {
    timer.elapsed_ticks += 1;
}

/// Chooses the goal of each enemy that has an [`ArcadeAi`].
fn choose_goals(
    maze: Res<Maze>,
    timer: Res<ScatterTimer>,
    mut routes: ResMut<RouteCache>,
    nearest_duck: NearestDuck,
    mut enemies: Query<(&mut ArcadeAi, &mut Enemy, &Position, &Edible)>,
) {
    routes.evict_stale(&maze, enemies.iter().map(|(ai, ..)| ai.goal));
    for (mut ai, mut enemy, position, edible) in &mut enemies {
        if ai.is_returning_home() {
            continue;
        }
        let Some((duck_position, duck_facing)) = nearest_duck.to(*position) else {
            return;
        };
        let tile = position.tile();
        let duck_tile = duck_position.tile();
        // The tiles that no duck can reach count as the pen.
        ai.goal = if !maze.is_reachable(tile) {
            EnemyGoal::LeavePen
        } else if edible.0 > 0 {
            EnemyGoal::Flee(duck_tile)
        } else if timer.is_scattering() {
            EnemyGoal::Reach(routes.scatter_corner(&maze, enemy.index))
        } else {
            match ai.behaviour {
                ArcadeBehaviour::Chase => EnemyGoal::Reach(duck_tile),
                ArcadeBehaviour::Charge => EnemyGoal::Charge(duck_tile),
                ArcadeBehaviour::Wander => {
                    EnemyGoal::Reach(ai.next_wander_target(tile, &maze, &mut enemy.rng))
                }
                ArcadeBehaviour::Ambush => {
                    let lead = timer.rules.ambush_tiles;
                    EnemyGoal::Reach(ambush_tile(&maze, tile, duck_tile, duck_facing, lead))
                }
            }
        };
    }
}

/// Returns the tile that is `lead` steps ahead of the duck, following its corridor round bends.
fn ambush_tile(
    maze: &Maze,
    enemy_tile: IVec2,
    duck_tile: IVec2,
    duck_facing: Direction,
    lead: u8,
) -> IVec2 {
    let mut tile = duck_tile;
    let mut heading = duck_facing;
    for _ in 0..lead {
        let onward = [heading, heading.turned_left(), heading.turned_right()]
            .into_iter()
            .find_map(|direction| Some((maze.step(tile, direction, MoverKind::Duck)?, direction)));
        let Some((next, direction)) = onward else {
            break;
        };
        // An enemy that is already in the duck's path goes straight for the duck.
        if next == enemy_tile {
            return duck_tile;
        }
        tile = next;
        heading = direction;
    }
    tile
}

/// Chooses the direction in which each enemy will leave its upcoming tile, to get to its goal.
fn choose_directions(
    maze: Res<Maze>,
    timer: Res<ScatterTimer>,
    mut routes: ResMut<RouteCache>,
    mut enemies: Query<(&mut ArcadeAi, MoverQuery, &mut ReleaseTimer)>,
) {
    for (mut ai, mut mover, mut release) in &mut enemies {
        let facing = *mover.facing;
        let tile = mover.position.tile();
        let upcoming = maze.upcoming_tile(*mover.position, facing);
        if ai.goal == EnemyGoal::GoHome(tile) {
            // The eaten enemy has arrived home, where it rests before it comes out again.
            mover.teleport_to(tile, ENEMY_SPAWN_DIRECTION);
            release.0 = timer.rules.rest_ticks.into();
            ai.reset();
        } else if !release.is_over() || mover.desired.0 == facing.opposite() {
            // The enemy is waiting or about to turn round, so any plan would be out of date.
            ai.planned_tile = None;
        } else if ai.planned_tile != Some(upcoming) || mover.stopped.0 {
            // An enemy may turn back only after it has stopped at the wall of a dead end.
            let forbidden = (!mover.stopped.0).then(|| facing.opposite());
            mover.desired.0 = routes
                .choose_direction(&maze, ai.goal, upcoming, forbidden)
                .unwrap_or(facing);
            ai.planned_tile = Some(upcoming);
        }
    }
}

/// Slows the enemies that are edible or in a tunnel, and speeds up those that are going home.
fn set_enemy_speeds(
    maze: Res<Maze>,
    timer: Res<ScatterTimer>,
    params: Res<RoundParams>,
    mut enemies: Query<(&mut Speed, &ArcadeAi, &Position, &Edible)>,
) {
    let rules = timer.rules;
    for (mut speed, ai, position, edible) in &mut enemies {
        let is_edible = edible.0 > 0;
        let is_in_tunnel = maze.terrain[position.tile()] == MazeTerrain::Tunnel;
        let percent = match (is_edible, is_in_tunnel) {
            _ if ai.is_returning_home() => rules.homing_speed,
            (true, true) => rules.edible_speed.min(rules.tunnel_speed),
            (true, false) => rules.edible_speed,
            (false, true) => rules.tunnel_speed,
            (false, false) => 100,
        };
        speed.0 = scaled_speed(params.enemy_speed, percent.into());
    }
}
