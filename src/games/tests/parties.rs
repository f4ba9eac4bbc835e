//! What must hold for every game that seats several.

use super::built_in;
use crate::grid::{
    level::{
        loaded::{Level, Options},
        ron_text::{parse_built_in, to_ron},
    },
    sim::{
        bots::{Strength, played_by_bots},
        game::Game,
        replay::{Replay, ReplayError},
        seats::TickKeys,
        state_registry::StateRegistry,
        tick::{Key, Status},
    },
};

/// A game of each kind that four bots have played to its end.
fn played() -> [Game; 4] {
    let options = Options::default().with_seed(5).with_difficulty(5);
    ["pecking-order", "arcade", "classic", "snake-stones"].map(|name| {
        played_by_bots(
            &Level::built_in(name).unwrap(),
            options,
            &[Strength::Fair; 4],
        )
    })
}

/// As over a network: each tick's true keys arrive eight ticks late, and until then the others are taken to press nothing.
#[test]
fn going_back_eight_ticks_on_every_tick_ends_as_the_straight_game_does() {
    for mut straight in played() {
        let keys: Vec<TickKeys> = straight.keys().iter_from(0).collect();
        let mut game = Game::recorded(straight.level(), straight.options());
        let mut confirmed = game.checkpoint();
        for (tick, known) in keys.iter().enumerate() {
            game.restore(&confirmed);
            game.step_all(known);
            confirmed = game.checkpoint();
            keys[tick + 1..]
                .iter()
                .take(8)
                .for_each(|guessed| game.step(guessed[0]));
        }
        assert_ne!(game.status(), Status::Playing);
        assert_eq!(
            (game.to_json(), Replay::from_game(&game, 100)),
            (straight.to_json(), Replay::from_game(&straight, 100))
        );
    }
}

#[test]
fn a_replay_has_every_seats_keys_and_notices_a_change_to_any() {
    for mut game in played() {
        let replay = Replay::from_game(&game, 100);
        assert_eq!(
            (
                replay.ticks(),
                replay.verify(game.level()).unwrap().to_json()
            ),
            (game.tick(), game.to_json())
        );
        let text = to_ron(&replay);
        let (head, keys) = text.split_once("keys: \"").unwrap();
        let altered: Replay =
            parse_built_in(&format!("{head}keys: \"{}?{}", &keys[..11], &keys[12..]));
        assert!(matches!(
            altered.verify(game.level()),
            Err(ReplayError::MismatchAt(3, _))
        ));
    }
}

#[test]
fn a_party_lists_all_that_its_rules_change() {
    for (name, _) in built_in() {
        let mut game = Game::new(
            &Level::built_in(name).unwrap(),
            Options::default().with_players(4),
        );
        let start = game.world_mut().increment_change_tick();
        for _ in 0..300 {
            let keys = game.autopilot_keys();
            game.step_all(&keys);
        }
        assert_eq!(
            StateRegistry::find_unregistered(game.level().kind, game.world(), start),
            [""; 0],
            "{name}"
        );
    }
}

#[test]
fn a_game_has_the_nearest_number_of_seats_that_its_level_allows_and_ignores_other_keys() {
    let seated = |name, players| {
        Game::new(
            &Level::built_in(name).unwrap(),
            Options::default().with_players(players),
        )
    };
    let players = [("pecking-order", 0), ("arcade", 9), ("cave-01", 3)]
        .map(|(name, n)| seated(name, n).options().players());
    assert_eq!(players, [2, 4, 1]);
    let mut game = seated("arcade", 2);
    game.step_all(&[Key(b'U'); 6]);
    assert_eq!(
        game.keys().get(0),
        Some([Key(b'U'), Key(b'U'), Key::NONE, Key::NONE])
    );
}
