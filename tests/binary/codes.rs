//! Tests of share codes on the command line, and of levels that choose their rules by name.

use std::fs;

use tempfile::tempdir;

use super::*;

#[test]
fn commands_accept_a_level_code_even_if_it_is_wrapped_or_in_a_file() {
    let folder = tempdir().unwrap();
    let code = printed(&mut duckman(&folder, "share cave-01"));
    assert!(code.starts_with("duck1-") && code.lines().count() == 1);
    // The file holds a link to the code, with a byte-order mark and a line break, as an email
    // might.
    fs::write(
        folder.path().join("mail"),
        format!(
            "\u{feff}https://example.org/#{}\r\n{}",
            &code[..50],
            &code[50..]
        ),
    )
    .unwrap();
    for command in ["sim", "share"] {
        let expected = printed(&mut duckman(&folder, &format!("{command} cave-01")));
        for level in [&code, &format!("  {}\n {}", &code[..9], &code[9..]), "mail"] {
            assert_eq!(printed(duckman(&folder, command).arg(level)), expected);
        }
    }
    assert!(printed(duckman(&folder, "solve").arg(&code)).contains("\"solved\""));
    assert!(printed(duckman(&folder, "check").arg(&code)).contains(": wanderer, "));
}

#[test]
fn a_challenge_code_verifies_like_its_replay_file() {
    let folder = tempdir().unwrap();
    let end = printed(&mut duckman(
        &folder,
        "sim arcade --autopilot --seed 9 --difficulty 5 --record run",
    ));
    let code = printed(&mut duckman(&folder, "share run"));
    assert_eq!(printed(duckman(&folder, "replay --verify").arg(code)), end);
}

#[test]
fn a_long_arcade_game_is_shared_without_its_generated_mazes() {
    let folder = tempdir().unwrap();
    assert!(
        printed(&mut duckman(
            &folder,
            "sim arcade --autopilot --difficulty 1 --ticks 30000 --record run"
        ))
        .contains("\"playing\"")
    );
    let code = printed(&mut duckman(&folder, "share run"));
    assert!(
        fs::read_to_string(folder.path().join("run"))
            .unwrap()
            .matches("map:")
            .count()
            > 8
    );
    assert!(printed(duckman(&folder, "check").arg(code)).contains("then 7 more mazes"));
}

#[test]
#[cfg(unix)]
fn a_code_can_be_read_from_a_pipe() {
    let piped = format!(
        "'{0}' share classic | '{0}' check /dev/stdin",
        env!("CARGO_BIN_EXE_duckman")
    );
    assert!(printed(Command::new("sh").args(["-c", &piped])).contains("131 dots"));
}

#[test]
fn invalid_and_misused_codes_are_explained() {
    let folder = tempdir().unwrap();
    let code = printed(&mut duckman(&folder, "share snake-nest"));
    for command in ["", "play", "sim", "edit", "share", "check", "replay"] {
        assert_fails(
            duckman(&folder, command).arg(&code[..60]),
            1,
            "cut short after 60 characters",
        );
    }
    assert_fails(duckman(&folder, "replay").arg(&code), 1, "holds a level");
    assert_fails(
        &mut duckman(&folder, "edit eschaton"),
        2,
        "Eschaton has no editor",
    );
    assert_fails(
        &mut duckman(&folder, "share duck2-pond.ron"),
        1,
        "no such file",
    );
}

#[test]
fn rules_can_be_given_by_name() {
    let folder = tempdir().unwrap();
    let with_rules = |rules: &str, command: &str| {
        let text = format!(
            "(game: \"duckman\", version: 1,\nrules: {rules}, mazes: [(map: [\"%P.%G%\"])])"
        );
        fs::write(folder.path().join("level"), text).unwrap();
        duckman(&folder, command)
    };
    assert!(printed(&mut with_rules("Arcade", "check level")).ends_with("then generated ones\n"));
    let scores = ["Classic", "ShortArcade"].map(|rules| {
        fs::write(folder.path().join("keys"), "R".repeat(99)).unwrap();
        let state: serde_json::Value =
            serde_json::from_str(&printed(&mut with_rules(rules, "sim level --keys keys")))
                .unwrap();
        (state["status"] == "won", state["score"].as_u64())
    });
    assert_eq!(scores, [(true, Some(10)), (true, Some(30))]);
    assert_fails(
        &mut with_rules("Arkade", "check level"),
        1,
        "level:2:8: Unexpected variant named `Arkade`",
    );
}
