//! Tests of picking up, dropping, using, eating, equipping and throwing items.

use super::*;

#[test]
fn a_single_item_is_picked_up_at_once_and_a_pile_opens_a_prompt() {
    let mut game = lit_zone("@k", &["bread", "bread", "brick"]);
    assert_eq!(
        game.play("GRG"),
        "There is nothing here to take. Here: knife. You take the knife. Wielded: damage +2, aim +10."
    );
    game.play("P1P1G");
    assert_eq!(
        game.field("question"),
        json!({"text": "Take what?", "choices": ["brick", "two loaves of bread"]})
    );
    game.play("2");
    assert_eq!(
        inventory_labels(player(&game)),
        ["knife", "two loaves of bread"]
    );
}

#[test]
fn prompts_and_refused_keys_take_no_turn() {
    let mut game = lit_zone("@#", &["bread"]);
    game.play("P0F9T10GWRO>5");
    assert_eq!(
        (game.field("turn"), game.field("question")),
        (0.into(), Value::Null)
    );
    assert_eq!(inventory_labels(player(&game)), ["bread"]);
}

#[test]
fn a_full_inventory_accepts_only_stackable_items_and_long_prompts_have_pages() {
    let nine = [
        "bread", "brick", "rivet", "toast", "bandage", "raincoat", "colander", "umbrella",
        "glowcap",
    ];
    let mut game = lit_zone("@bk", &nine);
    assert!(
        game.play("RGRG")
            .ends_with("You take the bread. Here: knife. You cannot carry any more.")
    );
    game.play("F");
    assert_eq!(game.field("question")["choices"][8], "More");
    game.play("92");
    assert_eq!(game.prompt().0, "Really eat the umbrella?");
}

#[test]
fn equipping_replaces_the_item_in_the_same_slot_and_can_be_undone() {
    let mut game = lit_zone("@", &["knife", "lead pipe", "raincoat"]);
    let bare = player(&game).stats;
    game.play("W1W1W1");
    assert_eq!(
        inventory_labels(player(&game)),
        ["knife", "lead pipe (wielded)", "raincoat (worn)"]
    );
    assert_eq!(
        (player(&game).stats.damage, player(&game).stats.armour),
        (bare.damage + 4, 1)
    );
    game.play("O1O1");
    assert_eq!(
        (player(&game).stats.damage, player(&game).stats.armour),
        (bare.damage, 0)
    );
}

#[test]
fn a_candle_is_edible_but_eating_a_knife_hurts() {
    let mut game = lit_zone("@", &["knife", "candle"]);
    let hp = player(&game).body.hp;
    let food = player(&game).body.food;
    let logged =
        "You eat the candle. You try to eat the knife. The knife wins. The knife hurts you for 2.";
    assert_eq!(game.play("F1F11"), logged);
    assert_eq!(
        (
            player(&game).body.hp,
            player(&game).body.food,
            inventory_labels(player(&game))
        ),
        (hp - 2, food + 78, vec!["knife".into()])
    );
    assert_eq!(
        with_mutation(game, "iron gizzard").play("F1"),
        "You eat the knife."
    );
}

#[test]
fn an_item_disappears_after_its_last_use() {
    let mut game = lit_zone("@", &["bandage", "camera"]);
    player_body(&mut game).hp = 1;
    game.play("A1A1");
    assert_eq!(
        (player(&game).body.hp, inventory_labels(player(&game))),
        (19, vec!["camera (1)".into()])
    );
    assert_eq!(
        game.play("A1A"),
        "You use the camera. You have nothing to use."
    );
}

#[test]
fn a_throw_offers_the_creatures_in_range_and_stops_at_the_first_in_its_way() {
    let mut game = lit_zone("@..c.c...c", &["brick"]);
    game.play("T1");
    assert_eq!(
        game.field("question")["choices"],
        json!(["clerk, 3 east", "clerk, 5 east", "In a direction"])
    );
    game.play("2");
    assert_eq!(
        actors_named(&game, "clerk")
            .iter()
            .map(|clerk| clerk.health_percent() < 100)
            .collect::<Vec<_>>(),
        [true, false, false]
    );
    assert!(names_at(&game, 3, 0).contains(&"brick".into()));
}

