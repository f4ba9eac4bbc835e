//! Tests of resting until healed.

use super::*;

fn hurt(mut game: Game) -> Game {
    player_body(&mut game).hp = 12;
    game
}

#[test]
fn resting_is_the_same_as_waiting_and_stops_at_full_health() {
    let [mut rested, mut waited] = [(); 2].map(|()| hurt(lit_zone("@...g", &[])));
    assert_eq!(rested.repeat_key("H"), "You are fully rested.");
    let turns = rested.field("turn").as_u64().unwrap() as usize;
    waited.wait(turns - 1);
    assert_eq!(damage_taken(player(&waited)), 1);
    waited.wait(1);
    for field in ["hp", "food", "creatures"] {
        assert_eq!(rested.field(field), waited.field(field));
    }
}

#[test]
fn an_unsafe_or_useless_rest_is_refused_and_takes_no_turn() {
    let unchanged: fn(&mut ActorBody) = |_| {};
    let radiation = "You cannot rest so near to radiation.";
    let cases: [(&str, &[&str], fn(&mut ActorBody), &str); 8] = [
        (
            "@....r",
            &[],
            unchanged,
            "You cannot rest with the rat in view.",
        ),
        ("@.^", &[], unchanged, "You cannot rest so near to fire."),
        (
            "@",
            &[],
            |body| body.burning = 2,
            "You cannot rest so near to fire.",
        ),
        (
            "@",
            &[],
            |body| body.poisoned = 2,
            "You cannot rest while you are poisoned.",
        ),
        ("@t", &[], unchanged, radiation),
        ("@", &["fuel rod"], unchanged, radiation),
        (
            "@",
            &[],
            |body| body.food = 249,
            "You are too hungry to rest.",
        ),
        ("@", &[], |body| body.dose = 600, "Rest would not heal you."),
    ];
    for (map, items, afflict, logged) in cases {
        let mut game = hurt(lit_zone(map, items));
        afflict(&mut player_body(&mut game));
        assert_eq!(game.repeat_key("H"), logged);
        assert_eq!(game.field("turn"), 0);
    }

    let mut game = hurt(lit_zone("@:", &[]));
    game.play("R");
    assert_eq!(game.repeat_key("H"), radiation);
}

#[test]
fn a_sleeping_enemy_or_a_distant_wanderer_does_not_prevent_rest() {
    for game in [dark_zone("@a", &[]), lit_zone("@...........r", &[])] {
        let mut game = hurt(game);
        game.play("H");
        assert_eq!(game.field("turn"), 1);
    }
}

#[test]
fn resting_stops_for_hunger_for_a_guttering_candle_and_for_an_enemy() {
    let mut game = hurt(lit_zone("@", &[]));
    player_body(&mut game).food = 260;
    assert_eq!(game.repeat_key("H"), "You are hungry.");

    let mut game = hurt(dark_zone("@", &["candle"]));
    let duck = player(&game).entity;
    game.world_mut().get_mut::<Inventory>(duck).unwrap()[0]
        .object
        .charge = 40;
    game.play("A1");
    assert_eq!(game.repeat_key("H"), "Your candle gutters.");

    let mut game = hurt(dark_zone("@...d", &[]));
    assert!(game.repeat_key("H").contains("You see a feral dog."));
    assert!(game.field("turn").as_u64() < Some(5));
}
