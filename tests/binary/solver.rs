//! Tests of `duckman solve`.

use std::fs;

use tempfile::tempdir;

use super::*;

/// A cave that is too large to search fully. It has no win: the boulder can only be pushed in front
/// of the exit.
const ENDLESS: &str = "14 9 0\nEndless\n##############\n#O############\n#@:::::::::::#\n#::::::::::::#\n#::::::::::::#\n\
                       #::::::::::::#\n#:############\n#:O.X#########\n##############";

#[test]
fn the_printed_solution_wins_with_the_requested_physics() {
    let folder = tempdir().unwrap();
    for level in ["cave-17", "cave-04 --physics breadth"] {
        let answer = json_output(&folder, &format!("solve {level} --seconds 600"));
        assert_eq!(
            (&answer["result"], &answer["shortest"]),
            (&"solved".into(), &true.into())
        );
        assert!(answer["states"].as_u64() > Some(0));
        fs::write(folder.path().join("keys"), answer["keys"].as_str().unwrap()).unwrap();
        assert_eq!(
            json_output(&folder, &format!("sim {level} --keys keys"))["status"],
            "won"
        );
    }
}

#[test]
fn an_unwinnable_cave_is_impossible_if_proved_and_otherwise_unknown() {
    let folder = tempdir().unwrap();
    for (cave, flags, result) in [
        ("6 3 0\nT\n######\n#@O.X#\n######", "", "impossible"),
        (ENDLESS, " --seconds 0.3", "unknown"),
    ] {
        fs::write(folder.path().join("cave"), cave).unwrap();
        let answer = json_output(&folder, &format!("solve cave{flags}"));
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
fn ctrl_c_stops_the_solver_and_prints_a_result() {
    use std::process::Stdio;
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("cave"), ENDLESS).unwrap();

    let solver = duckman(&folder, "solve cave --seconds 600")
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    // The solver starts its threads only after it has installed its Ctrl-C handler.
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
fn a_level_of_another_game_or_a_negative_time_is_a_usage_error() {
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
