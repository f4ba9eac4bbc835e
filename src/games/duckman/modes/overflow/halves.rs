//! Clearing a half, the bonus that this puts in the other one, and the rebuild that eating it brings.

use bevy::{
    ecs::system::{RunSystemOnce, SystemParam},
    prelude::*,
};

use super::{
    clock::ticks_left,
    course::Course,
    pending_walls::{PendingWalls, tiles_under},
    quack::HunterRecall,
    rules::RunRules,
    sleepers::{Punctuation, Sleeper},
    stack::Stack,
    trail::Trail,
};
use crate::{
    games::duckman::{
        components::{Dot, Egg, Player},
        contact::can_eat_at,
        maze::{Maze, MazeTerrain},
        mechanics::bonus::{Bonus, BonusEaten},
        messages::FoodEaten,
        resources::Food,
        rules::{RoundParams, entry_or_last},
    },
    grid::{
        sim::{seats::Seat, tick::TickCount},
        space::position::Position,
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CourseSide {
    Left,
    Right,
}

impl CourseSide {
    pub(crate) const BOTH: [Self; 2] = [Self::Left, Self::Right];

    fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// How the halves stand. Each list is by [`Side`].
#[derive(Resource, Clone, Default)]
pub(crate) struct Halves {
    pub dots_left: [usize; 2],
    pub rebuilds: [usize; 2],
    /// The tick of the last rebuild.
    pub rebuilt_at: [usize; 2],
    /// The last tick on which any wall came or went.
    pub walls_changed_at: usize,
    /// Where the other half's bonus appears.
    bonus_spots: [IVec2; 2],
}

impl Halves {
    pub(crate) fn total_rebuilds(&self) -> usize {
        self.rebuilds.iter().sum()
    }
}

/// On a bonus: the half that eating it rebuilds.
#[derive(Component, Clone)]
pub(crate) struct RebuildsHalf(pub CourseSide);

/// The last dot of a half is gone, and its bonus has appeared there.
#[derive(Message)]
pub(crate) struct HalfCleared {
    pub bonus: Position,
}

#[derive(Message)]
pub(crate) struct HalfRebuilt(pub CourseSide);

pub(crate) fn begin(world: &mut World) {
    world.init_resource::<Halves>();
    let fill = |mut shelves: HalfContents| {
        CourseSide::BOTH
            .into_iter()
            .for_each(|side| shelves.fill(side))
    };
    world
        .run_system_once(fill)
        .expect("the run has been set up");
}

/// All that lies in the halves.
#[derive(SystemParam)]
pub(crate) struct HalfContents<'w, 's> {
    commands: Commands<'w, 's>,
    course: Res<'w, Course>,
    run: Res<'w, RunRules>,
    tick: Res<'w, TickCount>,
    halves: ResMut<'w, Halves>,
    food: ResMut<'w, Food>,
    sleepers: Query<'w, 's, (Entity, &'static Position), With<Sleeper>>,
}

impl HalfContents<'_, '_> {
    /// Replaces whatever is left on that side with what its present half has.
    fn fill(&mut self, side: CourseSide) {
        let Self {
            commands,
            course,
            run,
            tick,
            halves,
            food,
            sleepers,
        } = self;
        let is_late = ticks_left(run, tick.0) <= run.late_egg_ticks.into();
        for (sleeper, _) in sleepers
            .iter()
            .filter(|(_, bed)| course.side_of(bed.tile()) == Some(side))
        {
            commands.entity(sleeper).despawn();
        }
        let mut marks = (halves.total_rebuilds() * 3 + side as usize..).map(Punctuation::plain);
        for (tile, symbol) in course.tiles(side, halves.rebuilds[side as usize]) {
            let at = Position::centre_of(tile);
            if let Some(leftover) = food.by_tile[tile].take() {
                commands.entity(leftover).despawn();
                food.left -= 1;
            }
            match symbol {
                '.' => food.by_tile[tile] = Some(commands.spawn((Dot, at)).id()),
                'O' if !is_late => {}
                'o' | 'O' => food.by_tile[tile] = Some(commands.spawn((Egg, at)).id()),
                'z' => _ = commands.spawn((Sleeper(marks.next().expect("they go round")), at)),
                'Z' => _ = commands.spawn((Sleeper(Punctuation::CARRIER), at)),
                '$' => halves.bonus_spots[side as usize] = tile,
                _ => {}
            }
            food.left += usize::from(food.by_tile[tile].is_some());
            halves.dots_left[side as usize] += usize::from(symbol == '.');
        }
    }
}

pub(crate) fn offer_bonus(
    mut commands: Commands,
    mut eaten: MessageReader<FoodEaten>,
    (course, run, mut halves): (Res<Course>, Res<RunRules>, ResMut<Halves>),
    mut cleared: MessageWriter<HalfCleared>,
) {
    for side in eaten
        .read()
        .filter(|food| !food.was_egg)
        .filter_map(|dot| course.side_of(dot.position.tile()))
    {
        halves.dots_left[side as usize] -= 1;
        if halves.dots_left[side as usize] == 0 {
            let at = Position::centre_of(halves.bonus_spots[side.other() as usize]);
            let grade = halves.total_rebuilds().min(run.bonus_points.len() - 1);
            commands.spawn((
                Bonus {
                    ticks_left: u16::MAX,
                    tier: grade,
                },
                RebuildsHalf(side),
                at,
            ));
            cleared.write(HalfCleared { bonus: at });
        }
    }
}

pub(crate) fn eat_bonus(
    mut commands: Commands,
    (run, tempo): (Res<RunRules>, Res<RoundParams>),
    duck: Single<&Position, With<Player>>,
    bonuses: Query<(Entity, &Position, &Bonus, &RebuildsHalf)>,
    (mut eaten, mut rebuilt): (MessageWriter<BonusEaten>, MessageWriter<HalfRebuilt>),
) {
    for (entity, &at, bonus, rebuilds) in &bonuses {
        if can_eat_at(**duck, at.tile()) {
            commands.entity(entity).despawn();
            let points = entry_or_last(&run.bonus_points, bonus.tier) * tempo.multiplier;
            eaten.write(BonusEaten {
                position: at,
                points,
                seat: Seat::FIRST,
            });
            rebuilt.write(HalfRebuilt(rebuilds.0));
        }
    }
}

pub(crate) fn rebuild(
    mut rebuilt: MessageReader<HalfRebuilt>,
    mut shelves: HalfContents,
    (trail, stack, tick): (Res<Trail>, Res<Stack>, Res<TickCount>),
    mut late_walls: ResMut<PendingWalls>,
    mut bonuses: Query<&mut Position, (With<Bonus>, Without<Sleeper>)>,
) {
    for &HalfRebuilt(side) in rebuilt.read() {
        let halves = &mut *shelves.halves;
        halves.rebuilds[side as usize] += 1;
        (halves.rebuilt_at[side as usize], halves.walls_changed_at) = (tick.0, tick.0);
        shelves.fill(side);
        let HalfContents { course, halves, .. } = &shelves;
        let is_wall = |tile| course.symbol(halves.rebuilds, tile) == '%';
        late_walls.plan(
            trail.tiles_from(stack.tail),
            |tile| course.side_of(tile) == Some(side),
            is_wall,
        );
        // The only other bonus that there can be was lying in this half.
        for mut bonus in &mut bonuses {
            *bonus = Position::centre_of(halves.bonus_spots[side as usize]);
        }
    }
}

/// Brings the maze up to date. A hunter on whom a wall would land goes back to the pen.
pub(crate) fn lay_walls(
    (course, halves, late_walls, tick): (
        Res<Course>,
        Res<Halves>,
        Res<PendingWalls>,
        Res<TickCount>,
    ),
    mut maze: ResMut<Maze>,
    mut hunters: HunterRecall,
) {
    if halves.walls_changed_at == tick.0 {
        *maze = course.maze(halves.rebuilds, late_walls.tiles());
        hunters.forget_plans();
        hunters.blow_home(0, |at| {
            tiles_under(at)
                .into_iter()
                .any(|tile| maze.terrain[tile] == MazeTerrain::Wall)
        });
    }
}
