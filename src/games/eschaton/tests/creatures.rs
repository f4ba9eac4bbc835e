//! Tests of creature AI.

use super::*;
use crate::games::eschaton::player::keys;

#[test]
fn attacking_one_goose_turns_the_whole_herd_hostile() {
    let mut game = with_high_health(lit_zone("g@g", &[]));
    assert_eq!(game.wait(30), "");
    game.play("R1");
    assert!(
        actors_named(&game, "goose")
            .iter()
            .all(|goose| goose.ai.grudge == Some(player(&game).entity))
    );
    game.play_until(".", "The goose savages you for");
}

#[test]
fn a_grudge_is_against_the_host_that_attacked() {
    let mut game = lit_zone("@.sg", &["pocket watch"]);
    game.play("A11R");
    assert_eq!(
        actor_named(&game, "goose").ai.grudge,
        Some(actor_named(&game, "scrapper").entity)
    );
}

#[test]
fn carrying_a_light_makes_the_player_visible() {
    for (keys, mode) in [("..", AiMode::Wandering), ("A1.", AiMode::Hunting)] {
        let mut game = dark_zone("@.....T", &["candle"]);
        game.play(keys);
        assert_eq!(actor_named(&game, "rivet gun").ai.mode, mode);
    }
}

#[test]
fn a_pigeon_flees_and_a_dog_hunts_it() {
    let mut game = lit_zone("@.p.....", &[]);
    game.wait(3);
    assert!(actor_named(&game, "pigeon").at.x > 3);
    lit_zone("@=.......d.p", &[]).play_until(".", "The feral dog bites the pigeon");
}

#[test]
fn a_dog_senses_the_player_through_a_wall_and_finds_a_path() {
    dark_zone("..... .#.#. @#.#d", &[]).play_until(".", "The feral dog bites you for");
}

#[test]
fn a_scavenger_is_distracted_by_food() {
    assert_eq!(
        lit_zone("@....db", &[]).wait(2),
        "The feral dog eats the bread."
    );
}

#[test]
fn a_scrapper_picks_things_up_and_wields_the_best() {
    let mut game = lit_zone("@=.k.s", &[]);
    game.wait(6);
    assert!(inventory_labels(actor_named(&game, "scrapper")).contains(&"knife (wielded)".into()));
}

#[test]
fn a_magpie_steals_what_is_not_in_use_and_runs() {
    let mut game = with_first_item_equipped(lit_zone("@j......", &["knife", "bread"]));
    game.play_until(".", "The magpie makes off with the bread.");
    game.wait(3);
    assert_eq!(
        (
            actor_named(&game, "magpie").at.x,
            inventory_labels(actor_named(&game, "magpie"))
        ),
        (4, vec!["bread".into()])
    );
}

#[test]
fn a_moth_attacks_only_a_lit_candle_and_puts_it_out() {
    let mut game = dark_zone("@m", &["candle"]);
    assert_eq!(game.wait(10), "");
    if !game.play("A1").contains("smothers") {
        game.play_until(".", "The lamp moth smothers the light.");
    }
    assert!(!player(&game).inventory.has_lit_lamp());
}

#[test]
fn a_night_terror_keeps_out_of_candlelight() {
    for (keys, is_hurt) in [("A1", false), (".", true)] {
        let mut game = with_high_health(dark_zone("@.....N", &["candle"]));
        assert_eq!(
            (game.play(keys) + &game.wait(15)).contains("rends you"),
            is_hurt
        );
    }
}

#[test]
fn a_rivet_gun_stays_put_and_fires_until_it_is_empty() {
    let mut game = with_high_health(lit_zone("@....T", &[]));
    game.wait(40);
    assert_eq!(
        (
            actor_named(&game, "rivet gun").at.x,
            actor_named(&game, "rivet gun").inventory.len()
        ),
        (5, 0)
    );
    assert_eq!(
        names_at(&game, 0, 0)
            .iter()
            .filter(|name| *name == "rivet")
            .count(),
        7
    );
}

#[test]
fn a_sleeper_wakes_when_a_prophet_raises_the_alarm() {
    let mut game = lit_zone("@..#.c", &[]);
    game.wait(20);
    assert_eq!(actor_named(&game, "clerk").ai.mode, AiMode::Asleep);
    let mut game = lit_zone("@.P#.c", &[]);
    assert_eq!(game.wait(1), "The prophet raises the alarm.");
    assert_ne!(actor_named(&game, "clerk").ai.mode, AiMode::Asleep);
}

#[test]
fn a_wounded_ooze_splits_and_shares_its_health() {
    let mut game = lit_zone("@O.", &[]);
    game.play("R");
    let halves: Vec<i32> = actors_named(&game, "ooze")
        .iter()
        .map(Actor::health_percent)
        .collect();
    assert!(
        halves.len() == 2 && halves.iter().all(|&fitness| fitness < 50),
        "{halves:?}"
    );
}

#[test]
fn an_ooze_scores_the_same_points_however_often_it_splits() {
    let mut game = with_high_health(lit_zone("... .@O ...", &[]));
    let mut kills = 0;
    while let Some(step) = actors_named(&game, "ooze")
        .first()
        .map(|ooze| (ooze.at - player(&game).at).signum())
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
        let mut game = with_high_health(dark_zone(&rows.join(" "), &[]));
        game.play("R");
        actors_named(&game, "ooze").len()
    };
    assert_eq!([oozes(255), oozes(254)], [1, 2]);
}

#[test]
fn a_gasbag_explodes_and_a_wick_burns_its_way_but_cannot_cross_water() {
    let mut game = lit_zone("@o", &[]);
    assert!(
        game.play("R")
            .contains("The gasbag explodes. The bursting gasbag hits you for 6. You catch fire.")
    );
    let mut game = lit_zone("@~\"\"\"w", &[]);
    game.wait(20);
    assert_eq!(
        (
            player(&game).health_percent(),
            names_at(&game, 3, 0).pop().unwrap()
        ),
        (100, "ash".into())
    );
}

#[test]
fn a_wounded_rat_runs_away() {
    let mut game = lit_zone("@r.....", &[]);
    body_of(&mut game, "rat").hp = 2;
    game.wait(3);
    assert_eq!(
        (
            actor_named(&game, "rat").at.x,
            game.field("creatures")[0]["state"].take()
        ),
        (4, "fleeing".into())
    );
}

#[test]
fn everyone_in_a_crowd_acts_every_turn() {
    let mut game = crate::games::eschaton::crowd(200);
    game.wait(100);
    let before: Vec<(Entity, IVec2)> = actors_named(&game, "pigeon")
        .iter()
        .map(|pigeon| (pigeon.entity, pigeon.at))
        .collect();
    game.wait(1);
    let moved = before
        .iter()
        .filter(|&&(pigeon, at)| Actor::find(game.world(), pigeon).unwrap().at != at)
        .count();
    assert_eq!((moved, player(&game).health_percent()), (200, 100));
}
