//! Tests of piles, light, field of view, map memory and fire.

use super::*;
use crate::games::eschaton::{
    player::{describe::cell_appearance, knowledge::PlayerKnowledge},
    zone::{light::LightMap, map::flags_at},
};

fn light(game: &Game, x: i32) -> IVec3 {
    let glow = game.world().resource::<LightMap>().0[IVec2::new(x, 0)];
    glow.steady + glow.flickering
}

fn sees(game: &Game, x: i32, y: i32) -> bool {
    game.world()
        .resource::<PlayerKnowledge>()
        .sees(IVec2::new(x, y))
}

#[test]
fn a_cell_shows_its_top_object_and_has_the_flags_of_its_whole_pile() {
    let mut game = lit_zone("@\".", &["bread"]);
    game.play("RP1");
    assert_eq!(names_at(&game, 1, 0), ["duck", "bread", "dry grass"]);
    assert_eq!(
        flags_at(piles_of(game.world()), IVec2::X),
        CellFlags::ACTOR | CellFlags::ITEM | CellFlags::FOOD | CellFlags::FLAMMABLE
    );
    game.play("R");
    let content = player(&game).content;
    let look = cell_appearance(game.world(), IVec2::X).unwrap();
    assert_eq!(
        (look.glyph, look.fg),
        ('%', content[kind_named(&game, "bread")].fg)
    );
    assert_eq!(Some(look.bg), content[kind_named(&game, "dry grass")].bg);
}

#[test]
fn lights_fall_off_add_together_and_stop_at_walls() {
    let [left, right, both] = ["B......@", "......L@", "B.....L@"].map(|map| dark_zone(map, &[]));
    assert!((1..6).all(|x| light(&left, x).x > light(&left, x + 1).x));
    assert!(light(&left, 2).x > light(&left, 2).z, "a brazier is orange");
    assert_eq!(light(&both, 3), light(&left, 3) + light(&right, 3));
    assert_eq!(light(&dark_zone("B.#..@", &[]), 3), IVec3::ZERO);
}

#[test]
fn in_the_dark_only_adjacent_cells_and_lit_cells_in_line_of_sight_are_visible() {
    assert_eq!(dark_zone("@............", &[]).known_map(), "@.           ");
    let game = dark_zone("@..........L", &[]);
    assert_eq!([1, 4, 10].map(|x| sees(&game, x, 0)), [true, false, true]);
    assert!(!sees(&dark_zone("@....#.....L", &[]), 10, 0));
}

#[test]
fn a_wall_is_not_shown_by_a_light_behind_it() {
    assert!(!sees(&dark_zone("@....#L", &[]), 5, 0));
    assert!(sees(&dark_zone("@...L#.", &[]), 5, 0));
}

#[test]
fn a_carried_light_moves_with_the_player_and_cells_left_behind_are_remembered() {
    let mut game = dark_zone("k@..............", &["candle"]);
    game.play("A1");
    assert!(sees(&game, 5, 0) && !sees(&game, 13, 0));
    game.play(&"R".repeat(10));
    assert!(sees(&game, 13, 0));
    assert_eq!(
        cell_appearance(game.world(), IVec2::ZERO).map(|look| (look.glyph, look.light)),
        Some(('/', None))
    );
}

#[test]
fn a_glowing_creature_is_seen_by_its_own_light_and_is_not_remembered() {
    let mut game = dark_zone(".@+.......t", &[]);
    game.play("R");
    assert!(game.known_map().contains('t'));
    game.play("L");
    assert!(!game.known_map().contains('t'));
}

#[test]
fn lamps_burn_out_whether_carried_or_dropped() {
    let mut game = dark_zone("@.", &["candle", "flare"]);
    game.play("A1A2P2");
    assert_eq!(names_at(&game, 0, 0), ["duck", "lit flare", "paving"]);
    assert_eq!(
        game.wait(500),
        "Your candle gutters. Your candle burns out."
    );
    assert_eq!(
        (
            player(&game).inventory.len(),
            names_at(&game, 0, 0).len(),
            light(&game, 0)
        ),
        (0, 2, IVec3::ZERO)
    );
}

#[test]
fn fire_gives_light_spreads_through_grass_and_wood_stops_at_water_and_burns_out() {
    let mut game = dark_zone("@\"\"=\"~\" .\"\"=\"~\" .\"\"=\"~\"", &["matchbox"]);
    game.play("A1R");
    assert!(game.world().resource::<LightMap>().level(IVec2::new(2, 2)) > 50);
    game.wait(60);
    assert_eq!(
        [1, 2, 3, 4, 5, 6].map(|x| names_at(&game, x, 1).join("+")),
        ["ash", "ash", "ash", "ash", "water", "dry grass"]
    );
    assert_eq!(light(&game, 2), IVec3::ZERO);
}

