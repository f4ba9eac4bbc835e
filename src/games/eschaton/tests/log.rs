//! Tests of the message log, and of the story at the end of a run.

use proptest::prelude::*;

use super::*;
use crate::games::{
    eschaton::player::message_log::{LogEntry, LogTone},
    testing::seeded_config,
};

#[test]
fn the_log_keeps_its_history_and_merges_repeats() {
    let mut game = lit_zone("@#", &[]);
    game.play("RRRGR");
    let log: Vec<String> = game
        .world()
        .resource::<MessageLog>()
        .entries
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
fn creatures_that_appear_together_share_one_line() {
    let game = lit_zone("g.g.@.c.p", &[]);
    let log: Vec<String> = game
        .world()
        .resource::<MessageLog>()
        .entries
        .iter()
        .map(LogEntry::text_with_count)
        .collect();
    assert_eq!(log, ["Test.", "You see two geese, a clerk and a pigeon."]);
}

#[test]
fn explosion_and_burn_damage_are_logged_with_their_amounts() {
    let mut game = lit_zone("@■", &["matchbox"]);
    let logged = "You use the matchbox. The oil drum explodes. The bursting oil drum hits you for 9. You catch fire. \
        Fire burns you for 2.";
    assert_eq!(game.play("A1R1"), logged);
}

#[test]
fn the_badly_hurt_warning_is_logged_once() {
    let mut game = lit_zone("@", &[]);
    player_body(&mut game).hp = 10;
    player_body(&mut game).poisoned = 4;
    assert_eq!(game.wait(4).matches("You are badly hurt!").count(), 1);
}

#[test]
fn a_hosts_death_is_logged_as_bad_news_but_not_as_the_players_death() {
    let mut game = lit_zone("@.p", &["pocket watch"]);
    game.play("A11");
    player_body(&mut game).hp = 1;
    player_body(&mut game).poisoned = 1;
    let logged = "Poison hurts you for 1. The pigeon dies with you in it. You are yourself again, for what that is worth.";
    assert_eq!(game.wait(1), logged);
    assert_eq!(
        game.world()
            .resource::<MessageLog>()
            .entries
            .iter()
            .nth_back(1)
            .unwrap()
            .tone,
        LogTone::Bad
    );
}

#[test]
fn the_story_lists_the_route_mutations_kills_and_last_lines() {
    let mut game = with_high_health(with_mutation(
        start(
            &content_with_zones(DAY, &[">@r", "c@0"]),
            Options::default(),
        ),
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
    fn all_damage_is_logged_and_health_never_exceeds_its_maximum(seed: u64) {
        let mut game = built_in_run(seed);
        while game.status() == Status::Playing && game.tick() < 900 {
            let Actor { entity, stats, body, .. } = player(&game);
            let hp_before = body.hp;
            let key = game.autopilot().unwrap();
            let logged = game.play(&char::from(key.0).to_string());
            let is_about_player = |line: &&str| line.contains(" you ") || line.contains(" your empty body ");
            let amount = |line: &str| line.rsplit_once(" for ")?.1.parse::<i16>().ok();
            let logged_damage: i16 = logged.split('.').filter(is_about_player).filter_map(amount).sum();
            let after = player(&game);
            prop_assert!(damage_taken(after) >= 0);
            // A possession or a lower maximum changes health without any damage.
            let is_same_body = after.entity == entity && after.stats.health == stats.health;
            let hp_after = after.body.hp;
            prop_assert!(!is_same_body || hp_before - hp_after <= logged_damage, "{hp_before} to {hp_after}: {logged}");
        }
    }
}
