//! The state as JSON for `sim`, and as a checksum for replays.

use bevy::prelude::*;
use serde_json::{Value, json};

use super::{
    cave::{Change, Quest},
    legend::{DEAD, EMPTY, Is, Thing},
};
use crate::grid::{
    checksum::Checksum,
    piles::{Piles, Tile},
    space::Grid,
    tick::Status,
};

pub(super) fn state(
    (piles, quest, status): (Res<Piles<Is>>, Res<Quest>, Res<Status>),
    things: Query<(&Thing, &Tile)>,
) -> Value {
    let symbol = |tile| piles.top(tile).and_then(|top| things.get(top.entity).ok()).map_or(EMPTY, |top| top.0.symbol);
    let mut grid = Grid::from_fn(piles.flags().size(), symbol);
    if let (Status::Lost, Ok((_, grave))) = (*status, things.get(quest.player)) {
        grid[grave.0] = DEAD;
    }
    json!({ "stars": quest.stars, "moves_left": quest.moves_left, "grid": grid.to_rows(|&symbol| symbol) })
}

/// Covers what the turn changed rather than the whole cave, so that a big cave costs no more.
pub(super) fn checksum(InMut(sum): InMut<Checksum>, quest: Res<Quest>, changes: Res<Messages<Change>>) {
    sum.add(quest.stars as u64).add(quest.moves_left.map_or(0, |left| left + 1));
    for Change { thing, to, .. } in changes.iter_current_update_messages().filter(|change| change.from != change.to) {
        sum.add(u32::from(thing.symbol)).add(to.x).add(to.y);
    }
}
