//! Overflow's autopilot, which can also play as a simpler bot that only follows the dots.
//!
//! It tries every route for some twenty tiles ahead, and takes the one that is worth most. It reads
//! only what the screen shows, and never a hunter's plans or random numbers. Like a person, it
//! presses each turn as early as it can.

use std::ops::Range;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    components::Sleeper,
    course::Course,
    quack,
    resources::{Halves, Quacks, Stack},
    rules::RunRules,
    trail::Trail,
};
use crate::{
    games::duckman::{
        bots::{
            danger::{VisibleEnemy, mark_danger},
            safe_paths::{SAFETY_MARGIN, TravelTime, search_starts},
        },
        components::Player,
        maze::{Maze, MoverKind},
        mechanics::bonus::Bonus,
        resources::{Food, FoodKind},
        rules::{MazeRules, RoundParams},
    },
    grid::{
        sim::{
            reader::InspectParam,
            tick::{Key, TICKS_PER_SECOND, TickCount},
        },
        space::{
            direction::Direction,
            map::Grid,
            movement::{Stopped, TurnRule},
            position::{Position, TILE},
        },
    },
};

/// What a bot goes out of its way for, apart from dots and bonuses.
#[derive(Clone, Copy)]
pub(super) struct OverflowStrategy {
    /// The bot avoids eggs until the stack is this long. With `None`, it ignores eggs, sleepers and
    /// edible followers.
    pub target_stack: Option<usize>,
}

pub(super) const AUTOPILOT_STRATEGY: OverflowStrategy = OverflowStrategy {
    target_stack: Some(35),
};

// What each thing is worth to the search. These are not the game's points.
const DOT_VALUE: i32 = 10;
/// This is shared among a half's remaining dots, so that the last few are not left behind.
const CLEARING_VALUE: i32 = 150;
const BONUS_VALUE: i32 = 100;
const SLEEPER_VALUE: i32 = 6;
const EDIBLE_FOLLOWER_VALUE: i32 = 80;
/// An egg is worth this when the stack is long enough, and minus this before then.
const EGG_VALUE: i32 = 250;
const CAUGHT_VALUE: i32 = -4000;

/// Further ahead than this, a hunter may well go another way, so the search ignores it.
const HUNTER_HORIZON: TravelTime = 8 * TILE;
const MAX_ROUTE_TILES: usize = 24;
/// This keeps the search short in a maze that is all junctions.
const MAX_ROUTE_FORKS: u32 = 7;
/// With this little time left, any egg is worth eating.
const ENDGAME_TICKS: usize = 20 * TICKS_PER_SECOND as usize;

pub(super) fn choose_key(
    In(strategy): In<OverflowStrategy>,
    bot_view: OverflowBotView,
    rules: Res<MazeRules>,
    quacks: Res<Quacks>,
    duck: Single<(&Position, &Direction, &Stopped), With<Player>>,
) -> Key {
    let (&position, &facing, stopped) = *duck;
    let turn_rule = rules.duck.turning;
    let speed = bot_view.params.duck_speed;
    let mut search = LookaheadSearch::new(&bot_view, strategy);
    for start in search_starts(
        &bot_view.maze,
        position,
        facing,
        stopped.0,
        turn_rule,
        speed,
    ) {
        // A start with a first direction turns the duck round, which would meet a dangerous stack.
        if start.first_direction.is_some() && bot_view.stack.is_dangerous() {
            continue;
        }
        let direction = start.first_direction.unwrap_or(facing);
        search.explore(start.tile, direction, start.time, 0, MAX_ROUTE_FORKS);
    }

    // Quacks are scarce, so one is used only when even the best route is about to be cut off.
    let route = search.best;
    let is_cornered = route.ends_caught && route.steps.len() <= 2;
    if is_cornered
        && quacks.is_ready(bot_view.tick.0 + 1)
        && bot_view.is_enemy_ahead(position, facing)
    {
        return quack::KEY;
    }
    direction_to_press(&route.steps, &bot_view.maze, position, facing, turn_rule).into()
}

/// Returns the direction of the route's next turn, or `facing` if it is too soon to press that.
fn direction_to_press(
    steps: &[(IVec2, Direction)],
    maze: &Maze,
    position: Position,
    facing: Direction,
    turn_rule: TurnRule,
) -> Direction {
    let Some(turn_index) = steps.iter().position(|&(_, direction)| direction != facing) else {
        return facing;
    };
    let (_, turn) = steps[turn_index];
    // A key that is pressed now takes the first opening: one before the junction that the route
    // turns at, or even one that the duck has only just passed.
    let tile_just_passed = turn_rule
        .allows_late_turn(position, facing)
        .then(|| position.tile());
    let has_earlier_opening = steps[..turn_index.saturating_sub(1)]
        .iter()
        .map(|&(tile, _)| tile)
        .chain(tile_just_passed)
        .any(|tile| maze.can_step(tile, turn, MoverKind::Duck));
    if turn.is_perpendicular_to(facing) && has_earlier_opening {
        facing
    } else {
        turn
    }
}

