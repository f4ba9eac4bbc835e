//! A bot for one seat, as a duck or as an enemy. It reads only what the screen shows.

use bevy::prelude::*;

use super::{
    rivals::{Form, Rival},
    rounds::{Bout, RoundClock},
    rules::MatchRules,
};
use crate::{
    games::duckman::{
        collisions::{Egg, Food},
        maze::{Ground, Maze},
        safe_paths::{Bearings, MARGIN, Search, Travel, Visit, key_towards, starts},
    },
    grid::{
        bots::Strength,
        paths::distances,
        seats::{Lots, Seat},
        space::{Grid, TILE},
        tick::Key,
    },
};

/// How far away each strength notices danger or a prize. The hard bot sees all of an ordinary arena.
const SIGHT: [Travel; 3] = [5 * TILE, 10 * TILE, 40 * TILE];
/// How far a duck must be able to run on from a dot.
const ELBOW_ROOM: Travel = 6 * TILE;

/// Another seat, and its steps to every tile.
struct Other {
    rival: Rival,
    tile: IVec2,
    steps: Grid<u32>,
}

pub(super) fn choose_key(
    In((seat, strength)): In<(Seat, Strength)>,
    (maze, food, bout, rules): (Res<Maze>, Res<Food>, Res<Bout>, Res<MatchRules>),
    (clock, lots): (RoundClock, Lots),
    rivals: Query<(&Seat, &Rival, Bearings)>,
    eggs: Query<(), With<Egg>>,
) -> Key {
    let found = rivals
        .iter()
        .find(|(other, ..)| **other == seat)
        .filter(|_| !strength.is_dozing(&lots, seat));
    let Some((_, &me, (&position, &facing, stopped, &turning))) = found else {
        return Key::NONE;
    };
    let (speed, sight) = (me.speed(&rules), SIGHT[strength as usize]);
    let others =
        rivals
            .iter()
            .filter(|(other, ..)| **other != seat)
            .map(|(_, &rival, (at, ..))| Other {
                rival,
                tile: at.tile(),
                steps: distances(&maze.ground, [at.tile()], Ground::admits_duck),
            });
    let others: Vec<Other> = others
        .filter(|other| other.steps[position.tile()] <= (sight / TILE) as u32)
        .collect();

    let mut danger = maze.ground.filled(Travel::MAX);
    for &tile in maze.roamable.iter() {
        let closes = bout.arena.closes_with[tile]
            .map(|ring| clock.ticks_until_closed(ring, &bout.arena) as i32);
        let harms = others
            .iter()
            .filter_map(|other| other.ticks_until_harm(me.form, tile, &rules));
        danger[tile] = harms
            .chain(closes)
            .min()
            .map_or(Travel::MAX, |ticks| ticks * speed);
    }
    let (search, starts) = (
        Search {
            maze: &maze,
            danger,
        },
        starts(&maze, position, facing, stopped.0, turning, speed),
    );
    let seek = |is_wanted: &dyn Fn(Visit) -> bool| search.explore(&starts, MARGIN, is_wanted).ok();
    let can_get_away = |from: Visit| {
        search
            .explore(&[from], MARGIN, |visit| {
                visit.time >= from.time + ELBOW_ROOM
            })
            .is_ok()
    };

    let hunting_time = match me.form {
        Form::Growing(_) => i32::from(rules.big_ticks) * speed,
        Form::Big(ticks) => i32::from(ticks) * speed,
        Form::Waiting(_) | Form::Enemy => Travel::MAX,
        Form::Small | Form::Safe(_) => 0,
    };
    let is_prey = |visit: Visit| {
        visit.time < hunting_time
            && others
                .iter()
                .any(|other| other.tile == visit.tile && other.rival.form == Form::Small)
    };
    // Losing the race for an egg by a little is the worst place to be.
    let is_mine = |visit: Visit| {
        let ducks = others.iter().filter(|other| other.rival.form.is_duck());
        let lead = |other: &Other| other.ticks_to(visit.tile, &rules) * speed - visit.time;
        ducks.map(lead).all(|lead| lead >= -TILE)
    };
    let is_egg = |visit: Visit| {
        let has_egg = food.at[visit.tile].is_some_and(|morsel| eggs.contains(morsel));
        has_egg && me.form.is_duck() && visit.time < 2 * sight && is_mine(visit)
    };
    let is_dot = |visit: Visit| {
        food.at[visit.tile].is_some_and(|morsel| !eggs.contains(morsel)) && can_get_away(visit)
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
        goal.or_else(|| search.refuge(&starts, |_| 0)),
        position,
        facing,
        turning,
    )
}

impl Other {
    fn ticks_to(&self, tile: IVec2, rules: &MatchRules) -> i32 {
        self.steps[tile].min(u16::MAX.into()) as i32 * TILE / self.rival.speed(rules)
    }

    /// The soonest that it could beat one of this form on that tile, if it could at all.
    fn ticks_until_harm(&self, form: Form, tile: IVec2, rules: &MatchRules) -> Option<i32> {
        let (ticks, big_ticks) = (self.ticks_to(tile, rules), i32::from(rules.big_ticks));
        let (from, until) = match self.rival.form {
            Form::Big(left) => (ticks, left.into()),
            Form::Growing(left) => (ticks + i32::from(left), big_ticks + i32::from(left)),
            Form::Waiting(left) if form.is_duck() => (ticks + i32::from(left), i32::MAX),
            Form::Enemy if form.is_duck() => (ticks, i32::MAX),
            _ => return None,
        };
        let safe_for = match form {
            Form::Safe(left) | Form::Big(left) => left.into(),
            Form::Growing(_) => big_ticks,
            _ => 0,
        };
        Some(from.max(safe_for)).filter(|&ticks| ticks < until)
    }
}
