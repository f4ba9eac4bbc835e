//! A run's state as JSON for `sim`, and as a checksum for replays.

use bevy::prelude::*;
use serde_json::{Value, json};

use super::{
    clock::ticks_left, daze::Daze, halves::Halves, quack::Quacks, rules::RunRules,
    sleepers::Sleeper, stack::Stack, streak::Streak,
};
use crate::{
    games::duckman::{
        components::Egg,
        maze::Maze,
        mechanics::bonus::Bonus,
        report::{self, SharedState, position_json},
        resources::Food,
    },
    grid::{
        sim::{checksum::Checksum, reader::WorldReader, tick::TickCount},
        space::position::{Position, TILE},
    },
};

type RunResources<'w> = (
    Res<'w, Stack>,
    Res<'w, Streak>,
    Res<'w, Quacks>,
    Res<'w, Daze>,
    Res<'w, Halves>,
);

pub(crate) fn state(
    seen: SharedState,
    (stack, streak, quacks, daze, halves): RunResources,
    (run, maze, food, tick): (Res<RunRules>, Res<Maze>, Res<Food>, Res<TickCount>),
    positions: Query<&Position>,
    sleepers: Query<&Position, With<Sleeper>>,
    bonuses: Query<&Position, With<Bonus>>,
    eggs: Query<(), With<Egg>>,
) -> Value {
    let mut state = seen.to_json();
    state["ticks_left"] = json!(ticks_left(&run, tick.0));
    state["stack"] = json!(stack.followers.len());
    state["followers"] = positions
        .iter_many(&stack.followers)
        .copied()
        .map(position_json)
        .collect();
    state["sleepers"] = in_order(sleepers.iter());
    state["bonuses"] = in_order(bonuses.iter());
    state["edible"] = json!(stack.edible_ticks);
    state["quacks"] = json!(quacks.left);
    state["speed"] = json!(f64::from(streak.speed) / f64::from(TILE));
    state["streak"] = json!(streak.dots);
    state["multiplier"] = json!(streak.multiplier(&run));
    state["dazed"] = json!(daze.ticks_left);
    state["caught"] = json!(daze.times_caught);
    state["refills"] = json!(halves.total_rebuilds());
    if let Some(bonus) = state["bonuses"].get(0).cloned() {
        state["bonus"] = bonus;
    }
    if halves.walls_changed_at == tick.0 {
        state["grid"] =
            json!(report::current_grid_rows(&maze, &food, |morsel| eggs.contains(morsel)));
    }
    state
}

/// From left to right, since a query's order may differ after a restore.
fn in_order<'a>(places: impl Iterator<Item = &'a Position>) -> Value {
    let mut places: Vec<Position> = places.copied().collect();
    places.sort_by_key(|at| (at.x, at.y));
    places.into_iter().map(position_json).collect()
}

pub(crate) fn checksum(game: &mut WorldReader, sum: &mut Checksum) {
    game.inspect(report::add_to_checksum, &mut *sum);
    game.inspect(add_standing, sum);
}

fn add_standing(InMut(sum): InMut<Checksum>, (stack, streak, quacks, daze, halves): RunResources) {
    sum.add(stack.followers.len() as u64)
        .add(stack.tail)
        .add(stack.edible_ticks);
    sum.add(streak.dots)
        .add(streak.speed)
        .add(quacks.left)
        .add(daze.ticks_left)
        .add(halves.total_rebuilds() as u64);
}
