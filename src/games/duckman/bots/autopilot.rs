//! A bot that presses keys. It reads what the screen shows, and never an enemy's dice or plans.
//!
//! It works out how soon any enemy could be on each tile, then heads for the nearest food that it
//! can reach first and still get away from. With no such food it runs where it would last longest.
//! A partner who waits to be hatched comes before any food.

use bevy::prelude::*;

use super::safe_paths::{
    DuckMotion, GETAWAY, HORIZON, ReachedTile, SAFETY_MARGIN, SafePathSearch, TravelTime,
    key_towards, search_starts,
};
use crate::{
    games::duckman::{
        ai::arcade::{ArcadeAi, upcoming_tile},
        collisions::{Egg, Food},
        enemies::{Edible, ReleaseTimer},
        maze::{Maze, MazeTerrain},
        mechanics::bonus::Bonus,
        player::DuckState,
        rules::RoundParams,
    },
    grid::{
        sim::{
            bots::Strength,
            seats::{MAX_SEATS, Seat, TieBreaker},
            tick::{Key, TICKS_PER_SECOND, TickCount},
        },
        space::position::{Direction, Grid, Position, TILE},
    },
};

const MORSELS_TRIED: usize = 6;

pub(crate) type VisibleEnemy<'a> = (
    &'a Position,
    &'a Direction,
    &'a Edible,
    &'a ReleaseTimer,
    Option<&'a ArcadeAi>,
);

pub(crate) fn choose_key(
    In((seat, strength)): In<(Seat, Strength)>,
    (maze, food, tempo, tick, lots): (
        Res<Maze>,
        Res<Food>,
        Res<RoundParams>,
        Res<TickCount>,
        TieBreaker,
    ),
    ducks: Query<(&Seat, &DuckState, DuckMotion)>,
    enemies: Query<VisibleEnemy>,
    eggs: Query<(), With<Egg>>,
    bonus: Option<Single<&Position, With<Bonus>>>,
) -> Key {
    let me = ducks
        .iter()
        .find(|&(&other, &state, _)| other == seat && !state.is_egg());
    let Some((.., (&position, &facing, stopped, &turning))) =
        me.filter(|_| !strength.is_distracted(&lots, seat))
    else {
        return Key::NONE;
    };
    let partners = ducks
        .iter()
        .filter(|&(&other, ..)| other != seat)
        .map(|(&other, &state, (at, ..))| (other, state, at.tile()));
    let (fallen, partners): (Vec<_>, Vec<_>) = partners.partition(|&(_, state, _)| state.is_egg());
    // Enemies can circle the last dots for ever, so hunger makes it bolder.
    let hunger = ((tick.0 - food.last_eaten) / (15 * TICKS_PER_SECOND as usize)).min(9) as i32;
    let getaway = GETAWAY - hunger * TILE;

    let mut quarry = Vec::new();
    let mut danger = maze.terrain.filled(TravelTime::MAX);
    let mut prizes: Vec<(IVec2, TravelTime)> =
        bonus.iter().map(|at| (at.tile(), HORIZON)).collect();
    for enemy in enemies
        .iter()
        .filter(|enemy| !enemy.4.is_some_and(ArcadeAi::is_returning_home))
    {
        if maze.is_hunt {
            quarry.push(enemy.0.tile());
            continue;
        }
        mark_danger(&mut danger, &maze, *tempo, enemy);
        if enemy.4.is_some() {
            prizes.push((enemy.0.tile(), enemy.2.0 as i32 * tempo.duck_speed / 3));
        }
    }
    let search = SafePathSearch {
        maze: &maze,
        danger,
    };
    let is_egg = |tile: IVec2| food.by_tile[tile].is_some_and(|morsel| eggs.contains(morsel));
    let can_get_away = |from: ReachedTile| {
        search
            .explore(&[from], SAFETY_MARGIN, |visit| {
                visit.time >= from.time + getaway || is_egg(visit.tile)
            })
            .is_ok()
    };

    let starts = search_starts(
        &maze,
        position,
        facing,
        stopped.0,
        turning,
        tempo.duck_speed,
    );
    let is_prize = |visit: ReachedTile| {
        prizes
            .iter()
            .any(|&(tile, by)| tile == visit.tile && visit.time < by.min(8 * TILE))
    };
    let prize = (!prizes.is_empty()).then(|| {
        let found = search.explore(&starts, SAFETY_MARGIN, |visit| {
            visit.time > 8 * TILE || is_prize(visit)
        });
        found
            .ok()
            .filter(|&visit| is_prize(visit) && can_get_away(visit))
    });
    let is_rescue = |visit: ReachedTile| {
        fallen.iter().any(|&(.., egg)| egg == visit.tile) && can_get_away(visit)
    };
    let rescue =
        (!fallen.is_empty()).then(|| search.explore(&starts, SAFETY_MARGIN, is_rescue).ok());
    // Leaving a partner the food that she is nearer to keeps the two from trailing each other.
    let is_partners = |tile: IVec2| {
        // Two who are level split the maze between them by its quarters.
        let quarter = (2 * tile / maze.terrain.size()).dot(IVec2::new(1, 2)) as usize;
        let claim = |seat: Seat, from: IVec2| {
            (
                from.manhattan_distance(tile),
                (seat.0 + quarter) % MAX_SEATS,
            )
        };
        partners
            .iter()
            .any(|&(other, _, at)| claim(other, at) < claim(seat, position.tile()))
    };
    let meal = |is_polite: bool| {
        let mut tried = 0;
        let is_meal = |visit: ReachedTile| {
            let is_free =
                food.by_tile[visit.tile].is_some() && !(is_polite && is_partners(visit.tile));
            let worth_a_look = is_free && (tried < MORSELS_TRIED || is_egg(visit.tile));
            tried += usize::from(worth_a_look);
            quarry.contains(&visit.tile) || (worth_a_look && can_get_away(visit))
        };
        search.explore(&starts, SAFETY_MARGIN, is_meal).ok()
    };
    let goal = rescue
        .flatten()
        .or(prize.flatten())
        .or_else(|| {
            if partners.is_empty() {
                None
            } else {
                meal(true)
            }
        })
        .or_else(|| meal(false));
    let goal = goal.or_else(|| {
        let morsel = (hunger > 0)
            .then(|| {
                food.by_tile
                    .tiles()
                    .find(|&tile| food.by_tile[tile].is_some())
            })
            .flatten();
        let to_food =
            |tile: IVec2| morsel.map_or(0, |morsel| morsel.manhattan_distance(tile) as i32);
        let crowding = |tile: IVec2| if is_partners(tile) { 3 * TILE } else { 0 };
        search.safest_tile(&starts, |tile| {
            to_food(tile) * hunger * TILE / 32 + crowding(tile)
        })
    });
    key_towards(goal, position, facing, turning)
}

