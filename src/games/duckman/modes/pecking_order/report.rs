//! A match's state as JSON for `sim`, and as a checksum for replays.

use bevy::prelude::*;
use serde_json::{Value, json};

use super::{
    rivals::{Rival, RivalForm},
    rounds::{ArenaRound, RoundClock},
};
use crate::{
    games::duckman::{
        components::Egg,
        maze::Maze,
        report::{actor_json, current_grid_rows, position_json},
        resources::Food,
    },
    grid::{
        sim::{
            checksum::Checksum,
            seats::Seat,
            tick::{Round, TickCount},
        },
        space::position::{Direction, Position},
    },
};

type Seen<'a> = (&'a Seat, &'a Rival, &'a Position, &'a Direction);

pub(crate) fn state(
    (maze, food, bout, clock): (Res<Maze>, Res<Food>, Res<ArenaRound>, RoundClock),
    (round, tick): (Res<Round>, Res<TickCount>),
    rivals: Query<Seen>,
    eggs: Query<(), With<Egg>>,
) -> Value {
    let players = rivals
        .iter()
        .sort::<&Seat>()
        .map(|(_, rival, &at, &facing)| {
            let mut player = actor_json(at, facing);
            player["role"] = json!(if rival.form.is_duck() {
                "duck"
            } else {
                "enemy"
            });
            player["dots"] = json!(rival.dots);
            let (form, ticks) = name_and_ticks(rival.form);
            (player["form"], player["form_ticks"]) = (json!(form), json!(ticks));
            player
        });
    let is_egg = |tile: &IVec2| food.by_tile[*tile].is_some_and(|morsel| eggs.contains(morsel));
    let mut state = json!({
        "players": players.collect::<Value>(),
        "round": round.0,
        "ticks_left": clock.ticks_left(),
        "dots": food.left,
        "eggs": maze.reachable_tiles.iter().copied().filter(is_egg).map(Position::centre_of).map(position_json).collect::<Value>(),
    });
    if [bout.restocked_at, bout.closed_at].contains(&Some(tick.0)) {
        state["grid"] = json!(current_grid_rows(&maze, &food, |morsel| eggs.contains(morsel)));
    }
    state
}

fn name_and_ticks(form: RivalForm) -> (&'static str, u16) {
    match form {
        RivalForm::Small => ("small", 0),
        RivalForm::Safe(ticks) => ("safe", ticks),
        RivalForm::Growing(ticks) => ("growing", ticks),
        RivalForm::Big(ticks) => ("big", ticks),
        RivalForm::Waiting(ticks) => ("waiting", ticks),
        RivalForm::Enemy => ("enemy", 0),
    }
}

pub(crate) fn checksum(
    InMut(sum): InMut<Checksum>,
    (food, round): (Res<Food>, Res<Round>),
    rivals: Query<Seen>,
) {
    sum.add(food.left as u64).add(round.0);
    for (_, rival, at, &facing) in rivals.iter().sort::<&Seat>() {
        let (form, ticks) = name_and_ticks(rival.form);
        sum.add(at.x)
            .add(at.y)
            .add(facing as u8)
            .add(rival.dots)
            .add_text(form)
            .add(ticks);
    }
}
