//! Tests of gaining mutations, and of those that interact with fire, light, possession and hunger.

use super::*;

/// Gives the duck a mutation, and runs a tick without a turn so that its light and health follow.
fn after_mutating(mutation: &str, game: Game) -> Game {
    let mut game = with_mutation(game, mutation);
    game.play("0");
    game
}

#[test]
fn a_dose_offers_three_mutations_and_choosing_takes_no_turn() {
    let mut game = lit_zone("@", &["glowcap", "glowcap", "iodine pill"]);
    player_body(&mut game).dose = 50;
    assert!(!game.play("F1").contains("change"));
    assert!(
        game.play("F1")
            .contains("Something in you wants to change.")
    );
    let question = game.field("question");
    let turn = game.field("turn");
    let details = question["details"].as_array().unwrap();
    assert!(
        details.len() == 3
            && details
                .iter()
                .all(|detail| detail.as_str().unwrap().contains(" Price: "))
    );
    game.play("2");
    assert_eq!(
        (game.field("mutations"), game.field("turn")),
        (json!([question["choices"][1]]), turn)
    );
    game.play("F1");
    assert_eq!(
        (player(&game).body.dose, player(&game).body.mutations.len()),
        (0, 1),
        "iodine undoes only the dose"
    );
}

#[test]
fn a_postponed_mutation_keeps_its_choices_which_depend_on_the_seed() {
    let mut game = lit_zone("@", &["unlabelled vial"]);
    game.play("A1");
    let offered = game.prompt();
    game.play("0...");
    assert_eq!(
        (game.field("question"), game.field("mutations_waiting")),
        (Value::Null, 1.into())
    );
    game.play("M");
    assert_eq!(game.prompt(), offered);
    let offers =
        |seed| crate::games::eschaton::turn::mutation::offered_mutations(&player(&game), seed);
    assert_ne!(offers(1), offers(2));
}

#[test]
fn radiation_gives_one_mutation_per_zone() {
    let mut game = start(
        &content_with_zones(DAY, &["@:>", "@:>"]),
        Options::default(),
    );
    game.play("R");
    game.wait(80);
    assert!(player(&game).body.dose > 200 && game.field("mutations_waiting") == 1);
    game.play(">>R");
    assert_eq!(game.field("mutations_waiting"), 2);
}

#[test]
fn mutations_are_random_for_creatures_and_when_the_content_offers_no_choice() {
    let mut game = lit_zone("@.c", &["unlabelled vial"]);
    assert!(game.play("T11").contains("The clerk mutates"));
    let mut game = start(
        &content_with_zones(DAY, &["@:"]).replace("mutation_choices: 3,", ""),
        Options::default(),
    );
    game.play("R");
    game.play_until(".", "You mutate");
    assert_eq!(
        (player(&game).body.mutations.len(), game.field("question")),
        (1, Value::Null)
    );
}

#[test]
fn a_mutation_that_costs_health_takes_it_at_once() {
    let mut game = after_mutating("hollow bones", lit_zone("@", &[]));
    assert_eq!(
        (game.field("hp"), game.field("max_hp")),
        (18.into(), 18.into())
    );
}

#[test]
fn phoenix_blood_is_healed_by_a_fire_beside_it() {
    let mut game = after_mutating("phoenix blood", lit_zone("@=", &["matchbox"]));
    player_body(&mut game).hp = 5;
    game.play("A1R..");
    assert_eq!(player(&game).body.hp, 11);
}

#[test]
fn leaves_reduce_appetite_in_bright_light() {
    let eaten = |game| {
        let mut game = after_mutating("leaves", game);
        let before = player(&game).body.food;
        game.wait(100);
        before - player(&game).body.food
    };
    let lit = eaten(with_mutation(dark_zone("@", &[]), "inner light"));
    let unlit = eaten(dark_zone("@", &[]));
    assert_eq!(lit, unlit / 3);
}

#[test]
fn night_plumage_is_strong_until_a_candle_is_lit() {
    let mut game = after_mutating(
        "night plumage",
        with_first_item_equipped(dark_zone("@", &["lead pipe", "candle"])),
    );
    assert_eq!(
        (player(&game).stats.damage, player(&game).stats.dodge),
        (10, 35)
    );
    game.play("A1");
    assert_eq!(
        (player(&game).stats.damage, player(&game).stats.dodge),
        (7, 10)
    );
}

#[test]
fn a_mean_streak_doubles_damage_in_hunger() {
    let mut game = after_mutating("mean streak", lit_zone("@", &[]));
    assert_eq!(player(&game).stats.damage, 3);
    player_body(&mut game).food = 100;
    assert_eq!(player(&game).stats.damage, 6);
}

#[test]
fn a_shrike_feeds_on_each_kill() {
    let mut game = after_mutating("shrike's habit", dark_zone("@a", &[]));
    player_body(&mut game).food = 500;
    body_of(&mut game, "adder").hp = 1;
    game.play("R");
    assert_eq!(
        (player(&game).body.food, player(&game).body.poisoned),
        (500 + 35 - 1, 0)
    );
}

#[test]
fn a_cuckoo_wounds_any_host_that_it_leaves() {
    let mut game = after_mutating("cuckoo", lit_zone("@.c", &["pocket watch"]));
    game.play("A11");
    game.play_until(".", "Your leaving hurts the clerk for 12.");
}
