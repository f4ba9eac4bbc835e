//! A line of ducks: turning, moving a cell at a time, growing and crashing.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    level::Speeds,
    pond::{Bread, Pond},
};
use crate::grid::{
    level::loaded::Options,
    sim::{
        seats::{Seat, SeatKeys, Standings},
        tick::{Score, Status, TickCount},
    },
    space::{
        movement::Speed,
        piles::Tile,
        position::{Direction, TILE},
    },
};

const TURNS_QUEUED: usize = 2;

/// The whole line. Its entity also has a [`Speed`], and the [`Direction`] that it last really moved.
#[derive(Component, Clone, Default)]
pub(crate) struct Snake {
    /// Head first. One deque rather than an entity each, so that a move touches only its two ends.
    pub body: VecDeque<IVec2>,
    /// Towards the next move, in hundredths of a cell.
    pub progress: i32,
    pub queued_turns: VecDeque<Direction>,
    /// The last two cells that the tail has left, latest first.
    pub vacated: [Option<IVec2>; 2],
    /// Whether the last move was onto bread.
    pub has_eaten: bool,
    /// Whether the last move added a duckling.
    pub has_grown: bool,
    /// Ducklings that will join it without any bread, one on each move.
    pub pending_growth: u32,
    pub crash: Option<Crash>,
}

#[derive(Clone, Copy)]
pub(crate) struct Crash {
    /// The cell that the head could not enter.
    pub cell: IVec2,
    pub tick: usize,
    pub length: usize,
}

impl Snake {
    pub(crate) fn is_out(&self) -> bool {
        self.crash.is_some()
    }
}

#[derive(Message)]
pub(crate) struct BreadEaten {
    pub at: IVec2,
    pub by: Seat,
}

/// A line has crashed, while it lay on these cells.
#[derive(Message)]
pub(crate) struct SnakeCrashed {
    pub seat: Seat,
    pub cells: Vec<IVec2>,
}

pub(super) fn queue_turn(keys: SeatKeys, mut broods: Query<(&Seat, &mut Snake, &Direction)>) {
    for (&seat, mut brood, &facing) in &mut broods {
        let last = brood.queued_turns.back().copied().unwrap_or(facing);
        if let Some(way) = keys
            .get(seat)
            .direction()
            .filter(|way| way.is_perpendicular_to(last) && brood.queued_turns.len() < TURNS_QUEUED)
        {
            brood.queued_turns.push_back(way);
        }
    }
}

/// A line's move, before it is known whether it can be made.
struct SnakeMove {
    seat: Seat,
    from: IVec2,
    to: IVec2,
    /// The cell that its tail leaves, unless it grows.
    leaves: Option<IVec2>,
}

impl SnakeMove {
    /// Every stroke is judged by the pond as it was before any of them, so seat order decides nothing.
    fn is_blocked(&self, pond: &Pond, all: &[SnakeMove]) -> bool {
        let meets = |other: &SnakeMove| {
            other.to == self.to || (other.to, other.from) == (self.from, self.to)
        };
        let is_clear =
            pond.is_free(self.to) || all.iter().any(|other| other.leaves == Some(self.to));
        !is_clear
            || all
                .iter()
                .any(|other| other.seat != self.seat && meets(other))
    }
}

pub(super) fn swim(
    mut broods: Query<(&Seat, &mut Snake, &mut Direction, &Speed)>,
    bread: Option<Single<&Tile, With<Bread>>>,
    (mut pond, mut status, options, tick): (
        ResMut<Pond>,
        ResMut<Status>,
        Res<Options>,
        Res<TickCount>,
    ),
    (mut eaten, mut crashed): (MessageWriter<BreadEaten>, MessageWriter<SnakeCrashed>),
) {
    let (bread, mut moves) = (bread.map(|tile| tile.0), Vec::new());
    for (&seat, mut brood, mut facing, speed) in
        broods.iter_mut().filter(|(_, brood, ..)| !brood.is_out())
    {
        brood.progress += speed.0;
        if brood.progress >= TILE {
            *facing = brood.queued_turns.pop_front().unwrap_or(*facing);
            let (from, to) = (brood.body[0], pond.cells.neighbour(brood.body[0], *facing));
            let leaves = brood
                .body
                .back()
                .copied()
                .filter(|_| Some(to) != bread && brood.pending_growth == 0);
            moves.push((
                SnakeMove {
                    seat,
                    from,
                    to,
                    leaves,
                },
                brood,
            ));
        }
    }
    // The order in which cells are freed decides where bread falls.
    moves.sort_by_key(|(stroke, _)| stroke.seat);
    let (strokes, mut movers): (Vec<_>, Vec<_>) = moves.into_iter().unzip();
    for (stroke, brood) in strokes
        .iter()
        .zip(&mut movers)
        .filter(|(stroke, _)| stroke.is_blocked(&pond, &strokes))
    {
        brood.crash = Some(Crash {
            cell: stroke.to,
            tick: tick.0,
            length: brood.body.len(),
        });
        crashed.write(SnakeCrashed {
            seat: stroke.seat,
            cells: brood.body.iter().copied().collect(),
        });
    }
    // Every cell is left before any is entered, since a head may follow another line's tail.
    for (stroke, brood) in strokes.iter().zip(&mut movers) {
        match stroke.leaves {
            _ if brood.is_out() && options.is_party() => {
                brood.body.iter().for_each(|&cell| pond.vacate(cell))
            }
            _ if brood.is_out() => *status = Status::Lost,
            Some(tail) => {
                brood.body.pop_back();
                brood.vacated = [Some(tail), brood.vacated[0]];
                pond.vacate(tail);
            }
            None => brood.pending_growth -= u32::from(Some(stroke.to) != bread),
        }
    }
    for (stroke, mut brood) in strokes
        .iter()
        .zip(movers)
        .filter(|(_, brood)| !brood.is_out())
    {
        brood.progress -= TILE;
        (brood.has_eaten, brood.has_grown) = (Some(stroke.to) == bread, stroke.leaves.is_none());
        eaten.write_batch(brood.has_eaten.then_some(BreadEaten {
            at: stroke.to,
            by: stroke.seat,
        }));
        pond.occupy(stroke.to);
        brood.body.push_front(stroke.to);
    }
}

/// Any line's meal speeds all of them up, so that they keep moving on the same ticks.
pub(super) fn digest(
    mut eaten: MessageReader<BreadEaten>,
    (speeds, options): (Res<Speeds>, Res<Options>),
    mut lines: Query<&mut Speed, With<Snake>>,
    (mut score, mut standings): (ResMut<Score>, ResMut<Standings>),
) {
    for meal in eaten.read() {
        score.0 += u64::from(options.difficulty());
        standings.scores[meal.by.0] += u64::from(options.difficulty());
        lines
            .iter_mut()
            .for_each(|mut speed| speed.0 = speeds.after_meal(speed.0, options.difficulty()));
    }
}
