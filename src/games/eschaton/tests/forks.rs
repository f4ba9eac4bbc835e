//! Two ways down.

use super::*;
use crate::{
    games::eschaton::{
        player::{examine::examine, keys},
        zone::{map::flags_at, plan::Landmarks},
    },
    grid::space::{
        paths::EIGHT_DIRECTIONS,
        piles::{Piles, Tile},
    },
};

/// The second zone of a real run, with the duck standing on one of its two stairs.
fn at_a_fork(is_on_other_stairs: bool) -> Game {
    let mut game = hardy(real_run(1));
    while game.field("depth") == 1 {
        let key = game.autopilot().unwrap();
        game.step(key);
    }
    let other = game.world().resource::<Landmarks>().other_exit.unwrap();
    let mut exits = piles(game.world())
        .flags()
        .iter()
        .filter(|(_, is)| is.contains(Is::EXIT))
        .map(|(tile, _)| tile);
    let (to, duck) = (
        exits
            .find(|&tile| (tile == other) == is_on_other_stairs)
            .unwrap(),
        me(&game),
    );
    let (duck, from) = (duck.entity, duck.at);
    drop(exits);
    game.world_mut()
        .resource_mut::<Piles<Is>>()
        .move_entity(duck, from, to);
    game.world_mut().entity_mut(duck).insert(Tile(to));
    game.play("0");
    game
}

#[test]
fn the_stairs_of_a_fork_ask_which_way_and_say_what_lies_ahead_on_each() {
    let mut game = at_a_fork(false);
    game.play(">");
    assert_eq!(
        game.question(),
        (
            "Which way down?".into(),
            json!(["Public Shelter Nine", "The Retail Park"])
        )
    );
    assert!(
        game.field("question")["details"][1]
            .as_str()
            .unwrap()
            .starts_with("Food on the shelves")
    );
    assert_eq!(game.field("depth"), 2);
}

#[test]
fn each_answer_leads_to_its_own_zone_the_first_is_the_one_underfoot_and_the_key_pressed_again_takes_the_usual_one()
 {
    let [usual, other] = ["Public Shelter Nine", "The Retail Park"];
    for (is_on_other_stairs, keys, zone) in [
        (false, ">1", usual),
        (false, ">2", other),
        (true, ">1", other),
        (true, ">>", usual),
    ] {
        let mut game = at_a_fork(is_on_other_stairs);
        game.play(keys);
        assert_eq!(
            (game.field("depth"), game.field("zone")),
            (3.into(), zone.into())
        );
    }
}

#[test]
fn each_of_the_stairs_is_signposted() {
    let mut game = at_a_fork(true);
    let stairs = me(&game).at;
    let other = EIGHT_DIRECTIONS
        .into_iter()
        .find(|&step| flags_at(piles(game.world()), stairs + step).contains(Is::EXIT))
        .unwrap();
    let said = game.play(&char::from(keys::for_step(other).0).to_string());
    assert!(
        said.contains("This way: Public Shelter Nine. Dark and narrow."),
        "{said}"
    );
    assert!(
        examine(game.world(), stairs)
            .iter()
            .any(|line| line.starts_with("To The Retail Park. Food"))
    );
}
