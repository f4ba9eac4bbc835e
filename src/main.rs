//! The entry point of the `duckman` command. `shell/cli` parses and runs its arguments.

// Without this, Windows would open a console behind the game.
#![cfg_attr(all(windows, feature = "window"), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    duckman::run()
}
