//! Tests of harm that outlasts its cause: who gets the points, and what a death is put down to.

use super::*;
use crate::games::eschaton::{player::story::RunStory, snapshot};

/// A pigeon stands at the far end of a field of dry grass.
const FIELD: &str = "\"\"\"\"\"\" @\"\"\"\"p \"\"\"\"\"\"";

/// Stops a creature from acting for the rest of a test.
fn hold_still(game: &mut Game, name: &str) {
    body_of(game, name).stunned = u8::MAX;
}

/// Starts a game in which a fireproof duck and a helpless pigeon stand on dry grass.
fn grass_zone(map: &str) -> Game {
    let text = content_with_zones(DAY, &[map]).replace("floor: \"paving\"", "floor: \"dry grass\"");
    let game = with_items(start(&text, Options::default()), &["matchbox"]);
    let mut game = with_mutation(game, "asbestos down");
    hold_still(&mut game, "pigeon");
    game
}

fn score_and_kills(game: &Game) -> (u64, Vec<String>) {
    (game.score(), RunStory::of(game.world()).notable_kills)
}

#[test]
fn a_kill_by_a_fire_that_the_player_started_counts_even_after_a_save() {
    let mut game = grass_zone(FIELD);
    game.play("A1R");
    let mut loaded = Game::new(game.level(), Options::default());
    snapshot::restore(loaded.world_mut(), &snapshot::take(game.world())).unwrap();
    for mut game in [game, loaded] {
        game.play_until(".", "The pigeon dies.");
        assert_eq!(score_and_kills(&game), (4, vec!["a pigeon".into()]));
    }
}

#[test]
fn a_kill_by_a_fire_that_the_player_did_not_start_does_not_count() {
    let mut game = grass_zone(&FIELD.replace("\"p", "^p"));
    game.play_until(".", "The pigeon dies.");
    assert_eq!(score_and_kills(&game), (0, Vec::new()));
}

#[test]
fn a_kill_by_a_chain_of_drums_counts() {
    let mut game = lit_zone("@....■.■.p", &["candle"]);
    hold_still(&mut game, "pigeon");
    assert!(game.play("A1T1R").contains("The pigeon dies."));
    assert_eq!(score_and_kills(&game), (4, vec!["a pigeon".into()]));
}

#[test]
fn a_kill_by_the_players_venom_or_by_a_shove_into_fire_counts() {
    let text = content_with_zones(DAY, &["@S^"])
        .replace("is: \"fire\", fuel: 3", "is: \"fire\", fuel: 300");
    for (mutation, sign) in [
        ("venom spur", "The swan turns green."),
        ("great wings", "The swan catches fire."),
    ] {
        let mut game = with_high_health(with_mutation(start(&text, Options::default()), mutation));
        game.play_until("R", sign);
        hold_still(&mut game, "swan");
        body_of(&mut game, "swan").hp = 1;
        game.play_until(".", "The swan dies.");
        assert_eq!(score_and_kills(&game), (50, vec!["a swan".into()]));
    }
}

/// Leaves the duck 1 health, waits for it to die, and returns the cause.
fn cause_of_slow_death(mut game: Game) -> Value {
    player_body(&mut game).hp = 1;
    game.play_until(".", "You die.");
    game.field("cause")
}

#[test]
fn a_death_by_poison_or_fire_names_the_creature_that_caused_it() {
    for (map, name, sign, cause) in [
        ("@a", "adder", "You turn green.", "Poisoned by an adder"),
        (
            "@w",
            "wick",
            "You catch fire.",
            "Burned to a crisp by a wick",
        ),
    ] {
        let mut game = with_high_health(lit_zone(map, &[]));
        game.play_until(".", sign);
        hold_still(&mut game, name);
        assert_eq!(cause_of_slow_death(game), cause);
    }
}

#[test]
fn a_death_by_a_raw_meal_names_the_meal() {
    let mut game = with_high_health(lit_zone("@a", &[]));
    game.play_until("R", "The adder dies.");
    game.play("......RF11");
    assert_eq!(cause_of_slow_death(game), "Poisoned by an adder corpse");
}

#[test]
fn a_death_by_fire_or_radiation_names_its_source() {
    for (map, keys, cause) in [
        ("@.", "A1RR1", "Burned to a crisp by your own fire"),
        ("@o", "R", "Burned to a crisp by a gasbag"),
        ("@^", "R1", "Burned to a crisp"),
        ("@:", "R", "Died of radiation sickness from fallout"),
    ] {
        let mut game = lit_zone(map, &["matchbox"]);
        player_body(&mut game).dose = 599;
        game.play(keys);
        assert_eq!(cause_of_slow_death(game), cause);
    }
}
