//! Tests of set pieces, their guards and their prizes.

use std::collections::BTreeSet;

use super::*;
use crate::games::eschaton::zone::{plan::Landmarks, set_pieces::choose_for_depth};

/// Starts a game in an empty zone that has a set piece of one row, with the duck at its left end.
/// `fields` holds any more RON fields of the set piece.
fn beside_set_piece(ambient: u8, fields: &str, row: &str, items: &[&str]) -> Game {
    let (head, _) = BUILT_IN.split_once("set_pieces: [").unwrap();
    let text = format!(
        "{head} set_pieces: [(name: \"The Den\", about: \"Mind out.\", depths: (1, 1), {fields}
            legend: {{'|': \"railings\", ',': \"dry grass\", '?': \"plinth\"}},
            prizes: [\"bread\", \"scythe\", \"tourist map\"], map: [{row:?}])],
        zones: [(name: \"Test\", floor: \"paving\", wall: \"rock\", exit: \"stairs\", layout: Wasteland,
            ambient: ({ambient}, {ambient}, {ambient}))])"
    );
    let mut game = start(&text.replace(STARTING_ITEMS, ""), Options::default());
    let path = set_piece_area(&game).min - IVec2::X;
    place_player(&mut game, path);
    with_items(game, items)
}

fn set_piece_area(game: &Game) -> IRect {
    game.world().resource::<Landmarks>().set_piece.unwrap().area
}

fn prize_count(game: &Game) -> usize {
    let room = set_piece_area(game);
    let items = (room.min.x..=room.max.x)
        .flat_map(|x| objects_at(game.world(), room.min.with_x(x), CellFlags::ITEM));
    items.filter(|object| object.is_prize()).count()
}

#[test]
fn each_zone_has_a_different_set_piece_and_every_set_piece_can_appear() {
    let content = content_of(&built_in_run(0));
    let run = |seed| {
        BTreeSet::from_iter((1..=8).map(|depth| choose_for_depth(&content, depth, seed).unwrap()))
    };
    assert!((0..500).all(|seed| run(seed).len() == 8));
    assert_eq!(
        BTreeSet::from_iter((0..50).flat_map(run)).len(),
        content.set_pieces.len()
    );
}

#[test]
fn a_set_piece_is_named_on_first_sight_and_its_prize_is_visible_in_the_dark() {
    let mut game = beside_set_piece(NIGHT, "", "|...?...|", &[]);
    let log = &game.world().resource::<MessageLog>().entries;
    assert!(
        log.iter()
            .any(|entry| entry.text_with_count() == "The Den. Mind out.")
    );
    assert_eq!(
        (
            game.field("set_piece")["name"].take(),
            game.field("items")[0]["x"].take()
        ),
        ("The Den".into(), (set_piece_area(&game).min.x + 4).into())
    );
}

#[test]
fn taking_a_prize_removes_the_others_only_if_the_set_piece_says_so() {
    for (fields, left) in [("takes_one: true,", 0), ("", 2)] {
        let mut game = beside_set_piece(DAY, fields, "?.?.?", &[]);
        assert_eq!(
            game.play("R").contains("Take it, and the other prizes go."),
            left == 0
        );
        game.play("G");
        assert_eq!(
            (player(&game).inventory.len(), prize_count(&game)),
            (1, left)
        );
    }
}

#[test]
fn a_guard_stays_at_its_post_until_the_player_enters_or_attacks() {
    for keys in ["R.", "T11"] {
        let mut game = with_high_health(beside_set_piece(DAY, "", "?..d..?", &["brick"]));
        body_of(&mut game, "feral dog").add_max_health(100);
        let post = actor_named(&game, "feral dog").at;
        game.wait(20);
        assert_eq!(
            (
                actor_named(&game, "feral dog").at,
                game.field("creatures")[0]["state"].take()
            ),
            (post, "watching".into())
        );
        game.play(keys);
        assert_eq!(actor_named(&game, "feral dog").ai.mode, AiMode::Hunting);
    }
}

#[test]
fn fire_reaches_a_guard_in_straw_and_spares_the_prizes() {
    let mut game = with_high_health(beside_set_piece(
        DAY,
        "asleep: true,",
        ",a,?,a,",
        &["matchbox"],
    ));
    let keeper = set_piece_area(&game).min + IVec2::X;
    assert_eq!(names_at(&game, keeper.x, keeper.y), ["adder", "dry grass"]);
    let logged = game.play("A1R") + &game.wait(10);
    assert!(
        logged.contains("Fire burns the adder for 2.") && prize_count(&game) == 1,
        "{logged}"
    );
}

#[test]
fn a_possessed_guard_can_fetch_the_prize() {
    let mut game = beside_set_piece(DAY, "", "|?d?|", &["pocket watch"]);
    // The last key confirms the throw, which is aimed at the duck's own body.
    game.play("A11LGT1VLL11");
    assert_eq!(
        (
            prize_count(&game),
            names_at(
                &game,
                set_piece_area(&game).min.x - 1,
                set_piece_area(&game).min.y
            )
            .len()
        ),
        (1, 3)
    );
}

#[test]
fn auto_explore_stays_out_of_a_set_piece() {
    let mut game = beside_set_piece(DAY, "", "..?..", &[]);
    while game.status() == Status::Playing {
        game.play("X");
        assert!(!set_piece_area(&game).contains(player(&game).at) && game.tick() < 1000);
    }
}
