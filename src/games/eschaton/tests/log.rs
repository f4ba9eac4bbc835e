//! What the player is told, and the story of a run.

use proptest::prelude::*;

use super::*;
use crate::games::{
    eschaton::player::message_log::{LogEntry, LogTone},
    testing::seeded_config,
};

#[test]
fn the_log_keeps_its_history_and_folds_repeats() {
    let mut game = by_day("@#", &[]);
    game.play("RRRGR");
    let log: Vec<String> = game
        .world()
        .resource::<MessageLog>()
        .log
        .iter()
        .map(LogEntry::text_with_count)
        .collect();
    assert_eq!(
        log,
        [
            "Test.",
            "That way is blocked. (x3)",
            "There is nothing here to take.",
            "That way is blocked."
        ]
    );
}

#[test]
fn those_who_come_into_sight_together_share_one_line() {
    let game = by_day("g.g.@.c.p", &[]);
    let log: Vec<String> = game
        .world()
        .resource::<MessageLog>()
        .log
        .iter()
        .map(LogEntry::text_with_count)
        .collect();
    assert_eq!(
        log,
        ["Test.", "You see a goose (x2), a clerk and a pigeon."]
    );
}

#[test]
fn an_exploding_drum_and_the_burns_after_it_are_told_with_their_sizes() {
    let mut game = by_day("@■", &["matchbox"]);
    let said = "You use the matchbox. The oil drum explodes. The bursting oil drum hits you for 9. You catch fire. \
        Fire burns you for 2.";
    assert_eq!(game.play("A1R1"), said);
}

#[test]
fn falling_below_a_third_of_her_health_is_a_warning_given_once() {
    let mut game = by_day("@", &[]);
    (body(&mut game).hp, body(&mut game).poisoned) = (10, 4);
    assert_eq!(game.wait(4).matches("You are badly hurt!").count(), 1);
}

#[test]
fn a_hosts_death_is_bad_news_and_not_her_own() {
    let mut game = by_day("@.p", &["pocket watch"]);
    game.play("A11");
    (body(&mut game).hp, body(&mut game).poisoned) = (1, 1);
    let said = "Poison hurts you for 1. The pigeon dies with you in it. You are yourself again, for what that is worth.";
    assert_eq!(game.wait(1), said);
    assert_eq!(
        game.world()
            .resource::<MessageLog>()
            .log
            .iter()
            .nth_back(1)
            .unwrap()
            .tone,
        LogTone::Bad
    );
}

#[test]
fn the_ending_tells_the_route_the_mutations_the_kills_and_the_last_lines() {
    let mut game = hardy(mutated(
        start(&text_of(DAY, &[">@r", "c@0"]), Options::default()),
        "teeth",
    ));
    game.play_until("R", "The rat dies.");
    game.play_until(">", "Test.");
    game.play_until("L", "The clerk dies.");
    assert_eq!(game.field("story"), Value::Null);
    game.play("R");
    let story = game.field("story");
    assert_eq!(
        [&story["route"], &story["mutations"]],
        [&json!(["Test", "Test"]), &json!(["teeth"])]
    );
    assert_eq!(
        [&story["kills"], &story["notable_kills"]],
        [&json!(2), &json!(["a clerk", "a rat"])]
    );
    assert_eq!(story["last_lines"][3], "Reached the last egg.");
}

proptest! {
    #![proptest_config(seeded_config(12))]

    #[test]
    fn every_wound_has_a_line_with_its_size_and_health_never_passes_its_greatest(seed: u64) {
        let mut game = real_run(seed);
        while game.status() == Status::Playing && game.tick() < 900 {
            let (who, before, greatest) = (me(&game).entity, me(&game).body.hp, me(&game).stats.health);
            let key = game.autopilot().unwrap();
            let said = game.play(&char::from(key.0).to_string());
            let is_mine = |line: &&str| line.contains(" you ") || line.contains(" your empty body ");
            let size = |line: &str| line.rsplit_once(" for ")?.1.parse::<i16>().ok();
            let told: i16 = said.split('.').filter(is_mine).filter_map(size).sum();
            let me = me(&game);
            prop_assert!(wounds(me) >= 0);
            let is_same_body = me.entity == who && me.stats.health == greatest;
            prop_assert!(!is_same_body || before - me.body.hp <= told, "{before} to {}: {said}", me.body.hp);
        }
    }
}
