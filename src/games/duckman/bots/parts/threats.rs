//! Predicting when each tile could harm the duck.

use bevy::prelude::*;

use super::scene::{MazeScene, SeenEnemyItem};
use crate::{
    games::duckman::{
        bots::safe_paths::TravelTime,
        components::EnemyKind,
        maze::{Maze, MazeTerrain, MoverKind},
        mechanics::{
            boss::{
                ball::{self, BALL_SPEED},
                body::BossState,
                strikes::STRIKE_TICKS,
            },
            devices::{currents, dash_pads::DASH_SPEED},
            enemies::{
                charger::{self, CHARGE_SPEED, Charger},
                sleeper::{self, SleeperAi},
            },
        },
    },
    grid::space::{
        direction::Direction,
        map::Grid,
        position::{Position, TILE},
    },
};

/// Enemies are followed no further into the future than this.
pub(super) const HORIZON: TravelTime = 16 * TILE;

/// An area that is harmful for a known span of time.
pub(super) struct TimedHazard {
    area: IRect,
    from: TravelTime,
    until: TravelTime,
    /// Whether the hazard is a boss or a charger, which a dashing duck hits first.
    pub yields_to_dash: bool,
}

impl TimedHazard {
    /// Returns whether a duck that is at the centre of `tile` at `time` would be harmed there.
    pub(super) fn harms(&self, tile: IVec2, time: TravelTime) -> bool {
        // The duck is on the tile for a while before and after it passes the centre.
        const SLACK: TravelTime = 90;
        self.area.contains(tile) && (self.from - SLACK..=self.until + SLACK).contains(&time)
    }
}

/// Returns the hazards whose timing is shown in advance: a boss's attacks and body, and charges.
pub(super) fn timed_hazards(scene: &MazeScene) -> Vec<TimedHazard> {
    let maze = &*scene.maze;
    let mut hazards = Vec::new();
    let mut add = |area, from, until, yields_to_dash| {
        hazards.push(TimedHazard {
            area,
            from,
            until,
            yields_to_dash,
        })
    };
    let one_tile = |tile| IRect::from_corners(tile, tile);
    for strike in &scene.strikes {
        let from = scene.time_of(strike.warning_ticks());
        add(strike.area, from, from + scene.time_of(STRIKE_TICKS), false);
    }
    for boss in &scene.bosses {
        let from = match boss.state {
            BossState::Flying { ticks_left, .. } => scene.time_of(ticks_left),
            BossState::Landed(_) => 0,
            BossState::TakingOff => continue,
        };
        add(
            IRect::from_corners(boss.stop - 1, boss.stop + 1),
            from,
            4 * HORIZON,
            true,
        );
    }
    for (ball, position) in scene.balls.iter().filter(|(ball, _)| !ball.is_returning) {
        let lane = ball::lane(
            maze,
            position.tile() - ball.direction.step(),
            ball.direction,
        );
        let lane = lane.take_while(|&tile| !ball::bounces_off(maze, tile, ball.direction));
        for (steps, tile) in (0..).zip(lane) {
            let time =
                scene.time_of(ball.warning_ticks) + scene.time_to_cover(steps * TILE, BALL_SPEED);
            add(one_tile(tile), time - TILE, time + TILE, false);
        }
    }
    for enemy in &scene.enemies {
        let (direction, delay) = match enemy.charger {
            Some(&Charger::WindingUp(direction, ticks)) => (direction, scene.time_of(ticks)),
            Some(&Charger::Charging(direction, _)) => (direction, 0),
            _ => continue,
        };
        let mut tile = enemy.position.tile();
        add(one_tile(tile), 0, delay + TILE, true);
        let mut time = delay;
        for next in charger::line_of_sight(maze, tile, direction) {
            if !maze.can_step(tile, direction, MoverKind::Enemy) {
                break;
            }
            tile = next;
            time += scene.time_to_cover(TILE, CHARGE_SPEED);
            add(one_tile(tile), time - TILE, time + TILE / 2, true);
        }
        add(one_tile(tile), time, time + 8 * TILE, true);
    }
    hazards
}

