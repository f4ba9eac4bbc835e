//! Blasts, and the further blasts that they set off.

use bevy::prelude::*;

use super::{
    cave::{Cave, Deed, Found},
    legend::Is,
};
use crate::grid::space::Direction::*;

/// Unfinished blasts wait on a list, not on the call stack, which a cave full of bombs would overflow.
pub(super) fn set_off(cave: &mut Cave, mover: Found, bomb: Found) {
    cave.remove(Deed::Exploded, bomb);
    cave.remove(Deed::Destroyed, mover);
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
            Some(hit) if hit.is.contains(Is::HERO) => cave.kill_player(Some(bomb.name)),
            Some(hit) if hit.is.contains(Is::EXPLOSIVE) => {
                cave.remove(Deed::Exploded, hit);
                blasts.push((hit.at, 0..9));
            }
            Some(hit) if !hit.is.contains(Is::BLASTPROOF) => {
                if hit.is.contains(Is::MORTAL) {
                    cave.award(hit.thing);
                }
                cave.remove(Deed::Destroyed, hit);
            }
            _ => {}
        }
    }
}
