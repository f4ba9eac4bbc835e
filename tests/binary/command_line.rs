//! Tests of the commands that need no window.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use tempfile::tempdir;

use super::*;

#[test]
fn every_built_in_level_checks_and_plays_without_writing_files() {
    let folder = tempdir().unwrap();
    let listing = printed(&mut duckman(&folder, "levels"));
    assert_eq!(
        listing.split_whitespace().take(2).collect::<Vec<_>>(),
        ["story-1-1", "story"]
    );
    for (name, game) in listing.lines().map(|line| line.split_once(' ').unwrap()) {
        assert!(printed(&mut duckman(&folder, &format!("check {name}"))).contains(game.trim()));
        assert_eq!(
            json_output(&folder, &format!("sim {name} --ticks 1"))["tick"],
            1
        );
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn sim_stops_at_the_last_key_the_tick_limit_or_the_end_of_the_game() {
    let folder = folder_with(&[("keys", "\u{feff}LL\r\n u."), ("short", "%.P%")]);
    assert_eq!(json_output(&folder, "sim classic --keys keys")["tick"], 4);
    assert_eq!(
        json_output(&folder, "sim classic --keys keys --ticks 2")["tick"],
        2
    );
    assert_eq!(
        json_output(&folder, "sim classic --keys keys --ticks 9")["tick"],
        9
    );
    assert_eq!(
        json_output(&folder, "sim short --ticks 999")["status"],
        "won"
    );
}

#[test]
fn a_program_can_play_through_a_pipe_and_close_it_without_an_error() {
    let folder = tempdir().unwrap();
    let mut command = duckman(&folder, "sim classic --keys - --trace --ticks 100000");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.next().unwrap().unwrap().contains("\"grid\""));
    child.stdin.as_ref().unwrap().write_all(b"L").unwrap();
    assert!(
        lines
            .next()
            .unwrap()
            .unwrap()
            .starts_with(r#"{"tick":1,"status":"playing","score":10,"#)
    );
    // Dropping the reader closes the pipe while the game still has output to write.
    drop(lines);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn piped_keys_are_read_in_the_same_encodings_as_a_file() {
    let folder = tempdir().unwrap();
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let with_bom = "\u{feff}LL\r\n u.";
    for keys in [
        with_bom.into(),
        utf16(with_bom, u16::to_le_bytes),
        utf16(with_bom, u16::to_be_bytes),
        // This is longer than one read, and only the first read has the byte-order mark.
        utf16(
            &format!("\u{feff}LL{}u.", " ".repeat(10_000)),
            u16::to_le_bytes,
        ),
    ] {
        let mut command = duckman(&folder, "sim classic --keys -");
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdin.take().unwrap().write_all(&keys).unwrap();
        assert!(
            child
                .wait_with_output()
                .unwrap()
                .stdout
                .starts_with(br#"{"tick":4,"#),
            "{keys:?}"
        );
    }
}

#[test]
fn a_bad_file_exits_with_1_and_reports_the_location_and_cause() {
    let folder = folder_with(&[
        ("bad.lay", "%%%\n%Px."),
        ("keys", "UU\nUq"),
        ("big", &"%".repeat((1 << 20) + 1)),
    ]);
    for command in ["check", "sim", "play"] {
        assert_fails(
            &mut duckman(&folder, &format!("{command} bad.lay")),
            1,
            "bad.lay:2:3: unknown tile 'x'",
        );
    }
    assert_fails(
        &mut duckman(&folder, "sim classic --keys keys"),
        1,
        "keys:2:2: unknown key 'q'",
    );
    assert_fails(&mut duckman(&folder, "check big"), 1, "limit of 1 MiB");
    assert_fails(
        &mut duckman(&folder, "sim absent"),
        1,
        "absent: no such file",
    );
    assert_fails(
        &mut duckman(&folder, "replay bad.lay --verify"),
        1,
        "not a replay file",
    );
}

#[test]
fn piped_keys_that_end_in_an_invalid_byte_are_refused() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("keys");
    fs::write(&path, b"RR\xe9").unwrap();
    assert_fails(
        duckman(&folder, "sim cave-01 --keys -").stdin(fs::File::open(path).unwrap()),
        1,
        "standard input:1:3: the input is not UTF-8",
    );
}

#[test]
fn bad_usage_exits_with_2_and_names_the_range() {
    let folder = tempdir().unwrap();
    assert_fails(
        &mut duckman(&folder, "sim arcade --difficulty 6"),
        2,
        "from 1 to 5",
    );
    assert_fails(
        &mut duckman(&folder, "generate --width 14"),
        2,
        "from 15 to 255",
    );
    assert_fails(
        &mut duckman(&folder, "generate --height 256"),
        2,
        "from 15 to 255",
    );
    assert_fails(&mut duckman(&folder, "dance"), 2, "Usage");
}

#[test]
fn completions_include_commands_and_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = printed(&mut duckman(
            tempdir().unwrap().path(),
            &format!("completions {shell}"),
        ));
        assert!(
            script.contains("generate") && script.contains("autopilot"),
            "{shell}"
        );
    }
}

#[test]
fn the_physics_flag_overrides_the_level_and_is_stored_in_replays() {
    let folder = tempdir().unwrap();
    let cave = fs::read_to_string(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/levels/wanderer/cave-17.ron"
    ))
    .unwrap();
    let (_, after_field_name) = cave.split_once("solution:").unwrap();
    let solution = after_field_name.split('"').nth(1).unwrap();
    fs::write(folder.path().join("keys"), solution).unwrap();
    assert_eq!(
        json_output(&folder, "sim cave-17 --keys keys")["status"],
        "won"
    );
    let played = json_output(
        &folder,
        "sim cave-17 --keys keys --physics depth --record game",
    );
    assert_ne!(played["status"], "won");
    assert_eq!(
        json_output(&folder, "sim cave-17 --keys keys --physics Depth"),
        played
    );
    assert_eq!(json_output(&folder, "replay game --verify"), played);
    assert_fails(
        &mut duckman(&folder, "sim cave-17 --physics depth-first"),
        2,
        "[possible values: depth, breadth]",
    );
}

