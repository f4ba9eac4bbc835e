//! How a mutation is come by and chosen, and those that combine with fire, light, possession and hunger.

use super::*;

fn with(mutation: &str, game: Game) -> Game {
    let mut game = mutated(game, mutation);
    game.play("0");
    game
}

#[test]
fn a_dose_brings_a_choice_of_three_with_their_prices_and_choosing_takes_no_time() {
    let mut game = by_day("@", &["glowcap", "glowcap", "iodine pill"]);
    body(&mut game).dose = 50;
    assert!(!game.play("F1").contains("change"));
    assert!(
        game.play("F1")
            .contains("Something in you wants to change.")
    );
    let (question, turn) = (game.field("question"), game.field("turn"));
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
        (me(&game).body.dose, me(&game).body.mutations.len()),
        (0, 1),
        "iodine undoes only the dose"
    );
}

#[test]
fn a_choice_that_is_put_off_waits_unchanged_and_another_seed_offers_others() {
    let mut game = by_day("@", &["unlabelled vial"]);
    game.play("A1");
    let offered = game.question();
    game.play("0...");
    assert_eq!(
        (game.field("question"), game.field("mutations_waiting")),
        (Value::Null, 1.into())
    );
    game.play("M");
    assert_eq!(game.question(), offered);
    let offers = |seed| crate::games::eschaton::turn::mutation::offered_mutations(&me(&game), seed);
    assert_ne!(offers(1), offers(2));
}

#[test]
fn a_dose_brings_one_mutation_in_a_zone_and_the_next_waits_below() {
    let mut game = start(&text_of(DAY, &["@:>", "@:>"]), Options::default());
    game.play("R");
    game.wait(80);
    assert!(me(&game).body.dose > 200 && game.field("mutations_waiting") == 1);
    game.play(">>R");
    assert_eq!(game.field("mutations_waiting"), 2);
}

#[test]
fn creatures_take_whatever_mutation_comes_and_so_does_the_hero_where_the_content_offers_no_choice()
{
    let mut game = by_day("@.c", &["unlabelled vial"]);
    assert!(game.play("T11").contains("The clerk mutates"));
    let mut game = start(
        &text_of(DAY, &["@:"]).replace("mutation_choices: 3,", ""),
        Options::default(),
    );
    game.play("R");
    game.play_until(".", "You mutate");
    assert_eq!(
        (me(&game).body.mutations.len(), game.field("question")),
        (1, Value::Null)
    );
}

#[test]
fn a_mutation_that_costs_health_takes_it_at_once() {
    let mut game = with("hollow bones", by_day("@", &[]));
    assert_eq!(
        (game.field("hp"), game.field("max_hp")),
        (18.into(), 18.into())
    );
}

#[test]
fn phoenix_blood_is_healed_by_a_fire_beside_it() {
    let mut game = with("phoenix blood", by_day("@=", &["matchbox"]));
    body(&mut game).hp = 5;
    game.play("A1R..");
    assert_eq!(me(&game).body.hp, 11);
}

#[test]
fn leaves_feed_in_bright_light() {
    let eaten = |game| {
        let mut game = with("leaves", game);
        let before = me(&game).body.food;
        game.wait(100);
        before - me(&game).body.food
    };
    let (lit, unlit) = (
        eaten(mutated(by_night("@", &[]), "inner light")),
        eaten(by_night("@", &[])),
    );
    assert_eq!(lit, unlit / 3);
}

#[test]
fn night_plumage_is_strong_until_a_candle_is_lit() {
    let mut game = with(
        "night plumage",
        armed(by_night("@", &["lead pipe", "candle"])),
    );
    assert_eq!((me(&game).stats.damage, me(&game).stats.dodge), (10, 35));
    game.play("A1");
    assert_eq!((me(&game).stats.damage, me(&game).stats.dodge), (7, 10));
}

#[test]
fn a_mean_streak_doubles_damage_in_hunger() {
    let mut game = with("mean streak", by_day("@", &[]));
    assert_eq!(me(&game).stats.damage, 3);
    body(&mut game).food = 100;
    assert_eq!(me(&game).stats.damage, 6);
}

#[test]
fn a_shrike_feeds_on_each_kill() {
    let mut game = with("shrike's habit", by_night("@a", &[]));
    (body(&mut game).food, body_of(&mut game, "adder").hp) = (500, 1);
    game.play("R");
    assert_eq!(
        (me(&game).body.food, me(&game).body.poisoned),
        (500 + 35 - 1, 0)
    );
}

#[test]
fn a_cuckoo_wounds_any_host_that_it_leaves() {
    let mut game = with("cuckoo", by_day("@.c", &["pocket watch"]));
    game.play("A11");
    game.play_until(".", "Your leaving hurts the clerk for 12.");
}
