//! Two seats meeting: the big eat the small, an enemy takes a small duck's place, and equals bounce apart.

use bevy::prelude::*;

use super::{
    rivals::{Defeat, Rival, RivalBeaten, RivalForm},
    rules::MatchRules,
};
use crate::{
    games::duckman::maze::{Maze, Mover},
    grid::{
        sim::seats::{Seat, TieBreaker},
        space::{
            movement::{MoverQuery, MoverQueryItem},
            position::{Direction, Position},
        },
    },
};

/// Further than a duck and an enemy touch at in Duck-Man, so that two ducks never overlap.
const REACH: i32 = 70;
const BOUNCE_TICKS: u8 = 7;

#[derive(Message)]
pub(crate) struct DucksBumped {
    pub at: Position,
}

pub(crate) fn meet(
    (maze, rules, lots): (Res<Maze>, Res<MatchRules>, TieBreaker),
    mut rivals: Query<(&Seat, &mut Rival, MoverQuery)>,
    (mut beaten, mut bumped): (MessageWriter<RivalBeaten>, MessageWriter<DucksBumped>),
) {
    let mut line: Vec<_> = rivals.iter_mut().collect();
    line.sort_by_cached_key(|&(&seat, ..)| (lots.rank(seat), seat));
    let count = line.len();
    for pair in (0..count).flat_map(|one| (0..count).map(move |other| [one, other])) {
        let Ok([(seat, rival, body), (their_seat, them, their_body)]) = line.get_disjoint_mut(pair)
        else {
            continue;
        };
        let gap = maze.terrain.offset(*body.position, *their_body.position);
        if gap.abs().max_element() >= REACH {
            continue;
        }
        let at = *their_body.position;
        match (rival.form, them.form) {
            (RivalForm::Big(_), RivalForm::Small | RivalForm::Enemy) => {
                _ = beaten.write(them.beat(**their_seat, at, Defeat::EatenBy(**seat), &rules))
            }
            (RivalForm::Enemy, RivalForm::Small) => {
                beaten.write(them.beat(**their_seat, at, Defeat::CaughtBy(**seat), &rules));
                rival.form = RivalForm::Safe(rules.safe_ticks);
            }
            (RivalForm::Small, RivalForm::Big(_)) => {}
            (mine, theirs) if mine.is_duck() && theirs.is_duck() && pair[0] < pair[1] => {
                if rival.bounce_ticks == 0 || them.bounce_ticks == 0 {
                    bumped.write(DucksBumped {
                        at: Position::from_point(body.position.point() + gap / 2),
                    });
                }
                // Two who are on the very same spot part along the first one's corridor.
                let gap = if gap == IVec2::ZERO {
                    body.facing.step()
                } else {
                    gap
                };
                bounce(&maze, rival, body, -gap);
                bounce(&maze, them, their_body, gap);
            }
            _ => {}
        }
    }
}

/// Throws a duck whichever open way leads most nearly `away`. One who is cornered stays where she is.
fn bounce(maze: &Maze, rival: &mut Rival, body: &mut MoverQueryItem, away: IVec2) {
    let (off_centre, tile) = (body.position.offset_from_centre(), body.position.tile());
    let is_open = |way: &Direction| match off_centre {
        IVec2::ZERO => maze.can_step(tile, *way, Mover::Duck),
        _ => {
            off_centre.dot(way.step()) != 0
                && (*way == *body.facing
                    || maze.can_reverse(*body.position, *body.facing, Mover::Duck))
        }
    };
    let ways = Direction::ALL
        .into_iter()
        .filter(is_open)
        .filter(|way| away.dot(way.step()) >= 0);
    if let Some(way) = ways.max_by_key(|way| away.dot(way.step())) {
        (*body.facing, body.desired.0, body.stopped.0) = (way, way, false);
    }
    rival.bounce_ticks = BOUNCE_TICKS;
}
