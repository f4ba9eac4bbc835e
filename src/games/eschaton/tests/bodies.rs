//! Hunger, radiation and possession.

use super::*;

#[test]
fn hunger_warns_twice_and_then_kills() {
    let mut game = by_day("@", &[]);
    body(&mut game).food = 260;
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
fn wounds_heal_only_with_food_in_the_stomach() {
    for (food, heals) in [(500, true), (0, false)] {
        let mut game = by_day("@", &[]);
        (body(&mut game).hp, body(&mut game).food) = (15, food);
        game.wait(20);
        assert_eq!(me(&game).body.hp > 15, heals);
    }
}

#[test]
fn places_items_and_neighbours_give_a_dose_and_lead_keeps_most_of_it_out() {
    let dose_after = |picture, pack: &[&str], keys: &str| {
        let mut game = by_night(picture, pack);
        game.play(keys);
        me(&game).body.dose
    };
    assert_eq!(dose_after("@:", &[], "...."), 0);
    assert_eq!(dose_after("@:", &[], "R..."), 12);
    assert_eq!(dose_after("@.", &["fuel rod"], "...."), 4);
    assert_eq!(dose_after("@t", &[], "...."), 16);
    assert!(dose_after("@:", &["lead apron"], "W1R...") <= 4);
}

#[test]
fn too_great_a_dose_kills() {
    let mut game = by_day("@", &[]);
    body(&mut game).dose = 600;
    game.wait(200);
    assert_eq!(game.field("cause"), "Died of radiation sickness");
}

#[test]
fn a_possessed_creature_takes_the_keys_and_hands_over_its_things() {
    let mut game = by_day("@..s....", &["pocket watch"]);
    game.play("A11");
    assert_eq!(game.field("player")["kind"], "scrapper");
    assert!(carried(me(&game)).contains(&"bandage".into()));
    game.play("P1R");
    assert_eq!(
        (
            me(&game).at.x,
            the(&game, "duck").at.x,
            pile(&game, 3, 0).remove(0)
        ),
        (4, 0, "bandage".into())
    );
    game.play_until(".", "You are yourself again");
    assert_eq!(
        (
            me(&game).kind.name.as_str(),
            the(&game, "scrapper").ai.grudge
        ),
        ("duck", Some(me(&game).entity))
    );
}

#[test]
fn a_mutation_possesses_at_a_cost_in_food_and_the_hosts_death_is_not_yours() {
    let mut game = mutated(by_day("@..R", &[]), "wandering mind");
    let food = me(&game).body.food;
    game.play("A11");
    assert!(the(&game, "duck").body.food <= food - 70);
    game.play_until("F11", "You are yourself again");
    assert_eq!(
        (game.status(), all(&game, "raider").len()),
        (Status::Playing, 0)
    );
}

#[test]
fn a_host_can_be_let_go_and_a_machine_is_no_host() {
    let mut game = by_day("@.g.", &["pocket watch"]);
    assert!(game.play("A11A1").contains("You are yourself again"));
    assert!(
        by_day("@....W", &["pocket watch"])
            .play("A11")
            .contains("The warden has no mind to take.")
    );
}

#[test]
fn a_host_cannot_take_the_stairs() {
    let mut game = mutated(
        start(&text_of(DAY, &["@.g>", "@>"]), Options::default()),
        "wandering mind",
    );
    assert!(
        game.play("A11R>")
            .ends_with("You cannot leave without your own body.")
    );
}

#[test]
fn a_wound_to_the_empty_body_ends_a_possession() {
    let mut game = by_day("r...@.g.", &["pocket watch"]);
    game.play("A11");
    assert_eq!(game.field("creatures")[0]["state"], "vacant");
    game.play_until(".", "The rat bites your empty body");
    assert_eq!(game.field("player")["kind"], "duck");
}
