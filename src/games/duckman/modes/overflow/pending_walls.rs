//! New walls that wait for the stack.
//!
//! The stack follows the duck's exact path, and its tail may still be in a half that is rebuilt. So the
//! stretches of that path which run through new walls stay open, each until nobody needs it.

use bevy::prelude::*;

use super::{halves::Halves, stack::Stack, trail::Trail};
use crate::{
    games::duckman::components::{Enemy, Player},
    grid::{sim::tick::TickCount, space::position::Position},
};

/// Each stretch leads to lasting floor and closes all at once, so closing it shuts nobody in.
#[derive(Resource, Clone, Default)]
pub(crate) struct PendingWalls(Vec<Vec<IVec2>>);

impl PendingWalls {
    pub(crate) fn tiles(&self) -> impl Iterator<Item = IVec2> {
        self.0.iter().flatten().copied()
    }

    /// Replaces the stretches of one half with those where `path` crosses its new walls.
    pub(crate) fn plan(
        &mut self,
        path: impl Iterator<Item = (IVec2, i32)>,
        is_in_half: impl Fn(IVec2) -> bool,
        is_wall: impl Fn(IVec2) -> bool,
    ) {
        self.0.retain(|stretch| !is_in_half(stretch[0]));
        let path: Vec<IVec2> = path.map(|(tile, _)| tile).collect();
        let stretches = path.split(|&tile| !is_in_half(tile) || !is_wall(tile));
        self.0.extend(
            stretches
                .filter(|stretch| !stretch.is_empty())
                .map(<[IVec2]>::to_vec),
        );
    }
}

/// The tile that an actor is on, and the one that it is partly on.
pub(crate) fn tiles_under(actor: Position) -> [IVec2; 2] {
    [
        actor.tile(),
        actor.tile() + actor.offset_from_centre().signum(),
    ]
}

type DuckOrHunter = Or<(With<Player>, With<Enemy>)>;

pub(crate) fn close(
    mut late_walls: ResMut<PendingWalls>,
    (trail, stack, tick): (Res<Trail>, Res<Stack>, Res<TickCount>),
    actors: Query<&Position, DuckOrHunter>,
    mut halves: ResMut<Halves>,
) {
    if late_walls.0.is_empty() {
        return;
    }
    let ahead_of_tail = trail.tiles_from(stack.tail).map(|(tile, _)| tile);
    let needed: Vec<IVec2> = ahead_of_tail
        .chain(actors.iter().copied().flat_map(tiles_under))
        .collect();
    if late_walls
        .0
        .extract_if(.., |stretch| {
            !stretch.iter().any(|tile| needed.contains(tile))
        })
        .count()
        > 0
    {
        halves.walls_changed_at = tick.0;
    }
}
