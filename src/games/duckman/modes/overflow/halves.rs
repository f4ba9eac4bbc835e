//! Clearing a half puts a bonus in the other half, and eating that bonus rebuilds the cleared one.

use bevy::{
    ecs::system::{RunSystemOnce, SystemParam},
    prelude::*,
};

use super::{
    components::{Punctuation, RebuildsHalf, Sleeper},
    course::{Course, CourseSide},
    messages::{HalfCleared, HalfRebuilt},
    pending_walls::PendingWalls,
    resources::{Halves, Stack},
    rules::RunRules,
    system_sets::OverflowSystems,
    trail::Trail,
};
use crate::{
    games::duckman::{
        components::Player,
        contact::can_eat_at,
        mechanics::bonus::{Bonus, BonusEaten},
        messages::FoodEaten,
        resources::{Food, FoodKind},
        rules::{RoundParams, entry_or_last},
    },
    grid::{
        sim::{seats::Seat, tick::TickCount},
        space::position::Position,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (spawn_bonus, eat_bonus, rebuild_half)
            .chain()
            .in_set(OverflowSystems::RebuildHalves),
    );
}

/// Spawns the food and the sleepers of the first two halves.
pub(super) fn fill_first_halves(world: &mut World) {
    world.init_resource::<Halves>();
    let fill_both = |mut contents: HalfContents| {
        for side in CourseSide::BOTH {
            contents.refill(side);
        }
    };
    world
        .run_system_once(fill_both)
        .expect("the run's other resources have been inserted");
}

/// Replaces the food and the sleepers of a half.
#[derive(SystemParam)]
struct HalfContents<'w, 's> {
    commands: Commands<'w, 's>,
    course: Res<'w, Course>,
    run: Res<'w, RunRules>,
    tick: Res<'w, TickCount>,
    halves: ResMut<'w, Halves>,
    food: ResMut<'w, Food>,
    sleepers: Query<'w, 's, (Entity, &'static Position), With<Sleeper>>,
}

impl HalfContents<'_, '_> {
    /// Despawns whatever is left on `side`, and spawns what its current half contains.
    fn refill(&mut self, side: CourseSide) {
        let Self {
            commands,
            course,
            run,
            tick,
            halves,
            food,
            sleepers,
        } = self;
        for (sleeper, position) in sleepers.iter() {
            if course.side_of(position.tile()) == Some(side) {
                commands.entity(sleeper).despawn();
            }
        }

        let has_late_eggs = run.ticks_left(tick.0) <= run.late_egg_ticks.into();
        // Each half starts from a different punctuation mark, so that the stack looks varied.
        let mut next_mark = halves.total_rebuilds() * 3 + side as usize;
        for (tile, symbol) in course.half_tiles(side, halves.rebuilds[side as usize]) {
            let position = Position::centre_of(tile);
            food.remove(commands, tile);
            match symbol {
                '.' => {
                    food.insert(commands, tile, FoodKind::Dot);
                    halves.dots_left[side as usize] += 1;
                }
                'O' if !has_late_eggs => {}
                'o' | 'O' => food.insert(commands, tile, FoodKind::Egg),
                'z' => {
                    commands.spawn((Sleeper(Punctuation::ordinary(next_mark)), position));
                    next_mark += 1;
                }
                'Z' => {
                    commands.spawn((Sleeper(Punctuation::CARRIER), position));
                }
                '$' => halves.bonus_tiles[side as usize] = tile,
                _ => {}
            }
        }
    }
}

/// Counts each half's dots down, and spawns a bonus in the other half when the last is eaten.
fn spawn_bonus(
    mut commands: Commands,
    mut food_eaten: MessageReader<FoodEaten>,
    course: Res<Course>,
    run: Res<RunRules>,
    mut halves: ResMut<Halves>,
    mut half_cleared: MessageWriter<HalfCleared>,
) {
    // Eggs do not count, so that the player can leave one for later.
    for dot in food_eaten.read().filter(|eaten| !eaten.was_egg) {
        let Some(side) = course.side_of(dot.position.tile()) else {
            continue;
        };
        halves.dots_left[side as usize] -= 1;
        if halves.dots_left[side as usize] > 0 {
            continue;
        }
        let bonus_position = Position::centre_of(halves.bonus_tiles[side.other() as usize]);
        let bonus = Bonus {
            // Nothing counts this down in Overflow, so the bonus stays until it is eaten.
            ticks_left: u16::MAX,
            tier: halves.total_rebuilds().min(run.bonus_points.len() - 1),
        };
        commands.spawn((bonus, RebuildsHalf(side), bonus_position));
        half_cleared.write(HalfCleared { bonus_position });
    }
}

/// Lets the duck eat a bonus, which asks for its half to be rebuilt.
fn eat_bonus(
    mut commands: Commands,
    run: Res<RunRules>,
    params: Res<RoundParams>,
    duck: Single<&Position, With<Player>>,
    bonuses: Query<(Entity, &Position, &Bonus, &RebuildsHalf)>,
    mut bonus_eaten: MessageWriter<BonusEaten>,
    mut half_rebuilt: MessageWriter<HalfRebuilt>,
) {
    for (entity, &position, bonus, &RebuildsHalf(side)) in &bonuses {
        if can_eat_at(**duck, position.tile()) {
            commands.entity(entity).despawn();
            bonus_eaten.write(BonusEaten {
                position,
                points: entry_or_last(&run.bonus_points, bonus.tier) * params.multiplier,
                seat: Seat::FIRST,
            });
            half_rebuilt.write(HalfRebuilt(side));
        }
    }
}

/// Gives a side its next half. `pending_walls.rs` then updates the maze itself.
fn rebuild_half(
    mut half_rebuilt: MessageReader<HalfRebuilt>,
    mut contents: HalfContents,
    trail: Res<Trail>,
    stack: Res<Stack>,
    tick: Res<TickCount>,
    mut pending_walls: ResMut<PendingWalls>,
    mut bonuses: Query<&mut Position, (With<Bonus>, Without<Sleeper>)>,
) {
    for &HalfRebuilt(side) in half_rebuilt.read() {
        contents.halves.rebuilds[side as usize] += 1;
        contents.halves.rebuilt_at[side as usize] = tick.0;
        contents.halves.walls_changed_at = tick.0;
        contents.refill(side);

        let HalfContents { course, halves, .. } = &contents;
        pending_walls.keep_path_open(
            trail.tiles_from(stack.tail).map(|(tile, _)| tile),
            |tile| course.side_of(tile) == Some(side),
            |tile| course.symbol_at(halves.rebuilds, tile) == '%',
        );
        // Any other bonus is in this half, where its old tile may now be a wall.
        for mut bonus_position in &mut bonuses {
            *bonus_position = Position::centre_of(halves.bonus_tiles[side as usize]);
        }
    }
}
