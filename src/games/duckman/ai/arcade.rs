//! Arcade's enemies, who choose a target and then find a real path to it.

use bevy::prelude::*;

use super::routes::RouteCache;
use crate::{
    games::duckman::{
        enemies::{ENEMY_SPAWN_DIRECTION, Edible, Enemy, EnemyKind, ReleaseTimer},
        maze::{Maze, MazeTerrain},
        player::Prey,
        rules::{HuntingRules, RoundParams, scaled_speed},
    },
    grid::space::{
        movement::{MoverQuery, Speed},
        position::{Direction, Position},
    },
};

#[derive(Component, Clone, Default)]
pub(crate) struct ArcadeAi {
    pub goal: EnemyGoal,
    /// The tile whose turn is already chosen. Choosing a tile ahead lets its eyes show the turn.
    planned_for: Option<IVec2>,
    /// Where a wanderer is off to.
    errand: Option<IVec2>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum EnemyGoal {
    #[default]
    LeavePen,
    Reach(IVec2),
    /// Straight on wherever it can, and otherwise towards this tile.
    Charge(IVec2),
    Flee(IVec2),
    /// It has been eaten, and is harmless until it has rested there.
    GoHome(IVec2),
}

impl EnemyGoal {
    pub(crate) fn target_tile(self) -> Option<IVec2> {
        match self {
            Self::LeavePen => None,
            Self::Reach(goal) | Self::Charge(goal) | Self::Flee(goal) | Self::GoHome(goal) => {
                Some(goal)
            }
        }
    }
}

impl ArcadeAi {
    pub(crate) fn is_returning_home(&self) -> bool {
        matches!(self.goal, EnemyGoal::GoHome(_))
    }

    /// For when the walls have changed.
    pub(crate) fn clear_plans(&mut self) {
        (self.planned_for, self.errand) = (None, None);
    }

    pub(crate) fn send_home(&mut self, home: IVec2) {
        *self = Self {
            goal: EnemyGoal::GoHome(home),
            ..default()
        };
    }
}

/// The clock by which hunters alternate between scattering and hunting.
#[derive(Resource, Clone)]
pub(crate) struct ScatterTimer {
    rules: HuntingRules,
    ticks: u32,
}

impl ScatterTimer {
    pub(crate) fn new(rules: HuntingRules) -> Self {
        Self { rules, ticks: 0 }
    }

    pub(crate) fn restart(&mut self) {
        self.ticks = 0;
    }

