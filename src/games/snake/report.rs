//! The state as JSON for `sim`, and as a checksum for replays.

use bevy::prelude::*;
use serde_json::{Value, json};

use super::{
    level::{WALL, WATER},
    movement::Snake,
    pond::{Bread, Pond, PondCell},
};
use crate::grid::{
    sim::{checksum::Checksum, seats::Seat, tick::TickCount},
    space::{
        movement::Speed,
        piles::Tile,
        position::{Direction, TILE},
    },
};

pub(super) fn state(
    broods: Query<(&Seat, &Snake, &Direction, &Speed)>,
    bread: Option<Single<&Tile, With<Bread>>>,
    (pond, tick): (Res<Pond>, Res<TickCount>),
) -> Value {
    let lines: Vec<_> = broods.iter().sort::<&Seat>().collect();
    let (_, brood, facing, speed) = lines[0];
    let mut state = json!({
        "speed": f64::from(speed.0) / f64::from(TILE),
        "facing": facing,
        "body": brood.body,
        "food": bread.map(|tile| tile.0),
    });
    if lines.len() > 1 {
        let role = |brood: &Snake| if brood.is_out() { "out" } else { "duck" };
        let players = lines
            .iter()
            .map(|(_, brood, facing, _)| json!({ "role": role(brood), "facing": facing, "body": brood.body }));
        state["players"] = players.collect();
    }
    if tick.0 == 0 {
        state["grid"] =
            json!(
                pond.cells
                    .to_rows(|&cell| if cell == PondCell::Wall { WALL } else { WATER })
            );
    }
    state
}

pub(super) fn checksum(
    InMut(sum): InMut<Checksum>,
    broods: Query<(&Seat, &Snake, &Direction, &Speed)>,
    bread: Option<Single<&Tile, With<Bread>>>,
) {
    for (_, brood, &facing, speed) in broods.iter().sort::<&Seat>() {
        sum.add(brood.body.len() as u64)
            .add(brood.progress)
            .add(facing as u8)
            .add(speed.0);
        if let Some(head) = brood.body.front() {
            sum.add(head.x).add(head.y);
        }
    }
    if let Some(bread) = bread {
        sum.add(bread.0.x).add(bread.0.y);
    }
}
