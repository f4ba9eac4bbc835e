use super::*;
use crate::games::duckman::enemies::Enemy;

fn fly(level: &str, options: Options) -> Game {
    let mut game = Game::new(&Level::built_in(level).unwrap(), options);
    while game.status() == Status::Playing && game.tick() < 30_000 {
        let key = game.autopilot().unwrap();
        game.step(key);
    }
    game
}

#[test]
fn it_wins_classic() {
    for seed in 0..10 {
        assert_eq!(
            fly("classic", Options::default().with_seed(seed)).status(),
            Status::Won,
            "seed {seed}"
        );
    }
}

#[test]
fn it_clears_every_built_in_maze_and_the_first_generated_ones() {
    for round in 1..=10 {
        let options = Options::default().with_difficulty(2).with_only_round(round);
        assert_eq!(fly("arcade", options).status(), Status::Won, "maze {round}");
    }
}

#[test]
fn it_cannot_see_the_coming_coin_tosses() {
    let classic = Level::built_in("classic").unwrap();
    let mut game = Game::new(&classic, Options::default());
    for tick in 0..600 {
        let key = game.autopilot().unwrap();
        let world = game.world_mut();
        for mut enemy in world.query::<&mut Enemy>().iter_mut(world) {
            enemy.rng = crate::grid::sim::random::GameRng::new(tick);
        }
        assert_eq!(game.autopilot(), Some(key));
        game.step(key);
    }
}
