//! Tests of `--players` and `--bots`.

use std::fs;

use serde_json::json;

use super::*;

/// The name and the text of a maze with two starting positions.
const TWO_DUCKS: (&str, &str) = ("two", "%..P P..%");

#[test]
fn each_tick_reads_one_key_for_each_player_who_is_not_a_bot() {
    let folder = folder_with(&[TWO_DUCKS, ("keys", "RL RL"), ("odd", "RLR")]);
    let both = json_output(&folder, "sim two --players 2 --keys keys");
    assert_eq!(
        (
            &both["tick"],
            &both["players"][0]["facing"],
            &both["players"][1]["facing"]
        ),
        (&json!(2), &json!("right"), &json!("left"))
    );
    assert_eq!(
        json_output(&folder, "sim two --players 2 --bots 1 --keys keys")["tick"],
        4
    );
    assert_eq!(
        json_output(&folder, "sim two --players 2 --keys odd")["tick"],
        2
    );
}

#[test]
fn the_autopilot_plays_every_seat_and_replays_have_the_current_version() {
    let folder = folder_with(&[TWO_DUCKS]);
    for flags in [
        "--players 2 --autopilot",
        "--players 3 --bots 3",
        "--bots 1",
    ] {
        let end = json_output(&folder, &format!("sim two {flags} --record game"));
        assert_eq!(
            (&end["status"], &end),
            (&json!("won"), &json_output(&folder, "replay --verify game"))
        );
        assert!(
            fs::read_to_string(folder.path().join("game"))
                .unwrap()
                .contains("\n    version: 3,")
        );
    }
}

#[test]
fn a_match_has_two_players_by_default_and_reports_its_winner() {
    let end = json_output(&folder_with(&[]), "sim pecking-order --autopilot");
    let players = end["players"].as_array().unwrap();
    let winner = end["winner"].as_u64().unwrap() as usize;
    assert_eq!(
        (
            players.len(),
            &players[winner - 1]["score"],
            &players[winner - 1]["role"]
        ),
        (2, &json!(3), &json!("duck"))
    );
}

#[test]
fn an_invalid_player_count_is_a_usage_error_that_names_the_range() {
    let folder = folder_with(&[("tiny", "%P.%")]);
    for (arguments, message) in [
        (
            "pecking-order --players 1",
            "Pecking Order seats 2 to 4 players, not 1",
        ),
        ("arcade --players 5", "Arcade seats 1 to 4 players, not 5"),
        ("arcade --players 0", "1 to 4 players, not 0"),
        ("tiny --players 3", "1 to 2 players, not 3"),
        ("overflow --players 2", "seats only 1 player, not 2"),
        ("eschaton --players 2", "seats only 1 player, not 2"),
        ("snake --players 2 --bots 3", "from 0 to 2, not 3"),
        ("cave-01 --bots 1", "has no autopilot"),
    ] {
        assert_fails(
            &mut duckman(&folder, &format!("sim {arguments}")),
            2,
            message,
        );
        assert_fails(
            &mut duckman(&folder, &format!("play {arguments}")),
            2,
            message,
        );
    }
}
