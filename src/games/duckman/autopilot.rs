//! A bot that presses keys. It reads what the screen shows, and never an enemy's dice or plans.
//!
//! It works out how soon any enemy could be on each tile, then heads for the nearest food that it
//! can reach first and still get away from. With no such food it runs where it would last longest.

use bevy::prelude::*;

use super::{
    bonus::Bonus,
    collisions::{Egg, Food},
    enemies::{Edible, ReleaseTimer},
    hunters::{Hunter, upcoming_tile},
    maze::{Ground, Maze},
    player::Player,
    rules::Tempo,
};
use crate::grid::{
    motion::{Stopped, Turning},
    space::{Direction, Grid, Position, TILE},
    tick::{Key, TICKS_PER_SECOND, TickCount},
};

/// Time is measured by how far the duck goes in it, so a tile takes [`TILE`].
pub(super) type Travel = i32;

/// The lead that the duck keeps over an enemy, to stay out of its reach.
pub(super) const MARGIN: Travel = 130;
/// How far the duck must be able to run on from a morsel.
const GETAWAY: Travel = 9 * TILE;
/// Enemies further off than this are no concern yet.
const HORIZON: Travel = 30 * TILE;
/// Makes a way back look longer, so that the duck does not dither between two equal ones.
const RELUCTANCE: Travel = 30;
const MORSELS_TRIED: usize = 6;

pub(super) type EnemySeen<'a> = (&'a Position, &'a Direction, &'a Edible, &'a ReleaseTimer, Option<&'a Hunter>);

/// A tile that the duck can be on at `time`, by pressing `key` now.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub tile: IVec2,
    pub time: Travel,
    pub key: Option<Direction>,
}

pub(super) fn choose_key(
    (maze, food, tempo, tick): (Res<Maze>, Res<Food>, Res<Tempo>, Res<TickCount>),
    duck: Single<(&Position, &Direction, &Stopped, &Turning), With<Player>>,
    enemies: Query<EnemySeen>,
    eggs: Query<(), With<Egg>>,
    bonus: Option<Single<&Position, With<Bonus>>>,
) -> Key {
    let (&position, &facing, stopped, &turning) = *duck;
    // Enemies can circle the last dots for ever, so hunger makes it bolder.
    let hunger = ((tick.0 - food.last_eaten) / (15 * TICKS_PER_SECOND as usize)).min(9) as i32;
    let getaway = GETAWAY - hunger * TILE;

    let mut quarry = Vec::new();
    let mut danger = maze.ground.filled(Travel::MAX);
    let mut prizes: Vec<(IVec2, Travel)> = bonus.iter().map(|at| (at.tile(), HORIZON)).collect();
    for enemy in enemies.iter().filter(|enemy| !enemy.4.is_some_and(Hunter::is_homing)) {
        if maze.is_hunt {
            quarry.push(enemy.0.tile());
            continue;
        }
        mark_danger(&mut danger, &maze, *tempo, enemy);
        if enemy.4.is_some() {
            prizes.push((enemy.0.tile(), enemy.2.0 as i32 * tempo.duck_speed / 3));
        }
    }
    let search = Search { maze: &maze, danger };
    let is_egg = |tile: IVec2| food.at[tile].is_some_and(|morsel| eggs.contains(morsel));
    let can_get_away = |from: Visit| {
        search.explore(&[from], MARGIN, |visit| visit.time >= from.time + getaway || is_egg(visit.tile)).is_ok()
    };

    let starts = starts(&maze, position, facing, stopped.0, turning, tempo.duck_speed);
    let is_prize = |visit: Visit| prizes.iter().any(|&(tile, by)| tile == visit.tile && visit.time < by.min(8 * TILE));
    let prize = (!prizes.is_empty()).then(|| {
        let found = search.explore(&starts, MARGIN, |visit| visit.time > 8 * TILE || is_prize(visit));
        found.ok().filter(|&visit| is_prize(visit) && can_get_away(visit))
    });
    let mut tried = 0;
    let goal = prize.flatten().or_else(|| {
        let is_meal = |visit: Visit| {
            let worth_a_look = food.at[visit.tile].is_some() && (tried < MORSELS_TRIED || is_egg(visit.tile));
            tried += usize::from(worth_a_look);
            quarry.contains(&visit.tile) || (worth_a_look && can_get_away(visit))
        };
        search.explore(&starts, MARGIN, is_meal).ok()
    });
    let goal = goal.or_else(|| search.refuge(&starts, &food, hunger));

    // Until it is clear of the last centre, a key meant for the next one would be taken as a late turn.
    let too_soon = turning.allows_late_turn(position, facing);
    goal.and_then(|goal| goal.key).filter(|key| !(too_soon && key.crosses(facing))).unwrap_or(facing).into()
}

