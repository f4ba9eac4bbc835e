//! Tests that every multiplayer game must pass.

use super::{built_in_levels, start_built_in};
use crate::grid::{
    level::{
        loaded::Level,
        ron_text::{parse_built_in, to_ron},
    },
    sim::{
        bot_strength::Strength,
        bots::played_by_bots,
        game::Game,
        options::Options,
        replay::{Replay, ReplayError},
        seats::TickKeys,
        state_registry::StateRegistry,
        tick::{Key, Status},
    },
};

/// One game of each multiplayer kind, which four bots have played to the end.
fn finished_games() -> [Game; 4] {
    let options = Options::default().with_seed(5).with_difficulty(5);
    ["pecking-order", "arcade", "classic", "snake-stones"].map(|name| {
        played_by_bots(
            &Level::built_in(name).unwrap(),
            options,
            &[Strength::Fair; 4],
        )
    })
}

/// This imitates rollback over a network: the other players' keys arrive eight ticks late, and
/// until then they are assumed to press nothing.
#[test]
fn rolling_back_eight_ticks_on_every_tick_does_not_change_the_result() {
    for mut reference in finished_games() {
        let keys: Vec<TickKeys> = reference.keys().iter_from(0).collect();
        let mut game = Game::recorded(reference.level(), reference.options());
        let mut confirmed = game.checkpoint();
        for (tick, known) in keys.iter().enumerate() {
            game.restore(&confirmed);
            game.step_all(known);
            confirmed = game.checkpoint();
            for predicted in keys[tick + 1..].iter().take(8) {
                game.step(predicted[0]);
            }
        }
        assert_ne!(game.status(), Status::Playing);
        assert_eq!(game.to_json(), reference.to_json());
        assert_eq!(
            Replay::from_game(&game, 100),
            Replay::from_game(&reference, 100)
        );
    }
}

#[test]
fn a_replay_has_every_seats_keys_and_notices_a_change_to_any() {
    for mut game in finished_games() {
        let replay = Replay::from_game(&game, 100);
        assert_eq!(replay.ticks(), game.tick());
        assert_eq!(
            replay.verify(game.level()).unwrap().to_json(),
            game.to_json()
        );

        // Key 11 is the fourth seat's key on the third tick.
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
fn a_party_registers_all_the_state_that_its_rules_change() {
    for (name, _) in built_in_levels() {
        let mut game = start_built_in(name, Options::default().with_players(4));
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
fn the_player_count_is_clamped_to_the_level_and_keys_for_other_seats_are_ignored() {
    let start_party =
        |name, players| start_built_in(name, Options::default().with_players(players));
    let players = [("pecking-order", 0), ("arcade", 9), ("cave-01", 3)]
        .map(|(name, players)| start_party(name, players).options().players());
    assert_eq!(players, [2, 4, 1]);
    let mut game = start_party("arcade", 2);
    game.step_all(&[Key(b'U'); 6]);
    let mut expected: TickKeys = [Key::NONE; _];
    expected[..2].fill(Key(b'U'));
    assert_eq!(game.keys().get(0), Some(expected));
}
