//! The ways in which weapons differ.

use super::*;

#[test]
fn reach_strikes_an_enemy_two_cells_off_across_railings_but_not_through_a_wall() {
    for (picture, weapon, is_struck) in [
        ("@.W", "boathook", true),
        ("@|W", "boathook", true),
        ("@=W", "boathook", false),
        ("@.W", "knife", false),
    ] {
        let mut game = armed(by_day(picture, &[weapon]));
        game.play("R");
        assert_eq!(
            wounds(the(&game, "warden")) > 0,
            is_struck,
            "{picture} {weapon}"
        );
    }
}

#[test]
fn reach_lets_her_walk_up_to_the_peaceful_and_to_sleepers_unless_railings_are_between() {
    for (picture, name, is_struck) in [
        ("@.g", "goose", false),
        ("@.c", "clerk", false),
        ("@|c", "clerk", true),
    ] {
        let mut game = armed(by_day(picture, &["boathook"]));
        game.play("R");
        assert_eq!(
            (me(&game).at.x == 0, wounds(the(&game, name)) > 0),
            (is_struck, is_struck),
            "{picture}"
        );
    }
}

#[test]
fn a_sweep_catches_an_enemy_that_is_fleeing() {
    let mut game = armed(by_day("r@c", &["garden rake"]));
    body_of(&mut game, "rat").hp = 1;
    assert!(game.play("R").contains("The rat dies."));
}

#[test]
fn a_sweep_strikes_every_enemy_beside_her_and_spares_the_peaceful() {
    for (weapon, struck) in [("garden rake", 3), ("lead pipe", 1)] {
        let mut game = hardy(armed(by_day("cg. c@c", &[weapon])));
        game.play("R");
        assert_eq!(
            all(&game, "clerk")
                .into_iter()
                .filter(|&clerk| wounds(clerk) > 0)
                .count(),
            struck
        );
        assert_eq!(wounds(the(&game, "goose")), 0);
    }
}

#[test]
fn a_shove_pushes_into_fire_and_hurts_against_a_wall() {
    hardy(armed(by_day("@S#", &["cricket bat"])))
        .play_until("R", "The collision hurts the swan for 2.");
    let text = text_of(DAY, &["@S^"]).replace("is: \"fire\", fuel: 3", "is: \"fire\", fuel: 300");
    let mut game = hardy(mutated(start(&text, Options::default()), "great wings"));
    game.play_until("R", "The swan staggers back. The swan catches fire.");
}

#[test]
fn a_blow_wakes_those_near_unless_it_is_silent() {
    for (weapon, sleeps_on) in [("knife", false), ("hatpin", true)] {
        let mut game = armed(by_night("@S#c", &[weapon]));
        game.play("R");
        assert_eq!(the(&game, "clerk").ai.mood == AiMode::Asleep, sleeps_on);
    }
}

#[test]
fn a_silent_ambush_counts_treble_and_any_other_double() {
    let ambush = |weapon| {
        let mut game = armed(by_night("@c", &[weapon]));
        game.play("R");
        wounds(the(&game, "clerk"))
    };
    assert_eq!(ambush("hatpin") * 2, ambush("knife") * 3);
}
