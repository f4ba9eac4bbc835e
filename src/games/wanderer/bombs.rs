//! Bomb explosions, and the chains of further explosions that they set off.

use bevy::prelude::*;

use super::{
    cave::Cave,
    changes::CaveChangeKind,
    objects::{LocatedObject, ObjectFlags},
};
use crate::grid::space::direction::Direction;

/// A blast covers a square of three by three cells, and hits them in reading order.
const BLAST_CELLS: i32 = 9;

/// A finished blast disturbs its surroundings as if something had left each corner in this
/// direction.
const BLAST_CORNERS: [(IVec2, Direction); 4] = [
    (IVec2::new(-1, 1), Direction::Right),
    (IVec2::new(-1, -1), Direction::Up),
    (IVec2::new(1, 1), Direction::Down),
    (IVec2::new(1, -1), Direction::Left),
];

/// Explodes a bomb that `mover` has hit, and every bomb that the blasts reach.
pub(super) fn explode(cave: &mut Cave, mover: LocatedObject, bomb: LocatedObject) {
    cave.remove_object(CaveChangeKind::Exploded, bomb);
    cave.remove_object(CaveChangeKind::Destroyed, mover);
    // Each entry is a blast's centre and the cells that it has still to hit. Recursion would be
    // simpler, but a cave full of bombs would overflow the call stack.
    let mut blasts = vec![(bomb.tile, 0..BLAST_CELLS)];
    while let Some((centre, cells_left)) = blasts.last_mut() {
        let centre = *centre;
        let Some(cell) = cells_left.next() else {
            for (corner, direction) in BLAST_CORNERS {
                cave.trigger_around(centre + corner, direction);
            }
            blasts.pop();
            continue;
        };
        let offset = IVec2::new(cell % 3 - 1, 1 - cell / 3);
        let Some(hit) = cave.top(centre + offset) else {
            continue;
        };
        if hit.has(ObjectFlags::DUCK) {
            cave.kill_duck(Some(bomb.name));
        } else if hit.has(ObjectFlags::EXPLOSIVE) {
            cave.remove_object(CaveChangeKind::Exploded, hit);
            blasts.push((hit.tile, 0..BLAST_CELLS));
        } else if !hit.has(ObjectFlags::BLASTPROOF) {
            if hit.has(ObjectFlags::KILLABLE) {
                cave.award_points(hit.object);
            }
            cave.remove_object(CaveChangeKind::Destroyed, hit);
        }
    }
}
