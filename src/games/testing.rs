//! Helpers that the tests of every game share.

use proptest::{prelude::*, test_runner::RngSeed};

use crate::grid::{
    level::loaded::Level,
    sim::{game::Game, options::Options, tick::Key},
};

/// A proptest configuration with a fixed seed, so that every run tries the same cases.
pub(crate) fn seeded_config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Generates one key for each tick. As in a person's play, each key is held for a while.
pub(crate) fn held_keys() -> impl Strategy<Value = Vec<Key>> {
    let key_and_ticks = (prop::sample::select(&b"UDLR."[..]), 1..30_usize);
    let holds = prop::collection::vec(key_and_ticks, 1..60);
    holds.prop_map(|holds| {
        holds
            .into_iter()
            .flat_map(|(key, ticks)| vec![Key(key); ticks])
            .collect()
    })
}

/// Starts a game from a level's text.
#[track_caller]
pub(crate) fn start(text: &str, options: Options) -> Game {
    let level = Level::parse("test", text.as_bytes()).unwrap_or_else(|error| panic!("{error}"));
    Game::new(&level, options)
}

/// Plays one tick for each character of `keys`.
pub(crate) fn press(mut game: Game, keys: &str) -> Game {
    for key in keys.bytes() {
        game.step(Key(key));
    }
    game
}

/// The game's JSON state, parsed.
pub(crate) fn state(game: &mut Game) -> serde_json::Value {
    serde_json::from_str(&game.to_json()).unwrap()
}

/// The error message for an invalid level, starting at its line number.
#[track_caller]
pub(crate) fn parse_error(text: &str) -> String {
    let error = Level::parse("", text.as_bytes())
        .err()
        .expect("the level should be rejected");
    // The file name is empty, so only the colon after it comes before the line number.
    error.to_string()[1..].to_owned()
}

/// The key that a good player would press: the autopilot's, or else the next in the level's
/// solution.
pub(crate) fn best_key(game: &mut Game) -> Key {
    game.autopilot()
        .or(game.level().data.solution.get(game.tick()).copied())
        .unwrap_or(Key::NONE)
}
