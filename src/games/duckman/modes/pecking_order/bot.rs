//! A bot for one seat, as a duck or as an enemy. It reads only what the screen shows.

use bevy::prelude::*;

use super::{
    rivals::{Rival, RivalForm},
    rounds::{ArenaRound, RoundClock},
    rules::MatchRules,
};
use crate::{
    games::duckman::{
        bots::safe_paths::{
            DuckMotion, ReachedTile, SAFETY_MARGIN, SafePathSearch, TravelTime, key_towards,
            search_starts,
        },
        components::Egg,
        maze::{Maze, Mover},
        resources::Food,
    },
    grid::{
        sim::{
            bots::Strength,
            seats::{Seat, TieBreaker},
            tick::Key,
        },
        space::position::{Grid, TILE},
    },
};

/// How far away each strength notices danger or a prize. The hard bot sees all of an ordinary arena.
const SIGHT: [TravelTime; 3] = [5 * TILE, 10 * TILE, 40 * TILE];
/// How far a duck must be able to run on from a dot.
const ELBOW_ROOM: TravelTime = 6 * TILE;

/// Another seat, and its steps to every tile.
struct Opponent {
    rival: Rival,
    tile: IVec2,
    steps: Grid<u32>,
}

pub(crate) fn choose_key(
    In((seat, strength)): In<(Seat, Strength)>,
    (maze, food, bout, rules): (Res<Maze>, Res<Food>, Res<ArenaRound>, Res<MatchRules>),
    (clock, lots): (RoundClock, TieBreaker),
    rivals: Query<(&Seat, &Rival, DuckMotion)>,
    eggs: Query<(), With<Egg>>,
) -> Key {
    let found = rivals
        .iter()
        .find(|(other, ..)| **other == seat)
        .filter(|_| !strength.is_distracted(&lots, seat));
    let Some((_, &me, (&position, &facing, stopped, &turning))) = found else {
        return Key::NONE;
    };
    let (speed, sight) = (me.speed(&rules), SIGHT[strength as usize]);
    let others =
        rivals
            .iter()
            .filter(|(other, ..)| **other != seat)
            .map(|(_, &rival, (at, ..))| Opponent {
                rival,
                tile: at.tile(),
                steps: maze.distances_from([at.tile()], Mover::Duck),
            });
    let others: Vec<Opponent> = others
        .filter(|other| other.steps[position.tile()] <= (sight / TILE) as u32)
        .collect();

    let mut danger = maze.terrain.filled(TravelTime::MAX);
    for &tile in maze.reachable_tiles.iter() {
        let closes = bout.arena.closes_with[tile]
            .map(|ring| clock.ticks_until_closed(ring, &bout.arena) as i32);
        let harms = others
            .iter()
            .filter_map(|other| other.ticks_until_harm(me.form, tile, &rules));
        danger[tile] = harms
            .chain(closes)
            .min()
            .map_or(TravelTime::MAX, |ticks| ticks * speed);
    }
    let (search, starts) = (
        SafePathSearch {
            maze: &maze,
            danger,
        },
        search_starts(&maze, position, facing, stopped.0, turning, speed),
    );
    let seek = |is_wanted: &dyn Fn(ReachedTile) -> bool| {
        search.explore(&starts, SAFETY_MARGIN, is_wanted).ok()
    };
    let can_get_away = |from: ReachedTile| {
        search
            .explore(&[from], SAFETY_MARGIN, |visit| {
                visit.time >= from.time + ELBOW_ROOM
            })
            .is_ok()
    };

    let hunting_time = match me.form {
        RivalForm::Growing(_) => i32::from(rules.big_ticks) * speed,
        RivalForm::Big(ticks) => i32::from(ticks) * speed,
        RivalForm::Waiting(_) | RivalForm::Enemy => TravelTime::MAX,
        RivalForm::Small | RivalForm::Safe(_) => 0,
    };
    let is_prey = |visit: ReachedTile| {
        visit.time < hunting_time
            && others
                .iter()
                .any(|other| other.tile == visit.tile && other.rival.form == RivalForm::Small)
    };
    // Losing the race for an egg by a little is the worst place to be.
    let is_mine = |visit: ReachedTile| {
        let ducks = others.iter().filter(|other| other.rival.form.is_duck());
        let lead = |other: &Opponent| other.ticks_to(visit.tile, &rules) * speed - visit.time;
        ducks.map(lead).all(|lead| lead >= -TILE)
    };
    let is_egg = |visit: ReachedTile| {
        let has_egg = food.by_tile[visit.tile].is_some_and(|morsel| eggs.contains(morsel));
        has_egg && me.form.is_duck() && visit.time < 2 * sight && is_mine(visit)
    };
    let is_dot = |visit: ReachedTile| {
        food.by_tile[visit.tile].is_some_and(|morsel| !eggs.contains(morsel)) && can_get_away(visit)
    };
    let goal = (hunting_time > 0)
        .then(|| seek(&is_prey))
        .flatten()
        .or_else(|| seek(&is_egg));
    let is_chased = me.form.is_duck() && search.danger[position.tile()] < ELBOW_ROOM;
    let goal = goal.or_else(|| {
        if me.form.is_duck() && !is_chased {
            seek(&is_dot)
        } else {
            None
        }
    });
    key_towards(
        goal.or_else(|| search.safest_tile(&starts, |_| 0)),
        position,
        facing,
        turning,
    )
}

impl Opponent {
    fn ticks_to(&self, tile: IVec2, rules: &MatchRules) -> i32 {
        self.steps[tile].min(u16::MAX.into()) as i32 * TILE / self.rival.speed(rules)
    }

    /// The soonest that it could beat one of this form on that tile, if it could at all.
    fn ticks_until_harm(&self, form: RivalForm, tile: IVec2, rules: &MatchRules) -> Option<i32> {
        let (ticks, big_ticks) = (self.ticks_to(tile, rules), i32::from(rules.big_ticks));
        let (from, until) = match self.rival.form {
            RivalForm::Big(left) => (ticks, left.into()),
            RivalForm::Growing(left) => (ticks + i32::from(left), big_ticks + i32::from(left)),
            RivalForm::Waiting(left) if form.is_duck() => (ticks + i32::from(left), i32::MAX),
            RivalForm::Enemy if form.is_duck() => (ticks, i32::MAX),
            _ => return None,
        };
        let safe_for = match form {
            RivalForm::Safe(left) | RivalForm::Big(left) => left.into(),
            RivalForm::Growing(_) => big_ticks,
            _ => 0,
        };
        Some(from.max(safe_for)).filter(|&ticks| ticks < until)
    }
}
