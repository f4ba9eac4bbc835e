//! Two bots that press keys: one only follows the dots, and the autopilot builds stacks.
//!
//! Both try every way ahead for some twenty tiles, and take the one that is worth most. They read what the
//! screen shows, and never a hunter's dice or plans. Like a person, they press a turn as early as they can.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    clock::ticks_left,
    course::Course,
    halves::Halves,
    quack::{self, Quacks},
    rules::RunRules,
    sleepers::Sleeper,
    stack::Stack,
    trail::Trail,
};
use crate::{
    games::duckman::{
        bots::{
            danger::{VisibleEnemy, mark_danger},
            safe_paths::{SAFETY_MARGIN, TravelTime, search_starts},
        },
        components::{Egg, Player},
        maze::{Maze, Mover},
        mechanics::bonus::Bonus,
        resources::Food,
        rules::{MazeRules, RoundParams},
    },
    grid::{
        sim::{
            reader::InspectParam,
            tick::{Key, TICKS_PER_SECOND, TickCount},
        },
        space::{
            movement::Stopped,
            position::{Direction, Grid, Position, TILE},
        },
    },
};

/// What a bot goes out of its way for, beside dots and bonuses.
#[derive(Clone, Copy)]
pub(crate) struct OverflowStrategy {
    /// It leaves eggs alone until the stack is this long. With none, it ignores eggs, sleepers and edible enemies.
    pub eats_at: Option<usize>,
}

pub(crate) const STACKER: OverflowStrategy = OverflowStrategy { eats_at: Some(35) };

const DOT: i32 = 10;
/// Shared among the dots that a half has left, so that a few are not left behind.
const CLEARING: i32 = 150;
const BONUS: i32 = 100;
const SLEEPER: i32 = 6;
const FOLLOWER: i32 = 80;
const RIPE_EGG: i32 = 250;
const CAUGHT: i32 = -4000;
/// Beyond this a hunter may well go another way, so it is no concern yet.
const FAR_OFF: TravelTime = 8 * TILE;

const TILES_AHEAD: usize = 24;
/// Keeps the search short in a maze that is all junctions.
const FORKS_AHEAD: u32 = 7;
/// With this little time left, any egg is worth eating.
const LAST_TICKS: usize = 20 * TICKS_PER_SECOND as usize;

#[derive(SystemParam)]
pub(crate) struct OverflowBotView<'w, 's> {
    maze: Res<'w, Maze>,
    food: Res<'w, Food>,
    course: Res<'w, Course>,
    halves: Res<'w, Halves>,
    tempo: Res<'w, RoundParams>,
    run: Res<'w, RunRules>,
    stack: Res<'w, Stack>,
    trail: Res<'w, Trail>,
    tick: Res<'w, TickCount>,
    positions: Query<'w, 's, &'static Position>,
    hunters: Query<'w, 's, VisibleEnemy>,
    sleepers: Query<'w, 's, &'static Position, With<Sleeper>>,
    bonuses: Query<'w, 's, &'static Position, With<Bonus>>,
    eggs: Query<'w, 's, (), With<Egg>>,
}

impl InspectParam for OverflowBotView<'static, 'static> {}

