//! The state of a match, as JSON for `sim` and as a checksum for replays.

use bevy::prelude::*;
use serde_json::{Value, json};

use super::{
    components::{Rival, RivalForm},
    resources::{ArenaRound, RoundClock},
};
use crate::{
    games::duckman::{
        maze::Maze,
        report::{actor_json, current_grid_rows, position_json},
        resources::Food,
    },
    grid::{
        sim::{checksum::Checksum, seats::Seat, teams::Sides, tick::Round},
        space::{direction::Direction, position::Position},
    },
};

pub(super) fn state_json(
    maze: Res<Maze>,
    food: Res<Food>,
    round: Res<ArenaRound>,
    round_number: Res<Round>,
    sides: Res<Sides>,
    clock: RoundClock,
    rivals: Query<(&Seat, &Rival, &Position, &Direction)>,
) -> Value {
    let players: Value = rivals
        .iter()
        .sort::<&Seat>()
        .map(|(&seat, rival, &position, &facing)| {
            let mut player = rival_json(rival, position, facing);
            if let Some(team) = sides.team_of(seat) {
                // The report numbers the teams from 1, as it does the players.
                player["team"] = json!(team.0 + 1);
            }
            player
        })
        .collect();
    let egg_positions: Value = maze
        .reachable_tiles
        .iter()
        .filter(|&&tile| food.has_egg(tile))
        .map(|&tile| position_json(Position::centre_of(tile)))
        .collect();
    let mut state = json!({
        "players": players,
        "round": round_number.0,
        "ticks_left": clock.ticks_left(),
        "dots": food.left,
        "eggs": egg_positions,
    });
    // The grid is large, so it is only sent when food comes back or a ring closes.
    let now = Some(clock.tick());
    if round.restocked_at == now || round.closed_at == now {
        state["grid"] = json!(current_grid_rows(&maze, &food));
    }
    state
}

fn rival_json(rival: &Rival, position: Position, facing: Direction) -> Value {
    let role = if rival.form.is_duck() {
        "duck"
    } else {
        "enemy"
    };
    let (form, form_ticks) = form_name_and_ticks(rival.form);
    let mut player = actor_json(position, facing);
    player["role"] = json!(role);
    player["dots"] = json!(rival.dots);
    player["form"] = json!(form);
    player["form_ticks"] = json!(form_ticks);
    player
}

fn form_name_and_ticks(form: RivalForm) -> (&'static str, u16) {
    match form {
        RivalForm::Small => ("small", 0),
        RivalForm::Safe(ticks) => ("safe", ticks),
        RivalForm::Growing(ticks) => ("growing", ticks),
        RivalForm::Big(ticks) => ("big", ticks),
        RivalForm::Waiting(ticks) => ("waiting", ticks),
        RivalForm::Enemy => ("enemy", 0),
    }
}

/// Stored replays depend on these fields, their order and the forms' names, so none may change.
pub(super) fn add_to_checksum(
    InMut(checksum): InMut<Checksum>,
    food: Res<Food>,
    round_number: Res<Round>,
    rivals: Query<(&Seat, &Rival, &Position, &Direction)>,
) {
    checksum.add(food.left as u64).add(round_number.0);
    for (_, rival, position, &facing) in rivals.iter().sort::<&Seat>() {
        let (form, form_ticks) = form_name_and_ticks(rival.form);
        checksum
            .add(position.x)
            .add(position.y)
            .add(facing as u8)
            .add(rival.dots)
            .add_text(form)
            .add(form_ticks);
    }
}