#[test]
fn stepping_into_fire_needs_confirmation_and_burns_until_water_puts_it_out() {
    let mut game = lit_zone("@^~", &[]);
    game.play("R");
    assert_eq!(game.field("question")["text"], "Really step into the fire?");
    game.play("2");
    assert_eq!((player(&game).at.x, game.field("turn")), (0, 0.into()));
    assert_eq!(game.play("R1"), "You catch fire. Fire burns you for 2.");
    assert!(player(&game).health_percent() < 100);
    assert_eq!(game.play("R"), "You go out with a hiss.");
}

#[test]
fn a_fireproof_player_crosses_fire_without_a_prompt_or_damage() {
    let mut game = with_mutation(lit_zone("@^.", &[]), "asbestos down");
    game.play("RR");
    assert_eq!(
        (player(&game).at.x, player(&game).health_percent()),
        (2, 100)
    );
}

#[test]
fn a_thrown_candle_starts_a_fire_only_if_it_is_lit() {
    for (keys, ground) in [("T1R", "dry grass"), ("A1T1R", "ash")] {
        let mut game = lit_zone("@..\"#", &["candle"]);
        game.play(keys);
        assert_eq!(names_at(&game, 3, 0).last().unwrap(), ground);
    }
}

#[test]
fn oil_drums_set_each_other_off() {
    let mut game = lit_zone("@....■.■.■.", &["petrol bomb"]);
    game.play("T1R");
    assert_eq!(names_at(&game, 9, 0), ["fire", "ash"]);
}

#[test]
fn a_match_lights_adjacent_timber_and_never_its_user() {
    let mut game = lit_zone("@=", &["matchbox"]);
    assert!(!game.play("A1R").contains("catch fire"));
    assert!(names_at(&game, 1, 0).contains(&"fire".into()));
    assert!(
        !lit_zone("@#", &["matchbox"])
            .play("A1R")
            .contains("catch fire")
    );
}

#[test]
fn a_creature_behind_timber_is_no_target() {
    let mut game = lit_zone("@=c", &["brick"]);
    game.play("T1");
    assert_eq!(
        (
            game.field("creatures")[0]["name"].as_str(),
            game.field("question")["text"].as_str()
        ),
        (Some("clerk"), Some("Which way?"))
    );
}

#[test]
fn the_player_cannot_win_in_a_possessed_body() {
    let mut game = lit_zone("@.c>", &["pocket watch"]);
    assert!(game.play("A11R").contains("in your own body"));
    assert_eq!(game.field("status"), "playing");
}

#[test]
fn radiation_gives_a_warning_before_a_mutation() {
    assert!(
        lit_zone("@", &["fuel rod"])
            .wait(2)
            .contains("prickle with radiation")
    );
}

#[test]
fn railings_block_walking_but_not_throws_or_blasts() {
    let mut game = lit_zone("@|c", &["brick"]);
    assert!(
        game.play("RT11")
            .starts_with("That way is blocked. You hit the clerk with a brick")
    );
    let mut game = lit_zone("@...|c ....|.", &["petrol bomb"]);
    assert!(
        game.play("T1VRRRRRD1")
            .contains("The bursting petrol bomb hits the clerk for 8.")
    );
}

#[test]
fn the_work_of_a_chain_of_blasts_follows_the_cells_that_it_hits() {
    let full = include_str!("../../../../tests/inputs/chain-of-blasts.ron");
    let (tables, _) = full.split_once("Drawn(").unwrap();
    let small = format!(
        "{tables}Drawn([\"@xxxxxx>\", {}]))])",
        "\"xxxxxxxx\",".repeat(7)
    );
    for (text, side) in [(small.as_str(), 8), (full, 64)] {
        let mut game = start(text, Options::default());
        game.play("F1");
        // The change tick counts the systems that have run.
        let before = game.world().read_change_tick().get();
        game.play("1");
        let systems_run = game.world().read_change_tick().get() - before;
        assert!(systems_run < 20 * side * side, "{systems_run} systems");
        let all_burned = (1..side as i32 - 1)
            .all(|x| (0..side as i32).all(|y| !names_at(&game, x, y).contains(&"x".into())));
        assert!(all_burned);
    }
}
