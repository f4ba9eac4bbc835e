//! Tests that a mistake in a maze's parts is reported with its place and its cause.

use super::level_text;
use crate::{
    games::testing::{parse_error, start},
    grid::{editor::draft::Draft, level::loaded::Level, sim::options::Options},
};

const BOSS: &str = "boss: (kind: Hash, hits: 1, attacks: [Row], warning_ticks: 9, \
                    attack_ticks: 30, stay_ticks: 30),";

#[test]
fn a_part_that_cannot_work_is_refused_where_it_is() {
    let long_hint = format!("hint: {:?},", "x".repeat(81));
    let no_hits = BOSS.replace("hits: 1", "hits: 0");
    let no_attacks = BOSS.replace("[Row]", "[]");
    let ball = BOSS.replace("[Row]", "[Ball]");
    let second_goal = format!("goal: Dots, {BOSS}");
    for (fields, row, expected) in [
        (
            "",
            "P.>%",
            "4:4: this current ('>') must flow into a tile that is always open",
        ),
        ("", "P.><", "4:4: this current ('>') must flow"),
        (
            "",
            "P.a",
            "4:4: this red switch ('a') has no door of its colour",
        ),
        (
            "",
            "P.aAY",
            "4:6: this green door ('Y') has no switch of its colour",
        ),
        ("", "P.d", "4:4: this duckling ('d') needs a nest ('n')"),
        ("", "P.&", "4:4: this boss stop ('&') does nothing"),
        ("goal: Dots,", "P.E", "4:4: this exit ('E') does nothing"),
        ("goal: Exit,", "P.", "this goal needs an exit ('E')"),
        ("goal: Rescue,", "P.", "this goal needs a duckling"),
        ("goal: Catch,", "P.;", "this goal needs a thief"),
        ("goal: Survive(9),", "P.", "this goal needs an enemy"),
        ("goal: Survive(0),", "P;", "must be at least 1"),
        ("goal: KnockOut(2),", "Po;", "this goal needs a block"),
        ("goal: KnockOut(2),", "Pw;", "a current into a whirlpool"),
        (&ball, "P=%&  ", "a turnstile in the longest lane"),
        ("goal: Boss,", "P.", "this goal needs a `boss`"),
        ("goal: Win,", "P.", "2:7: "),
        (BOSS, "P.", "something to hit the boss with"),
        (&second_goal, "P.H", "can have no other goal"),
        (&no_hits, "PH", "2:20: `hits` must be at least 1"),
        (&no_attacks, "PH", "2:29: `attacks` must list"),
        (&long_hint, "P.", "2:7: a `hint` can have at most 80"),
        ("enemy_speed: 0,", "P.", "2:1: `enemy_speed` must be"),
        (
            "enemies: [(chase, (2, 0))],",
            "P.H",
            "4:4: an enemy starts here, but a device",
        ),
        (
            "player: (2, 0),",
            " .H",
            "4:4: the duck starts here, on a block",
        ),
    ] {
        let error = parse_error(&level_text("story", fields, &[row]));
        assert!(error.contains(expected), "{expected}\n{error}");
    }
}

#[test]
fn marks_are_only_for_the_story_and_a_story_level_must_end() {
    let text = |header: &str| format!("({header}, version: 1, mazes: [(map: [\"P.\"])])");
    let marks = text("game: \"duckman\", marks: (seconds: 9, challenge: AllDots)");
    assert!(parse_error(&marks).starts_with("1:19: `marks` is only for story levels"));
    assert!(parse_error(&text("game: \"story\", rules: Arcade")).contains("must have a last room"));
}

#[test]
fn a_maze_in_which_the_duck_can_get_stuck_has_a_warning() {
    let warning = |rows: &[&str]| {
        let game = start(&level_text("story", "", rows), Options::default());
        game.level()
            .data
            .warnings
            .first()
            .map(|warning| warning.message.clone())
    };
    assert_eq!(warning(&["%PH _ aA E%"]), None);
    assert_eq!(warning(&["%P R E%"]), None);
    assert!(
        warning(&["%P _ E%"])
            .unwrap()
            .contains("cannot reach this exit")
    );
    assert!(
        warning(&["%P Aa E%"])
            .unwrap()
            .contains("cannot reach this exit")
    );
    let stuck = warning(&["%kP R E%"]).unwrap();
    assert!(stuck.contains("can get stuck here, with no way to the key ('k') at line 4, column 3"));
}

#[test]
fn the_editor_keeps_a_mazes_parts_and_their_fields() {
    let fields = format!("hint: \"Don't \\\"run\\\".\", enemy_speed: 90, goal: Boss, {BOSS}");
    let text = level_text("duckman", &fields, &["P.H=&s"]);
    let level = Level::parse("", text.as_bytes()).unwrap();
    let reopened = Draft::from_level(&level).unwrap().to_level().unwrap();
    assert_eq!(reopened.data.text, level.data.text);
}

#[test]
fn generated_mazes_cannot_have_the_new_enemies() {
    let arcade = Level::built_in("arcade")
        .unwrap()
        .data
        .text
        .replacen("chase", "mirror", 1);
    assert!(parse_error(&arcade).contains("generated mazes cannot have"));
}
