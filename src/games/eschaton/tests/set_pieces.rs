//! The drawn rooms, their keepers and their prizes.

use std::collections::BTreeSet;

use super::*;
use crate::{
    games::eschaton::zone::{plan::Landmarks, set_pieces::for_depth},
    grid::space::piles::{Piles, Tile},
};

/// An empty zone with this room in it, and the duck on the path beside the middle of one of its short sides.
fn beside_room(ambient: u8, fields: &str, row: &str, pack: &[&str]) -> Game {
    let (head, _) = BUILT_IN.split_once("set_pieces: [").unwrap();
    let text = format!(
        "{head} set_pieces: [(name: \"The Den\", about: \"Mind out.\", depths: (1, 1), {fields}
            legend: {{'|': \"railings\", ',': \"dry grass\", '?': \"plinth\"}},
            prizes: [\"bread\", \"scythe\", \"tourist map\"], map: [{row:?}])],
        zones: [(name: \"Test\", floor: \"paving\", wall: \"rock\", exit: \"stairs\", layout: Wasteland,
            ambient: ({ambient}, {ambient}, {ambient}))])"
    );
    let mut game = start(&text.replace(STARTING_PACK, ""), Options::default());
    let (duck, from, to) = (me(&game).entity, me(&game).at, room(&game).min - IVec2::X);
    game.world_mut()
        .resource_mut::<Piles<Is>>()
        .move_entity(duck, from, to);
    game.world_mut().entity_mut(duck).insert(Tile(to));
    give(game, pack)
}

fn room(game: &Game) -> IRect {
    game.world().resource::<Landmarks>().room.unwrap().area
}

fn prizes(game: &Game) -> usize {
    let room = room(game);
    let items = (room.min.x..=room.max.x)
        .flat_map(|x| objects_at(game.world(), room.min.with_x(x), Is::ITEM));
    items.filter(|thing| thing.is_prize()).count()
}

#[test]
fn each_zone_of_a_run_has_a_room_of_its_own_and_every_room_comes_up() {
    let content = rulebook(&real_run(0));
    let run =
        |seed| BTreeSet::from_iter((1..=8).map(|depth| for_depth(&content, depth, seed).unwrap()));
    assert!((0..500).all(|seed| run(seed).len() == 8));
    assert_eq!(
        BTreeSet::from_iter((0..50).flat_map(run)).len(),
        content.set_pieces.len()
    );
}

#[test]
fn a_room_is_named_when_it_is_first_seen_and_its_prize_shows_in_the_dark() {
    let mut game = beside_room(NIGHT, "", "|...?...|", &[]);
    let log = &game.world().resource::<MessageLog>().log;
    assert!(
        log.iter()
            .any(|entry| entry.text_with_count() == "The Den. Mind out.")
    );
    assert_eq!(
        (
            game.field("set_piece")["name"].take(),
            game.field("items")[0]["x"].take()
        ),
        ("The Den".into(), (room(&game).min.x + 4).into())
    );
}

#[test]
fn of_three_prizes_she_takes_one_where_the_room_says_so() {
    for (fields, left) in [("takes_one: true,", 0), ("", 2)] {
        let mut game = beside_room(DAY, fields, "?.?.?", &[]);
        assert_eq!(
            game.play("R").contains("Take it, and the other prizes go."),
            left == 0
        );
        game.play("G");
        assert_eq!((me(&game).inventory.len(), prizes(&game)), (1, left));
    }
}

#[test]
fn a_keeper_holds_its_place_and_minds_nobody_outside_until_she_steps_in_or_pelts_it() {
    for keys in ["R.", "T11"] {
        let mut game = hardy(beside_room(DAY, "", "?..d..?", &["brick"]));
        body_of(&mut game, "feral dog").add_max_health(100);
        let post = the(&game, "feral dog").at;
        game.wait(20);
        assert_eq!(
            (
                the(&game, "feral dog").at,
                game.field("creatures")[0]["state"].take()
            ),
            (post, "watching".into())
        );
        game.play(keys);
        assert_eq!(the(&game, "feral dog").ai.mood, AiMode::Hunting);
    }
}

#[test]
fn fire_reaches_a_keeper_in_the_straw_and_leaves_the_prizes() {
    let mut game = hardy(beside_room(DAY, "asleep: true,", ",a,?,a,", &["matchbox"]));
    let keeper = room(&game).min + IVec2::X;
    assert_eq!(pile(&game, keeper.x, keeper.y), ["adder", "dry grass"]);
    let said = game.play("A1R") + &game.wait(10);
    assert!(
        said.contains("Fire burns the adder for 2.") && prizes(&game) == 1,
        "{said}"
    );
}

#[test]
fn a_borrowed_keeper_can_fetch_the_prize() {
    let mut game = beside_room(DAY, "", "|?d?|", &["pocket watch"]);
    game.play("A11LGT1VLL1");
    assert_eq!(
        (
            prizes(&game),
            pile(&game, room(&game).min.x - 1, room(&game).min.y).len()
        ),
        (1, 3)
    );
}

#[test]
fn exploring_keeps_out_of_a_room() {
    let mut game = beside_room(DAY, "", "..?..", &[]);
    while game.status() == Status::Playing {
        game.play("X");
        assert!(!room(&game).contains(me(&game).at) && game.tick() < 1000);
    }
}
