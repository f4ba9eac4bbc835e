//! The autopilot for Classic and Arcade. It never reads an enemy's random numbers or plans.
//!
//! On each tick it works out how soon an enemy could be on each tile. It then heads for the first
//! of these that it can reach safely and get away from: a partner's egg, a bonus or an edible enemy
//! nearby, or food. With none of those, it runs to where it would survive longest.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    danger::{VisibleEnemy, mark_danger},
    safe_paths::{
        DuckMotion, ESCAPE_DISTANCE, HORIZON, ReachedTile, SAFETY_MARGIN, SafePathSearch,
        TravelTime, key_towards, search_starts,
    },
};
use crate::{
    games::duckman::{
        components::DuckState,
        maze::Maze,
        mechanics::bonus::Bonus,
        objective::{Objective, ObjectiveProgress},
        resources::Food,
        rules::RoundParams,
    },
    grid::{
        sim::{
            bot_strength::Strength,
            reader::InspectParam,
            seats::{MAX_SEATS, Seat},
            tick::{Key, TICKS_PER_SECOND, TickCount},
            tie_breaker::TieBreaker,
        },
        space::position::{Position, TILE},
    },
};

/// How many dots are checked for an escape route, since each check is a search of its own.
const MAX_DOTS_CHECKED: usize = 6;
/// How far the duck goes out of its way for a bonus or an edible enemy.
const PRIZE_RANGE: TravelTime = 8 * TILE;
/// The duck gets one level bolder after each so many ticks in which nothing is eaten.
const TICKS_PER_BOLDNESS: usize = 15 * TICKS_PER_SECOND as usize;
const MAX_BOLDNESS: usize = 9;

/// The parts of the game that the autopilot reads.
#[derive(SystemParam)]
pub(crate) struct VisibleState<'w, 's> {
    maze: Res<'w, Maze>,
    food: Res<'w, Food>,
    objective: Res<'w, Objective>,
    progress: Res<'w, ObjectiveProgress>,
    params: Res<'w, RoundParams>,
    tick: Res<'w, TickCount>,
    ducks: Query<'w, 's, (&'static Seat, &'static DuckState, DuckMotion<'static>)>,
    enemies: Query<'w, 's, VisibleEnemy>,
    bonuses: Query<'w, 's, &'static Position, With<Bonus>>,
}

impl InspectParam for VisibleState<'static, 'static> {}

/// Returns the key that a bot of `strength` presses in `seat` on this tick.
pub(crate) fn choose_key(
    In((seat, strength)): In<(Seat, Strength)>,
    state: VisibleState,
    tie_breaker: TieBreaker,
) -> Key {
    let own_duck = state.ducks.iter().find(|(other, ..)| **other == seat);
    let Some((_, duck_state, (&position, &facing, stopped, &turn_rule))) = own_duck else {
        return Key::NONE;
    };
    if duck_state.is_egg() || strength.is_distracted(&tie_breaker, seat) {
        return Key::NONE;
    }
    let speed = state.params.duck_speed;
    let starts = search_starts(&state.maze, position, facing, stopped.0, turn_rule, speed);
    let planner = GoalPlanner::new(&state, seat, position.tile(), starts);
    key_towards(planner.choose_goal(), position, facing, turn_rule)
}

/// Chooses the tile that one duck heads for on this tick.
struct GoalPlanner<'a, 'w, 's> {
    state: &'a VisibleState<'w, 's>,
    seat: Seat,
    duck_tile: IVec2,
    search: SafePathSearch<'a>,
    starts: Vec<ReachedTile>,
    /// Enemies can circle the last dots for ever, so the duck takes more risk the longer it waits.
    boldness: i32,
    /// The seat and the tile of each partner that is in play.
    partners: Vec<(Seat, IVec2)>,
    /// The tiles of the partners that wait to be hatched.
    partner_eggs: Vec<IVec2>,
    /// The tile of each bonus and edible enemy, with the time by which the duck must get there.
    prizes: Vec<(IVec2, TravelTime)>,
    /// The tiles of the enemies in a hunt, where they take the place of food.
    hunted_enemies: Vec<IVec2>,
}

impl<'a, 'w, 's> GoalPlanner<'a, 'w, 's> {
    fn new(
        state: &'a VisibleState<'w, 's>,
        seat: Seat,
        duck_tile: IVec2,
        starts: Vec<ReachedTile>,
    ) -> Self {
        let mut partners = Vec::new();
        let mut partner_eggs = Vec::new();
        for (&other_seat, duck_state, (position, ..)) in &state.ducks {
            if duck_state.is_egg() {
                partner_eggs.push(position.tile());
            } else if other_seat != seat {
                partners.push((other_seat, position.tile()));
            }
        }

        let mut danger = state.maze.terrain.filled(TravelTime::MAX);
        let mut hunted_enemies = Vec::new();
        let mut prizes = Vec::new();
        for bonus in &state.bonuses {
            prizes.push((bonus.tile(), HORIZON));
        }
        for enemy in &state.enemies {
            if enemy.is_returning_home() {
                continue;
            }
            if *state.objective == Objective::EatAllEnemies {
                hunted_enemies.push(enemy.position.tile());
                continue;
            }
            mark_danger(&mut danger, &state.maze, *state.params, &enemy);
            // Only Arcade's enemies slow down enough to be worth chasing. They still flee, so the
            // duck counts on just a third of the time for which they stay edible.
            if enemy.has_arcade_ai() {
                let deadline = enemy.edible.0 as i32 * state.params.duck_speed / 3;
                prizes.push((enemy.position.tile(), deadline));
            }
        }

        let ticks_waited = state.tick.0 - state.progress.last_progress_tick;
        Self {
            state,
            seat,
            duck_tile,
            search: SafePathSearch {
                maze: &state.maze,
                danger,
            },
            starts,
            boldness: (ticks_waited / TICKS_PER_BOLDNESS).min(MAX_BOLDNESS) as i32,
            partners,
            partner_eggs,
            prizes,
            hunted_enemies,
        }
    }

