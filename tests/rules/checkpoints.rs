//! A game as a value, seen from outside. `src/games/tests/checkpoints.rs` has the property tests.

use super::*;

fn flown(name: &str, ticks: usize) -> Game {
    let mut game = Game::new(&Level::built_in(name).unwrap(), Options::default());
    fly(&mut game, ticks);
    game
}

fn fly(game: &mut Game, ticks: usize) -> String {
    for _ in 0..ticks {
        let key = game.autopilot().unwrap();
        game.step(key);
    }
    game.to_json()
}

#[test]
fn a_game_and_a_checkpoint_move_to_another_thread_and_go_on_alike() {
    let mut game = flown("arcade", 300);
    let checkpoint = game.checkpoint();
    let copy = std::thread::spawn(move || fly(&mut Game::from(&checkpoint), 300));
    let original = std::thread::spawn(move || fly(&mut game, 300));
    assert_eq!(copy.join().unwrap(), original.join().unwrap());
}

#[test]
fn the_world_shows_only_what_is_in_play_on_either_side_of_a_restore() {
    let dots = |game: &Game| {
        game.world()
            .try_query::<&Dot>()
            .unwrap()
            .iter(game.world())
            .count()
    };
    let mut game = flown("classic", 0);
    let (start, all) = (game.checkpoint(), dots(&game));
    fly(&mut game, 200);
    let (later, left) = (game.checkpoint(), dots(&game));
    assert!(left < all);
    for (checkpoint, expected) in [(&start, all), (&later, left), (&start, all)] {
        game.restore(checkpoint);
        assert_eq!(dots(&game), expected);
    }
}

#[test]
fn a_checkpoint_brings_its_own_past_whatever_was_played_since() {
    let mut game = flown("classic", 700);
    let checkpoint = game.checkpoint();
    game.rewind_to(10);
    (0..900).for_each(|_| game.step(Up));
    game.restore(&checkpoint);
    game.rewind_to(600);
    assert_eq!(game.to_json(), flown("classic", 600).to_json());
}

#[test]
fn restoring_a_checkpoint_of_another_level_makes_it_that_game() {
    let (mut game, mut other) = (flown("snake", 50), flown("eschaton", 50));
    game.restore(&other.checkpoint());
    assert_eq!(fly(&mut game, 50), fly(&mut other, 50));
}

#[test]
fn rewinding_to_the_present_or_beyond_changes_nothing() {
    let mut game = flown("classic", 40);
    let state = game.to_json();
    [40, 41, usize::MAX]
        .into_iter()
        .for_each(|tick| game.rewind_to(tick));
    assert_eq!(game.to_json(), state);
}
