//! Piles, light, sight, memory and fire.

use super::*;
use crate::games::eschaton::{
    player::{describe::appearance, knowledge::PlayerKnowledge},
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
fn the_top_of_a_pile_is_drawn_on_the_grounds_background_and_the_cell_has_everyones_properties() {
    let mut game = by_day("@\".", &["bread"]);
    game.play("RP1");
    assert_eq!(pile(&game, 1, 0), ["duck", "bread", "dry grass"]);
    assert_eq!(
        flags_at(piles(game.world()), IVec2::X),
        Is::ACTOR | Is::ITEM | Is::FOOD | Is::FLAMMABLE
    );
    game.play("R");
    let (content, look) = (
        me(&game).content,
        appearance(game.world(), IVec2::X).unwrap(),
    );
    assert_eq!(
        (look.glyph, look.fg),
        ('%', content[kind(&game, "bread")].fg)
    );
    assert_eq!(Some(look.bg), content[kind(&game, "dry grass")].bg);
}

#[test]
fn lights_fall_off_add_together_and_stop_at_walls() {
    let [left, right, both] =
        ["B......@", "......L@", "B.....L@"].map(|picture| by_night(picture, &[]));
    assert!((1..6).all(|x| light(&left, x).x > light(&left, x + 1).x));
    assert!(light(&left, 2).x > light(&left, 2).z, "a brazier is orange");
    assert_eq!(light(&both, 3), light(&left, 3) + light(&right, 3));
    assert_eq!(light(&by_night("B.#..@", &[]), 3), IVec3::ZERO);
}

#[test]
fn in_the_dark_you_see_only_your_neighbours_and_what_is_lit_in_line_of_sight() {
    assert_eq!(by_night("@............", &[]).picture(), "@.           ");
    let game = by_night("@..........L", &[]);
    assert_eq!([1, 4, 10].map(|x| sees(&game, x, 0)), [true, false, true]);
    assert!(!sees(&by_night("@....#.....L", &[]), 10, 0));
}

#[test]
fn a_wall_is_not_shown_by_a_light_behind_it() {
    assert!(!sees(&by_night("@....#L", &[]), 5, 0));
    assert!(sees(&by_night("@...L#.", &[]), 5, 0));
}

#[test]
fn a_carried_candle_moves_with_you_and_what_it_showed_is_remembered_unlit() {
    let mut game = by_night("k@..............", &["candle"]);
    game.play("A1");
    assert!(sees(&game, 5, 0) && !sees(&game, 13, 0));
    game.play(&"R".repeat(10));
    assert!(sees(&game, 13, 0));
    assert_eq!(
        appearance(game.world(), IVec2::ZERO).map(|look| (look.glyph, look.light)),
        Some(('/', None))
    );
}

#[test]
fn a_glowing_creature_is_seen_by_its_own_light_and_is_not_remembered() {
    let mut game = by_night(".@+.......t", &[]);
    game.play("R");
    assert!(game.picture().contains('t'));
    game.play("L");
    assert!(!game.picture().contains('t'));
}

#[test]
fn a_candle_gutters_and_burns_out_whether_carried_or_dropped() {
    let mut game = by_night("@.", &["candle", "flare"]);
    game.play("A1A2P2");
    assert_eq!(pile(&game, 0, 0), ["duck", "lit flare", "paving"]);
    assert_eq!(
        game.wait(500),
        "Your candle gutters. Your candle burns out."
    );
    assert_eq!(
        (
            me(&game).inventory.len(),
            pile(&game, 0, 0).len(),
            light(&game, 0)
        ),
        (0, 2, IVec3::ZERO)
    );
}

#[test]
fn fire_gives_light_spreads_through_grass_and_wood_stops_at_water_and_burns_out() {
    let mut game = by_night("@\"\"=\"~\" .\"\"=\"~\" .\"\"=\"~\"", &["matchbox"]);
    game.play("A1R");
    assert!(game.world().resource::<LightMap>().level(IVec2::new(2, 2)) > 50);
    game.wait(60);
    assert_eq!(
        [1, 2, 3, 4, 5, 6].map(|x| pile(&game, x, 1).join("+")),
        ["ash", "ash", "ash", "ash", "water", "dry grass"]
    );
    assert_eq!(light(&game, 2), IVec3::ZERO);
}

#[test]
fn stepping_into_fire_is_asked_about_and_hurts_until_water_puts_it_out() {
    let mut game = by_day("@^~", &[]);
    game.play("R");
    assert_eq!(game.field("question")["text"], "Really step into the fire?");
    game.play("2");
    assert_eq!((me(&game).at.x, game.field("turn")), (0, 0.into()));
    assert_eq!(game.play("R1"), "You catch fire. Fire burns you for 2.");
    assert!(me(&game).health_percent() < 100);
    assert_eq!(game.play("R"), "You go out with a hiss.");
}

#[test]
fn the_fireproof_walk_through_unasked_and_unharmed() {
    let mut game = mutated(by_day("@^.", &[]), "asbestos down");
    game.play("RR");
    assert_eq!((me(&game).at.x, me(&game).health_percent()), (2, 100));
}

#[test]
fn a_thrown_candle_starts_a_fire_only_if_it_is_lit() {
    for (keys, ground) in [("T1R", "dry grass"), ("A1T1R", "ash")] {
        let mut game = by_day("@..\"#", &["candle"]);
        game.play(keys);
        assert_eq!(pile(&game, 3, 0).last().unwrap(), ground);
    }
}

#[test]
fn oil_drums_set_each_other_off() {
    let mut game = by_day("@....■.■.■.", &["petrol bomb"]);
    game.play("T1R");
    assert_eq!(pile(&game, 9, 0), ["fire", "ash"]);
}

#[test]
fn a_match_lights_the_timber_beside_you_and_never_falls_back_on_you() {
    let mut game = by_day("@=", &["matchbox"]);
    assert!(!game.play("A1R").contains("catch fire"));
    assert!(pile(&game, 1, 0).contains(&"fire".into()));
    assert!(
        !by_day("@#", &["matchbox"])
            .play("A1R")
            .contains("catch fire")
    );
}

#[test]
fn a_creature_behind_timber_is_no_target() {
    let mut game = by_day("@=c", &["brick"]);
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
fn a_borrowed_body_cannot_win() {
    let mut game = by_day("@.c>", &["pocket watch"]);
    assert!(game.play("A11R").contains("in your own body"));
    assert_eq!(game.field("status"), "playing");
}

#[test]
fn radiation_is_felt_before_it_mutates_you() {
    assert!(
        by_day("@", &["fuel rod"])
            .wait(2)
            .contains("prickle with radiation")
    );
}

#[test]
fn railings_stop_feet_but_not_a_throw_or_a_blast() {
    let mut game = by_day("@|c", &["brick"]);
    assert!(
        game.play("RT11")
            .starts_with("That way is blocked. You hit the clerk with a brick")
    );
    let mut game = by_day("@...|c ....|.", &["petrol bomb"]);
    assert!(
        game.play("T1VRRRRRD1")
            .contains("The bursting petrol bomb hits the clerk for 8.")
    );
}
