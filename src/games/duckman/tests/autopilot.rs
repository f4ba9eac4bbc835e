//! Tests of the autopilot for Classic and Arcade.

use super::*;
use crate::{Enemy, grid::sim::random::GameRng};

/// Lets the autopilot play a built-in level until the game ends or has gone on for too long.
fn play_with_autopilot(level: &str, options: Options) -> Game {
    let mut game = Game::new(&Level::built_in(level).unwrap(), options);
    while game.status() == Status::Playing && game.tick() < 30_000 {
        let key = game.autopilot().unwrap();
        game.step(key);
    }
    game
}

#[test]
fn the_autopilot_wins_classic() {
    for seed in 0..10 {
        let game = play_with_autopilot("classic", Options::default().with_seed(seed));
        assert_eq!(game.status(), Status::Won, "seed {seed}");
    }
}

#[test]
fn the_autopilot_clears_every_built_in_maze_and_the_first_generated_ones() {
    for round in 1..=10 {
        let options = Options::default().with_difficulty(2).with_only_round(round);
        let game = play_with_autopilot("arcade", options);
        assert_eq!(game.status(), Status::Won, "maze {round}");
    }
}

#[test]
fn the_autopilot_does_not_read_the_enemies_random_numbers() {
    let mut game = start(CLASSIC);
    for tick in 0..600 {
        let key = game.autopilot().unwrap();
        let world = game.world_mut();
        for mut enemy in world.query::<&mut Enemy>().iter_mut(world) {
            enemy.rng = GameRng::new(tick);
        }
        assert_eq!(game.autopilot(), Some(key));
        game.step(key);
    }
}
