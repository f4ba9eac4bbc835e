//! The autopilot, on real runs and in small predicaments.

use std::collections::BTreeSet;

use super::*;
use crate::games::eschaton::turn::run_state::RunState;

fn fly(game: &mut Game, ticks: usize) -> String {
    let mut keys = String::new();
    while game.status() == Status::Playing && keys.len() < ticks {
        let key = game.autopilot().unwrap();
        game.step(key);
        keys.push(key.0.into());
    }
    keys
}

#[test]
fn it_ends_every_run_wins_some_dies_in_several_ways_and_makes_every_kind_of_choice() {
    let (mut mutations, mut routes, mut prizes) = (BTreeSet::new(), BTreeSet::new(), 0);
    let ending = |seed| {
        let mut game = real_run(seed);
        while game.status() == Status::Playing {
            assert!(game.tick() < 10_000, "it stalled");
            let key = game.autopilot().unwrap();
            prizes += usize::from(
                game.play(&char::from(key.0).to_string())
                    .contains("The other prizes sink"),
            );
        }
        let run = game.world().resource::<RunState>();
        mutations.extend(me(&game).body.mutations.clone());
        routes.insert(run.detours.clone());
        run.cause.clone().unwrap()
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
fn it_plays_alike_whatever_lies_out_of_sight() {
    let keys = |picture| fly(&mut by_night(picture, &["bread", "knife"]), 8);
    assert_eq!(keys("..#...@........#>k"), keys(">k#...@........#.c"));
}

#[test]
fn it_arms_itself_eats_when_hungry_and_bandages_in_a_fight() {
    let mut game = by_day("@r", &["bandage", "bread", "knife"]);
    (body(&mut game).hp, body(&mut game).food) = (5, 100);
    fly(&mut game, 20);
    assert_eq!(carried(me(&game)), ["knife (wielded)"]);
    assert!(me(&game).body.food > 300 && all(&game, "rat").is_empty());
}
