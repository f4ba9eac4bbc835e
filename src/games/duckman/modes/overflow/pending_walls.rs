//! Updating the maze's walls after a rebuild, without trapping anyone.
//!
//! The stack follows the duck's exact path, and its tail may still be in a half that is rebuilt. So
//! where that path runs through new walls, it stays open until nobody needs it.

use bevy::prelude::*;
use serde::Serialize;

use super::{
    blow_away::HunterRecall,
    course::Course,
    resources::{Halves, Stack},
    system_sets::OverflowSystems,
    trail::Trail,
};
use crate::{
    games::duckman::{
        components::{Enemy, Player},
        maze::{Maze, MazeTerrain},
    },
    grid::{sim::tick::TickCount, space::position::Position},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (close_pending_walls, update_maze)
            .chain()
            .in_set(OverflowSystems::UpdateWalls),
    );
}

/// The tiles that should be walls but are still open, grouped into stretches of the trail.
///
/// Each stretch leads to permanent floor and closes all at once, so closing it shuts nobody in.
#[derive(Resource, Clone, Default, Serialize)]
pub(crate) struct PendingWalls(Vec<Vec<IVec2>>);

impl PendingWalls {
    pub(crate) fn tiles(&self) -> impl Iterator<Item = IVec2> {
        self.0.iter().flatten().copied()
    }

    /// Replaces one half's stretches with those where `path` crosses the half's new walls.
    pub(super) fn keep_path_open(
        &mut self,
        path: impl Iterator<Item = IVec2>,
        is_in_half: impl Fn(IVec2) -> bool,
        is_wall: impl Fn(IVec2) -> bool,
    ) {
        self.0.retain(|stretch| !is_in_half(stretch[0]));
        let path: Vec<IVec2> = path.collect();
        for stretch in path.split(|&tile| !is_in_half(tile) || !is_wall(tile)) {
            if !stretch.is_empty() {
                self.0.push(stretch.to_vec());
            }
        }
    }
}

/// Returns the tile that an actor is on, and the one that it overlaps. At a centre they are the
/// same.
fn tiles_under(actor: Position) -> [IVec2; 2] {
    let tile = actor.tile();
    [tile, tile + actor.offset_from_centre().signum()]
}

/// Closes each stretch that the stack has passed and that nobody is standing in.
fn close_pending_walls(
    mut pending_walls: ResMut<PendingWalls>,
    trail: Res<Trail>,
    stack: Res<Stack>,
    tick: Res<TickCount>,
    actors: Query<&Position, Or<(With<Player>, With<Enemy>)>>,
    mut halves: ResMut<Halves>,
) {
    if pending_walls.0.is_empty() {
        return;
    }
    let ahead_of_tail = trail.tiles_from(stack.tail).map(|(tile, _)| tile);
    let under_actors = actors.iter().copied().flat_map(tiles_under);
    let needed: Vec<IVec2> = ahead_of_tail.chain(under_actors).collect();

    let stretches = &mut pending_walls.0;
    let count_before = stretches.len();
    stretches.retain(|stretch| stretch.iter().any(|tile| needed.contains(tile)));
    if stretches.len() < count_before {
        halves.walls_changed_at = tick.0;
    }
}

/// Builds the maze again if its walls have changed. A hunter under a new wall goes to the pen.
fn update_maze(
    course: Res<Course>,
    halves: Res<Halves>,
    pending_walls: Res<PendingWalls>,
    tick: Res<TickCount>,
    mut maze: ResMut<Maze>,
    mut hunters: HunterRecall,
) {
    if halves.walls_changed_at != tick.0 {
        return;
    }
    *maze = course.build_maze(halves.rebuilds, pending_walls.tiles());
    hunters.clear_plans();
    hunters.send_to_pen(0, |position| {
        tiles_under(position)
            .into_iter()
            .any(|tile| maze.terrain[tile] == MazeTerrain::Wall)
    });
}
