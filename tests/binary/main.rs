//! The real binary, run as its users run it. One test target, since each links Bevy again.

mod codes;
mod command_line;
mod layers;
mod level_files;
mod parties;
mod solver;
#[cfg(all(target_os = "linux", feature = "window"))]
mod window;

use std::{
    path::Path,
    process::{Command, Output},
};

/// The binary in `folder`, with its files in `folder/home` and no display.
fn duckman(folder: impl AsRef<Path>, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_duckman"));
    command
        .args(arguments.split_whitespace())
        .current_dir(&folder)
        .env("DUCKMAN_HOME", folder.as_ref().join("home"));
    command
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET");
    command
}

/// The standard output of a run that must succeed.
#[track_caller]
fn printed(command: &mut Command) -> String {
    let Output {
        status,
        stdout,
        stderr,
    } = command.output().unwrap();
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

#[track_caller]
fn assert_fails(command: &mut Command, code: i32, message: &str) {
    let Output { status, stderr, .. } = command.output().unwrap();
    let stderr = String::from_utf8_lossy(&stderr);
    assert!(
        stderr.contains(message) && !stderr.contains("panicked"),
        "{stderr}"
    );
    assert_eq!(status.code(), Some(code), "{stderr}");
}
