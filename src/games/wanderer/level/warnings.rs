//! Warnings about a cave that can be played, but perhaps not won.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::spawn::{spawn_cave, tiles_with};
use crate::{
    games::wanderer::{
        objects::{ObjectFlags, symbol_has},
        solver::unreachable_goals,
    },
    grid::{
        level::{map_rows::MapRows, source::Problem},
        sim::{options::Options, physics::Physics},
        space::map::Grid,
    },
};

/// Returns a warning if the cave has no exit, or if the duck can never get to a star or to any exit.
pub(super) fn check_goals(map: &Grid<char>, rows: &MapRows) -> Option<Problem> {
    let exit_count = tiles_with(map, ObjectFlags::EXIT).count();
    if exit_count == 0 {
        let message = "the cave has no exit ('X'), so it cannot be won";
        return Some(rows.start().problem(message));
    }

    // The solver's estimate assumes that everything that could move gets out of the way, so it
    // never rules out a cave that can be won. It ignores the move limit and the physics.
    let mut world = World::new();
    world.insert_resource(Options::default());
    spawn_cave(&mut world, map, 0, Physics::default());
    let (exits, stars): (Vec<IVec2>, Vec<IVec2>) = unreachable_goals(&world)
        .into_iter()
        .partition(|&tile| symbol_has(map[tile], ObjectFlags::EXIT));

    let (goal, tiles) = if let Some(&first) = stars.first() {
        let is_cage = symbol_has(map[first], ObjectFlags::CAGE);
        let noun = if is_cage { "cage" } else { "star" };
        match stars.len() - 1 {
            0 => (format!("this {noun}"), stars),
            others => (format!("this {noun} or {others} more"), stars),
        }
    } else if exits.len() == exit_count {
        ("the exit".to_owned(), exits)
    } else {
        return None;
    };
    let message = format!("the duck cannot reach {goal}, so the cave cannot be won");
    Some(rows.problem_on(tiles, message))
}

/// Returns a warning unless there is exactly one cage for each baby.
pub(super) fn check_babies_match_cages(map: &Grid<char>, rows: &MapRows) -> Option<Problem> {
    let babies: Vec<IVec2> = tiles_with(map, ObjectFlags::BABY).collect();
    let cages: Vec<IVec2> = tiles_with(map, ObjectFlags::CAGE).collect();
    match babies.len().cmp(&cages.len()) {
        Ordering::Greater => Some(rows.problem_on(
            babies,
            "there are more babies than cages, so some will never be caught",
        )),
        Ordering::Less => Some(rows.problem_on(
            cages,
            "there are more cages than babies, so the cave cannot be won",
        )),
        Ordering::Equal => None,
    }
}
