//! A bot that knows nothing about mazes or enemies. It tries moves in the real game, and then
//! restores a checkpoint to take them back.
//!
//! Run it with `cargo run --no-default-features --example look_ahead`. An optional argument sets
//! the seed.

use std::collections::{HashSet, VecDeque};

use bevy::prelude::With;
use duckman::{Checkpoint, Direction, Game, Level, Lives, Options, Player, Position, Status};

const DIRECTIONS: [Direction; 4] = [
    Direction::Up,
    Direction::Left,
    Direction::Down,
    Direction::Right,
];
/// One move holds a key for this many ticks, in which the duck goes about half a tile.
const TICKS_PER_MOVE: usize = 7;
/// Food is worth eating only if the duck can then survive for this many moves.
const ESCAPE_MOVES: usize = 8;
/// The bot gives up after ten minutes of play, in case it never reaches the last dots.
const MAX_TICKS: usize = 18_000;

fn main() {
    let seed = std::env::args()
        .nth(1)
        .and_then(|seed| seed.parse().ok())
        .unwrap_or(0);
    let level = Level::built_in("classic").expect("Classic is built in");
    let mut game = Game::new(&level, Options::default().with_seed(seed));
    while game.status() == Status::Playing && game.tick() < MAX_TICKS {
        let now = game.checkpoint();
        match search_for_points(&mut game, &now) {
            // A checkpoint includes its keys, so restoring a later one is the same as playing them.
            Some(after_scoring) => game.restore(&after_scoring),
            None => {
                // No food is safe, so the bot makes any move and searches again.
                game.restore(&now);
                survives_move(&mut game, DIRECTIONS[0]);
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

/// Searches breadth first for the earliest future in which the duck has scored and can escape.
fn search_for_points(game: &mut Game, now: &Checkpoint) -> Option<Checkpoint> {
    let score_now = game.score();
    let mut queue = VecDeque::from([now.clone()]);
    let mut seen = HashSet::new();
    while let Some(from) = queue.pop_front() {
        for direction in DIRECTIONS {
            game.restore(&from);
            if !survives_move(game, direction) {
                continue;
            }
            let is_new = seen.insert((rough_duck_position(game), direction as u8));
            if !is_new {
                continue;
            }
            let reached = game.checkpoint();
            if game.score() > score_now && can_survive(game, ESCAPE_MOVES) {
                return Some(reached);
            }
            queue.push_back(reached);
        }
    }
    None
}

/// Returns whether any sequence of this many moves loses no life.
fn can_survive(game: &mut Game, moves: usize) -> bool {
    if moves == 0 || game.status() == Status::Won {
        return true;
    }
    let from = game.checkpoint();
    for direction in DIRECTIONS {
        game.restore(&from);
        if survives_move(game, direction) && can_survive(game, moves - 1) {
            return true;
        }
    }
    false
}

/// Plays one move, and returns whether it cost no life.
fn survives_move(game: &mut Game, direction: Direction) -> bool {
    let lives_before = lives(game);
    for _ in 0..TICKS_PER_MOVE {
        game.step(direction);
    }
    lives(game) == lives_before
}

fn lives(game: &Game) -> u32 {
    game.world().resource::<Lives>().0
}

/// Returns the duck's position in quarter tiles, so that the search treats close positions as one.
fn rough_duck_position(game: &Game) -> Option<(i32, i32)> {
    let world = game.world();
    let mut ducks = world.try_query_filtered::<&Position, With<Player>>()?;
    let position = ducks.single(world).ok()?;
    Some((position.x / 25, position.y / 25))
}
