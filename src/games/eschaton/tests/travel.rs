//! Exploring, travelling and the stairs.

use super::*;
use crate::games::eschaton::player::{narrator::notices::refusal_text, travel::key_towards};

/// Explores as the window does, until there is news, and returns all that was said.
fn explore(game: &mut Game) -> String {
    let mut said = Vec::new();
    loop {
        said.push(game.play("X"));
        if game.world().resource::<MessageLog>().has_news {
            said.retain(|words| !words.is_empty());
            return said.join(" ");
        }
    }
}

/// The next key of a walk to a cell, or why there is none.
fn towards(game: &Game, x: i32) -> String {
    let viewpoint = PlayerView::of(game.world());
    match key_towards(&viewpoint, IVec2::new(x, 0)) {
        Ok(key) => key.map(|key| char::from(key.0)).into_iter().collect(),
        Err(refusal) => refusal_text(&viewpoint, refusal),
    }
}

#[test]
fn exploring_takes_what_is_useful_stops_for_better_gear_and_ends_at_the_stairs() {
    let mut game = start(
        &text_of(NIGHT, &[">@...b....k...", "@>"]),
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
        (game.picture(), carried(me(&game))),
        (
            "@.............".into(),
            vec!["bread".into(), "knife".into()]
        )
    );
}

#[test]
fn exploring_leaves_what_was_dropped_and_says_when_the_pack_is_full() {
    let mut game = by_night("@..", &["bread"]);
    game.play("P1");
    explore(&mut game);
    assert!(me(&game).inventory.is_empty());
    let nine = [
        "flare", "brick", "rivet", "toast", "bandage", "raincoat", "colander", "umbrella",
        "glowcap",
    ];
    assert_eq!(
        explore(&mut by_day("@.b", &nine)),
        "Here: bread. Your pack is full."
    );
}

#[test]
fn exploring_stops_for_a_stranger_and_never_attacks() {
    let mut game = by_night("@.....c..", &[]);
    assert_eq!(
        explore(&mut game),
        "Your feathers prickle with radiation. You see a clerk."
    );
    assert_eq!(explore(&mut game), "The clerk is in the way.");
    assert_eq!(the(&game, "clerk").health_percent(), 100);
}

#[test]
fn exploring_says_who_is_stopping_it() {
    let mut game = by_day("r.@..........................", &[]);
    assert_eq!(
        [explore(&mut game), explore(&mut game)],
        ["The rat is on your tail."; 2]
    );
}

#[test]
fn a_walk_that_cannot_be_made_gives_its_real_reason() {
    for (mut game, keys, said) in [
        (
            by_day("@^>", &[]),
            ">",
            "Fire lies between you and the way down.",
        ),
        (
            by_day("@|>", &[]),
            ">",
            "You know of no path to the way down.",
        ),
        (
            by_night("@..........#>", &[]),
            ">",
            "You have not found the way down yet.",
        ),
        (by_day("@c>", &[]), ">", "The clerk is in the way."),
        (
            by_day("@^.#.", &[]),
            "X",
            "You know of no path to anywhere new.",
        ),
        (
            by_night("@^...............", &[]),
            "X",
            "Fire lies between you and anywhere new.",
        ),
    ] {
        assert_eq!(game.play(keys), said);
    }
}

#[test]
fn travel_goes_round_fire_and_fallout_and_as_near_as_it_can_to_a_wall_or_the_unknown() {
    for picture in ["... @^.", "... @:."] {
        assert_eq!(towards(&by_day(picture, &[]), 2), "E");
    }
    assert_eq!(
        towards(&by_day("@^.", &[]), 2),
        "Fire lies between you and that place."
    );
    assert_eq!(
        [
            towards(&by_day("@..#", &[]), 3),
            towards(&by_night("@....", &[]), 4)
        ],
        ["R", "R"]
    );
    assert_eq!(
        towards(&by_day("@##", &[]), 2),
        "You know of no way to get nearer."
    );
    assert_eq!(towards(&by_day("@.", &[]), 0), "");
}

#[test]
fn the_stairs_key_walks_there_and_goes_down_and_the_last_exit_wins() {
    let mut game = start(&text_of(DAY, &["@.>k", "0.@"]), Options::default());
    let health = me(&game).stats.health;
    game.play("RRRG>>");
    assert_eq!(
        (game.field("depth"), game.picture(), carried(me(&game))),
        (2.into(), "0.@".into(), vec!["knife".into()])
    );
    assert!(me(&game).stats.health > health);
    game.play("LL");
    assert_eq!(
        (game.status(), game.field("cause"), game.score()),
        (Status::Won, "Reached the last egg".into(), 2200)
    );
}

#[test]
fn a_refusal_is_not_followed_by_a_second_reason() {
    let mut game = by_day("r@#.", &[]);
    game.play(".");
    assert_eq!(game.play("X"), "You know of no path to anywhere new.");
}
