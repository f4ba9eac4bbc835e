//! The state of a cave as JSON for `duckman sim`, and as a checksum for replays.

use bevy::prelude::*;
use serde_json::{Value, json};

use super::{changes::CaveChange, map::CaveMap, objects::EMPTY, progress::CaveProgress};
use crate::grid::{
    sim::{checksum::Checksum, tick::Status},
    space::position::Tile,
};

/// The symbol that marks where the duck died.
const DEAD_DUCK: char = '?';

pub(super) fn state_json(
    map: Res<CaveMap>,
    progress: Res<CaveProgress>,
    status: Res<Status>,
    tiles: Query<&Tile>,
) -> Value {
    let mut symbols = map
        .cells()
        .map(|cell| cell.top().map_or(EMPTY, |top| top.symbol));
    if *status == Status::Lost
        && let Ok(duck_tile) = tiles.get(progress.duck)
    {
        symbols[duck_tile.0] = DEAD_DUCK;
    }
    json!({
        "stars": progress.stars_left,
        "moves_left": progress.moves_left,
        "grid": symbols.to_rows(|&symbol| symbol),
    })
}

/// Adds what moved in this turn, rather than the whole cave, so that a big cave costs no more.
pub(super) fn add_to_checksum(
    InMut(checksum): InMut<Checksum>,
    progress: Res<CaveProgress>,
    changes: Res<Messages<CaveChange>>,
) {
    // Adding 1 tells "no moves left" apart from "no move limit".
    let moves_left = progress.moves_left.map_or(0, |moves| moves + 1);
    checksum.add(progress.stars_left as u64).add(moves_left);
    for change in changes.iter_current_update_messages() {
        if change.from != change.to {
            checksum
                .add(u32::from(change.object.symbol))
                .add(change.to.x)
                .add(change.to.y);
        }
    }
}
