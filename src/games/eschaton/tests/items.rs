//! Getting, dropping, using, eating, equipping, removing and throwing.

use super::*;

#[test]
fn one_item_is_taken_at_once_and_a_pile_asks_which() {
    let mut game = by_day("@k", &["bread", "bread", "brick"]);
    assert_eq!(
        game.play("GRG"),
        "There is nothing here to take. Here: knife. You take the knife. Wielded: damage +2, aim +10."
    );
    game.play("P1P1G");
    assert_eq!(
        game.field("question"),
        json!({"text": "Take what?", "choices": ["brick", "bread x2"]})
    );
    game.play("2");
    assert_eq!(carried(me(&game)), ["knife", "bread x2"]);
}

#[test]
fn questions_and_refusals_take_no_time() {
    let mut game = by_day("@#", &["bread"]);
    game.play("P0F9T10GWRO>5");
    assert_eq!(
        (game.field("turn"), game.field("question")),
        (0.into(), Value::Null)
    );
    assert_eq!(carried(me(&game)), ["bread"]);
}

#[test]
fn a_full_pack_takes_only_what_stacks_and_a_long_list_has_pages() {
    let nine = [
        "bread", "brick", "rivet", "toast", "bandage", "raincoat", "colander", "umbrella",
        "glowcap",
    ];
    let mut game = by_day("@bk", &nine);
    assert!(
        game.play("RGRG")
            .ends_with("You take the bread. Here: knife. You cannot carry any more.")
    );
    game.play("F");
    assert_eq!(game.field("question")["choices"][8], "More");
    game.play("92");
    assert_eq!(game.question().0, "Really eat the umbrella?");
}

#[test]
fn equipment_replaces_what_had_its_slot_and_can_be_removed() {
    let mut game = by_day("@", &["knife", "lead pipe", "raincoat"]);
    let bare = me(&game).stats;
    game.play("W1W1W1");
    assert_eq!(
        carried(me(&game)),
        ["knife", "lead pipe (wielded)", "raincoat (worn)"]
    );
    assert_eq!(
        (me(&game).stats.damage, me(&game).stats.armour),
        (bare.damage + 4, 1)
    );
    game.play("O1O1");
    assert_eq!(
        (me(&game).stats.damage, me(&game).stats.armour),
        (bare.damage, 0)
    );
}

#[test]
fn a_candle_can_be_eaten_and_a_knife_can_be_tried() {
    let mut game = by_day("@", &["knife", "candle"]);
    let (hp, food) = (me(&game).body.hp, me(&game).body.food);
    let said =
        "You eat the candle. You try to eat the knife. The knife wins. The knife hurts you for 2.";
    assert_eq!(game.play("F1F11"), said);
    assert_eq!(
        (me(&game).body.hp, me(&game).body.food, carried(me(&game))),
        (hp - 2, food + 78, vec!["knife".into()])
    );
    assert_eq!(
        mutated(game, "iron gizzard").play("F1"),
        "You eat the knife."
    );
}

#[test]
fn an_item_is_gone_with_its_last_use() {
    let mut game = by_day("@", &["bandage", "camera"]);
    body(&mut game).hp = 1;
    game.play("A1A1");
    assert_eq!(
        (me(&game).body.hp, carried(me(&game))),
        (19, vec!["camera (1)".into()])
    );
    assert_eq!(
        game.play("A1A"),
        "You use the camera. You have nothing to use."
    );
}

#[test]
fn a_throw_offers_the_creatures_in_range_and_stops_at_the_first_in_its_way() {
    let mut game = by_day("@..c.c...c", &["brick"]);
    game.play("T1");
    assert_eq!(
        game.field("question")["choices"],
        json!(["clerk, 3 east", "clerk, 5 east", "In a direction"])
    );
    game.play("2");
    assert_eq!(
        all(&game, "clerk")
            .iter()
            .map(|clerk| clerk.health_percent() < 100)
            .collect::<Vec<_>>(),
        [true, false, false]
    );
    assert!(pile(&game, 3, 0).contains(&"brick".into()));
}

