//! `duckman solve`.

use std::fs;

use tempfile::tempdir;

use super::{command_line::state, *};

/// Far too many ways to dig, and no win: the boulder can only ever be pushed in front of the exit.
const ENDLESS: &str = "14 9 0\nEndless\n##############\n#O############\n#@:::::::::::#\n#::::::::::::#\n#::::::::::::#\n\
                       #::::::::::::#\n#:############\n#:O.X#########\n##############";

#[test]
fn the_keys_that_it_prints_win_under_the_physics_that_was_asked_for() {
    let folder = tempdir().unwrap();
    for level in ["cave-17", "cave-04 --physics breadth"] {
        let answer = state(&folder, &format!("solve {level} --seconds 600"));
        assert_eq!(
            (&answer["result"], &answer["shortest"]),
            (&"solved".into(), &true.into())
        );
        assert!(answer["states"].as_u64() > Some(0));
        fs::write(folder.path().join("keys"), answer["keys"].as_str().unwrap()).unwrap();
        assert_eq!(
            state(&folder, &format!("sim {level} --keys keys"))["status"],
            "won"
        );
    }
}

#[test]
fn a_cave_with_no_win_is_impossible_if_that_is_proved_and_otherwise_unknown() {
    let folder = tempdir().unwrap();
    for (cave, flags, result) in [
        ("6 3 0\nT\n######\n#@O.X#\n######", "", "impossible"),
        (ENDLESS, " --seconds 0.3", "unknown"),
    ] {
        fs::write(folder.path().join("cave"), cave).unwrap();
        let answer = state(&folder, &format!("solve cave{flags}"));
        assert_eq!(
            (
                answer["result"].as_str(),
                answer.get("keys"),
                answer.get("shortest")
            ),
            (Some(result), None, None)
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_ends_it_with_an_answer() {
    use std::process::Stdio;
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("cave"), ENDLESS).unwrap();

    let solver = duckman(&folder, "solve cave --seconds 600")
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    // Its threads start once it is listening for the signal.
    while fs::read_dir(format!("/proc/{}/task", solver.id()))
        .unwrap()
        .count()
        < 3
    {
        std::thread::yield_now();
    }
    Command::new("sh")
        .args(["-c", &format!("kill -INT {}", solver.id())])
        .status()
        .unwrap();
    let output = solver.wait_with_output().unwrap();
    assert!(
        output.status.success()
            && output
                .stdout
                .starts_with(br#"{"result":"unknown","states":"#)
    );
}

#[test]
fn a_level_that_is_no_cave_and_a_time_that_is_no_time_are_bad_usage() {
    let folder = tempdir().unwrap();
    assert_fails(
        &mut duckman(&folder, "solve classic"),
        2,
        "classic is a level of Duck-Man, and `solve` takes only a cave",
    );
    assert_fails(
        &mut duckman(&folder, "solve cave-01 --seconds -1"),
        2,
        "a number of seconds",
    );
    assert_fails(&mut duckman(&folder, "solve nowhere"), 1, "no such file");
}
