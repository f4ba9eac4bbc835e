//! Exploring, travelling, the stairs, the log and the list of what is in sight.

use super::*;
use crate::{
    games::eschaton::{
        describe::sightings,
        examine::belongings,
        journal::{Entry, Journal},
        travel::key_towards,
    },
    grid::tick::Status,
};

/// Explores as the window does, until there is news, and returns the last that was said.
fn explore(game: &mut Game) -> String {
    loop {
        let said = game.play("X");
        if game.world().resource::<Journal>().has_news {
            return said;
        }
    }
}

#[test]
fn exploring_stops_for_a_new_item_and_on_it_and_ends_at_the_stairs() {
    let mut game = start(&text_of(NIGHT, &[">@........k...", "@>"]), Options::default());
    explore(&mut game);
    assert_eq!((me(&game).at.x, game.picture().trim_end()), (9, ">........@/"));
    assert_eq!(explore(&mut game), "Here: knife.");
    assert_eq!(explore(&mut game), "There is nothing left here but the way down.");
    assert_eq!((me(&game).at.x, game.picture()), (0, "@........./...".into()));
}

#[test]
fn exploring_stops_for_a_stranger_and_never_attacks() {
    let mut game = by_night("@.....c..", &[]);
    assert_eq!(explore(&mut game), "Your feathers prickle with radiation. You see a clerk.");
    assert_eq!(explore(&mut game), "The clerk is in the way.");
    assert_eq!(the(&game, "clerk").fitness(), 100);
}

#[test]
fn travel_goes_round_fire_and_fallout_and_only_to_known_places() {
    for picture in ["... @^.", "... @:."] {
        assert_eq!(key_towards(by_day(picture, &[]).world(), IVec2::new(2, 0)), Some(Key(b'E')));
    }
    assert_eq!(key_towards(by_day("@^.", &[]).world(), IVec2::new(2, 0)), None);
    assert_eq!(key_towards(by_night("@....", &[]).world(), IVec2::new(4, 0)), None);
    assert_eq!(key_towards(by_day("@.", &[]).world(), IVec2::ZERO), None);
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
    assert_eq!((game.status(), game.field("cause"), game.score()), (Status::Won, "Reached the last egg".into(), 2200));
}

#[test]
fn the_log_keeps_its_history_and_folds_repeats() {
    let mut game = by_day("@#", &[]);
    game.play("RRRGR");
    let log: Vec<String> = game.world().resource::<Journal>().log.iter().map(Entry::folded).collect();
    assert_eq!(log, ["Test.", "That way is blocked. (x3)", "There is nothing here to take.", "That way is blocked."]);
}

#[test]
fn what_is_in_sight_is_listed_nearest_first_with_its_state() {
    let game = by_day("k.c@.bg#r", &[]);
    let listed: Vec<String> =
        sightings(game.world()).iter().map(|seen| format!("{} {}", seen.name, seen.state)).collect();
    assert_eq!(listed, ["clerk asleep", "goose peaceful", "bread ", "knife "]);
}

#[test]
fn the_inventory_describes_each_item_and_mutation() {
    let game = mutated(by_day("@", &["knife"]), "scales");
    let knife = "Knife. Held in the bill. It takes practice. Damage 2, food 0, aim +10.";
    assert_eq!(belongings(game.world()), ["Scales. A family tradition. They count as armour.", knife]);
}