/// What a bot can see of a run.
#[derive(SystemParam)]
pub(super) struct OverflowBotView<'w, 's> {
    maze: Res<'w, Maze>,
    food: Res<'w, Food>,
    course: Res<'w, Course>,
    halves: Res<'w, Halves>,
    params: Res<'w, RoundParams>,
    run: Res<'w, RunRules>,
    stack: Res<'w, Stack>,
    trail: Res<'w, Trail>,
    tick: Res<'w, TickCount>,
    positions: Query<'w, 's, &'static Position>,
    hunters: Query<'w, 's, VisibleEnemy>,
    sleepers: Query<'w, 's, &'static Position, With<Sleeper>>,
    bonuses: Query<'w, 's, &'static Position, With<Bonus>>,
}

impl InspectParam for OverflowBotView<'static, 'static> {}

impl OverflowBotView<'_, '_> {
    fn follower_positions(&self) -> impl Iterator<Item = &Position> {
        self.positions.iter_many(&self.stack.followers)
    }

    /// Returns whether a dangerous enemy is close in front of the duck.
    fn is_enemy_ahead(&self, duck: Position, facing: Direction) -> bool {
        let is_close_ahead = |enemy: &Position| {
            let offset = enemy.point() - duck.point();
            offset.dot(facing.step()) > 0 && offset.abs().element_sum() < 3 * TILE
        };
        let is_hunter_ahead = self
            .hunters
            .iter()
            .any(|hunter| hunter.edible.0 == 0 && is_close_ahead(hunter.position));
        is_hunter_ahead
            || (self.stack.is_dangerous() && self.follower_positions().any(is_close_ahead))
    }

    /// Returns what visiting each tile is worth.
    fn tile_values(&self, strategy: OverflowStrategy) -> Grid<i32> {
        let egg_value = self.egg_value(strategy);
        let mut values = Grid::from_fn(self.maze.terrain.size(), |tile| {
            match self.food.by_tile[tile] {
                None => 0,
                Some(FoodKind::Egg) => egg_value,
                Some(FoodKind::Dot) => self.dot_value(tile),
            }
        });
        for bonus in &self.bonuses {
            values[bonus.tile()] += BONUS_VALUE;
        }
        if strategy.target_stack.is_none() {
            return values;
        }
        if self.stack.followers.len() < self.run.stack.longest.into() {
            for sleeper in &self.sleepers {
                values[sleeper.tile()] += SLEEPER_VALUE;
            }
        }
        if self.stack.can_be_eaten() {
            for follower in self.follower_positions() {
                values[follower.tile()] += EDIBLE_FOLLOWER_VALUE;
            }
        }
        values
    }

    fn egg_value(&self, strategy: OverflowStrategy) -> i32 {
        let Some(target_stack) = strategy.target_stack else {
            return 0;
        };
        let is_long_enough = self.stack.followers.len() >= target_stack;
        let is_endgame = self.run.ticks_left(self.tick.0) < ENDGAME_TICKS;
        if self.stack.edible_ticks == 0 && (is_long_enough || is_endgame) {
            EGG_VALUE
        } else {
            -EGG_VALUE
        }
    }

    fn dot_value(&self, tile: IVec2) -> i32 {
        let side = self.course.side_of(tile);
        let dots_left = side.map_or(0, |side| self.halves.dots_left[side as usize]);
        DOT_VALUE + CLEARING_VALUE / dots_left.max(1) as i32
    }

    /// Returns the times during which the stack makes each tile deadly.
    fn stack_danger(&self) -> Grid<Range<TravelTime>> {
        let mut danger = self.maze.terrain.filled(0..0);
        if self.stack.can_be_eaten() {
            // Edible followers stand still, so each is a danger where it is once the egg wears off.
            let edible_time =
                (self.stack.edible_ticks as i32).saturating_mul(self.params.duck_speed);
            for follower in self.follower_positions() {
                danger[follower.tile()] = edible_time - SAFETY_MARGIN..TravelTime::MAX;
            }
        } else if self.stack.is_dangerous() {
            // Each tile of the trail is deadly until the tail has passed it. The last two tiles are
            // left out, or the duck's own tile would count.
            for (tile, distance) in self.trail.tiles_from(self.stack.tail) {
                if distance < self.trail.length - 2 * TILE {
                    let tail_passes = distance - self.stack.tail;
                    danger[tile] = TravelTime::MIN..tail_passes + 2 * SAFETY_MARGIN;
                }
            }
        }
        danger
    }
}

