//! What holds for every seed and every run of keys.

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

/// Any key, or none to let the autopilot choose, so that play gets somewhere.
fn keys(most: usize) -> impl Strategy<Value = Vec<Option<u8>>> {
    prop::collection::vec(
        prop::option::weighted(0.3, prop::sample::select(KIND.keys.as_bytes())),
        most / 2..most,
    )
}

fn chosen(game: &mut Game, key: Option<u8>) -> Key {
    key.map(Key).or_else(|| game.autopilot()).unwrap()
}

/// A zone where much happens at once, and a duck with the means to make more happen.
fn mayhem() -> Game {
    let picture = "@.\"\"s\"\"■..d.> ..\"\"\"\"=..g.g. :.~~.t.+.R..o ..O..w.#.j.Pm";
    hardy(by_night(
        picture,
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
        let content = rulebook(&start(&text, Options::default()));
        let options = Options::default().with_seed(seed).with_difficulty(difficulty);
        for (depth, is_other_way) in (1..=8).flat_map(|depth| [(depth, false), (depth, true)]) {
            let plan = generator::generate(&content, depth, content.zone(depth, is_other_way), &options);
            let steps = distance_map(&plan.ground, [plan.start], |&kind| !content[kind].is.contains(Is::SOLID));
            let is_exit = |&tile: &IVec2| content[plan.ground[tile]].is.contains(Is::EXIT);
            let exits: Vec<IVec2> = plan.ground.tiles().filter(is_exit).collect();
            prop_assert_eq!(exits.len(), if content.fork_below(depth).is_some() { 2 } else { 1 });
            prop_assert!(exits.iter().all(|&exit| (4..UNREACHABLE).contains(&steps[exit])));
            prop_assert!(plan.contents.iter().chain(&plan.prizes).all(|&(_, tile)| steps[tile] != UNREACHABLE));
            prop_assert!(is_tiny || (plan.landmarks.room.is_some() && !plan.prizes.is_empty()));
        }
    }
}

proptest! {
    #![proptest_config(seeded_config(6))]

    #[test]
    fn a_seed_and_keys_always_give_the_same_run(seed: u64, keys in keys(600)) {
        let (mut first, mut second) = (real_run(seed), real_run(seed));
        for key in keys {
            let key = chosen(&mut first, key);
            first.step(key);
            second.step(key);
        }
        prop_assert_eq!(snapshot::take(first.world()), snapshot::take(second.world()));
        prop_assert_ne!(real_run(seed).picture(), real_run(seed ^ 1).picture());
    }

    #[test]
    fn saving_and_loading_after_every_turn_changes_nothing(seed: u64, early in keys(60), late in keys(160)) {
        let mut far_on = hardy(real_run(seed));
        for _ in 0..seed % 900 {
            let key = chosen(&mut far_on, None);
            far_on.step(key);
        }
        for (mut unbroken, keys) in [(far_on, early), (mayhem(), late)] {
            let (level, mut saved) = (unbroken.level().clone(), Snapshot::from_game(&unbroken).unwrap());
            for key in keys {
                let (mut loaded, key) = (saved.restore(&level).unwrap(), chosen(&mut unbroken, key));
                prop_assert_eq!(loaded.to_json(), unbroken.to_json());
                unbroken.step(key);
                loaded.step(key);
                saved = Snapshot::from_game(&loaded).unwrap();
                prop_assert_eq!(snapshot::take(loaded.world()), snapshot::take(unbroken.world()));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn a_damaged_snapshot_is_refused_or_plays(at: prop::sample::Index, number in "-?[0-9]{1,3}|4294967295|null") {
        thread_local!(static SOUND: (Level, String) = {
            let mut game = mayhem();
            game.play("A3A2RRT4C..A11.");
            (game.level().clone(), snapshot::take(game.world()))
        });
        let (level, mut text) = SOUND.with(Clone::clone);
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
