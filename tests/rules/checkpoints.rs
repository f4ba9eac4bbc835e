//! Tests of checkpoints and rewinding. `src/games/tests/checkpoints.rs` has the property tests.

use super::*;

/// Starts a built-in level, and lets the autopilot play it for some ticks.
fn game_after(name: &str, ticks: usize) -> Game {
    let mut game = Game::new(&Level::built_in(name).unwrap(), Options::default());
    autoplay(&mut game, ticks);
    game
}

/// Lets the autopilot play for some ticks, and returns the state as JSON.
fn autoplay(game: &mut Game, ticks: usize) -> String {
    for _ in 0..ticks {
        let key = game.autopilot().unwrap();
        game.step(key);
    }
    game.to_json()
}

#[test]
fn a_game_and_its_checkpoint_can_move_to_other_threads_and_play_the_same() {
    let mut game = game_after("arcade", 300);
    let checkpoint = game.checkpoint();
    let copy = std::thread::spawn(move || autoplay(&mut Game::from(&checkpoint), 300));
    let original = std::thread::spawn(move || autoplay(&mut game, 300));
    assert_eq!(copy.join().unwrap(), original.join().unwrap());
}

#[test]
fn a_restore_spawns_and_despawns_entities_to_match_the_checkpoint() {
    let count_dots = |game: &Game| {
        let mut dots = game.world().try_query::<&Dot>().unwrap();
        dots.iter(game.world()).count()
    };
    let mut game = game_after("classic", 0);
    let start = game.checkpoint();
    let dots_at_start = count_dots(&game);
    autoplay(&mut game, 200);
    let later = game.checkpoint();
    let dots_later = count_dots(&game);
    assert!(dots_later < dots_at_start);

    for (checkpoint, expected) in [
        (&start, dots_at_start),
        (&later, dots_later),
        (&start, dots_at_start),
    ] {
        game.restore(checkpoint);
        assert_eq!(count_dots(&game), expected);
    }
}

#[test]
fn a_checkpoint_restores_its_own_history_whatever_was_played_since() {
    let mut game = game_after("classic", 700);
    let checkpoint = game.checkpoint();
    game.rewind_to(10);
    for _ in 0..900 {
        game.step(Up);
    }
    game.restore(&checkpoint);
    game.rewind_to(600);
    assert_eq!(game.to_json(), game_after("classic", 600).to_json());
}

#[test]
fn restoring_a_checkpoint_of_another_level_switches_to_that_level() {
    let mut game = game_after("snake", 50);
    let mut other = game_after("eschaton", 50);
    game.restore(&other.checkpoint());
    assert_eq!(autoplay(&mut game, 50), autoplay(&mut other, 50));
}

#[test]
fn rewinding_to_the_current_tick_or_a_later_one_changes_nothing() {
    let mut game = game_after("classic", 40);
    let state = game.to_json();
    for tick in [40, 41, usize::MAX] {
        game.rewind_to(tick);
    }
    assert_eq!(game.to_json(), state);
}
