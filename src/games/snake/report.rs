//! The state of a game of Snake, as JSON for `sim` and as a checksum for replays.

use bevy::prelude::*;
use serde_json::{Value, json};

use super::{
    components::{Bread, Snake},
    level::{WALL, WATER},
    pond::{Pond, PondCell},
};
use crate::grid::{
    sim::{checksum::Checksum, seats::Seat, tick::TickCount},
    space::{
        direction::Direction,
        movement::Speed,
        position::{TILE, Tile},
    },
};

pub(super) fn state_json(
    snakes: Query<(&Seat, &Snake, &Direction, &Speed)>,
    bread: Option<Single<&Tile, With<Bread>>>,
    pond: Res<Pond>,
    tick: Res<TickCount>,
) -> Value {
    let snakes: Vec<_> = snakes.iter().sort::<&Seat>().collect();
    // The top-level fields describe the first seat's snake, even in a party.
    let (_, snake, facing, speed) = snakes[0];
    let mut state = json!({
        "speed": f64::from(speed.0) / f64::from(TILE),
        "facing": facing,
        "body": snake.body,
        "food": bread.map(|tile| tile.0),
    });
    if snakes.len() > 1 {
        let players = snakes.iter().map(|(_, snake, facing, _)| {
            let role = if snake.is_out() { "out" } else { "duck" };
            json!({ "role": role, "facing": facing, "body": snake.body })
        });
        state["players"] = players.collect();
    }
    // The walls never change, so only the first state has them.
    if tick.0 == 0 {
        let symbol_of = |&cell: &PondCell| if cell == PondCell::Wall { WALL } else { WATER };
        state["grid"] = json!(pond.cells.to_rows(symbol_of));
    }
    state
}

/// Stored replays depend on these fields and their order, so neither may change.
pub(super) fn add_to_checksum(
    InMut(checksum): InMut<Checksum>,
    snakes: Query<(&Seat, &Snake, &Direction, &Speed)>,
    bread: Option<Single<&Tile, With<Bread>>>,
) {
    for (_, snake, &facing, speed) in snakes.iter().sort::<&Seat>() {
        checksum
            .add(snake.body.len() as u64)
            .add(snake.progress)
            .add(facing as u8)
            .add(speed.0);
        if let Some(head) = snake.body.front() {
            checksum.add(head.x).add(head.y);
        }
    }
    if let Some(bread) = bread {
        checksum.add(bread.0.x).add(bread.0.y);
    }
}
