//! Tests of share codes on the command line, and of levels that choose their rules by name.

use std::fs;

use tempfile::tempdir;

use super::*;

#[test]
fn commands_accept_a_level_code_even_if_it_is_wrapped_or_in_a_file() {
    let folder = tempdir().unwrap();
    let code = printed(&mut duckman(&folder, "share cave-01"));
    assert!(code.starts_with("duck2-") && code.lines().count() == 1);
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

/// Returns the path of a file in `tests/inputs`.
fn input_file(name: &str) -> String {
    format!("{}/tests/inputs/{name}", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn a_code_opens_among_other_words_in_a_file_or_an_argument() {
    let folder = tempdir().unwrap();
    let read = |name| fs::read_to_string(input_file(name)).unwrap();
    let after_words = read("code-after-words.txt");
    let code = after_words.split_whitespace().last().unwrap();
    for message in [
        after_words.clone(),
        read("code-escaped.txt"),
        format!("\"{code}\""),
        format!("```text\n{code}\n```"),
        format!("@ann (my pond) {code} See example.org"),
        format!("(From Ann) {code}"),
        code.replace("duck", "Duck"),
        code.replace('-', "%2D"),
    ] {
        fs::write(folder.path().join("mail"), &message).unwrap();
        for argument in ["mail", &message] {
            let summary = printed(duckman(&folder, "check").arg(argument));
            assert!(summary.contains(": snake, "), "{message}");
        }
    }
    fs::write(folder.path().join("mail"), &after_words[..80]).unwrap();
    assert_fails(&mut duckman(&folder, "check mail"), 1, "cut short");
}

#[test]
fn a_level_file_that_mentions_a_code_is_still_that_level() {
    let folder = tempdir().unwrap();
    let code = printed(&mut duckman(&folder, "share snake-nest"));
    let with_map = |row: &str| {
        let text = format!("// See {code}(game: \"duckman\", version: 1, mazes: [(map: [{row}])])");
        fs::write(folder.path().join("level"), text).unwrap();
        duckman(&folder, "check level")
    };
    assert!(printed(&mut with_map("\"%P.%\"")).contains(": duckman, "));
    assert_fails(&mut with_map("\"%P.%"), 1, "level:2:");
}

#[test]
fn no_command_silently_drops_one_of_several_codes() {
    let folder = tempdir().unwrap();
    let both = printed(&mut duckman(&folder, "share snake-nest"))
        + &printed(&mut duckman(&folder, "share cave-01"));
    fs::write(folder.path().join("mail"), &both).unwrap();
    for argument in ["mail", &both] {
        for command in ["sim", "share", "edit", "solve", "replay --verify"] {
            assert_fails(duckman(&folder, command).arg(argument), 1, "holds 2 codes");
        }
        let summaries = printed(duckman(&folder, "check").arg(argument));
        assert!(summaries.contains(": snake, ") && summaries.contains(": wanderer, "));
    }
}

#[test]
fn a_challenge_with_an_invalid_option_names_it() {
    let folder = tempdir().unwrap();
    assert_fails(
        duckman(&folder, "check").arg(input_file("challenge-difficulty-0.txt")),
        1,
        "the difficulty must be from 1 to 5, not 0",
    );
}

#[test]
fn commands_that_use_only_the_level_do_not_play_a_long_challenge() {
    let folder = tempdir().unwrap();
    for command in ["check", "sim --ticks 1"] {
        printed(duckman(&folder, command).arg(input_file("long-challenge.txt")));
    }
}

#[test]
fn share_warns_of_a_code_that_is_too_long_for_a_chat() {
    let folder = tempdir().unwrap();
    let warning = |level: &str| {
        let output = duckman(&folder, "share").arg(level).output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stderr).unwrap()
    };
    assert_eq!(warning("classic"), "");
    assert!(warning("eschaton").contains("send it as a file"));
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
