//! Tests of `Maze::step`, and of the searches that are built on it.

use super::*;
use crate::{
    games::duckman::maze::{Maze, MoverKind},
    grid::space::paths::UNREACHABLE,
};

/// Builds a maze of one row, so that each tile is `(x, 0)`. Its left and right edges are joined.
fn corridor(row: &str) -> Maze {
    arcade(&[], &[row]).world().resource::<Maze>().clone()
}

fn tile(x: i32) -> IVec2 {
    IVec2::new(x, 0)
}

#[test]
fn a_wall_stops_everyone_and_a_door_stops_all_but_an_enemy_that_uses_the_pen() {
    let maze = corridor("%P-G%.");
    let movers = [MoverKind::Duck, MoverKind::RoamingEnemy, MoverKind::Enemy];
    assert_eq!(
        movers.map(|mover| maze.step(tile(1), Left, mover)),
        [None; 3]
    );
    assert_eq!(
        movers.map(|mover| maze.step(tile(1), Right, mover)),
        [None, None, Some(tile(2))]
    );
}

#[test]
fn a_step_crosses_the_edge_only_if_the_maze_wraps() {
    assert_eq!(
        corridor("P%.").step(tile(0), Left, MoverKind::Duck),
        Some(tile(2))
    );
    let closed = classic(&["P%."]);
    let closed = closed.world().resource::<Maze>();
    assert_eq!(closed.step(tile(0), Left, MoverKind::Duck), None);
}

#[test]
fn distances_from_a_tile_and_to_it_differ_where_a_move_cannot_be_reversed() {
    // An enemy can step out of a wall, but not into one.
    let maze = corridor("%P.%%");
    assert_eq!(maze.distances_from([tile(3)], MoverKind::Enemy)[tile(1)], 2);
    assert_eq!(
        maze.distances_to([tile(3)], MoverKind::Enemy)[tile(1)],
        UNREACHABLE
    );
}
