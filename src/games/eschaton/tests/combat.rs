//! Tests of speed, melee attacks and deaths.

use super::*;
use crate::games::eschaton::player::examine::examine;

#[test]
fn eight_keys_move_in_eight_directions() {
    for (key, to) in "UDLRQEZC".chars().zip([
        (1, 2),
        (1, 0),
        (0, 1),
        (2, 1),
        (0, 2),
        (2, 2),
        (0, 0),
        (2, 0),
    ]) {
        let mut game = lit_zone("... .@. ...", &[]);
        game.play(&key.to_string());
        assert_eq!(player(&game).at, to.into());
    }
}

#[test]
fn actors_act_in_proportion_to_their_speed() {
    let covered = |map, name| {
        let mut game = lit_zone(map, &[]);
        game.wait(4);
        8 - actor_named(&game, name).at.x
    };
    assert_eq!(
        [
            covered("@.......O", "ooze"),
            covered("@.......r", "rat"),
            covered("@.......d", "feral dog")
        ],
        [3, 4, 5]
    );
    let mut game = lit_zone("@", &["cold coffee"]);
    game.play("A1........");
    assert_eq!(game.field("turn"), 5);
}

#[test]
fn a_melee_attack_hits_only_adjacent_cells() {
    let mut game = lit_zone("@=d", &["knife"]);
    assert_eq!(
        game.play("W1R.........."),
        "You wield the knife. That way is blocked."
    );
    assert_eq!(
        (
            player(&game).health_percent(),
            actor_named(&game, "feral dog").health_percent()
        ),
        (100, 100)
    );
}

#[test]
fn walking_into_a_creature_attacks_it_unarmed_or_with_the_wielded_weapon() {
    let wound = |items: &[&str], keys| {
        let mut game = dark_zone("@S", items);
        let logged = game.play(keys);
        (
            player(&game).at.x,
            actor_named(&game, "swan").stats.health - i32::from(actor_named(&game, "swan").body.hp),
            logged,
        )
    };
    let bare = wound(&[], "R");
    let armed = wound(&["fire axe"], "W1R");
    assert!(
        bare.2.starts_with("You peck the swan unawares for")
            && armed.2.contains("You hit the swan")
    );
    assert!(bare.0 == 0 && 0 < bare.1 && bare.1 < armed.1);
}

#[test]
fn a_lit_candle_is_a_weapon_that_sets_fire() {
    with_high_health(lit_zone("@S", &["candle"])).play_until("A1W1RR", "The swan catches fire.");
}

#[test]
fn a_kill_leaves_a_corpse_and_items_and_scores_points() {
    let mut game = with_high_health(lit_zone("@R", &[]));
    game.play_until("R", "The raider dies.");
    assert_eq!(
        names_at(&game, 1, 0),
        ["brick", "brick", "lead pipe", "raider corpse", "paving"]
    );
    assert_eq!(game.score(), 15);
}

#[test]
fn a_roasted_corpse_gives_more_food_and_no_poison() {
    let meal = |cooking: &str| {
        let mut game = with_high_health(lit_zone("@a", &["matchbox"]));
        game.play_until("R", "The adder dies.");
        game.play(cooking);
        game.play("......R");
        player_body(&mut game).food = 500;
        (game.play("F11"), player(&game).body.food)
    };
    let raw = meal("");
    let roast = meal("A1R");
    assert_eq!(
        [raw.0, roast.0],
        [
            "You eat the adder corpse. You turn green. Poison hurts you for 1.",
            "You eat the adder roast."
        ]
    );
    assert!(roast.1 > raw.1);
}

#[test]
fn death_ends_the_run_and_names_the_killer() {
    let mut game = lit_zone("@W", &[]);
    game.play_until(".", "You die. Killed by a warden.");
    assert_eq!((game.status(), game.field("hp")), (Status::Lost, 0.into()));
}

#[test]
fn a_flash_stuns_nearby_actors_but_not_its_user() {
    let mut game = lit_zone("d@d", &["camera"]);
    game.play("A1..");
    assert_eq!(
        (
            player(&game).health_percent(),
            game.field("creatures")[1]["state"].take()
        ),
        (100, "stunned".into())
    );
}

#[test]
fn examining_gives_the_odds_of_a_fight() {
    let mut game = lit_zone("r.@.S", &[]);
    let odds = [0, 1].map(|index| game.field("creatures")[index]["odds"].as_i64().unwrap());
    assert!(odds[0] > 95 && odds[1] < 5, "{odds:?}");
    assert!(
        examine(game.world(), IVec2::ZERO)[1].ends_with(&format!("Odds of winning: {}%.", odds[0]))
    );
}

#[test]
fn examining_an_unaware_creature_shows_the_ambush_damage() {
    let mut game = with_high_health(dark_zone("@S", &[]));
    let line = |game: &Game| examine(game.world(), IVec2::X).remove(1);
    assert!(
        line(&game).starts_with("You hit unawares, 100% for up to 6, then 75% for up to 3;"),
        "{}",
        line(&game)
    );
    game.play("R");
    assert!(
        line(&game).starts_with("You hit 75% for up to 3;"),
        "{}",
        line(&game)
    );
}

#[test]
fn the_odds_are_cached_until_the_next_key() {
    let mut game = lit_zone("@....c", &[]);
    let odds = |game: &mut Game| game.field("creatures")[0]["odds"].take();
    let before = odds(&mut game);
    player_body(&mut game).add_max_health(1000);
    assert_eq!(odds(&mut game), before);
    game.play("0");
    assert!(odds(&mut game) == 100 && before != 100);
}

#[test]
fn attacking_a_peaceful_creature_asks_first_and_the_same_key_confirms() {
    let mut game = lit_zone("@g", &[]);
    assert_eq!(
        (game.play("R"), game.prompt().0),
        (String::new(), "Really attack the goose?".into())
    );
    assert!(game.play("R").starts_with("You peck the goose"));
}
