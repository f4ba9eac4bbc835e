//! Tests of the inventory prompts, and of the lists of what is in view.

use super::*;
use crate::games::eschaton::player::describe::{visible_item_label, visible_items};

#[test]
fn creatures_and_items_in_view_are_listed_nearest_first() {
    let mut game = lit_zone("k.c@.bg#r", &[]);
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
fn a_pile_is_labelled_with_its_top_item_and_a_count() {
    let mut game = lit_zone("@.", &["bread", "matchbox"]);
    game.play("P1P1R");
    assert_eq!(
        visible_item_label(
            &PlayerView::of(game.world()),
            &visible_items(game.world())[0]
        ),
        "matchbox, and 1 more"
    );
}

#[test]
fn the_inventory_compares_spare_gear_with_equipped_gear() {
    let mut game = with_first_item_equipped(lit_zone("@", &["knife", "boathook", "bread"]));
    game.play("I");
    assert_eq!(
        game.prompt(),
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
fn an_items_first_choice_is_its_intended_use() {
    for (item, first) in [
        ("bread", "Eat"),
        ("candle", "Light"),
        ("raincoat", "Wear"),
        ("brick", "Throw"),
        ("bandage", "Use"),
    ] {
        let mut game = lit_zone("@", &[item]);
        game.play("I1");
        let choices = game.prompt().1;
        assert!(
            choices[0] == first && choices.as_array().unwrap().contains(&"Drop".into()),
            "{choices}"
        );
    }
}

#[test]
fn the_body_is_described_with_each_mutation_and_its_price() {
    let mut game = with_mutation(lit_zone("@", &[]), "scales");
    game.play("M");
    let notes = [
        "Damage 3, aim 80, armour 2, dodge 10, speed 90.",
        "Scales. Armour +2. Price: speed -10.",
    ];
    assert_eq!(game.field("question")["notes"], json!(notes));
}

#[test]
fn a_status_effect_shows_its_remaining_turns() {
    let mut game = lit_zone("@", &[]);
    player_body(&mut game).poisoned = 5;
    game.wait(2);
    assert_eq!(
        (game.field("conditions"), game.field("turns_left")),
        (json!(["poisoned"]), json!({"poisoned": 3}))
    );
}