pub(crate) fn choose_key(
    In(appetite): In<OverflowStrategy>,
    sights: OverflowBotView,
    (rules, quacks): (Res<MazeRules>, Res<Quacks>),
    duck: Single<(&Position, &Direction, &Stopped), With<Player>>,
) -> Key {
    let (&position, &facing, stopped) = *duck;
    let (maze, turning) = (&*sights.maze, rules.duck.turning);
    let mut search = LookaheadSearch::new(&sights, appetite);
    let may_turn_back = sights.stack.followers.is_empty() || sights.stack.edible_ticks > 0;
    for start in search_starts(
        maze,
        position,
        facing,
        stopped.0,
        turning,
        sights.tempo.duck_speed,
    ) {
        if start.first_direction.is_none() || may_turn_back {
            search.explore(
                start.tile,
                start.first_direction.unwrap_or(facing),
                start.time,
                0,
                FORKS_AHEAD,
            );
        }
    }
    let ScoredRoute {
        steps, is_doomed, ..
    } = search.best;
    if is_doomed
        && steps.len() <= 2
        && quacks.is_ready(sights.tick.0 + 1)
        && sights.is_threatened(position, facing)
    {
        return quack::KEY;
    }
    let Some(turn) = steps.iter().position(|&(_, way)| way != facing) else {
        return facing.into();
    };
    let way = steps[turn].1;
    // Pressed now, the key would be taken at any opening before the right one, or just behind her.
    let is_late = turning.allows_late_turn(position, facing);
    let mut sooner = steps[..turn.saturating_sub(1)]
        .iter()
        .map(|step| step.0)
        .chain(is_late.then(|| position.tile()));
    let is_too_soon =
        way.is_perpendicular_to(facing) && sooner.any(|tile| maze.can_step(tile, way, Mover::Duck));
    if is_too_soon { facing } else { way }.into()
}

impl OverflowBotView<'_, '_> {
    /// Whether an enemy that a quack would blow away is close in front of her.
    fn is_threatened(&self, duck: Position, facing: Direction) -> bool {
        let hunters = self
            .hunters
            .iter()
            .filter(|hunter| hunter.edible.0 == 0)
            .map(|hunter| hunter.position);
        let followers = self
            .positions
            .iter_many(&self.stack.followers)
            .filter(|_| self.stack.edible_ticks == 0);
        let mut offsets = hunters.chain(followers).map(|at| at.point() - duck.point());
        offsets.any(|offset| offset.dot(facing.step()) > 0 && offset.abs().element_sum() < 3 * TILE)
    }

    /// What she gains on each tile.
    fn prizes(&self, appetite: OverflowStrategy) -> Grid<i32> {
        let (stack, is_ending) = (
            &*self.stack,
            ticks_left(&self.run, self.tick.0) < LAST_TICKS,
        );
        let egg = match appetite.eats_at {
            None => 0,
            Some(length)
                if stack.edible_ticks == 0 && (stack.followers.len() >= length || is_ending) =>
            {
                RIPE_EGG
            }
            Some(_) => -RIPE_EGG,
        };
        let mut prizes = Grid::from_fn(self.maze.terrain.size(), |tile| {
            match self.food.by_tile[tile] {
                None => 0,
                Some(food) if self.eggs.contains(food) => egg,
                Some(_) => {
                    let left = self
                        .course
                        .side_of(tile)
                        .map_or(0, |side| self.halves.dots_left[side as usize]);
                    DOT + CLEARING / left.max(1) as i32
                }
            }
        });
        self.bonuses
            .iter()
            .for_each(|at| prizes[at.tile()] += BONUS);
        if appetite.eats_at.is_some() {
            let has_room = stack.followers.len() < self.run.stack.longest.into();
            self.sleepers
                .iter()
                .filter(|_| has_room)
                .for_each(|at| prizes[at.tile()] += SLEEPER);
            let edible = self
                .positions
                .iter_many(&stack.followers)
                .filter(|_| stack.edible_ticks > 0);
            edible.for_each(|at| prizes[at.tile()] += FOLLOWER);
        }
        prizes
    }

    /// From when to when the stack is deadly on each tile.
    fn stack_times(&self) -> Grid<(TravelTime, TravelTime)> {
        let (stack, mut times) = (&*self.stack, self.maze.terrain.filled((0, TravelTime::MIN)));
        if stack.edible_ticks > 0 {
            let wakes =
                (stack.edible_ticks as i32).saturating_mul(self.tempo.duck_speed) - SAFETY_MARGIN;
            self.positions
                .iter_many(&stack.followers)
                .for_each(|at| times[at.tile()] = (wakes, TravelTime::MAX));
        } else if !stack.followers.is_empty() {
            let behind = self
                .trail
                .tiles_from(stack.tail)
                .filter(|&(_, along)| along < self.trail.length - 2 * TILE);
            behind.for_each(|(tile, along)| {
                times[tile] = (TravelTime::MIN, along - stack.tail + 2 * SAFETY_MARGIN)
            });
        }
        times
    }
}

