//! What happens when two rivals touch.
//!
//! A big duck eats a small duck or an enemy. An enemy swaps roles with a small duck. Any other two
//! ducks bounce apart. Partners pass through each other.

use bevy::prelude::*;

use super::{
    components::{Rival, RivalForm},
    messages::{Defeat, DucksBumped, RivalBeaten},
    rules::MatchRules,
    system_sets::MatchSystems,
};
use crate::{
    games::duckman::maze::{Maze, MoverKind},
    grid::{
        sim::{seats::Seat, teams::Sides, tie_breaker::TieBreaker},
        space::{
            direction::Direction,
            movement::{MoverQuery, MoverQueryItem},
            position::Position,
        },
    },
};

/// Rivals touch when they are closer than this. It is more than in Duck-Man, so ducks never
/// overlap.
const CONTACT_DISTANCE: i32 = 70;
const BOUNCE_TICKS: u8 = 7;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, meet_rivals.in_set(MatchSystems::MeetRivals));
}

/// Resolves the contact of every two rivals that touch.
fn meet_rivals(
    maze: Res<Maze>,
    rules: Res<MatchRules>,
    sides: Res<Sides>,
    tie_breaker: TieBreaker,
    mut rivals: Query<(&Seat, &mut Rival, MoverQuery)>,
    mut rival_beaten: MessageWriter<RivalBeaten>,
    mut ducks_bumped: MessageWriter<DucksBumped>,
) {
    // When two rivals reach a third together, the earlier one wins, so the order must be fair.
    let mut ranked: Vec<_> = rivals.iter_mut().collect();
    ranked.sort_by_cached_key(|&(&seat, ..)| (tie_breaker.rank(seat), seat));

    // Each pair comes twice, so that each of the two gets its turn as the attacker.
    let count = ranked.len();
    let pairs = (0..count).flat_map(|first| (0..count).map(move |second| [first, second]));
    for indices in pairs {
        // This fails only when both indices are the same rival.
        let Ok([attacker, target]) = ranked.get_disjoint_mut(indices) else {
            continue;
        };
        let (seat, rival, mover) = attacker;
        let (target_seat, target, target_mover) = target;
        let target_position = *target_mover.position;
        let offset = maze.terrain.offset(*mover.position, target_position);
        if offset.abs().max_element() >= CONTACT_DISTANCE || sides.are_allies(**seat, **target_seat)
        {
            continue;
        }

        let is_first_visit = indices[0] < indices[1];
        match (rival.form, target.form) {
            (RivalForm::Big(_), RivalForm::Small | RivalForm::Enemy) => {
                let cause = Defeat::EatenBy(**seat);
                rival_beaten.write(target.defeat(**target_seat, target_position, cause, &rules));
            }
            (RivalForm::Enemy, RivalForm::Small) => {
                let cause = Defeat::CaughtBy(**seat);
                rival_beaten.write(target.defeat(**target_seat, target_position, cause, &rules));
                rival.form = RivalForm::Safe(rules.safe_ticks);
            }
            // The small duck must not bounce away before the big one has had its turn.
            (RivalForm::Small, RivalForm::Big(_)) => {}
            (form, target_form) if form.is_duck() && target_form.is_duck() && is_first_visit => {
                // Two ducks that are both bouncing already have had their bump reported.
                if rival.bounce_ticks == 0 || target.bounce_ticks == 0 {
                    let position = Position::from_point(mover.position.point() + offset / 2);
                    ducks_bumped.write(DucksBumped { position });
                }
                // Two ducks at exactly the same position part along the first one's corridor.
                let towards_target = if offset == IVec2::ZERO {
                    mover.facing.step()
                } else {
                    offset
                };
                start_bounce(&maze, rival, mover, -towards_target);
                start_bounce(&maze, target, target_mover, towards_target);
            }
            _ => {}
        }
    }
}

/// Throws a duck in the open direction that is closest to `away`. A cornered duck is not turned.
fn start_bounce(maze: &Maze, rival: &mut Rival, mover: &mut MoverQueryItem, away: IVec2) {
    let position = *mover.position;
    let facing = *mover.facing;
    let is_open = |&direction: &Direction| {
        let offset = position.offset_from_centre();
        if offset == IVec2::ZERO {
            return maze.can_step(position.tile(), direction, MoverKind::Duck);
        }
        // Between two centres, a duck can only go on or turn round.
        let is_along_corridor = offset.dot(direction.step()) != 0;
        is_along_corridor
            && (direction == facing || maze.can_reverse(position, facing, MoverKind::Duck))
    };
    let best_direction = Direction::ALL
        .into_iter()
        .filter(is_open)
        .filter(|direction| away.dot(direction.step()) >= 0)
        .max_by_key(|direction| away.dot(direction.step()));
    if let Some(direction) = best_direction {
        *mover.facing = direction;
        mover.desired.0 = direction;
        mover.stopped.0 = false;
    }
    rival.bounce_ticks = BOUNCE_TICKS;
}
