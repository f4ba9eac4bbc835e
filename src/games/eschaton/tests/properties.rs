//! Property tests, which must hold for every seed and every sequence of keys.

use proptest::prelude::*;

use super::*;
use crate::{
    games::{
        eschaton::{snapshot, zone::generator},
        testing::seeded_config,
    },
    grid::{
        sim::snapshot::Snapshot,
        space::paths::{UNREACHABLE, distance_map},
    },
};

/// Generates random keys. `None` lets the autopilot choose, so that the run makes progress.
fn keys(max_length: usize) -> impl Strategy<Value = Vec<Option<u8>>> {
    prop::collection::vec(
        prop::option::weighted(0.3, prop::sample::select(KIND.keys.as_bytes())),
        max_length / 2..max_length,
    )
}

fn key_or_autopilot(game: &mut Game, key: Option<u8>) -> Key {
    key.map(Key).or_else(|| game.autopilot()).unwrap()
}

/// Starts a game in a zone where much happens at once, with items that make more happen.
fn busy_zone() -> Game {
    let map = "@.\"\"s\"\"■..d.> ..\"\"\"\"=..g.g. :.~~.t.+.R..o ..O..w.#.j.Pm";
    with_high_health(dark_zone(
        map,
        &[
            "pocket watch",
            "matchbox",
            "candle",
            "petrol bomb",
            "unlabelled vial",
            "camera",
            "flare",
        ],
    ))
}

proptest! {
    #![proptest_config(seeded_config(40))]

    #[test]
    fn every_zone_can_be_crossed_and_everything_in_it_reached(seed: u64, difficulty in 1..=5_u8, is_tiny: bool) {
        let text = BUILT_IN.replace("size: (38, 27)", if is_tiny { "size: (20, 16)" } else { "size: (38, 27)" });
        let content = content_of(&start(&text, Options::default()));
        let options = Options::default().with_seed(seed).with_difficulty(difficulty);
        for (depth, is_other_way) in (1..=8).flat_map(|depth| [(depth, false), (depth, true)]) {
            let plan = generator::generate(&content, depth, content.zone(depth, is_other_way), &options);
            let steps = distance_map(&plan.terrain, [plan.start], |&kind| !content[kind].flags.contains(CellFlags::SOLID));
            let is_exit = |&tile: &IVec2| content[plan.terrain[tile]].flags.contains(CellFlags::EXIT);
            let exits: Vec<IVec2> = plan.terrain.tiles().filter(is_exit).collect();
            prop_assert_eq!(exits.len(), if content.fork_below(depth).is_some() { 2 } else { 1 });
            prop_assert!(exits.iter().all(|&exit| (4..UNREACHABLE).contains(&steps[exit])));
            prop_assert!(plan.objects.iter().chain(&plan.prizes).all(|&(_, tile)| steps[tile] != UNREACHABLE));
            prop_assert!(is_tiny || (plan.landmarks.set_piece.is_some() && !plan.prizes.is_empty()));
        }
    }
}

proptest! {
    #![proptest_config(seeded_config(6))]

    #[test]
    fn a_seed_and_keys_always_give_the_same_run(seed: u64, keys in keys(600)) {
        let mut first = built_in_run(seed);
        let mut second = built_in_run(seed);
        for key in keys {
            let key = key_or_autopilot(&mut first, key);
            first.step(key);
            second.step(key);
        }
        prop_assert_eq!(snapshot::take(first.world()), snapshot::take(second.world()));
        prop_assert_ne!(built_in_run(seed).known_map(), built_in_run(seed ^ 1).known_map());
    }

    #[test]
    fn saving_and_loading_after_every_turn_changes_nothing(seed: u64, early in keys(60), late in keys(160)) {
        let mut advanced = with_high_health(built_in_run(seed));
        for _ in 0..seed % 900 {
            let key = key_or_autopilot(&mut advanced, None);
            advanced.step(key);
        }
        for (mut original, keys) in [(advanced, early), (busy_zone(), late)] {
            let level = original.level().clone();
            let mut saved = Snapshot::from_game(&original).unwrap();
            for key in keys {
                let mut loaded = saved.restore(&level).unwrap();
                let key = key_or_autopilot(&mut original, key);
                prop_assert_eq!(loaded.to_json(), original.to_json());
                original.step(key);
                loaded.step(key);
                saved = Snapshot::from_game(&loaded).unwrap();
                prop_assert_eq!(snapshot::take(loaded.world()), snapshot::take(original.world()));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn a_damaged_snapshot_is_refused_or_plays(at: prop::sample::Index, number in "-?[0-9]{1,3}|4294967295|null") {
        thread_local!(static VALID: (Level, String) = {
            let mut game = busy_zone();
            game.play("A3A2RRT4C..A11.");
            (game.level().clone(), snapshot::take(game.world()))
        });
        let (level, mut text) = VALID.with(Clone::clone);
        // Replace one digit of the snapshot with another value.
        let digits = Vec::from_iter(text.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at));
        text.replace_range(*at.get(&digits)..=*at.get(&digits), &number);
        let mut game = Game::new(&level, Options::default());
        match snapshot::restore(game.world_mut(), &text) {
            Err(error) => prop_assert!(error.contains("snapshot")),
            Ok(()) => {
                game.play("1.RXA11F1G>I11M1T1VRU1");
                prop_assert!(game.to_json().contains("status"));
            }
        }
    }
}