#[derive(Default)]
struct ScoredRoute {
    /// Each tile, with the way that she comes to it.
    steps: Vec<(IVec2, Direction)>,
    worth: Option<i32>,
    is_doomed: bool,
}

struct LookaheadSearch<'a> {
    maze: &'a Maze,
    prizes: Grid<i32>,
    /// Steps to the nearest dot, or to anything better.
    to_food: Grid<u32>,
    hunted_from: Grid<TravelTime>,
    stack_times: Grid<(TravelTime, TravelTime)>,
    /// How much of her path is deadly behind her.
    stack_length: TravelTime,
    steps: Vec<(IVec2, Direction)>,
    best: ScoredRoute,
}

/// What a prize is worth when it takes so long to reach.
fn later(prize: i32, time: TravelTime) -> i32 {
    let tiles = time.clamp(0, 300 * TILE) / TILE;
    prize * 200_000 / (10 + tiles).pow(2)
}

impl<'a> LookaheadSearch<'a> {
    fn new(sights: &'a OverflowBotView, appetite: OverflowStrategy) -> Self {
        let (maze, stack, prizes) = (&*sights.maze, &*sights.stack, sights.prizes(appetite));
        let mut hunted_from = maze.terrain.filled(TravelTime::MAX);
        for hunter in sights
            .hunters
            .iter()
            .filter(|hunter| !hunter.is_returning_home())
        {
            mark_danger(&mut hunted_from, maze, *sights.tempo, &hunter);
        }
        let food = prizes
            .iter()
            .filter(|&(_, &prize)| prize >= DOT)
            .map(|(tile, _)| tile);
        let is_deadly = stack.edible_ticks == 0 && !stack.followers.is_empty();
        Self {
            maze,
            to_food: maze.distances_to(food, Mover::Duck),
            prizes,
            hunted_from,
            stack_times: sights.stack_times(),
            stack_length: if is_deadly {
                sights.trail.length - stack.tail + 3 * TILE
            } else {
                0
            },
            steps: Vec::new(),
            best: ScoredRoute::default(),
        }
    }

    /// Tries every way on from coming to `tile` at `time`, with `worth` gained so far.
    fn explore(&mut self, tile: IVec2, way: Direction, time: TravelTime, worth: i32, forks: u32) {
        let loop_length = self
            .steps
            .iter()
            .rev()
            .position(|step| step.0 == tile)
            .map(|tiles| tiles as i32 * TILE);
        let (from, until) = self.stack_times[tile];
        let meets_stack =
            (from..until).contains(&time) || loop_length.is_some_and(|it| it < self.stack_length);
        let worth = worth
            + if loop_length.is_none() {
                later(self.prizes[tile], time)
            } else {
                0
            };
        let ways = [way, way.turned_left(), way.turned_right()];
        let maze = self.maze;
        let ways = ways
            .into_iter()
            .filter_map(|way| Some((maze.step(tile, way, Mover::Duck)?, way)));
        let choices = ways.clone().count();

        self.steps.push((tile, way));
        if meets_stack {
            self.consider(worth + later(CAUGHT, time), true);
        } else if time < FAR_OFF && time + TILE >= self.hunted_from[tile] {
            self.consider(
                worth + later(CAUGHT, time) / (1 + time.max(0) / TILE).pow(2),
                true,
            );
        } else if self.steps.len() > TILES_AHEAD || choices == 0 || (choices > 1 && forks == 0) {
            let further = self.to_food[tile].min(256) as i32 * TILE;
            self.consider(worth + later(3 * DOT, time + further), false);
        } else {
            let forks = forks - u32::from(choices > 1);
            for (next, way) in ways {
                self.explore(next, way, time + TILE, worth, forks);
            }
        }
        self.steps.pop();
    }

    fn consider(&mut self, worth: i32, is_doomed: bool) {
        if Some(worth) > self.best.worth {
            self.best = ScoredRoute {
                steps: self.steps.clone(),
                worth: Some(worth),
                is_doomed,
            };
        }
    }
}
