//! The inventory, and the lists of what is in sight.

use super::*;
use crate::games::eschaton::player::describe::visible_items;

#[test]
fn what_is_in_sight_is_listed_nearest_first_with_its_state() {
    let mut game = by_day("k.c@.bg#r", &[]);
    let creatures = game.field("creatures");
    let states = creatures
        .as_array()
        .unwrap()
        .iter()
        .map(|seen| [&seen["name"], &seen["state"]]);
    assert_eq!(
        Vec::from_iter(states),
        [["clerk", "asleep"], ["goose", "peaceful"]]
    );
    assert_eq!(
        [0, 1].map(|index| game.field("items")[index]["name"].take()),
        ["bread", "knife"]
    );
}

#[test]
fn a_pile_is_listed_in_words_that_are_no_enchantment() {
    let mut game = by_day("@.", &["bread", "matchbox"]);
    game.play("P1P1R");
    assert_eq!(
        visible_items(game.world())[0].label(&PlayerView::of(game.world())),
        "matchbox, and 1 more"
    );
}

#[test]
fn the_inventory_is_a_list_that_compares_spare_gear_with_what_is_in_use() {
    let mut game = armed(by_day("@", &["knife", "boathook", "bread"]));
    game.play("I");
    assert_eq!(
        game.question(),
        (
            "Inventory".into(),
            json!(["knife (wielded)", "boathook", "bread"])
        )
    );
    assert_eq!(
        game.field("question")["details"],
        json!(["", "damage +1, aim -5, reaches", ""])
    );
    game.play("2");
    assert_eq!(
        game.field("question")["notes"][2],
        "In place of the knife: damage +1, aim -5, reaches."
    );
    assert_eq!(game.play("1"), "You wield the boathook.");
}

#[test]
fn each_item_offers_first_what_it_is_for() {
    for (item, first) in [
        ("bread", "Eat"),
        ("candle", "Light"),
        ("raincoat", "Wear"),
        ("brick", "Throw"),
        ("bandage", "Use"),
    ] {
        let mut game = by_day("@", &[item]);
        game.play("I1");
        let choices = game.question().1;
        assert!(
            choices[0] == first && choices.as_array().unwrap().contains(&"Drop".into()),
            "{choices}"
        );
    }
}

#[test]
fn the_body_is_described_with_each_mutation_and_its_price() {
    let mut game = mutated(by_day("@", &[]), "scales");
    game.play("M");
    let notes = [
        "Damage 3, aim 80, armour 2, dodge 10, speed 90.",
        "Scales. Armour +2. Price: speed -10.",
    ];
    assert_eq!(game.field("question")["notes"], json!(notes));
}

#[test]
fn a_condition_shows_the_turns_that_it_has_left() {
    let mut game = by_day("@", &[]);
    body(&mut game).poisoned = 5;
    game.wait(2);
    assert_eq!(
        (game.field("conditions"), game.field("turns_left")),
        (json!(["poisoned"]), json!({"poisoned": 3}))
    );
}
