//! Tests of the autopilot, on whole runs and in small drawn zones.

use std::collections::BTreeSet;

use super::*;
use crate::games::eschaton::turn::run_state::RunState;

/// Lets the autopilot play for up to `ticks`, and returns the keys that it pressed.
fn run_autopilot(game: &mut Game, ticks: usize) -> String {
    let mut keys = String::new();
    while game.status() == Status::Playing && keys.len() < ticks {
        let key = game.autopilot().unwrap();
        game.step(key);
        keys.push(key.0.into());
    }
    keys
}

#[test]
fn autopilot_finishes_every_run_with_varied_endings_and_choices() {
    let mut mutations = BTreeSet::new();
    let mut routes = BTreeSet::new();
    let mut prizes = 0;
    let ending = |seed| {
        let mut game = built_in_run(seed);
        while game.status() == Status::Playing {
            assert!(game.tick() < 10_000, "the autopilot stalled");
            let key = game.autopilot().unwrap();
            prizes += usize::from(
                game.play(&char::from(key.0).to_string())
                    .contains("The other prizes sink"),
            );
        }
        let run = game.world().resource::<RunState>();
        mutations.extend(player(&game).body.mutations.clone());
        routes.insert(run.other_way_depths.clone());
        run.end_cause.clone().unwrap()
    };
    let endings: BTreeSet<String> = (0..10).map(ending).collect();
    assert!(
        endings.contains("Reached the last egg") && endings.len() >= 4,
        "{endings:?}"
    );
    assert!(
        mutations.len() >= 10 && routes.len() >= 3 && prizes >= 10,
        "{mutations:?} {routes:?} {prizes}"
    );
}

#[test]
fn autopilot_ignores_what_is_out_of_view() {
    let keys = |map| run_autopilot(&mut dark_zone(map, &["bread", "knife"]), 8);
    assert_eq!(keys("..#...@........#>k"), keys(">k#...@........#.c"));
}

#[test]
fn autopilot_equips_eats_and_heals_in_a_fight() {
    let mut game = lit_zone("@r", &["bandage", "bread", "knife"]);
    player_body(&mut game).hp = 5;
    player_body(&mut game).food = 100;
    run_autopilot(&mut game, 20);
    assert_eq!(inventory_labels(player(&game)), ["knife (wielded)"]);
    assert!(player(&game).body.food > 300 && actors_named(&game, "rat").is_empty());
}