    fn choose_goal(&self) -> Option<ReachedTile> {
        self.find_partner_egg()
            .or_else(|| self.find_prize())
            .or_else(|| self.find_unclaimed_food())
            .or_else(|| self.find_food(|_| true))
            .or_else(|| self.find_safest_tile())
    }

    fn find_partner_egg(&self) -> Option<ReachedTile> {
        if self.partner_eggs.is_empty() {
            return None;
        }
        self.find_nearest(|reached| {
            self.partner_eggs.contains(&reached.tile) && self.can_escape_from(reached)
        })
    }

    fn find_prize(&self) -> Option<ReachedTile> {
        if self.prizes.is_empty() {
            return None;
        }
        let is_prize = |reached: ReachedTile| {
            self.prizes.iter().any(|&(tile, deadline)| {
                tile == reached.tile && reached.time < deadline.min(PRIZE_RANGE)
            })
        };
        // Accepting any tile beyond the range ends the search early.
        self.find_nearest(|reached| reached.time > PRIZE_RANGE || is_prize(reached))
            .filter(|&reached| is_prize(reached) && self.can_escape_from(reached))
    }

    /// Finds food that no partner is nearer to, which keeps the ducks from following each other.
    fn find_unclaimed_food(&self) -> Option<ReachedTile> {
        if self.partners.is_empty() {
            return None;
        }
        self.find_food(|tile| !self.is_claimed_by_partner(tile))
    }

    /// Finds the nearest food on a tile that `is_allowed` accepts, or in a hunt the nearest enemy.
    fn find_food(&self, is_allowed: impl Fn(IVec2) -> bool) -> Option<ReachedTile> {
        let mut checked = 0;
        self.find_nearest(|reached| {
            if self.hunted_enemies.contains(&reached.tile) {
                return true;
            }
            if !self.has_food(reached.tile) || !is_allowed(reached.tile) {
                return false;
            }
            // An egg is always worth checking, since it makes the enemies harmless.
            if checked >= MAX_DOTS_CHECKED && !self.has_egg(reached.tile) {
                return false;
            }
            checked += 1;
            self.can_escape_from(reached)
        })
    }

    fn find_safest_tile(&self) -> Option<ReachedTile> {
        // A duck that has waited for a while stays near some food, ready for a gap.
        let waiting_food = if self.boldness > 0 {
            let mut tiles = self.state.food.by_tile.tiles();
            tiles.find(|&tile| self.has_food(tile))
        } else {
            None
        };
        self.search.safest_tile(&self.starts, |tile| {
            let tiles_to_food = waiting_food.map_or(0, |food| food.manhattan_distance(tile) as i32);
            let crowding_penalty = if self.is_claimed_by_partner(tile) {
                3 * TILE
            } else {
                0
            };
            tiles_to_food * self.boldness * TILE / 32 + crowding_penalty
        })
    }

    fn find_nearest(&self, is_goal: impl FnMut(ReachedTile) -> bool) -> Option<ReachedTile> {
        self.search
            .explore(&self.starts, SAFETY_MARGIN, is_goal)
            .ok()
    }

    /// Returns whether the duck could run on far enough from `goal`, or on to an egg.
    fn can_escape_from(&self, goal: ReachedTile) -> bool {
        let escape_time = goal.time + ESCAPE_DISTANCE - self.boldness * TILE;
        let has_escaped =
            |reached: ReachedTile| reached.time >= escape_time || self.has_egg(reached.tile);
        self.search
            .explore(&[goal], SAFETY_MARGIN, has_escaped)
            .is_ok()
    }

    /// Returns whether a partner is nearer to `tile` than this duck is.
    fn is_claimed_by_partner(&self, tile: IVec2) -> bool {
        // Ducks that are equally near share the maze out: each quarter favours a different seat.
        let half = 2 * tile / self.state.maze.terrain.size();
        let quarter = (half.x + 2 * half.y) as usize;
        let rank = |seat: Seat, duck_tile: IVec2| {
            let tie_break = (seat.0 + quarter) % MAX_SEATS;
            (duck_tile.manhattan_distance(tile), tie_break)
        };
        self.partners.iter().any(|&(partner, partner_tile)| {
            rank(partner, partner_tile) < rank(self.seat, self.duck_tile)
        })
    }

    fn has_food(&self, tile: IVec2) -> bool {
        self.state.food.by_tile[tile].is_some()
    }

    fn has_egg(&self, tile: IVec2) -> bool {
        self.state.food.has_egg(tile)
    }
}