/// Lowers each tile's `danger` to the soonest that this enemy could harm the duck there.
pub(crate) fn mark_danger(
    danger: &mut Grid<TravelTime>,
    maze: &Maze,
    tempo: RoundParams,
    (&at, &facing, edible, release, _): VisibleEnemy,
) {
    let time_for = |distance: i32| distance * tempo.duck_speed / tempo.enemy_speed;
    let in_time = |ticks: u32| (ticks as i32).saturating_mul(tempo.duck_speed).min(HORIZON);
    let harmless_until = in_time(edible.0);
    let is_open = |tile: IVec2| {
        maze.terrain
            .get(tile)
            .is_some_and(MazeTerrain::admits_enemy)
    };
    let first = Some(upcoming_tile(maze, at, facing))
        .filter(|&tile| is_open(tile))
        .unwrap_or(at.tile());
    let to_first = maze
        .terrain
        .offset(at, Position::centre_of(first))
        .abs()
        .element_sum();
    danger[at.tile()] = danger[at.tile()].min(harmless_until);

    // Enemies turn back only in dead ends.
    let mut frontier = vec![(first, facing, in_time(release.0) + time_for(to_first))];
    let mut seen = maze.terrain.filled(false);
    let mut done = 0;
    while let Some(&(tile, heading, time)) =
        frontier.get(done).filter(|&&(_, _, time)| time < HORIZON)
    {
        done += 1;
        danger[tile] = danger[tile].min(time.max(harmless_until));
        let onward = [heading, heading.turned_left(), heading.turned_right()];
        let cornered = !onward
            .iter()
            .any(|&way| is_open(maze.terrain.neighbour(tile, way)));
        for way in onward
            .into_iter()
            .chain(cornered.then(|| heading.opposite()))
        {
            let next = maze.terrain.neighbour(tile, way);
            if is_open(next) && !std::mem::replace(&mut seen[next], true) {
                frontier.push((next, way, time + time_for(TILE)));
            }
        }
    }
}
