//! Tests of hunger, radiation and possession.

use super::*;

#[test]
fn hunger_warns_twice_and_then_kills() {
    let mut game = lit_zone("@", &[]);
    player_body(&mut game).food = 260;
    assert!(
        game.wait(400)
            .starts_with("You are hungry. You are starving! Hunger gnaws at you for 1.")
    );
    assert_eq!(
        (game.status(), game.field("cause")),
        (Status::Lost, "Starved".into())
    );
}

#[test]
fn health_regenerates_only_while_there_is_food() {
    for (food, heals) in [(500, true), (0, false)] {
        let mut game = lit_zone("@", &[]);
        player_body(&mut game).hp = 15;
        player_body(&mut game).food = food;
        game.wait(20);
        assert_eq!(player(&game).body.hp > 15, heals);
    }
}

#[test]
fn terrain_items_and_creatures_irradiate_and_lead_blocks_most_of_it() {
    let dose_after = |map, items: &[&str], keys: &str| {
        let mut game = dark_zone(map, items);
        game.play(keys);
        player(&game).body.dose
    };
    assert_eq!(dose_after("@:", &[], "...."), 0);
    assert_eq!(dose_after("@:", &[], "R..."), 12);
    assert_eq!(dose_after("@.", &["fuel rod"], "...."), 4);
    assert_eq!(dose_after("@t", &[], "...."), 16);
    assert!(dose_after("@:", &["lead apron"], "W1R...") <= 4);
}

#[test]
fn a_high_dose_kills() {
    let mut game = lit_zone("@", &[]);
    player_body(&mut game).dose = 600;
    game.wait(200);
    assert_eq!(game.field("cause"), "Died of radiation sickness");
}

#[test]
fn the_player_controls_a_possessed_creature_and_its_inventory() {
    let mut game = lit_zone("@..s....", &["pocket watch"]);
    game.play("A11");
    assert_eq!(game.field("player")["kind"], "scrapper");
    assert!(inventory_labels(player(&game)).contains(&"bandage".into()));
    game.play("P1R");
    assert_eq!(
        (
            player(&game).at.x,
            actor_named(&game, "duck").at.x,
            names_at(&game, 3, 0).remove(0)
        ),
        (4, 0, "bandage".into())
    );
    game.play_until(".", "You are yourself again");
    assert_eq!(
        (
            player(&game).kind.name.as_str(),
            actor_named(&game, "scrapper").ai.grudge
        ),
        ("duck", Some(player(&game).entity))
    );
}

#[test]
fn possession_by_mutation_costs_food_and_the_hero_survives_the_hosts_death() {
    let mut game = with_mutation(lit_zone("@..R", &[]), "wandering mind");
    let food = player(&game).body.food;
    game.play("A11");
    assert!(actor_named(&game, "duck").body.food <= food - 70);
    game.play_until("F11", "You are yourself again");
    assert_eq!(
        (game.status(), actors_named(&game, "raider").len()),
        (Status::Playing, 0)
    );
}

#[test]
fn a_host_can_be_released_and_a_machine_cannot_be_possessed() {
    let mut game = lit_zone("@.g.", &["pocket watch"]);
    assert!(game.play("A11A1").contains("You are yourself again"));
    assert!(
        lit_zone("@....W", &["pocket watch"])
            .play("A11")
            .contains("The warden has no mind to take.")
    );
}

#[test]
fn a_host_cannot_take_the_stairs() {
    let mut game = with_mutation(
        start(
            &content_with_zones(DAY, &["@.g>", "@>"]),
            Options::default(),
        ),
        "wandering mind",
    );
    assert!(
        game.play("A11R>")
            .ends_with("You cannot leave without your own body.")
    );
}

#[test]
fn damage_to_the_empty_body_ends_a_possession() {
    let mut game = lit_zone("r...@.g.", &["pocket watch"]);
    game.play("A11");
    assert_eq!(game.field("creatures")[0]["state"], "vacant");
    game.play_until(".", "The rat bites your empty body");
    assert_eq!(game.field("player")["kind"], "duck");
}
