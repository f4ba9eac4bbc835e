//! Tests of checkpoints, of each game's state registry, and of rewinding.

use bevy::{ecs::resource::IsResource, prelude::*};
use proptest::{prelude::*, sample::Index};

use super::{GAMES, built_in_levels, start_built_in};
use crate::{
    games::testing::{best_key, seeded_config, start},
    grid::{
        level::{game_kind::GameKind, loaded::Level},
        sim::{
            game::Game,
            options::Options,
            replay::Replay,
            snapshot::Snapshot,
            state_registry::StateRegistry,
            tick::{Key, Status},
        },
    },
};

fn play_well(game: &mut Game, ticks: usize) {
    for _ in 0..ticks {
        let key = best_key(game);
        game.step(key);
    }
}

/// What a save would store: a replay, with every key and checksum, or a snapshot of the world.
fn save_data(game: &Game) -> (Replay, Option<Snapshot>) {
    (Replay::from_game(game, 100), Snapshot::from_game(game))
}

/// Despawns every entity and spawns others, so that a restore cannot reuse any entity id.
fn scramble_entities(game: &mut Game) {
    let world = game.world_mut();
    let entities: Vec<Entity> = world
        .query_filtered::<Entity, Without<IsResource>>()
        .iter(world)
        .collect();
    for entity in entities {
        world.despawn(entity);
    }
    for _ in 0..50 {
        world.spawn_empty();
    }
}

fn play_idle(game: &mut Game, ticks: usize) {
    for _ in 0..ticks {
        game.step(Key::NONE);
    }
}

#[test]
fn every_game_registers_all_the_state_that_its_rules_change() {
    for (name, _) in built_in_levels() {
        let mut game = start_built_in(name, Options::default());
        let start = game.world_mut().increment_change_tick();
        play_well(&mut game, 1000);
        assert_eq!(
            StateRegistry::find_unregistered(game.level().kind, game.world(), start),
            [""; 0],
            "{name}"
        );
    }
}

#[test]
fn an_unlisted_component_or_resource_and_a_changed_constant_are_each_noticed() {
    #[derive(Component)]
    struct UnlistedComponent;
    #[derive(Resource)]
    struct UnlistedResource;
    let changes: [fn(&mut World); 3] = [
        |world| _ = world.spawn(UnlistedComponent),
        |world| world.insert_resource(UnlistedResource),
        |world| world.resource_mut::<Options>().seed += 1,
    ];
    for change in changes {
        let mut game = start("P.", Options::default());
        let start = game.world_mut().increment_change_tick();
        change(game.world_mut());
        assert_eq!(
            StateRegistry::find_unregistered(game.level().kind, game.world(), start).len(),
            1
        );
    }
}

#[test]
fn four_hours_keep_a_bounded_number_of_copies_with_no_long_gap() {
    const FOUR_HOURS: usize = 4 * 60 * 60 * 30;
    let mut game = start("P%.", Options::default());
    play_idle(&mut game, FOUR_HOURS);
    let copied_ticks = game.copies_kept();
    let gaps = copied_ticks
        .array_windows()
        .map(|[earlier, later]| later - earlier);
    assert_eq!(copied_ticks.len(), 512);
    assert_eq!(gaps.max(), Some(1024));

    // Rewinding leaves closer copies behind, so each further step back replays few ticks.
    game.rewind_to(FOUR_HOURS / 3);
    for tick in (FOUR_HOURS / 3 - 3000..FOUR_HOURS / 3).rev() {
        game.rewind_to(tick);
        assert!(
            tick - game.copies_kept().last().unwrap() <= 16,
            "the next step back from {tick} is long"
        );
    }
}

#[test]
fn a_large_map_is_copied_less_often() {
    let walls = format!("{}\n", "%".repeat(256)).repeat(255);
    let mut game = start(&format!("P%.\n{walls}"), Options::default());
    play_idle(&mut game, 20_000);
    assert_eq!(game.copies_kept(), [0, 8192, 16_384]);
}

