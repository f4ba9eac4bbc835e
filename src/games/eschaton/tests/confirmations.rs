//! Tests of the question that comes before an aimed act which would hit someone peaceful.

use super::*;

#[test]
fn every_aimed_act_that_would_hit_a_peaceful_creature_asks_first() {
    for (map, item, keys) in [
        ("@..g", "brick", "T11"),
        ("@..g", "bread", "T1R"),
        ("@..g.c", "brick", "T12"),
        ("@..g", "brick", "T1VRRR1"),
        ("@..cg", "petrol bomb", "T11"),
        ("@...■.g", "petrol bomb", "T1R"),
        ("@..og", "brick", "T11"),
        ("@g", "matchbox", "A1R"),
    ] {
        let mut game = lit_zone(map, &[item]);
        game.play(keys);
        assert_eq!(
            (game.prompt(), game.field("turn")),
            (
                ("Really attack the goose?".into(), json!(["Yes", "No"])),
                0.into()
            ),
            "{map} {item} {keys}"
        );
        game.play("1");
        assert_eq!(game.field("turn"), 1, "{map} {item} {keys}");
    }
}

#[test]
fn an_aimed_mutation_asks_too_and_no_means_no() {
    let mut game = with_mutation(lit_zone("@..g", &[]), "heartburn");
    game.play("A11");
    assert_eq!(game.prompt().0, "Really attack the goose?");
    game.play("2");
    assert_eq!(
        (
            damage_taken(actor_named(&game, "goose")),
            game.field("turn")
        ),
        (0, 0.into())
    );
}

#[test]
fn nothing_is_asked_for_an_enemy_a_possession_or_a_peaceful_creature_out_of_reach() {
    for (map, item, keys) in [
        ("@..c.g", "petrol bomb", "T11"),
        ("@..cg", "brick", "T1R"),
        ("@..p", "brick", "T11"),
        ("@..g", "pocket watch", "A11"),
    ] {
        let mut game = lit_zone(map, &[item]);
        game.play(keys);
        assert_eq!(game.field("question"), Value::Null, "{map} {item}");
    }
}

#[test]
fn one_question_names_both_the_player_and_the_peaceful_creatures() {
    let mut game = lit_zone("gg. @c.", &["petrol bomb"]);
    game.play("T1R");
    assert_eq!(
        game.field("question")["notes"],
        json!(["You would be caught in it, and so would two geese."])
    );
}

#[test]
fn a_host_is_asked_before_it_hits_the_heros_empty_body() {
    for keys in ["T11", "L"] {
        let mut game = lit_zone("@R", &["pocket watch"]);
        game.play("A11");
        game.play(keys);
        assert_eq!(game.prompt().0, "Really attack your own body?", "{keys}");
    }
}
