//! Steering the snakes and moving them a cell at a time, which may make them grow or crash.

use bevy::prelude::*;

use super::{
    components::{Bread, BreadEaten, Crash, Snake, SnakeCrashed},
    head_on::survives_head_on,
    pond::Pond,
};
use crate::grid::{
    sim::{
        options::Options,
        seats::{Seat, SeatKeys},
        tick::{Status, TickCount, TickSystems},
    },
    space::{
        direction::Direction,
        movement::Speed,
        position::{TILE, Tile},
    },
};

/// Two queued turns are enough for a U-turn.
const MAX_QUEUED_TURNS: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (
            queue_turns.in_set(TickSystems::Input),
            move_snakes.in_set(TickSystems::Move),
        ),
    );
}

/// Adds the direction that each seat pressed to its snake's queue of turns.
fn queue_turns(keys: SeatKeys, mut snakes: Query<(&Seat, &mut Snake, &Direction)>) {
    for (&seat, mut snake, &facing) in &mut snakes {
        let Some(pressed) = keys.get(seat).direction() else {
            continue;
        };
        // A press that repeats or reverses the latest direction is not a turn.
        let latest = snake.queued_turns.back().copied().unwrap_or(facing);
        if pressed.is_perpendicular_to(latest) && snake.queued_turns.len() < MAX_QUEUED_TURNS {
            snake.queued_turns.push_back(pressed);
        }
    }
}

/// A move that a snake is about to try.
struct SnakeMove {
    seat: Seat,
    length: usize,
    from: IVec2,
    to: IVec2,
    /// The cell that the tail will leave, or `None` if the snake will grow.
    vacates: Option<IVec2>,
}

impl SnakeMove {
    /// Whether this move ends in a crash, given all of this tick's moves.
    fn is_blocked(&self, pond: &Pond, moves: &[SnakeMove], options: Options) -> bool {
        let swaps_cells = |other: &SnakeMove| other.to == self.from && other.from == self.to;
        let loses_head_on = |other: &SnakeMove| {
            other.seat != self.seat
                && (other.to == self.to || swaps_cells(other))
                && !survives_head_on(self.length, other.length, options)
        };
        // A snake that wins a swap takes the cell of the loser's head.
        let leaves_cell = |other: &SnakeMove| {
            other.vacates == Some(self.to) || (other.seat != self.seat && swaps_cells(other))
        };
        let will_be_free = pond.is_free(self.to) || moves.iter().any(leaves_cell);
        !will_be_free || moves.iter().any(loses_head_on)
    }
}

/// Moves each snake whose progress has reached a whole cell. All of them move at the same time.
fn move_snakes(
    mut snakes: Query<(&Seat, &mut Snake, &mut Direction, &Speed)>,
    bread: Option<Single<&Tile, With<Bread>>>,
    mut pond: ResMut<Pond>,
    mut status: ResMut<Status>,
    options: Res<Options>,
    tick: Res<TickCount>,
    mut meals: MessageWriter<BreadEaten>,
    mut crashes: MessageWriter<SnakeCrashed>,
) {
    let bread = bread.map(|tile| tile.0);
    let mut planned = Vec::new();
    for (&seat, mut snake, mut facing, speed) in &mut snakes {
        if snake.is_out() {
            continue;
        }
        snake.progress += speed.0;
        if snake.progress < TILE {
            continue;
        }
        *facing = snake.queued_turns.pop_front().unwrap_or(*facing);
        let from = snake.body[0];
        let to = pond.cells.neighbour(from, *facing);
        let grows = Some(to) == bread || snake.pending_growth > 0;
        let vacates = snake.body.back().copied().filter(|_| !grows);
        let step = SnakeMove {
            seat,
            length: snake.body.len(),
            from,
            to,
            vacates,
        };
        planned.push((step, snake));
    }
    // The order in which cells are freed decides where bread falls, so it must not be query order.
    planned.sort_by_key(|(step, _)| step.seat);
    let (moves, mut movers): (Vec<_>, Vec<_>) = planned.into_iter().unzip();

    // Every move is checked before the pond changes, so that no seat has an advantage.
    for (step, snake) in moves.iter().zip(&mut movers) {
        if step.is_blocked(&pond, &moves, *options) {
            snake.crash = Some(Crash {
                cell: step.to,
                tick: tick.0,
                length: snake.body.len(),
            });
            crashes.write(SnakeCrashed {
                seat: step.seat,
                cells: snake.body.iter().copied().collect(),
            });
        }
    }

    // Tails move before heads, because a head may enter the cell that a tail leaves.
    for (step, snake) in moves.iter().zip(&mut movers) {
        if snake.is_out() && options.is_party() {
            for &cell in &snake.body {
                pond.vacate(cell);
            }
        } else if snake.is_out() {
            *status = Status::Lost;
        } else if let Some(tail) = step.vacates {
            snake.body.pop_back();
            snake.vacated = [Some(tail), snake.vacated[0]];
            pond.vacate(tail);
        } else if Some(step.to) != bread {
            snake.pending_growth -= 1;
        }
    }

    for (step, mut snake) in moves.iter().zip(movers) {
        if snake.is_out() {
            continue;
        }
        snake.progress -= TILE;
        snake.has_eaten = Some(step.to) == bread;
        snake.has_grown = step.vacates.is_none();
        if snake.has_eaten {
            meals.write(BreadEaten {
                cell: step.to,
                seat: step.seat,
            });
        }
        pond.occupy(step.to);
        snake.body.push_front(step.to);
    }
}
