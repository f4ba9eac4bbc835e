//! An environment plays the same game as a `Game`, alone or in a group.

use super::*;

/// Returns the autopilot's action, which gets much further into a level than random ones.
fn good_action(environment: &mut Environment, rng: &mut GameRng) -> Action {
    let key = environment.episode().unwrap().game.autopilot();
    let action = Action::ALL.into_iter().find(|it| Some(it.key()) == key);
    action.unwrap_or_else(|| random_action(environment.outcome(0).actions, rng))
}

#[test]
fn every_level_plays_as_a_game_does_even_after_an_earlier_episode() {
    for name in built_in_levels() {
        let scenario = scenario(name, every_tick());
        let mut environment = Environment::new(&scenario, 0.0).unwrap();
        let mut rng = GameRng::new(1);
        for seed in [3, 4] {
            environment.reset(Some(seed));
            let options = scenario.options.with_seed(seed);
            let new_game = Game::without_history(&scenario.level, options);
            let reset_game = &environment.episode().unwrap().game;
            assert_eq!(reset_game.state_hash(), new_game.state_hash(), "{name}");

            let mut action = Action::None;
            let mut points = 0.0;
            for tick in 0..300 {
                if tick % 9 == 0 {
                    action = random_action(environment.outcome(0).actions, &mut rng);
                }
                environment.step(&[action]).unwrap();
                points += environment.outcome(0).reward;
            }
            let episode = environment.episode().unwrap();
            let mut game = Game::new(&scenario.level, options);
            for keys in episode.keys.ticks() {
                game.step_all(&keys);
            }
            assert_eq!(episode.to_json(), game.to_json(), "{name}");
            assert_eq!(points, episode.score_of(0) as f64, "{name}");
        }
    }
}

#[test]
fn environments_in_a_group_play_as_separate_ones_do() {
    // Each environment runs at its own pace, so that they differ in their mazes and entities.
    let levels = "classic arcade overflow-sprint story-1-6 story-3-2 story-5-5 quick-peck snake-nest cave-08";
    for name in levels.split(' ') {
        let scenario = scenario(name, every_tick());
        let mut group = EnvironmentGroup::new(&scenario, 0.02, 3).unwrap();
        let mut separate = [0, 1, 2].map(|index| {
            let mut environment = Environment::new(&scenario, 0.02).unwrap();
            environment.reset(Some(index));
            group.get_mut(index as usize).reset(Some(index));
            environment
        });
        let mut rng = GameRng::new(2);
        for round in 0..250 {
            for (index, alone) in separate.iter_mut().enumerate() {
                let shared = group.get_mut(index);
                for _ in 0..=3 * index {
                    let action = good_action(alone, &mut rng);
                    alone.step(&[action]).unwrap();
                    shared.step(&[action]).unwrap();
                }
                let place = format!("{name}, round {round}");
                assert_eq!(shared.outcome(0), alone.outcome(0), "{place}");
                assert!(observation(shared) == observation(alone), "{place}");
                let hash = |it: &mut Environment| it.episode().unwrap().game.state_hash();
                assert_eq!(hash(shared), hash(alone), "{place}");
                if alone.outcome(0).is_terminated || round == 100 + index {
                    alone.reset(None);
                    shared.reset(None);
                }
            }
        }
    }
}

#[test]
fn shared_environments_play_as_separate_ones_do_while_others_come_and_go() {
    for name in ["classic", "overflow-sprint", "snake-nest"] {
        let new_pair = |seed| {
            // Each `gymnasium.make` loads a scenario of its own.
            let scenario = scenario(name, every_tick());
            let mut shared = SharedEnvironment::new(&scenario, 0.1).unwrap();
            assert!(shared.with(|it| it.step(&[Action::Left])).is_err());
            let mut alone = Environment::new(&scenario, 0.1).unwrap();
            shared.with(|it| it.reset(Some(seed)));
            alone.reset(Some(seed));
            (shared, alone)
        };
        let mut pairs = vec![new_pair(0), new_pair(1)];
        let mut rng = GameRng::new(3);
        for round in 0..200 {
            match round % 20 {
                5 => drop(pairs.remove(rng.next_below(pairs.len()))),
                10 => pairs.push(new_pair(round)),
                // The original is dropped, so only the copy can play on.
                15 => pairs[0].0 = pairs[0].0.clone(),
                _ => {}
            }
            for (shared, alone) in &mut pairs {
                let action = good_action(alone, &mut rng);
                alone.step(&[action]).unwrap();
                shared.with(|it| it.step(&[action])).unwrap();
                assert_eq!(shared.with(|it| it.outcome(0)), alone.outcome(0));
                assert!(shared.with(observation) == observation(alone), "{name}");
            }
        }
    }
}

#[test]
fn observations_fit_every_maze_of_a_level() {
    let arcade = scenario("arcade", every_tick());
    let largest = arcade.layout.size;
    for round in 1..=12 {
        let game = Game::new(&arcade.level, Options::default().with_only_round(round));
        let size = game.world().resource::<crate::Maze>().terrain.size();
        assert_eq!(size.max(largest), largest, "round {round}");
    }
}

#[test]
fn steps_of_one_tile_end_in_every_level_and_in_a_party() {
    for name in built_in_levels() {
        let most_players = *Level::built_in(name).unwrap().data.seats.end();
        let options = ScenarioOptions {
            players: Some(most_players as i64),
            bots: Some(0),
            ..tiles()
        };
        let mut environment = Environment::new(&scenario(name, options), 0.0).unwrap();
        environment.reset(Some(5));
        let mut rng = GameRng::new(3);
        let mut turns = vec![0; most_players];
        for _ in 0..100 {
            let outcomes = Vec::from_iter((0..most_players).map(|it| environment.outcome(it)));
            if outcomes.iter().all(|outcome| outcome.is_terminated) {
                break;
            }
            for (count, outcome) in turns.iter_mut().zip(&outcomes) {
                *count += usize::from(outcome.needs_action);
            }
            let actions = outcomes
                .iter()
                .map(|it| random_action(it.actions, &mut rng));
            environment.step(&Vec::from_iter(actions)).unwrap();
            let ticks = environment.outcome(0).tick - outcomes[0].tick;
            assert!((1..=45).contains(&ticks), "{name}: {ticks} ticks");
        }
        assert!(!turns.contains(&0), "{name}: {turns:?}");
    }
}

#[test]
fn sticky_actions_repeat_as_often_as_their_probability_says() {
    let share_kept = |probability| {
        let mut environment =
            Environment::new(&scenario("snake", every_tick()), probability).unwrap();
        environment.reset(Some(0));
        let pressed = [Action::Up, Action::Down].repeat(500);
        for &action in &pressed {
            environment.step(&[action]).unwrap();
        }
        let played = Vec::from_iter(environment.episode().unwrap().keys.ticks());
        played.windows(2).filter(|pair| pair[0] == pair[1]).count() as f64 / 999.0
    };
    assert_eq!(share_kept(0.0), 0.0);
    assert_eq!(share_kept(1.0), 1.0);
    // A repeat is followed by the same key again, repeated or not, so two fifths of the keys stay.
    assert!((0.35..0.45).contains(&share_kept(0.25)));
}
