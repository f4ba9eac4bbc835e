//! The arena closing in, a ring at a time, on whoever is still out there.

use bevy::prelude::*;

use super::{
    rivals::{Defeat, Rival, RivalBeaten},
    rounds::{ArenaRound, RoundClock},
    rules::MatchRules,
};
use crate::{
    games::duckman::{maze::Maze, resources::Food},
    grid::{sim::seats::Seat, space::position::Position},
};

#[derive(Message)]
pub(crate) struct RingClosed;

pub(crate) fn close_in(
    mut commands: Commands,
    (clock, rules): (RoundClock, Res<MatchRules>),
    (mut bout, mut maze, mut food): (ResMut<ArenaRound>, ResMut<Maze>, ResMut<Food>),
    mut rivals: Query<(&Seat, &mut Rival, &mut Position)>,
    (mut beaten, mut closed): (MessageWriter<RivalBeaten>, MessageWriter<RingClosed>),
) {
    let is_due = |&rings: &u8| clock.ticks_until_closed(rings, &bout.arena) == 0;
    let Some(rings) = (bout.rings_closed + 1..=bout.arena.rings)
        .take_while(is_due)
        .last()
    else {
        return;
    };
    (bout.rings_closed, *maze) = (rings, bout.arena.after(rings));
    bout.closed_at = Some(clock.tick.0);
    closed.write(RingClosed);
    for tile in maze
        .terrain
        .tiles()
        .filter(|&tile| !maze.is_reachable(tile))
    {
        if let Some(morsel) = food.by_tile[tile].take() {
            commands.entity(morsel).despawn();
            food.left -= 1;
        }
    }
    for (&seat, mut rival, mut at) in rivals.iter_mut().sort::<&Seat>() {
        let leans_into = maze
            .terrain
            .wrap(Position::centre_of(
                at.tile() + at.offset_from_centre().signum(),
            ))
            .tile();
        if !maze.is_reachable(at.tile()) {
            beaten.write(rival.beat(seat, *at, Defeat::Crushed, &rules));
        } else if !maze.is_reachable(leans_into) {
            *at = at.snapped();
        }
    }
}
