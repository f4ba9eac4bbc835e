//! The state as JSON for `sim`, and as a checksum for replays.

use bevy::prelude::*;
use serde_json::{Value, json};

use super::{
    cave::{CaveChange, CaveProgress},
    ground::CaveMap,
    legend::{DEAD, EMPTY},
};
use crate::grid::{
    sim::{checksum::Checksum, tick::Status},
    space::piles::Tile,
};

pub(super) fn state(
    (ground, quest, status): (Res<CaveMap>, Res<CaveProgress>, Res<Status>),
    tiles: Query<&Tile>,
) -> Value {
    let mut grid = ground
        .cells()
        .map(|cell| cell.top().map_or(EMPTY, |top| top.symbol));
    if let (Status::Lost, Ok(grave)) = (*status, tiles.get(quest.player)) {
        grid[grave.0] = DEAD;
    }
    json!({ "stars": quest.stars_left, "moves_left": quest.moves_left, "grid": grid.to_rows(|&symbol| symbol) })
}

/// Covers what the turn changed rather than the whole cave, so that a big cave costs no more.
pub(super) fn checksum(
    InMut(sum): InMut<Checksum>,
    quest: Res<CaveProgress>,
    changes: Res<Messages<CaveChange>>,
) {
    sum.add(quest.stars_left as u64)
        .add(quest.moves_left.map_or(0, |left| left + 1));
    for CaveChange { thing, to, .. } in changes
        .iter_current_update_messages()
        .filter(|change| change.from != change.to)
    {
        sum.add(u32::from(thing.symbol)).add(to.x).add(to.y);
    }
}
