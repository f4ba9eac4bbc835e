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
        autopilot::{EnemySeen, mark_danger},
        bonus::Bonus,
        collisions::{Egg, Food},
        hunters::Hunter,
        maze::{Ground, Maze},
        player::Player,
        rules::{Rules, Tempo},
        safe_paths::{MARGIN, Travel, starts},
    },
    grid::{
        motion::Stopped,
        paths::distances,
        reader::OnlyReads,
        space::{Direction, Grid, Position, TILE},
        tick::{Key, TICKS_PER_SECOND, TickCount},
    },
};

/// What a bot goes out of its way for, beside dots and bonuses.
#[derive(Clone, Copy)]
pub(crate) struct Appetite {
    /// It leaves eggs alone until the stack is this long. With none, it ignores eggs, sleepers and edible enemies.
    pub eats_at: Option<usize>,
}

pub(super) const STACKER: Appetite = Appetite { eats_at: Some(35) };

const DOT: i32 = 10;
/// Shared among the dots that a half has left, so that a few are not left behind.
const CLEARING: i32 = 150;
const BONUS: i32 = 100;
const SLEEPER: i32 = 6;
const FOLLOWER: i32 = 80;
const RIPE_EGG: i32 = 250;
const CAUGHT: i32 = -4000;
/// Beyond this a hunter may well go another way, so it is no concern yet.
const FAR_OFF: Travel = 8 * TILE;

const TILES_AHEAD: usize = 24;
/// Keeps the search short in a maze that is all junctions.
const FORKS_AHEAD: u32 = 7;
/// With this little time left, any egg is worth eating.
const LAST_TICKS: usize = 20 * TICKS_PER_SECOND as usize;

#[derive(SystemParam)]
pub(super) struct Sights<'w, 's> {
    maze: Res<'w, Maze>,
    food: Res<'w, Food>,
    course: Res<'w, Course>,
    halves: Res<'w, Halves>,
    tempo: Res<'w, Tempo>,
    run: Res<'w, RunRules>,
    stack: Res<'w, Stack>,
    trail: Res<'w, Trail>,
    tick: Res<'w, TickCount>,
    positions: Query<'w, 's, &'static Position>,
    hunters: Query<'w, 's, EnemySeen<'static>>,
    sleepers: Query<'w, 's, &'static Position, With<Sleeper>>,
    bonuses: Query<'w, 's, &'static Position, With<Bonus>>,
    eggs: Query<'w, 's, (), With<Egg>>,
}

impl OnlyReads for Sights<'static, 'static> {}