/// The next centre that the duck can turn at, and the one that it could turn back to.
pub(super) fn starts(
    maze: &Maze,
    position: Position,
    facing: Direction,
    stopped: bool,
    turning: Turning,
    speed: i32,
) -> Vec<Visit> {
    let (tile, past) = (position.tile(), position.past_centre(facing));
    let too_late = match turning {
        Turning::Centred { within } => !stopped && past + speed > within.into(),
        Turning::Crossing { .. } => past > 0,
    };
    let next = maze.ground.neighbour(tile, facing);
    let (ahead, time) = if too_late && maze.is_roamable(next) { (next, TILE - past) } else { (tile, -past) };
    let behind = maze.ground.neighbour(ahead, facing.opposite());
    let mut starts = vec![Visit { tile: ahead, time, key: None }];
    if maze.is_roamable(behind) {
        starts.push(Visit { tile: behind, time: TILE - time + RELUCTANCE, key: Some(facing.opposite()) });
    }
    starts.sort_by_key(|visit| visit.time);
    starts
}

/// Lowers each tile's `danger` to the soonest that this enemy could harm the duck there.
pub(super) fn mark_danger(
    danger: &mut Grid<Travel>,
    maze: &Maze,
    tempo: Tempo,
    (&at, &facing, edible, release, _): EnemySeen,
) {
    let time_for = |distance: i32| distance * tempo.duck_speed / tempo.enemy_speed;
    let in_time = |ticks: u32| (ticks as i32).saturating_mul(tempo.duck_speed).min(HORIZON);
    let harmless_until = in_time(edible.0);
    let is_open = |tile: IVec2| maze.ground.get(tile).is_some_and(Ground::admits_enemy);
    let first = Some(upcoming_tile(maze, at, facing)).filter(|&tile| is_open(tile)).unwrap_or(at.tile());
    let to_first = maze.ground.offset(at, Position::centre_of(first)).abs().element_sum();
    danger[at.tile()] = danger[at.tile()].min(harmless_until);

    // Enemies turn back only in dead ends.
    let mut frontier = vec![(first, facing, in_time(release.0) + time_for(to_first))];
    let mut seen = maze.ground.filled(false);
    let mut done = 0;
    while let Some(&(tile, heading, time)) = frontier.get(done).filter(|&&(_, _, time)| time < HORIZON) {
        done += 1;
        danger[tile] = danger[tile].min(time.max(harmless_until));
        let onward = [heading, heading.turned_left(), heading.turned_right()];
        let cornered = !onward.iter().any(|&way| is_open(maze.ground.neighbour(tile, way)));
        for way in onward.into_iter().chain(cornered.then(|| heading.opposite())) {
            let next = maze.ground.neighbour(tile, way);
            if is_open(next) && !std::mem::replace(&mut seen[next], true) {
                frontier.push((next, way, time + time_for(TILE)));
            }
        }
    }
}

struct Search<'a> {
    maze: &'a Maze,
    danger: Grid<Travel>,
}

impl Search<'_> {
    /// The first `wanted` tile that the duck can reach `margin` ahead of every enemy, or else all such tiles.
    fn explore(
        &self,
        starts: &[Visit],
        margin: Travel,
        mut wanted: impl FnMut(Visit) -> bool,
    ) -> Result<Visit, Vec<Visit>> {
        let is_safe = |visit: &Visit| visit.time + margin < self.danger[visit.tile];
        let mut seen = self.danger.filled(false);
        for start in starts {
            seen[start.tile] = true;
        }
        let mut visits: Vec<Visit> = starts.iter().copied().filter(is_safe).collect();
        let mut done = 0;
        while let Some(&visit) = visits.get(done) {
            done += 1;
            if wanted(visit) {
                return Ok(visit);
            }
            for way in Direction::ALL {
                let tile = self.maze.ground.neighbour(visit.tile, way);
                let next = Visit { tile, time: visit.time + TILE, key: visit.key.or(Some(way)) };
                if self.maze.is_roamable(tile) && !std::mem::replace(&mut seen[tile], true) && is_safe(&next) {
                    visits.push(next);
                }
            }
        }
        Err(visits)
    }

    /// The tile where it would last longest, cutting the margin finer if nothing is safe.
    fn refuge(&self, starts: &[Visit], food: &Food, hunger: i32) -> Option<Visit> {
        let morsel = (hunger > 0).then(|| food.at.tiles().find(|&tile| food.at[tile].is_some())).flatten();
        let appeal = |visit: &Visit| {
            let to_food = morsel.map_or(0, |morsel| morsel.manhattan_distance(visit.tile) as i32);
            self.danger[visit.tile].min(HORIZON) + visit.time.min(GETAWAY) / 2 - to_food * hunger * TILE / 32
        };
        [MARGIN, MARGIN / 2, -TILE].into_iter().find_map(|margin| {
            let visits = self.explore(starts, margin, |_| false).err()?;
            visits.into_iter().rev().max_by_key(appeal)
        })
    }
}
