//! Going back: checkpoints, the list of each game's state, and the copies kept along the way.

use bevy::{ecs::resource::IsResource, prelude::*};
use proptest::{prelude::*, sample::Index};

use super::{GAMES, built_in};
use crate::{
    games::testing::{best_key, seeded_config, start},
    grid::{
        level::{
            game_kind::GameKind,
            loaded::{Level, Options},
        },
        sim::{
            game::Game,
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

/// All that a save would hold of it, which has every key and every tick's check, or its whole world.
fn saved(game: &Game) -> (Replay, Option<Snapshot>) {
    (Replay::from_game(game, 100), Snapshot::from_game(game))
}

/// Despawns every entity and spawns others, so that a restore must give each a new id, and any old one is taken.
fn scramble(game: &mut Game) {
    let world = game.world_mut();
    for entity in Vec::from_iter(
        world
            .query_filtered::<Entity, Without<IsResource>>()
            .iter(world),
    ) {
        world.despawn(entity);
    }
    (0..50).for_each(|_| _ = world.spawn_empty());
}

#[test]
fn every_game_lists_all_that_its_rules_change() {
    for (name, _) in built_in() {
        let mut game = Game::new(&Level::built_in(name).unwrap(), Options::default());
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
    struct Stray;
    #[derive(Resource)]
    struct Tally;
    let changes: [fn(&mut World); 3] = [
        |world| _ = world.spawn(Stray),
        |world| world.insert_resource(Tally),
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
    (0..FOUR_HOURS).for_each(|_| game.step(Key::NONE));
    let longest_gap = |copies: &[usize]| {
        copies
            .array_windows()
            .map(|[earlier, later]| later - earlier)
            .max()
            .unwrap()
    };
    assert_eq!(
        (game.copies_kept().len(), longest_gap(&game.copies_kept())),
        (512, 1024)
    );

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
    let mut game = start(
        &format!("P%.\n{}", format!("{}\n", "%".repeat(256)).repeat(255)),
        Options::default(),
    );
    (0..20_000).for_each(|_| game.step(Key::NONE));
    assert_eq!(game.copies_kept(), [0, 8192, 16_384]);
}

#[test]
fn seeking_far_ahead_in_a_replay_plays_only_from_its_last_copy() {
    let mut played = Game::recorded(
        &Level::built_in("arcade").unwrap(),
        Options::default().with_difficulty(1),
    );
    play_well(&mut played, 4000);
    let (wanted, end) = (played.to_json(), {
        play_well(&mut played, 500);
        played.checkpoint()
    });
    let mut game = Game::from(&end);
    game.seek(&end, 0);
    // Playing on from here would panic, with no duck.
    scramble(&mut game);
    game.seek(&end, 4000);
    assert_eq!((game.round() > 1, game.to_json()), (true, wanted));
}

#[test]
fn a_restore_into_another_maze_forgets_the_routes_through_this_one() {
    let mut game = Game::new(
        &Level::built_in("arcade").unwrap(),
        Options::default().with_difficulty(1),
    );
    play_well(&mut game, 200);
    let checkpoint = game.checkpoint();
    play_well(&mut game, 4000);
    let (wanted, round) = (game.to_json(), game.round());
    game.restore(&checkpoint);
    play_well(&mut game, 4000);
    assert_eq!((round > 1, game.to_json()), (true, wanted));
}

/// Good play goes deep into a game, and the slips among it try everything else.
fn play_on(game: &mut Game, slips: &[Option<Index>]) -> Vec<String> {
    let keys = game.level().kind.keys.as_bytes();
    let mut tick = |slip: &Option<Index>| {
        let key = slip.map_or_else(|| best_key(game), |slip| Key(*slip.get(keys)));
        game.step(key);
        game.to_json()
    };
    slips.iter().map(&mut tick).collect()
}

/// A game of this kind, some way in.
fn game_in_progress(kind: &GameKind, level: Index, seed: u64, lead: Index) -> Game {
    let level = Level::built_in(level.get(kind.levels).0).unwrap();
    let mut game = Game::recorded(&level, Options::default().with_seed(seed));
    let longest = if kind.pace.is_turn_based() { 600 } else { 2500 };
    play_well(
        &mut game,
        lead.index(
            Some(level.data.solution.len())
                .filter(|&keys| keys > 0)
                .unwrap_or(longest),
        ),
    );
    game
}

fn slips() -> impl Strategy<Value = Vec<Option<Index>>> {
    prop::collection::vec(prop::option::weighted(0.1, any::<Index>()), 1..120)
}

proptest! {
    #![proptest_config(seeded_config(24))]

    #[test]
    fn playing_on_from_a_restore_equals_the_unbroken_game(
        (level, seed, lead) in any::<(Index, u64, Index)>(),
        (onward, detour) in (slips(), slips()),
    ) {
        for kind in GAMES {
            let mut unbroken = game_in_progress(kind, level, seed, lead);
            let (checkpoint, state) = (unbroken.checkpoint(), unbroken.to_json());
            let states = play_on(&mut unbroken, &onward);

            let mut game = Game::from(&checkpoint);
            let disturbances: [&dyn Fn(&mut Game); 3] = [&|_| {}, &|game| _ = play_on(game, &detour), &scramble];
            for disturb in disturbances {
                disturb(&mut game);
                game.restore(&checkpoint);
                prop_assert_eq!(&game.to_json(), &state);
                prop_assert_eq!(&play_on(&mut game, &onward), &states);
                prop_assert_eq!(saved(&game), saved(&unbroken));
            }
        }
    }

    #[test]
    fn rewinding_equals_playing_the_same_keys_from_the_start(
        (level, seed, lead) in any::<(Index, u64, Index)>(),
        stops in prop::collection::vec((any::<Index>(), slips()), 1..4),
    ) {
        for kind in GAMES {
            let mut game = game_in_progress(kind, level, seed, lead);
            for (stop, onward) in &stops {
                play_on(&mut game, onward);
                let tick = stop.index(game.tick());
                let mut straight = Game::recorded(game.level(), game.options());
                game.keys().iter_from(0).take(tick).for_each(|keys| straight.step_all(&keys));
                game.rewind_to(tick);
                prop_assert_eq!((game.tick(), game.status()), (tick, Status::Playing));
                prop_assert_eq!((game.to_json(), saved(&game)), (straight.to_json(), saved(&straight)));
            }
        }
    }
}
