//! Arcade's enemies, who choose a target and then find a real path to it.

use bevy::prelude::*;

use super::{
    enemies::{Edible, Enemy, EnemyKind, ReleaseTimer, SPAWN_FACING},
    maze::{Ground, Maze},
    player::Prey,
    routes::Routes,
    rules::{Hunting, Tempo, scaled_speed},
};
use crate::grid::{
    motion::{Body, Speed},
    space::{Direction, Position},
};

#[derive(Component, Clone, Default)]
pub(crate) struct Hunter {
    pub aim: Aim,
    /// The tile whose turn is already chosen. Choosing a tile ahead lets its eyes show the turn.
    planned_for: Option<IVec2>,
    /// Where a wanderer is off to.
    errand: Option<IVec2>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Aim {
    #[default]
    LeaveTheBox,
    Reach(IVec2),
    /// Straight on wherever it can, and otherwise towards this tile.
    Charge(IVec2),
    Flee(IVec2),
    /// It has been eaten, and is harmless until it has rested there.
    GoHome(IVec2),
}

impl Aim {
    pub(super) fn goal(self) -> Option<IVec2> {
        match self {
            Self::LeaveTheBox => None,
            Self::Reach(goal) | Self::Charge(goal) | Self::Flee(goal) | Self::GoHome(goal) => {
                Some(goal)
            }
        }
    }
}

impl Hunter {
    pub(crate) fn is_homing(&self) -> bool {
        matches!(self.aim, Aim::GoHome(_))
    }

    /// For when the walls have changed.
    pub(super) fn forget_plans(&mut self) {
        (self.planned_for, self.errand) = (None, None);
    }

    pub(super) fn send_home(&mut self, home: IVec2) {
        *self = Self {
            aim: Aim::GoHome(home),
            ..default()
        };
    }
}

/// The clock by which hunters alternate between scattering and hunting.
#[derive(Resource, Clone)]
pub(crate) struct Tide {
    rules: Hunting,
    ticks: u32,
}

impl Tide {
    pub(super) fn new(rules: Hunting) -> Self {
        Self { rules, ticks: 0 }
    }

    pub(super) fn restart(&mut self) {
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
        maze.ground.neighbour(tile, facing)
    } else {
        tile
    }
}

pub(super) fn turn_the_tide(mut tide: ResMut<Tide>) {
    tide.ticks += 1;
}

pub(super) fn choose_targets(
    maze: Res<Maze>,
    tide: Res<Tide>,
    mut routes: ResMut<Routes>,
    prey: Prey,
    mut hunters: Query<(&mut Hunter, &mut Enemy, &Position, &Edible)>,
) {
    routes.prepare(&maze, hunters.iter().map(|(hunter, ..)| hunter.aim));
    for (mut hunter, mut enemy, position, edible) in &mut hunters {
        let Some((duck, heading)) = prey.nearest(*position) else {
            return;
        };
        let (tile, prey) = (position.tile(), duck.tile());
        hunter.aim = match enemy.kind {
            _ if hunter.is_homing() => continue,
            _ if !maze.is_roamable(tile) => Aim::LeaveTheBox,
            _ if edible.0 > 0 => Aim::Flee(prey),
            _ if tide.is_scattering() => Aim::Reach(routes.corner(&maze, enemy.index)),
            EnemyKind::Chase => Aim::Reach(prey),
            EnemyKind::Wall => Aim::Charge(prey),
            EnemyKind::Ambush => Aim::Reach(ambush_spot(
                &maze,
                tile,
                prey,
                heading,
                tide.rules.ambush_tiles,
            )),
            EnemyKind::Wander => {
                let errand = hunter.errand.filter(|&errand| errand != tile);
                let errand =
                    errand.unwrap_or_else(|| maze.roamable[enemy.dice.below(maze.roamable.len())]);
                hunter.errand = Some(errand);
                Aim::Reach(errand)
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
            .find(|&way| maze.is_roamable(maze.ground.neighbour(spot, way)))
        else {
            break;
        };
        (spot, heading) = (maze.ground.neighbour(spot, way), way);
        if spot == hunter {
            return duck;
        }
    }
    spot
}

pub(super) fn pursue(
    maze: Res<Maze>,
    tide: Res<Tide>,
    mut routes: ResMut<Routes>,
    mut hunters: Query<(&mut Hunter, Body, &mut ReleaseTimer)>,
) {
    for (mut hunter, mut body, mut release) in &mut hunters {
        let (facing, tile) = (*body.facing, body.position.tile());
        let upcoming = upcoming_tile(&maze, *body.position, facing);
        if hunter.aim == Aim::GoHome(tile) {
            body.place(tile, SPAWN_FACING);
            release.0 = tide.rules.rest_ticks.into();
            *hunter = Hunter::default();
        } else if !release.is_over() || body.desired.0 == facing.opposite() {
            // Waiting, or about to be turned round by an egg: any plan would be stale.
            hunter.planned_for = None;
        } else if hunter.planned_for != Some(upcoming) || body.stopped.0 {
            // In a dead end it walks up to the wall, stops, and only then may turn back.
            let barred = (!body.stopped.0).then(|| facing.opposite());
            body.desired.0 = routes
                .exit(&maze, hunter.aim, upcoming, barred)
                .unwrap_or(facing);
            hunter.planned_for = Some(upcoming);
        }
    }
}

pub(super) fn set_speeds(
    maze: Res<Maze>,
    tide: Res<Tide>,
    tempo: Res<Tempo>,
    mut hunters: Query<(&mut Speed, &Hunter, &Position, &Edible)>,
) {
    let Hunting {
        edible_speed,
        tunnel_speed,
        homing_speed,
        ..
    } = tide.rules;
    for (mut speed, hunter, position, edible) in &mut hunters {
        let percent = match (edible.0 > 0, maze.ground[position.tile()] == Ground::Tunnel) {
            _ if hunter.is_homing() => homing_speed,
            (true, true) => edible_speed.min(tunnel_speed),
            (true, false) => edible_speed,
            (false, true) => tunnel_speed,
            (false, false) => 100,
        };
        speed.0 = scaled_speed(tempo.enemy_speed, percent.into());
    }
}
