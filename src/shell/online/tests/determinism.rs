//! Tests that every party game can be rolled back, and that its state hash can be trusted.

use super::built_in;
use crate::{
    games::GAMES,
    grid::{
        level::loaded::Level,
        sim::{bot_strength::Strength, game::Game, options::Options, tick::Key},
        space::{direction::Direction, movement::Desired},
    },
    shell::online::{
        protocol::PROTOCOL_VERSION,
        rollback::config::{apply_request, session_builder},
    },
};

fn party_levels() -> impl Iterator<Item = Level> {
    let names = GAMES.iter().flat_map(|kind| kind.levels);
    let levels = names.map(|&(name, _)| built_in(name));
    levels.filter(|level| *level.data.seats.end() > 1)
}

fn full_game(level: &Level) -> Game {
    let options = Options::default().with_seed(3).with_players(4);
    Game::new(level, options)
}

fn play(game: &mut Game, ticks: usize) {
    for _ in 0..ticks {
        let keys = game.autopilot_keys();
        game.step_all(&keys);
    }
}

/// On every tick, ggrs rolls back, plays the ticks again, and compares their state hashes.
#[test]
fn every_party_level_passes_the_sync_test_of_ggrs() {
    for level in party_levels() {
        let mut game = full_game(&level);
        // The start of a level is quiet, so the test covers a later stretch.
        play(&mut game, 100);
        let builder = session_builder(game.options().players()).with_check_distance(2);
        let mut session = builder
            .with_input_delay(0)
            .start_synctest_session()
            .unwrap();
        for _ in 0..60 {
            for seat in game.seats() {
                let key = game.bot_key(seat, Strength::Fair).unwrap();
                session.add_local_input(seat.0, key.0).unwrap();
            }
            let requests = session.advance_frame();
            for request in requests.unwrap_or_else(|error| panic!("{}: {error}", level.id)) {
                apply_request(&mut game, request, 1);
            }
        }
    }
}

#[test]
fn a_copy_of_any_game_has_the_same_hash_although_its_entities_have_other_ids() {
    for kind in GAMES {
        let mut game = full_game(&built_in(kind.levels[0].0));
        play(&mut game, 60);
        let mut copy = full_game(game.level());
        copy.restore(&game.checkpoint());
        let hash = game.state_hash();
        assert_eq!(copy.state_hash(), hash, "{}", kind.id);
        game.step(Key::NONE);
        assert_ne!(game.state_hash(), hash, "{}", kind.id);
    }
}

#[test]
fn the_hash_notices_state_that_does_not_show_yet() {
    let mut game = full_game(&built_in("arcade"));
    let (json, hash) = (game.to_json(), game.state_hash());
    let world = game.world_mut();
    let mut wishes = world.query::<&mut Desired>();
    *wishes.iter_mut(world).next().unwrap() = Desired(Direction::Down);
    assert_eq!(game.to_json(), json);
    assert_ne!(game.state_hash(), hash);
}

/// Machines with the same protocol version must have the same rules and the same state hash. If
/// this fails, raise `PROTOCOL_VERSION`, unless you have changed only a level or a bot.
#[test]
fn the_protocol_version_matches_the_rules() {
    let hashes = [
        "classic",
        "arcade",
        "pecking-order",
        "snake-stones",
        "story-3-4",
    ]
    .map(|name| {
        let mut game = full_game(&built_in(name));
        play(&mut game, 600);
        game.state_hash() as u16
    });
    assert_eq!(
        (PROTOCOL_VERSION, hashes),
        (2, [46872, 40773, 34752, 4812, 17448])
    );
}
