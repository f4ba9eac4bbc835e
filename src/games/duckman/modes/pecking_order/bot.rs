//! The bot for one seat, whether it is a duck or an enemy. It reads only what the screen shows.

use bevy::prelude::*;

use super::{
    arena::Arena,
    components::{Rival, RivalForm},
    resources::{ArenaRound, RoundClock},
    rules::MatchRules,
};
use crate::{
    games::duckman::{
        bots::safe_paths::{
            DuckMotion, ReachedTile, SAFETY_MARGIN, SafePathSearch, TravelTime, key_towards,
            search_starts,
        },
        maze::{Maze, MoverKind},
        resources::{Food, FoodKind},
    },
    grid::{
        sim::{
            bot_strength::Strength, seats::Seat, teams::Sides, tick::Key, tie_breaker::TieBreaker,
        },
        space::{map::Grid, paths::UNREACHABLE, position::TILE},
    },
};

/// A duck goes for a dot only if it can safely run on from there for this long.
const ESCAPE_ROOM: TravelTime = 6 * TILE;

/// A bot plans no route to a tile that is further away than this, which keeps it quick in a large
/// arena. No two tiles of a built-in arena are so far apart.
const PLANNING_STEPS: u32 = 40;

/// A bot leaves the dots within this many tiles of its partner to that partner.
const PARTNER_RANGE: u32 = 3;

/// Returns how far away a bot notices opponents. The hard bot sees all of an ordinary arena.
fn sight_range(strength: Strength) -> TravelTime {
    match strength {
        Strength::Easy => 5 * TILE,
        Strength::Fair => 10 * TILE,
        Strength::Hard => 40 * TILE,
    }
}

/// Heads for the first of these that it can safely reach: a small duck that it can beat, an egg, a
/// dot, or the safest tile.
pub(super) fn choose_key(
    In((seat, strength)): In<(Seat, Strength)>,
    maze: Res<Maze>,
    food: Res<Food>,
    round: Res<ArenaRound>,
    rules: Res<MatchRules>,
    sides: Res<Sides>,
    clock: RoundClock,
    tie_breaker: TieBreaker,
    rivals: Query<(&Seat, &Rival, DuckMotion)>,
) -> Key {
    let Some((_, &me, motion)) = rivals.iter().find(|(other, ..)| **other == seat) else {
        return Key::NONE;
    };
    if strength.is_distracted(&tie_breaker, seat) {
        return Key::NONE;
    }
    let (&position, &facing, stopped, &turn_rule) = motion;
    let speed = me.speed(&rules);
    let sight = sight_range(strength);
    let (my_steps, nearby_tiles) =
        maze.distances_within([position.tile()], PLANNING_STEPS, MoverKind::Duck);
    let is_nearby = |tile: IVec2| my_steps[tile] != UNREACHABLE;
    let opponents: Vec<Opponent> = rivals
        .iter()
        .filter(|(other, ..)| !sides.are_allies(seat, **other))
        .filter(|(.., (position, ..))| is_nearby(position.tile()))
        .map(|(_, &rival, (position, ..))| Opponent::new(rival, position.tile(), &maze))
        .filter(|opponent| opponent.steps[position.tile()] <= (sight / TILE) as u32)
        .collect();

    let search = SafePathSearch {
        maze: &maze,
        danger: danger_map(
            me,
            &opponents,
            &nearby_tiles,
            &maze,
            &round.arena,
            &clock,
            &rules,
        ),
    };
    let starts = search_starts(&maze, position, facing, stopped.0, turn_rule, speed);
    let find_nearest = |is_goal: &dyn Fn(ReachedTile) -> bool| {
        search.explore(&starts, SAFETY_MARGIN, is_goal).ok()
    };

    let hunting_time = hunting_time(me, &rules);
    let has_prey = |reached: ReachedTile| {
        let is_prey = |opponent: &Opponent| {
            opponent.tile == reached.tile && opponent.rival.form == RivalForm::Small
        };
        reached.time < hunting_time && opponents.iter().any(is_prey)
    };
    // Narrowly losing the race for an egg leaves a duck right next to the one that is growing.
    let wins_race_to = |reached: ReachedTile| {
        let mut ducks = opponents.iter().filter(|other| other.rival.form.is_duck());
        ducks.all(|duck| reached.time <= duck.ticks_to(reached.tile, &rules) * speed + TILE)
    };
    let has_winnable_egg = |reached: ReachedTile| {
        let has_egg = food.has_egg(reached.tile);
        has_egg && reached.time < 2 * sight && wins_race_to(reached)
    };
    // A dot counts for the team whoever eats it, so following a partner would gain nothing.
    let partner_tile = rivals
        .iter()
        .filter(|(other, rival, _)| **other != seat && rival.form.is_duck())
        .find(|(other, ..)| sides.are_allies(seat, **other))
        .map(|(.., (position, ..))| position.tile());
    let is_left_to_partner = |tile: IVec2| {
        partner_tile.is_some_and(|partner| {
            let partner_distance = partner.manhattan_distance(tile);
            partner_distance <= PARTNER_RANGE
                && partner_distance < position.tile().manhattan_distance(tile)
        })
    };
    let has_safe_dot = |reached: ReachedTile| {
        let has_dot = food.by_tile[reached.tile] == Some(FoodKind::Dot);
        let is_clear_away = |later: ReachedTile| later.time >= reached.time + ESCAPE_ROOM;
        has_dot
            && !is_left_to_partner(reached.tile)
            && search
                .explore(&[reached], SAFETY_MARGIN, is_clear_away)
                .is_ok()
    };

    let mut goal = None;
    if hunting_time > 0 {
        goal = find_nearest(&has_prey);
    }
    if me.form.is_duck() {
        goal = goal.or_else(|| find_nearest(&has_winnable_egg));
        // A duck that is being chased has no time for dots.
        let is_chased = search.danger[position.tile()] < ESCAPE_ROOM;
        if !is_chased {
            goal = goal.or_else(|| find_nearest(&has_safe_dot));
        }
    }
    let goal = goal.or_else(|| {
        let has_food = |tile: &IVec2| food.by_tile[*tile].is_some();
        if !me.form.is_duck() || nearby_tiles.iter().any(has_food) {
            return search.safest_tile(&starts, |_| 0);
        }
        // Any food is further away than the bot plans, so it prefers the tiles in that direction.
        let all_food = maze.reachable_tiles.iter().copied().filter(has_food);
        let nearest = all_food.min_by_key(|tile| tile.manhattan_distance(position.tile()));
        search.safest_tile(&starts, |tile| {
            nearest.map_or(0, |food| food.manhattan_distance(tile) as TravelTime * TILE)
        })
    });
    key_towards(goal, position, facing, turn_rule)
}