pub(super) fn choose_key(
    In(appetite): In<Appetite>,
    sights: Sights,
    (rules, quacks): (Res<Rules>, Res<Quacks>),
    duck: Single<(&Position, &Direction, &Stopped), With<Player>>,
) -> Key {
    let (&position, &facing, stopped) = *duck;
    let (maze, turning) = (&*sights.maze, rules.duck.turning);
    let mut search = Search::new(&sights, appetite);
    let may_turn_back = sights.stack.line.is_empty() || sights.stack.edible > 0;
    for start in starts(
        maze,
        position,
        facing,
        stopped.0,
        turning,
        sights.tempo.duck_speed,
    ) {
        if start.key.is_none() || may_turn_back {
            search.explore(
                start.tile,
                start.key.unwrap_or(facing),
                start.time,
                0,
                FORKS_AHEAD,
            );
        }
    }
    let Plan {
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
    let is_too_soon = way.crosses(facing) && sooner.any(|tile| maze.is_roamable(tile + way.step()));
    if is_too_soon { facing } else { way }.into()
}

impl Sights<'_, '_> {
    /// Whether an enemy that a quack would blow away is close in front of her.
    fn is_threatened(&self, duck: Position, facing: Direction) -> bool {
        let hunters = self
            .hunters
            .iter()
            .filter(|hunter| hunter.2.0 == 0)
            .map(|hunter| hunter.0);
        let followers = self
            .positions
            .iter_many(&self.stack.line)
            .filter(|_| self.stack.edible == 0);
        let mut offsets = hunters.chain(followers).map(|at| at.point() - duck.point());
        offsets.any(|offset| offset.dot(facing.step()) > 0 && offset.abs().element_sum() < 3 * TILE)
    }

    /// What she gains on each tile.
    fn prizes(&self, appetite: Appetite) -> Grid<i32> {
        let (stack, is_ending) = (
            &*self.stack,
            ticks_left(&self.run, self.tick.0) < LAST_TICKS,
        );
        let egg = match appetite.eats_at {
            None => 0,
            Some(length) if stack.edible == 0 && (stack.line.len() >= length || is_ending) => {
                RIPE_EGG
            }
            Some(_) => -RIPE_EGG,
        };
        let mut prizes = Grid::from_fn(self.maze.ground.size(), |tile| match self.food.at[tile] {
            None => 0,
            Some(food) if self.eggs.contains(food) => egg,
            Some(_) => {
                let left = self
                    .course
                    .side_of(tile)
                    .map_or(0, |side| self.halves.dots_left[side as usize]);
                DOT + CLEARING / left.max(1) as i32
            }
        });
        self.bonuses
            .iter()
            .for_each(|at| prizes[at.tile()] += BONUS);
        if appetite.eats_at.is_some() {
            let has_room = stack.line.len() < self.run.stack.longest.into();
            self.sleepers
                .iter()
                .filter(|_| has_room)
                .for_each(|at| prizes[at.tile()] += SLEEPER);
            let edible = self
                .positions
                .iter_many(&stack.line)
                .filter(|_| stack.edible > 0);
            edible.for_each(|at| prizes[at.tile()] += FOLLOWER);
        }
        prizes
    }

    /// From when to when the stack is deadly on each tile.
    fn stack_times(&self) -> Grid<(Travel, Travel)> {
        let (stack, mut times) = (&*self.stack, self.maze.ground.filled((0, Travel::MIN)));
        if stack.edible > 0 {
            let wakes = (stack.edible as i32).saturating_mul(self.tempo.duck_speed) - MARGIN;
            self.positions
                .iter_many(&stack.line)
                .for_each(|at| times[at.tile()] = (wakes, Travel::MAX));
        } else if !stack.line.is_empty() {
            let behind = self
                .trail
                .tiles_from(stack.tail)
                .filter(|&(_, along)| along < self.trail.length - 2 * TILE);
            behind.for_each(|(tile, along)| {
                times[tile] = (Travel::MIN, along - stack.tail + 2 * MARGIN)
            });
        }
        times
    }
}

#[derive(Default)]
struct Plan {
    /// Each tile, with the way that she comes to it.
    steps: Vec<(IVec2, Direction)>,
    worth: Option<i32>,
    is_doomed: bool,
}

struct Search<'a> {
    maze: &'a Maze,
    prizes: Grid<i32>,
    /// Steps to the nearest dot, or to anything better.
    to_food: Grid<u32>,
    hunted_from: Grid<Travel>,
    stack_times: Grid<(Travel, Travel)>,
    /// How much of her path is deadly behind her.
    stack_length: Travel,
    steps: Vec<(IVec2, Direction)>,
    best: Plan,
}

/// What a prize is worth when it takes so long to reach.
fn later(prize: i32, time: Travel) -> i32 {
    let tiles = time.clamp(0, 300 * TILE) / TILE;
    prize * 200_000 / (10 + tiles).pow(2)
}

impl<'a> Search<'a> {
    fn new(sights: &'a Sights, appetite: Appetite) -> Self {
        let (maze, stack, prizes) = (&*sights.maze, &*sights.stack, sights.prizes(appetite));
        let mut hunted_from = maze.ground.filled(Travel::MAX);
        for hunter in sights
            .hunters
            .iter()
            .filter(|hunter| !hunter.4.is_some_and(Hunter::is_homing))
        {
            mark_danger(&mut hunted_from, maze, *sights.tempo, hunter);
        }
        let food = prizes
            .iter()
            .filter(|&(_, &prize)| prize >= DOT)
            .map(|(tile, _)| tile);
        let is_deadly = stack.edible == 0 && !stack.line.is_empty();
        Self {
            maze,
            to_food: distances(&maze.ground, food, Ground::admits_duck),
            prizes,
            hunted_from,
            stack_times: sights.stack_times(),
            stack_length: if is_deadly {
                sights.trail.length - stack.tail + 3 * TILE
            } else {
                0
            },
            steps: Vec::new(),
            best: Plan::default(),
        }
    }

    /// Tries every way on from coming to `tile` at `time`, with `worth` gained so far.
    fn explore(&mut self, tile: IVec2, way: Direction, time: Travel, worth: i32, forks: u32) {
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
            .filter(|way| maze.is_roamable(tile + way.step()));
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
            ways.for_each(|way| self.explore(tile + way.step(), way, time + TILE, worth, forks));
        }
        self.steps.pop();
    }

    fn consider(&mut self, worth: i32, is_doomed: bool) {
        if Some(worth) > self.best.worth {
            self.best = Plan {
                steps: self.steps.clone(),
                worth: Some(worth),
                is_doomed,
            };
        }
    }
}
