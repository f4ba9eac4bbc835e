//! Agents steer enemies, and such a game still has a replay.

use super::*;
use crate::{grid::space::direction::Direction, shell::storage::replays};

/// The enemy starts below a junction, and the duck is shut in by itself.
const JUNCTION: &str =
    "%%%%%%%%%\n%       %\n%%%%G%%%%\n%%%%%%%%%\n%P    %.%\n%%%%% % %\n%%%%%   %\n%%%%%%%%%";

#[test]
fn an_enemy_takes_the_turn_that_it_is_given_and_never_turns_back() {
    let start = SearchState::start(&scenario(JUNCTION, tiles()), Some(0));
    let enemy = |state: &SearchState| state.read(Episode::enemies).remove(0);
    assert_eq!(
        Vec::from_iter(enemy(&start).actions.iter()),
        [Action::Left, Action::Right]
    );
    for (turn, back, column) in [
        (Action::Left, Action::Right, 2),
        (Action::Right, Action::Left, 6),
    ] {
        let turned = start.successor(Action::Right, &[turn]).unwrap();
        let turned = turned.successor(Action::Right, &[turn]).unwrap();
        assert_eq!(Vec::from_iter(enemy(&turned).actions.iter()), [turn]);
        let later = turned.successor(Action::Right, &[back]).unwrap();
        assert_eq!(enemy(&later).position.tile().x, column);
    }
}

#[test]
fn an_enemy_may_turn_back_in_a_dead_end() {
    let mut state = SearchState::start(&scenario(JUNCTION, every_tick()), Some(0));
    let offers_the_way_back = (0..300).any(|_| {
        state = state.successor(Action::None, &[Action::Left]).unwrap();
        let enemy = state.read(Episode::enemies).remove(0);
        enemy.position.tile().x == 1
            && enemy.actions.iter().eq([Action::Right])
            && enemy.facing == Direction::Left
    });
    assert!(offers_the_way_back);
}

#[test]
fn an_enemy_that_is_steered_into_a_wall_follows_its_own_ai() {
    let start = SearchState::start(&scenario(JUNCTION, tiles()), Some(0));
    let after = |action| start.successor(Action::Right, &[action]).unwrap();
    let later = |action| after(action).successor(Action::Right, &[action]).unwrap();
    assert!(later(Action::Up) == later(Action::None));
}

#[test]
fn a_game_with_steered_enemies_has_a_replay_that_cannot_be_raced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.replay");
    let options = ScenarioOptions {
        enemies: 4,
        ..ScenarioOptions::default()
    };
    let mut environment = Environment::new(&scenario("arcade", options), 0.0).unwrap();
    let mut play = |are_enemies_steered: bool| {
        environment.reset(Some(9));
        let mut rng = GameRng::new(8);
        for _ in 0..150 {
            let actions = [0, 1, 2, 3, 4].map(|agent| match agent {
                1.. if !are_enemies_steered => Action::None,
                _ => random_action(environment.outcome(agent).actions, &mut rng),
            });
            environment.step(&actions).unwrap();
            assert_eq!(
                environment.outcome(3).reward,
                -environment.outcome(0).reward
            );
        }
        let episode = environment.episode().unwrap();
        episode.save_replay(&path).unwrap();
        let (_, mut replayed) = replays::open(&path).unwrap();
        assert_eq!(replayed.to_json(), episode.to_json());
        replayed
    };
    assert!(play(false).counts_for_medals());

    let mut steered = play(true);
    assert_eq!(steered.options().steered_enemies(), 4);
    assert!(!steered.counts_for_medals());
    // The window's replay viewer seeks in this way.
    let (end, last_state) = (steered.checkpoint(), steered.to_json());
    steered.seek(&end, 100);
    steered.seek(&end, usize::MAX);
    assert_eq!(steered.to_json(), last_state);
}
