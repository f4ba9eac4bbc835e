//! Closing the arena a ring at a time, which crushes whoever is on that ring.

use bevy::prelude::*;

use super::{
    components::Rival,
    messages::{Defeat, RingClosed, RivalBeaten},
    resources::{ArenaRound, RoundClock},
    rules::MatchRules,
    system_sets::MatchSystems,
};
use crate::{
    games::duckman::{maze::Maze, resources::Food},
    grid::{sim::seats::Seat, space::position::Position},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, close_rings.in_set(MatchSystems::CloseRings));
}

/// Turns every ring that is due into wall, and removes the food and the rivals on it.
fn close_rings(
    mut commands: Commands,
    clock: RoundClock,
    rules: Res<MatchRules>,
    mut round: ResMut<ArenaRound>,
    mut maze: ResMut<Maze>,
    mut food: ResMut<Food>,
    mut rivals: Query<(&Seat, &mut Rival, &mut Position)>,
    mut rival_beaten: MessageWriter<RivalBeaten>,
    mut ring_closed: MessageWriter<RingClosed>,
) {
    // With a short closing time, several rings can be due on one tick.
    let innermost_due = (round.rings_closed + 1..=round.arena.ring_count)
        .take_while(|&ring| clock.ticks_until_closed(ring, &round.arena) == 0)
        .last();
    let Some(rings_closed) = innermost_due else {
        return;
    };
    *maze = round.arena.maze_after(rings_closed);
    round.rings_closed = rings_closed;
    round.closed_at = Some(clock.tick());
    ring_closed.write(RingClosed);

    for tile in maze.terrain.tiles() {
        if !maze.is_reachable(tile) {
            food.remove(&mut commands, tile);
        }
    }
    for (&seat, mut rival, mut position) in rivals.iter_mut().sort::<&Seat>() {
        if !maze.is_reachable(position.tile()) {
            rival_beaten.write(rival.defeat(seat, *position, Defeat::Crushed, &rules));
        } else if !maze.is_reachable(overlapped_tile(&maze, *position)) {
            // A rival that only overlaps the new wall is pushed clear of it.
            *position = position.snapped();
        }
    }
}

/// Returns the neighbouring tile that an actor is partly on, or its own tile if it is at the
/// centre.
pub(super) fn overlapped_tile(maze: &Maze, position: Position) -> IVec2 {
    let neighbour = position.tile() + position.offset_from_centre().signum();
    maze.terrain.wrap(Position::centre_of(neighbour)).tile()
}
