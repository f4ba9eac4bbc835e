//! Triggers, and how boulders, arrows and balloons answer them.

use bevy::prelude::*;

use super::{
    bombs,
    cave::{Cave, CaveChangeKind, Found},
    legend::{CaveObject, ObjectFlags},
    turn::TurnJob,
};
use crate::grid::space::position::Direction::{self, *};

pub(super) fn trigger(cave: &mut Cave, tile: IVec2) {
    if cave.holds(tile, ObjectFlags::INERT) || !cave.ground.cells().contains(tile) {
        return;
    }
    if cave.holds(tile, ObjectFlags::LOOSE) {
        let gaps = [Up, Down, Left, Right]
            .map(|way| Some(tile + way.step()).filter(|&next| cave.is_empty(next)));
        return cave
            .jobs
            .add(gaps.into_iter().flatten().map(TurnJob::Trigger));
    }
    for heading in [Down, Left, Right, Up] {
        if mover_at(cave, tile - heading.step(), heading)
            .is_some_and(|mover| attempt(cave, mover, heading))
        {
            return;
        }
    }
    if cave.is_empty(tile) {
        shove_into(cave, tile);
    }
}

pub(super) fn nudge(cave: &mut Cave, tile: IVec2) {
    if let Some(mover) = cave.top(tile)
        && let Some(heading) = mover.heading
    {
        attempt(cave, mover, heading);
    }
}

fn mover_at(cave: &Cave, tile: IVec2, heading: Direction) -> Option<Found> {
    cave.top(tile)
        .filter(|found| found.heading == Some(heading))
}

/// Whether it moved something or killed the player.
fn attempt(cave: &mut Cave, mover: Found, heading: Direction) -> bool {
    let ahead = mover.at + heading.step();
    let is_forceful = mover.is.contains(ObjectFlags::FORCEFUL);
    let strikes = cave.ground.set_moving(mover.at, false);
    let Some(met) = cave.top(ahead) else {
        return step(cave, mover, heading, ahead);
    };
    if (is_forceful && met.is.contains(ObjectFlags::MORTAL)) || pops(mover, met) {
        step(cave, mover, heading, ahead)
    } else if strikes && met.is.contains(ObjectFlags::HERO) {
        cave.kill_player(Some(mover.name));
        true
    } else if strikes && met.is.contains(ObjectFlags::EXPLOSIVE) {
        bombs::set_off(cave, mover, met);
        true
    } else {
        sides_off(met.thing, heading).any(|side| {
            slide(
                cave,
                mover,
                heading,
                side,
                !met.is.contains(ObjectFlags::ROUNDED),
            )
        })
    }
}

/// The sides to which a mover tries to slide off the thing ahead of it, in order.
pub(super) fn sides_off(
    ahead: &CaveObject,
    heading: Direction,
) -> impl Iterator<Item = IVec2> + use<> {
    let sides = if ahead.is.contains(ObjectFlags::ROUNDED) {
        if heading.is_vertical() {
            [Left, Right]
        } else {
            [Up, Down]
        }
        .map(|side| Some(side.step()))
    } else if ahead
        .is
        .intersects(ObjectFlags::RISING | ObjectFlags::FALLING)
    {
        [
            Some(
                heading.step().yx()
                    * if ahead.is.contains(ObjectFlags::RISING) {
                        1
                    } else {
                        -1
                    },
            ),
            None,
        ]
    } else {
        [None; 2]
    };
    sides.into_iter().flatten()
}

fn slide(
    cave: &mut Cave,
    mover: Found,
    heading: Direction,
    side: IVec2,
    is_deflected: bool,
) -> bool {
    let diagonal = mover.at + side + heading.step();
    match cave.top(diagonal) {
        _ if !cave.is_empty(mover.at + side) => false,
        None => step(cave, mover, heading, diagonal),
        Some(met) if is_deflected && pops(mover, met) => step(cave, mover, heading, diagonal),
        Some(met)
            if is_deflected
                && mover.is.contains(ObjectFlags::FORCEFUL)
                && met.is.contains(ObjectFlags::EXPLOSIVE) =>
        {
            bombs::set_off(cave, mover, met);
            true
        }
        Some(_) => false,
    }
}

fn pops(mover: Found, met: Found) -> bool {
    mover.is.contains(ObjectFlags::SHARP) && met.is.contains(ObjectFlags::FRAGILE)
}

fn step(cave: &mut Cave, mover: Found, heading: Direction, to: IVec2) -> bool {
    cave.ground
        .set_moving(mover.at, mover.is.contains(ObjectFlags::FORCEFUL));
    cave.barge(CaveChangeKind::Flew, mover, to);
    cave.jobs.add([TurnJob::Trigger(to + heading.step())]);
    cave.wake(mover.at, heading);
    true
}

/// A mover that heads for an empty cell shoves a loose thing into it.
fn shove_into(cave: &mut Cave, gap: IVec2) {
    for heading in [Down, Right, Left, Up] {
        let next = gap - heading.step();
        if cave.holds(next, ObjectFlags::LOOSE)
            && let (Some(load), Some(mover)) = (
                cave.top(next),
                mover_at(cave, next - heading.step(), heading),
            )
        {
            cave.carry(next, gap);
            cave.carry(mover.at, next);
            cave.tell(CaveChangeKind::Flew, mover, next);
            cave.tell(CaveChangeKind::WasPushed, load, gap);
            cave.jobs.add([TurnJob::Trigger(gap + heading.step())]);
            return cave.wake(mover.at, heading.opposite());
        }
    }
}
