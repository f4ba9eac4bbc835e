//! Dispositions and behaviours.

use super::*;
use crate::games::eschaton::player::keys;

#[test]
fn geese_are_peaceful_until_one_is_hit_and_then_all_hate_whoever_did_it() {
    let mut game = hardy(by_day("g@g", &[]));
    assert_eq!(game.wait(30), "");
    game.play("R1");
    assert!(
        all(&game, "goose")
            .iter()
            .all(|goose| goose.ai.grudge == Some(me(&game).entity))
    );
    game.play_until(".", "The goose savages you for");
}

#[test]
fn a_grudge_is_against_the_body_that_struck_the_blow() {
    let mut game = by_day("@.sg", &["pocket watch"]);
    game.play("A11R");
    assert_eq!(
        the(&game, "goose").ai.grudge,
        Some(the(&game, "scrapper").entity)
    );
}

#[test]
fn carrying_a_light_gets_you_seen() {
    for (keys, mood) in [("..", AiMode::Wandering), ("A1.", AiMode::Hunting)] {
        let mut game = by_night("@.....T", &["candle"]);
        game.play(keys);
        assert_eq!(the(&game, "rivet gun").ai.mood, mood);
    }
}

#[test]
fn a_pigeon_flees_and_a_dog_hunts_it() {
    let mut game = by_day("@.p.....", &[]);
    game.wait(3);
    assert!(the(&game, "pigeon").at.x > 3);
    by_day("@=.......d.p", &[]).play_until(".", "The feral dog bites the pigeon");
}

#[test]
fn a_dog_smells_you_through_a_wall_and_finds_its_way_round() {
    by_night("..... .#.#. @#.#d", &[]).play_until(".", "The feral dog bites you for");
}

#[test]
fn a_scavenger_is_bought_off_with_food() {
    assert_eq!(
        by_day("@....db", &[]).wait(2),
        "The feral dog eats the bread."
    );
}

#[test]
fn a_scrapper_picks_things_up_and_wields_the_best() {
    let mut game = by_day("@=.k.s", &[]);
    game.wait(6);
    assert!(carried(the(&game, "scrapper")).contains(&"knife (wielded)".into()));
}

#[test]
fn a_magpie_steals_what_is_not_in_use_and_runs() {
    let mut game = armed(by_day("@j......", &["knife", "bread"]));
    game.play_until(".", "The magpie makes off with the bread.");
    game.wait(3);
    assert_eq!(
        (the(&game, "magpie").at.x, carried(the(&game, "magpie"))),
        (4, vec!["bread".into()])
    );
}

#[test]
fn a_moth_ignores_you_until_you_light_a_candle_and_then_smothers_it() {
    let mut game = by_night("@m", &["candle"]);
    assert_eq!(game.wait(10), "");
    if !game.play("A1").contains("smothers") {
        game.play_until(".", "The lamp moth smothers the light.");
    }
    assert!(!me(&game).inventory.has_lit_lamp());
}

#[test]
fn a_night_terror_keeps_out_of_candlelight() {
    for (keys, is_hurt) in [("A1", false), (".", true)] {
        let mut game = hardy(by_night("@.....N", &["candle"]));
        assert_eq!(
            (game.play(keys) + &game.wait(15)).contains("rends you"),
            is_hurt
        );
    }
}

#[test]
fn a_rivet_gun_stays_put_and_fires_until_it_is_empty() {
    let mut game = hardy(by_day("@....T", &[]));
    game.wait(40);
    assert_eq!(
        (
            the(&game, "rivet gun").at.x,
            the(&game, "rivet gun").inventory.len()
        ),
        (5, 0)
    );
    assert_eq!(
        pile(&game, 0, 0)
            .iter()
            .filter(|name| *name == "rivet")
            .count(),
        7
    );
}

#[test]
fn a_sleeper_stays_asleep_until_a_prophet_cries_out() {
    let mut game = by_day("@..#.c", &[]);
    game.wait(20);
    assert_eq!(the(&game, "clerk").ai.mood, AiMode::Asleep);
    let mut game = by_day("@.P#.c", &[]);
    assert_eq!(game.wait(1), "The prophet raises the alarm.");
    assert_ne!(the(&game, "clerk").ai.mood, AiMode::Asleep);
}

#[test]
fn a_wounded_ooze_splits_and_shares_its_health() {
    let mut game = by_day("@O.", &[]);
    game.play("R");
    let halves: Vec<i32> = all(&game, "ooze")
        .iter()
        .map(Actor::health_percent)
        .collect();
    assert!(
        halves.len() == 2 && halves.iter().all(|&fitness| fitness < 50),
        "{halves:?}"
    );
}

#[test]
fn however_often_an_ooze_splits_it_pays_its_points_once() {
    let mut game = hardy(by_day("... .@O ...", &[]));
    let mut kills = 0;
    while let Some(step) = all(&game, "ooze")
        .first()
        .map(|ooze| (ooze.at - me(&game).at).signum())
    {
        kills += game
            .play(&char::from(keys::for_step(step).0).to_string())
            .matches("The ooze dies.")
            .count();
    }
    assert!(kills > 2, "{kills}");
    assert_eq!(game.score(), 24);
}

#[test]
fn nothing_splits_in_a_zone_that_is_full() {
    let oozes = |guns: usize| {
        let cells = format!("{:#<64}{:#<256}", "@O.", "T".repeat(guns));
        let rows = Vec::from_iter(cells.as_bytes().chunks(32).map(String::from_utf8_lossy));
        let mut game = hardy(by_night(&rows.join(" "), &[]));
        game.play("R");
        all(&game, "ooze").len()
    };
    assert_eq!([oozes(255), oozes(254)], [1, 2]);
}

#[test]
fn a_gasbag_explodes_and_a_wick_burns_its_way_but_cannot_cross_water() {
    let mut game = by_day("@o", &[]);
    assert!(
        game.play("R")
            .contains("The gasbag explodes. The bursting gasbag hits you for 6. You catch fire.")
    );
    let mut game = by_day("@~\"\"\"w", &[]);
    game.wait(20);
    assert_eq!(
        (me(&game).health_percent(), pile(&game, 3, 0).pop().unwrap()),
        (100, "ash".into())
    );
}

#[test]
fn a_wounded_rat_runs_away() {
    let mut game = by_day("@r.....", &[]);
    body_of(&mut game, "rat").hp = 2;
    game.wait(3);
    assert_eq!(
        (
            the(&game, "rat").at.x,
            game.field("creatures")[0]["state"].take()
        ),
        (4, "fleeing".into())
    );
}

#[test]
fn everyone_in_a_crowd_acts_every_turn() {
    let mut game = crate::games::eschaton::crowd(200);
    game.wait(100);
    let before: Vec<(Entity, IVec2)> = all(&game, "pigeon")
        .iter()
        .map(|pigeon| (pigeon.entity, pigeon.at))
        .collect();
    game.wait(1);
    let moved = before
        .iter()
        .filter(|&&(pigeon, at)| Actor::find(game.world(), pigeon).unwrap().at != at)
        .count();
    assert_eq!((moved, me(&game).health_percent()), (200, 100));
}
