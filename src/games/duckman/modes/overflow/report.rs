//! The state of a run, as JSON for `sim` and as a checksum for replays.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde_json::{Value, json};

use super::{
    components::Sleeper,
    resources::{Daze, Halves, Quacks, Stack, Streak},
    rules::RunRules,
    stack_value::StackValue,
};
use crate::{
    games::duckman::{
        maze::Maze,
        mechanics::bonus::Bonus,
        report::{self, SharedState, current_grid_rows, position_json},
        resources::Food,
    },
    grid::{
        sim::{
            checksum::Checksum,
            reader::{InspectParam, WorldReader},
            tick::TickCount,
        },
        space::position::{Position, TILE},
    },
};

/// The resources that describe how a run stands.
#[derive(SystemParam)]
pub(super) struct RunResources<'w> {
    rules: Res<'w, RunRules>,
    tick: Res<'w, TickCount>,
    stack: Res<'w, Stack>,
    streak: Res<'w, Streak>,
    quacks: Res<'w, Quacks>,
    daze: Res<'w, Daze>,
    halves: Res<'w, Halves>,
}

impl InspectParam for RunResources<'static> {}

/// Returns Duck-Man's JSON state with Overflow's own fields added.
pub(super) fn state_json(
    shared: SharedState,
    run: RunResources,
    stack_value: StackValue,
    maze: Res<Maze>,
    food: Res<Food>,
    positions: Query<&Position>,
    sleepers: Query<&Position, With<Sleeper>>,
    bonuses: Query<&Position, With<Bonus>>,
) -> Value {
    let followers = positions.iter_many(&run.stack.followers).copied();
    let mut state = shared.to_json();
    state["ticks_left"] = json!(run.rules.ticks_left(run.tick.0));
    state["stack"] = json!(run.stack.followers.len());
    state["stack_value"] = json!(stack_value.current());
    state["followers"] = followers.map(position_json).collect();
    state["sleepers"] = sorted_positions_json(sleepers.iter());
    state["bonuses"] = sorted_positions_json(bonuses.iter());
    state["edible"] = json!(run.stack.edible_ticks);
    state["quacks"] = json!(run.quacks.left);
    state["speed"] = json!(f64::from(run.streak.speed) / f64::from(TILE));
    state["streak"] = json!(run.streak.dots);
    state["multiplier"] = json!(run.streak.multiplier(&run.rules));
    state["dazed"] = json!(run.daze.ticks_left);
    state["caught"] = json!(run.daze.times_caught);
    state["refills"] = json!(run.halves.total_rebuilds());
    // A run can have two bonuses at once, but Duck-Man's `bonus` field holds only one.
    if let Some(bonus) = state["bonuses"].get(0).cloned() {
        state["bonus"] = bonus;
    }
    // The grid is large, so it is only sent when the walls change.
    if run.halves.walls_changed_at == run.tick.0 {
        state["grid"] = json!(current_grid_rows(&maze, &food));
    }
    state
}

/// Lists positions from left to right, because a query's order can change after a restore.
fn sorted_positions_json<'a>(positions: impl Iterator<Item = &'a Position>) -> Value {
    let mut positions: Vec<Position> = positions.copied().collect();
    positions.sort_by_key(|position| (position.x, position.y));
    positions.into_iter().map(position_json).collect()
}

pub(super) fn add_to_checksum(game: &mut WorldReader, checksum: &mut Checksum) {
    game.inspect(report::add_to_checksum, &mut *checksum);
    game.inspect(add_run_to_checksum, checksum);
}

/// Stored replays depend on these fields and their order, so neither may change.
fn add_run_to_checksum(InMut(checksum): InMut<Checksum>, run: RunResources) {
    checksum
        .add(run.stack.followers.len() as u64)
        .add(run.stack.tail)
        .add(run.stack.edible_ticks)
        .add(run.streak.dots)
        .add(run.streak.speed)
        .add(run.quacks.left)
        .add(run.daze.ticks_left)
        .add(run.halves.total_rebuilds() as u64);
}