/// A route that the search has tried to its end.
#[derive(Default)]
struct ScoredRoute {
    /// Each tile, with the direction in which the duck enters it.
    steps: Vec<(IVec2, Direction)>,
    /// This is `None` only before any route has been tried.
    value: Option<i32>,
    ends_caught: bool,
}

/// A depth-first search of every route ahead of the duck.
struct LookaheadSearch<'a> {
    maze: &'a Maze,
    tile_values: Grid<i32>,
    /// The steps from each tile to the nearest dot, or to anything better.
    steps_to_food: Grid<u32>,
    /// The earliest time at which a hunter could harm the duck on each tile.
    hunter_danger: Grid<TravelTime>,
    stack_danger: Grid<Range<TravelTime>>,
    /// A loop that is shorter than this would run into the duck's own stack.
    min_safe_loop: TravelTime,
    /// The route that is being tried.
    steps: Vec<(IVec2, Direction)>,
    best: ScoredRoute,
}

/// Returns what `value` is worth if it takes `time` to reach. Nearer things count for much more.
fn discounted(value: i32, time: TravelTime) -> i32 {
    let tiles = time.clamp(0, 300 * TILE) / TILE;
    value * 200_000 / (10 + tiles).pow(2)
}

impl<'a> LookaheadSearch<'a> {
    fn new(bot_view: &'a OverflowBotView, strategy: OverflowStrategy) -> Self {
        let maze = &*bot_view.maze;
        let mut hunter_danger = maze.terrain.filled(TravelTime::MAX);
        for hunter in &bot_view.hunters {
            if !hunter.is_returning_home() {
                mark_danger(&mut hunter_danger, maze, *bot_view.params, &hunter);
            }
        }
        let tile_values = bot_view.tile_values(strategy);
        let food_tiles = tile_values
            .iter()
            .filter(|&(_, &value)| value >= DOT_VALUE)
            .map(|(tile, _)| tile);
        let min_safe_loop = if bot_view.stack.is_dangerous() {
            bot_view.trail.length - bot_view.stack.tail + 3 * TILE
        } else {
            0
        };
        Self {
            maze,
            steps_to_food: maze.distances_to(food_tiles, MoverKind::Duck),
            tile_values,
            hunter_danger,
            stack_danger: bot_view.stack_danger(),
            min_safe_loop,
            steps: Vec::new(),
            best: ScoredRoute::default(),
        }
    }

    /// Tries every way to go on after entering `tile` at `time`, with `value` gained before it.
    fn explore(
        &mut self,
        tile: IVec2,
        heading: Direction,
        time: TravelTime,
        mut value: i32,
        forks_left: u32,
    ) {
        // If the route has been on this tile before, it has made a loop, and the food here is gone.
        let loop_length = self
            .steps
            .iter()
            .rev()
            .position(|&(visited, _)| visited == tile)
            .map(|tiles| tiles as i32 * TILE);
        if loop_length.is_none() {
            value += discounted(self.tile_values[tile], time);
        }
        let meets_stack = self.stack_danger[tile].contains(&time)
            || loop_length.is_some_and(|length| length < self.min_safe_loop);
        let may_meet_hunter = time < HUNTER_HORIZON && time + TILE >= self.hunter_danger[tile];

        let maze = self.maze;
        let exits = [heading, heading.turned_left(), heading.turned_right()]
            .into_iter()
            .filter_map(|direction| {
                Some((maze.step(tile, direction, MoverKind::Duck)?, direction))
            });
        let exit_count = exits.clone().count();
        let is_fork = exit_count > 1;

        self.steps.push((tile, heading));
        if meets_stack {
            self.finish_route(value + discounted(CAUGHT_VALUE, time), true);
        } else if may_meet_hunter {
            // The further away the meeting is, the less likely the hunter is to come this way.
            let uncertainty = (1 + time.max(0) / TILE).pow(2);
            self.finish_route(value + discounted(CAUGHT_VALUE, time) / uncertainty, true);
        } else if self.steps.len() > MAX_ROUTE_TILES
            || exit_count == 0
            || (is_fork && forks_left == 0)
        {
            // A route that ends near more food is better. This also steers towards distant food.
            let time_to_food = self.steps_to_food[tile].min(256) as i32 * TILE;
            self.finish_route(
                value + discounted(3 * DOT_VALUE, time + time_to_food),
                false,
            );
        } else {
            let forks_left = forks_left - u32::from(is_fork);
            for (next, direction) in exits {
                self.explore(next, direction, time + TILE, value, forks_left);
            }
        }
        self.steps.pop();
    }

    /// Keeps the current route if it is the best so far.
    fn finish_route(&mut self, value: i32, ends_caught: bool) {
        if self.best.value.is_none_or(|best| value > best) {
            self.best = ScoredRoute {
                steps: self.steps.clone(),
                value: Some(value),
                ends_caught,
            };
        }
    }
}
