//! How the movers (boulders, arrows and balloons) react to triggers.
//!
//! The lists of directions here decide which mover goes first, so stored solutions depend on them.

use bevy::prelude::*;

use super::{
    bombs,
    cave::Cave,
    changes::CaveChangeKind,
    jobs::TurnJob,
    objects::{LocatedObject, ObjectFlags},
};
use crate::grid::space::direction::Direction::{self, Down, Left, Right, Up};

/// Lets the movers that are heading for `tile` try to move, until one of them does.
pub(super) fn trigger(cave: &mut Cave, tile: IVec2) {
    if cave.top_has(tile, ObjectFlags::INERT) || !cave.map.cells().contains(tile) {
        return;
    }
    // A loose object passes the trigger on to the empty cells that it could be shoved into.
    if cave.top_has(tile, ObjectFlags::LOOSE) {
        for direction in [Up, Down, Left, Right] {
            let neighbour = tile + direction.step();
            if cave.is_empty(neighbour) {
                cave.jobs.add([TurnJob::Trigger(neighbour)]);
            }
        }
        return;
    }
    for heading in [Down, Left, Right, Up] {
        if let Some(mover) = mover_at(cave, tile - heading.step(), heading)
            && try_move(cave, mover, heading)
        {
            return;
        }
    }
    if cave.is_empty(tile) {
        shove_loose_object_into(cave, tile);
    }
}

/// Lets the mover on `tile` try to move, if there is one.
pub(super) fn nudge(cave: &mut Cave, tile: IVec2) {
    if let Some(mover) = cave.top(tile)
        && let Some(heading) = mover.heading
    {
        try_move(cave, mover, heading);
    }
}

/// Returns the object on `tile` if it is a mover with this heading.
fn mover_at(cave: &Cave, tile: IVec2, heading: Direction) -> Option<LocatedObject> {
    cave.top(tile).filter(|top| top.heading == Some(heading))
}

/// Lets a mover try one step. Returns whether it moved, killed the duck or set off a bomb.
fn try_move(cave: &mut Cave, mover: LocatedObject, heading: Direction) -> bool {
    let ahead = mover.tile + heading.step();
    // The mover comes to rest here, unless `take_step` marks it as moving again.
    let was_moving = cave.map.set_moving(mover.tile, false);
    let Some(obstacle) = cave.top(ahead) else {
        take_step(cave, mover, heading, ahead);
        return true;
    };
    let kills = mover.has(ObjectFlags::FORCEFUL) && obstacle.has(ObjectFlags::KILLABLE);
    if kills || pops(mover, obstacle) {
        take_step(cave, mover, heading, ahead);
    } else if was_moving && obstacle.has(ObjectFlags::DUCK) {
        cave.kill_duck(Some(mover.name));
    } else if was_moving && obstacle.has(ObjectFlags::EXPLOSIVE) {
        bombs::explode(cave, mover, obstacle);
    } else {
        let is_deflected = !obstacle.has(ObjectFlags::ROUNDED);
        return obstacle
            .slide_offsets(heading)
            .any(|side| try_slide(cave, mover, heading, side, is_deflected));
    }
    true
}

/// Lets a mover try to slide diagonally past an obstacle. Returns whether anything happened.
fn try_slide(
    cave: &mut Cave,
    mover: LocatedObject,
    heading: Direction,
    side: IVec2,
    is_deflected: bool,
) -> bool {
    if !cave.is_empty(mover.tile + side) {
        return false;
    }
    let diagonal = mover.tile + side + heading.step();
    let Some(obstacle) = cave.top(diagonal) else {
        take_step(cave, mover, heading, diagonal);
        return true;
    };
    // A mover that rolls off a boulder needs an empty cell. Only a deflected one can hit anything.
    if !is_deflected {
        return false;
    }
    if pops(mover, obstacle) {
        take_step(cave, mover, heading, diagonal);
        true
    } else if mover.has(ObjectFlags::FORCEFUL) && obstacle.has(ObjectFlags::EXPLOSIVE) {
        bombs::explode(cave, mover, obstacle);
        true
    } else {
        false
    }
}

fn pops(mover: LocatedObject, obstacle: LocatedObject) -> bool {
    mover.has(ObjectFlags::SHARP) && obstacle.has(ObjectFlags::FRAGILE)
}

/// Moves a mover to `to`, and queues the triggers that follow from the step.
fn take_step(cave: &mut Cave, mover: LocatedObject, heading: Direction, to: IVec2) {
    // A balloon never counts as moving, so it never kills the duck or sets off a bomb.
    cave.map
        .set_moving(mover.tile, mover.has(ObjectFlags::FORCEFUL));
    cave.move_object(CaveChangeKind::Flew, mover, to);
    // Triggering the next cell along is what keeps the mover going.
    cave.jobs.add([TurnJob::Trigger(to + heading.step())]);
    cave.trigger_around(mover.tile, heading);
}

/// Lets a mover shove a loose object into the empty cell `gap`, if the three are in line.
fn shove_loose_object_into(cave: &mut Cave, gap: IVec2) {
    for heading in [Down, Right, Left, Up] {
        if let Some(loose) = cave.top(gap - heading.step())
            && loose.has(ObjectFlags::LOOSE)
            && let Some(mover) = mover_at(cave, loose.tile - heading.step(), heading)
        {
            cave.move_cell(loose.tile, gap);
            cave.move_cell(mover.tile, loose.tile);
            cave.report(CaveChangeKind::Flew, mover, loose.tile);
            cave.report(CaveChangeKind::Pushed, loose, gap);
            cave.jobs.add([TurnJob::Trigger(gap + heading.step())]);
            cave.trigger_around(mover.tile, heading.opposite());
            return;
        }
    }
}
