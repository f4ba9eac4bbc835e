//! Where a boss lands, and how it gets there.

use bevy::prelude::*;

use super::{
    ball::{self, Ball},
    body::{Boss, BossState, FLIGHT_TICKS},
};
use crate::{
    games::duckman::{
        level::{goal::BossAttack, part_tiles},
        maze::{Maze, MazeTerrain},
        mechanics::{
            events::{PartEvent, PartEventKind},
            part::part_bundle,
        },
        resources::{ActivePlayers, EnemySeeds},
    },
    grid::space::position::Position,
};

/// Spawns the maze's boss, if it has one, hovering near the top of the map.
pub(crate) fn start_round(world: &mut World, maze: &Maze) {
    if maze.boss.is_none() {
        return;
    }
    let size = maze.terrain.size();
    let stop = IVec2::new(size.x / 2, (size.y - 3).max(0));
    let boss = Boss {
        state: BossState::TakingOff,
        stop,
        hit_tick: None,
        rng: world.resource_mut::<EnemySeeds>().0.fork(),
    };
    world.spawn((part_bundle(stop), boss));
}

/// Returns the tiles where the boss may land next: the map's stops, or else its open doors.
/// With neither, the list is empty and the boss pounces on a duck.
fn landing_places(maze: &Maze) -> Vec<IVec2> {
    let mut stops: Vec<IVec2> = maze.tiles_with(part_tiles::BOSS_STOP).collect();
    if stops.is_empty() {
        let is_open_door = |&tile: &IVec2| {
            matches!(
                maze.terrain[tile],
                MazeTerrain::ColouredDoor { is_open: true, .. }
            )
        };
        return maze.terrain.tiles().filter(is_open_door).collect();
    }
    // A boss that rolls balls avoids the lanes that are already shut, for as long as it can.
    let rolls_balls = maze
        .boss
        .iter()
        .any(|boss| boss.attacks.contains(&BossAttack::Ball));
    let is_lane_open = |&stop: &IVec2| !ball::would_bounce(maze, stop);
    if rolls_balls && stops.iter().any(is_lane_open) {
        stops.retain(is_lane_open);
    }
    stops
}

pub(super) fn fly_and_land(
    maze: Res<Maze>,
    active_players: Res<ActivePlayers>,
    ducks: Query<&Position, Without<Boss>>,
    balls: Query<(), With<Ball>>,
    boss: Single<(&mut Boss, &mut Position)>,
    mut events: MessageWriter<PartEvent>,
) {
    let (mut boss, mut position) = boss.into_inner();
    let Some(rules) = &maze.boss else {
        return;
    };
    boss.state = match boss.state {
        BossState::TakingOff => {
            let mut places = landing_places(&maze);
            if places.len() > 1 {
                places.retain(|&place| place != boss.stop);
            }
            let duck = ducks.iter_many(&active_players.0).next();
            boss.stop = match places.len() {
                0 => duck.map_or(boss.stop, |duck| duck.tile()),
                count => places[boss.rng.next_below(count)],
            };
            BossState::Flying {
                from: *position,
                ticks_left: FLIGHT_TICKS,
            }
        }
        BossState::Flying { ticks_left: 0, .. } => {
            events.write(PartEventKind::BossLanded.at(*position));
            BossState::Landed(0)
        }
        BossState::Flying { from, ticks_left } => {
            let ticks_left = ticks_left - 1;
            let to = Position::centre_of(boss.stop).point();
            let way_left = (from.point() - to) * i32::from(ticks_left) / i32::from(FLIGHT_TICKS);
            *position = Position::from_point(to + way_left);
            BossState::Flying { from, ticks_left }
        }
        // The boss waits for its ball, which may yet bounce back.
        BossState::Landed(ticks) if ticks >= rules.stay_ticks.into() && balls.is_empty() => {
            BossState::TakingOff
        }
        BossState::Landed(ticks) => BossState::Landed(ticks + 1),
    };
}