/// Returns for how long a rival can still beat small ducks.
fn hunting_time(rival: Rival, rules: &MatchRules) -> TravelTime {
    let speed = rival.speed(rules);
    match rival.form {
        RivalForm::Growing(_) => i32::from(rules.big_ticks) * speed,
        RivalForm::Big(ticks) => i32::from(ticks) * speed,
        RivalForm::Waiting(_) | RivalForm::Enemy => TravelTime::MAX,
        RivalForm::Small | RivalForm::Safe(_) => 0,
    }
}

/// Returns the earliest time at which an opponent or a closing ring could beat `me` on each of
/// `nearby_tiles`. Every other tile counts as dangerous already, which keeps searches off it.
fn danger_map(
    me: Rival,
    opponents: &[Opponent],
    nearby_tiles: &[IVec2],
    maze: &Maze,
    arena: &Arena,
    clock: &RoundClock,
    rules: &MatchRules,
) -> Grid<TravelTime> {
    let speed = me.speed(rules);
    let mut danger = maze.terrain.filled(TravelTime::MIN);
    for &tile in nearby_tiles {
        let ticks_until_closed =
            arena.ring_of[tile].map(|ring| clock.ticks_until_closed(ring, arena) as i32);
        let soonest = opponents
            .iter()
            .filter_map(|opponent| opponent.ticks_until_harm(me.form, tile, rules))
            .chain(ticks_until_closed)
            .min();
        danger[tile] = soonest.map_or(TravelTime::MAX, |ticks| ticks * speed);
    }
    danger
}

/// A rival of another side, as the bot sees it.
struct Opponent {
    rival: Rival,
    tile: IVec2,
    /// The opponent's steps to every tile, as far as [`PLANNING_STEPS`].
    steps: Grid<u32>,
}

impl Opponent {
    fn new(rival: Rival, tile: IVec2, maze: &Maze) -> Self {
        let (steps, _) = maze.distances_within([tile], PLANNING_STEPS, MoverKind::Duck);
        Self { rival, tile, steps }
    }

    fn ticks_to(&self, tile: IVec2, rules: &MatchRules) -> i32 {
        // The limit keeps an unreachable tile from overflowing the multiplication.
        let steps = self.steps[tile].min(u16::MAX.into()) as i32;
        steps * TILE / self.rival.speed(rules)
    }

    /// Returns the soonest that this opponent could beat a `victim` on `tile`, if it can at all.
    fn ticks_until_harm(&self, victim: RivalForm, tile: IVec2, rules: &MatchRules) -> Option<i32> {
        let travel_ticks = self.ticks_to(tile, rules);
        let big_ticks = i32::from(rules.big_ticks);
        // How long the opponent must wait before it moves, and when it stops being dangerous.
        let (wait, harmless_from) = match self.rival.form {
            RivalForm::Big(left) => (0, i32::from(left)),
            RivalForm::Growing(left) => (i32::from(left), big_ticks + i32::from(left)),
            RivalForm::Waiting(left) if victim.is_duck() => (i32::from(left), i32::MAX),
            RivalForm::Enemy if victim.is_duck() => (0, i32::MAX),
            _ => return None,
        };
        let victim_safe_until = match victim {
            RivalForm::Safe(left) | RivalForm::Big(left) => i32::from(left),
            RivalForm::Growing(_) => big_ticks,
            _ => 0,
        };
        let soonest = (wait + travel_ticks).max(victim_safe_until);
        (soonest < harmless_from).then_some(soonest)
    }
}
