//! Tests that run the real binary. They share one test target, because each target links Bevy
//! again.

mod backups;
#[cfg(any(feature = "online", all(target_os = "linux", feature = "window")))]
mod child_process;
mod codes;
mod command_line;
mod daily;
mod layers;
mod level_files;
#[cfg(feature = "online")]
mod online;
mod packs;
mod parties;
mod solver;
#[cfg(all(target_os = "linux", feature = "window"))]
mod window;

use std::{
    fs,
    path::Path,
    process::{Command, Output},
};

use serde_json::Value;
use tempfile::{TempDir, tempdir};

/// Returns a command that runs the binary in `folder`, with its files in `folder/home` and no
/// display.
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

/// Runs a command, asserts that it succeeds, and returns its standard output.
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

/// Runs a command, and asserts its exit code and that standard error contains `message`.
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

/// Runs the binary in `folder`, asserts that it succeeds, and parses its output as JSON.
#[track_caller]
fn json_output(folder: &TempDir, arguments: &str) -> Value {
    serde_json::from_str(&printed(&mut duckman(folder, arguments))).unwrap()
}

/// Creates a temporary folder with these file names and contents.
fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}