/// Returns the earliest time at which an enemy could be on each tile, if the maze were `maze`.
/// Sleepers on the tiles in `flattened` are left out.
pub(super) fn enemy_arrivals(
    scene: &MazeScene,
    maze: &Maze,
    flattened: &[IVec2],
) -> Grid<TravelTime> {
    let mut arrivals = maze.terrain.filled(TravelTime::MAX);
    for enemy in &scene.enemies {
        let speed = scene.params.enemy_speed;
        let (speed, wait, can_turn_back) = match (enemy.charger, enemy.sleeper) {
            // The search follows each mirror for itself, and a thief is harmless.
            _ if matches!(enemy.enemy.kind, EnemyKind::Mirror | EnemyKind::Thief) => continue,
            (Some(Charger::WindingUp(..) | Charger::Charging(..)), _) => continue,
            (Some(&Charger::Dazed(ticks)), _) => (speed * 2 / 3, scene.time_of(ticks), true),
            (Some(Charger::Strolling), _) => (speed * 2 / 3, 0, false),
            (_, Some(_)) if flattened.contains(&enemy.position.tile()) => continue,
            (_, Some(SleeperAi::Asleep)) => (speed, HORIZON, true),
            (_, Some(&SleeperAi::Waking(ticks))) => (
                sleeper::chase_speed(&scene.params),
                scene.time_of(ticks),
                true,
            ),
            (_, Some(SleeperAi::Chasing(_))) => (sleeper::chase_speed(&scene.params), 0, true),
            (_, Some(SleeperAi::GoingHome)) => (speed * 2 / 3, 0, true),
            (None, None) => (speed, scene.time_of(enemy.release.0), enemy.stopped.0),
        };
        mark_arrivals(
            &mut arrivals,
            scene,
            maze,
            &enemy,
            speed,
            wait,
            can_turn_back,
        );
    }
    arrivals
}

fn mark_arrivals(
    arrivals: &mut Grid<TravelTime>,
    scene: &MazeScene,
    maze: &Maze,
    enemy: &SeenEnemyItem,
    speed: i32,
    wait: TravelTime,
    can_turn_back: bool,
) {
    let position = *enemy.position;
    let harmless_until = scene.time_of(enemy.edible.0);
    arrivals[position.tile()] = arrivals[position.tile()].min(harmless_until);
    let first_tile = maze.upcoming_tile(position, *enemy.facing);
    if !maze.terrain.contains(first_tile) {
        return;
    }
    let to_first_tile = maze
        .terrain
        .offset(position, Position::centre_of(first_tile));
    let first_time = wait + scene.time_to_cover(to_first_tile.abs().element_sum(), speed);

    let mut queue = vec![(
        first_tile,
        *enemy.facing,
        first_time,
        enemy.dash.is_dashing(),
    )];
    let mut seen = maze.terrain.filled(false);
    let mut head = 0;
    while let Some(&(tile, heading, time, was_dashing)) = queue.get(head) {
        head += 1;
        if time >= HORIZON || maze.terrain[tile] == MazeTerrain::Whirlpool {
            continue;
        }
        arrivals[tile] = arrivals[tile].min(time.max(harmless_until));
        let can_go = |direction| maze.can_step(tile, direction, MoverKind::Enemy);
        let is_dashing = was_dashing && can_go(heading) && maze.current_at(tile).is_none();
        let is_dead_end = ![heading, heading.turned_left(), heading.turned_right()]
            .into_iter()
            .any(can_go);
        for direction in Direction::ALL {
            let is_allowed = match direction == heading.opposite() {
                _ if is_dashing => direction == heading,
                true => can_turn_back || is_dead_end,
                false => true,
            };
            if is_allowed
                && let Some(next) = maze.step(tile, direction, MoverKind::Enemy)
                && !std::mem::replace(&mut seen[next], true)
            {
                let speed = if is_dashing {
                    DASH_SPEED
                } else {
                    currents::speed_on(maze, tile, speed)
                };
                let will_dash = is_dashing || maze.terrain[next] == MazeTerrain::DashPad;
                queue.push((
                    next,
                    direction,
                    time + scene.time_to_cover(TILE, speed),
                    will_dash,
                ));
            }
        }
    }
}
