//! Speed, blows and deaths.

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
        let mut game = by_day("... .@. ...", &[]);
        game.play(&key.to_string());
        assert_eq!(me(&game).at, to.into());
    }
}

#[test]
fn everyone_acts_as_often_as_their_speed_says() {
    let covered = |picture, name| {
        let mut game = by_day(picture, &[]);
        game.wait(4);
        8 - the(&game, name).at.x
    };
    assert_eq!(
        [
            covered("@.......O", "ooze"),
            covered("@.......r", "rat"),
            covered("@.......d", "feral dog")
        ],
        [3, 4, 5]
    );
    let mut game = by_day("@", &["cold coffee"]);
    game.play("A1........");
    assert_eq!(game.field("turn"), 5);
}

#[test]
fn a_blow_only_lands_on_a_neighbour() {
    let mut game = by_day("@=d", &["knife"]);
    assert_eq!(
        game.play("W1R.........."),
        "You wield the knife. That way is blocked."
    );
    assert_eq!(
        (
            me(&game).health_percent(),
            the(&game, "feral dog").health_percent()
        ),
        (100, 100)
    );
}

#[test]
fn walking_into_a_creature_attacks_it_bare_billed_or_with_what_is_wielded() {
    let wound = |pack: &[&str], keys| {
        let mut game = by_night("@S", pack);
        let said = game.play(keys);
        (
            me(&game).at.x,
            the(&game, "swan").stats.health - i32::from(the(&game, "swan").body.hp),
            said,
        )
    };
    let (bare, armed) = (wound(&[], "R"), wound(&["fire axe"], "W1R"));
    assert!(
        bare.2.starts_with("You peck the swan unawares for")
            && armed.2.contains("You hit the swan")
    );
    assert!(bare.0 == 0 && 0 < bare.1 && bare.1 < armed.1);
}

#[test]
fn a_lit_candle_is_a_weapon_that_sets_fire() {
    hardy(by_day("@S", &["candle"])).play_until("A1W1RR", "The swan catches fire.");
}

#[test]
fn the_dead_leave_a_corpse_and_their_things_and_earn_points() {
    let mut game = hardy(by_day("@R", &[]));
    game.play_until("R", "The raider dies.");
    assert_eq!(
        pile(&game, 1, 0),
        ["brick", "brick", "lead pipe", "raider corpse", "paving"]
    );
    assert_eq!(game.score(), 15);
}

#[test]
fn fire_roasts_a_corpse_which_then_feeds_more_and_taints_less() {
    let meal = |cooking: &str| {
        let mut game = hardy(by_day("@a", &["matchbox"]));
        game.play_until("R", "The adder dies.");
        game.play(cooking);
        game.play("......R");
        body(&mut game).food = 500;
        (game.play("F11"), me(&game).body.food)
    };
    let (raw, roast) = (meal(""), meal("A1R"));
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
    let mut game = by_day("@W", &[]);
    game.play_until(".", "You die. Killed by a warden.");
    assert_eq!((game.status(), game.field("hp")), (Status::Lost, 0.into()));
}

#[test]
fn a_flash_stuns_everyone_near_but_its_maker() {
    let mut game = by_day("d@d", &["camera"]);
    game.play("A1..");
    assert_eq!(
        (
            me(&game).health_percent(),
            game.field("creatures")[1]["state"].take()
        ),
        (100, "stunned".into())
    );
}

#[test]
fn examining_gives_the_odds_of_a_fight() {
    let mut game = by_day("r.@.S", &[]);
    let odds = [0, 1].map(|index| game.field("creatures")[index]["odds"].as_i64().unwrap());
    assert!(odds[0] > 95 && odds[1] < 5, "{odds:?}");
    assert!(
        examine(game.world(), IVec2::ZERO)[1].ends_with(&format!("Odds of winning: {}%.", odds[0]))
    );
}

#[test]
fn examining_an_unaware_creature_tells_of_the_ambush() {
    let mut game = hardy(by_night("@S", &[]));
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
fn the_odds_are_worked_out_when_first_asked_for_and_stand_until_the_next_key() {
    let mut game = by_day("@....c", &[]);
    let odds = |game: &mut Game| game.field("creatures")[0]["odds"].take();
    let before = odds(&mut game);
    body(&mut game).add_max_health(1000);
    assert_eq!(odds(&mut game), before);
    game.play("0");
    assert!(odds(&mut game) == 100 && before != 100);
}

#[test]
fn a_blow_at_someone_peaceful_is_asked_about_and_the_same_key_again_insists() {
    let mut game = by_day("@g", &[]);
    assert_eq!(
        (game.play("R"), game.question().0),
        (String::new(), "Really attack the goose?".into())
    );
    assert!(game.play("R").starts_with("You peck the goose"));
}
