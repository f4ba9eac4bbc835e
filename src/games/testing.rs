//! What every game's tests share.

use proptest::{prelude::*, test_runner::RngSeed};

use crate::grid::{
    level::loaded::{Level, Options},
    sim::{game::Game, tick::Key},
};

pub(crate) fn seeded_config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Keys as a person presses them: each for a while.
pub(crate) fn held_keys() -> impl Strategy<Value = Vec<Key>> {
    let holds = prop::collection::vec((prop::sample::select(&b"UDLR."[..]), 1..30_usize), 1..60);
    holds.prop_map(|holds| {
        holds
            .into_iter()
            .flat_map(|(key, ticks)| vec![Key(key); ticks])
            .collect()
    })
}

#[track_caller]
pub(crate) fn start(text: &str, options: Options) -> Game {
    Game::new(
        &Level::parse("test", text.as_bytes()).unwrap_or_else(|error| panic!("{error}")),
        options,
    )
}

pub(crate) fn press(mut game: Game, keys: &str) -> Game {
    keys.bytes().for_each(|key| game.step(Key(key)));
    game
}

pub(crate) fn state(game: &mut Game) -> serde_json::Value {
    serde_json::from_str(&game.to_json()).unwrap()
}

/// Why a level is refused, from its line number on.
#[track_caller]
pub(crate) fn parse_error(text: &str) -> String {
    Level::parse("", text.as_bytes())
        .err()
        .expect("it was accepted")
        .to_string()[1..]
        .to_owned()
}

/// The key of a good player: the autopilot's, or else the next of the level's own solution.
pub(crate) fn best_key(game: &mut Game) -> Key {
    game.autopilot()
        .or(game.level().data.solution.get(game.tick()).copied())
        .unwrap_or(Key::NONE)
}
