//! A bot that knows nothing of mazes or enemies. It tries moves in the real game, and goes back to a checkpoint.
//!
//! Run it with `cargo run --no-default-features --example look_ahead`. An argument is the seed.

use std::collections::{HashSet, VecDeque};

use bevy::prelude::With;
use duckman::{Checkpoint, Direction, Game, Level, Lives, Options, Player, Position, Status};

const WAYS: [Direction; 4] = [
    Direction::Up,
    Direction::Left,
    Direction::Down,
    Direction::Right,
];
/// A move holds a key for this many ticks, in which the duck goes about half a tile.
const MOVE_TICKS: usize = 7;
/// A meal is worth having only if the duck can stay alive for this many moves after it.
const GETAWAY_MOVES: usize = 8;
/// Ten minutes of play, in case it never reaches the last dots.
const MOST_TICKS: usize = 18_000;

fn main() {
    let seed = std::env::args()
        .nth(1)
        .and_then(|seed| seed.parse().ok())
        .unwrap_or(0);
    let level = Level::built_in("classic").expect("Classic is built in");
    let mut game = Game::new(&level, Options::default().with_seed(seed));
    while game.status() == Status::Playing && game.tick() < MOST_TICKS {
        let now = game.checkpoint();
        match next_meal(&mut game, &now) {
            // A checkpoint carries its keys, so going forward to one is as good as having played them.
            Some(fed) => game.restore(&fed),
            None => {
                game.restore(&now);
                survives_move(&mut game, WAYS[0]);
            }
        }
    }
    println!(
        "{:?} after {} ticks, with {} points and {} lives.",
        game.status(),
        game.tick(),
        game.score(),
        lives(&game)
    );
}

/// Searches breadth first for the nearest future in which the duck has scored and can get away.
fn next_meal(game: &mut Game, now: &Checkpoint) -> Option<Checkpoint> {
    let score = game.score();
    let (mut frontier, mut seen) = (VecDeque::from([now.clone()]), HashSet::new());
    while let Some(from) = frontier.pop_front() {
        for way in WAYS {
            game.restore(&from);
            if !survives_move(game, way) || !seen.insert((duck_at(game), way as u8)) {
                continue;
            }
            let reached = game.checkpoint();
            if game.score() > score && can_get_away(game, GETAWAY_MOVES) {
                return Some(reached);
            }
            frontier.push_back(reached);
        }
    }
    None
}

fn can_get_away(game: &mut Game, moves: usize) -> bool {
    if moves == 0 || game.status() == Status::Won {
        return true;
    }
    let from = game.checkpoint();
    WAYS.into_iter().any(|way| {
        game.restore(&from);
        survives_move(game, way) && can_get_away(game, moves - 1)
    })
}

/// Plays one move, and says whether it cost no life.
fn survives_move(game: &mut Game, way: Direction) -> bool {
    let before = lives(game);
    (0..MOVE_TICKS).for_each(|_| game.step(way));
    lives(game) == before
}

fn lives(game: &Game) -> u32 {
    game.world().resource::<Lives>().0
}

/// To the nearest quarter of a tile, so that the search takes places that are nearly the same for one.
fn duck_at(game: &Game) -> Option<(i32, i32)> {
    let mut ducks = game
        .world()
        .try_query_filtered::<&Position, With<Player>>()?;
    ducks
        .single(game.world())
        .ok()
        .map(|at| (at.x / 25, at.y / 25))
}
