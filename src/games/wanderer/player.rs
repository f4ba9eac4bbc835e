//! The duck's move: walking, collecting, pushing, teleporting and leaving by the exit.

use bevy::prelude::*;

use super::{
    cave::Cave,
    changes::CaveChangeKind,
    jobs::TurnJob,
    map::CaveCell,
    objects::{LocatedObject, ObjectFlags},
    progress::TIME_CAPSULE_MOVES,
};
use crate::grid::{sim::tick::Status, space::direction::Direction};

/// Plays the duck's move, which is a wait if there is no direction.
pub(super) fn move_duck(cave: &mut Cave, direction: Option<Direction>) {
    // Every turn uses up a move, even a wait or a bump into a wall.
    if let Some(moves_left) = &mut cave.progress.moves_left {
        if *moves_left == 0 {
            cave.kill_duck(None);
            return;
        }
        *moves_left -= 1;
    }
    let Some(direction) = direction else {
        return;
    };
    let duck = cave.duck();
    cave.set_facing(cave.progress.duck, direction);
    let Some(target) = cave.top(duck.tile + direction.step()) else {
        walk(cave, duck, direction);
        return;
    };
    if target.has(ObjectFlags::COLLECTABLE) {
        walk(cave, duck, direction);
        collect(cave, target);
    } else if target.can_be_pushed(direction) {
        push(cave, duck, target, direction);
    } else if target.has(ObjectFlags::TELEPORT) {
        teleport(cave, duck, target);
    } else if target.has(ObjectFlags::DEADLY) {
        lift_duck_to(cave, CaveChangeKind::Walked, duck, target.tile);
        cave.kill_duck(Some(target.name));
    } else if target.has(ObjectFlags::EXIT) && cave.progress.stars_left == 0 {
        lift_duck_to(cave, CaveChangeKind::Walked, duck, target.tile);
        cave.award_points(target.object);
        *cave.status = Status::Won;
    }
}

/// Moves the duck one step, replacing whatever is in the next cell.
fn walk(cave: &mut Cave, duck: LocatedObject, direction: Direction) {
    let to = duck.tile + direction.step();
    lift_duck_to(cave, CaveChangeKind::Walked, duck, to);
    cave.map.replace(to, CaveCell::DUCK);
    cave.trigger_around(duck.tile, direction);
}

/// Takes the duck off the map and moves its entity to `to`. The cell at `to` does not change.
fn lift_duck_to(cave: &mut Cave, kind: CaveChangeKind, duck: LocatedObject, to: IVec2) {
    cave.map.replace(duck.tile, CaveCell::EMPTY);
    cave.set_tile(cave.progress.duck, to);
    cave.report(kind, duck, to);
}

fn collect(cave: &mut Cave, item: LocatedObject) {
    cave.report(CaveChangeKind::Collected, item, item.tile);
    cave.award_points(item.object);
    if item.has(ObjectFlags::REQUIRED) {
        cave.progress.stars_left -= 1;
    }
    if item.has(ObjectFlags::EXTRA_MOVES)
        && let Some(moves_left) = &mut cave.progress.moves_left
    {
        *moves_left += TIME_CAPSULE_MOVES;
    }
}

/// Pushes an object one step and walks after it, if there is room beyond the object.
fn push(cave: &mut Cave, duck: LocatedObject, pushed: LocatedObject, direction: Direction) {
    let beyond = pushed.tile + direction.step();
    if cave.top(beyond).is_some_and(|top| !pushed.crushes(&top)) {
        return;
    }
    cave.move_object(CaveChangeKind::Pushed, pushed, beyond);
    // The duck's own triggers do not reach as far as the mover's new cell.
    if pushed.heading.is_some() {
        cave.jobs.add([TurnJob::Nudge(beyond)]);
    }
    walk(cave, duck, direction);
}

/// Uses up a teleport, and moves the duck to the arrival point if the cave has one.
fn teleport(cave: &mut Cave, duck: LocatedObject, teleport: LocatedObject) {
    cave.remove_object(CaveChangeKind::Collected, teleport);
    let Some(arrival) = cave.progress.arrival else {
        return;
    };
    cave.award_points(teleport.object);
    lift_duck_to(cave, CaveChangeKind::Teleported, duck, arrival);
    // The duck destroys whatever has moved onto the arrival point, except a baby.
    if let Some(occupant) = cave.top(arrival) {
        if occupant.has(ObjectFlags::BABY) {
            cave.kill_duck(Some(occupant.name));
            return;
        }
        cave.remove_object(CaveChangeKind::Destroyed, occupant);
    }
    cave.map.replace(arrival, CaveCell::DUCK);

    let vacated = [teleport.tile, duck.tile];
    let corners = [(1, 1), (1, -1), (-1, -1), (-1, 1)].map(|corner| arrival + IVec2::from(corner));
    cave.jobs.add(vacated.map(TurnJob::Trigger));
    cave.jobs.add(corners.map(TurnJob::Trigger));
}
