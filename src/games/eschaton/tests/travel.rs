//! Tests of auto-explore, travel and the stairs.

use super::*;
use crate::games::eschaton::player::{narrator::notices::refusal_text, travel::next_travel_key};

fn explore(game: &mut Game) -> String {
    game.repeat_key("X")
}

/// Returns the next key for travel to a cell in the bottom row, or the reason why there is none.
fn travel_key_or_refusal(game: &Game, x: i32) -> String {
    let player_view = PlayerView::of(game.world());
    match next_travel_key(&player_view, IVec2::new(x, 0)) {
        Ok(key) => key.map(|key| char::from(key.0)).into_iter().collect(),
        Err(refusal) => refusal_text(&player_view, refusal),
    }
}

#[test]
fn auto_explore_picks_up_useful_items_stops_for_upgrades_and_ends_at_the_stairs() {
    let mut game = start(
        &content_with_zones(NIGHT, &[">@...b....k...", "@>"]),
        Options::default(),
    );
    assert_eq!(
        explore(&mut game),
        "You take the bread. You take the knife. Wielded: damage +2, aim +10."
    );
    assert_eq!(
        explore(&mut game),
        "There is nothing left here but the way down."
    );
    assert_eq!(
        (game.known_map(), inventory_labels(player(&game))),
        (
            "@.............".into(),
            vec!["bread".into(), "knife".into()]
        )
    );
}

#[test]
fn auto_explore_leaves_dropped_items_and_reports_a_full_inventory() {
    let mut game = dark_zone("@..", &["bread"]);
    game.play("P1");
    explore(&mut game);
    assert!(player(&game).inventory.is_empty());
    let nine = [
        "flare", "brick", "rivet", "toast", "bandage", "raincoat", "colander", "umbrella",
        "glowcap",
    ];
    assert_eq!(
        explore(&mut lit_zone("@.b", &nine)),
        "Here: bread. Your inventory is full."
    );
}

#[test]
fn auto_explore_stops_for_a_new_creature_and_never_attacks() {
    let mut game = dark_zone("@.....c..", &[]);
    assert_eq!(
        explore(&mut game),
        "Your feathers prickle with radiation. You see a clerk."
    );
    assert_eq!(explore(&mut game), "The clerk is in the way.");
    assert_eq!(actor_named(&game, "clerk").health_percent(), 100);
}

#[test]
fn auto_explore_names_the_enemy_that_interrupts_it() {
    let mut game = lit_zone("r.@..........................", &[]);
    assert_eq!(
        [explore(&mut game), explore(&mut game)],
        ["The rat is on your tail."; 2]
    );
}

#[test]
fn impossible_travel_gives_the_specific_reason() {
    for (mut game, keys, logged) in [
        (
            lit_zone("@^>", &[]),
            ">",
            "Fire lies between you and the way down.",
        ),
        (
            lit_zone("@|>", &[]),
            ">",
            "You know of no path to the way down.",
        ),
        (
            dark_zone("@..........#>", &[]),
            ">",
            "You have not found the way down yet.",
        ),
        (lit_zone("@c>", &[]), ">", "The clerk is in the way."),
        (
            lit_zone("@^.#.", &[]),
            "X",
            "You know of no path to anywhere new.",
        ),
        (
            dark_zone("@^...............", &[]),
            "X",
            "Fire lies between you and anywhere new.",
        ),
    ] {
        assert_eq!(game.play(keys), logged);
    }
}

#[test]
fn travel_avoids_fire_and_radiation_and_approaches_an_unreachable_goal() {
    for map in ["... @^.", "... @:."] {
        assert_eq!(travel_key_or_refusal(&lit_zone(map, &[]), 2), "E");
    }
    assert_eq!(
        travel_key_or_refusal(&lit_zone("@^.", &[]), 2),
        "Fire lies between you and that place."
    );
    assert_eq!(
        [
            travel_key_or_refusal(&lit_zone("@..#", &[]), 3),
            travel_key_or_refusal(&dark_zone("@....", &[]), 4)
        ],
        ["R", "R"]
    );
    assert_eq!(
        travel_key_or_refusal(&lit_zone("@##", &[]), 2),
        "You know of no way to get nearer."
    );
    assert_eq!(travel_key_or_refusal(&lit_zone("@.", &[]), 0), "");
}

#[test]
fn the_stairs_key_walks_there_and_goes_down_and_the_last_exit_wins() {
    let mut game = start(
        &content_with_zones(DAY, &["@.>k", "0.@"]),
        Options::default(),
    );
    let health = player(&game).stats.health;
    game.play("RRRG>>");
    assert_eq!(
        (
            game.field("depth"),
            game.known_map(),
            inventory_labels(player(&game))
        ),
        (2.into(), "0.@".into(), vec!["knife".into()])
    );
    assert!(player(&game).stats.health > health);
    game.play("LL");
    assert_eq!(
        (game.status(), game.field("cause"), game.score()),
        (Status::Won, "Reached the last egg".into(), 2200)
    );
}

#[test]
fn a_refusal_is_not_followed_by_a_second_reason() {
    let mut game = lit_zone("r@#.", &[]);
    game.play(".");
    assert_eq!(game.play("X"), "You know of no path to anywhere new.");
}

#[test]
fn auto_explore_stops_at_each_kind_of_damage() {
    let afflictions: [(fn(&mut ActorBody), &str); 4] = [
        (|body| body.poisoned = 9, "Poison hurts you for 1."),
        (|body| body.burning = 3, "Fire burns you for 2."),
        (|body| body.food = 0, "Hunger gnaws at you for 1."),
        (
            |body| body.dose = 700,
            "Radiation sickness hurts you for 1.",
        ),
    ];
    for (afflict, logged) in afflictions {
        let mut game = dark_zone("@....................", &[]);
        afflict(&mut player_body(&mut game));
        assert_eq!(explore(&mut game), logged);
    }
}

#[test]
fn auto_explore_takes_only_one_step_at_a_time_while_the_player_is_badly_hurt() {
    let mut game = dark_zone("@....................", &[]);
    player_body(&mut game).hp = 3;
    for x in 1..=2 {
        assert_eq!(
            (explore(&mut game), player(&game).at.x),
            ("You are badly hurt, and stop exploring.".into(), x)
        );
    }
}

#[test]
fn travel_goes_round_a_peaceful_creature_on_a_diagonal() {
    let mut game = lit_zone("..> .g. @..", &[]);
    assert_eq!(game.play(">"), "");
    assert!([IVec2::X, IVec2::Y].contains(&player(&game).at));
}

#[test]
fn travel_waits_for_a_peaceful_creature_in_a_corridor_but_not_for_ever() {
    let mut game = lit_zone("@g>", &[]);
    let logged = game.repeat_key(">");
    assert!(
        logged.starts_with("You wait for the goose to move."),
        "{logged}"
    );
    assert!(game.field("turn").as_u64() >= Some(8));
    assert_eq!(actor_named(&game, "goose").health_percent(), 100);
}

#[test]
fn auto_explore_stops_for_a_harmless_creature_only_while_the_player_is_hungry() {
    for (food, stops) in [(900, false), (200, true)] {
        let mut game = dark_zone("@....g.... .......... ..........", &[]);
        player_body(&mut game).food = food;
        game.play_until("X", "You see a goose.");
        assert_eq!(game.field("news"), stops);
    }
}