    fn is_scattering(&self) -> bool {
        let (scatter, hunt) = (
            u32::from(self.rules.scatter_ticks),
            u32::from(self.rules.hunt_ticks),
        );
        self.ticks % (scatter + hunt).max(1) < scatter
    }
}

/// The tile whose centre an actor comes to next.
pub(crate) fn upcoming_tile(maze: &Maze, position: Position, facing: Direction) -> IVec2 {
    let tile = position.tile();
    if position.past_centre(facing) > 0 {
        maze.terrain.neighbour(tile, facing)
    } else {
        tile
    }
}

pub(crate) fn turn_the_tide(mut tide: ResMut<ScatterTimer>) {
    tide.ticks += 1;
}

pub(crate) fn choose_targets(
    maze: Res<Maze>,
    tide: Res<ScatterTimer>,
    mut routes: ResMut<RouteCache>,
    prey: Prey,
    mut hunters: Query<(&mut ArcadeAi, &mut Enemy, &Position, &Edible)>,
) {
    routes.evict_stale(&maze, hunters.iter().map(|(hunter, ..)| hunter.goal));
    for (mut hunter, mut enemy, position, edible) in &mut hunters {
        let Some((duck, heading)) = prey.nearest(*position) else {
            return;
        };
        let (tile, prey) = (position.tile(), duck.tile());
        hunter.goal = match enemy.kind {
            _ if hunter.is_returning_home() => continue,
            _ if !maze.is_reachable(tile) => EnemyGoal::LeavePen,
            _ if edible.0 > 0 => EnemyGoal::Flee(prey),
            _ if tide.is_scattering() => EnemyGoal::Reach(routes.corner(&maze, enemy.index)),
            EnemyKind::Chase => EnemyGoal::Reach(prey),
            EnemyKind::Wall => EnemyGoal::Charge(prey),
            EnemyKind::Ambush => EnemyGoal::Reach(ambush_spot(
                &maze,
                tile,
                prey,
                heading,
                tide.rules.ambush_tiles,
            )),
            EnemyKind::Wander => {
                let errand = hunter.errand.filter(|&errand| errand != tile);
                let errand = errand.unwrap_or_else(|| {
                    maze.reachable_tiles[enemy.rng.next_below(maze.reachable_tiles.len())]
                });
                hunter.errand = Some(errand);
                EnemyGoal::Reach(errand)
            }
        };
    }
}

/// Some tiles along the duck's corridor, round its bends; but the duck itself for a hunter already there.
fn ambush_spot(
    maze: &Maze,
    hunter: IVec2,
    duck: IVec2,
    mut heading: Direction,
    tiles: u8,
) -> IVec2 {
    let mut spot = duck;
    for _ in 0..tiles {
        let ways = [heading, heading.turned_left(), heading.turned_right()];
        let Some(way) = ways
            .into_iter()
            .find(|&way| maze.is_reachable(maze.terrain.neighbour(spot, way)))
        else {
            break;
        };
        (spot, heading) = (maze.terrain.neighbour(spot, way), way);
        if spot == hunter {
            return duck;
        }
    }
    spot
}

pub(crate) fn pursue(
    maze: Res<Maze>,
    tide: Res<ScatterTimer>,
    mut routes: ResMut<RouteCache>,
    mut hunters: Query<(&mut ArcadeAi, MoverQuery, &mut ReleaseTimer)>,
) {
    for (mut hunter, mut body, mut release) in &mut hunters {
        let (facing, tile) = (*body.facing, body.position.tile());
        let upcoming = upcoming_tile(&maze, *body.position, facing);
        if hunter.goal == EnemyGoal::GoHome(tile) {
            body.teleport_to(tile, ENEMY_SPAWN_DIRECTION);
            release.0 = tide.rules.rest_ticks.into();
            *hunter = ArcadeAi::default();
        } else if !release.is_over() || body.desired.0 == facing.opposite() {
            // Waiting, or about to be turned round by an egg: any plan would be stale.
            hunter.planned_for = None;
        } else if hunter.planned_for != Some(upcoming) || body.stopped.0 {
            // In a dead end it walks up to the wall, stops, and only then may turn back.
            let barred = (!body.stopped.0).then(|| facing.opposite());
            body.desired.0 = routes
                .choose_direction(&maze, hunter.goal, upcoming, barred)
                .unwrap_or(facing);
            hunter.planned_for = Some(upcoming);
        }
    }
}

pub(crate) fn set_speeds(
    maze: Res<Maze>,
    tide: Res<ScatterTimer>,
    tempo: Res<RoundParams>,
    mut hunters: Query<(&mut Speed, &ArcadeAi, &Position, &Edible)>,
) {
    let HuntingRules {
        edible_speed,
        tunnel_speed,
        homing_speed,
        ..
    } = tide.rules;
    for (mut speed, hunter, position, edible) in &mut hunters {
        let percent = match (
            edible.0 > 0,
            maze.terrain[position.tile()] == MazeTerrain::Tunnel,
        ) {
            _ if hunter.is_returning_home() => homing_speed,
            (true, true) => edible_speed.min(tunnel_speed),
            (true, false) => edible_speed,
            (false, true) => tunnel_speed,
            (false, false) => 100,
        };
        speed.0 = scaled_speed(tempo.enemy_speed, percent.into());
    }
}
