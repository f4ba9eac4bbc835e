//! Tests of the weapon traits.

use super::*;

#[test]
fn reach_hits_two_cells_away_across_railings_but_not_through_a_wall() {
    for (map, weapon, is_hit) in [
        ("@.W", "boathook", true),
        ("@|W", "boathook", true),
        ("@=W", "boathook", false),
        ("@.W", "knife", false),
    ] {
        let mut game = with_first_item_equipped(lit_zone(map, &[weapon]));
        game.play("R");
        assert_eq!(
            damage_taken(actor_named(&game, "warden")) > 0,
            is_hit,
            "{map} {weapon}"
        );
    }
}

#[test]
fn reach_spares_peaceful_and_sleeping_creatures_unless_the_way_is_blocked() {
    for (map, name, is_hit) in [
        ("@.g", "goose", false),
        ("@.c", "clerk", false),
        ("@|c", "clerk", true),
    ] {
        let mut game = with_first_item_equipped(lit_zone(map, &["boathook"]));
        game.play("R");
        assert_eq!(
            (
                player(&game).at.x == 0,
                damage_taken(actor_named(&game, name)) > 0
            ),
            (is_hit, is_hit),
            "{map}"
        );
    }
}

#[test]
fn a_sweep_catches_an_enemy_that_is_fleeing() {
    let mut game = with_first_item_equipped(lit_zone("r@c", &["garden rake"]));
    body_of(&mut game, "rat").hp = 1;
    assert!(game.play("R").contains("The rat dies."));
}

#[test]
fn a_sweep_hits_every_adjacent_enemy_and_spares_peaceful_creatures() {
    for (weapon, struck) in [("garden rake", 3), ("lead pipe", 1)] {
        let mut game = with_high_health(with_first_item_equipped(lit_zone("cg. c@c", &[weapon])));
        game.play("R");
        assert_eq!(
            actors_named(&game, "clerk")
                .into_iter()
                .filter(|&clerk| damage_taken(clerk) > 0)
                .count(),
            struck
        );
        assert_eq!(damage_taken(actor_named(&game, "goose")), 0);
    }
}

#[test]
fn a_shove_pushes_into_fire_and_hurts_against_a_wall() {
    with_high_health(with_first_item_equipped(lit_zone("@S#", &["cricket bat"])))
        .play_until("R", "The collision hurts the swan for 2.");
    let text = content_with_zones(DAY, &["@S^"])
        .replace("is: \"fire\", fuel: 3", "is: \"fire\", fuel: 300");
    let mut game = with_high_health(with_mutation(
        start(&text, Options::default()),
        "great wings",
    ));
    game.play_until("R", "The swan staggers back. The swan catches fire.");
}

#[test]
fn an_attack_wakes_nearby_creatures_unless_it_is_silent() {
    for (weapon, sleeps_on) in [("knife", false), ("hatpin", true)] {
        let mut game = with_first_item_equipped(dark_zone("@S#c", &[weapon]));
        game.play("R");
        assert_eq!(
            actor_named(&game, "clerk").ai.mode == AiMode::Asleep,
            sleeps_on
        );
    }
}

#[test]
fn an_ambush_does_double_damage_or_triple_with_a_silent_weapon() {
    let ambush = |weapon| {
        let mut game = with_first_item_equipped(dark_zone("@c", &[weapon]));
        game.play("R");
        damage_taken(actor_named(&game, "clerk"))
    };
    assert_eq!(ambush("hatpin") * 2, ambush("knife") * 3);
}