#[test]
fn directions_are_numbered_like_the_number_pad() {
    let mut game = by_day("... .@. ...", &["brick", "knife"]);
    game.play("T19T12");
    assert_eq!(
        (pile(&game, 2, 2).remove(0), pile(&game, 1, 0).remove(0)),
        ("brick".into(), "knife".into())
    );
}

#[test]
fn a_map_shows_the_zone_but_not_what_is_in_it() {
    let mut game = by_night("@..#.k>", &["tourist map"]);
    game.play("A1");
    assert_eq!(game.picture(), "@..#..>");
}

#[test]
fn a_panic_button_moves_you_far_away() {
    let mut game = by_day("@............", &["panic button"]);
    game.play("A1");
    assert!(me(&game).at.x > 6);
}

#[test]
fn food_is_offered_first_and_what_would_do_harm_is_asked_about() {
    let mut game = armed(by_day("@", &["knife", "candle", "matchbox", "bread"]));
    game.play("F");
    let dishes = json!([
        "bread (food 300)",
        "candle (food 80)",
        "matchbox (food 5)",
        "knife (food 0)"
    ]);
    assert_eq!(game.question().1, dishes);
    for (keys, text) in [
        ("F3", "Really eat the matchbox?"),
        ("F4", "Really eat the knife?"),
    ] {
        game.play(keys);
        assert_eq!(game.question(), (text.into(), json!(["Yes", "No"])));
    }
    game.play("2");
    assert_eq!(
        (game.field("turn"), me(&game).inventory.len()),
        (0.into(), 4)
    );
}

#[test]
fn missiles_are_offered_before_other_things_and_the_wielded_weapon_last() {
    let mut game = armed(by_day("@", &["knife", "bread", "brick"]));
    game.play("T");
    assert_eq!(
        game.question().1,
        json!(["brick", "bread", "knife (wielded)"])
    );
}

#[test]
fn a_bomb_that_would_catch_its_thrower_is_asked_about_even_by_way_of_a_drum() {
    for (picture, is_asked) in [("@c", true), ("@.c", false), (".■. @.c", true)] {
        let mut game = by_day(picture, &["petrol bomb"]);
        game.play("T11");
        assert_eq!(
            game.question().0 == "Really aim so close?",
            is_asked,
            "{picture}"
        );
    }
}

#[test]
fn a_throw_that_may_burst_a_gasbag_beside_her_or_is_aimed_at_her_feet_is_asked_about() {
    for (picture, keys, asked) in [
        ("@o", "T11", json!("Really aim so close?")),
        ("@..o", "T11", Value::Null),
        ("@.", "A1V1", json!("Really aim at your own feet?")),
    ] {
        let mut game = by_day(picture, &["brick", "pocket watch"]);
        game.play(keys);
        assert_eq!(game.question().0, asked, "{picture}");
    }
}

#[test]
fn a_lit_lamp_is_not_the_first_thing_to_throw_or_drop() {
    let mut game = by_day("@", &["candle", "bread"]);
    for keys in ["A1T", "P"] {
        game.play(keys);
        assert_eq!(game.question().1[0], "bread");
    }
}

#[test]
fn like_things_share_a_slot_whatever_is_left_in_each() {
    let mut game = by_day("@.", &["matchbox", "matchbox", "candle", "candle"]);
    assert_eq!(carried(me(&game)), ["matchbox x2 (10)", "candle x2 (1000)"]);
    game.play("A1RP1G");
    assert_eq!(carried(me(&game)), ["candle x2 (1000)", "matchbox x2 (9)"]);
    assert_eq!(
        game.field("inventory")[1],
        json!({"name": "matchbox", "count": 2, "charge": 9, "equipped": false})
    );
}

#[test]
fn a_cursor_aims_at_any_cell_in_range_and_stops_at_the_edge_of_it() {
    let mut game = by_day("............ @...........", &["brick"]);
    game.play("T1VRRRRRRRRRRULLLL");
    assert_eq!(game.field("question")["cursor"], json!({"x": 3, "y": 1}));
    game.play("1");
    assert_eq!(
        (pile(&game, 3, 1).remove(0), game.field("turn")),
        ("brick".into(), 1.into())
    );
}
