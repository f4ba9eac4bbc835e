//! Tests of stairs that lead to two different zones.

use super::*;
use crate::{
    games::eschaton::{
        player::{examine::examine, keys},
        zone::{map::flags_at, plan::Landmarks},
    },
    grid::space::paths::EIGHT_DIRECTIONS,
};

/// Plays a built-in run to its second zone, and puts the duck on one of the two exits there.
fn at_a_fork(is_on_other_stairs: bool) -> Game {
    let mut game = with_high_health(built_in_run(1));
    while game.field("depth") == 1 {
        let key = game.autopilot().unwrap();
        game.step(key);
    }
    let other = game.world().resource::<Landmarks>().other_exit.unwrap();
    let flags = piles_of(game.world()).flags();
    let is_wanted = |&tile: &IVec2| {
        flags[tile].contains(CellFlags::EXIT) && (tile == other) == is_on_other_stairs
    };
    let stairs = flags.tiles().find(is_wanted).unwrap();
    place_player(&mut game, stairs);
    game.play("0");
    game
}

#[test]
fn the_stairs_at_a_fork_open_a_prompt_that_previews_both_zones() {
    let mut game = at_a_fork(false);
    game.play(">");
    assert_eq!(
        game.prompt(),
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
fn a_fork_lists_the_stairs_underfoot_first_and_the_stairs_key_again_takes_the_usual_zone() {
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
fn each_exit_of_a_fork_names_its_zone() {
    let mut game = at_a_fork(true);
    let stairs = player(&game).at;
    let other = EIGHT_DIRECTIONS
        .into_iter()
        .find(|&step| flags_at(piles_of(game.world()), stairs + step).contains(CellFlags::EXIT))
        .unwrap();
    let logged = game.play(&char::from(keys::for_step(other).0).to_string());
    assert!(
        logged.contains("This way: Public Shelter Nine. Dark and narrow."),
        "{logged}"
    );
    assert!(
        examine(game.world(), stairs)
            .iter()
            .any(|line| line.starts_with("To The Retail Park. Food"))
    );
}
