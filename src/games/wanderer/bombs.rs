//! Blasts, and the further blasts that they set off.

use bevy::prelude::*;

use super::{
    cave::{Cave, CaveChangeKind, Found},
    legend::ObjectFlags,
};
use crate::grid::space::position::Direction::*;

/// Unfinished blasts wait on a list, not on the call stack, which a cave full of bombs would overflow.
pub(super) fn set_off(cave: &mut Cave, mover: Found, bomb: Found) {
    cave.remove(CaveChangeKind::Exploded, bomb);
    cave.remove(CaveChangeKind::Destroyed, mover);
    let mut blasts = vec![(bomb.at, 0..9)];
    while let Some((centre, cells)) = blasts.last_mut() {
        let centre = *centre;
        let Some(cell) = cells.next() else {
            for (corner, way) in [
                ((-1, 1), Right),
                ((-1, -1), Up),
                ((1, 1), Down),
                ((1, -1), Left),
            ] {
                cave.wake(centre + IVec2::from(corner), way);
            }
            blasts.pop();
            continue;
        };
        match cave.top(centre + IVec2::new(cell % 3 - 1, 1 - cell / 3)) {
            Some(hit) if hit.is.contains(ObjectFlags::HERO) => cave.kill_player(Some(bomb.name)),
            Some(hit) if hit.is.contains(ObjectFlags::EXPLOSIVE) => {
                cave.remove(CaveChangeKind::Exploded, hit);
                blasts.push((hit.at, 0..9));
            }
            Some(hit) if !hit.is.contains(ObjectFlags::BLASTPROOF) => {
                if hit.is.contains(ObjectFlags::MORTAL) {
                    cave.award(hit.thing);
                }
                cave.remove(CaveChangeKind::Destroyed, hit);
            }
            _ => {}
        }
    }
}
