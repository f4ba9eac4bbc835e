//! The state as JSON for `sim`, and as a checksum for replays.

use bevy::prelude::*;
use serde_json::{Value, json};

use super::{
    level::{WALL, WATER},
    pond::{Bread, Cell, Pond},
    swimming::Brood,
};
use crate::grid::{
    checksum::Checksum,
    motion::Speed,
    piles::Tile,
    space::{Direction, TILE},
    tick::TickCount,
};

pub(super) fn state(
    brood: Single<(&Brood, &Direction, &Speed)>,
    bread: Option<Single<&Tile, With<Bread>>>,
    (pond, tick): (Res<Pond>, Res<TickCount>),
) -> Value {
    let (brood, facing, speed) = *brood;
    let mut state = json!({
        "speed": f64::from(speed.0) / f64::from(TILE),
        "facing": facing,
        "body": brood.body,
        "food": bread.map(|tile| tile.0),
    });
    if tick.0 == 0 {
        state["grid"] = json!(pond.cells.to_rows(|&cell| if cell == Cell::Wall { WALL } else { WATER }));
    }
    state
}

pub(super) fn checksum(
    InMut(sum): InMut<Checksum>,
    brood: Single<(&Brood, &Direction, &Speed)>,
    bread: Option<Single<&Tile, With<Bread>>>,
) {
    let (brood, &facing, speed) = *brood;
    sum.add(brood.body.len() as u64).add(brood.progress).add(facing as u8).add(speed.0);
    for cell in [brood.body[0]].into_iter().chain(bread.map(|tile| tile.0)) {
        sum.add(cell.x).add(cell.y);
    }
}