#[test]
fn seeking_far_ahead_in_a_replay_plays_only_from_its_last_copy() {
    let mut played = Game::recorded(
        &Level::built_in("arcade").unwrap(),
        Options::default().with_difficulty(1),
    );
    play_well(&mut played, 4000);
    let expected = played.to_json();
    play_well(&mut played, 500);
    let end = played.checkpoint();

    let mut game = Game::from(&end);
    game.seek(&end, 0);
    // With the duck gone, a seek that played on from tick 0 would panic.
    scramble_entities(&mut game);
    game.seek(&end, 4000);
    assert!(game.round() > 1);
    assert_eq!(game.to_json(), expected);
}

#[test]
fn restoring_an_earlier_maze_clears_the_cached_routes() {
    let mut game = start_built_in("arcade", Options::default().with_difficulty(1));
    play_well(&mut game, 200);
    let checkpoint = game.checkpoint();
    play_well(&mut game, 4000);
    assert!(game.round() > 1);
    let expected = game.to_json();

    game.restore(&checkpoint);
    play_well(&mut game, 4000);
    assert_eq!(game.to_json(), expected);
}

/// Plays one tick for each entry of `mistakes`, and returns the JSON state after each tick.
///
/// `None` plays the best key, which takes the game deep into a level. `Some` picks any of the
/// game's keys, which covers everything else.
fn play_with_mistakes(game: &mut Game, mistakes: &[Option<Index>]) -> Vec<String> {
    let keys = game.level().kind.keys.as_bytes();
    let mut states = Vec::new();
    for mistake in mistakes {
        let key = match mistake {
            Some(index) => Key(*index.get(keys)),
            None => best_key(game),
        };
        game.step(key);
        states.push(game.to_json());
    }
    states
}

/// Starts one of the game's levels, and plays it well up to the tick that `progress` picks.
fn game_in_progress(kind: &GameKind, level: Index, seed: u64, progress: Index) -> Game {
    let level = Level::built_in(level.get(kind.levels).0).unwrap();
    let mut game = Game::recorded(&level, Options::default().with_seed(seed));
    let max_ticks = match level.data.solution.len() {
        0 if kind.pace.is_turn_based() => 600,
        0 => 2500,
        solution_length => solution_length,
    };
    play_well(&mut game, progress.index(max_ticks));
    game
}

/// Generates the input of [`play_with_mistakes`], with a mistake on about one tick in ten.
fn mistakes() -> impl Strategy<Value = Vec<Option<Index>>> {
    prop::collection::vec(prop::option::weighted(0.1, any::<Index>()), 1..120)
}

proptest! {
    #![proptest_config(seeded_config(24))]

    #[test]
    fn playing_on_from_a_restore_equals_an_uninterrupted_game(
        (level, seed, progress) in any::<(Index, u64, Index)>(),
        (later_keys, detour) in (mistakes(), mistakes()),
    ) {
        for kind in GAMES {
            let mut reference = game_in_progress(kind, level, seed, progress);
            let checkpoint = reference.checkpoint();
            let state = reference.to_json();
            let states = play_with_mistakes(&mut reference, &later_keys);

            let mut game = Game::from(&checkpoint);
            let disturbances: [&dyn Fn(&mut Game); 3] = [
                &|_| {},
                &|game| _ = play_with_mistakes(game, &detour),
                &scramble_entities,
            ];
            for disturb in disturbances {
                disturb(&mut game);
                game.restore(&checkpoint);
                prop_assert_eq!(&game.to_json(), &state);
                prop_assert_eq!(&play_with_mistakes(&mut game, &later_keys), &states);
                prop_assert_eq!(save_data(&game), save_data(&reference));
            }
        }
    }

    #[test]
    fn rewinding_equals_playing_the_same_keys_from_the_start(
        (level, seed, progress) in any::<(Index, u64, Index)>(),
        stops in prop::collection::vec((any::<Index>(), mistakes()), 1..4),
    ) {
        for kind in GAMES {
            let mut game = game_in_progress(kind, level, seed, progress);
            for (stop, later_keys) in &stops {
                play_with_mistakes(&mut game, later_keys);
                let tick = stop.index(game.tick());
                let mut reference = Game::recorded(game.level(), game.options());
                for keys in game.keys().iter_from(0).take(tick) {
                    reference.step_all(&keys);
                }
                game.rewind_to(tick);
                prop_assert_eq!(game.tick(), tick);
                prop_assert_eq!(game.status(), Status::Playing);
                prop_assert_eq!(game.to_json(), reference.to_json());
                prop_assert_eq!(save_data(&game), save_data(&reference));
            }
        }
    }
}