#[test]
fn a_generated_maze_plays_as_a_lay_file() {
    let folder = tempdir().unwrap();
    fs::write(
        folder.path().join("maze"),
        printed(&mut duckman(&folder, "generate --seed 5")),
    )
    .unwrap();
    assert!(printed(&mut duckman(&folder, "check maze")).contains("17 x 20"));
    assert!(
        json_output(&folder, "sim maze --autopilot --ticks 300")["score"]
            .as_u64()
            .unwrap()
            > 0
    );
}

#[test]
fn a_replay_verifies_without_its_level_file_and_an_altered_one_reports_the_tick() {
    let folder = folder_with(&[("maze", "%P......%"), ("keys", "RRRRRRRRRRLLLLL")]);
    let played = json_output(&folder, "sim maze --keys keys --record game");
    fs::remove_file(folder.path().join("maze")).unwrap();
    assert_eq!(json_output(&folder, "replay game --verify"), played);
    let path = folder.path().join("game");
    fs::write(
        &path,
        fs::read_to_string(&path)
            .unwrap()
            .replace("RLLLLL", "RRLLLL"),
    )
    .unwrap();
    assert_fails(
        &mut duckman(&folder, "replay game --verify"),
        1,
        "stops matching at tick 11",
    );
}

#[cfg(unix)]
#[test]
fn a_failed_or_killed_write_leaves_the_old_file_intact() {
    let folder = tempdir().unwrap();
    let earlier = json_output(&folder, "sim classic --ticks 5 --record game");
    // A write past the file size limit kills the process with SIGXFSZ, or fails if that is ignored.
    let limited = |prelude: &str| {
        let script = format!(
            "{prelude} ulimit -c 0; ulimit -f 1; exec \"$0\" sim classic --ticks 50 --record game"
        );
        let mut command = Command::new("sh");
        command
            .args(["-c", &script, env!("CARGO_BIN_EXE_duckman")])
            .current_dir(&folder);
        command
    };
    assert_fails(&mut limited("trap '' XFSZ;"), 1, "cannot write the replay");
    assert_eq!(limited("").output().unwrap().status.code(), None);
    assert_eq!(json_output(&folder, "replay game --verify"), earlier);
}

#[cfg(not(feature = "window"))]
#[test]
fn a_build_without_the_window_says_so() {
    for command in ["", "play classic"] {
        assert_fails(
            &mut duckman(tempdir().unwrap().path(), command),
            1,
            "without its `window` feature",
        );
    }
}

#[cfg(all(target_os = "linux", feature = "window"))]
#[test]
fn a_missing_display_is_explained() {
    assert_fails(
        &mut duckman(tempdir().unwrap().path(), ""),
        1,
        "there is no display",
    );
}