#[test]
fn directions_are_numbered_like_the_number_pad() {
    let mut game = lit_zone("... .@. ...", &["brick", "knife"]);
    game.play("T19T12");
    assert_eq!(
        (
            names_at(&game, 2, 2).remove(0),
            names_at(&game, 1, 0).remove(0)
        ),
        ("brick".into(), "knife".into())
    );
}

#[test]
fn a_map_reveals_terrain_but_not_items() {
    let mut game = dark_zone("@..#.k>", &["tourist map"]);
    game.play("A1");
    assert_eq!(game.known_map(), "@..#..>");
}

#[test]
fn a_panic_button_teleports_the_player_far_away() {
    let mut game = lit_zone("@............", &["panic button"]);
    game.play("A1");
    assert!(player(&game).at.x > 6);
}

#[test]
fn food_is_listed_first_and_a_risky_meal_needs_confirmation() {
    let mut game =
        with_first_item_equipped(lit_zone("@", &["knife", "candle", "matchbox", "bread"]));
    game.play("F");
    let dishes = json!([
        "bread (food 300)",
        "candle (food 80)",
        "matchbox (food 5)",
        "knife (food 0)"
    ]);
    assert_eq!(game.prompt().1, dishes);
    for (keys, text) in [
        ("F3", "Really eat the matchbox?"),
        ("F4", "Really eat the knife?"),
    ] {
        game.play(keys);
        assert_eq!(game.prompt(), (text.into(), json!(["Yes", "No"])));
    }
    game.play("2");
    assert_eq!(
        (game.field("turn"), player(&game).inventory.len()),
        (0.into(), 4)
    );
}

#[test]
fn missiles_are_offered_before_other_things_and_the_wielded_weapon_last() {
    let mut game = with_first_item_equipped(lit_zone("@", &["knife", "bread", "brick"]));
    game.play("T");
    assert_eq!(
        game.prompt().1,
        json!(["brick", "bread", "knife (wielded)"])
    );
}

#[test]
fn a_bomb_that_would_hurt_the_player_needs_confirmation_even_through_a_chain_reaction() {
    for (map, is_asked) in [("@c", true), ("@.c", false), (".■. @.c", true)] {
        let mut game = lit_zone(map, &["petrol bomb"]);
        game.play("T11");
        assert_eq!(game.prompt().0 == "Really aim so close?", is_asked, "{map}");
    }
}

#[test]
fn bursting_an_adjacent_gasbag_or_aiming_at_oneself_needs_confirmation() {
    for (map, keys, asked) in [
        ("@o", "T11", json!("Really aim so close?")),
        ("@..o", "T11", Value::Null),
        ("@.", "A1V1", json!("Really aim at your own feet?")),
    ] {
        let mut game = lit_zone(map, &["brick", "pocket watch"]);
        game.play(keys);
        assert_eq!(game.prompt().0, asked, "{map}");
    }
}

#[test]
fn a_lit_lamp_is_not_the_first_thing_to_throw_or_drop() {
    let mut game = lit_zone("@", &["candle", "bread"]);
    for keys in ["A1T", "P"] {
        game.play(keys);
        assert_eq!(game.prompt().1[0], "bread");
    }
}

#[test]
fn items_of_one_kind_stack_whatever_their_charge() {
    let mut game = lit_zone("@.", &["matchbox", "matchbox", "candle", "candle"]);
    assert_eq!(
        inventory_labels(player(&game)),
        ["two matchboxes (10)", "two candles (1000)"]
    );
    game.play("A1RP1G");
    assert_eq!(
        inventory_labels(player(&game)),
        ["two candles (1000)", "two matchboxes (9)"]
    );
    assert_eq!(
        game.field("inventory")[1],
        json!({"name": "matchbox", "count": 2, "charge": 9, "equipped": false})
    );
}

#[test]
fn a_cursor_aims_at_any_cell_in_range_and_stops_at_the_edge_of_it() {
    let mut game = lit_zone("............ @...........", &["brick"]);
    game.play("T1VRRRRRRRRRRULLLL");
    assert_eq!(game.field("question")["cursor"], json!({"x": 3, "y": 1}));
    game.play("1");
    assert_eq!(
        (names_at(&game, 3, 1).remove(0), game.field("turn")),
        ("brick".into(), 1.into())
    );
}
